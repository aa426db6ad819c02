"""The replay worker as `dynamo.vllm` would be behind the fallback: `python -m conform_replay.vllm_worker PLAN`.

Like that worker it reports usage, without which a reply has none, and asks the frontend for structural tags, which
decide what a forced call looks like. By default the real one asks for them under `tool_choice: auto` too. That changes
what a model can write but not how it is parsed, so we leave it out, and the malformed traces still apply.
"""

from __future__ import annotations

import json
import sys
from collections.abc import AsyncIterator
from typing import Any

import jsonschema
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
            _note_schema(folder, request, written)
            counts = {"prompt_tokens": len(prompt), "completion_tokens": len(written)}
            output["completion_usage"] = counts | {"total_tokens": sum(counts.values())}
        yield output


def _note_schema(folder: str, request: dict[str, Any], written: list[int]) -> None:
    """Playing again replaces the note, if the script asked for one; see `harness.run.possible`."""
    schema = (request["sampling_options"].get("guided_decoding") or {}).get("json")
    if schema is None:
        return
    player = dynamo_worker._player(folder)
    if len(written) == 1:
        player.play(request["token_ids"], "depends")
        return
    try:
        value = json.loads(player.tokenizer.decode(written))
        jsonschema.validate(value, json.loads(schema) if isinstance(schema, str) else schema)
    except (ValueError, jsonschema.ValidationError):
        player.play(request["token_ids"], "forbidden")


if __name__ == "__main__":
    vars(dynamo_worker).update(decode=decode, ModelRuntimeConfig=runtime_config)
    with open(sys.argv[1], encoding="utf-8") as file:
        uvloop.run(dynamo_worker.main(json.load(file)))
