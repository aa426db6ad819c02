import json
import signal
import sys
from types import SimpleNamespace

import pytest

from harness import paths
from harness.cli import main
from harness.results.sides import Sides


@pytest.fixture
def conform(tmp_path, monkeypatch, capfd):
    """Runs the command in an empty folder, with a bundled corpus of two traces and no bundled baseline."""
    for name in ("work", "snapshots", "traces"):
        (tmp_path / name).mkdir()
    traces = [
        {"id": f"hermes/{name}", "tool_parser": "hermes", "raw": f"Words of {name}.", "expect": {"content": name}}
        for name in ("one", "two")
    ]
    (tmp_path / "traces" / "hermes.json").write_text(json.dumps(traces))
    monkeypatch.setattr(paths, "TRACES", tmp_path / "traces")
    monkeypatch.setattr(paths, "BASELINES", tmp_path / "snapshots")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.chdir(tmp_path / "work")

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["conform", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capfd.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return run


@pytest.fixture
def corpus(conform):
    return Sides().corpus
