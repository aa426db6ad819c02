"""OpenAI's Responses API."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from harness.apis import bodies
from harness.apis.api import Api, Body
from harness.apis.captures import typed_exchange
from harness.apis.events import type_of
from harness.apis.responses import envelope_rules, event_rules, from_chat, item_rules, requests
from harness.apis.responses.reply import ResponsesReply
from harness.contract.rule import WireRules
from harness.http.exchange import Exchange
from harness.values import as_object


class Responses(Api):
    name = "responses"
    title = "Responses"
    path = "/v1/responses"
    rules = WireRules(item_rules.RULES, [*event_rules.RULES, *envelope_rules.RULES])
    spare_tokens = 2  # SGLang takes these off `max_output_tokens`
    slow_sdk = "harness.apis.responses.sdk"  # it builds models of the whole response several times a stream

    body = staticmethod(from_chat.body)
    fields = staticmethod(requests.fields)
    carrying = staticmethod(requests.carrying)
    limited = staticmethod(requests.limited)
    unstreamed = staticmethod(bodies.unstreamed)
    streamed = staticmethod(bodies.streamed)
    extended = staticmethod(bodies.extended)
    request = staticmethod(requests.request)
    saved_request = staticmethod(requests.saved_request)

    def sets_thinking(self, body: Body) -> bool:
        return "effort" in as_object(body.get("reasoning")) or super().sets_thinking(body)

    def recognises_request(self, body: Body) -> bool:
        return "input" in body and "messages" not in body

    def recognises_reply(self, payload: dict[str, Any]) -> bool:
        return payload.get("object") == "response" or type_of(payload).startswith("response.")

    def reply(self, exchange: Exchange) -> ResponsesReply:
        return ResponsesReply(exchange, requests.request(exchange.request))

    async def round_trip(self, body: Body, result: str, ask: Callable[[Body], Awaitable[Exchange]]) -> None:
        from harness.apis.responses.sdk import round_trip

        await round_trip(body, result, ask)

    def saved_exchange(self, body: Body, file: Path) -> Exchange:
        return typed_exchange(body, file, self.title, opening="response.created", reply_key="output")
