"""`conform cache`, on a cache of the test's own."""

import os
import subprocess
import sys

import pytest


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "cache"
    environments = [f"environments/{name}/pyvenv.cfg" for name in ("vllm-0.31.0-aa", "dynamo-1.6.1-bb")]
    for name in (*environments, "models/a/tokenizer.json", "not-ours/notes.txt"):
        (root / name).parent.mkdir(parents=True)
        (root / name).write_bytes(bytes(2000))
    return root


@pytest.fixture
def cache(conform, root):
    return lambda *arguments: conform("cache", *arguments, env={"CONFORM_CACHE_DIR": str(root)})


def test_it_lists_each_entry_with_its_size(cache, root):
    listed = [line.strip() for line in cache().stdout.splitlines()]
    assert listed == [str(root), "2.0 kB  dynamo-1.6.1-bb", "2.0 kB  vllm-0.31.0-aa", "2.0 kB  models"]


def test_it_clears_what_is_named_or_everything_of_ours(cache, root):
    assert cache("clear", "vllm").stdout == "removed vllm-0.31.0-aa\n"
    assert cache("clear").stdout == "removed dynamo-1.6.1-bb, models\n"
    assert [file.name for file in root.rglob("*") if file.is_file() and file.suffix != ".lock"] == ["notes.txt"]


def test_an_unknown_name_removes_nothing(cache, root):
    done = cache("clear", "models", "not-ours")
    assert (done.returncode, "not-ours" in done.stderr) == (2, True)
    assert (root / "models").is_dir()


def test_it_is_not_cleared_under_a_run_and_a_killed_run_holds_nothing(cache, root):
    command = [os.path.join(os.path.dirname(sys.executable), "conform"), "serve", "--port", "0"]
    environment = os.environ | {"CONFORM_CACHE_DIR": str(root)}
    traces = root.parent / "one.yaml"
    traces.write_text("[{id: one, tool_parser: hermes, raw: Hello, expect: {content: Hello}}]")
    with subprocess.Popen([*command, "--traces", traces], env=environment, stdout=subprocess.PIPE, text=True) as run:
        try:
            assert "serves" in run.stdout.readline()
            refused = cache("clear")
        finally:
            run.kill()
    assert (refused.returncode, "using the cache" in refused.stderr) == (2, True)
    assert (root / "models").is_dir()
    assert cache("clear").returncode == 0
    assert not (root / "models").exists()
