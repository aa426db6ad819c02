"""The reference parser: raw model output in, an assistant message (or a stream of events) out.

Standard library only, and no I/O. The names below are the whole public surface; every module is private.
To read the code, start at `turn`, which walks one model turn, and then `blocks`, which reads its calls.
"""

from .events import Ambiguity, CallAbandoned, CallArguments, CallEnd, CallStart, Event, Reasoning, Text
from .inverse import render
from .message import Message, ToolCall
from .names import REASONING_PARSERS, TOOL_PARSERS
from .parser import Parser, parse

__all__ = [
    "REASONING_PARSERS",
    "TOOL_PARSERS",
    "Ambiguity",
    "CallAbandoned",
    "CallArguments",
    "CallEnd",
    "CallStart",
    "Event",
    "Message",
    "Parser",
    "Reasoning",
    "Text",
    "ToolCall",
    "parse",
    "render",
]
