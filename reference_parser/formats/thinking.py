"""Reasoning that stands between an opener and a closer. These styles are data alone."""

from ..grammar import ReasoningStyle
from . import stops


def think(stop_tokens: tuple[str, ...], *, starts_open: bool = False, padded: bool = False) -> ReasoningStyle:
    return ReasoningStyle(
        openers=("<think>",),
        closers=("</think>",),
        starts_open=starts_open,
        padding=("\n", "\n\n") if padded else ("", ""),
        stops=stop_tokens,
    )


KIMI_VL = ReasoningStyle(openers=("◁think▷",), closers=("◁/think▷",), stops=stops.KIMI_K2)
MISTRAL = ReasoningStyle(openers=("[THINK]",), closers=("[/THINK]",), stops=stops.MISTRAL)
MINIMAX_M3 = ReasoningStyle(openers=("<mm:think>",), closers=("</mm:think>",), lone_closer=True, stops=stops.MINIMAX)
MINIMAX_APPEND = ReasoningStyle(echo="<think>", starts_open=True, stops=stops.MINIMAX)

# `thought` is the channel's label, and no part of the reasoning.
GEMMA4 = ReasoningStyle(
    openers=("<|channel>thought", "<|channel>"), closers=("<channel|>",), padding=("\n", ""), stops=stops.GEMMA
)
GRANITE = ReasoningStyle(
    openers=("Here is my thought process:", "Here's my thought process:"),
    closers=("Here is my response:", "Here's my response:"),
    padding=("\n", "\n"),
    stops=stops.GRANITE,
)
