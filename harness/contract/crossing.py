"""Is this the reply to this request? These rules need to know what else the server was asked."""

import re
from collections.abc import Iterator

from harness.contract.matching import meaning_of, parse_arguments
from harness.contract.reply import Choice, Reply
from harness.contract.rule import Evidence, Expected, RuleSet, Traffic
from harness.values import strings_in

RULES = RuleSet()

_WORD = re.compile(r"[^\W_]+")


@RULES.add("reply-crossed", "MUST", "fidelity")
def reply_crossed(evidence: Evidence[Reply]) -> Iterator[str]:
    traffic, expected = evidence.traffic, evidence.expected
    for choice in evidence.reply.choices:
        said = "\n".join(_texts(choice))
        for mark in traffic.marks:
            if mark in said and not any(mark in text for text in strings_in(evidence.reply.exchange.request)):
                yield "the reply holds a tool or a value that only another request had"
        # A parser that only loses things can also arrive at another output's meaning, but it adds no word.
        if expected and _means_another(choice, expected, traffic) and _adds_a_word(said, expected):
            yield "the reply is the right one for another request"


@RULES.add("id-reused", "MUST", "API description")
def id_reused(evidence: Evidence[Reply]) -> Iterator[str]:
    reply, reused = evidence.reply, evidence.traffic.reused_ids
    if reused and reply.id in reused:
        yield "the reply to another request has the same id"
    if any(call.id in reused for choice in reply.choices for call in choice.calls):
        yield "a call in the reply to another request has the same id"


def _texts(choice: Choice) -> Iterator[str]:
    yield from (choice.reasoning, choice.content)
    for call in choice.calls:
        yield call.name
        yield from strings_in(parse_arguments(call.arguments) or call.arguments)


def _means_another(choice: Choice, expected: Expected, traffic: Traffic) -> bool:
    if not traffic.meanings:
        return False
    meaning = meaning_of(choice)
    return meaning != expected.meaning and meaning in traffic.meanings


def _adds_a_word(said: str, expected: Expected) -> bool:
    own = " ".join([expected.raw, *strings_in(expected.message.model_dump())])
    letters = "".join(_WORD.findall(own))
    return any(word not in letters for word in set(_WORD.findall(said)))
