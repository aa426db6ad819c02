"""Bare JSON, to which an engine may constrain any model under `tool_choice`: an array of calls, or just arguments."""

from functools import partial

from ..blocks import Block
from ..call import Call
from ..literals import JSON, read_object
from ..source import Source, Step
from .json_calls import EITHER_KEY, array

_ARRAY = array(body=EITHER_KEY)


def constrained_blocks(choice: str, chosen_tool: str) -> tuple[Block, ...]:
    if chosen_tool:
        return _ARRAY, Block(body_start="{", body=partial(json_arguments, chosen_tool))
    return (_ARRAY,) if choice == "required" else ()


def json_arguments(name: str, source: Source, call: Call) -> Step[None]:
    """The body of a call whose name is already known."""
    call.begin(name)
    yield from read_object(source, JSON, call.write, call.flag)
