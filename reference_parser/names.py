"""Dynamo's parser names, and the format that each one means. A row's names are aliases of one another."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import TypeVar

from .formats import (
    gemma,
    harmony,
    inkling,
    json_calls,
    kimi_k3,
    minimax_m3,
    mistral,
    muse,
    pythonic,
    sections,
    stops,
    tagged,
    thinking,
)
from .formats.thinking import think
from .grammar import Grammar, ReasoningStyle, ToolFormat

T = TypeVar("T")


def _by_name(rows: Mapping[str, T]) -> dict[str, T]:
    return {name: meaning for names, meaning in rows.items() for name in names.split()}


_TOOL_FORMATS: dict[str, ToolFormat] = _by_name(
    {
        "deepseek_v3": sections.DEEPSEEK_V3,
        "deepseek_v3_1": sections.DEEPSEEK_V31,
        "deepseek_v3_2": tagged.DEEPSEEK_V32,
        "deepseek_v4 deepseek-v4 deepseekv4": tagged.DEEPSEEK_V4,
        "deepseek_v41": tagged.DEEPSEEK_V41,
        "default": json_calls.DEFAULT,
        "gemma4 gemma-4": gemma.GEMMA4,
        "glm47 glm45": tagged.GLM,
        "harmony": harmony.HARMONY,
        "hermes qwen25": json_calls.HERMES,
        "inkling": inkling.INKLING,
        "jamba": json_calls.JAMBA,
        "kimi_k2 kimi_k25": sections.KIMI_K2,
        "kimi_k3 kimi-k3": kimi_k3.KIMI_K3,
        "llama3_json": json_calls.LLAMA3,
        "minimax_m2": tagged.MINIMAX_M2,
        "minimax_m3 minimax-m3 minimax_m3_nom minimax-m3-nom": minimax_m3.MINIMAX_M3,
        "mistral": mistral.MISTRAL,
        "muse_glimmer muse": muse.MUSE,
        "nemotron_deci": json_calls.NEMOTRON,
        "phi4": json_calls.PHI4,
        "pythonic": pythonic.PYTHONIC,
        "qwen3_coder qwen3 nemotron_nano": tagged.QWEN_XML,
    }
)

_REASONING_STYLES: dict[str, ReasoningStyle] = _by_name(
    {
        "basic": think(stops.CHATML),
        "deepseek_r1 deepseek_v41": think(stops.DEEPSEEK, starts_open=True),
        "deepseek_v3 deepseek_v3_1 deepseek_v3_2 deepseek_v4 deepseek-v4 deepseekv4": think(stops.DEEPSEEK),
        "gemma4 gemma-4": thinking.GEMMA4,
        "glm45": think(stops.GLM),
        "glm47": think(stops.GLM, starts_open=True),
        "gpt_oss": harmony.HARMONY_REASONING,
        "granite": thinking.GRANITE,
        "inkling": inkling.INKLING_REASONING,
        "kimi": thinking.KIMI_VL,
        "kimi_k2": think(stops.KIMI_K2),
        "kimi_k25": think(stops.KIMI_K2, starts_open=True),
        "kimi_k3 kimi-k3": kimi_k3.KIMI_K3_REASONING,
        "minimax_append_think": thinking.MINIMAX_APPEND,
        "minimax_m2": think(stops.MINIMAX, starts_open=True, padded=True),
        "minimax_m3 minimax-m3": thinking.MINIMAX_M3,
        "mistral": thinking.MISTRAL,
        "muse_glimmer muse": muse.MUSE_REASONING,
        "nemotron_deci": think(stops.NEMOTRON, padded=True),
        "nemotron_v3 nemotron3 nemotron_nano": think((*stops.CHATML, *stops.NEMOTRON), starts_open=True, padded=True),
        "qwen3 qwen3_coder": think(stops.CHATML, padded=True),
        "step3": think((*stops.DEEPSEEK, *stops.CHATML), starts_open=True, padded=True),
    }
)

TOOL_PARSERS: tuple[str, ...] = tuple(sorted(_TOOL_FORMATS))
REASONING_PARSERS: tuple[str, ...] = tuple(sorted(_REASONING_STYLES))


@cache
def grammar_for(tool_parser: str | None, reasoning_parser: str | None) -> Grammar:
    return Grammar(
        _look_up(tool_parser, _TOOL_FORMATS, "tool"), _look_up(reasoning_parser, _REASONING_STYLES, "reasoning")
    )


def _look_up(name: str | None, known: Mapping[str, T], slot: str) -> T | None:
    if name is None:
        return None
    if name not in known:
        nearest = get_close_matches(name.lower(), known, n=1)
        advice = f"did you mean {nearest[0]!r}?" if nearest else f"the names are {', '.join(sorted(known))}"
        raise ValueError(f"unknown {slot} parser {name!r}; {advice}")
    return known[name]
