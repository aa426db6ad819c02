"""Markdown for a pull request. All text from outside goes in as code, where no markup, link or mention is acted on."""

import re
from collections.abc import Iterable, Sequence

from harness.report.text import one_line

MAX_CHARACTERS = 60_000  # GitHub refuses a comment of more than 65,536


def code(text: str) -> str:
    """One short line of code, fit for a table's cell too."""
    shown = one_line(text, 300).replace("|", "¦")
    ticks = _ticks(shown, 1)
    return f"{ticks} {shown} {ticks}" if "`" in shown or not shown else f"`{shown}`"


def fence(lines: Iterable[str]) -> str:
    text = "\n".join(lines)
    ticks = _ticks(text, 3)
    return f"{ticks}text\n{text}\n{ticks}"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is set left, and the others right."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, [":--", *["--:"] * len(head[1:])], *rows))


def fits(blocks: Sequence[str], room: int) -> bool:
    return sum(len(block) + 2 for block in blocks) <= room


def bounded(blocks: Sequence[str], rest: str, room: int = MAX_CHARACTERS) -> str:
    """As many whole blocks as fit. `rest` tells the reader where to find the others."""
    kept = []
    for block in blocks:
        room -= len(block) + 2
        if room < 0:
            kept.append(f"*Cut short, to fit in a comment. {rest}*")
            break
        kept.append(block)
    return "\n\n".join(kept) + "\n"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
