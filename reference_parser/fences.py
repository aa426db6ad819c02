"""Whether the answer so far has left a Markdown code fence open, in which case call markup is only an example."""

import re

_FENCE = re.compile(r"^[ \t]*(`{3,}+(?=[^`\n]*$)|~{3,})(.*)$", re.MULTILINE)


class Fences:
    """Collects prose as it streams, and looks at it only when a call makes the question matter."""

    def __init__(self) -> None:
        self.unread: list[str] = []
        self._open = ""

    def is_open(self) -> bool:
        for fence, rest in _FENCE.findall("".join(self.unread)):
            if not self._open:
                self._open = fence
            elif fence.startswith(self._open) and not rest.strip():
                self._open = ""
        self.unread.clear()
        return bool(self._open)
