"""Plays the traces of one parser pair on one server.

A failed request only counts against the target if it fails again while the server still answers a plain-text canary.
Anything less is an `error`. A stall can block a whole server, so after one the pair sends nothing more until it has
the server to itself and knows it to be well. Each request that was held up is then repeated alone.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Any, TypeVar

from harness.apis import CHAT, Api
from harness.apis.api import CannotExpressError
from harness.apis.sdk_process import SdkProcess
from harness.contract.judge import OUTPUT_FORBIDDEN, Finding, judge_deliveries
from harness.contract.matching import meaning_of
from harness.contract.rule import Evidence, Traffic
from harness.corpus import Trace
from harness.engines import UnsupportedError
from harness.errors import ConformError
from harness.http.client import Client
from harness.http.exchange import Exchange
from harness.http.retry import confirm, did_not_repeat
from harness.replay.host import Host, Unjudged
from harness.replay.possible import FORBIDDEN, check_generation, must_be_allowed, setting_key, why_impossible
from harness.replay.requests import CANARY_TEXT, expected_of, plain_request, request_for, scripted
from harness.replay.switch import OTHER_STATE, is_same_state, switch_key, switch_probe
from harness.replay.turns import turn
from harness.results.findings import keep
from harness.results.result import Result, judged
from harness.scripted.protocol import SHOW_SWITCH, Arrival, Script
from harness.standin import Model
from harness.standin.delivery import CannotOccurError, deliveries, delivery_names

# A model can be listed a moment before its worker takes requests.
SETTLING_SECONDS = 5
_NO_ROUTE = (404, 405, 501)
_ONE_STRING = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}
# Harmony refuses a tool with no description.
_SIMPLEST_TOOL = {"type": "function", "function": {"name": "say", "description": "Say it.", "parameters": _ONE_STRING}}
SEVERAL_ENGINES = "two requests reached different replay engines; keep one worker for each replay model"

T = TypeVar("T")


class ServerDownError(ConformError):
    """The server no longer answers at all, for any model."""


@dataclass
class _Case:
    trace: Trace
    requests: dict[str, dict[str, Any]]  # by delivery
    exchanges: dict[str, Exchange] = field(default_factory=dict)
    flaky: str | None = None


def unjudged(target: str, trace: Trace, why: Unjudged) -> list[Result]:
    same: dict[str, Any] = {"verdict": why.verdict, "details": (why.reason,), "not_attempted": why.not_attempted}
    return [Result(target=target, trace=trace.id, delivery=name, **same) for name in delivery_names(trace)]


def _forbidden(target: str, trace: Trace) -> list[Result]:
    detail = "the server's grammar forbids this output, which the model is trained to write and the request allows"
    same: dict[str, Any] = {
        "verdict": "violation",
        "rules": (OUTPUT_FORBIDDEN.id,),
        "details": (detail,),
        "findings": keep([Finding(OUTPUT_FORBIDDEN.id, detail, True)]),
    }
    return [Result(target=target, trace=trace.id, delivery=name, **same) for name in delivery_names(trace)]


class Replay:
    def __init__(
        self,
        target: str,
        host: Host,
        model: Model,
        client: Client,
        reasoning_field: str | None = None,
        api: Api = CHAT,
        sdk_process: SdkProcess | None = None,
    ) -> None:
        self.target, self._host, self.model, self._client = target, host, model, client
        self._reasoning_field, self.api, self._sdk_process = reasoning_field, api, sdk_process
        self._arrivals: dict[str, asyncio.Task[Arrival | Unjudged]] = {}
        self._switches: dict[str, asyncio.Task[Unjudged | None]] = {}
        self._results: dict[str, list[Result]] = {}
        self._suspect: list[_Case] = []
        self._replies: dict[str, Exchange] | None = None  # while they are wanted in place of a verdict
        self._traffic = Traffic()
        self._held_up = False
        self.in_flight = asyncio.Semaphore(client.connection.in_flight)
        self.turn = partial(turn, host.turns_folder(client.connection.url))

    async def play(
        self, traces: Sequence[Trace], only: Mapping[str, Collection[str]] | None = None
    ) -> dict[str, list[Result]]:
        """The results by trace id. Raises ConformError if the server cannot be trusted.

        `only` names the deliveries to play, by trace id. One call may follow another.
        """
        self._results, self._suspect = {}, []
        self._traffic = Traffic(meanings={meaning_of(trace.expect) for trace in traces})
        async with self.turn():
            if not self._arrivals:
                await self.check_health(SETTLING_SECONDS)
            prepared = await asyncio.gather(*map(self._prepare, traces))
        for case in prepared:
            if case and only:
                case.requests = {name: body for name, body in case.requests.items() if name in only[case.trace.id]}
                self._results[case.trace.id] = []  # stays empty if the trace has none of those deliveries
        waiting = [(case, name) for case in prepared if case for name in case.requests]
        while waiting:
            self._held_up = False
            async with self.turn():
                sent = await asyncio.gather(*(self._fetch(case, name) for case, name in waiting))
            tried = [(case, name, exchange) for (case, name), exchange in zip(waiting, sent, strict=True) if exchange]
            if held_up := [(case, name, first) for case, name, first in tried if name not in case.exchanges]:
                async with self.turn(alone=True):
                    await self._repeat_alone(held_up)
            waiting = [(case, name) for case, name in waiting if name not in case.exchanges]
        if self._suspect:
            async with self.turn():
                await self.check_health()
                for case in self._suspect:
                    await self._judge_failure(case)
        return self._results

    async def replies(self, played: Sequence[tuple[Trace, str]]) -> Mapping[str, Exchange | list[Result]]:
        """By trace id, the reply to each trace under one delivery, unjudged. Failing that, the results that say why."""
        replies: dict[str, Exchange] = {}
        self._replies = replies
        try:
            results = await self.play([trace for trace, _ in played], {trace.id: [name] for trace, name in played})
        finally:
            self._replies = None
        return {**results, **replies}

    async def send(self, request: dict[str, Any], api: Api | None = None) -> Exchange:
        return await (api or self.api).send(self._client, request)

    def text_of(self, exchange: Exchange) -> str:
        return _text_of(self.api, exchange)

    async def _prepare(self, trace: Trace) -> _Case | None:
        grammar_ran = False
        try:
            planned = deliveries(trace, self.model)
            check_generation(trace, self.model)
            key = setting_key(trace, self.model.pair)
            requests = {plan.name: request_for(trace, self.model, plan, self.api) for plan in planned}
        except CannotOccurError as error:
            why: Unjudged | Arrival = Unjudged("skipped", str(error), not_attempted=True)
        except CannotExpressError as error:
            why = Unjudged("skipped", str(error))
        else:
            if out_of_reach := await self._why_not_switched(trace):
                self._results[trace.id] = unjudged(self.target, trace, out_of_reach)
                return None
            if key not in self._arrivals:
                self._arrivals[key] = asyncio.create_task(self._ask_engine(trace))
            why = await self._arrivals[key]
            if isinstance(why, Unjudged):  # the refusal may be about the other trace's tools
                why = await self._ask_engine(trace)
            if isinstance(why, Arrival) and why.shape == "depends":
                grammar_ran = True
                async with self.in_flight:
                    why = await self._ask_engine(trace, [token for step in planned[0].steps for token in step])
        if isinstance(why, Arrival):
            reason = why_impossible(trace, self.model.pair, why, grammar_ran=grammar_ran)
            if reason == FORBIDDEN and why.shape == "forbidden" and must_be_allowed(trace):
                self._results[trace.id] = _forbidden(self.target, trace)
                return None
            if not reason:
                return _Case(trace, requests)
            why = Unjudged("skipped", reason)
        self._results[trace.id] = unjudged(self.target, trace, why)
        return None

    async def _why_not_switched(self, trace: Trace) -> Unjudged | None:
        reasoning = self.model.pair.reasoning
        if self.api is CHAT or not (reasoning and reasoning.requests):  # only some models have a switch
            return None
        probe = switch_probe(trace)
        if (key := switch_key(probe, self.model.pair)) not in self._switches:
            self._switches[key] = asyncio.create_task(self._try_switch(probe))
        return await self._switches[key]

    async def _try_switch(self, probe: Trace) -> Unjudged | None:
        arrivals = []
        for api in (self.api, CHAT):
            script = Script([[self.model.stop_ids[0]]], note=secrets.token_hex(8))
            sent = await self.send(api.carrying(scripted(api, probe, self.model, script), SHOW_SWITCH), api)
            if not (arrival := await self._recall(script, sent)):
                cause = f"the server refuses this thinking setting through {api.title}: {sent.why_no_reply}"
                return Unjudged("skipped" if sent.refused else "error", cause)
            arrivals.append(arrival)
        return None if is_same_state(*arrivals) else Unjudged("skipped", OTHER_STATE)

    async def _recall(self, script: Script, sent: Exchange) -> Arrival | None:
        """How the request with this script reached the engine. None if it failed before that."""
        arrival = await self.recall(script.note, Arrival.find)
        if not (arrival or sent.why_no_reply):
            raise ConformError(SEVERAL_ENGINES)
        return arrival

    async def recall(self, key: str | None, read: Callable[[str], T]) -> T:
        """What the engine noted. It asks through chat, so that the answer does not depend on the API being judged."""
        recalled = await self.send(plain_request(CHAT, self.model, "", recall=key), CHAT)
        try:
            return read(text := _text_of(CHAT, recalled))
        except ValueError:
            await self.check_health()
            cause = recalled.why_no_reply or f"it answered {text[:100]!r}"
            raise ConformError(f"the replay engine did not say how a request reached it: {cause}") from None

    async def _ask_engine(
        self, trace: Trace, output: list[int] | None = None, streamed: bool = False
    ) -> Arrival | Unjudged:
        """How does this trace's request reach the engine, and could a model answer it with `output`?"""
        script = Script([output or [self.model.stop_ids[0]]], note=secrets.token_hex(8))
        sent = await self.send(scripted(self.api, trace, self.model, script, streamed))
        if arrival := await self._recall(script, sent):
            return arrival
        # A server may refuse a request feature or a tool's name. One that refuses every tool cannot be judged at all.
        simplest = trace.model_copy(update={"request": {}, "tools": [_SIMPLEST_TOOL]})
        refused = (
            sent.refused
            and trace.model_dump() != simplest.model_dump()
            and isinstance(await self._ask_engine(simplest, streamed=streamed), Arrival)
        )
        return Unjudged("skipped" if refused else "error", f"the server refuses the request: {sent.why_no_reply}")

    async def _fetch(self, case: _Case, name: str) -> Exchange | None:
        """None if the request was not sent."""
        async with self.in_flight:
            if self._held_up:
                return None
            confirmed = await confirm(partial(self.send, case.requests[name]), unless=_may_be_held_up)
            if _may_be_held_up(confirmed.exchange):
                self._held_up = True
            else:
                case.flaky = confirmed.flaky or case.flaky
                await self._accept(case, name, confirmed.exchange)
            return confirmed.exchange

    async def _repeat_alone(self, held_up: list[tuple[_Case, str, Exchange]]) -> None:
        """If none of them fails again, or is even slow, then nothing that we sent explains the hang."""
        if any(first.failure == "stalled" for _, _, first in held_up):
            await self._replace_server()
        repeats, explained = [], False
        for _, _, first in held_up:
            await self.check_health()
            started = time.monotonic()
            repeats.append(second := await self.send(first.request))
            slow = time.monotonic() - started > self._client.connection.seconds / 10
            explained = explained or slow or bool(second.failure)
            if second.failure == "stalled":
                await self._replace_server()
            if second.failure:
                await self.check_health()
        for (case, name, first), second in zip(held_up, repeats, strict=True):
            if not explained:
                case.flaky = did_not_repeat(first)
            await self._accept(case, name, second)

    async def _replace_server(self) -> None:
        """A server still busy with what we gave up on can pass a canary, and then hold up an innocent trace."""
        if await asyncio.to_thread(self._host.restart, self.model):
            await self.check_health(SETTLING_SECONDS)

    async def _accept(self, case: _Case, name: str, exchange: Exchange) -> None:
        case.exchanges[name] = exchange
        if len(case.exchanges) == len(case.requests):
            if case.flaky or any(each.why_no_reply for each in case.exchanges.values()):
                self._suspect.append(case)
            else:
                await self._judge(case)

    async def _judge_failure(self, case: _Case) -> None:
        why: Arrival | Unjudged | None = None
        if cause := case.flaky or next(filter(None, map(not_the_outputs_doing, case.exchanges.values())), None):
            why = Unjudged("error", cause)
        elif refused := [exchange for exchange in case.exchanges.values() if exchange.refused]:
            # Was it the request that was refused, or the model's output?
            why = await self._ask_engine(case.trace, streamed=refused[0].streamed)
        if isinstance(why, Unjudged):
            self._results[case.trace.id] = unjudged(self.target, case.trace, why)
        else:
            await self._judge(case)

    async def _judge(self, case: _Case) -> None:
        trace = case.trace
        if self._replies is not None and not any(each.why_no_reply for each in case.exchanges.values()):
            (self._replies[trace.id],) = case.exchanges.values()
            return
        readings = []
        if self._sdk_process and self.api.slow_sdk:
            readings = await self._sdk_process.read(self.api.slow_sdk, [case.exchanges[name] for name in case.requests])
        expected = expected_of(trace, self.model.pair)
        replies = {name: self.api.reply(case.exchanges[name]) for name in case.requests}
        evidence = [
            Evidence(reply, expected, self._reasoning_field, traffic=self._traffic, sdk_reading=reading)
            for reply, reading in zip_longest(replies.values(), readings)
        ]
        self._results[trace.id] = [
            judged(self.target, trace.id, name, replies[name], findings)
            for name, findings in zip(replies, judge_deliveries(evidence, self.api.rules), strict=True)
        ]
        case.exchanges = dict.fromkeys(case.requests, Exchange({}))  # the bodies are no longer needed

    def _answers_another(self, canary: Exchange) -> bool:
        """Whether the canary got the reply to a trace, or to one of our questions to the engine."""
        meanings = [meaning_of(choice) for choice in self.api.reply(canary).choices]
        if any(any(meaning) and meaning in self._traffic.meanings for meaning in meanings):
            return True
        try:
            Arrival.find(self.text_of(canary))
        except ValueError:
            return False
        return True

    async def _check_route(self, canary: Exchange) -> None:
        """A missing route and a model that is not yet listed look alike, so chat must show that the model is there."""
        if self.api is CHAT or canary.status not in _NO_ROUTE:
            return
        through_chat = await self.send(plain_request(CHAT, self.model), CHAT)
        if not through_chat.why_no_reply and (await self.send(canary.request)).status in _NO_ROUTE:
            raise UnsupportedError(f"the server has no {self.api.path}")

    async def check_health(self, settling_seconds: float = 0) -> None:
        request = plain_request(self.api, self.model)
        deadline = time.monotonic() + settling_seconds
        exchange = await self.send(request)
        while exchange.status in (*_NO_ROUTE, 500, 503) and time.monotonic() < deadline:
            await self._check_route(exchange)
            await asyncio.sleep(0.2)
            exchange = await self.send(request)
        # The thinking setting may be refused, or be dropped on the way to a parser that then holds all text back.
        if self.api is not CHAT and (exchange.refused or not (exchange.why_no_reply or self.text_of(exchange))):
            exchange = await self.send(request := plain_request(self.api, self.model, switched=False))
        if exchange.failure:
            restarted = await asyncio.to_thread(self._host.restart, self.model)
            exchange = await self.send(request) if restarted else exchange
        if exchange.why_no_reply or CANARY_TEXT not in self.text_of(exchange):
            cause = exchange.why_no_reply or f"it came back as {self.text_of(exchange)[:100]!r}"
            if not exchange.why_no_reply and self._answers_another(exchange):
                cause += ", which is the reply to another request (reply-crossed)"
            log = await asyncio.to_thread(self._host.log_end, self.model)
            if exchange.failure:
                raise ServerDownError(f"the server does not answer: {cause}\n{log}".rstrip())
            raise ConformError(f"a plain-text canary failed on {self.model.pair.key}: {cause}\n{log}".rstrip())
        # Where the parser is known to be the right one, this is the target's fault, and the traces will show it.
        # Another API may have no way to switch thinking off.
        in_content = any(CANARY_TEXT in choice.content for choice in self.api.reply(exchange).choices)
        if self.model.parsers_untried and self.api is CHAT and not in_content:
            raise ConformError(
                f"a plain-text canary came back as reasoning on {self.model.pair.key}, so the harness may have "
                "chosen the wrong reasoning parser for this build"
            )


def _text_of(api: Api, exchange: Exchange) -> str:
    return "".join(choice.reasoning + choice.content for choice in api.reply(exchange).choices)


def _may_be_held_up(exchange: Exchange) -> bool:
    """Whether another request, by blocking the server, could have made this one fail."""
    return exchange.failure in ("stalled", "unreachable")


def not_the_outputs_doing(exchange: Exchange) -> str | None:
    """A refusal to serve us, or to serve this request, is no verdict on the parser."""
    if exchange.failure == "unreachable" or exchange.status in (401, 403, 404, 413, 429):
        return exchange.why_no_reply
    return None
