"""Prints the parser names in the installed Dynamo's registries, as JSON."""

import json

from dynamo._core import get_reasoning_parser_names, get_tool_parser_names

if __name__ == "__main__":
    print(json.dumps({"tool": get_tool_parser_names(), "reasoning": get_reasoning_parser_names()}))
