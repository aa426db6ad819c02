"""The reference parser against vLLM's and SGLang's own parsers, streaming one call with a long argument.

Each parser runs in its own environment, called as its server calls it, and gets the same steps: a marker is a step of
its own, and other text comes four characters a step. Time is CPU time, the best of several runs, and includes making
the parser. A parser must give the call back exactly, or its time does not count.

    python benchmarks/parser_speed.py [--engine vllm|sglang]...
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from harness.formats import load_formats
from harness.report import markdown as md
from harness.standin import StandIns
from harness.targets import Settings, TargetSpec, make_target
from harness.targets.pooled import PooledTarget
from reference_parser import Message, ToolCall, render

STEP = 4
PARSERS = {"hermes": "Hermes", "qwen3_coder": "Qwen XML"}
MIN_SPEED_UP = {1_000: 3, 100_000: 10}  # by size, over the faster engine
SECONDS = 5  # of CPU for one stream; a slower one is stopped there
PARAMETERS = {"type": "object", "properties": {"path": {"type": "string"}, "text": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "write_file", "parameters": PARAMETERS}}]
CODE = 'def greet(name):\n    if len(name) < 20:\n        print(f"Hello, {name}!")\n    return name.title()\n\n'


def job(parser: str, size: int) -> dict[str, Any]:
    arguments = {"path": "greet.py", "text": (CODE * (size // len(CODE) + 1))[:size].strip()}
    raw = render(Message(tool_calls=(ToolCall("write_file", arguments),)), tool_parser=parser)
    pair = load_formats().pair(parser, None)
    model = StandIns().model(pair)
    steps = []
    for part in re.split(f"({'|'.join(map(re.escape, pair.added_tokens))})", raw):
        steps += [part] if part in pair.added_tokens else [part[at : at + STEP] for at in range(0, len(part), STEP)]
    assert pair.tool
    return {
        "names": {"reference": parser, "vllm": pair.tool.vllm[0], "sglang": pair.tool.sglang[0]},
        "model": str(model.folder),
        "tools": TOOLS,
        "steps": steps,
        "ids": [model.encode(step) for step in steps],
        "arguments": arguments,
        "seconds": SECONDS,
    }


def measure(spec: TargetSpec, jobs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    target = make_target(spec, Settings(progress=lambda line: print(line, file=sys.stderr)))
    try:
        pooled = isinstance(target, PooledTarget)
        python, variables = (target.python, target.variables()) if pooled else (sys.executable, {})
        with tempfile.NamedTemporaryFile("w+") as file:
            json.dump(jobs, file)
            file.flush()
            command = [python, Path(__file__).with_name("parser_timer.py"), spec.engine, file.name]
            inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
            # The target's scratch folder holds `conform_replay`, which makes the engines import without a GPU.
            variables |= {"PYTHONPATH": str(target.scratch), "HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"}
            done = subprocess.run(command, env=inherited | variables, capture_output=True, text=True)
    finally:
        target.stop()
    if done.returncode:
        raise SystemExit(f"{spec} failed:\n{done.stderr[-3000:]}")
    timings: list[dict[str, Any]] = json.loads(done.stdout.splitlines()[-1])
    return timings


def shown(timing: dict[str, Any]) -> str:
    if not timing["finished"]:
        return f"over {1000 * SECONDS:,}"
    milliseconds = 1000 * timing["seconds"]
    return f"{milliseconds:,.{2 if milliseconds < 100 else 0}f}" + ("" if timing["right"] else " (wrong reply)")


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("--engine", action="append", choices=["vllm", "sglang"])
    specs = [TargetSpec.parse(name) for name in ("reference", *(options.parse_args().engine or ("vllm", "sglang")))]

    cases = [(parser, size) for parser in PARSERS for size in MIN_SPEED_UP]
    jobs = [job(*case) for case in cases]
    rows, met = [], True
    for (parser, size), ours, *theirs in zip(cases, *(measure(spec, jobs) for spec in specs), strict=True):
        counted = [timing for timing in theirs if timing["right"] or not timing["finished"]]
        faster = min(counted or theirs, key=lambda timing: timing["seconds"])
        ratio = faster["seconds"] / ours["seconds"]
        met = met and ours["right"] and ratio >= MIN_SPEED_UP[size]
        speed_up = f"{'' if faster['finished'] else 'over '}{ratio:.{2 if ratio < 10 else 0}f}×"
        times = map(shown, (ours, *theirs))
        rows.append([f"{PARSERS[parser]}, {size // 1000} KB", *times, speed_up, f"{MIN_SPEED_UP[size]}×"])
    print(md.table(["CPU time, ms", *map(str, specs), "Speed-up", "Aim"], rows), end="\n\n")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
