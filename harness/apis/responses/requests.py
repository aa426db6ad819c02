"""Changes and reads the body of a Responses request. `Api` says what each function is for."""

import json
from typing import Any

from harness.apis.api import THINKING_KEYS, Body, Fields
from harness.apis.captures import check_saved
from harness.apis.events import type_of
from harness.apis.responses import to_chat
from harness.contract.reply import Request
from harness.errors import ConformError
from harness.values import as_object, strings_in

_SHAPES = (
    'in a Responses request, a function in `tools` or `tool_choice` looks like {"type": "function", "name": ...}, '
    "and any other `tool_choice` is 'auto', 'none', 'required' or `allowed_tools`"
)


def fields(body: Body) -> Fields:
    kept = to_chat.fields(body)
    if not any(message["role"] == "user" for message in kept["messages"]):
        del kept["messages"]
    return kept


def carrying(body: Body, text: str) -> Body:
    items = [dict(item) for item in to_chat.input_items(body)] or [{"type": "message", "role": "user"}]
    user = next(item for item in items if item.get("role") == "user")
    if isinstance(user.get("content"), list):
        user["content"] = [*user["content"], {"type": "input_text", "text": text}]
    else:
        user["content"] = f"{user.get('content') or ''} {text}".lstrip()
    return body | {"input": items}


def limited(body: Body, tokens: int) -> Body:
    return body if body.get("max_output_tokens") else body | {"max_output_tokens": tokens}


def request(body: Body) -> Request:
    switches, effort = as_object(body.get("chat_template_kwargs")), as_object(body.get("reasoning")).get("effort")
    choice = to_chat.tool_choice(body.get("tool_choice"))
    wants_json = type_of(as_object(as_object(body.get("text")).get("format"))) in ("json_schema", "json_object")
    last = [item.get("role") or type_of(item) for item in to_chat.input_items(body)[-1:]]
    return Request(
        streamed=bool(body.get("stream")),
        tools=to_chat.functions(body.get("tools")),
        tool_choice=choice,
        one_call=body.get("parallel_tool_calls") is False,
        wants_json=wants_json,
        token_limit=body.get("max_output_tokens"),
        stop_strings=tuple(filter(None, strings_in(body.get("stop")))),  # vLLM's and SGLang's extension
        thinking_off=effort == "none" or any(switches.get(key) is False for key in THINKING_KEYS),
        prompt_key=json.dumps([switches, effort, last, wants_json or Request(tool_choice=choice).forces_a_call]),
    )


def saved_request(entry: Any, where: str) -> Body:
    if isinstance(entry, dict) and "input" not in entry:
        entry = entry.get("body")  # a line of a batch file
    given = entry.get("input") if isinstance(entry, dict) else None
    if not (isinstance(given, str) or (isinstance(given, list) and all(isinstance(item, dict) for item in given))):
        raise ConformError(f"{where}: expected a Responses request, whose `input` is a string or a list of items")
    if not isinstance(entry.get("max_output_tokens"), int | None):
        raise ConformError(f"{where}: `max_output_tokens` must be a whole number")
    if entry.get("background") and not entry.get("stream"):
        raise ConformError(f"{where}: the reply to `background` is not the finished response. Leave that field out.")
    check_saved(entry, request, where, _SHAPES)
    return dict(entry)
