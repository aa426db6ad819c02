"""Reads an operator's own chat requests."""

from pathlib import Path
from typing import Any

import reference_parser
from harness.corpus.load import read_entries
from harness.errors import ConformError

MAX_REQUESTS = 100_000  # in one run, with every repeat


def load_requests(path: Path) -> list[dict[str, Any]]:
    """One request body or a list of them, as JSON, JSON Lines or YAML."""
    requests = [checked(entry, f"{path}, {place}") for place, entry in read_entries(path)]
    if not requests:
        raise ConformError(f"{path} holds no request")
    return requests


def checked(entry: Any, where: str) -> dict[str, Any]:
    if isinstance(entry, dict) and "messages" not in entry:
        entry = entry.get("body")  # a line of a batch file
    messages = entry.get("messages") if isinstance(entry, dict) else None
    if not (isinstance(messages, list) and all(isinstance(message, dict) for message in messages)):
        raise ConformError(f"{where}: expected a chat request, which is an object with a list of `messages`")
    for key, kinds, wanted in (
        ("tools", list, "a list"),
        ("n", int, "a whole number"),
        ("stream", bool, "true or false"),
        ("stop_token_ids", list, "a list"),
    ):
        if entry.get(key) is not None and not isinstance(entry[key], kinds):
            raise ConformError(f"{where}: `{key}` must be {wanted}")
    stops = entry.get("stop") or []
    if not (isinstance(stops, str | list) and all(isinstance(stop, str) for stop in stops)):
        raise ConformError(f"{where}: `stop` must be a string or a list of strings")
    try:
        reference_parser.Parser(tools=entry.get("tools"), tool_choice=entry.get("tool_choice"))
    except ValueError as error:
        raise ConformError(f"{where}: {error}") from None
    return dict(entry)
