"""Wire rules for a stream's events: their order and pairing, their indexes, numbers and names."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from harness.apis.events import misnamed_events, type_of
from harness.apis.responses.item_rules import calls_before_the_cut
from harness.apis.responses.items import DELTAS, DONES, ENDINGS, ITEM_ADDED, ITEM_DONE, Item
from harness.apis.responses.reply import ResponsesReply
from harness.contract.rule import Evidence, RuleSet

RULES = RuleSet()

_PART_ADDED, _PART_DONE = "response.content_part.added", "response.content_part.done"
_TEXT_EVENTS = ("response.output_text.delta", "response.output_text.done")


@RULES.add("event-order", "MUST", "guide and SDK")
def event_order(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    if reply.events and type_of(reply.events[0]) != "response.created":
        yield "the stream does not begin with `response.created`"
    for item in reply.streamed_items:
        kinds = [type_of(event) for event in item.events]
        if kinds[0] != ITEM_ADDED:
            yield f"`{kinds[0][:80]}` comes for an item that was not added"
        if kinds.count(ITEM_ADDED) > 1 or kinds.count(ITEM_DONE) > 1:
            yield "an item is added or finished more than once"
        elif ITEM_DONE in kinds[:-1]:
            yield "an item goes on after `response.output_item.done`"
        elif ITEM_DONE not in kinds and reply.final.get("status") == "completed":
            yield "an item is never finished, though the response is `completed`"
        if item.added is not None and _text_precedes_its_part(item, kinds):
            yield "text comes before `response.content_part.added`"
    whole = calls_before_the_cut(evidence, reply.streamed_items) if reply.final.get("status") == "incomplete" else []
    if any(item.finished is None for item in whole):
        yield "a call that was whole before the cut is never finished"


@RULES.add("event-index", "MUST", "guide and SDK")
def event_index(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    items = evidence.reply.streamed_items
    indexes = [item.events[0].get("output_index") for item in items]
    if any(type(index) is not int for index in indexes):
        yield "an item's event has no integer `output_index`"
    elif indexes != list(range(len(indexes))):
        yield f"the items have the indexes {indexes[:10]}, which do not count up from 0"
    ids = [repr(item.latest["id"]) for item in items if item.latest.get("id")]
    if len(set(ids)) < len(ids):
        yield "two items have the same `id`"
    for item in items:
        if item.added is not None:
            yield from _misdirected(item, item.added)


@RULES.add("finish-count", "MUST", "guide and SDK")
def finish_count(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    if reply.events and len(reply.endings) != 1:
        yield f"the response ends {len(reply.endings)} times"
    elif reply.events:
        ended = next(number for number, event in enumerate(reply.events) if type_of(event) in ENDINGS)
        if any(type_of(event).startswith("response.") for event in reply.events[ended + 1 :]):
            yield "the stream goes on after the response has ended"


@RULES.add("finish-event", "MUST", "API description")
def finish_event(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    status = reply.final.get("status")
    if reply.endings and f"response.{status}" in ENDINGS and type_of(reply.endings[-1]) != f"response.{status}":
        yield f"a response that is `{status}` ends with `{type_of(reply.endings[-1])}`"


@RULES.add("event-missing", "SHOULD", "API description")
def event_missing(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    reply = evidence.reply
    for item in reply.streamed_items:
        count = Counter(type_of(event) for event in item.events)
        if item.finished is None:
            if reply.final.get("status") == "incomplete":
                yield "an item of an `incomplete` response is never finished"
        elif item.text and not (item.deltas or item.added == item.finished or item.call):
            yield f"a {item.type} comes with no delta"
        elif item.deltas.keys() - item.dones.keys() or count[_PART_ADDED] > count[_PART_DONE]:
            yield f"a part of a {item.type} has no `.done` event"


@RULES.add("sequence-number", "SHOULD", "API description")
def sequence_number(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    events = [event for event in evidence.reply.events if type_of(event).startswith("response.")]
    if not all(type(event.get("sequence_number")) is int for event in events):
        yield "an event has no integer `sequence_number`"
    elif any(one["sequence_number"] >= following["sequence_number"] for one, following in pairwise(events)):
        yield "the sequence numbers do not rise"


@RULES.add("event-name", "SHOULD", "API description")
def event_name(evidence: Evidence[ResponsesReply]) -> Iterator[str]:
    if misnamed_events(evidence.reply.exchange):
        yield "an `event:` line is missing, or is not the event's `type`"


def _text_precedes_its_part(item: Item, kinds: list[str]) -> bool:
    first = next((kind for kind in kinds if kind in (_PART_ADDED, *_TEXT_EVENTS)), _PART_ADDED)
    return item.type == "message" and first != _PART_ADDED and not (item.added or {}).get("content")


def _misdirected(item: Item, added: dict[str, object]) -> Iterator[str]:
    """Events that bear this item's index, and yet do not fit it."""
    content = added.get("content")
    parts = len(content) if isinstance(content, list) else 0
    if (
        item.finished
        and added.get("id")
        and (added.get("id"), added.get("type")) != (item.finished.get("id"), item.type)
    ):
        yield "an item is finished under another `id` or type than it was added with"
    for event in item.events:
        kind = type_of(event)
        parts += kind == _PART_ADDED
        if not (streamable := DELTAS.get(kind) or DONES.get(kind)):
            continue
        if streamable.item_type != type_of(added):
            yield f"`{kind}` has the index of an item of another type"
        elif added.get("id") and event.get("item_id") != added["id"]:
            yield f"`{kind}` has another `item_id` than its item"
        elif kind in _TEXT_EVENTS and parts and event.get("content_index") not in range(parts):
            yield f"`{kind}` has a `content_index` that its message lacks"
