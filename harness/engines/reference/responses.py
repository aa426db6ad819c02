"""The Responses API. Nothing is stored, so each request holds its whole conversation."""

import secrets
import time
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from starlette.responses import Response

from harness.apis.api import thinking_switch
from harness.apis.responses import to_chat
from harness.engines.reference.choice import Call
from harness.engines.reference.model import BadRequestError, ChatRequest, ServedModel
from harness.engines.reference.wire import ServedApi, json_reply, typed_stream
from reference_parser import Text

Json = dict[str, Any]


class ResponsesRequest(BaseModel):
    model: str
    input: str | list[Json]
    instructions: str | None = None
    tools: list[Json] | None = None
    tool_choice: str | Json | None = None
    parallel_tool_calls: bool | None = None
    stream: bool | None = None
    reasoning: Json | None = None
    previous_response_id: str | None = None
    chat_template_kwargs: Json | None = None


def answer(model: ServedModel, request: ResponsesRequest) -> Response:
    made = model.generate(_as_chat(request))
    output = made.outputs[0]
    blocks, was_cut = output.blocks(), output.finish_reason == "length"
    items = [_item(block) for block in blocks]
    if was_cut and items and items[-1]["type"] != "function_call":  # a call is only ever sent whole
        items[-1]["status"] = "incomplete"
    opening = {
        "id": _id("resp"),
        "object": "response",
        "created_at": int(time.time()),
        "model": model.name,
        "status": "in_progress",
        "output": [],
        "error": None,
        "incomplete_details": None,
        "tools": request.tools or [],
        "tool_choice": request.tool_choice or "auto",
        "parallel_tool_calls": request.parallel_tool_calls is not False,
    }
    final = opening | {
        "status": "incomplete" if was_cut else "completed",
        "output": items,
        "incomplete_details": {"reason": "max_output_tokens"} if was_cut else None,
        "usage": {
            "input_tokens": made.prompt_tokens,
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": made.completion_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": made.prompt_tokens + made.completion_tokens,
        },
    }
    if not request.stream:
        return json_reply(final)
    events = [_event("created", response=opening), _event("in_progress", response=opening)]
    for index, (item, block) in enumerate(zip(items, blocks, strict=True)):
        events += (event | {"output_index": index} for event in _item_events(item, block))
    events.append(_event(str(final["status"]), response=final))
    return typed_stream(event | {"sequence_number": number} for number, event in enumerate(events))


API = ServedApi("/v1/responses", ResponsesRequest, answer)


def _as_chat(request: ResponsesRequest) -> ChatRequest:
    if request.previous_response_id:
        raise BadRequestError("this server stores no response; send the whole conversation as `input`")
    if any(tool.get("type") != "function" or not tool.get("name") for tool in request.tools or ()):
        raise BadRequestError("this server takes only tools of the type `function`, each with a `name`")
    fields = to_chat.fields(request.model_dump())
    if effort := fields.get("reasoning_effort"):
        switch = thinking_switch(effort != "none")["chat_template_kwargs"]
        fields["chat_template_kwargs"] = switch | fields.get("chat_template_kwargs", {})
    return ChatRequest(model=request.model, tools=to_chat.functions(request.tools), **fields)


def _item(block: list[Any]) -> Json:
    if isinstance(call := block[0], Call):
        details = {"call_id": call.id, "name": call.name, "arguments": call.arguments}
        return {"type": "function_call", "id": _id("fc"), "status": "completed", **details}
    text = "".join(piece.text for piece in block)
    if isinstance(block[0], Text):
        part = {"type": "output_text", "text": text, "annotations": []}
        return {"type": "message", "id": _id("msg"), "status": "completed", "role": "assistant", "content": [part]}
    part = {"type": "reasoning_text", "text": text}
    return {"type": "reasoning", "id": _id("rs"), "status": "completed", "summary": [], "content": [part]}


def _item_events(item: Json, block: list[Any]) -> Iterator[Json]:
    if item["type"] == "function_call":
        yield _event("output_item.added", item=item | {"status": "in_progress", "arguments": ""})
        yield _event("function_call_arguments.delta", item_id=item["id"], delta=item["arguments"])
        yield _event("function_call_arguments.done", item_id=item["id"], name=item["name"], arguments=item["arguments"])
    else:
        part, place = item["content"][0], {"item_id": item["id"], "content_index": 0}
        of_text = place | {"logprobs": []} if item["type"] == "message" else place
        yield _event("output_item.added", item=item | {"status": "in_progress", "content": []})
        yield _event("content_part.added", **place, part=part | {"text": ""})
        yield from (_event(f"{part['type']}.delta", **of_text, delta=piece.text) for piece in block)
        yield _event(f"{part['type']}.done", **of_text, text=part["text"])
        yield _event("content_part.done", **place, part=part)
    yield _event("output_item.done", item=item)


def _event(name: str, /, **members: Any) -> Json:
    return {"type": f"response.{name}", **members}


def _id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(12)}"
