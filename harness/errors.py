"""The one kind of error that a user is shown without a traceback."""

import difflib
from collections.abc import Iterable

from pydantic import ValidationError


class ConformError(Exception):
    """Bad input, or something that kept us from judging. The message says what to do about it."""


def unknown_name(what: str, name: str, known: Iterable[str]) -> str:
    """A message for a mistyped name, with the nearest right one."""
    names = sorted(known)
    nearest = difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    hint = f"Did you mean {nearest[0]!r}?" if nearest else f"Known: {', '.join(names)}."
    return f"unknown {what} {name!r}. {hint}"


def explain(error: ValidationError) -> str:
    """Pydantic's complaints as one line, each with its key."""
    plain = {"missing": "is required", "extra_forbidden": "is not a known key"}
    lines = []
    for problem in error.errors()[:3]:
        where = ".".join(str(part) for part in problem["loc"])
        if problem["type"] in plain:
            lines.append(f"{where!r} {plain[problem['type']]}")
        else:
            cause = problem["msg"].removeprefix("Value error, ")
            lines.append(f"{where}: {cause}" if where else cause)
    return "; ".join(lines)
