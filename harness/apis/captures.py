"""What every API's saved requests and replies have in common: the forms that curl, logs and editors leave them in."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import reference_parser
from harness.apis.api import Body
from harness.contract.reply import Request
from harness.datafile import read_text
from harness.errors import ConformError
from harness.http.exchange import EVENT_STREAM, Exchange, error_in
from harness.values import as_object, as_objects

# What `curl -i` puts before the body; a proxy or a `100 Continue` makes it several.
_HEAD = re.compile(r"HTTP/[\d.]+ (\d{3})[^\n]*\n((?:[^\n]+\n)*)\n")
_ANOTHER_HEAD = re.compile(r"HTTP/[\d.]+ \d{3}[^\n]*\n(?:[\w-]+:[^\n]*\n)*\n(?=\s*\S)")
_CONTENT_TYPE = re.compile(r"^[ \t]*content-type:(.*)", re.MULTILINE | re.IGNORECASE)
_SSE_LINE = re.compile(r"^[ \t]*data:(.*)", re.MULTILINE)
_NOT_SPACE = re.compile(r"\S")
_EVENT_END = re.compile(r"(?<=\})[ \t]*\n(?=(?:(?:event|id|retry|):.*\n)*data: ?(?:\{|\[DONE\]))")
_OUTSIDE_AN_EVENT = re.compile(r"^\{", re.MULTILINE)

# Writes a logged JSON value as the server-sent event that it came in. None if it is not one of a stream's.
AsEvent = Callable[[dict[str, Any]], str | None]


def check_saved(entry: Body, request: Callable[[Body], Request], where: str, shapes: str | None = None) -> None:
    """Raises ConformError if a saved request's `stream`, tools or `tool_choice` cannot be read.

    `shapes` says how the API writes those, in place of the parser's message, which shows chat's way.
    """
    for key, kind, wanted in (("tools", list, "a list"), ("stream", bool, "true or false")):
        if entry.get(key) is not None and not isinstance(entry[key], kind):
            raise ConformError(f"{where}: `{key}` must be {wanted}")
    asked = request(entry)
    try:
        reference_parser.Parser(tools=asked.tools, tool_choice=asked.tool_choice)
    except ValueError as error:
        raise ConformError(f"{where}: {shapes or error}") from None


def saved_objects(file: Path) -> Iterator[dict[str, Any]]:
    """The JSON objects in a saved reply of any API: its body, or its events."""
    text, _, _ = _without_heads(read_text(file))
    yield from as_objects(_leading_json(text)[0])
    for line in _SSE_LINE.finditer(text):
        yield from as_objects(_leading_json(line[1].strip())[0])


def captured_exchange(body: Body, file: Path, title: str, reply_key: str, as_event: AsEvent) -> Exchange:
    """A JSON body or an SSE capture. The reply says whether it was streamed, since saved requests often do not.

    `title` names the API in an error, and `reply_key` is a member that each of its whole replies has.
    """
    text, status, header_lines = _without_heads(read_text(file))
    if _ANOTHER_HEAD.search(text):
        raise more_than_one(file, title)
    if status == 200:
        values, rest = _leading_json(text)
        events = [as_event(as_object(each)) for each in values]
        if len(values) > 1 and not events[-1] and error_in(as_object(values[-1])):
            events[-1] = f"event: error\ndata: {json.dumps(values[-1])}"  # alone, it would be a whole reply
        if events and all(events):
            # A client's log has a stream's events as JSON, a line each or in a list. How it was saved is no damage.
            text = "".join(f"{event}\n\n" for event in events)
            text += f"data: {rest.removeprefix('data:').strip()}" if rest else ""
        elif text.startswith("{") and values and (len(values) > 1 or rest):
            raise more_than_one(file, title)
    streamed = not text.startswith("{") and bool(_SSE_LINE.search(text))
    if streamed:
        # Logs and editors indent the lines, and drop the blank ones between events and at the end.
        text = "\n".join(line.strip(" \t") for line in text.rstrip().split("\n"))
        text = _EVENT_END.sub("\n\n", text) + "\n\n"
    elif status == 200 and not text.startswith("{"):
        raise ConformError(f"{file}: expected a {title} reply, as JSON or as the `data:` lines of a stream")
    exchange = Exchange(body | {"stream": streamed}, status, _headers(header_lines), text.encode())
    if status == 200 and not streamed and exchange.objects and reply_key not in (saved := exchange.objects[0]):
        if not saved.keys() & {"error", "message", "detail"}:
            raise ConformError(f"{file}: this JSON is neither a {title} reply nor an error: it has no `{reply_key}`")
        # An error body saved without its status line.
        inner = saved["error"] if isinstance(saved.get("error"), dict) else saved
        exchange = replace(exchange, status=inner["code"] if isinstance(inner.get("code"), int) else 500)
    return exchange


def typed_exchange(body: Body, file: Path, title: str, *, opening: str, reply_key: str) -> Exchange:
    """For an API whose events each have a `type`, and whose streams begin with one of the type `opening`."""

    def as_event(value: dict[str, Any]) -> str | None:
        kind = value.get("type")
        if not isinstance(kind, str) or not kind.isprintable() or kind == "error" or reply_key in value:
            return None
        return f"event: {kind}\ndata: {json.dumps(value)}"

    exchange = captured_exchange(body, file, title, reply_key, as_event)
    if exchange.streamed:
        # One faulty stream may send its opening twice at the start. After other events, it begins a second reply.
        opens = [each.get("type") == opening for each in exchange.objects]
        starts_again = sum(opens) > 1 and False in opens and any(opens[opens.index(False) :])
        outside = _OUTSIDE_AN_EVENT.search(exchange.text)
        after = as_objects(_leading_json(exchange.text[outside.start() :])[0]) if outside else []
        if starts_again or any(reply_key in each for each in after):
            raise more_than_one(file, title)
        # A server sets its events apart with blank lines. With none, `grep ^data:` took the `event:` lines too.
        if all(line.lstrip().startswith("data:") for line in read_text(file).strip().split("\n")):
            events = [as_event(as_object(each)) or _as_data(each) for each in exchange.payloads]
            exchange = replace(exchange, body="".join(f"{event}\n\n" for event in events).encode())
    return exchange


def more_than_one(file: Path, title: str) -> ConformError:
    return ConformError(f"{file}: expected one {title} reply, and something follows it. Delete the rest.")


def _as_data(payload: Any) -> str:
    """What was not JSON is a string, and stays as it was."""
    text = payload if isinstance(payload, str) else json.dumps(payload)
    return "data: " + text.replace("\n", "\ndata: ")


def _without_heads(text: str) -> tuple[str, int, str]:
    """The body, the status and the last head's header lines."""
    text, status, header_lines = text.lstrip(), 200, ""
    while head := _HEAD.match(text):
        text, status, header_lines = text[head.end() :].lstrip(), int(head[1]), head[2]
    return text, status, header_lines


def _leading_json(text: str) -> tuple[list[Any], str]:
    """The JSON values that the text begins with, a list's items among them, and the rest of the text."""
    values, end, decoder = [], 0, json.JSONDecoder()
    with suppress(ValueError, RecursionError):
        while text.startswith(("{", "["), end):
            value, end = decoder.raw_decode(text, end)
            values += value if isinstance(value, list) else [value]
            end = found.start() if (found := _NOT_SPACE.search(text, end)) else len(text)
    return values, text[end:]


def _headers(lines: str) -> dict[str, str]:
    """A capture that was saved without its headers says nothing against them."""
    if not lines:
        return {"content-type": EVENT_STREAM}
    found = _CONTENT_TYPE.search(lines)
    return {"content-type": found[1].strip()} if found else {}
