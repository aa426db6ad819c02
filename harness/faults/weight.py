"""What a violation does to a client, and how common the output is that brings it out. Both follow from the result."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from harness.contract.prompt.rules import REFUSED
from harness.contract.prompt.rules import RULES as PROMPT_RULES
from harness.faults.case import Case
from harness.faults.marks import kinds_of_delivery
from harness.results.result import TraceInfo

Harm = Literal["wrong-call", "lost-call", "client-fails", "wrong-prompt", "text", "cosmetic"]
Exposure = Literal["ordinary", "several-tokens", "unusual", "contrived"]

HARMS: tuple[Harm, ...] = get_args(Harm)  # the worst first
EXPOSURES: tuple[Exposure, ...] = get_args(Exposure)  # the commonest first

# Any other rule is about the wire, and breaking it makes the request fail or the client raise.
_HARM_OF_RULE: dict[str, Harm] = {
    "call-invented": "wrong-call",
    "call-order": "wrong-call",
    "argument-changed": "wrong-call",
    "parallel-calls": "wrong-call",
    "call-lost": "lost-call",
    "output-forbidden": "wrong-call",  # the model is made to write something else
    "text-lost": "text",
    "text-invented": "text",
    "text-misplaced": "text",
    "markup-leak": "text",
    "reasoning-field": "text",
    "final-calls": "wrong-call",
    "final-text": "text",
    "finish-event": "cosmetic",
    "finish-reason": "cosmetic",
    "reply-id-changed": "cosmetic",
    "usage": "cosmetic",
}
_UNUSUAL_KINDS = ("markers-as-data", "exact-values", "unusual")


class Weight(NamedTuple):
    exposure: Exposure
    harm: Harm

    @property
    def rank(self) -> tuple[bool, int, int]:
        """Sorts what harms ordinary output first, and cosmetic faults last."""
        return self.harm == "cosmetic", EXPOSURES.index(self.exposure), HARMS.index(self.harm)

    @property
    def harms_ordinary_output(self) -> bool:
        return self.exposure == "ordinary" and self.harm != "cosmetic"


def harm_of(case: Case, rules: Iterable[str]) -> Harm:
    return min((_harm_of_rule(case, rule) for rule in rules), key=HARMS.index, default="cosmetic")


def exposure_of(case: Case, output: str | None = None) -> Exposure:
    """`output` overrules what the trace's kind says of it."""
    trace, delivery = case.trace, kinds_of_delivery(case.result.delivery)
    output = output or output_of(trace)
    if output == "contrived" or trace.contrived or "one-step" in delivery:
        return "contrived"
    if output == "unusual":
        return "unusual"
    return "several-tokens" if "several-tokens" in delivery else "ordinary"


def output_of(trace: TraceInfo) -> Exposure:
    """How common such an output is, by the trace's kind."""
    if trace.kind == "malformed" or trace.contrived:
        return "contrived"
    return "unusual" if trace.kind in _UNUSUAL_KINDS else "ordinary"


def _harm_of_rule(case: Case, rule: str) -> Harm:
    if rule in PROMPT_RULES and rule != REFUSED:
        return "wrong-prompt"
    has_calls = bool(case.reply.tool_calls)
    if rule == "deltas-disagree":
        return "wrong-call" if has_calls else "text"
    if rule == "tool-choice":
        return "wrong-call" if has_calls else "lost-call"
    has_part_of_a_call = case.trace.finish == "length" and len(case.reply.tool_calls) > len(case.expected.tool_calls)
    if rule == "item-status":
        return "wrong-call" if has_part_of_a_call else "lost-call"  # a client runs only what is `completed`
    if rule == "finish-reason" and has_part_of_a_call:
        return "wrong-call"  # nothing tells the client that the call is only a part of one
    return _HARM_OF_RULE.get(rule, "client-fails")
