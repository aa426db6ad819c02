"""Wire rules of the Messages API: its blocks, the order of its events, how it ends, and usage."""

import re
from collections.abc import Iterator

from harness.apis.events import misnamed_events, type_of
from harness.apis.messages.blocks import DELTAS
from harness.apis.messages.reply import FINISHES, MessagesReply
from harness.apis.rules import STREAM_CONTENT_TYPE, cut_fell_in_text, fair_finishes, sdk_disagreement, unnamed_calls
from harness.contract.matching import parse_arguments
from harness.contract.rule import Evidence, RuleSet
from harness.values import as_object

CALL_RULES = RuleSet()
ENVELOPE_RULES = RuleSet([STREAM_CONTENT_TYPE])

_CALL_ID = re.compile(r"[a-zA-Z0-9_-]+")
_BLOCK_EVENTS = ("content_block_start", "content_block_delta", "content_block_stop")
# Clients are told to let other events pass, since the API may add some.
_EVENTS = ("message_start", *_BLOCK_EVENTS, "message_delta", "message_stop")
# The server decides on these, whatever the model wrote. Nothing in a replay gives it cause to.
_SERVERS_OWN_REASONS = ("pause_turn", "schema_enforcement_failed")


def _events(evidence: Evidence[MessagesReply]) -> list[dict[str, object]]:
    exchange = evidence.reply.exchange
    return [event for event in exchange.objects if event.get("type") in _EVENTS] if exchange.streamed else []


def _cut_block(evidence: Evidence[MessagesReply]) -> list[dict[str, object]]:
    """The start of the stream's last block, if the token limit may have fallen inside it."""
    reply = evidence.reply
    last = reply.events("content_block_start")[-1:] if FINISHES.get(reply.stop_reason or "") == "length" else []
    return [event for event in last if not (_opens_a_call(event) and cut_fell_in_text(evidence))]


def _opens_a_call(event: dict[str, object]) -> bool:
    return type_of(as_object(event.get("content_block"))).endswith("tool_use")


@CALL_RULES.add("call-shape", "MUST", "API description")
def call_shape(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    yield from unnamed_calls(evidence)
    for block in evidence.reply.blocks:
        # Where deltas follow, no client reads the input that the block was opened with.
        if block.type == "tool_use" and not block.pieces and not isinstance(block.start.get("input"), dict):
            yield "a call's `input` is not an object"


@CALL_RULES.add("call-id-pattern", "SHOULD", "API description")
def call_id_pattern(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    if evidence.expected is None:
        return  # it may be the model's own id, which the model needs back
    for call in (call for choice in evidence.reply.choices for call in choice.calls):
        if call.id and call.id not in evidence.expected.raw and not _CALL_ID.fullmatch(call.id):
            yield "a call's id has other characters than letters, digits, `_` and `-`, which Anthropic refuses"


@ENVELOPE_RULES.add("reply-shape", "MUST", "API description")
def reply_shape(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    reply = evidence.reply
    for kind in misnamed_events(reply.exchange):
        if kind in _EVENTS:
            yield f"the `event:` line of {kind} is missing or says something else, and the SDKs go by that line"
    if reply.exchange.streamed and not reply.events("message_start"):
        return  # see `event-order`
    for key, value in (("type", "message"), ("role", "assistant")):
        if reply.message.get(key) != value:
            yield f"`{key}` is not {value!r}"
    for key, wanted in (("id", str), ("model", str), ("content", list)):
        if type(reply.message.get(key)) is not wanted:
            yield f"`{key}` is missing or has the wrong type"
    for block in (block for block in reply.blocks if block.opened):
        if not block.type:
            yield "a block has no `type`"
        elif block.type in ("text", "thinking") and not isinstance(block.start.get(block.type), str):
            yield f"a {block.type} block has no string `{block.type}`"
    for event in reply.events("content_block_delta"):
        delta = as_object(event.get("delta"))
        if (kind := type_of(delta)) in DELTAS and not isinstance(delta.get(DELTAS[kind][1]), str):
            yield f"a {kind} has no string `{DELTAS[kind][1]}`"


@ENVELOPE_RULES.add("event-order", "MUST", "guide and SDK")
def event_order(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    if not evidence.reply.exchange.streamed:
        return
    events = _events(evidence)
    if [place for place, event in enumerate(events) if event["type"] == "message_start"] != [0]:
        yield "message_start does not come first, and only once"
    open_blocks: dict[str, str] = {}  # the type of each, by its index
    for event in events:
        kind, index = event["type"], repr(event.get("index"))
        if kind == "content_block_start":
            if index in open_blocks:
                yield "a block is opened twice"
            open_blocks[index] = type_of(as_object(event.get("content_block")))
        elif kind in _BLOCK_EVENTS and index not in open_blocks:
            yield f"{kind} comes for a block that is not open"
        elif kind == "content_block_stop":
            del open_blocks[index]
        elif kind == "content_block_delta":
            delta, block = type_of(as_object(event.get("delta"))), open_blocks[index]
            if delta in DELTAS and block in ("text", "thinking", "tool_use") and DELTAS[delta][0] != block:
                yield f"{delta} comes for a {block} block, and the SDKs drop it"
    if open_blocks.keys() - {repr(event.get("index")) for event in _cut_block(evidence)}:
        yield "a block is never closed"


@ENVELOPE_RULES.add("event-missing", "SHOULD", "API description")
def event_missing(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    closed = [event.get("index") for event in evidence.reply.events("content_block_stop")]
    for event in _cut_block(evidence):
        # Anthropic's own server leaves a call open when the limit falls inside it.
        if event.get("index") not in closed and not _opens_a_call(event):
            yield "a block that was cut off is never closed"


@ENVELOPE_RULES.add("event-index", "MUST", "guide and SDK")
def event_index(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    if any(type(event.get("index")) is not int for event in _events(evidence) if event["type"] in _BLOCK_EVENTS):
        yield "an event of a block has no integer index"
        return
    indexes = [event["index"] for event in evidence.reply.events("content_block_start")]
    first = len(content) if isinstance(content := evidence.reply.message.get("content"), list) else 0
    if indexes != list(range(first, first + len(indexes))):
        yield f"the blocks have the indexes {indexes[:10]}, which do not count up from {first}"


@ENVELOPE_RULES.add("blocks-overlap", "SHOULD", "guide and SDK")
def blocks_overlap(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    """The SDKs still build the right message, but a client that follows one block at a time does not."""
    opened: list[object] = []
    for event in _events(evidence):
        index = event.get("index")
        if event["type"] == "content_block_start":
            opened.append(index)
        elif event["type"] == "content_block_stop" and index in opened and index != opened[-1]:
            yield "a block is opened before the one before it is closed"


@ENVELOPE_RULES.add("finish-count", "MUST", "guide and SDK")
def finish_count(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    reply = evidence.reply
    if len(reply.endings) != 1:
        yield f"the reply gives a stop_reason {len(reply.endings)} times"
    if reply.exchange.streamed:
        kinds = [event["type"] for event in _events(evidence)]
        if kinds.count("message_stop") != 1:
            yield f"message_stop comes {kinds.count('message_stop')} times"
        elif kinds[-1] != "message_stop":
            yield "the stream goes on after message_stop"
        ending = kinds[kinds.index("message_delta") :] if "message_delta" in kinds else []
        if "content_block_start" in ending or "content_block_delta" in ending:
            yield "the content goes on after message_delta"


@ENVELOPE_RULES.add("finish-reason", "MUST", "API description")
def finish_reason(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    """Unlike chat, this API has no exception for a named `tool_choice`: a tool loop goes on only at `tool_use`."""
    reason = evidence.reply.stop_reason
    for choice in evidence.reply.choices:
        allowed = fair_finishes(evidence, choice)
        if reason is None or FINISHES.get(reason) in allowed:
            continue
        if reason in _SERVERS_OWN_REASONS and evidence.expected is None:
            continue
        if reason == "stop_sequence" and evidence.reply.request.stop_strings and allowed[0] != "length":
            continue  # after a call, either reason is true
        known = "" if reason in FINISHES else ", which the API does not have for this"
        usual = next(theirs for theirs, ours in FINISHES.items() if ours == allowed[0])
        yield f"stop_reason is {reason[:80]!r}{known}; it should be {usual!r}"


@ENVELOPE_RULES.add("stop-sequence", "SHOULD", "API description")
def stop_sequence(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    reply, expected = evidence.reply, evidence.expected
    stops = reply.request.stop_strings
    if reply.stop_reason == "stop_sequence" and reply.endings[-1].get("stop_sequence") not in stops:
        yield "`stop_sequence` is not one of the request's"
    if reply.stop_reason == "end_turn" and expected and any(stop in expected.raw for stop in stops):
        yield "a stop sequence ended the output, and stop_reason is 'end_turn'"


@ENVELOPE_RULES.add("signature-missing", "SHOULD", "API description")
def signature_missing(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    for block in evidence.reply.blocks:
        if block.type == "thinking" and not (block.signed or isinstance(block.start.get("signature"), str)):
            yield "a thinking block has no `signature`"


@ENVELOPE_RULES.add("usage", "MUST", "API description")
def usage(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    reply = evidence.reply
    counts = as_object(reply.message.get("usage"))
    if reply.message and any(type(counts.get(key)) is not int for key in ("input_tokens", "output_tokens")):
        yield "the message has no `usage` with input_tokens and output_tokens"
    if any(
        type(as_object(each.get("usage")).get("output_tokens")) is not int for each in reply.events("message_delta")
    ):
        yield "message_delta has no `usage` with output_tokens"


@ENVELOPE_RULES.add("sdk-disagrees", "MUST", "guide and SDK")
def sdk_disagrees(evidence: Evidence[MessagesReply]) -> Iterator[str]:
    from harness.apis.messages.sdk import read_with_sdk

    reply = evidence.reply
    for choice in reply.choices:
        calls = [(call.id, call.name, parse_arguments(call.arguments)) for call in choice.calls]
        # The SDK raises on broken arguments or keeps a part of them. `arguments-not-json` says if they are a fault.
        if all(arguments is not None for _, _, arguments in calls):
            on_the_wire = choice.content, choice.reasoning, calls, reply.stop_reason
            yield from sdk_disagreement(evidence, "anthropic", read_with_sdk, on_the_wire)
