"""Turns that are a series of messages, each with a header that says what it is: Harmony, Muse and Inkling.

    [starter] HEADER body ender   starter HEADER body ender   ...

The prompt supplies the first starter. Text outside any message is content. Within a body, a marker is framing only if
a whole header or the end of the text follows it, so a model may quote one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..blocks import Block
from ..message import ToolCall
from ..source import Malformed, Source, Step, discard, markers
from ..turn import Turn


@dataclass(frozen=True)
class Header:
    kind: Literal["reasoning", "content", "call"]
    calls: Block | None = None  # how to read the body of a call
    irregular: bool = False


@dataclass(frozen=True, kw_only=True)
class Channels:
    starter: str
    enders: tuple[str, ...]  # the first follows reasoning and content
    other_markers: tuple[str, ...]  # those of a header, which may stand without the starter, and of a call's body
    read_header: Callable[[Source], Step[Header]]
    reasoning_header: str
    content_headers: tuple[str, str]  # for an answer, and for text before calls
    write_call: Callable[[ToolCall], str]  # header and body
    call_ender: str
    last_enders: tuple[str, str]  # what ends the turn after content, and after a call

    @property
    def markers(self) -> tuple[str, ...]:
        return (self.starter, *self.enders, *self.other_markers)

    def read(self, turn: Turn) -> Step[None]:
        source, output, grammar = turn.source, turn.output, turn.grammar
        thoughts = output.reasoning if grammar.has_reasoning else output.content
        kind = "reasoning" if turn.starts_open and grammar.style.envelope is self else "content"
        start = source.tell()
        header = yield from self._header(source)
        if isinstance(header, Malformed) and (yield from source.sees(" to=")):
            output.flag(header.kind)
        while True:
            if isinstance(header, Header):
                kind = header.kind
                if header.irregular:
                    output.flag("malformed")
                if header.calls:
                    yield from self._call(turn, header.calls, start)
            if kind == "reasoning":
                marker = yield from source.copy_until(markers(*self.markers), thoughts.write)
            else:
                marker = yield from turn.prose()
            if not marker:
                return
            marker_at = source.tell()
            if ended := marker in self.enders:
                source.skip(marker)
                if (yield from source.next_is()):
                    return
                yield from source.skip_space()
            start = source.tell()
            header = yield from self._header(source)
            if isinstance(header, Header):
                if not ended:
                    output.flag("call-in-reasoning" if kind == "reasoning" and header.calls else "malformed")
            elif header.kind == "cut-off" and (yield from source.sees(*self.markers)):
                output.flag("cut-off")
                yield from source.copy_until(markers(), output.content.write)
            elif ended and (yield from source.sees(*self.markers)):
                output.flag("malformed")
                kind = "content"
            elif ended and (kind == "call" or (yield from turn.sees_constrained())):
                kind = "content"
            else:
                output.flag("marker-in-prose")
                source.seek(marker_at + len(marker))
                (thoughts if kind == "reasoning" else output.content).write(marker)

    def _header(self, source: Source) -> Step[Header | Malformed]:
        """Read a header, or stay put and return why there is none."""
        start = source.tell()
        try:
            yield from source.skip_space()
            if not (yield from source.take(self.starter)) and source.fault(self.starter) == "cut-off":
                raise Malformed("cut-off")
            return (yield from self.read_header(source))
        except Malformed as fault:
            source.seek(start)
            return Malformed(fault.kind)

    def _call(self, turn: Turn, calls: Block, start: int) -> Step[None]:
        source, output = turn.source, turn.output
        delivered = len(output.delivered)
        if not (yield from turn.calls([calls], start)):
            output.flag("cut-off" if (yield from source.next_is()) else "malformed")
            yield from source.copy_until(markers(self.starter, *self.enders), discard)
            output.content.write(source.since(start))
        if len(output.delivered) == delivered:
            # The message went to content as it was written, and its ender goes with it.
            output.content.write((yield from source.sees(*self.enders)))
        elif not (yield from source.next_is(*self.enders)):
            output.flag("malformed")
        elif self.last_enders[1] not in ("", *turn.grammar.tool.stops) and (yield from source.next_is()):
            output.flag("cut-off")

    def write(self, reasoning: str, content: str, calls: Sequence[ToolCall], starts_open: bool) -> str:
        messages = []
        if reasoning or starts_open:
            messages.append((("" if starts_open else self.reasoning_header) + reasoning, self.enders[0]))
        if content or not calls:
            messages.append((self.content_headers[bool(calls)] + content, self.enders[0]))
        messages += [(self.write_call(call), self.call_ender) for call in calls]
        *earlier, (last, _) = messages
        return "".join(text + ender + self.starter for text, ender in earlier) + last + self.last_enders[bool(calls)]
