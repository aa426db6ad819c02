"""Whether the answer so far has left a Markdown code fence open, in which case call markup is only an example."""

import re

_FENCE = re.compile(r"[ \t]*(`{3,}|~{3,})(.*)", re.DOTALL)
_LINE_KEPT = 200  # Only a line's start can make it a fence, and keeping all of a long one would cost quadratic time.


class Fences:
    """Collects prose as it streams, and looks at it only when a call makes the question matter."""

    def __init__(self) -> None:
        self.unread: list[str] = []
        self._open = ""

    def is_open(self) -> bool:
        if not self.unread:
            return False  # no prose has come yet
        *lines, last = "".join(self.unread).split("\n")
        for line in lines:
            self._open = _after(line, self._open)
        self.unread = [last[:_LINE_KEPT]]
        return bool(_after(last, self._open))


def _after(line: str, open_fence: str) -> str:
    """The fence that is open after a line, or the empty string."""
    found = _FENCE.match(line)
    if not found:
        return open_fence
    fence, rest = found.groups()
    if open_fence:
        return "" if fence.startswith(open_fence) and not rest.strip() else open_fence
    return "" if fence[0] == "`" and "`" in rest else fence
