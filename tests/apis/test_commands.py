"""`--api` in each command: what it plays, which baseline it touches, and what it sets apart."""

import json

import httpx
import pytest
from faulty_server import faulty_server, pairs_of, play
from samples import OSLO, one_call, write_traces
from typer.testing import CliRunner

from benchmarks.engine_copy import linked_copy
from harness.apis import APIS
from harness.cli import app
from harness.engines.reference.app import SERVED_APIS, respond
from harness.engines.reference.model import ServedModel
from harness.engines.reference.target import served_model
from harness.regress.sought import Sought
from harness.replay.requests import request_for
from harness.standin import StandIns
from harness.standin.delivery import deliveries

OTHERS = ("responses", "messages")
TRACE = one_call()


def printed(*arguments):
    """For a command that starts nothing, and so can run in this process."""
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.stdout


@pytest.mark.parametrize("name", OTHERS)
def test_request_writes_a_body_that_the_reference_server_plays(tmp_path, name):
    _, body = printed("request", TRACE.id, "--api", name, "--traces", write_traces(tmp_path / "t.jsonl", TRACE))
    with faulty_server([TRACE], lambda reply: None) as url:
        reply = httpx.post(url + APIS[name].path, content=body, trust_env=False).json()
    (call,) = reply["output" if name == "responses" else "content"]
    assert (call["name"], call.get("input") or json.loads(call["arguments"])) == tuple(OSLO.values())


@pytest.mark.parametrize(
    ("name", "choice"),
    [
        *((name, "sometimes") for name in APIS),
        *((name, {"type": "function"}) for name in APIS),
        ("messages", {"type": "tool"}),
    ],
)
def test_the_reference_server_refuses_a_tool_choice_that_it_cannot_read(name, choice):
    model = StandIns().model(pairs_of([TRACE])[0], real_vocabulary=False)
    body = request_for(TRACE, model, deliveries(TRACE, model)[0], APIS[name]) | {"tool_choice": choice}
    served = {model.name: ServedModel(**served_model(model))}
    assert respond(SERVED_APIS[APIS[name].path], served, json.dumps(body).encode()).status_code == 400


@pytest.mark.parametrize("name", OTHERS)
def test_a_server_without_the_route_is_unsupported(name):
    def no_route(reply):
        if "choices" not in reply.payloads[0]:
            reply.status, reply.text = 404, "Not Found"

    results = play([TRACE], no_route, everywhere=True, api=name)
    assert {(each.verdict, *each.details) for each in results} == {("unsupported", f"the server has no /v1/{name}")}


def test_a_replay_sends_the_apis_own_headers():
    def demand_the_version(reply):
        if "choices" not in reply.payloads[0] and "anthropic-version" not in reply.request_headers:
            reply.status, reply.text = 400, "no version"

    assert {each.verdict for each in play([TRACE], demand_the_version, everywhere=True, api="messages")} == {"pass"}


@pytest.mark.slow
def test_the_reference_breaks_no_rule_and_an_update_touches_only_its_own_api(conform, tmp_path):
    def files(folder):
        return {file: file.read_bytes() for file in folder.rglob("*.ambr")}

    run = "run", "--target", "reference", "--snapshot-update"
    every_api = [word for name in APIS for word in ("--api", name)]
    done = conform(*run, *every_api, "--format", "pythonic", "--format", "think", "--report-json", "r.json")
    results = json.loads((tmp_path / "r.json").read_text())["results"]
    assert done.returncode == 0, done.output
    assert {each["api"] for each in results if each["verdict"] == "pass"} == set(APIS)
    assert {each["verdict"] for each in results} <= {"pass", "variation", "skipped"}

    folder = tmp_path / "conform-baselines" / "reference"
    for file in files(folder):  # now every snapshot is out of date, and an update would mend it
        file.write_text(file.read_text().replace("verdict: pass", "verdict: variation"))
    before = files(folder)
    assert conform(*run, "--api", "messages", "--format", "think").returncode == 0
    assert [file for file, data in files(folder).items() if data != before[file]] == [folder / "messages/think.ambr"]


@pytest.mark.slow
def test_gate_and_bisect_see_a_change_only_through_its_api(conform, tmp_path):
    library = linked_copy("dynamo", tmp_path / "head", "dynamo/_core*.so")
    library.write_bytes(library.read_bytes().replace(b"content_block_stop", b"content_block_shut"))
    traces = "--trace-id", "qwen-xml/qwen3coder-anyof-object"
    base, head = "dynamo+v2", "dynamo+v2@./head"  # with +v2 named, the gate plays one generation of parsers
    done = conform("gate", "--base", base, "--head", head, *traces, "--api", "chat", "--api", "messages")
    assert done.returncode == 1, done.output
    assert "the head is worse on 1 trace" in done.stdout
    assert "qwen-xml/qwen3coder-anyof-object via messages" in done.stdout
    assert "a block is never closed" in done.stdout
    assert conform("bisect", "--git-run", base, head, *traces, "--api", "responses").returncode == 0
    # No API is named here, so it takes those that have the rule.
    assert conform("bisect", "--git-run", base, head, *traces, "--rule", "event-order").returncode == 1


@pytest.mark.parametrize(
    ("sought", "apis"),
    [
        ({}, []),
        ({"rule": "call-lost"}, []),
        ({"rule": "item-status"}, ["responses"]),
        ({"fault": "sglang/string-null"}, []),
    ],
)
def test_a_bisection_goes_through_the_apis_that_can_show_what_it_seeks(sought, apis):
    assert Sought(**sought).apis == apis
