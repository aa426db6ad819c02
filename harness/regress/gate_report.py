"""The gate's result for a terminal, as Markdown, as JUnit and as a result file."""

import textwrap
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from harness.faults.grouping import group, with_faults
from harness.formats import Kind
from harness.regress.gate import Changes, GateResult
from harness.report import diff, faults
from harness.report import markdown as md
from harness.report.text import one_line, printable
from harness.results.file import ResultFile
from harness.results.part import via
from harness.results.result import JUDGED

_NAMED = 40  # traces in one list

_List = tuple[str, list[str]]  # a title and its lines


def terminal(result: GateResult, *, everything: bool = False) -> str:
    blocks = [diff.terminal(changes, everything=everything) for changes in result.changes]
    blocks += [*map(_indented, _reasons(result)), *result.notes, verdict(result), *map(_indented, _untraced(result))]
    return "\n\n".join(blocks) + "\n"


def markdown(result: GateResult, *, everything: bool = False) -> str:
    head = [f"## {verdict(result)}", *result.notes, *map(_fenced, _reasons(result))]
    tail = list(map(_fenced, _untraced(result)))
    room = (md.MAX_CHARACTERS - len("\n\n".join([*head, *tail]))) // len(result.changes)
    tables = [diff.markdown(changes, everything=everything, room=room).rstrip() for changes in result.changes]
    return "\n\n".join([*head, *tables, *tail]) + "\n"


def verdict(result: GateResult) -> str:
    unjudged = len({trace for changes in result.changes for trace in changes.unjudged})
    is_worse = f"the head is worse on {_traces(len(result.failing))}"
    if unjudged:
        return f"The gate could not judge {_traces(unjudged)}" + (f", and {is_worse}." if result.failing else ".")
    if not result.judged:
        return "The gate could not judge: all was unsupported, skipped or unconfirmed."
    if result.failing:
        return f"The gate fails: {is_worse}."
    if idle := result.idle_parts:
        names = ", ".join(via(part.suite, part.api) for part in idle)
        return f"The gate could not judge the {names}: all was skipped or unconfirmed."
    if result.worse:
        return f"The gate holds: the head is worse only on {_traces(len(result.worse))} that --accept names."
    return "The gate holds: the head is no worse than the base."


def _reasons(result: GateResult) -> Iterator[_List]:
    """What the verdict rests on."""
    failing = result.failing
    if groups := result.faults:
        listed = faults.listing(groups[:_NAMED])
        listed += [f"and {len(groups) - _NAMED} more"] if len(groups) > _NAMED else []
        yield f"New or worse on the head, {faults.headline(groups)}", listed
    left = [(trace, why) for each in result.changes for trace, why in each.left_expect.items() if trace in failing]
    if lines := list(dict.fromkeys(one_line(f"{trace}: {'; '.join(why)}", 200) for trace, why in sorted(left))):
        more = [f"and {len(lines) - _NAMED} more"] if len(lines) > _NAMED else []
        yield "As expected on the base and not on the head; if that is meant, give --accept ID", lines[:_NAMED] + more
    played = {trace for changes in result.changes for trace in changes.by_trace if trace not in changes.unjudged}
    for title, traces in (
        ("Worse on the head", failing),
        ("Worse on the head, and accepted", result.worse - failing),
        ("Named by --accept, but no worse", played.intersection(result.accept) - result.worse),
    ):
        if traces:
            more_traces = f" and {len(traces) - _NAMED} more" if len(traces) > _NAMED else ""
            yield title, _wrapped(", ".join(sorted(traces)[:_NAMED]) + more_traces)
    yield from _parsers("In the base only", result.removed)


def _untraced(result: GateResult) -> Iterator[_List]:
    return _parsers("In the head, with no trace", result.untraced)


def _parsers(title: str, names: Mapping[Kind, list[str]]) -> Iterator[_List]:
    if lines := [line for kind, own in names.items() if own for line in _wrapped(f"{kind} parsers: {', '.join(own)}")]:
        yield title, lines


def _indented(listed: _List) -> str:
    title, lines = listed
    return "\n".join([f"{title}:", *(f"  {line}" for line in lines)])


def _fenced(listed: _List) -> str:
    title, lines = listed
    return f"{title}:\n\n{md.fence(lines)}"


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(printable(text), 118, break_long_words=False, break_on_hyphens=False)


def _traces(count: int) -> str:
    return f"{count} trace{'' if count == 1 else 's'}"


def junit(result: GateResult) -> str:
    """A suite for each generation of parsers, and a case for each trace."""
    root = ElementTree.Element("testsuites", name="conform gate")
    for changes in result.changes:
        name = one_line(f"{changes.before} against {changes.after}")
        suite = ElementTree.SubElement(root, "testsuite", name=name)
        for trace in _worst_first(changes, result.failing):
            case = ElementTree.SubElement(suite, "testcase", classname=one_line(changes.after), name=printable(trace))
            _describe(case, changes, trace, accepted=trace in result.accept)
    if result.status == 2 and root.find("testsuite/testcase/error") is None:  # skipped cases alone would look green
        case = ElementTree.SubElement(root[0], "testcase", classname="conform gate", name="verdict")
        ElementTree.SubElement(case, "error", message=verdict(result))
    for suite in root:
        suite.set("tests", str(len(suite)))
        for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document.decode() + "\n"


def _worst_first(changes: Changes, failing: set[str]) -> list[str]:
    """The failures by their faults, then the other failures, and then the rest."""
    by_fault = [trace for each in group(changes.new_violations(failing)) for trace in each.traces]
    others = sorted(failing.intersection(changes.worse))
    return list(dict.fromkeys([*by_fault, *others, *sorted(changes.traces.keys() | changes.unjudged.keys())]))


def _describe(case: ElementTree.Element, changes: Changes, trace: str, *, accepted: bool) -> None:
    comparisons = changes.by_trace.get(trace, [])
    if trace in changes.unjudged:
        ElementTree.SubElement(case, "error", message=one_line(changes.unjudged[trace]))
    elif any(each.differs for each in comparisons):
        own = Changes(changes.before, changes.after, comparisons, changes.traces)
        if own.worse and not accepted:
            causes = [f"{section.key}: {cause}" for section in own.sections for cause, _ in section.causes]
            causes += own.left_expect.get(trace, [])
            element = ElementTree.SubElement(case, "failure", message=one_line("; ".join(causes)))
        else:
            element = ElementTree.SubElement(case, "system-out")
        element.text = printable(diff.terminal(own, everything=True))
    elif not any(each.after.verdict in JUDGED for each in comparisons):
        why = " ".join(comparisons[0].after.details) if comparisons else "attempted on neither build"
        ElementTree.SubElement(case, "skipped", message=one_line(why))


def result_file(result: GateResult) -> ResultFile:
    sides = {side.target: side for side in result.sides}.values()  # a build may be held against itself
    return ResultFile.of(
        {side.target: list(side.notes) for side in sides},
        (trace for side in sides for trace in side.traces.values()),
        (each for side in sides for key, own in side.results.items() for each in with_faults(side.traces[key], own)),
    )
