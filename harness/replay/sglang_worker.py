"""The replay worker as `dynamo.sglang` would be behind the fallback: `python -m conform_replay.sglang_worker PLAN`.

That frontend counts on two things that Dynamo's own does not. The worker reports usage, without which a reply has none.
And the worker applies a JSON schema from the first token, unless the frontend has asked it to let the model reason.

Like the real worker it asks for structural tags, which decide what a forced call looks like. It does not ask for them
under `tool_choice: auto`, where they would rule out traces and leave the parsing as it is.
"""

from __future__ import annotations

import json
import sys
from collections.abc import AsyncIterator
from typing import Any

import uvloop
from dynamo.llm import ModelRuntimeConfig

from . import dynamo_worker

_stock_decode = dynamo_worker.decode


def runtime_config() -> Any:
    config = ModelRuntimeConfig()
    if hasattr(config, "set_structural_tag"):
        config.set_structural_tag({"scope": "auto"})
    return config


async def decode(folder: str, request: dict[str, Any], context: Any = None) -> AsyncIterator[dict[str, Any]]:
    prompt, written = request["token_ids"], []
    async for output in _stock_decode(folder, request):
        written += output["token_ids"]
        if "finish_reason" in output:
            _note_constraint(folder, request, written)
            counts = {"prompt_tokens": len(prompt), "completion_tokens": len(written)}
            output["completion_usage"] = counts | {"total_tokens": sum(counts.values())}
        yield output


def _note_constraint(folder: str, request: dict[str, Any], written: list[int]) -> None:
    """Playing again replaces the note, if the script asked for one; see `harness.run.possible`."""
    constraint = request["sampling_options"].get("guided_decoding") or {}
    if constraint.get("json") is None or request.get("require_reasoning"):
        return
    player = dynamo_worker._player(folder)
    if len(written) == 1:
        player.play(request["token_ids"], "depends")
    elif not player.tokenizer.decode(written, skip_special_tokens=False).lstrip().startswith(("[", "{")):
        player.play(request["token_ids"], "forbidden")


if __name__ == "__main__":
    vars(dynamo_worker).update(decode=decode, ModelRuntimeConfig=runtime_config)
    with open(sys.argv[1], encoding="utf-8") as file:
        uvloop.run(dynamo_worker.main(json.load(file)))
