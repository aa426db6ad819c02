"""A Dynamo worker that runs a real Hermes-style model on a CPU, for checking the live suite itself.

    python cpu_worker.py MODEL_FOLDER SERVED_NAME MEMO.jsonl

It needs an environment with ai-dynamo, torch, transformers and llguidance. A CPU decodes a batch almost as fast as one
sequence, so requests that arrive together are decoded together. Decoding is greedy, and each output is kept in the memo
file, so no prompt is answered twice. As in vLLM, a JSON constraint holds from the end of the reasoning block.
"""

import asyncio
import copy
import json
import os
import sys
from functools import cached_property
from itertools import takewhile
from operator import eq
from pathlib import Path

import llguidance.hf
import llguidance.torch
import torch
import transformers
from dynamo.llm import ModelInput, ModelRuntimeConfig, ModelType, WorkerType, register_model
from dynamo.runtime import DistributedRuntime

GATHER_SECONDS = 3


class Sequence:
    def __init__(self, key, model):
        self.key, self.model = key, model
        self.prompt, schema, self.limit = json.loads(key)
        self.tokens = []
        grammar = schema and llguidance.LLMatcher.grammar_from_json_schema(schema, {"whitespace_pattern": " ?"})
        self.matcher = grammar and llguidance.LLMatcher(model.vocabulary, grammar)

    def take(self, logits):
        """Picks the next token, and says whether the sequence goes on."""
        token = int(logits.argmax())
        opened = self.model.opener in (self.tokens or [token])
        if self.matcher and not (opened and self.model.closer not in self.tokens):
            mask = llguidance.torch.allocate_token_bitmask(1, self.model.vocabulary.vocab_size)
            llguidance.torch.fill_next_token_bitmask(self.matcher, mask)
            allowed = (mask[0, :, None] >> torch.arange(32) & 1).flatten()[: len(logits)].bool()
            token = int(logits.masked_fill(~allowed, -torch.inf).argmax())
            self.matcher.consume_token(token)
        self.tokens.append(token)
        return token != self.model.stop and len(self.tokens) < self.limit


class Model:
    def __init__(self, folder):
        self.folder = folder
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self.opener, self.closer = self.tokenizer.convert_tokens_to_ids(["<think>", "</think>"])
        self.stop = self.tokenizer.eos_token_id

    @cached_property
    def vocabulary(self):
        return llguidance.hf.from_tokenizer(self.tokenizer)

    @cached_property
    def network(self):
        return transformers.AutoModelForCausalLM.from_pretrained(self.folder, dtype=torch.bfloat16)

    @torch.inference_mode()
    def generate(self, keys, finished):
        started = list(self.prefill(sorted((Sequence(key, self) for key in keys), key=lambda each: each.prompt)))
        sequences, caches, logits = zip(*started, strict=True)
        width = max(len(each.prompt) for each in sequences)
        cache = transformers.DynamicCache()
        for number, layers in enumerate(zip(*(each.layers for each in caches), strict=True)):
            padded = (
                torch.cat([pad_left(getattr(layer, part), width) for layer in layers]) for part in ("keys", "values")
            )
            cache.update(*padded, number)
        mask = torch.tensor([[0] * (width - len(each.prompt)) + [1] * len(each.prompt) for each in sequences])
        while True:
            going = [number for number, each in enumerate(sequences) if each.take(logits[number])]
            for number in set(range(len(sequences))) - set(going):
                finished(sequences[number])
            if not going:
                return
            if len(going) < len(sequences):
                cache.batch_select_indices(torch.tensor(going))
            sequences = [sequences[number] for number in going]
            mask = torch.nn.functional.pad(mask[going], (0, 1), value=1)
            last = torch.tensor([each.tokens[-1:] for each in sequences])
            positions = mask.sum(1, keepdim=True) - 1
            logits = self.network(last, mask, positions, cache, use_cache=True).logits[:, -1]
            print(f"step {len(sequences[0].tokens)}, {len(sequences)} going", flush=True)

    def prefill(self, sequences):
        """Sorted prompts share long beginnings, which are computed once."""
        cache, before = transformers.DynamicCache(), []
        for each in sequences:
            shared = len(list(takewhile(bool, map(eq, before, each.prompt[:-1]))))
            cache = copy.deepcopy(cache)
            if before:
                cache.crop(shared - len(before))
            rest = torch.tensor([each.prompt[shared:]])
            yield each, cache, self.network(rest, past_key_values=cache, use_cache=True, logits_to_keep=1).logits[0, -1]
            print(f"prefilled {rest.shape[1]} of {len(each.prompt)} tokens", flush=True)
            before = each.prompt


def pad_left(states, width):
    return torch.nn.functional.pad(states, (0, 0, width - states.shape[2], 0))


class Worker:
    def __init__(self, folder, memo):
        self.model, self.memo = Model(folder), memo
        self.known = dict(map(json.loads, memo.read_text().splitlines())) if memo.exists() else {}
        self.wanted = set()

    async def answer(self, request, context=None):
        schema = (request["sampling_options"].get("guided_decoding") or {}).get("json")
        key = json.dumps([request["token_ids"], schema, request["stop_conditions"]["max_tokens"]])
        while key not in self.known:
            self.wanted.add(key)
            await asyncio.sleep(1)
        tokens = self.known[key]
        finish = {"finish_reason": "stop" if tokens[-1] == self.model.stop else "length"}
        for number, token in enumerate(tokens, 1):
            for choice in range(request["sampling_options"].get("n") or 1):
                yield {"token_ids": [token], "index": choice} | (finish if number == len(tokens) else {})

    async def run_batches(self):
        while True:
            before = self.wanted - self.known.keys()
            await asyncio.sleep(GATHER_SECONDS)
            if before and before == self.wanted - self.known.keys():
                await asyncio.to_thread(self.model.generate, before, self.remember)

    def remember(self, sequence):
        with self.memo.open("a") as file:
            print(json.dumps([sequence.key, sequence.tokens]), file=file)
        self.known[sequence.key] = sequence.tokens
        print(repr(self.model.tokenizer.decode(sequence.tokens)), flush=True)


async def main(folder, name, memo):
    backend, plane = os.environ["DYN_DISCOVERY_BACKEND"], os.environ.get("DYN_EVENT_PLANE")
    runtime = DistributedRuntime(asyncio.get_running_loop(), backend, "tcp", event_plane=plane)
    endpoint = runtime.endpoint("cpu.backend.generate")
    config = ModelRuntimeConfig()
    config.tool_call_parser, config.reasoning_parser = "hermes", "qwen3"
    worker = Worker(folder, Path(memo))
    serving = asyncio.ensure_future(endpoint.serve_endpoint(worker.answer))
    role = WorkerType.Aggregated
    await register_model(
        ModelInput.Tokens, ModelType.Chat, endpoint, folder, name, worker_type=role, runtime_config=config
    )
    await asyncio.gather(serving, worker.run_batches())


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
