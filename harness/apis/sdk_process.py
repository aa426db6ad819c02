"""Lets a slow SDK read replies in a second process, while the harness sends and judges others.

The process only saves time. A reply that it has not read is read by the rule that needs it, with the same result.
"""

import asyncio
import os
import pickle
import socket
import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from importlib import import_module

from harness.apis.rules import sdk_reading
from harness.contract.rule import SdkReading
from harness.http.exchange import Exchange

_LENGTH_BYTES = 8  # before each answer


class SdkProcess:
    """For one event loop. The process starts with the first reply, and ends when the loop's tasks are cancelled."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._tried_to_start = asyncio.Event()
        self._writer: asyncio.StreamWriter | None = None  # while the process runs
        self._waiting: deque[asyncio.Future[list[SdkReading]]] = deque()

    async def read(self, module: str, exchanges: Sequence[Exchange]) -> list[SdkReading]:
        """What the module's `read_with_sdk` makes of each reply. Empty if the process does not run."""
        self._task = self._task or asyncio.create_task(self._run())
        await self._tried_to_start.wait()
        if self._writer is None:
            return []
        self._waiting.append(asyncio.get_running_loop().create_future())
        self._writer.write(pickle.dumps((module, [(each.streamed, each.body) for each in exchanges])))
        return await self._waiting[-1]

    async def _run(self) -> None:
        try:
            with suppress(OSError, asyncio.IncompleteReadError), ExitStack() as cleanup:
                reader = await self._connect(cleanup)
                while True:
                    length = int.from_bytes(await reader.readexactly(_LENGTH_BYTES))
                    self._answer(pickle.loads(await reader.readexactly(length)))
        finally:
            self._writer = None
            self._tried_to_start.set()
            while self._waiting:
                self._answer([])

    async def _connect(self, cleanup: ExitStack) -> asyncio.StreamReader:
        ours, theirs = socket.socketpair()
        with theirs:
            reader, writer = await asyncio.open_connection(sock=ours)
            cleanup.callback(writer.transport.abort)
            process = cleanup.enter_context(_start(theirs))
            cleanup.callback(process.kill)
        self._writer = writer
        self._tried_to_start.set()
        return reader

    def _answer(self, readings: list[SdkReading]) -> None:
        if not (answer := self._waiting.popleft()).cancelled():
            answer.set_result(readings)


def _start(connection: socket.socket) -> subprocess.Popen[bytes]:
    # Not `multiprocessing`, which would run the user's main script again, and whose workers outlive a killed harness.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        stdin=connection.fileno(),  # answers come back on it too, since any module may print to standard output
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


def _serve() -> None:
    """Answers in order, until the harness's end of the socket closes."""
    with suppress(EOFError), socket.socket(fileno=sys.stdin.fileno()) as connection:
        requests = connection.makefile("rb")
        while True:
            module, replies = pickle.load(requests)
            read = import_module(module).read_with_sdk
            exchanges = [Exchange({"stream": streamed}, 200, body=body) for streamed, body in replies]
            answer = pickle.dumps([sdk_reading(read, each) for each in exchanges])
            connection.sendall(len(answer).to_bytes(_LENGTH_BYTES) + answer)


if __name__ == "__main__":
    _serve()
