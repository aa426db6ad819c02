"""Each wire rule of the Messages API is tripped by a server with just that fault, and by no correct reply."""

import json

import pytest
from samples import OSLO, hermes, one_call, sample

from harness.apis import APIS, RULES
from harness.contract.judge import judge
from harness.contract.rule import Evidence
from harness.engines.reference.app import SERVED_APIS, respond
from harness.engines.reference.model import ServedModel
from harness.engines.reference.target import served_model
from harness.formats import load_formats
from harness.http.exchange import EVENT_STREAM, Exchange
from harness.replay.requests import expected_of, request_for
from harness.standin import StandIns
from harness.standin.delivery import deliveries

API = APIS["messages"]
PAIR = load_formats().pair("hermes", "qwen3", "")
NAMED = one_call(request={"tool_choice": {"type": "function", "function": {"name": OSLO["name"]}}})
STOPPED = sample(raw="One.STOP two", expect={"content": "One."}, request={"stop": ["STOP"]})
CUT = sample(raw="One two", expect={"content": "One two"}, finish="length")


@pytest.fixture(scope="module")
def judged():
    """The rules that the reference server's reply breaks once `fault` has changed its events, or its one message."""
    model = StandIns().model(PAIR, real_vocabulary=False)
    served = {model.name: ServedModel(**served_model(model))}

    def rules(fault, trace, streamed, content_type=EVENT_STREAM):
        plan = next(each for each in deliveries(trace, model) if each.streamed == streamed)
        request = request_for(trace, model, plan, API)
        body = respond(SERVED_APIS[API.path], served, json.dumps(request).encode()).body
        events = Exchange(request, 200, {}, body).payloads
        fault(events if streamed else events[0])
        lines = [f"event: {each.pop('line', each['type'])}\ndata: {json.dumps(each)}\n\n" for each in events]
        text = "".join(lines) if streamed else json.dumps(events[0])
        reply = API.reply(Exchange(request, 200, {"content-type": content_type}, text.encode()))
        findings = judge(Evidence(reply, expected_of(trace, PAIR)), API.rules)
        assert all(each.violation == (RULES[each.rule].level == "MUST") or trace.latitude for each in findings)
        return {each.rule for each in findings}

    return rules


def of(events, kind):
    return [each for each in events if kind in (each["type"], each.get("delta", {}).get("type"))]


def drop(kind, which=-1):
    return lambda events: events.remove(of(events, kind)[which])


def stop_reason(reason, **more):
    return lambda events: events[-2]["delta"].update(stop_reason=reason, **more)


def last_call(**changes):
    return lambda message: message["content"][-1].update(changes)


def last_input(*pieces):
    def fault(events):
        delta = of(events, "input_json_delta")[-1]
        place = events.index(delta)
        events[place : place + 1] = [delta | {"delta": delta["delta"] | {"partial_json": each}} for each in pieces]

    return fault


def renumber(numbers):
    return lambda events: [each.update(index=numbers(each["index"])) for each in events if "index" in each]


def close_first_call_last(events):
    events.insert(-2, events.pop(events.index(of(events, "content_block_stop")[-2])))


def write_to_the_closed_text(events):
    events.insert(-2, events.pop(events.index(of(events, "text_delta")[-1])))


def end_before_the_last_call(events):
    events.insert(-5, events.pop(-2))


def unsigned(events):
    drop("signature_delta")(events)
    del events[1]["content_block"]["signature"]


def text_into_a_call(events):
    events.insert(-3, {**events[-4], "delta": {"type": "text_delta", "text": "\n"}})


SDK = "sdk-disagrees"
STREAMED = {
    "no event lines": (lambda events: [each.update(line="") for each in events[1:]], {"reply-shape", SDK}),
    "no role": (lambda events: events[0]["message"].pop("role"), {"reply-shape"}),
    "text block without text": (lambda events: events[1]["content_block"].pop("thinking"), {"reply-shape", SDK}),
    "no start": (drop("message_start"), {"event-order", SDK}),
    "two starts": (lambda events: events.insert(0, dict(events[0])), {"event-order"}),
    "block never opened": (drop("content_block_start", 1), {"event-order", "event-index", SDK}),
    "block never closed": (drop("content_block_stop"), {"event-order"}),
    "cut text never closed": (drop("content_block_stop"), {"event-missing"}, CUT),
    "delta after its stop": (write_to_the_closed_text, {"event-order"}),
    "delta of another type": (text_into_a_call, {"event-order"}),
    "indexes from 1": (renumber(lambda index: index + 1), {"event-index", SDK}),
    "one index for all": (renumber(lambda index: 0), {"event-index", SDK}),
    "index as a string": (renumber(str), {"event-index"}),
    "overlap": (close_first_call_last, {"blocks-overlap"}),
    "no message_stop": (drop("message_stop"), {"finish-count"}),
    "no stop_reason": (stop_reason(None), {"finish-count"}),
    "two endings": (lambda events: events.insert(-1, dict(events[-2])), {"finish-count"}),
    "content after the ending": (end_before_the_last_call, {"finish-count"}),
    "end_turn after calls": (stop_reason("end_turn"), {"finish-reason"}),
    "a pause with no cause": (stop_reason("pause_turn"), {"finish-reason"}),
    "chat's word": (stop_reason("tool_calls"), {"finish-reason"}),
    "end_turn for a named tool": (stop_reason("end_turn"), {"finish-reason"}, NAMED),
    "cut passes for whole": (stop_reason("end_turn"), {"finish-reason"}, CUT),
    "stop sequence not told": (stop_reason("end_turn"), {"stop-sequence"}, STOPPED),
    "stop sequence not named": (stop_reason("stop_sequence", stop_sequence=None), {"stop-sequence"}, STOPPED),
    "no signature": (unsigned, {"signature-missing"}),
    "no last usage": (lambda events: events[-2].pop("usage"), {"usage", SDK}),
    "broken input": (last_input('{"hour": 1}}'), {"arguments-not-json"}),
    "input that starts with a space": (last_input(" ", '{"hour": 1}'), {SDK}),
    # What the API leaves free.
    "none": (lambda events: None, set()),
    "a stop sequence": (lambda events: None, set(), STOPPED),
    "pings and new events": (lambda events: [events.insert(1, {"type": each}) for each in ("ping", "new")], set()),
    "input in pieces": (last_input("", '{"ho', 'ur": 1', "}"), set()),
    "no delta for no input": (drop("input_json_delta"), set(), one_call({"name": "ring", "arguments": {}})),
    "context is full": (stop_reason("model_context_window_exceeded"), set(), CUT),
}
WHOLE = {
    "no id": (last_call(id=None), {"call-shape"}),
    "input as a string": (last_call(input='{"hour": 1}'), {"call-shape", "arguments-not-json"}),
    "id with a colon": (last_call(id="call:1"), {"call-id-pattern"}),
    "one id twice": (lambda message: last_call(id=message["content"][-2]["id"])(message), {"call-id-reused"}),
    "another type": (lambda message: message.update(type="chat.completion"), {"reply-shape"}),
    "no usage": (lambda message: message.pop("usage"), {"usage"}),
    "no stop_reason": (lambda message: message.update(stop_reason=None), {"finish-count"}),
    "rounded number": (
        last_call(input={"n": 1e20}),
        {"argument-changed"},
        one_call({"name": "count", "arguments": {"n": 10**20 + 1}}),
    ),
    "exact number": (lambda message: None, set(), one_call({"name": "count", "arguments": {"n": 10**20 + 1}})),
    "an empty text block": (lambda message: message["content"].append({"type": "text", "text": ""}), set()),
}


@pytest.mark.parametrize(("streamed", "name"), [(True, name) for name in STREAMED] + [(False, name) for name in WHOLE])
def test_a_faulty_server_breaks_these_rules_and_no_other(judged, streamed, name):
    fault, rules, trace, *_ = *(STREAMED if streamed else WHOLE)[name], sample()
    assert judged(fault, trace, streamed) == rules


def test_a_stream_must_say_that_it_is_one(judged):
    assert judged(lambda events: None, sample(), True, "text/plain") == {"stream-content-type"}


def test_every_rule_has_a_faulty_server():
    tripped = {rule for _, rules, *_ in (*STREAMED.values(), *WHOLE.values()) for rule in rules}
    assert {rule.id for rule in (*API.rules.calls, *API.rules.envelope)} - tripped == {"stream-content-type"}


@pytest.mark.parametrize("closed", [True, False])
def test_a_call_that_the_limit_cut_may_stay_partial(judged, closed):
    def cut(events):
        if not closed:
            drop("content_block_stop")(events)
        last_input('{"city": "Os')(events)
        stop_reason("max_tokens")(events)

    whole = one_call(finish="length", latitude="cut-off", expect={}, tools=one_call().offered_tools)
    assert judged(cut, whole, True) == {"call-invented"}  # which the latitude relaxes


def test_a_cut_in_later_text_does_not_excuse_an_open_call(judged):
    def stop_at_the_open_call(events):
        del events[events.index(of(events, "content_block_stop")[0]) : -2]

    trace = one_call(raw=f"{hermes(OSLO)}At", finish="length", expect={"content": "At", "tool_calls": [OSLO]})
    assert judged(stop_at_the_open_call, trace, True) == {"text-lost", "event-order"}


def test_a_cut_excuses_only_the_last_block(judged):
    def leave_the_first_open(events):
        drop("content_block_stop", 0)(events)
        stop_reason("max_tokens")(events)

    assert judged(leave_the_first_open, sample(finish="length"), True) == {"event-order"}


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("junk", [None, 1, "text", [[]], {"type": []}])
def test_no_value_in_a_reply_makes_a_rule_raise(judged, junk):
    def spoil(holder, key):
        return lambda reply: holder(reply).update({key: junk})

    places = [(lambda events: events[0], "message"), (lambda events: events[0]["message"], "content")]
    places += [(lambda events: events[1], key) for key in ("index", "content_block")]
    places += [(lambda events: events[2], "delta"), (lambda events: events[2]["delta"], "type")]
    places += [(lambda events: events[-2], key) for key in ("delta", "usage")]
    places += [(lambda events: events[-2]["delta"], "stop_reason")]
    for holder, key in places:
        assert judged(spoil(holder, key), sample(), True), key
    for key in ("content", "stop_reason", "usage"):
        assert judged(spoil(lambda message: message, key), sample(), False), key
