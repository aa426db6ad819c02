"""What the server needs of each API that it speaks, and what their replies have in common."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from starlette.responses import JSONResponse, Response

from harness.engines.reference.model import ServedModel


def openai_error(status: int, message: str) -> Response:
    return JSONResponse({"error": {"message": message, "type": "invalid_request_error"}}, status)


@dataclass(frozen=True)
class ServedApi:
    path: str
    request: type[BaseModel]  # which has a `model`
    answer: Callable[[ServedModel, Any], Response]  # may raise BadRequestError
    error: Callable[[int, str], Response] = openai_error


def json_reply(body: dict[str, Any]) -> Response:
    """In ASCII, since a model's arguments may hold a lone surrogate, which UTF-8 cannot."""
    return Response(json.dumps(body), media_type="application/json")


def typed_stream(events: Iterable[dict[str, Any]]) -> Response:
    text = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Response(text, media_type="text/event-stream")
