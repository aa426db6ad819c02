"""A violation gets a fault's name only if the target, the format, the rules and the marks all match."""

import json

import pytest
from pydantic import ValidationError
from samples import one_call

from harness.faults import audit
from harness.faults.case import Case
from harness.faults.catalogue import Catalogue
from harness.faults.evidence import weigh
from harness.faults.fault import Fault, stands_for
from harness.faults.likeness import likeness
from harness.results.reply import ReplyCall, StoredReply
from harness.results.result import Result, TraceInfo
from harness.results.sides import Side

NULL = {"rules": "argument-changed", "raw": '"null"', "value": {"expected": '^"null"$', "change": "unquoted"}}
ROUNDED = {"rules": "argument-changed", "raw": r"\d{20}", "value": {"expected": r"^\d{20}", "got": "0000$"}}
LOST = {"rules": "call-lost", "deliveries": "several-tokens", "right_when": "by-token", "call_count": "none"}


def fault(name, sign, **keys):
    signs = [{"formats": "hermes"} | sign]
    return Fault.model_validate({"id": f"vllm/{name}", "title": "It fails.", "targets": "vllm", "signs": signs} | keys)


KNOWN = Catalogue([fault("null", NULL), fault("rounded", ROUNDED), fault("lost", LOST)])


def trace(arguments, format_name="hermes", **keys):
    return TraceInfo.of(one_call({"name": "f", "arguments": arguments}, **keys), format_name)


def result(arguments, *rules, delivery="unstreamed"):
    calls = () if arguments is None else (ReplyCall(name="f", arguments=json.dumps(arguments)),)
    verdict = "violation" if rules else "pass"
    return Result(
        target="", trace="t", delivery=delivery, verdict=verdict, rules=rules, reply=StoredReply(tool_calls=calls)
    )


def case(expected, got, *rules, target="vllm@0.31.0", format_name="hermes"):
    return Case(target, trace(expected, format_name), result(got, *(rules or ["argument-changed"])))


def test_a_fault_is_named_on_any_trace_and_build():
    assert KNOWN.match(case({"a": ["x", "null"]}, {"a": ["x", None]}, target="vllm@./dist")).names == ["vllm/null"]


@pytest.mark.parametrize(
    "other",
    [
        case({"a": "null"}, {"a": None}, target="sglang@0.5.21"),
        case({"a": "null"}, {"a": None}, target="http://localhost:8000"),
        case({"a": "null"}, {"a": None}, format_name="glm"),
        case({"a": "null"}, {"a": "nul"}),
        case({"a": "true"}, {"a": True}),
        case({"a": "null"}, {"a": None}, "argument-changed", "markup-leak"),
        case({"a": "null", "b": "x"}, {"a": None, "b": "y"}),
    ],
    ids=["engine", "endpoint", "format", "reply", "output", "a further rule", "a further value"],
)
def test_anything_else_has_no_name(other):
    assert KNOWN.match(other).names == []


def test_a_result_may_show_several_faults():
    both = case({"a": "null", "b": 10**20 + 1}, {"a": None, "b": 10**20})
    assert KNOWN.match(both).names == ["vllm/null", "vllm/rounded"]


def test_a_changed_value_is_found_in_one_of_two_equal_calls():
    right, wrong = ReplyCall(name="f", arguments='{"a": "null"}'), ReplyCall(name="f", arguments='{"a": null}')
    twice = trace({"a": "null"}).model_copy(update={"expect": StoredReply(tool_calls=(right, right))})
    got = result(None, "argument-changed").model_copy(update={"reply": StoredReply(tool_calls=(right, wrong))})
    assert KNOWN.match(Case("vllm@0.31.0", twice, got)).names == ["vllm/null"]


def test_a_fault_of_every_delivery_does_not_claim_a_call_that_only_long_steps_lose():
    sign = {"rules": "call-lost", "raw": "<tool_call>", "not_right_when": "unstreamed", "call_count": "none"}
    known = Catalogue([fault("always", sign)])
    lost = result(None, "call-lost", delivery="one-step")

    def names(*siblings):
        return known.match(Case("vllm@0.31.0", trace({"a": 1}), lost, [lost, *siblings])).names

    assert names() == names(result(None, "call-lost")) == ["vllm/always"]
    assert names(result({"a": 1})) == []


def test_a_fault_of_long_steps_does_not_claim_a_call_that_is_always_lost():
    lost = result(None, "call-lost", "delivery-dependent", delivery="by-four")
    for by_token, names in (
        ([result({}, delivery="by-token")], ["vllm/lost"]),
        ([result(None, "call-lost", delivery="by-token")], []),
        ([], []),
    ):
        assert KNOWN.match(Case("vllm", trace({}), lost, [*by_token, lost])).names == names


@pytest.mark.parametrize(
    ("name", "target", "covered"),
    [
        ("dynamo", "dynamo+disagg@1.5.1", True),
        ("dynamo", "dynamo+vllm-worker@1.6.1", True),
        ("dynamo", "dynamo+v2@1.6.1", False),
        ("dynamo", "dynamo+vllm@1.6.1", False),
        ("dynamo+vllm", "dynamo+vllm+disagg@docker:a+b", True),
        ("dynamo+vllm", "dynamo+vllm-worker@1.6.1", False),
        ("vllm", "dynamo+vllm@1.6.1", False),
    ],
)
def test_a_target_covers_the_variants_that_run_its_code(name, target, covered):
    assert stands_for(name, target) == covered


@pytest.mark.parametrize(
    ("sign", "complaint"),
    [
        ({"rules": "call-lost", "call_count": "none"}, "needs a mark on the output"),
        ({"rules": "call-lost", "raw": "x"}, "needs a mark on the reply"),
        ({"rules": "argument-changed", "raw": "x", "call_count": "same"}, "`value` mark"),
        (LOST | {"raw": "("}, "not a regular expression"),
        (LOST | {"formats": "hermez"}, "Did you mean 'hermes'"),
    ],
)
def test_a_vague_or_mistyped_sign_is_refused(sign, complaint):
    with pytest.raises(ValidationError, match=complaint):
        fault("vague", sign)


def test_the_audit_finds_a_catch_all_and_a_fault_with_no_violation():
    traces = {f"t{number}": trace({"a": number}) for number in range(4)}
    results = {name: [result({"a": 1}, delivery=each) for each in ("by-token", "by-four")] for name in traces}
    side = Side("vllm@0.31.0", "", results, traces)
    greedy = fault("greedy", {"rules": "call-lost", "raw": "tool_call", "call_count": "none"})

    assert audit.catch_alls(KNOWN, [side]) == []
    assert "vllm/greedy: on vllm@0.31.0, sign 1 would claim" in audit.catch_alls(Catalogue([greedy]), [side])[0]
    assert "vllm/null: sign 1 matches no violation" in audit.unshown(KNOWN, [side])


@pytest.mark.parametrize(
    ("keys", "delivery", "exposure"),
    [
        ({}, "by-token", "ordinary"),
        ({}, "by-four", "several-tokens"),
        ({}, "one-step", "contrived"),
        ({"kind": "markers-as-data"}, "by-four", "unusual"),
        ({"kind": "malformed"}, "unstreamed", "contrived"),
    ],
)
def test_exposure_follows_from_the_trace_and_the_delivery(keys, delivery, exposure):
    lost = Case("vllm", trace({}, **keys), result(None, "call-lost", delivery=delivery))
    assert weigh(None, lost, ["call-lost", "text-lost"]) == (exposure, "lost-call")


def test_a_wrong_status_loses_a_whole_call_and_lets_a_part_of_one_run():
    got = result({}, "item-status")
    whole = trace({}, finish="length")
    part = whole.model_copy(update={"expect": StoredReply()})
    harms = [weigh(None, Case("dynamo", each, got), ["item-status"]).harm for each in (whole, part)]
    assert harms == ["lost-call", "wrong-call"]


def test_unnamed_violations_are_alike_by_what_changed_and_when():
    quoted = result({"a": "1"}, "argument-changed", "delivery-dependent")
    alone = Case("vllm", trace({"a": 1}), quoted, [quoted, result({"a": 1}, delivery="by-token")])
    assert likeness(alone, alone.symptoms) == "argument-changed (quoted), unstreamed only"
