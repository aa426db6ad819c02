"""`conform render` and `conform coverage`, over a small template of our own and faulty copies of it."""

import json

import huggingface_hub
import pytest
import typer
from huggingface_hub.errors import EntryNotFoundError

from harness.cli.corpus import coverage, render
from harness.corpus import KINDS, load_traces
from harness.errors import ConformError

TEMPLATE = r"""
{%- for m in messages %}
{{- '<|im_start|>' ~ m.role ~ '\n' }}
{%- if m.role == 'assistant' %}{{ '<think>' ~ (m.reasoning_content or '') ~ '</think>' }}{% endif %}
{{- m.content }}
{%- for c in m.tool_calls or [] %}
{{- '<tool_call><function=' ~ c.function.name ~ '>' }}
{%- for key, value in c.function.arguments.items() %}
{{- '<parameter=' ~ key ~ '>\n' ~ (value if value is string else value | tojson) ~ '\n</parameter>' }}
{%- endfor %}
{{- '</function></tool_call>' }}
{%- endfor %}
{{- '<|im_end|>\n' }}
{%- endfor %}
{%- if add_generation_prompt %}
{{- '<|im_start|>assistant\n<think>' ~ ('' if enable_thinking else '</think>') }}
{%- endif %}"""
NO_ARGUMENTS = "<tool_call><function=ring_bell></function></tool_call>"


@pytest.fixture
def rendered(tmp_path):
    def run(template=TEMPLATE, name="chat.jinja", source=None, **options):
        (tmp_path / name).write_bytes(template.encode())
        output = tmp_path / "out" / "traces.yaml"
        output.unlink(missing_ok=True)
        options = {"tool_parser": "qwen3_coder", "reasoning_parser": "qwen3", "prefix": ""} | options
        render(source or str(tmp_path / name), output=output, **options)
        return {trace.id: trace for trace in load_traces([output])}

    return run


def test_raw_runs_from_the_end_of_the_prompt_to_the_stop_token(rendered, capsys):
    traces = rendered()
    assert "0 left out" in capsys.readouterr().err
    off, on = traces["no-arguments"], traces["reasoning-then-answer"]
    assert (off.raw, off.starts_in_reasoning, off.origin) == (NO_ARGUMENTS, None, "rendered")
    assert [call.name for call in off.expect.tool_calls] == ["ring_bell"]
    assert (on.raw, on.starts_in_reasoning) == ("Two and two make four.</think>It is 4.", True)
    assert len(traces["100-kb-argument"].raw) > 100_000


@pytest.mark.parametrize(
    ("old", "new", "conversation", "reason"),
    [
        ("m.tool_calls or []", "(m.tool_calls or [])[:1]", "parallel-calls", "drops call 2"),
        ("m.tool_calls or []", "[]", "no-arguments", "drops call 1"),
        ("(m.reasoning_content or '')", "''", "reasoning-then-call", "drops the reasoning"),
        ("m.content", "'' if m.tool_calls else m.content", "text-before-call", "drops the text"),
        ("(value if", "(value.rstrip() if", "indented-code-with-entities", "trims or changes a value"),
        ("(value if", "(value.replace('&', '&amp;') if", "indented-code-with-entities", "trims or changes a value"),
        (".items()", ".items() if value is not none", "null-and-false", "omits null"),
        (".items()", ".items() if value is not false", "null-and-false", "omits false"),
        (".items()", ".items() if value != 0", "negative-numbers", "omits zero"),
        (".items()", ".items() if value != []", "empty-values", "omits an empty list"),
        (".items()", ".items() if value != ''", "empty-values", "trims or changes"),
        ("value | tojson", "value | float", "big-integers", "changes a number"),
        ("value | tojson", "value | int", "negative-numbers", "changes a number"),
        ("</function></tool_call>", "<|im_end|>", "parallel-calls", "goes on after the stop token"),
        ("'</function></tool_call>'", "raise_exception('No calls')", "single-call", "fails: No calls"),
    ],
)
def test_what_a_template_cannot_express_is_left_out_with_the_reason(rendered, capsys, old, new, conversation, reason):
    traces = rendered(TEMPLATE.replace(old, new))
    assert conversation not in traces
    assert "answer-without-stop-token" in traces
    [line] = [line for line in capsys.readouterr().err.splitlines() if line.startswith(f"left out {conversation}:")]
    assert reason in line


@pytest.mark.parametrize("past", ["''", "'</think>'"])
def test_the_block_that_switches_thinking_off_is_never_output(rendered, past):
    block = "'<think>' ~ (m.reasoning_content or '') ~ '</think>'"
    traces = rendered(TEMPLATE.replace(block, f"({block}) if m.reasoning_content else {past}"))
    assert traces["no-arguments"].raw == NO_ARGUMENTS


def test_reasoning_that_the_template_leaves_open_makes_no_trace(rendered, capsys):
    with pytest.raises(ConformError, match="can express none"):
        rendered(TEMPLATE.replace("'</think>'", "''"))
    assert "never closes it" in capsys.readouterr().err


def test_a_models_own_stop_token_is_left_off(rendered):
    assert rendered(TEMPLATE.replace("<|im_end|>", "<STOP>"))["no-arguments"].raw == NO_ARGUMENTS


def test_a_model_that_always_reasons_does_so_in_every_trace(rendered):
    traces = rendered(reasoning_parser="step3", kwargs='{"enable_thinking": true}')
    assert all(trace.expect.reasoning_content and trace.starts_in_reasoning for trace in traces.values())
    assert "single-call" in traces


def test_a_template_may_want_arguments_as_text(rendered):
    template = "{% for m in messages[1:] %}{% for c in m.tool_calls %}{{ c.function.name + c.function.arguments }}"
    traces = rendered(template + "{% endfor %}{% endfor %}", reasoning_parser=None)
    assert traces["single-call"].raw == 'find_train{"city": "Köln", "seats": 2}'


def test_a_template_saved_on_windows_gives_the_same_traces(rendered):
    assert rendered("\ufeff" + TEMPLATE.replace("\n", "\r\n")) == rendered()


def test_a_hub_name_falls_back_to_the_tokenizers_settings(rendered, tmp_path, monkeypatch):
    def download(repository, name):
        if not (repository == "acme/model" and (tmp_path / name).exists()):
            raise EntryNotFoundError(name)
        return str(tmp_path / name)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    templates = [{"name": "default", "template": "wrong"}, {"name": "tool_use", "template": TEMPLATE}]
    traces = rendered(json.dumps({"chat_template": templates}), "tokenizer_config.json", "acme/model")
    assert (traces["no-arguments"].raw, traces["no-arguments"].source) == (NO_ARGUMENTS, "template acme/model")
    with pytest.raises(ConformError, match="the hub did not give it"):
        rendered(source="acme/other")


def test_a_users_conversations_carry_their_tools_along(rendered, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "_tools.yaml").write_text("wave: {description: Wave.}")
    (tmp_path / "in" / "mine.yaml").write_text("- {id: hello, tools: [wave], expect: {tool_calls: [{name: wave}]}}")
    [trace] = rendered(conversations=tmp_path / "in" / "mine.yaml", prefix=None).values()
    assert (trace.id, trace.tools[0]["function"]["description"]) == ("qwen-xml/hello", "Wave.")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"template": "{% if %}"}, "not a valid template: line 1"),
        ({"template": "{{ ''.__class__.__mro__ }}"}, "can express none"),
        ({"template": "[]", "name": "settings.json"}, "holds no chat template"),
        ({"source": "missing.jinja"}, "No such file"),
        ({"kwargs": "[1]"}, "takes a JSON object"),
        ({"tool_parser": "hermez"}, "Did you mean 'hermes'"),
    ],
)
def test_bad_input_to_render_names_the_cause(rendered, options, message):
    with pytest.raises(ConformError, match=message):
        rendered(**options)


def test_a_broken_conversation_is_named(rendered, tmp_path):
    (tmp_path / "mine.yaml").write_text("- {id: hello, expct: {}}")
    with pytest.raises(ConformError, match="conversation 'hello': unknown key 'expct'"):
        rendered(conversations=tmp_path / "mine.yaml")


def test_render_never_overwrites(rendered, tmp_path):
    rendered()
    (tmp_path / "kept.yaml").write_text("mine")
    with pytest.raises(ConformError, match="already exists"):
        render(str(tmp_path / "chat.jinja"), "qwen3_coder", "qwen3", output=tmp_path / "kept.yaml")
    assert (tmp_path / "kept.yaml").read_text() == "mine"


def test_coverage_fails_until_every_empty_cell_has_a_reason(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text("- {id: t, kind: delivery, tool_parser: hermes, raw: a, expect: {content: a}}")
    with pytest.raises(typer.Exit) as caught:
        coverage([tmp_path])
    assert caught.value.exit_code == 1
    assert "? hermes has no types trace" in capsys.readouterr().out

    reasons = [{"reason": "Not yet.", "formats": ["hermes"], "kinds": KINDS}]
    (tmp_path / "_coverage.yaml").write_text(json.dumps(reasons))
    coverage([tmp_path])
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["hermes", "1", *"-" * 13, "1"]
    assert lines[-1] == "  Not yet."
