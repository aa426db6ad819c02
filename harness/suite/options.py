"""The options that `pytest` and `conform run` share."""

import shlex
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import pytest

from harness.errors import ConformError


def add_options(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance", "tool-call conformance")

    def add(flag: str, metavar: str | None, help: str, **more: Any) -> None:
        shown = {"metavar": metavar} if metavar else {"action": "store_true"}
        group.addoption(flag, dest=f"conform_{flag[2:].replace('-', '_')}", help=help, **shown, **more)

    many: dict[str, Any] = {"action": "append", "default": []}
    add(
        "--target",
        "T",
        "Start ENGINE[+VARIANT][@BUILD] over a scripted engine. Repeatable. Default: reference.",
        **many,
    )
    add("--endpoint", "URL", "Check a running deployment. If it lists replay models, the traces run too.")
    add("--model", "NAME", "With --endpoint: the model to check.")
    add("--traces", "PATH", "Use these traces (file or folder) in place of the bundled ones. Repeatable.", **many)
    add("--format", "NAME", "Only the traces of this format. Repeatable.", **many)
    add("--trace-id", "ID", "Only the trace with exactly this id. Repeatable.", **many)
    add("--format-file", "FILE", "Formats of your own, beside the bundled ones. Repeatable.", **many)
    add("--baseline", "T", "Gate against this target's snapshots.")
    add("--no-baseline", None, "Gate against no snapshots: any violation fails.")
    add("--baseline-dir", "DIR", "Where your own baselines are. Default: conform-baselines.")
    add("--tokenizer", "NAME", "A real tokenizer, by hub name or folder.")
    add("--model-dir", "DIR", "A real model's folder, for its tokenizer, template and stop tokens.")
    add("--stream-interval", "N", "Tokens that Dynamo's engine fallbacks gather per chunk.", type=int)
    add("--reasoning-field", "NAME", "Require reasoning under this name.", choices=["reasoning_content", "reasoning"])
    add("--request-timeout", "SECONDS", "Time for one reply. Default: 30.", type=float)
    add("--start-timeout", "SECONDS", "Time for a server to start, once installed. Default: 300.", type=float)
    add("--report-json", "FILE", "Write the results.")


@dataclass(frozen=True)
class Options:
    target: list[str]
    endpoint: str | None
    model: str | None
    traces: list[str]
    format: list[str]
    trace_id: list[str]
    format_file: list[str]
    baseline: str | None
    no_baseline: bool
    baseline_dir: str | None
    tokenizer: str | None
    model_dir: str | None
    stream_interval: int | None
    reasoning_field: str | None
    request_timeout: float | None
    start_timeout: float | None
    report_json: str | None
    update: bool  # syrupy's --snapshot-update

    @classmethod
    def of(cls, config: pytest.Config) -> "Options":
        ours = {each.name: config.getoption(f"conform_{each.name}") for each in fields(cls) if each.name != "update"}
        return cls(**ours, update=config.getoption("update_snapshots", False))

    def __post_init__(self) -> None:
        if self.no_baseline and (self.baseline or self.update):
            raise ConformError("--no-baseline goes with neither --baseline nor --snapshot-update")
        if self.baseline and self.update:
            raise ConformError("--snapshot-update writes each target's own baseline, so leave --baseline out")
        if self.model and not self.endpoint:
            raise ConformError("--model needs --endpoint")
        if self.endpoint is not None and not self.endpoint.strip():
            raise ConformError("--endpoint is empty")
        for name in ("stream_interval", "request_timeout", "start_timeout"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise ConformError(f"--{name.replace('_', '-')} must be above 0")
        if self.report_json and Path(self.report_json).is_dir():
            raise ConformError(f"--report-json {self.report_json} is a folder")

    @property
    def conditions(self) -> list[str]:
        """The options given that can change a reply or its verdict."""
        return self._flags("tokenizer", "model_dir", "stream_interval", "reasoning_field")

    def command(self, selection: list[str]) -> str:
        """The command that runs this selection under the same conditions."""
        return shlex.join(["conform", "run", *selection, *self._flags("traces", "format_file"), *self.conditions])

    def _flags(self, *names: str) -> list[str]:
        words = []
        for name in names:
            given = getattr(self, name)
            for value in given if isinstance(given, list) else [given] if given else []:
                words += [f"--{name.replace('_', '-')}", str(value)]
        return words
