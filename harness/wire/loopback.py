"""A transport for httpx that reads HTTP with aiohttp's C parser, for servers on this machine.

httpx's own transport parses each chunk in Python. A replay server streams thousands of them a second, so that cost
more than all the rules together. A server elsewhere keeps httpx's transport, with its proxies and TLS.
"""

from collections.abc import AsyncIterator

import aiohttp
import httpx

_MAX_HEADER_BYTES = 2**16


class LoopbackTransport(httpx.AsyncBaseTransport):
    """Moves bytes and no more. Headers, cookies, redirects and decoding stay with httpx, and so do its errors."""

    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            max_line_size=_MAX_HEADER_BYTES,
            max_field_size=_MAX_HEADER_BYTES,
        )

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        try:
            reply = await self._session.request(
                request.method,
                str(request.url),
                headers=request.headers.multi_items(),
                data=request.content or None,
                allow_redirects=False,
            )
        except aiohttp.ClientConnectorError as error:
            raise httpx.ConnectError(str(error.os_error)) from error
        except aiohttp.ClientError as error:
            raise httpx.RemoteProtocolError("the server sent no HTTP reply") from error
        return httpx.Response(reply.status, headers=reply.raw_headers, stream=_Body(reply))

    async def aclose(self) -> None:
        await self._session.close()


class _Body(httpx.AsyncByteStream):
    def __init__(self, reply: aiohttp.ClientResponse) -> None:
        self._reply = reply

    async def __aiter__(self) -> AsyncIterator[bytes]:
        content = self._reply.content
        try:
            while data := await content.readany():
                yield data
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError) as error:
            # aiohttp raises before it hands over what had arrived, which may be the server's word on the failure.
            content.set_exception(None)  # type: ignore[arg-type]
            yield content.read_nowait()
            raise httpx.RemoteProtocolError("the server closed it before the end of the reply") from error

    async def aclose(self) -> None:
        self._reply.release()  # closes the connection, unless the reply was read to its end
