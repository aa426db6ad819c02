"""Plays cases on their targets. `conform run`, `gate` and `bisect` all ask a Runner for each case's results.

The callers are synchronous and ask for one case at a time, so the Runner plays ahead of them, on an event loop in a
thread of its own.
"""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import closing, suppress

from harness.apis import APIS
from harness.apis.sdk_process import SdkProcess
from harness.corpus import Trace
from harness.engines import UnsupportedError
from harness.errors import ConformError, cause_of
from harness.formats import Pair
from harness.replay.host import Host, Unjudged
from harness.replay.prompts import PromptReplay, unjudged_prompt
from harness.replay.replay import Replay, ServerDownError, unjudged
from harness.replay.selection import Case
from harness.replay.servers import Servers
from harness.results.result import Result
from harness.standin import Model

# Cases. The SDK reads fewer in less time than a second process needs to start.
SDK_PROCESS_FROM = 100


class Runner:
    def __init__(
        self,
        cases: Iterable[Case],
        host_of: Callable[[str], Host],
        *,
        ahead: bool = True,
        reasoning_field: str | None = None,
        pairs_at_once: int | None = None,
    ) -> None:
        """`ahead` says that every case will be asked for. An xdist worker gets only some, and plays a pair on request.

        `pairs_at_once` limits the parser pairs that are played together on a target. By default the target says.
        """
        self._groups: dict[tuple[str, Pair], list[Case]] = defaultdict(list)
        for case in cases:
            self._groups[case.group].append(case)
        self._host_of, self._ahead, self._pairs_at_once = host_of, ahead, pairs_at_once
        slow_to_read = sum(bool(APIS[case.api].slow_sdk) for group in self._groups.values() for case in group)
        # Under xdist the other cores have work of their own.
        self._servers = Servers(reasoning_field, SdkProcess() if ahead and slow_to_read >= SDK_PROCESS_FROM else None)
        self._played: dict[tuple[str, Pair], Future[dict[str, list[Result]]]] = {}
        self._slots: dict[str, asyncio.Semaphore] = {}  # by target
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._run_loop, daemon=True).start()

    def results(self, case: Case) -> list[Result]:
        """One for each delivery. A target that cannot be made or started gives `error` results."""
        if case.group not in self._played:
            try:
                self._start(case)
            except (ConformError, OSError) as error:
                return not_played(case, Unjudged("error", cause_of(error)))
        return self._played[case.group].result()[case.key]

    def close(self) -> None:
        """Drops what is still in flight."""
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(_cancel_others(), self._loop).result(5)
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run_loop(self) -> None:
        with closing(self._loop):
            self._loop.run_forever()

    def _start(self, case: Case) -> None:
        host = self._host_of(case.target)
        pairs = [pair for target, pair in self._groups if target == case.target]
        models = host.prepare(pairs)  # in the caller's thread, where Ctrl-C can end an installation
        self._slots.setdefault(case.target, asyncio.Semaphore(self._pairs_at_once or host.pairs_at_once()))
        if not self._ahead:
            pairs = [case.pair]
        for pair in pairs:
            play = self._play(case.target, host, models[pair], self._groups[case.target, pair])
            self._played[case.target, pair] = asyncio.run_coroutine_threadsafe(play, self._loop)

    async def _play(
        self, target: str, host: Host, model: Model | Unjudged, cases: list[Case]
    ) -> dict[str, list[Result]]:
        if isinstance(model, Unjudged):
            return {case.key: not_played(case, model) for case in cases}
        played: dict[str, list[Result]] = {}
        try:
            async with self._slots[target], self._servers.open(target, host, model) as new_replay:
                for api in dict.fromkeys(case.api for case in cases):
                    played |= await _play_through(new_replay(APIS[api]), [case for case in cases if case.api == api])
        except Exception as error:
            return {case.key: not_played(case, _why(error)) for case in cases} | played
        return played


async def _play_through(replay: Replay, cases: list[Case]) -> dict[str, list[Result]]:
    """What goes wrong with one API does not touch the others, unless the server is down."""
    traces = [case.trace for case in cases if isinstance(case.trace, Trace)]
    prompts = [case.trace for case in cases if not isinstance(case.trace, Trace)]
    try:
        results = dict(await replay.play(traces)) if traces else {}
        results |= await PromptReplay(replay).play(prompts) if prompts else {}
    except ServerDownError:
        raise
    except Exception as error:
        return {case.key: not_played(case, _why(error)) for case in cases}
    return {case.key: _of_case(case, results[case.trace.id]) for case in cases}


def not_played(case: Case, why: Unjudged) -> list[Result]:
    if isinstance(case.trace, Trace):
        return _of_case(case, unjudged(case.target, case.trace, why))
    return _of_case(case, [unjudged_prompt(case.target, case.trace, why)])


def _of_case(case: Case, results: list[Result]) -> list[Result]:
    return [result if result.api == case.api else result.model_copy(update={"api": case.api}) for result in results]


def _why(error: Exception) -> Unjudged:
    """A fault of ours must be an `error` too, and never the target's failure."""
    if isinstance(error, UnsupportedError):
        return Unjudged("unsupported", str(error))
    return Unjudged("error", cause_of(error))


async def _cancel_others() -> None:
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
