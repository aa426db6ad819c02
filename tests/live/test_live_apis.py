"""The live checks and triage through Responses and Messages."""

import json
import re

import httpx
import pytest
from any_api import serving
from live_support import ASK, CALL, NAME, check, results
from typer.testing import CliRunner

from harness.apis import APIS
from harness.cli import app
from harness.errors import ConformError
from harness.http.access import Access
from harness.live.scenarios import load_scenarios

KEY = "sk-not-a-real-key-123"
ROUND_TRIP = next(name for name, scenario in load_scenarios().items() if scenario.tool_result)
# Where each API's own clients put the key, and what its requests call a tool's result.
KEY_HEADERS = {"responses": ("authorization", f"Bearer {KEY}"), "messages": ("x-api-key", KEY)}
RESULTS = {"responses": "function_call_output", "messages": "tool_result"}


@pytest.fixture(params=["responses", "messages"])
def api(request):
    return APIS[request.param]


@pytest.fixture
def access(monkeypatch):
    monkeypatch.setenv("CONFORM_API_KEY", KEY)
    return Access.of(None, (), None)


def demanding_the_key(api):
    name, value = KEY_HEADERS[api.name]
    return lambda headers, body: None if headers.get(name) == value else 401


def verdicts(outcomes):
    return {result.verdict for result in results(outcomes)}


def test_a_tool_round_trip_with_the_apis_own_way_of_sending_a_key(api, access):
    with serving(refuse=demanding_the_key(api), apis=[api.name]) as served:
        outcomes = check(served.url, ROUND_TRIP, access=access, api=api)
        with pytest.raises(ConformError, match="401"):
            check(served.url, ROUND_TRIP, api=api)
    assert [(each.api, each.verdict) for each in results(outcomes)] == [(api.name, "pass")] * 2
    assert {bool(body.get("stream")) for _, body in served.seen if RESULTS[api.name] in json.dumps(body)} == {
        True,
        False,
    }


def test_a_server_that_refuses_the_result_of_its_own_call_fails(api):
    with serving(refuse=lambda headers, body: 400 if RESULTS[api.name] in json.dumps(body) else None) as served:
        assert verdicts(check(served.url, ROUND_TRIP, api=api)) == {"violation"}


def test_a_server_with_no_tool_parser_fails(api):
    with serving(tool_parser=None) as served:
        found = results(check(served.url, "single-call", api=api))
    assert {(each.verdict, each.live.cause) for each in found} == {("violation", "configuration")}


def test_a_server_without_the_route_is_unsupported(api):
    with serving(apis=["chat"]) as served:
        assert verdicts(check(served.url, "single-call", api=api)) == {"unsupported"}


def exchange(api, *, streamed, **server):
    body = api.limited(api.body(ASK, NAME, streamed=streamed), 500)
    with serving(**server) as served:
        return body, httpx.post(served.url + api.path, json=body, trust_env=False).text


def triage(folder, body, reply, *more):
    (folder / "request.json").write_text(json.dumps(body))
    (folder / "reply").write_text(reply)
    files = ["--request", str(folder / "request.json"), "--response", str(folder / "reply")]
    return json.loads(CliRunner().invoke(app, ["triage", *files, "--json", *more], catch_exceptions=False).stdout)


def as_json_lines(capture):
    return "\n".join(line.removeprefix("data: ") for line in capture.splitlines() if line.startswith("data: "))


CAPTURES = {
    "a body": (False, str),
    "a stream": (True, str),
    "curl -i": (True, lambda capture: "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n" + capture),
    "logged events": (True, as_json_lines),
    "only the data lines": (True, lambda capture: "".join(re.findall(r"(?m)^data:.*\n", capture))),
}


@pytest.mark.parametrize("capture", CAPTURES)
def test_triage_recognises_a_saved_exchange(api, capture, tmp_path):
    streamed, save = CAPTURES[capture]
    body, reply = exchange(api, streamed=streamed)
    found = triage(tmp_path, body, save(reply))
    assert (found["cause"], found["rules"]) == ("none", [])
    assert "get_weather" in json.dumps(found["got"])


def test_triage_finds_a_server_that_sends_no_event_lines(tmp_path):
    body, reply = exchange(APIS["messages"], streamed=True)
    assert triage(tmp_path, body, re.sub(r"(?m)^event:.*\n", "", reply))["cause"] == "parser"


@pytest.mark.parametrize("name", APIS)
def test_triage_reads_a_logged_stream_that_ends_in_an_error(name, tmp_path):
    body, reply = exchange(APIS[name], streamed=True)
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "too busy"}}
    found = triage(tmp_path, body, "\n".join([*as_json_lines(reply).splitlines()[:2], json.dumps(error)]))
    assert (found["cause"], found["rules"]) == ("unknown", ["http-error"])
    assert "too busy" in found["why"]


def test_triage_finds_a_stream_that_was_cut(api, tmp_path):
    body, reply = exchange(api, streamed=True)
    assert triage(tmp_path, body, "\n\n".join(reply.split("\n\n")[:-4]) + "\n\n")["cause"] == "transport"


def test_triage_finds_a_call_that_came_back_as_text(api, tmp_path):
    body, reply = exchange(api, streamed=False, tool_parser=None)
    assert CALL.partition("\n")[0] in reply
    assert triage(tmp_path, body, reply)["cause"] == "configuration"


@pytest.mark.parametrize("reason", ["pause_turn", "schema_enforcement_failed"])
def test_triage_takes_a_stop_reason_that_the_server_decides_on(reason, tmp_path):
    body, reply = exchange(APIS["messages"], streamed=False)
    assert triage(tmp_path, body, json.dumps(json.loads(reply) | {"stop_reason": reason}))["rules"] == []


def test_triage_tells_the_api_from_the_request_when_the_reply_is_an_error(api, tmp_path):
    body = api.limited(api.body(ASK, NAME, streamed=False), 500)
    error = {"type": "error", "error": {"type": "invalid_request_error", "message": "too long"}}
    found = triage(tmp_path, body, json.dumps(error))
    assert found["cause"] == "unknown"
    assert "too long" in found["why"]


def test_triage_passes_over_a_toolset(tmp_path):
    body, reply = exchange(APIS["messages"], streamed=False)
    body["tools"].append({"type": "mcp_toolset", "mcp_server_name": "trains"})
    assert triage(tmp_path, body, reply)["cause"] == "none"


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("responses", {"tools": ASK["tools"]}, '{"type": "function", "name"'),
        ("responses", {"background": True}, "`background` is not the finished response"),
        ("messages", {"tools": [{"input_schema": {}}]}, "has a `name`"),
    ],
)
def test_triage_says_in_the_apis_own_words_what_is_wrong_with_a_request(name, fields, cause, tmp_path):
    body, reply = exchange(APIS[name], streamed=False)
    with pytest.raises(ConformError, match=re.escape(cause)):
        triage(tmp_path, body | fields, reply)


def test_triage_refuses_a_request_and_a_reply_of_different_apis(tmp_path):
    body, _ = exchange(APIS["responses"], streamed=False)
    _, reply = exchange(APIS["messages"], streamed=False)
    with pytest.raises(ConformError, match="written for Responses, and not for Messages"):
        triage(tmp_path, body, reply)


@pytest.mark.slow
@pytest.mark.usefixtures("access")
def test_your_own_messages_request_goes_with_its_key_though_no_api_is_named(conform, tmp_path):
    api = APIS["messages"]
    (tmp_path / "mine.json").write_text(json.dumps(api.limited(api.body(ASK, NAME, streamed=False), 500)))
    with serving(refuse=demanding_the_key(api), apis=[api.name]) as served:
        done = conform("run", "--endpoint", served.url, "--requests", "mine.json")
    assert done.returncode == 0, done.output


@pytest.mark.slow
def test_every_scenario_through_both_apis(conform):
    with serving() as served:
        done = conform("run", "--endpoint", served.url, "--api", "responses", "--api", "messages")
    assert done.returncode == 0, done.output
    assert "the gate holds (47 pass, 3 skipped, 10 inconclusive)" in done.output
