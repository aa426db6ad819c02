"""What makes a head worse, and the gate on real engines with one parser broken."""

import json
from xml.etree import ElementTree

import pytest
from samples import ALARM, OSLO, one_call, sample, write_traces

from benchmarks.engine_copy import linked_copy
from harness.cli import app
from harness.contract.judge import Finding
from harness.errors import ConformError
from harness.regress import gate_report
from harness.regress.gate import Changes, GateResult
from harness.results.findings import keep
from harness.results.reply import ReplyCall, StoredReply
from harness.results.result import Result, TraceInfo
from harness.results.sides import Side


def result(verdict="pass", *rules, text="a", **more):
    keys = {"target": "t", "trace": "x", "delivery": "unstreamed", "details": rules or ("why",)} | more
    findings = keep([Finding(rule, "how", verdict == "violation") for rule in rules])
    return Result(
        verdict=verdict, rules=tuple(dict.fromkeys(rules)), findings=findings, reply=StoredReply(content=text), **keys
    )


def gated(*pairs, accept=(), **trace):
    traces = {was.trace: TraceInfo(id=was.trace, format="f", hash="h", **trace) for was, _ in pairs}
    sides = [Side("t", "run", {each.trace: [each] for each in own}, traces) for own in zip(*pairs, strict=True)]
    return GateResult([Changes.between(*sides)], sides, accept=accept)


LOST = result("violation", "call-lost")
MANY = ["call-lost"] * 3000


@pytest.mark.parametrize(
    ("base", "head", "status"),
    [
        (result(), result(), 0),
        (result(), result("variation", "edge-whitespace"), 0),
        (result(), LOST, 1),
        (result(), result("unsupported"), 1),
        (result(), result("skipped"), 1),
        (LOST, result("unsupported"), 1),
        (result("unsupported"), result(), 0),
        (result("unsupported"), LOST, 0),
        (result("skipped"), LOST, 1),
        (LOST, LOST, 0),
        (LOST, result(), 0),
        (LOST, result("violation", "call-lost", text="b"), 0),
        (LOST, result("violation", "call-lost", "delivery-dependent"), 0),
        (LOST, result("violation", "call-lost", "markup-leak"), 1),
        (LOST, result("violation", "call-lost", "call-lost", text="b"), 1),
        (result("violation", "call-lost", "markup-leak"), LOST, 0),
        (result("violation", "call-lost", "markup-leak"), result("violation", "call-lost", "call-lost"), 1),
        (result("violation", *MANY, "markup-leak"), result("violation", *MANY), 0),
        (result("violation", *MANY), result("violation", *MANY, "call-lost", text="b"), 1),
        (
            result("violation", *MANY, "markup-leak"),
            result("violation", "call-lost", *["markup-leak"] * 2, text="b"),
            1,
        ),
        (result(), result("error"), 2),
        (result("error"), result(), 2),
        (result("unsupported"), result("unsupported"), 2),
    ],
)
def test_the_exit_status(base, head, status):
    assert gated((base, head)).status == status


def calls(*arguments, **more):
    return StoredReply(tool_calls=[ReplyCall(name="f", arguments=json.dumps(each)) for each in arguments], **more)


def allowed(reply):
    return result("variation", "argument-changed").model_copy(update={"reply": reply})


A, B = {"x": 1, "y": None}, {"x": 2, "y": "b"}
HALF_A = {"x": "1", "y": None}


@pytest.mark.parametrize(
    ("expect", "base", "head", "why"),
    [
        (calls(A), calls(A), calls(HALF_A), "f no longer has the expected value for 'x'"),
        (calls(A), calls(HALF_A), calls({"x": "1", "y": "null"}), "expected value for 'y'"),
        (calls(A), calls(HALF_A), calls({"x": 1, "y": "null"}), "expected value for 'y'"),  # a mend pays for no break
        (calls(A), calls(HALF_A), calls(HALF_A | {"z": 0}), "an argument that is not expected"),
        (calls({}), calls({}), calls(), "the call to f is no longer the expected one"),
        (calls(A, A), calls(A, A), calls(A), "expected value for 'x'"),
        (calls(), calls(), calls(A), "a call that is not expected"),
        (calls(A, B), calls(A, B), calls(B, A), "no longer in the expected order"),
        (calls(A), calls(A), calls(A, other_choices=[calls(HALF_A)]), "expected value for 'x'"),
        (calls(A), calls(HALF_A), calls(A), None),
        (calls(A), calls(HALF_A), calls({"x": "one", "y": None}), None),
        (calls(A, B), calls(B), calls(HALF_A, B), None),
        (calls(), calls(A), calls(B), None),
        (calls(A), calls(A), calls(A, content="more"), None),
    ],
)
def test_a_head_that_leaves_expect_fails_whatever_the_latitude(expect, base, head, why):
    found = gated((allowed(base), allowed(head)), expect=expect)
    assert found.status == (1 if why else 0)
    if why:
        assert "Allowed differences" not in gate_report.terminal(found)
        for report in (gate_report.terminal, gate_report.markdown, gate_report.junit):
            assert why in report(found)


def test_a_fix_that_loses_an_expected_call_is_no_fix():
    leaked = result("violation", "markup-leak").model_copy(update={"reply": calls(A, content="<a>")})
    assert gated((leaked, allowed(calls())), expect=calls(A)).status == 1


def test_only_the_named_traces_are_accepted_and_never_an_error():
    wrong_fix = allowed(calls(A)), allowed(calls(HALF_A))
    found = gated(wrong_fix, expect=calls(A), accept=["x"])
    assert found.status == 0
    assert "Worse on the head, and accepted:\n  x\n" in gate_report.terminal(found)
    assert "<failure" not in gate_report.junit(found)
    assert gated(wrong_fix, expect=calls(A), accept=["other"]).status == 1
    assert gated((result(), result("error")), accept=["x"]).status == 2
    assert "Named by --accept, but no worse:\n  x\n" in gate_report.terminal(gated((LOST, LOST), accept=["x"]))
    with pytest.raises(ConformError, match="Did you mean 'hermes/single-call'"):
        app(["gate", "--base", "reference", "--head", "reference", "--accept", "hermes/single-cal"])


def test_every_report_leads_with_the_worst_fault():
    raw, decoded = "a &amp; b", allowed(calls({"text": "a & b"})).model_copy(update={"verdict": "violation"})
    expect = calls({"text": raw})
    heads = {"b-ordinary": result("violation", "role-repeated"), "a-unusual": decoded, "c-same": result()}
    traces = {name: TraceInfo(id=name, format="qwen-xml", hash="h", raw=raw, expect=expect) for name in heads}
    sides = [
        Side(
            target,
            "run",
            {name: [own(name).model_copy(update={"trace": name, "target": target})] for name in heads},
            traces,
        )
        for target, own in (("dynamo@1.0", lambda name: result()), ("dynamo@1.1", heads.get))
    ]
    found = GateResult([Changes.between(*sides)], sides, untraced={"tool": ["acme"]})
    for report in (gate_report.terminal, gate_report.markdown, gate_report.junit):
        text = report(found)
        assert text.index("role-repeated") < text.index("dynamo/entities-decoded")
    for report in (gate_report.terminal, gate_report.markdown):
        assert report(found).index("The gate fails") < report(found).index("acme")
    named = {each.trace: each.fault for each in gate_report.result_file(found).results if each.verdict == "violation"}
    assert named == {"b-ordinary": None, "a-unusual": "dynamo/entities-decoded"}


def test_a_new_parsers_violation_is_shown_and_fails_nothing():
    text = gate_report.terminal(gated((result("unsupported"), LOST)))
    assert "== Newly judged faults" in text
    assert "violation (call-lost)" in text
    assert "Newly broken" not in text


def test_a_newly_skipped_trace_shows_its_reason():
    found = gated((result(), result("skipped", details=["the server refuses the request"])))
    for report in (gate_report.terminal, gate_report.markdown, gate_report.junit):
        assert "the server refuses the request" in report(found)


@pytest.mark.parametrize(("verdict", "status"), [("skipped", 2), ("unsupported", 0), ("pass", 0)])
def test_an_api_through_which_all_was_skipped_does_not_pass_behind_another(verdict, status):
    results = result(), result(verdict, api="messages")
    traces = {each.key: TraceInfo(id="x", format="f", hash="h", api=each.api) for each in results}
    sides = [Side("t", "run", {each.key: [each] for each in results}, traces)] * 2
    found = GateResult([Changes.between(*sides)], sides)
    assert found.status == status
    assert ("could not judge the traces via messages" in gate_report.verdict(found)) == bool(status)
    assert f'errors="{int(bool(status))}"' in gate_report.junit(found)


def test_an_unconfirmed_trace_gates_nothing():
    found = gated((result(), LOST), unconfirmed=True)
    assert (found.changes[0].worse, found.status) == ([], 2)


def test_the_reports_name_what_changed_and_keep_text_as_text():
    def pair(trace, base, head):
        return base.model_copy(update={"trace": trace}), head.model_copy(update={"trace": trace})

    found = gated(
        pair("now-broken", result(), result("violation", "call-lost", text="\x1b[2J\0</failure>```")),
        pair("now-mended", LOST, result()),
        pair("always-broken", LOST, LOST),
        pair("never-served", result("unsupported"), result("unsupported")),
        pair("not-judged", result(), result("error")),
    )
    for text in (gate_report.terminal(found), gate_report.markdown(found)):
        assert all(trace in text for trace in ("now-broken", "now-mended", "not-judged"))
        assert not any(other in text for other in ("always-broken", "never-served", "\x1b"))
        assert "could not judge 1 trace, and the head is worse on 1 trace" in text
    (suite,) = ElementTree.fromstring(gate_report.junit(found))
    assert {case.get("name"): [child.tag for child in case] for case in suite} == {
        "now-broken": ["failure"],
        "now-mended": ["system-out"],
        "always-broken": [],
        "never-served": ["skipped"],
        "not-judged": ["error"],
    }
    assert [suite.get(total) for total in ("tests", "failures", "errors", "skipped")] == ["5", "1", "1", "1"]


def test_bad_input_is_named(conform, tmp_path):
    traces = write_traces(tmp_path / "t.jsonl", one_call())
    done = conform("gate", "--base", "reference", "--head", "reference", "--traces", traces, "--format", "hermez")
    assert done.returncode == 2
    assert "error: unknown format 'hermez'. Did you mean 'hermes'?" in done.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--traces", "own/t.jsonl", "--junitxml", "./own/t.jsonl"], "one of the report's inputs"),
        (["--traces", "own", "--report-json", "own/t.jsonl"], "one of the report's inputs"),
        (["--traces", "own", "--junitxml", "out", "--report-markdown", "out"], "named for two reports"),
    ],
)
def test_a_report_replaces_no_trace_and_no_other_report(tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own").mkdir()
    before = write_traces(tmp_path / "own/t.jsonl", one_call()).read_bytes()
    with pytest.raises(ConformError, match=cause):
        app(["gate", "--base", "reference", "--head", "reference", *flags])
    assert (tmp_path / "own/t.jsonl").read_bytes() == before


def test_two_generations_fit_in_one_comment():
    pairs = [
        (result(trace=f"t{n}"), result("violation", f"rule-{n}", trace=f"t{n}", text="b" * 400)) for n in range(150)
    ]
    one = gated(*pairs)
    text = gate_report.markdown(GateResult(one.changes * 2, one.sides))
    assert len(text) < 65_536
    assert text.count("`unnamed: rule-149`") == 2


@pytest.mark.parametrize(
    ("base", "head", "shown"),
    [
        (
            result(reasoning_field="reasoning_content"),
            result(reasoning_field="reasoning"),
            "reasoning field reasoning_content is now reasoning",
        ),
        (result("violation", "r", status=400), result("violation", "r", status=500), "HTTP status 400 is now 500"),
    ],
)
def test_a_change_outside_the_reply_is_spelled_out(base, head, shown):
    assert f"changed   {shown}\n" in gate_report.terminal(gated((base, head)))


def broken_copy(engine, folder, file, old, new):
    """The engine's environment with one more file changed."""
    path = linked_copy(engine, folder, file)
    code = path.read_bytes()
    assert old in code
    path.write_bytes(code.replace(old, new))


def failures(folder):
    suites = ElementTree.parse(folder / "gate.xml").getroot()
    return [{case.get("name") for case in suite if case.find("failure") is not None} for suite in suites]


PLAIN = {"reasoning_parser": None}
REPORTS = ["--junitxml", "gate.xml", "--report-markdown", "gate.md", "--report-json", "gate.json"]


def test_a_broken_parser_in_dynamo_fails_the_gate_on_its_own_traces(conform, tmp_path):
    # The pythonic parser's pattern now misses a function whose name starts with a letter before g.
    broken_copy("dynamo", tmp_path / "head", "dynamo/_core*.so", rb"[a-zA-Z]+\w*\(", rb"[g-zA-Z]+\w*\(")
    pythonic = {"tool_parser": "pythonic", **PLAIN}
    write_traces(
        tmp_path / "t.jsonl",
        one_call(OSLO, id="pythonic-find", raw='[find_train(city="Oslo")]', **pythonic),
        one_call(ALARM, id="pythonic-set", raw="[set_alarm(hour=1)]", **pythonic),
        one_call(id="hermes-call", **PLAIN),
        one_call({"name": "note", "arguments": {"text": "a </tool_call> b"}}, id="hermes-known-fault", **PLAIN),
    )
    done = conform("gate", "--base", "dynamo", "--head", "dynamo@./head", "--traces", "t.jsonl", *REPORTS)
    assert done.returncode == 1, done.output
    assert "The gate fails: the head is worse on 1 trace.\n\nIn the head, with no trace:" in done.stdout
    assert failures(tmp_path) == [{"pythonic-find"}, set()]  # the second generation does not serve that format
    for text in (done.stdout, (tmp_path / "gate.md").read_text()):
        assert "pythonic-find" in text
        assert not any(other in text for other in ("pythonic-set", "hermes-call", "hermes-known-fault"))
        assert "dynamo+v2@./head" in text
        untraced = text.partition("In the head, with no trace")[2].partition("tool parsers")[2]
        assert " mistral," in untraced
        assert " hermes," not in untraced
        assert " nemotron_v3" not in untraced  # listed once, as nemotron3
    assert len({each["target"] for each in json.loads((tmp_path / "gate.json").read_text())["results"]}) == 4


# The value "null" now stays a string wherever a string is allowed, and so also where null is.
KEEP_NULL = b"""if param_value.lower() == "null" and "string" not in str(param_config.get(param_name)):"""


@pytest.mark.engines
def test_a_lost_format_and_a_wrong_fix_each_fail_the_gate(conform, tmp_path):
    head, parsers = tmp_path / "head", "sglang/srt/function_call"
    broken_copy("sglang", head, f"{parsers}/function_call_parser.py", b'"pythonic":', b'"serpentine":')
    broken_copy("sglang", head, f"{parsers}/qwen3_coder_detector.py", b'if param_value.lower() == "null":', KEEP_NULL)
    either = "qwen-xml/schema-allows-two-readings"
    chosen = [
        word for trace in ("pythonic/single-call", "qwen-xml/single-call", either) for word in ("--trace-id", trace)
    ]
    done = conform("gate", "--base", "sglang", "--head", "sglang@./head", *chosen, "-n", "2", *REPORTS)
    assert done.returncode == 1, done.output
    assert failures(tmp_path) == [{"pythonic/single-call", either}]
    assert f"{either}: store_value no longer has the expected value for 'remark'" in done.stdout
    results = json.loads((tmp_path / "gate.json").read_text())["results"]
    assert {each["verdict"] for each in results if each["trace"] == either} == {"variation"}
    assert "qwen-xml/single-call" not in done.stdout
    assert "SGLang has no tool parser for 'pythonic'" in done.stdout
    assert "In the base only:\n  tool parsers: pythonic\n" in done.stdout
    untraced = done.stdout.partition("In the head, with no trace")[2].partition("reasoning parsers")[0]
    untraced = untraced.replace(",", " ").split()
    assert "serpentine" in untraced
    assert not {"glm45", "step3p5"} & set(untraced)  # aliases of traced parsers
    assert done.stderr.count("loading sglang@./head") == 1
    assert done.stderr.count("loading sglang@0") <= 1


@pytest.mark.engines
def test_a_broken_stock_worker_fails_the_gate(conform, tmp_path):
    # The worker now reports every finish as `stop`, so an answer that was cut off looks whole.
    finish = b'out["finish_reason"] = normalize_finish_reason(finish_reason)'
    broken_copy("vllm", tmp_path / "head", "dynamo/vllm/handlers.py", finish, b'out["finish_reason"] = "stop"')
    answer = {"tool_parser": "qwen3_coder", "raw": "It leaves at", "expect": {"content": "It leaves at"}, **PLAIN}
    write_traces(tmp_path / "t.jsonl", sample(id="whole", **answer), sample(id="cut", finish="length", **answer))
    target = "dynamo+v2+vllm-worker"  # with +v2 named, the gate plays one generation of parsers and not two
    done = conform("gate", "--base", target, "--head", f"{target}@./head", "--traces", "t.jsonl", *REPORTS)
    assert done.returncode == 1, done.output
    assert failures(tmp_path) == [{"cut"}]
    assert "finish" in done.stdout
