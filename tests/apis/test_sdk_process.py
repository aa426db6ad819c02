"""The process in which a slow SDK reads replies changes no result, and does not outlive the run."""

import socket
import sys

import psutil
import pytest
from faulty_server import play
from samples import sample

from harness.apis import sdk_process
from harness.apis.responses import sdk
from harness.replay import runner


def readers():
    return [child for child in psutil.Process().children() if sdk_process.__name__ in child.cmdline()]


def no_opening_by_token(reply):
    if len(reply.payloads) > 25:
        del reply.payloads[0]


def findings(results):
    return {each.delivery: [(finding.rule, finding.detail) for finding in each.findings] for each in results}


@pytest.fixture
def read_here(monkeypatch):
    """The findings with no second process. Later runs get one."""
    found = findings(play([sample()], no_opening_by_token, api="responses"))
    assert found["unstreamed"] == found["one-step"] == []
    assert ("sdk-disagrees", "the openai SDK raises RuntimeError") in found["by-token"]
    monkeypatch.setattr(runner, "SDK_PROCESS_FROM", 1)
    return found


def test_each_reply_gets_the_same_findings_from_a_second_process(read_here, monkeypatch, tmp_path):
    monkeypatch.setattr(sdk, "read_with_sdk", lambda exchange: "was read here")
    (tmp_path / "sitecustomize.py").write_text("print('a banner', flush=True)")
    monkeypatch.setattr(sys, "path", [tmp_path, *sys.path])
    assert findings(play([sample()], no_opening_by_token, api="responses")) == read_here
    assert not readers()


@pytest.mark.parametrize("python", ["/no/such/python", "false"])
def test_the_findings_are_the_same_if_the_process_does_not_start_or_dies(read_here, monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)
    assert findings(play([sample()], no_opening_by_token, api="responses")) == read_here


def test_the_process_ends_when_its_socket_closes_as_it_does_if_the_harness_is_killed():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        process = sdk_process._start(theirs)
    assert process.wait(60) == 0
