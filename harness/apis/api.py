"""What the harness needs of an API. A new API implements this in a folder of its own.

Traces and scenarios give their request as `fields`, in the words of chat completions. An API turns those into its own
`body`, and its replies into the contract's neutral one.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

from harness.contract.reply import Reply, Request
from harness.contract.rule import WireRules
from harness.errors import ConformError
from harness.http.client import Client
from harness.http.exchange import Exchange
from harness.values import as_object

Fields = dict[str, Any]
Body = dict[str, Any]

# Templates differ in the name of the switch, and ignore the names that they do not know.
THINKING_KEYS = ("enable_thinking", "thinking")
THINKING_FIELDS = ("chat_template_kwargs", "reasoning_effort")
_THINKING_MODE = "thinking_mode"  # a switch that takes words: enabled, adaptive or disabled


def thinking_switch(on: bool) -> Fields:
    """For a model whose template is not known."""
    return {"chat_template_kwargs": dict.fromkeys(THINKING_KEYS, on)}


class CannotExpressError(ConformError):
    """The API has no way to ask for this. The message says what, and the case is skipped."""


def wants_thinking(fields: Fields) -> bool | None:
    """However the fields spell it; None if they leave it to the server. For an API that has no template variables.

    Raises CannotExpressError if they set any other variable of the template.
    """
    variables = fields.get("chat_template_kwargs") or {}
    if others := sorted(variables.keys() - {*THINKING_KEYS, _THINKING_MODE}):
        raise CannotExpressError(f"this API cannot set the template's variable `{others[0]}`")
    asked = {value not in (False, "disabled") for value in variables.values() if value is not None}
    if effort := fields.get("reasoning_effort"):
        asked.add(effort != "none")
    if len(asked) > 1:
        raise CannotExpressError("this API cannot switch thinking on under one name and off under another")
    return asked.pop() if asked else None


class Api(ABC):
    name: str
    title: str
    path: str
    rules: WireRules
    raw_sources: Sequence[str] = ()  # the ways to ask a server for the model's raw output, in the order to try them
    spare_tokens = 0  # that a replay adds to a limit, where a server allows fewer tokens than it is asked for
    slow_sdk: str | None = None  # the module of its `read_with_sdk`, if that is worth a process; see `sdk_process`

    def headers(self, key: str | None) -> dict[str, str]:
        """What this API's clients send beside `Authorization: Bearer KEY`, which goes to every API. In lower case."""
        return {}

    async def send(self, client: Client, body: Body) -> Exchange:
        return await client.send(self.path, body, self.headers(client.connection.key))

    def sets_thinking(self, body: Body) -> bool:
        """Whether these fields of the user's switch thinking on or off, so that ours must stay out."""
        return bool(as_object(body.get("chat_template_kwargs")).keys() & set(THINKING_KEYS))

    def recognises_request(self, body: Body) -> bool:
        """Whether a saved request has something that no other API's have. With no such sign, it is taken for chat."""
        return False

    def recognises_reply(self, payload: dict[str, Any]) -> bool:
        """Whether only this API writes such a body or event."""
        return False

    @abstractmethod
    def body(self, fields: Fields, model: str, *, streamed: bool) -> Body:
        """Raises CannotExpressError."""

    @abstractmethod
    def fields(self, body: Body) -> Fields:
        """What a trace keeps of a request: that which bears on how its output is parsed, apart from the tools."""

    @abstractmethod
    def carrying(self, body: Body, text: str) -> Body:
        """With this text at the end of the first user message."""

    @abstractmethod
    def limited(self, body: Body, tokens: int) -> Body:
        """With this limit on the output, unless it sets its own."""

    @abstractmethod
    def unstreamed(self, body: Body) -> Body: ...

    @abstractmethod
    def streamed(self, body: Body) -> Body: ...

    @abstractmethod
    def extended(self, body: Body, more: Body) -> Body:
        """With the user's extra fields merged in."""

    def asking_for_raw(self, body: Body, source: str) -> Body:
        """`source` is one of `raw_sources`."""
        return body

    def asking_for_usage(self, body: Body) -> Body:
        """With whatever makes the server count the output's tokens."""
        return body

    def asking_for_reasoning(self, body: Body) -> Body:
        """With whatever makes the server return reasoning, for a model that is known to write some."""
        return body

    @abstractmethod
    def request(self, body: Body) -> Request: ...

    @abstractmethod
    def reply(self, exchange: Exchange) -> Reply: ...

    @abstractmethod
    async def round_trip(self, body: Body, result: str, ask: Callable[[Body], Awaitable[Exchange]]) -> None:
        """Has the API's own SDK send the request through `ask`, and then answer each call with `result`."""

    async def send_back(self, body: Body, result: str, ask: Callable[[Body], Awaitable[Exchange]]) -> None:
        """As `round_trip`, but the reply goes back just as the SDK holds it: with its reasoning, and unsound calls."""
        await self.round_trip(body, result, ask)

    @abstractmethod
    def saved_request(self, entry: Any, where: str) -> Body:
        """A request from a user's file. Raises ConformError if it is not one."""

    @abstractmethod
    def saved_exchange(self, body: Body, file: Path) -> Exchange:
        """With the reply that a user saved. Raises ConformError if the file holds none."""
