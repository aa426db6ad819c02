"""Puts a reply's output items together, from its events or from a whole response.

A stream says each thing several times: in deltas, in a `.done` event, in the finished item and in the final response.
This is forgiving on purpose. Each item keeps all that was said of it, so that the wire rules can compare those.
"""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from harness.apis.events import type_of
from harness.contract.reply import DeliveredCall
from harness.values import as_object, as_objects

Event = dict[str, Any]

ITEM_ADDED, ITEM_DONE = "response.output_item.added", "response.output_item.done"
ENDINGS = ("response.completed", "response.incomplete", "response.failed")


@dataclass(frozen=True)
class Streamable:
    """One kind of text that an item gets in `.delta` events, and once more in a `.done` event."""

    item_type: str
    member: str  # of the item: a list of parts, or the text itself
    done_key: str = "text"


# By the event's type, without `response.` and the last word.
STREAMABLES = {
    "output_text": Streamable("message", "content"),
    "reasoning_text": Streamable("reasoning", "content"),
    "reasoning": Streamable("reasoning", "content"),  # its name in Open Responses
    "reasoning_summary_text": Streamable("reasoning", "summary"),
    "function_call_arguments": Streamable("function_call", "arguments", "arguments"),
    "custom_tool_call_input": Streamable("custom_tool_call", "input", "input"),
}
DELTAS = {f"response.{name}.delta": each for name, each in STREAMABLES.items()}
DONES = {f"response.{name}.done": each for name, each in STREAMABLES.items()}
# Where each type of item holds its text. Reasoning is read from its summary only if it has no content.
MEMBERS = {
    "message": ("content",),
    "reasoning": ("content", "summary"),
    "function_call": ("arguments",),
    "custom_tool_call": ("input",),
}


@dataclass
class Item:
    added: dict[str, Any] | None = None
    finished: dict[str, Any] | None = None
    events: list[Event] = field(default_factory=list)  # all that bear its `output_index`
    deltas: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by member
    dones: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    implied_type: str = ""  # by its deltas

    @property
    def latest(self) -> dict[str, Any]:
        return self.finished or self.added or {}

    @property
    def type(self) -> str:
        return type_of(self.latest) or self.implied_type

    @property
    def status(self) -> Any:
        return "in_progress" if self.finished is None else self.finished.get("status")

    @property
    def text(self) -> str:
        """Its text, reasoning or arguments: as finished, or else as far as they were streamed."""
        members = MEMBERS.get(self.type, ())
        texts = [text_in(self.finished, member) for member in members] + [self.streamed(member) for member in members]
        return next(filter(None, texts), "")

    @property
    def call(self) -> DeliveredCall | None:
        if self.type not in ("function_call", "custom_tool_call"):
            return None
        free_form = self.type == "custom_tool_call"
        arguments = json.dumps({"input": self.text}, ensure_ascii=False) if free_form else self.text
        return DeliveredCall(self._said("call_id"), self._said("name") or "", arguments, free_form)

    def streamed(self, member: str) -> str:
        """What a client has that adds the deltas to the item as it was opened."""
        return text_in(self.added, member) + "".join(self.deltas.get(member, ()))

    def _said(self, key: str) -> str | None:
        values = (as_object(each).get(key) for each in (self.finished, self.added))
        return next((value for value in values if value and isinstance(value, str)), None)


def text_in(item: dict[str, Any] | None, member: str) -> str:
    value = as_object(item).get(member)
    if isinstance(value, str):
        return value
    return "".join(part["text"] for part in as_objects(value) if isinstance(part.get("text"), str))


def from_response(response: dict[str, Any]) -> list[Item]:
    return [Item(finished=each) for each in as_objects(response.get("output"))]


def from_events(events: list[Event]) -> list[Item]:
    """In the order that they began."""
    items: list[Item] = []
    by_index: dict[str, Item] = {}
    for event in events:
        kind = type_of(event)
        streamable = DELTAS.get(kind) or DONES.get(kind)
        if not (streamable or kind in (ITEM_ADDED, ITEM_DONE) or "output_index" in event):
            continue
        key = repr(event.get("output_index"))
        if key not in by_index or _starts_another(by_index[key], kind, event):
            items.append(Item())
            by_index[key] = items[-1]
        item = by_index[key]
        item.events.append(event)
        if kind == ITEM_ADDED:
            item.added = as_object(event.get("item"))
        elif kind == ITEM_DONE:
            item.finished = as_object(event.get("item"))
        elif streamable:
            item.implied_type = streamable.item_type
            texts, text_key = (item.deltas, "delta") if kind in DELTAS else (item.dones, streamable.done_key)
            if isinstance(event.get(text_key), str):
                texts[streamable.member].append(event[text_key])
    return items


def _starts_another(item: Item, kind: str, event: Event) -> bool:
    """A new id is a new item, even under a reused index."""
    earlier = item.latest if kind == ITEM_ADDED else item.finished if kind == ITEM_DONE else None
    return bool(earlier) and as_object(earlier).get("id") != as_object(event.get("item")).get("id")
