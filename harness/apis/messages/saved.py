"""Knows and checks the Messages requests that users saved."""

from typing import Any

from harness.apis.api import Body
from harness.apis.captures import check_saved
from harness.apis.events import type_of
from harness.apis.messages.requests import request
from harness.errors import ConformError
from harness.values import as_object, as_objects

_OWN_FIELDS = {"system", "stop_sequences", "output_config"}
_OWN_BLOCKS = ("tool_use", "tool_result", "redacted_thinking")
_OWN_EVENTS = ("message_start", "message_delta", "message_stop")
_SHAPES = 'in a Messages request, each of your `tools`, and a `tool_choice` of the type "tool", has a `name`'


def recognises_request(body: Body) -> bool:
    """`thinking` is no sign, since several vendors' chat requests have it."""
    body = _unwrapped(body)
    blocks = [block for turn in as_objects(body.get("messages")) for block in as_objects(turn.get("content"))]
    return "messages" in body and (
        bool(body.keys() & _OWN_FIELDS)
        or any("input_schema" in tool for tool in as_objects(body.get("tools")))
        or type_of(as_object(body.get("tool_choice"))) in ("auto", "any", "tool", "none")
        or any(type_of(block) in _OWN_BLOCKS for block in blocks)
    )


def recognises_reply(payload: dict[str, Any]) -> bool:
    kind = type_of(payload)
    return kind in _OWN_EVENTS or kind.startswith("content_block_") or (kind == "message" and "stop_reason" in payload)


def saved_request(entry: Any, where: str) -> Body:
    body = _unwrapped(as_object(entry))
    turns = body.get("messages")
    if not (isinstance(turns, list) and all(isinstance(turn, dict) for turn in turns)):
        raise ConformError(f"{where}: expected a Messages request, which is an object with a list of `messages`")
    for key, kind, wanted in (
        ("max_tokens", int, "a whole number"),
        ("stop_sequences", list, "a list"),
        ("thinking", dict, "an object"),
        ("tool_choice", dict, "an object with a `type`"),
    ):
        if body.get(key) is not None and not isinstance(body[key], kind):
            raise ConformError(f"{where}: `{key}` must be {wanted}")
    check_saved(body, request, where, _SHAPES)
    return dict(body)


def _unwrapped(entry: Body) -> Body:
    """A line of a batch file has its request under `params`, and a gateway's log under `body`."""
    return entry if "messages" in entry else as_object(entry.get("params") or entry.get("body"))
