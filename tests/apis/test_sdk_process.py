"""The process in which a slow SDK reads replies changes no result, and does not outlive the run."""

import subprocess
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


def test_each_reply_gets_the_same_findings_from_a_second_process(read_here, monkeypatch):
    monkeypatch.setattr(sdk, "read_with_sdk", lambda exchange: "was read here")
    assert findings(play([sample()], no_opening_by_token, api="responses")) == read_here
    assert not readers()


def test_the_findings_are_the_same_if_the_process_dies(read_here, monkeypatch):
    start = sdk_process._start

    async def start_and_kill():
        process = await start()
        process.kill()
        return process

    monkeypatch.setattr(sdk_process, "_start", start_and_kill)
    assert findings(play([sample()], no_opening_by_token, api="responses")) == read_here


def test_the_process_ends_when_its_pipe_closes_as_it_does_if_the_harness_is_killed():
    done = subprocess.run([sys.executable, "-m", sdk_process.__name__], input=b"", capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
