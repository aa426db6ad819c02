"""The live suite's place in a pytest run. This module is imported only when there is an endpoint with a real model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pytest

from harness.apis import APIS, CHAT, Api
from harness.errors import ConformError
from harness.live.profile import Profile
from harness.live.prompt_probes import PROBES
from harness.live.requests import MAX_REQUESTS
from harness.live.session import MAX_TOKENS, SECONDS, LiveTarget
from harness.live.suite import LiveSuite
from harness.plugin.checker import settle
from harness.plugin.plan import Plan
from harness.results.outcome import Outcome
from harness.results.part import Part
from harness.standin import real
from harness.standin.model_template import template_in


@dataclass(frozen=True, eq=False)
class LiveItem:
    """One scenario, or one of the operator's requests, through one API."""

    suite: LiveSuite
    name: str

    @property
    def id(self) -> str:
        return _item_id(self.suite.deployment.api, self.name)


def live_items(plan: Plan, url: str, model: str) -> list[LiveItem]:
    """Bad input is refused here, before anything is asked of the model."""
    options = plan.options
    tokenizer = options.tokenizer or options.model_dir
    Profile(plan.formats, options.tool_parser, options.reasoning_parser)
    if tokenizer:
        real.tokenizer_file(tokenizer)
    suites = [part.suite for part in plan.parts]
    if plan.model_dir and "prompts" in suites:
        template_in(real.model_folder(plan.model_dir))
    chosen = [APIS[name] for name in dict.fromkeys(options.api)]
    requests = plan.own_requests
    if len(requests) * (options.repeat or 1) * (len(chosen) or 1) > MAX_REQUESTS:
        raise ConformError(f"that is more than {MAX_REQUESTS:,} requests; lower --repeat")
    deployment = LiveTarget(
        url,
        plan.access.knowing([request.body for request in requests]),
        plan.formats,
        model,
        tokenizer,
        options.tool_parser,
        options.reasoning_parser,
        options.reasoning_field,
        options.max_tokens or MAX_TOKENS,
        options.request_timeout or SECONDS,
        runs=options.baseline,
        model_dir=options.model_dir,
    )

    def again(api: Api, name: str) -> str:
        # The same APIs are chosen again, since the file may hold requests that only one of them takes.
        apis = [word for each in chosen for word in ("--api", each.name)] if requests else Part("live", api.name).flags
        suite = Part("prompts").flags if name in PROBES else []
        return options.command(
            [*options.reach(url), *suite, *apis, *options.live_flags, "-k", f"[{_item_id(api, name)}]"]
        )

    items = []
    # With no API chosen, each of the operator's requests goes through its own.
    for api in chosen or dict.fromkeys(request.api or CHAT for request in requests) or [CHAT]:
        own = {f"request-{number}": each for number, each in enumerate(requests, 1) if chosen or each.api is api}
        suite = LiveSuite(
            replace(deployment, api=api),
            partial(again, api),
            options.require_exact,
            own,
            options.repeat or 1,
            Path(options.failures_dir) if options.failures_dir else LiveSuite.failures,
            options.max_unexplained or 0,
            suites,
        )
        items += [LiveItem(suite, name) for name in suite.names]
    return items


def _item_id(api: Api, name: str) -> str:
    return name if api is CHAT else f"{api.name}-{name}"


class LiveChecker:
    """A suite's first item runs all that are selected, since the formats are inferred from all the replies together."""

    def __init__(self, selected: Sequence[LiveItem]) -> None:
        self._selected = selected
        self._outcomes: dict[LiveItem, Outcome | None] = {}  # None after its suite's first item failed

    def check(self, item: pytest.Item, live: LiveItem) -> None:
        if live not in self._outcomes:
            self._run(item, live)
        if (outcome := self._outcomes[live]) is None:
            pytest.skip("the endpoint cannot be checked through this API")
        settle(item, outcome)

    def _run(self, item: pytest.Item, first: LiveItem) -> None:
        together = [each for each in self._selected if each.suite is first.suite]
        try:
            outcomes = first.suite.run([each.name for each in together])
        except ConformError as error:
            outcomes = {first.name: first.suite.failure(first.name, error)}  # one message, not one for each item
            if len(self._outcomes) + len(together) == len(self._selected):
                item.session.shouldfail = "the endpoint cannot be checked"
        self._outcomes |= {each: outcomes.get(each.name) for each in together}
