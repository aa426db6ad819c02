"""Wire rules for the response as a whole: its shape, its status, usage, and what the SDK makes of it."""

from collections.abc import Iterator
from dataclasses import replace

from harness.apis.events import type_of
from harness.apis.responses.items import DELTAS
from harness.apis.responses.reply import ResponsesReply, choice_of
from harness.apis.rules import STREAM_CONTENT_TYPE, fair_finishes, sdk_disagreement
from harness.contract.rule import Evidence, RuleSet
from harness.values import as_object, as_objects

RULES = RuleSet([STREAM_CONTENT_TYPE])

_FIELDS = {"id": str, "created_at": int | float, "model": str}


@RULES.add("reply-shape", "MUST", "API description")
def reply_shape(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    for response in reply.responses:
        if response.get("object") != "response":
            yield f"`object` is {response.get('object')!r:.80}, not 'response'"
        for key, wanted in _FIELDS.items():
            if not isinstance(response.get(key), wanted):
                yield f"`{key}` is missing or has the wrong type"
    if reply.endings or not reply.events:
        if not isinstance(reply.final.get("status"), str):
            yield "`status` is missing or has the wrong type"
        output = reply.final.get("output")
        if not (isinstance(output, list) or (output is None and reply.events)):
            yield "`output` is not a list"
    for event in reply.events:
        if not (kind := type_of(event)):
            yield "an event has no `type`"
        elif kind in DELTAS and not isinstance(event.get("delta"), str):
            yield "a `delta` is not a string"
    for item in (*reply.items, *reply.final_items):
        if item.finished is not None and not type_of(item.finished):
            yield "an item has no `type`"
        elif item.finished and item.type == "message":
            content = item.finished.get("content")
            texts = [part.get("text") for part in as_objects(content) if type_of(part) == "output_text"]
            if not (isinstance(content, list) and all(isinstance(text, str) for text in texts)):
                yield "a message's `content` is not a list of parts with text"
            if item.finished.get("role") != "assistant":  # clients hand the item back as it is
                yield "a message's `role` is not 'assistant'"


@RULES.add("reply-id-changed", "MUST", "API description")
def reply_id_changed(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    if len({str(response["id"]) for response in evidence.reply.responses if "id" in response}) > 1:
        yield "the events give the response different ids"


@RULES.add("finish-reason", "MUST", "API description")
def finish_reason(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    for choice in evidence.reply.choices:
        allowed = fair_finishes(evidence, choice)
        if choice.finish_reason is not None and choice.finish_reason not in allowed:
            status = evidence.reply.final.get("status")
            why = f" for {choice.finish_reason!r:.80}" if status == "incomplete" else ""
            wanted = "'incomplete' for 'max_output_tokens'" if allowed[0] == "length" else "'completed'"
            yield f"the status is {status!r:.80}{why}; it should be {wanted}"


@RULES.add("usage", "MUST", "API description")
def usage(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    if counts := reply.final.get("usage"):
        used = reply.prompt_tokens, reply.completion_tokens
        if None in used or sum(filter(None, used)) != as_object(counts).get("total_tokens"):
            yield "input_tokens and output_tokens do not add up to total_tokens"


@RULES.add("sdk-disagrees", "MUST", "guide and SDK")
def sdk_disagrees(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    from harness.apis.responses.sdk import read_with_sdk

    reply = evidence.reply
    # The SDK gives the final response, and falls back on the finished items only if that has no `output`.
    items = reply.items if reply.final.get("output") is None else reply.final_items
    on_the_wire = replace(choice_of(items, reply.final), reasoning="", finish_reason=reply.final.get("status"))
    yield from sdk_disagreement(evidence, "openai", read_with_sdk, on_the_wire)
