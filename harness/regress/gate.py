"""Runs a base build and a head build on the same traces, and says whether the head is worse.

No baseline is read: the base is the baseline. So a fault that both builds have is no reason to fail, and a fix needs
no snapshot update.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from harness.contract.judge import DELIVERY_DEPENDENT
from harness.engines import TargetSpec
from harness.errors import check_names
from harness.faults.case import Case
from harness.faults.grouping import Group, group
from harness.formats import Kind
from harness.regress.expected_calls import no_longer_expected
from harness.regress.runs import Runs
from harness.report.differences import Differences, Section, differences
from harness.results.compare import Comparison
from harness.results.part import Part, via
from harness.results.result import JUDGED, worst
from harness.results.sides import Side


def is_worse(comparison: Comparison) -> bool:
    """A new fault, a format that is no longer served, or an old fault that breaks some rule more often than before."""
    before, after = comparison.before, comparison.after
    if comparison.kind == "changed" and after.verdict == "violation":
        gained = after.violations - before.violations
        # Mending one delivery makes the others delivery-dependent, and no worse.
        return any(rule != DELIVERY_DEPENDENT.id for rule in gained)
    return comparison.kind in ("broken", "dropped")


class Changes(Differences):
    """Differences that name only the traces that changed, or that could not be compared and should have been."""

    @classmethod
    def between(cls, before: Side, after: Side) -> "Changes":
        found = differences(before, after)
        notes = list(found.notes)
        if shared := {each.after.key for each in found.comparisons if each.kind == "shared"}:
            notes.append(f"Traces with the same fault on both, which are not shown: {len(shared)}.")
        if idle := {trace for gap, ids in found.gaps.items() if not gap.status for trace in ids}:
            reasons = dict.fromkeys(" ".join(after.results[trace][0].details) for trace in sorted(idle))
            notes += [f"Traces that were attempted on neither: {len(idle)}.", *(f"  {why}" for why in reasons)]
        gaps = {gap: ids for gap, ids in found.gaps.items() if gap.status}
        return cls(found.before, found.after, found.comparisons, found.traces, gaps, notes)

    @cached_property
    def sections(self) -> list[Section]:
        return [section for section in super().sections if section.key != "shared"]

    @cached_property
    def worse(self) -> list[str]:
        """The traces that fail the gate."""
        return list(dict.fromkeys(each.after.key for each in self._counted if self._is_worse(each)))

    @cached_property
    def left_expect(self) -> dict[str, list[str]]:
        """By trace, what equalled `expect` on the base and does not on the head, where the contract lets that pass."""
        found: dict[str, list[str]] = {}
        for each in self._counted:
            if sentences := self._no_longer_expected(each):
                found[each.after.key] = list(dict.fromkeys([*found.get(each.after.key, ()), *sentences]))
        return found

    def section_of(self, comparison: Comparison) -> str:
        section = super().section_of(comparison)
        return "unexpected" if section == "allowed" and self._no_longer_expected(comparison) else section

    def new_violations(self, traces: Collection[str]) -> list[Case]:
        """The head's violations that make these traces worse."""
        cases = []
        for each in self._counted:
            after = each.after
            if after.key in traces and after.verdict == "violation" and self._is_worse(each):
                siblings = [other.after for other in self.by_trace[after.key]]
                cases.append(Case(after.target, self.traces[after.key], after, siblings))
        return cases

    def _is_worse(self, comparison: Comparison) -> bool:
        return is_worse(comparison) or bool(self._no_longer_expected(comparison))

    def _no_longer_expected(self, comparison: Comparison) -> list[str]:
        before, after = comparison.before, comparison.after
        expect = self.traces[after.key].expect
        if expect is None or not comparison.differs or before.verdict not in JUDGED or is_worse(comparison):
            return []
        return no_longer_expected(expect, before.reply, after.reply)

    @property
    def _counted(self) -> list[Comparison]:
        return [each for each in self.comparisons if not self.traces[each.after.key].unconfirmed]

    @cached_property
    def can_fail(self) -> bool:
        """Whether anything that can fail the gate was compared."""
        return bool(self.only([trace for trace, info in self.traces.items() if not info.unconfirmed]).judged)

    @cached_property
    def unjudged(self) -> dict[str, str]:
        """Why each trace was not compared, wholly or in part."""
        return {trace: gap.reason for gap, ids in reversed(list(self.gaps.items())) for trace in ids}

    def only(self, ids: Sequence[str]) -> "Changes":
        kept = set(ids)
        comparisons = [each for each in self.comparisons if each.after.key in kept]
        gaps = {gap: own for gap, traces in self.gaps.items() if (own := [each for each in traces if each in kept])}
        return replace(self, comparisons=comparisons, gaps=gaps, notes=())

    def of_part(self, part: Part) -> "Changes":
        return self.only([key for key, trace in self.traces.items() if trace.part == part])


@dataclass(frozen=True)
class GateResult:
    changes: list[Changes]  # one for each generation of parsers
    sides: list[Side]
    untraced: Mapping[Kind, list[str]] = field(default_factory=dict)  # parsers in the head's registry
    removed: Mapping[Kind, list[str]] = field(default_factory=dict)  # parsers in the base's registry only
    notes: list[str] = field(default_factory=list)
    accept: Collection[str] = ()  # traces that may be worse

    @property
    def judged(self) -> bool:
        return any(each.can_fail for each in self.changes)

    @property
    def idle_parts(self) -> list[Part]:
        """The suites and APIs that a build serves, and in which nothing was compared that can fail the gate."""
        served = dict.fromkeys(
            side.traces[key].part
            for side in self.sides
            for key, results in side.results.items()
            if worst(results) != "unsupported"
        )
        return [part for part in served if not any(each.of_part(part).can_fail for each in self.changes)]

    @property
    def worse(self) -> set[str]:
        return {trace for each in self.changes for trace in each.worse}

    @property
    def failing(self) -> set[str]:
        return self.worse.difference(self.accept)

    @property
    def faults(self) -> list[Group]:
        """Those that fail the gate, the worst first."""
        failing = self.failing
        return group(case for each in self.changes for case in each.new_violations(failing))

    @property
    def status(self) -> int:
        """0 the gate holds, 1 the head is worse, 2 it could not be judged."""
        if any(each.unjudged for each in self.changes) or not self.judged:
            return 2
        return 1 if self.failing else 2 if self.idle_parts else 0


def gate(base: TargetSpec, head: TargetSpec, runs: Runs, accept: Collection[str] = ()) -> GateResult:
    check_names("trace", accept, {trace.id for trace in runs.selection.corpus})
    was, now = runs.base_and_head(base, head)
    before, after, notes = [was.side], [now.side], []
    if base.second_generation and head.second_generation:
        # A head that has lost the second generation is run with it too, and so fails.
        if was.registry.has_second_generation:
            second_base, second_head = runs.base_and_head(base.second_generation, head.second_generation)
            before.append(second_base.side)
            after.append(second_head.side)
        elif now.registry.has_second_generation:
            notes.append("Only the head has a second generation of parsers, so that generation was not compared.")
    comparable = (base.engine, base.variants) == (head.engine, head.variants) and now.registry.parsers
    return GateResult(
        changes=[Changes.between(*sides) for sides in zip(before, after, strict=True)],
        sides=[*before, *after],
        untraced=now.registry.untraced,
        removed=was.registry.lacking_in(now.registry) if comparable else {},
        notes=notes,
        accept={via(trace, part.api) for trace in accept for part in runs.selection.parts},
    )
