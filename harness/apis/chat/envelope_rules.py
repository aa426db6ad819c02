"""Wire rules for the reply as a whole: its chunks, its choices, how they finish, and usage."""

from collections.abc import Iterator

from harness.apis.chat.reply import ChatReply
from harness.apis.rules import STREAM_CONTENT_TYPE, fair_finishes, sdk_disagreement
from harness.contract.rule import Evidence, RuleSet
from harness.values import as_object

RULES = RuleSet()

_FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter")
_FIELDS = {"id": str, "created": int, "model": str, "choices": list}
_TEXT_FIELDS = ("content", "reasoning_content", "reasoning")

RULES.append(STREAM_CONTENT_TYPE)


@RULES.add("reply-shape", "MUST", "API description")
def reply_shape(evidence: Evidence[ChatReply]) -> Iterator[str]:
    exchange = evidence.reply.exchange
    kind, inner = ("chat.completion.chunk", "delta") if exchange.streamed else ("chat.completion", "message")
    for payload in exchange.objects:
        if payload.get("object") != kind:
            yield f"`object` is {payload.get('object')!r}, not {kind!r}"
        for key, wanted in _FIELDS.items():
            if type(payload.get(key)) is not wanted:
                yield f"`{key}` is missing or has the wrong type"
    for choice in evidence.reply.wire_choices:
        if len(set(map(choice.text, choice.reasoning_fields))) > 1:
            yield "`reasoning_content` and `reasoning` are both sent, and differ"
        if not all(isinstance(piece.get(inner), dict) for piece in choice.pieces):
            yield f"a choice has no `{inner}` object"
        for message in choice.messages:
            if not all(isinstance(message.get(key), str | None) for key in _TEXT_FIELDS):
                yield "text is neither a string nor null"
            if not isinstance(message.get("tool_calls"), list | None):
                yield "`tool_calls` is not a list"


@RULES.add("reply-id-changed", "MUST", "API description")
def reply_id_changed(evidence: Evidence[ChatReply]) -> Iterator[str]:
    if len({str(payload["id"]) for payload in evidence.reply.exchange.objects if "id" in payload}) > 1:
        yield "the chunks have different ids"


@RULES.add("choice-index", "MUST", "API description")
def choice_index(evidence: Evidence[ChatReply]) -> Iterator[str]:
    wanted = list(range(evidence.reply.request.choices))
    if (indexes := [choice.index for choice in evidence.reply.wire_choices]) != wanted:
        yield f"the choices are {indexes}, not {wanted}"


@RULES.add("role-repeated", "MUST", "guide and SDK")
def role_repeated(evidence: Evidence[ChatReply]) -> Iterator[str]:
    for choice in evidence.reply.wire_choices:
        if sum(bool(message.get("role")) for message in choice.messages) > 1:
            yield "`role` is sent more than once, and the SDK joins the copies"


@RULES.add("role-missing", "SHOULD", "guide and SDK")
def role_missing(evidence: Evidence[ChatReply]) -> Iterator[str]:
    for choice in evidence.reply.wire_choices:
        if not any(message.get("role") == "assistant" for message in choice.messages):
            yield "`role: assistant` is never sent"


@RULES.add("done-missing", "SHOULD", "guide and SDK")
def done_missing(evidence: Evidence[ChatReply]) -> Iterator[str]:
    if evidence.reply.exchange.streamed and not evidence.reply.done:
        yield "the stream does not end with [DONE]"


@RULES.add("finish-count", "MUST", "guide and SDK")
def finish_count(evidence: Evidence[ChatReply]) -> Iterator[str]:
    for choice in evidence.reply.wire_choices:
        finishes = [number for number, piece in enumerate(choice.pieces) if piece.get("finish_reason") is not None]
        if len(finishes) != 1:
            yield f"a choice finishes {len(finishes)} times"
        elif any(
            message.get(key) for message in choice.messages[finishes[0] + 1 :] for key in (*_TEXT_FIELDS, "tool_calls")
        ):
            yield "a choice goes on after its finish_reason"


@RULES.add("finish-reason", "MUST", "API description")
def finish_reason(evidence: Evidence[ChatReply]) -> Iterator[str]:
    for choice in evidence.reply.choices:
        allowed = fair_finishes(evidence, choice)
        if "tool_calls" in allowed and evidence.reply.request.named_tool:
            allowed.append("stop")
        reason = choice.finish_reason
        if reason is not None and reason not in allowed:
            known = "" if reason in _FINISH_REASONS else ", which the API does not have"
            yield f"finish_reason is {reason!r}{known}; it should be {allowed[0]!r}"


@RULES.add("usage", "MUST", "API description")
def usage(evidence: Evidence[ChatReply]) -> Iterator[str]:
    exchange = evidence.reply.exchange
    if exchange.streamed and as_object(exchange.request.get("stream_options")).get("include_usage"):
        last = exchange.objects[-1]
        if last.get("choices") != [] or not last.get("usage"):
            yield "the last chunk is not a usage chunk with empty `choices`"
    for counts in (payload["usage"] for payload in exchange.objects if payload.get("usage")):
        prompt, completion, total = (
            as_object(counts).get(f"{key}_tokens") for key in ("prompt", "completion", "total")
        )
        if not (isinstance(prompt, int) and isinstance(completion, int) and prompt + completion == total):
            yield "prompt_tokens and completion_tokens do not add up to total_tokens"


@RULES.add("reasoning-field", "MUST", "your choice")
def reasoning_field(evidence: Evidence[ChatReply]) -> Iterator[str]:
    for choice in evidence.reply.wire_choices:
        if evidence.reasoning_field and choice.reasoning and evidence.reasoning_field not in choice.reasoning_fields:
            yield f"reasoning comes as `{choice.reasoning_fields[0]}`, not `{evidence.reasoning_field}`"


@RULES.add("sdk-disagrees", "MUST", "guide and SDK")
def sdk_disagrees(evidence: Evidence[ChatReply]) -> Iterator[str]:
    if any(call.free_form for choice in evidence.reply.choices for call in choice.calls):
        return  # the SDK's stream helper puts together only the calls of functions
    from harness.apis.chat.sdk import SdkChoice, read_with_sdk

    on_the_wire = [
        SdkChoice(choice.content, [(call.id, call.name, call.arguments) for call in choice.calls], choice.finish_reason)
        for choice in evidence.reply.choices
    ]
    yield from sdk_disagreement(evidence, "openai", read_with_sdk, on_the_wire)
