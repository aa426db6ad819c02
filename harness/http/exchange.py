"""One request and what came back, decoded but not yet judged. Nothing here trusts the reply's shape."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from harness.values import as_object

# Why a reply ended early: no connection, no end in time, a dropped connection, or too large.
Failure = Literal["unreachable", "stalled", "cut", "oversized"]

EVENT_STREAM = "text/event-stream"


class ServerEvent(NamedTuple):
    name: str | None  # from its `event:` line
    data: str


@dataclass(frozen=True)
class Exchange:
    request: dict[str, Any]
    status: int | None = None
    headers: dict[str, str] = field(default_factory=dict)  # of the reply, in lower case
    body: bytes = b""
    failure: Failure | None = None
    failure_detail: str = ""

    @property
    def streamed(self) -> bool:
        return bool(self.request.get("stream"))

    @property
    def text(self) -> str:
        return self.body.decode("utf-8-sig", errors="replace")

    @cached_property
    def server_events(self) -> list[ServerEvent]:
        """As the standard says, an event with no data, or with no blank line after it, is not sent."""
        events: list[ServerEvent] = []
        name: str | None = None
        data: list[str] = []
        for line in self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")[:-1]:
            if line.startswith("data:"):
                data.append(line[5:].removeprefix(" "))
            elif line.startswith("event:"):
                name = line[6:].removeprefix(" ")
            elif not line:
                if data:
                    events.append(ServerEvent(name, "\n".join(data)))
                name, data = None, []
        return events

    @property
    def events(self) -> list[str]:
        """The data of each server-sent event."""
        return [event.data for event in self.server_events]

    @cached_property
    def payloads(self) -> list[Any]:
        """Each chunk, or the one body, as JSON. What is not JSON stays a string."""
        texts = [event for event in self.events if event != "[DONE]"] if self.streamed else [self.text]
        return [_json_or_text(text) for text in texts]

    @cached_property
    def objects(self) -> list[dict[str, Any]]:
        return [payload for payload in self.payloads if isinstance(payload, dict)]

    @property
    def refused(self) -> bool:
        """The server does not take this request, though it may take others."""
        return self.status in (400, 422, 501)

    @cached_property
    def error(self) -> str | None:
        """What the server said went wrong, by its status or in its reply."""
        failed = self.status not in (None, 200)
        errors = list(filter(None, map(error_in, self.objects)))
        if not (failed or errors):
            return None
        body = errors[0] if errors else next(iter(self.objects), self.text)
        message = str(as_object(body).get("message", body)).strip()[:300]
        return f"HTTP {self.status}: {message}" if failed else f"the reply carries an error: {message}"

    @cached_property
    def not_json(self) -> list[str]:
        """A line for each part of a complete reply that should be a JSON object and is not."""
        if self.status != 200 or self.failure:
            return []
        if not self.payloads:
            return [f"the stream holds no event: {self.text[:100]!r}"]
        return [f"not a JSON object: {str(each)[:100]!r}" for each in self.payloads if not isinstance(each, dict)]

    @property
    def why_no_reply(self) -> str | None:
        """Why there is no reply to judge, if there is none."""
        return self.error or (self.failure_detail if self.failure else next(iter(self.not_json), None))


def error_in(payload: dict[str, Any]) -> Any:
    """A typed event may be an error itself, or carry a response that failed."""
    if error := payload.get("error") or as_object(payload.get("response")).get("error"):
        return error
    return payload if payload.get("type") == "error" else None


def _json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
