"""Harmony (gpt-oss): `<|channel|>CHANNEL [to=RECIPIENT] [<|constrain|>json]<|message|>`, the recipient perhaps first.

A message with a recipient is a call, on whatever channel. Otherwise `analysis` is reasoning and the rest is content.
"""

import re
from functools import partial

from ..blocks import Block
from ..call import read_name
from ..grammar import ReasoningStyle, ToolFormat
from ..message import ToolCall, to_json
from ..source import Malformed, Source, Step
from . import stops
from .channels import Channels, Header
from .constrained import json_arguments

_FIELDS = ("<|channel|>", "to=", "<|constrain|>")
_CHANNELS = ("analysis", "commentary", "final")
_WORD = re.compile(r"\w*")
_MAX_FIELDS = 8


def _read_header(source: Source) -> Step[Header]:
    fields: dict[str, str] = {}
    irregular = False
    for _ in range(_MAX_FIELDS):
        yield from source.skip_space()
        field = yield from source.take(*_FIELDS, "<|message|>")
        if field == "<|message|>" and fields:
            return _header(fields, irregular)
        if field in _FIELDS:
            irregular |= field in fields
            fields.setdefault(field, (yield from read_name(source)))
        # A content type, such as `json` or `code`, may stand without its marker.
        elif field or not fields or not (yield from source.read_run(_WORD)):
            raise Malformed(source.fault(*_FIELDS, "<|message|>"))
    raise Malformed


def _header(fields: dict[str, str], irregular: bool) -> Header:
    channel = fields.get("<|channel|>")
    irregular |= channel not in _CHANNELS
    if name := fields.get("to=", "").removeprefix("functions."):
        return Header("call", Block(body=partial(json_arguments, name)), irregular)
    return Header("reasoning" if channel == "analysis" else "content", irregular=irregular or "to=" in fields)


def _write_call(call: ToolCall) -> str:
    arguments = to_json(call.arguments, compact=True)
    return f"<|channel|>commentary to=functions.{call.name} <|constrain|>json<|message|>{arguments}"


_ENVELOPE = Channels(
    starter="<|start|>assistant",
    enders=("<|end|>", "<|call|>", "<|return|>"),
    other_markers=("<|channel|>", "<|message|>", "<|constrain|>", "<|start|>"),
    read_header=_read_header,
    reasoning_header="<|channel|>analysis<|message|>",
    content_headers=("<|channel|>final<|message|>", "<|channel|>commentary<|message|>"),
    write_call=_write_call,
    call_ender="<|call|>",
    last_enders=("<|return|>", "<|call|>"),
)

HARMONY = ToolFormat(stops=stops.HARMONY, envelope=_ENVELOPE)
HARMONY_REASONING = ReasoningStyle(stops=stops.HARMONY, envelope=_ENVELOPE)
