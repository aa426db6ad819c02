"""Wire rules that mean the same on several APIs. An API lists each among its own, where it ranks."""

import re
from collections.abc import Callable, Iterator

from harness.contract.latitude import leaves_calls_in_doubt
from harness.contract.reply import Choice, Reply
from harness.contract.rule import Evidence, Rule, SdkReading
from harness.http.exchange import EVENT_STREAM, Exchange


def _stream_content_type(evidence: Evidence[Reply]) -> Iterator[str]:
    exchange = evidence.reply.exchange
    media_type = re.split("[;,]", exchange.headers.get("content-type", ""))[0].strip().lower()
    if exchange.streamed and media_type != EVENT_STREAM:
        yield f"the stream's Content-Type is {media_type[:80] or 'missing'}; it should be {EVENT_STREAM}"


STREAM_CONTENT_TYPE = Rule("stream-content-type", "MUST", "API description", _stream_content_type)


def fair_finishes(evidence: Evidence[Reply], choice: Choice) -> list[str]:
    """The finish reasons that this choice may have, in the neutral reply's words. The first is the usual one."""
    engine_finish = evidence.expected.finish if evidence.expected else None
    if engine_finish == "length":
        return ["length"]
    allowed = ["tool_calls"] if choice.calls else ["stop"]
    return allowed if engine_finish else [*allowed, "length", "content_filter"]


def cut_fell_in_text(evidence: Evidence[Reply]) -> bool:
    """Whether the token limit is known to have fallen in text that came after every call, so that each is whole."""
    expected = evidence.expected
    if expected is None or expected.finish != "length" or leaves_calls_in_doubt(expected):
        return False
    text, raw = (expected.message.content or "").strip(), expected.raw.rstrip()
    # Text that all came before a call may, by chance, end as the call does.
    return bool(text) and raw.endswith(text.split()[-1]) and text not in raw[:-1]


def unnamed_calls(evidence: Evidence[Reply]) -> Iterator[str]:
    """The part of `call-shape` that needs only the neutral reply."""
    for call in (call for choice in evidence.reply.choices for call in choice.calls):
        if not call.id:
            yield "a call has no id"
        if not call.name:
            yield "a call has no name"


def sdk_reading(read: Callable[[Exchange], object], exchange: Exchange) -> SdkReading:
    try:
        return SdkReading(read(exchange))
    except Exception as error:  # whatever it raises, a client gets too
        return SdkReading(raises=type(error).__name__)


def sdk_disagreement(
    evidence: Evidence[Reply], sdk: str, read: Callable[[Exchange], object], on_the_wire: object
) -> Iterator[str]:
    """For `sdk-disagrees`. `read` gives what the SDK of this name makes of the reply, in the form of `on_the_wire`."""
    reading = evidence.sdk_reading or sdk_reading(read, evidence.reply.exchange)
    if reading.raises:
        yield f"the {sdk} SDK raises {reading.raises}"
    elif reading.message != on_the_wire:
        yield f"the {sdk} SDK makes another message of these bytes"
