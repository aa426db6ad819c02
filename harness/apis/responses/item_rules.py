"""Wire rules for what the items say: a call's shape and status, and that a stream says the same each time."""

from collections.abc import Iterator
from typing import Any

from harness.apis.responses import to_chat
from harness.apis.responses.items import MEMBERS, Item, text_in
from harness.apis.responses.reply import ResponsesReply, choice_of
from harness.apis.rules import cut_fell_in_text, unnamed_calls
from harness.contract.matching import canonical, parse_arguments
from harness.contract.reply import DeliveredCall
from harness.contract.rule import Evidence, RuleSet

RULES = RuleSet()

_NOT_WHOLE = ("incomplete", "in_progress")


@RULES.add("call-shape", "MUST", "API description")
def call_shape(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    yield from unnamed_calls(evidence)
    reply = evidence.reply
    tools = to_chat.offered(reply.exchange.request.get("tools"))
    custom = [tool.get("name") for tool in tools if tool["type"] == "custom"]
    for item in reply.items:
        if call := item.call:
            wanted = "custom_tool_call" if call.name in custom else "function_call"
            if item.type != wanted:
                yield f"a call's type is not `{wanted}`"
            elif item.finished and not isinstance(item.finished.get(MEMBERS[wanted][0]), str):
                yield f"`{MEMBERS[wanted][0]}` is not a string"


@RULES.add("item-status", "MUST", "API description")
def item_status(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    for items in (reply.items, reply.final_items):
        calls = [(item, call) for item in items if item.finished and (call := item.call)]
        for item, call in calls[-1:]:
            if item.status == "completed" and _was_cut(evidence, call, len(calls)):
                yield "a call that was cut off has the status `completed`"
        if reply.final.get("status") == "completed":
            for item in items:
                if item.status == "incomplete":
                    yield "an item is `incomplete` in a `completed` response"
                elif item.status == "in_progress" and item.finished and item.call:
                    yield "a call is still `in_progress` in a `completed` response"
        elif any(item.finished and item.status in _NOT_WHOLE for item in calls_before_the_cut(evidence, items)):
            yield "a call that was whole before the cut is not `completed`"


@RULES.add("deltas-disagree", "MUST", "API description")
def deltas_disagree(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    for item in evidence.reply.items:
        members = MEMBERS.get(item.type, ())
        for member in members:
            said = {item.streamed(member)} if member in item.deltas else set()
            if member in item.dones:
                said.add("".join(item.dones[member]))
            # Reasoning may be streamed as a summary and finished as content, or the other way round.
            if said and item.finished:
                said.add(text_in(item.finished, member) or "".join(text_in(item.finished, each) for each in members))
            if len(said) > 1:
                yield f"the deltas, the `.done` event and the finished {item.type} differ in its `{member}`"
        if item.call and item.added and item.finished and item.added.get("name") != item.finished.get("name"):
            yield "a call is added under one name and finished under another"


@RULES.add("final-calls", "MUST", "API description")
def final_calls(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    if not _repeats_its_items(reply) or _meanings(reply.items) == _meanings(reply.final_items):
        return
    # A call that was cut off may be `in_progress` on one side, and `incomplete` or left out on the other.
    streamed, final = (_meanings(_without_the_cut_call(evidence, each)) for each in (reply.items, reply.final_items))
    if reply.final.get("status") != "incomplete" or streamed != final:
        yield "the final response has other calls than the stream gave"


@RULES.add("call-id-changed", "MUST", "guide and SDK")
def call_id_changed(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    for item in reply.items:
        if item.call and item.added and item.finished and item.added.get("call_id") != item.finished.get("call_id"):
            yield "a call is added under one `call_id` and finished under another"
    if _repeats_its_items(reply):
        for streamed, final in zip(_whole_calls(reply.items), _whole_calls(reply.final_items), strict=False):
            if streamed.name == final.name and streamed.id != final.id:
                yield "a call has another `call_id` in the final response than in the stream"


@RULES.add("final-text", "MUST", "API description")
def final_text(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    if _repeats_its_items(reply):
        streamed, final = reply.choices[0], choice_of(reply.final_items, reply.final)
        for name, texts in (
            ("text", (streamed.content, final.content)),
            ("reasoning", (streamed.reasoning, final.reasoning)),
        ):
            if len({"".join(text.split()) for text in texts}) > 1:
                yield f"the final response has other {name} than the stream gave"


@RULES.add("final-items", "SHOULD", "API description")
def final_items(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    if reply.events and reply.final and _as_written(reply.items) != _as_written(reply.final_items):
        yield "the final response does not repeat the stream's items with their ids, order and spacing"


def _was_cut(evidence: Evidence[ResponsesReply], call: DeliveredCall, calls: int) -> bool:
    """Whether the token limit fell inside this call, which is the last of so many."""
    expected = evidence.expected
    if expected is None:
        return evidence.reply.choices[0].finish_reason == "length" and parse_arguments(call.arguments) is None
    return expected.finish == "length" and "cut-off" in expected.latitudes and calls > len(expected.message.tool_calls)


def calls_before_the_cut(evidence: Evidence[ResponsesReply], items: list[Item]) -> list[Item]:
    """Of these items, the calls that the token limit cannot have touched."""
    calls = [item for item in items if item.call]
    return calls if cut_fell_in_text(evidence) else calls[:-1]


def _without_the_cut_call(evidence: Evidence[ResponsesReply], items: list[Item]) -> list[Item]:
    before = calls_before_the_cut(evidence, items)
    last = [item for item in items if item.call][len(before) :]
    return before + [item for item in last if item.status not in _NOT_WHOLE]


def _repeats_its_items(reply: ResponsesReply) -> bool:
    """Where a final response has no `output` at all, the SDK fills in the finished items."""
    return bool(reply.events) and reply.final.get("output") is not None


def _whole_calls(items: list[Item]) -> list[DeliveredCall]:
    """No client runs a call that is marked `incomplete`."""
    return [call for item in items if (call := item.call) and item.status != "incomplete"]


def _meanings(items: list[Item]) -> list[tuple[str, str]]:
    parsed = [(call, parse_arguments(call.arguments)) for call in _whole_calls(items)]
    return [(call.name, call.arguments if value is None else canonical(value)) for call, value in parsed]


def _as_written(items: list[Item]) -> list[tuple[str, Any, str]]:
    return [(item.type, item.latest.get("id"), item.text) for item in items]
