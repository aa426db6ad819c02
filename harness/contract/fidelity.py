"""Does the reply mean what the model wrote? These rules need the raw output."""

from collections.abc import Iterator

from harness.contract.matching import canonical
from harness.contract.rule import Evidence, RuleSet

RULES = RuleSet()


@RULES.add("call-lost", "MUST", "fidelity")
def call_lost(evidence: Evidence) -> Iterator[str]:
    for match in evidence.calls:
        yield from (f"the call to {call.name} did not arrive" for call in match.lost)


@RULES.add("call-invented", "MUST", "fidelity")
def call_invented(evidence: Evidence) -> Iterator[str]:
    for match in evidence.calls:
        yield from (f"the model did not make this call to {call.name[:80]!r}" for call in match.invented)


@RULES.add("call-order", "MUST", "fidelity")
def call_order(evidence: Evidence) -> Iterator[str]:
    for match in evidence.calls:
        positions = [position for position, _ in match.pairs]
        if positions != sorted(positions):
            yield "the calls are in another order"


@RULES.add("argument-changed", "MUST", "fidelity")
def argument_changed(evidence: Evidence) -> Iterator[str]:
    for call, got in (change for match in evidence.calls for change in match.changed):
        for key in sorted(call.arguments.keys() | got.keys()):
            if key not in got:
                yield f"{call.name} lost its argument {key!r}"
            elif key not in call.arguments:
                yield f"{call.name} gained an argument {key[:80]!r}"
            elif canonical(got[key]) != canonical(call.arguments[key]):
                yield f"{call.name} has another value for {key!r}"


@RULES.add("text-lost", "MUST", "fidelity")
def text_lost(evidence: Evidence) -> Iterator[str]:
    for match in evidence.texts:
        yield from (f"some of the {name} is missing" for name in match.lost)


@RULES.add("text-invented", "MUST", "fidelity")
def text_invented(evidence: Evidence) -> Iterator[str]:
    for match in evidence.texts:
        yield from (f"the {name} holds text that the model did not put there" for name in match.invented)


@RULES.add("text-misplaced", "MUST", "fidelity")
def text_misplaced(evidence: Evidence) -> Iterator[str]:
    if any(match.misplaced for match in evidence.texts):
        yield "text moved between content and reasoning"


@RULES.add("markup-leak", "MUST", "fidelity")
def markup_leak(evidence: Evidence) -> Iterator[str]:
    for match in evidence.texts:
        if match.leaked:
            yield f"markup shows in the text: {' '.join(match.leaked[:4])}"


@RULES.add("edge-whitespace", "SHOULD", "fidelity")
def edge_whitespace(evidence: Evidence) -> Iterator[str]:
    for match in evidence.texts:
        yield from (f"the {name} has other whitespace at its edges" for name in match.respaced)


@RULES.add("empty-for-null", "SHOULD", "fidelity")
def empty_for_null(evidence: Evidence) -> Iterator[str]:
    # Not in a stream, where OpenAI's own first delta has `"content": ""`.
    if evidence.expected and evidence.expected.message.content is None and not evidence.exchange.streamed:
        for choice in evidence.exchange.choices:
            if choice.messages[0].get("content") == "":
                yield 'content is "" where there is no text'
