"""A whole assistant message, which is nothing more than its events folded together."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .events import Ambiguity, CallArguments, CallEnd, CallStart, Event, Reasoning, Text


@dataclass(frozen=True, slots=True)
class ToolCall:
    """One call. `id` is set only if the model wrote one."""

    name: str
    arguments: dict[str, Any]
    id: str | None = None


@dataclass(frozen=True, slots=True)
class Message:
    """What one model turn means. `problems` is empty if the output was plainly well-formed."""

    content: str | None = None
    reasoning_content: str | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    problems: tuple[str, ...] = ()

    def to_openai(self) -> dict[str, Any]:
        """An OpenAI assistant message. A call with no id of its own gets `call_N`, N being its position."""
        message: dict[str, Any] = {"role": "assistant", "content": self.content}
        if self.reasoning_content is not None:
            message["reasoning_content"] = self.reasoning_content
        if self.tool_calls:
            message["tool_calls"] = [
                {
                    "id": call.id or f"call_{position}",
                    "type": "function",
                    "function": {"name": call.name, "arguments": to_json(call.arguments)},
                }
                for position, call in enumerate(self.tool_calls)
            ]
        return message


def to_json(value: object, *, compact: bool = False) -> str:
    """JSON as chat templates write it: keys in order, and non-ASCII text as it is."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":") if compact else None)
    # A lone surrogate has no UTF-8 form, and its backslash form happens to be its JSON escape.
    return text.encode(errors="backslashreplace").decode()


def fold(events: Iterable[Event]) -> Message:
    content: list[str] = []
    reasoning: list[str] = []
    calls: list[ToolCall] = []
    problems: list[str] = []
    name = ""
    arguments: list[str] = []
    for event in events:
        match event:
            case CallArguments():
                arguments.append(event.text)
            case Text():
                content.append(event.text)
            case Reasoning():
                reasoning.append(event.text)
            case CallStart():
                name, arguments = event.name, []
            case CallEnd():
                calls.append(ToolCall(name, json.loads("".join(arguments)), event.id))
            case Ambiguity():
                problems.append(event.kind)
    return Message("".join(content) or None, "".join(reasoning) or None, tuple(calls), tuple(problems))
