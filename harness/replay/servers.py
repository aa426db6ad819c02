"""Opens one model of a target for replaying. The Runner, the fuzzer and the shrinker all reach a server this way."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from harness.apis.sdk_process import SdkProcess
from harness.http.client import Client, Connection
from harness.replay.host import Host
from harness.replay.replay import Replay, ServerDownError
from harness.standin import Model


class Servers:
    """The servers in use on one event loop. Models on one server share a client, and all give up once it is down."""

    def __init__(self, reasoning_field: str | None = None, sdk_process: SdkProcess | None = None) -> None:
        self._reasoning_field, self._sdk_process = reasoning_field, sdk_process
        self._clients: dict[str, Client] = {}  # by URL, as are the next two
        self._users = Counter[str]()
        self._down: dict[str, str] = {}

    @asynccontextmanager
    async def open(self, target: str, host: Host, model: Model) -> AsyncIterator[Callable[..., Replay]]:
        """Yields a function that makes a Replay, through chat or a given API, each with its own canary.

        Afterwards the model is closed for good.
        """
        try:
            connection = await asyncio.to_thread(host.open, model)
            async with self._client(connection) as client:
                yield partial(Replay, target, host, model, client, self._reasoning_field, sdk_process=self._sdk_process)
        finally:
            task = asyncio.current_task()
            if not (task and task.cancelling()):  # after Ctrl-C, the whole target is stopped by its owner
                await asyncio.to_thread(host.close, model)

    @asynccontextmanager
    async def _client(self, connection: Connection) -> AsyncIterator[Client]:
        url = connection.url
        if url in self._down:
            raise ServerDownError(self._down[url])
        if url not in self._clients:
            self._clients[url] = Client(connection)
        self._users[url] += 1
        try:
            yield self._clients[url]
        except ServerDownError as error:
            raise ServerDownError(self._down.setdefault(url, str(error))) from None
        finally:
            self._users[url] -= 1
            if not self._users[url]:
                await self._clients.pop(url).close()
