"""How a tool's schema types a value that the markup does not."""

import json

import pytest
from parser_support import read

STRING, INTEGER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
DEFINITIONS = {
    "count": INTEGER,
    "a/b c": INTEGER,
    "loop": {"$ref": "#/$defs/loop"},
    "tree": {"type": "object", "properties": {"left": {"$ref": "#/$defs/tree"}, "label": STRING}},
    # Each level doubles the number of paths.
    **{f"bomb{level}": {"allOf": [{"anyOf": [{"$ref": f"#/$defs/bomb{level + 1}"}] * 2}] * 2} for level in range(40)},
}


def value_of(raw, name, schema):
    parameters = {"type": "object", "properties": {"v": schema}, "$defs": DEFINITIONS}
    message = read(raw, name, tools=[{"type": "function", "function": {"name": "f", "parameters": parameters}}])
    return json.dumps(message.tool_calls[0].arguments["v"]), message.problems


@pytest.mark.parametrize(
    ("schema", "text", "value", "problem"),
    [
        (STRING, "null", "null", None),
        (STRING, "007", "007", None),
        (STRING, '"quoted"', '"quoted"', None),
        (INTEGER, "-123456789012345678901234567890", -123456789012345678901234567890, None),
        (INTEGER, "many", "many", "malformed"),
        (INTEGER, "true", "true", "malformed"),
        ({"type": "number"}, "2", 2, None),
        ({"type": "boolean"}, "True", True, None),
        ({"type": ["integer", "null"]}, "None", None, None),
        ({"type": "integer", "nullable": True}, "null", None, None),
        ({"type": ["string", "null"]}, "null", None, "untyped"),
        ({"type": "string", "nullable": True}, "null", None, "untyped"),
        ({"type": ["string", "null"]}, "7", "7", None),
        ({"anyOf": [STRING, INTEGER]}, "7", 7, "untyped"),
        ({"oneOf": [STRING, INTEGER]}, "007", "007", None),
        ({"allOf": [{"type": ["string", "integer"]}, {"type": "number"}]}, "7", 7, None),
        ({"enum": ["1", 2]}, "1", "1", None),
        ({"enum": ["1", 2]}, "2", 2, None),
        ({"anyOf": [{"enum": ["a"]}, NULL]}, "null", None, None),
        ({"const": "true"}, "true", "true", None),
        ({"$ref": "#/$defs/count"}, "7", 7, None),
        ({"$ref": "#/$defs/a~1b%20c"}, "7", 7, None),
        ({"$ref": "#/$defs/loop"}, "7", 7, "untyped"),
        ({"$ref": "#/$defs/bomb0"}, "7", 7, "untyped"),
        ({"$ref": "https://example.invalid/count"}, "7", 7, "untyped"),
        ({"type": 3, "anyOf": "x", "enum": {}, "$ref": []}, "7", 7, "untyped"),
        ({}, "[1]", [1], "untyped"),
        ({}, "NaN", "NaN", None),
        ({}, "two words", "two words", None),
    ],
)
def test_a_flat_value(schema, text, value, problem):
    raw = f"<tool_call>\n<function=f>\n<parameter=v>\n{text}\n</parameter>\n</function>\n</tool_call>"
    assert value_of(raw, "qwen3_coder", schema) == (json.dumps(value), (problem,) if problem else ())


@pytest.mark.parametrize(
    ("schema", "elements", "value", "problem"),
    [
        ({"$ref": "#/$defs/tree"}, "~<left>~<label>7~</label>~</left>", {"left": {"label": "7"}}, None),
        ({"type": "array", "items": STRING}, "~<item>7~</item>~<item>~</item>", ["7", ""], None),
        ({"type": "array", "prefixItems": [STRING], "items": INTEGER}, "~<item>7~</item>" * 2, ["7", 7], None),
        ({"type": "object", "additionalProperties": INTEGER}, "~<item>7~</item>", {"item": 7}, None),
        ({"type": ["array", "null"]}, "", [], None),
        ({"type": "object"}, "", {}, None),
        (STRING, "<item></v>", "<item></v>", None),
        ({}, "~<item>a~</item>", ["a"], "untyped"),
        ({}, "", "", "untyped"),
    ],
)
def test_a_nested_value(schema, elements, value, problem):
    raw = f'~<tool_call>~<invoke name="f">~<v>{elements}~</v>~</invoke>~</tool_call>'.replace("~", "]<]minimax[>[")
    assert value_of(raw, "minimax_m3", schema) == (json.dumps(value), (problem,) if problem else ())
