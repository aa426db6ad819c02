"""What a `Parser` reports as text arrives.

An event is never taken back. Calls do not overlap: each `CallStart` is followed by its `CallArguments` and then by
exactly one of `CallEnd` and `CallAbandoned`. Indexes count started calls from 0, so an abandoned call uses one up.

Events are not frozen, because that would make each cost twice as much to build, and most steps build one.
"""

from dataclasses import dataclass
from typing import Literal

Problem = Literal[
    "malformed",
    "cut-off",
    "own-closer",
    "undeclared-tool",
    "call-in-reasoning",
    "call-in-fence",
    "marker-in-prose",
    "untyped",
    "calls-off",
]


@dataclass(slots=True)
class Text:
    """More of the message's content."""

    text: str


@dataclass(slots=True)
class Reasoning:
    """More of the message's reasoning."""

    text: str


@dataclass(slots=True)
class CallStart:
    """A call begins. `id` is set only if the model has written one by now."""

    index: int
    name: str
    id: str | None = None


@dataclass(slots=True)
class CallArguments:
    """More of a call's arguments. The pieces of a call that ends join into one JSON object."""

    index: int
    text: str


@dataclass(slots=True)
class CallEnd:
    """The call is whole. `id` is the model's id for it, which some formats write after the arguments."""

    index: int
    id: str | None = None


@dataclass(slots=True)
class CallAbandoned:
    """The call turned out malformed or cut off. Its markup follows as `Text`."""

    index: int


@dataclass(slots=True)
class Ambiguity:
    """The output has more than one fair reading, and the parser took one. Each kind is reported once."""

    kind: Problem


Event = Text | Reasoning | CallStart | CallArguments | CallEnd | CallAbandoned | Ambiguity
