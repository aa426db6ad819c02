import json

import pytest

from harness.corpus import load_traces
from harness.datafile import parse_yaml, read_text
from harness.errors import ConformError

GOOD = {"id": "t", "tool_parser": "hermes", "raw": "Köln", "expect": {"content": "Köln"}}
YAML = "- id: t\n  tool_parser: hermes\n  raw: |-\n    a\n    b\n  expect: {content: x}\n"


def load(tmp_path, content, name="traces.yaml"):
    file = tmp_path / name
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_traces([file])


def load_one(tmp_path, **keys):
    return load(tmp_path, json.dumps(GOOD | keys), "traces.jsonl")[0]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"expct": {}}, "unknown key 'expct'. Did you mean 'expect'?"),
        ({"tool_parser": "hermez"}, "Did you mean 'hermes'?"),
        ({"tool_parser": None}, "give `tool_parser`, `reasoning_parser` or both"),
        ({"latitude": "cutoff"}, "Did you mean 'cut-off'?"),
        ({"tools": ["find_trian"]}, "Did you mean 'find_train'?"),
        ({"tools": [{"name": "f"}]}, "each tool needs `type: function`"),
        ({"tools": [{"type": "function", "function": {"name": 1}}]}, "each tool needs `type: function`"),
        ({"chunks": ["K"]}, "`chunks` must join up to exactly `raw`"),
        ({"request": {"stream": True}}, "`stream` is set by the harness"),
        ({"request": {"n": 99}}, "from 1 to 16"),
        ({"request": {"n": True}}, "from 1 to 16"),
        ({"request": {"messages": []}}, "needs a user message"),
        ({"request": {"chat_template_kwargs": "on"}}, "`chat_template_kwargs` must be a mapping"),
        ({"request": {"temperature": float("nan")}}, "cannot be sent as JSON"),
        ({"raw": "", "finish": "length"}, "at least one token"),
        ({"fill": {"X": {"text": "a", "times": 2}}}, "which the trace does not use"),
        ({"fill": {"K": {"text": '"', "times": 2}}}, "needs no escaping"),
        ({"fill": {"K": {"text": "a", "times": 10**12}}}, "longer than 2,000,000"),
    ],
)
def test_a_broken_trace_names_the_file_the_trace_and_the_cause(tmp_path, keys, message):
    with pytest.raises(ConformError) as caught:
        load_one(tmp_path, **keys)
    assert "traces.jsonl: trace 't': " in str(caught.value)
    assert message in str(caught.value)


BOMB = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "", "no traces in"),
        ("a.yaml", "- just text", "entry 1: a trace is a mapping"),
        ("a.yaml", YAML + "  raw: again\n", "line 7: not valid YAML: 'raw' is given twice"),
        ("a.yaml", YAML + YAML, "this id is already used"),
        ("a.yaml", YAML.encode("utf-16"), "not UTF-8"),
        ("a.yaml", "[" * 200 + "]" * 200, "nested deeper than 150"),
        ("a.yaml", "[" * 100_000, "nested deeper|nesting depth"),
        ("a.yaml", BOMB, "once its aliases are expanded"),
        ("a.yaml", YAML + "  request: &r {again: *r}\n", "nested too deeply"),
        ("a.yaml", "- !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("a.jsonl", json.dumps(GOOD) + "\n{oops\n", "line 2: not valid JSON"),
        ("a.jsonl", '{"id": "a", "id": "b"}', "'id' is given twice"),
        ("a.json", "[" * 100_000, "nested deeper than 150"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_broken_file_names_the_cause(tmp_path, name, content, message):
    with pytest.raises(ConformError, match=message):
        load(tmp_path, content, name)


def test_a_file_saved_on_windows_gives_the_same_traces(tmp_path):
    assert load(tmp_path, "\ufeff" + YAML.replace("\n", "\r\n")) == load(tmp_path, YAML)


def test_json_lines_may_hold_unicode_line_separators(tmp_path):
    line = json.dumps(GOOD | {"raw": "a\u2028b"}, ensure_ascii=False)
    assert load(tmp_path, f"\n{line}\n\n", "a.jsonl")[0].raw == "a\u2028b"


def test_plain_scalars_are_typed_only_as_json_would():
    [values] = parse_yaml("[007, no, on, 09:15, 2026-01-01, 1_000, 1e3, -3, true, null]", "test")
    assert json.dumps(values) == '["007", "no", "on", "09:15", "2026-01-01", "1_000", 1000.0, -3, true, null]'


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(bytes(2**20 + 1))
    with pytest.raises(ConformError, match="larger than 1 MB"):
        read_text(tmp_path / "big", 2**20)


def test_fill_expands_in_the_output_and_the_expectation(tmp_path):
    trace = load_one(tmp_path, raw="<X>", expect={"content": "<X>"}, fill={"X": {"text": "ab", "times": 3}})
    assert trace.raw == trace.expect.content == "<ababab>"


def test_fill_changes_values_and_nothing_else(tmp_path):
    fill = {"n": {"text": "é", "times": 2}}
    trace = load_one(tmp_path, raw="n\n", expect={"content": "n\n"}, fill=fill)
    assert trace.raw == trace.expect.content == "éé\n"


def test_the_nearest_tool_library_wins_and_is_not_read_as_traces(tmp_path):
    (tmp_path / "_tools.yaml").write_text("find_train: {description: Mine.}")
    load_one(tmp_path, tools=["find_train", "ring_bell"])
    [trace] = load_traces([tmp_path])
    assert [tool["function"]["description"] for tool in trace.tools] == ["Mine.", "Ring the bell."]


def test_the_hash_follows_behaviour_and_not_commentary(tmp_path):
    plain = load_one(tmp_path).digest
    assert load_one(tmp_path, note="Why.", kind="types", finish="stop").digest == plain
    assert load_one(tmp_path, finish="length").digest != plain
