"""What a run will play: the options, read into traces and targets. Nothing is started here."""

import re
from functools import cached_property
from pathlib import Path

from harness import paths
from harness.apis import APIS
from harness.engines import Settings, Target, TargetSpec, make_target
from harness.engines.endpoint import Endpoint, Listing, base_url
from harness.errors import ConformError
from harness.hosting.environments import Progress
from harness.http.access import Access
from harness.live.requests import OwnRequest, load_requests
from harness.plugin import booted
from harness.plugin.options import Options
from harness.replay.selection import Case, Selection
from harness.results.gate import BaselineGate
from harness.results.lookup import Baselines
from harness.results.result import TraceInfo
from harness.standin import StandIns

_FITS_K = re.compile(r"[A-Za-z0-9][\w./-]*[./-][\w./-]*", re.ASCII)


class Plan:
    def __init__(self, options: Options, progress: Progress = lambda line: None) -> None:
        self.options = options
        traces, format_files = list(map(Path, options.traces)), list(map(Path, options.format_file))
        self.model_dir = Path(options.model_dir) if options.model_dir else None
        self.selection = Selection(
            traces, options.format, options.trace_id, format_files, options.suite, options.api, self.model_dir
        )
        self.parts = self.selection.parts
        self.formats = self.selection.formats
        self.endpoint = base_url(options.endpoint) if options.endpoint else None
        self.rehearsal = booted.rehearsal(options.boot_replay, self.formats, progress) if options.boot_replay else None
        specs = map(TargetSpec.parse, options.target or ([] if self.endpoint or self.rehearsal else ["reference"]))
        self.specs = {str(spec): spec for spec in specs}
        self.targets = [*self.specs, *([self.endpoint] if self.endpoint else [])]
        if self.rehearsal:
            self.targets = [self.rehearsal.name]

    @cached_property
    def access(self) -> Access:
        options = self.options
        return Access.of(options.api_key_env, options.header, options.ca_file, options.extra_body, options.concurrency)

    @cached_property
    def own_requests(self) -> list[OwnRequest]:
        options = self.options
        chosen = [APIS[name] for name in dict.fromkeys(options.api)]
        return load_requests(Path(options.requests), chosen) if options.requests else []

    @cached_property
    def listing(self) -> Listing | None:
        seconds = self.options.request_timeout or Settings.request_seconds
        if not self.endpoint:
            return None
        apis = [APIS[part.api] for part in self.parts] + [each.api for each in self.own_requests if each.api]
        return Listing.of(self.access.connection(self.endpoint, seconds), self.options.model, apis)

    @cached_property
    def live_model(self) -> str | None:
        """The real model that the live suite is to check, if it is to run."""
        options, listing = self.options, self.listing
        if listing is None:
            return None
        if options.model in listing.real_models:
            return options.model
        # Beside replay models, a real one is checked only if it is plain which, and that it is wanted.
        unasked = options.selects_traces or options.model or (listing.replay_models and len(listing.real_models) != 1)
        return None if unasked and not options.needs_real_model else listing.the_real_model()

    @cached_property
    def replayed(self) -> list[str]:
        """The targets that play traces."""
        options, listing = self.options, self.listing
        if self.rehearsal:
            return self.targets
        if listing and options.selects_traces and not listing.replay_models:
            raise ConformError(f"{listing.url} lists no replay model. `conform attach` adds them to a Dynamo cluster.")
        return self.targets if listing and listing.replay_models and not options.requests else list(self.specs)

    @property
    def bundled(self) -> bool:
        """Whether every trace is one of ours."""
        return all(Path(source).resolve().is_relative_to(paths.TRACES) for source in self.options.traces)

    @cached_property
    def cases(self) -> list[Case]:
        cases = self.selection.cases(self.replayed) if self.replayed else []
        cases = booted.cases_of_its_model(self.rehearsal, cases) if self.rehearsal else cases
        if self.options.only_new:
            gate = self.make_gate()
            return [case for case in cases if not gate.has_snapshot(case.target, case.info)]
        return cases

    def code_behind(self, target: str) -> str:
        """The target whose known faults this one may show. Only `--baseline` says what an endpoint runs."""
        if self.rehearsal:
            return str(self.rehearsal.targets[0])
        return target if target in self.specs else self.options.baseline or target

    def make_gate(self) -> BaselineGate:
        options = self.options
        return BaselineGate(
            Baselines(options.baseline_dir, updating=options.update),
            {name: self.specs.get(name, name) for name in self.targets},
            named=options.baseline,
            no_baseline=options.no_baseline,
            updating=options.update,
            conditions=options.conditions,
            alike={self.rehearsal.name: self.rehearsal.targets} if self.rehearsal else None,
        )

    def make_target(self, name: str, progress: Progress) -> Target:
        options = self.options
        settings = Settings(
            stand_ins=StandIns(options.tokenizer, self.model_dir),
            progress=progress,
            start_seconds=options.start_timeout or Settings.start_seconds,
            request_seconds=options.request_timeout or Settings.request_seconds,
            stream_interval=options.stream_interval,
        )
        if self.rehearsal:
            from harness.boot.rehearsed import Rehearsed

            return Rehearsed(self.rehearsal, settings)
        if name in self.specs:
            return make_target(self.specs[name], settings)
        return Endpoint(name, settings, self.access, checks_live=bool(self.live_model))

    def again(self, target: str, trace: TraceInfo) -> str:
        """The command that plays one trace again."""
        where = (
            ["--target", target] if target in self.specs else [*self.options.reach(target), *self.options.access_flags]
        )
        # -k matches parts of ids, and accepting one trace's snapshot must not accept another's.
        alone = _FITS_K.fullmatch(trace.id) and self._all_ids.count(trace.id.lower()) == 1
        chosen = [*trace.part.flags, "-k" if alone else "--trace-id", trace.id]
        return self.options.command([*where, *chosen, *self.options.gate_flags])

    @cached_property
    def _all_ids(self) -> str:
        return "\n".join([*self.targets, "test_traces.py", *(trace.id for trace in self.selection.candidates)]).lower()
