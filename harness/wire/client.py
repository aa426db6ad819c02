"""Sends chat requests. A failure of the network is part of the exchange, never an exception."""

import asyncio
import json
import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import httpx

from harness.wire.exchange import Exchange, Mishap
from harness.wire.loopback import LoopbackTransport

MAX_REPLY_BYTES = 64 * 2**20
MAX_RETRY_SECONDS = 60  # a server that asks for a longer wait is not asked again


@dataclass(frozen=True)
class Connection:
    """How to reach a server."""

    url: str  # without `/v1`
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)  # may hold secrets
    ca_file: str | None = None
    seconds: float = 30  # for a whole reply
    in_flight: int = 24
    retries: int = 0  # of a 429 or 503
    secrets: tuple[str, ...] = field(default=(), repr=False)  # hidden in a refusal, which may quote what it was sent


class Client:
    """Keeps at most `in_flight` requests open, each on a client of its own: one shared httpx pool is much slower."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._url = httpx.URL(f"{connection.url}/v1/chat/completions")
        self._made: list[httpx.AsyncClient] = []
        self._idle: asyncio.LifoQueue[httpx.AsyncClient | None] = asyncio.LifoQueue()
        for _ in range(connection.in_flight):
            self._idle.put_nowait(None)

    async def __aenter__(self) -> "Client":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        for client in self._made:
            await client.aclose()

    async def send(self, request: dict[str, Any]) -> Exchange:
        return await self._ask("POST", self._url, request)

    async def list_models(self) -> Exchange:
        return await self._ask("GET", httpx.URL(f"{self.connection.url}/v1/models"), {})

    async def _ask(self, method: str, url: httpx.URL, request: dict[str, Any]) -> Exchange:
        client = await self._idle.get() or self._new_client()
        try:
            exchange = await self._send(client, method, url, request)
            for attempt in range(self.connection.retries):
                if exchange.status not in (429, 503) or (wait := _wait(exchange, attempt)) > MAX_RETRY_SECONDS:
                    break
                await asyncio.sleep(wait)  # the slot stays taken, so that a busy server gets less from us
                exchange = await self._send(client, method, url, request)
            return exchange
        finally:
            self._idle.put_nowait(client)

    def _new_client(self) -> httpx.AsyncClient:
        options = client_options(self.connection)
        if self._url.scheme == "http" and not options["trust_env"]:
            options["transport"] = LoopbackTransport()
        self._made.append(httpx.AsyncClient(**options, timeout=None))
        return self._made[-1]

    async def _send(self, client: httpx.AsyncClient, method: str, url: httpx.URL, request: dict[str, Any]) -> Exchange:
        status, headers, body = None, {}, bytearray()
        mishap: Mishap | None = None
        detail = ""
        try:
            async with (
                asyncio.timeout(self.connection.seconds),
                client.stream(method, url, content=json.dumps(request).encode() if request else None) as response,
            ):
                status, headers = response.status_code, dict(response.headers)
                async for data in response.aiter_bytes():
                    body += data
                    if len(body) > MAX_REPLY_BYTES:
                        mishap, detail = "oversized", f"the reply had not ended after {MAX_REPLY_BYTES // 2**20} MB"
                        break
        except TimeoutError:
            mishap, detail = "stalled", f"no complete reply within {self.connection.seconds:g} s"
        except (httpx.ConnectError, httpx.ProxyError) as error:
            mishap, detail = "unreachable", f"cannot connect: {error}"
        except httpx.HTTPError as error:
            mishap, detail = "cut", f"the connection broke: {str(error) or type(error).__name__}"
        if self.connection.secrets and (status != 200 or b'"error"' in body):
            for secret in (secret for secret in self.connection.secrets if len(secret) > (3 if status != 200 else 7)):
                body = body.replace(secret.encode(), b"[hidden]")
        return Exchange(request, status, headers, bytes(body), mishap, detail)


def _wait(refusal: Exchange, attempt: int) -> float:
    """`Retry-After` holds seconds or a date. Without it the wait doubles."""
    asked = refusal.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(asked))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(asked).timestamp() - time.time())
    return float(2**attempt)


def client_options(connection: Connection) -> dict[str, Any]:
    """What every httpx client for this server is made with."""
    return {
        "headers": {"content-type": "application/json", **connection.headers},
        "verify": _tls(connection.ca_file),
        # A proxy from the environment is for other machines.
        "trust_env": urlsplit(connection.url).hostname not in ("127.0.0.1", "localhost", "::1"),
    }


@cache
def _tls(ca_file: str | None) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=ca_file) if ca_file else httpx.create_ssl_context()
