"""Each wire rule of the Responses API is tripped by a server with just that fault, and by no correct reply."""

import copy
import json

import pytest
from faulty_server import play
from samples import OSLO, hermes, one_call, sample

from harness.apis import APIS, RULES

CUT_IN_CALL = one_call(
    raw=hermes(OSLO)[:-18],
    finish="length",
    tools=one_call().offered_tools,
    expect={"content": hermes(OSLO)[:-18]},
    latitude="cut-off",
)
CUT_IN_TEXT = sample(raw="It leaves at", finish="length", expect={"content": "It leaves at"})
CUT_AFTER_CALL = one_call(
    raw=f"{hermes(OSLO)}It leaves at", finish="length", expect={"content": "It leaves at", "tool_calls": [OSLO]}
)
HALF_A_CALL = {"type": "function_call", "id": "fc", "call_id": "c", "name": "find_train", "arguments": '{"city": "Os'}
SDK = "sdk-disagrees"


def events(reply, kind):
    return [each for each in reply.payloads if each["type"] == f"response.{kind}"]


def final(reply):
    return reply.payloads[-1]["response"] if reply.streamed else reply.payloads[0]


def first(kind, **changes):
    return lambda reply: events(reply, kind)[0].update(changes)


def drop(kind):
    return lambda reply: reply.payloads.remove(events(reply, kind)[-1])


def last_item(kind, **changes):
    return lambda reply: events(reply, kind)[-1]["item"].update(changes)


def in_final(position=None, **changes):
    return lambda reply: (final(reply) if position is None else final(reply)["output"][position]).update(changes)


def in_final_and_stream(**changes):
    def apply(reply):
        in_final(-1, **changes)(reply)
        if reply.streamed:
            last_item("output_item.done", **changes)(reply)

    return apply


def insert(position, event):
    """The events are numbered again, so that only the new one is wrong."""

    def apply(reply):
        reply.payloads.insert(position % (len(reply.payloads) + 1), copy.deepcopy(event(reply)))
        for number, each in enumerate(reply.payloads):
            each["sequence_number"] = number

    return apply


def shift_indexes(reply):
    for each in reply.payloads:
        if "output_index" in each:
            each["output_index"] += 1


def fail(reply):
    reply.payloads[-1]["type"] = "response.failed"
    final(reply).update(status="failed", error={"code": "server_error", "message": "boom"})


def reasoning_as_summary(reply):
    text = json.dumps(reply.payloads).replace("response.reasoning_text", "response.reasoning_summary_text")
    text = text.replace('"summary": [], "content": [{"type": "reasoning_text"', '"summary": [{"type": "summary_text"')
    reply.payloads[:] = json.loads(text)


def first_call_is_never_finished(reply):
    done = next(each for each in events(reply, "output_item.done") if each["item"]["type"] == "function_call")
    reply.payloads.remove(done)
    return done["item"]


def first_call_vanishes(reply):
    final(reply)["output"].remove(first_call_is_never_finished(reply))


def streamed(apply, *rules, trace=None):
    return True, apply, rules, trace or sample()


def whole(apply, *rules, trace=None):
    return False, apply, rules, trace or sample()


FAULTS = {
    "error event": streamed(insert(3, lambda reply: {"type": "error", "message": "boom"}), "http-error"),
    "failed response": streamed(fail, "http-error"),
    "no call id": whole(in_final(-1, call_id=""), "call-shape"),
    "half a call is completed": whole(
        in_final(output=[HALF_A_CALL | {"status": "completed"}]), "item-status", trace=CUT_IN_CALL
    ),
    "incomplete item, completed response": whole(in_final(1, status="incomplete"), "item-status"),
    "call in progress, completed response": whole(in_final(-1, status="in_progress"), "item-status"),
    "incomplete call before the cut text": whole(in_final(0, status="incomplete"), "item-status", trace=CUT_AFTER_CALL),
    "incomplete call before another": whole(
        in_final(-2, status="incomplete"), "item-status", trace=sample(finish="length")
    ),
    "a call before the cut text is never finished": streamed(
        first_call_is_never_finished, "event-order", "event-missing", trace=CUT_AFTER_CALL
    ),
    "a call before the cut text vanishes": streamed(
        first_call_vanishes, "final-calls", "final-items", "event-order", "event-missing", trace=CUT_AFTER_CALL
    ),
    "a call before the cut one vanishes": streamed(
        first_call_vanishes, "final-calls", "final-items", "event-order", "event-missing", trace=sample(finish="length")
    ),
    "a delta too many": streamed(first("output_text.delta", delta="Oh"), "deltas-disagree"),
    "other arguments when done": streamed(first("function_call_arguments.done", arguments="{}"), "deltas-disagree"),
    "added with no name": streamed(last_item("output_item.added", name=""), "deltas-disagree"),
    "final call differs": streamed(in_final(-1, arguments='{"hour": 2}'), "final-calls", "final-items"),
    "final output is empty": streamed(in_final(output=[]), "final-calls", "final-text", "final-items"),
    "final call id differs": streamed(in_final(-1, call_id="other"), "call-id-changed"),
    "call id comes late": streamed(last_item("output_item.added", call_id=""), "call-id-changed", SDK),
    "final item id differs": streamed(in_final(1, id="other"), "final-items"),
    "final arguments respaced": streamed(in_final(-1, arguments='{"hour":1}'), "final-items"),
    "no opening": streamed(drop("created"), "event-order", SDK),
    "item not added": streamed(drop("output_item.added"), "event-order", SDK),
    "item not finished": streamed(drop("output_item.done"), "event-order"),
    "part not added": streamed(drop("content_part.added"), "event-order", SDK),
    "indexes from 1": streamed(shift_indexes, "event-index"),
    "wrong item id": streamed(first("output_text.delta", item_id="other"), "event-index"),
    "wrong content index": streamed(first("output_text.delta", content_index=1), "event-index", SDK),
    "no ending": streamed(drop("completed"), "finish-count", SDK),
    "two endings": streamed(insert(-1, lambda reply: reply.payloads[-1]), "finish-count"),
    "a cut ends as completed": streamed(
        first("incomplete", type="response.completed"), "finish-event", trace=CUT_IN_TEXT
    ),
    "text never done": streamed(drop("output_text.done"), "event-missing"),
    "numbers repeat": streamed(first("in_progress", sequence_number=0), "sequence-number"),
    "no event lines": streamed(lambda reply: setattr(reply, "named", False), "event-name"),
    "plain text": streamed(lambda reply: setattr(reply, "stream_type", "text/plain"), "stream-content-type"),
    "the user's role": whole(in_final(1, role="user"), "reply-shape"),
    "no model": whole(in_final(model=None), "reply-shape"),
    "new id at the end": streamed(in_final(id="other"), "reply-id-changed", SDK),
    "a whole reply is incomplete": whole(in_final(status="incomplete"), "finish-reason"),
    "usage is off": whole(lambda reply: final(reply)["usage"].update(total_tokens=1), "usage"),
}
FAIR = {
    "reasoning as a summary": (reasoning_as_summary, sample()),
    "[DONE] after the ending": (lambda reply: setattr(reply, "done", True), sample()),
    "an event of the server's own": (
        lambda reply: reply.streamed and insert(2, lambda _: {"type": "acme:x"})(reply),
        sample(),
    ),
    "a cut in text": (lambda reply: None, CUT_IN_TEXT),
    "a cut in text after a call": (lambda reply: None, CUT_AFTER_CALL),
    "a cut just as a call ends": (in_final_and_stream(status="incomplete"), one_call(finish="length")),
    "text that ends as the call after it does": (
        in_final_and_stream(status="incomplete"),
        one_call(raw=f"See >{hermes(OSLO)}", finish="length", expect={"content": "See >", "tool_calls": [OSLO]}),
    ),
    "half a call is incomplete": (
        lambda reply: reply.streamed or final(reply).update(output=[HALF_A_CALL | {"status": "incomplete"}]),
        CUT_IN_CALL,
    ),
}
EXCUSED_BY_A_CUT = {"call-invented", "text-lost"}


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_server_breaks_these_rules_and_no_other(name):
    in_stream, apply, rules, trace = FAULTS[name]
    results = play([trace], lambda reply: reply.streamed == in_stream and apply(reply), api="responses")
    verdict = "violation" if any(RULES[rule].level == "MUST" for rule in rules) else "variation"
    assert len(results) > 1
    for result in results:
        spoiled = in_stream == (result.delivery != "unstreamed")
        broken = {each.rule for each in result.findings} - (EXCUSED_BY_A_CUT if trace.latitude else set())
        assert (result.verdict, broken) == ((verdict, set(rules)) if spoiled else ("pass", set())), result


@pytest.mark.parametrize("name", FAIR)
def test_a_fair_reply_breaks_no_wire_rule(name):
    apply, trace = FAIR[name]
    for result in play([trace], apply, api="responses"):
        assert result.verdict in ("pass", "variation"), result
        assert set(result.rules) <= (EXCUSED_BY_A_CUT if trace.latitude else set()), result


@pytest.mark.parametrize("in_stream", [drop("output_item.done"), last_item("output_item.done", status="in_progress")])
@pytest.mark.parametrize("at_the_end", [in_final(-1, status="incomplete"), in_final(output=[])])
def test_a_cut_call_may_stay_in_progress_in_the_stream(in_stream, at_the_end):
    def apply(reply):
        if reply.streamed:
            in_stream(reply)
            at_the_end(reply)

    results = play([one_call(finish="length")], apply, api="responses")
    assert {each.verdict for each in results} <= {"pass", "variation"}, results


def test_every_wire_rule_has_a_faulty_server():
    wire = APIS["responses"].rules
    tripped = {rule for _, _, rules, _ in FAULTS.values() for rule in rules}
    assert tripped - {"http-error"} == {rule.id for rule in (*wire.calls, *wire.envelope)}
