"""What the two vLLM launchers share: the parser names, and a vLLM that is configured without a worker."""

from __future__ import annotations

from vllm.platforms import current_platform
from vllm.reasoning import ReasoningParserManager
from vllm.tool_parsers import ToolParserManager


def names() -> dict[str, list[str]]:
    return {"tool": ToolParserManager.list_registered(), "reasoning": ReasoningParserManager.list_registered()}


def replace(owner: object, name: str, value: object) -> None:
    """Raises AttributeError if the name has gone, since vLLM would then carry on without our replacement."""
    getattr(owner, name)
    setattr(owner, name, value)


# This sets up kernels and thread binding for a worker, and wants compilers that are not installed.
replace(type(current_platform), "check_and_update_config", classmethod(lambda cls, config: None))
