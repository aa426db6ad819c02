"""Streams of typed events, in which each event's JSON has a `type`, and an `event:` line before it repeats that."""

import re
from typing import Any

from harness.http.exchange import Exchange

# A line that ends as an event's JSON does, and is no field of an event. Clients skip it without a word.
_TORN_EVENT = re.compile(r'^(?!data:|event:|id:|:)(?=[^\r\n]*")[^\r\n]*\}(?=\r?$)', re.MULTILINE)


def type_of(event: dict[str, Any]) -> str:
    """The `type` of an event, an item or a part. One that is not a string is empty, so that it can be looked up."""
    kind = event.get("type")
    return kind if isinstance(kind, str) else ""


def misnamed_events(exchange: Exchange) -> list[str]:
    """The types of the events whose `event:` line is missing or says something else."""
    if not exchange.streamed:
        return []
    names = [event.name for event in exchange.server_events if event.data != "[DONE]"]
    named = zip(names, exchange.payloads, strict=True)
    return list(
        dict.fromkeys(type_of(each) for name, each in named if isinstance(each, dict) and name != type_of(each))
    )


def torn_event(exchange: Exchange) -> str | None:
    """How the stream shows that the start of an event was lost on the way, if it does. For `Reply.damage`."""
    torn = _TORN_EVENT.search(exchange.text)
    return f"the stream holds the rest of an event that lost its start: {torn[0][-100:]!r}" if torn else None
