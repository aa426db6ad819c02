"""Stands in for SGLang's scheduler, the process that runs the model.

Each turn of the loop gives every running request the next step of its script. SGLang's own `Req` decides when a request
has stopped, and its own streamer passes the tokens on to the stock detokenizer.
"""

from __future__ import annotations

import inspect
from collections import deque
from multiprocessing.connection import Connection
from typing import Any

import zmq
from sglang.srt.configs.model_config import ModelConfig
from sglang.srt.disaggregation.utils import DisaggregationMode
from sglang.srt.managers.detokenizer_manager import get_tokenizer, get_zmq_socket, kill_itself_when_parent_died
from sglang.srt.managers.io_struct import TokenizedGenerateReqInput, sock_recv
from sglang.srt.managers.scheduler_components.output_sender import SenderWrapper
from sglang.srt.managers.scheduler_components.output_streamer import SchedulerOutputStreamer
from sglang.srt.runtime_context import SpawnRanks, publish
from sglang.srt.speculative.spec_info import SpeculativeAlgorithm

from .protocol import Player, shape_of

try:
    from sglang.srt.managers.req import Req
    from sglang.srt.managers.req_types import FINISH_LENGTH
except ModuleNotFoundError:  # before 1.0
    from sglang.srt.managers.schedule_batch import FINISH_LENGTH, Req


class Scheduler:
    def __init__(self, server_args: Any, port_args: Any) -> None:
        self.config = ModelConfig.from_server_args(server_args)
        self._tokenizer = get_tokenizer(server_args.model_path)
        self._player = Player(server_args.model_path)
        context = zmq.Context()
        self._requests = get_zmq_socket(context, zmq.PULL, port_args.scheduler_input_ipc_name, False)
        self._streamer = _streamer(
            server_args, get_zmq_socket(context, zmq.PUSH, port_args.detokenizer_ipc_name, False)
        )
        self._running: list[tuple[Any, deque[list[int]]]] = []

    def run(self) -> None:
        while True:
            while not self._running or self._requests.poll(0):
                # Aborts and housekeeping are ignored: a script ends soon by itself.
                if isinstance(message := sock_recv(self._requests), TokenizedGenerateReqInput):
                    self._admit(message)
            self._step()

    def _admit(self, message: Any) -> None:
        sampling = message.sampling_params
        if sampling.max_new_tokens is None:
            sampling.max_new_tokens = self.config.context_len
        request = Req(
            message.rid,
            message.input_text,
            message.input_ids,
            sampling,
            stream=message.stream,
            eos_token_ids=self.config.hf_eos_token_id,
            vocab_size=self.config.vocab_size,
            http_worker_ipc=message.http_worker_ipc,
        )
        request.tokenizer = self._tokenizer
        shape = shape_of(sampling.json_schema, bool(sampling.structural_tag or sampling.ebnf or sampling.regex))
        self._running.append((request, deque(self._player.play(message.input_ids, shape).steps)))

    def _step(self) -> None:
        for request, steps in self._running:
            tokens = steps.popleft()
            request.output_ids.extend(tokens)
            request.update_finish_state(len(tokens))
            if not steps and not request.finished():
                request.finished_reason = FINISH_LENGTH(length=len(request.output_ids))
        self._streamer.stream_output([request for request, _ in self._running], False)
        self._running = [(request, steps) for request, steps in self._running if not request.finished()]


def _streamer(server_args: Any, socket: Any) -> Any:
    options = {
        "send_to_detokenizer": SenderWrapper(socket),
        "tree_cache": None,
        "server_args": server_args,
        "is_generation": True,
        "spec_algorithm": SpeculativeAlgorithm.NONE,
        "enable_hicache_storage": lambda: False,
        "disaggregation_mode": DisaggregationMode.NULL,  # before 1.0
        "skip_tokenizer_init": False,  # since 1.0
    }
    taken = inspect.signature(SchedulerOutputStreamer).parameters
    return SchedulerOutputStreamer(**{name: value for name, value in options.items() if name in taken})


def run_scheduler(server_args: Any, port_args: Any, *ranks_and_pipe: Any) -> None:
    """Takes the place of `run_scheduler_process`, whose other arguments differ between releases."""
    pipe = next(argument for argument in ranks_and_pipe if isinstance(argument, Connection))
    kill_itself_when_parent_died()
    publish(server_args, role="scheduler", ranks=SpawnRanks(world_rank=0, dp_rank=None, gpu_id=0))
    scheduler = Scheduler(server_args, port_args)
    context = scheduler.config.context_len
    limits = {"max_total_num_tokens": context, "max_req_len": context - 1, "max_req_input_len": context - 1}
    pipe.send({"status": "ready", "hicache_object_layout": None, "startup_time": None, **limits})
    scheduler.run()
