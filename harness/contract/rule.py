"""What a rule is, and what it gets to look at."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from harness.contract.matching import CallMatch, TextMatch, match_calls, match_text, meaning_of
from harness.contract.reply import Reply
from harness.message import Message

Level = Literal["MUST", "SHOULD"]
Basis = Literal["HTTP", "API description", "guide and SDK", "fidelity", "your choice"]


@dataclass(frozen=True)
class Expected:
    """What the model wrote, and what that means."""

    raw: str
    message: Message
    finish: str = "stop"  # the engine's: `stop` or `length`
    markers: tuple[str, ...] = ()
    call_ids: tuple[str, ...] = ()  # the ids that the model wrote itself
    latitudes: tuple[str, ...] = ()
    loosely_typed: bool = False  # the vendor's own parser does not always give a value the type in its schema

    @cached_property
    def meaning(self) -> tuple[str, ...]:
        return meaning_of(self.message)


@dataclass(frozen=True)
class LeftInText:
    """The well-formed markup that one choice's content still holds, and so that no parser took."""

    calls: tuple[str, ...] = ()  # by name
    has_marker: bool = False  # which bare JSON lacks
    reasoning: bool = False


@dataclass(frozen=True)
class Traffic:
    """What is known of the other requests that the server had, by which a reply can be told from theirs."""

    marks: Collection[str] = ()  # random words, each of which was in one request only
    meanings: Collection[tuple[str, ...]] = ()  # of the right replies, where those are known; see `meaning_of`
    reused_ids: Collection[str] = ()  # of replies and calls, each seen in the replies to different requests


@dataclass(frozen=True)
class SdkReading:
    """What an API's own SDK makes of a reply."""

    message: object = None
    raises: str | None = None  # the name of the exception


AnyReply = TypeVar("AnyReply", bound=Reply, covariant=True)


@dataclass(frozen=True)
class Evidence(Generic[AnyReply]):
    """The rules in this package see it with the neutral `Reply`, and an API's wire rules with that API's own."""

    reply: AnyReply
    expected: Expected | None = None  # with none, only the rules that need no raw output apply
    reasoning_field: str | None = None  # the name that the user's clients read, if they need one
    real_model: bool = False  # which may itself break a rule; see `latitude.relaxed_rules`
    left_in_text: Sequence[LeftInText] = ()  # for each choice, where there is no `expected`
    traffic: Traffic = field(default_factory=Traffic)
    sdk_reading: SdkReading | None = None  # if the SDK has read the reply already

    @cached_property
    def calls(self) -> list[CallMatch]:
        """Each choice's calls, set against the expected ones."""
        if self.expected is None:
            return []
        # Calls beyond the one allowed have a rule of their own.
        limit = 1 if self.reply.request.one_call else None
        expected = self.expected.message.tool_calls[:limit]
        return [match_calls(expected, choice.calls[:limit]) for choice in self.reply.choices]

    @cached_property
    def texts(self) -> list[TextMatch]:
        """Each choice's content and reasoning, set against the expected ones."""
        if (expected := self.expected) is None:
            return []
        return [match_text(expected.message, choice, expected.raw, expected.markers) for choice in self.reply.choices]


Check = Callable[[Evidence[Any]], Iterator[str]]


@dataclass(frozen=True)
class Rule:
    id: str  # stable: baselines and users' scripts hold it
    level: Level
    basis: Basis
    check: Check  # yields a line for each breach; the lines hold nothing that changes from run to run


class RuleSet(list[Rule]):
    def add(self, id: str, level: Level, basis: Basis) -> Callable[[Check], Check]:
        def register(check: Check) -> Check:
            self.append(Rule(id, level, basis, check))
            return check

        return register


@dataclass(frozen=True)
class WireRules:
    """An API's own rules, on how it writes things down."""

    calls: Sequence[Rule]
    envelope: Sequence[Rule]  # of the reply as a whole
