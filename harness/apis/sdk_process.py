"""Lets a slow SDK read replies in a second process, while the harness sends and judges others.

The process only saves time. A reply that it has not read is read by the rule that needs it, with the same result.
"""

import asyncio
import os
import pickle
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from harness.apis.rules import sdk_reading
from harness.contract.rule import SdkReading
from harness.http.exchange import Exchange

_LENGTH_BYTES = 8  # before each answer


class SdkProcess:
    """For one event loop. The process starts with the first reply, and ends when the loop's tasks are cancelled."""

    def __init__(self) -> None:
        self._starting = asyncio.Lock()
        self._input: asyncio.StreamWriter | None = None  # while the process runs
        self._receiver: asyncio.Task[None] | None = None
        self._waiting: deque[asyncio.Future[list[SdkReading]]] = deque()

    async def read(self, module: str, exchanges: Sequence[Exchange]) -> list[SdkReading]:
        """What the module's `read_with_sdk` makes of each reply. Empty if the process has ended."""
        async with self._starting:
            if self._receiver is None:
                process = await _start()
                self._input, self._receiver = process.stdin, asyncio.create_task(self._receive(process))
        if self._input is None:
            return []
        self._waiting.append(asyncio.get_running_loop().create_future())
        self._input.write(pickle.dumps((module, [(each.streamed, each.body) for each in exchanges])))
        return await self._waiting[-1]

    async def _receive(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        try:
            with suppress(asyncio.IncompleteReadError):
                while True:
                    length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
                    self._answer(pickle.loads(await process.stdout.readexactly(length)))
        finally:
            self._input = None
            while self._waiting:
                self._answer([])
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    def _answer(self, readings: list[SdkReading]) -> None:
        if not (answer := self._waiting.popleft()).cancelled():
            answer.set_result(readings)


async def _start() -> asyncio.subprocess.Process:
    # Not `multiprocessing`, which would run the user's main script again, and whose workers outlive a killed harness.
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )


def _serve() -> None:
    """Answers in order, until the harness's pipe closes and `load` raises EOFError."""
    while True:
        module, replies = pickle.load(sys.stdin.buffer)
        read = import_module(module).read_with_sdk
        exchanges = [Exchange({"stream": streamed}, 200, body=body) for streamed, body in replies]
        answer = pickle.dumps([sdk_reading(read, each) for each in exchanges])
        sys.stdout.buffer.write(len(answer).to_bytes(_LENGTH_BYTES) + answer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(EOFError):
        _serve()
