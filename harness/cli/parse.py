"""`conform parse`: raw text in, an OpenAI message out."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import reference_parser
from harness.cli.options import ReasoningParser, ToolParser
from harness.datafile import parse_json, read_text, read_yaml
from harness.errors import ConformError
from harness.report.text import json_text


def parse(
    file: Annotated[Path, typer.Argument(help="The raw output; - is standard input.")] = Path("-"),
    tool_parser: ToolParser = None,
    reasoning_parser: ReasoningParser = None,
    tools: Annotated[Path | None, typer.Option(help="JSON or YAML: the tools, or a request that has them.")] = None,
    tool_choice: Annotated[str, typer.Option(help="auto, none, required, or a function's name.")] = "auto",
    starts_in_reasoning: Annotated[
        bool | None, typer.Option(help="Whether the prompt opened reasoning. Default: the format's habit.")
    ] = None,
) -> None:
    """Parse raw model output with the reference parser, and print the message as JSON."""
    if not (tool_parser or reasoning_parser):
        raise ConformError("give --tool-parser, --reasoning-parser or both")
    named = {"type": "function", "function": {"name": tool_choice}}
    try:
        parser_options: dict[str, Any] = {
            "tool_parser": tool_parser,
            "reasoning_parser": reasoning_parser,
            "tools": _read_tools(tools) if tools else None,
            "tool_choice": tool_choice if tool_choice in ("auto", "none", "required") else named,
            "starts_in_reasoning": starts_in_reasoning,
        }
        reference_parser.Parser(**parser_options)  # a wrong name is reported before standard input is waited for
    except ValueError as error:
        raise ConformError(str(error)) from None
    message = reference_parser.parse(read_text(Path("/dev/stdin") if str(file) == "-" else file), **parser_options)
    print(json_text(message.to_openai()))
    if message.problems:
        print(f"note: this output has more than one fair reading ({', '.join(message.problems)})", file=sys.stderr)


def _read_tools(file: Path) -> list[Any]:
    data = parse_json(read_text(file), str(file)) if file.suffix.lower() == ".json" else read_yaml(file)
    tools = data.get("tools") if isinstance(data, dict) else data
    if not isinstance(tools, list) or not all(isinstance(tool, dict) and "function" in tool for tool in tools):
        raise ConformError(f"{file}: expected a list of OpenAI tools, each with a `function`")
    return tools
