"""What a report says, apart from how each format writes it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from groundwatch._core.diagnoses import is_fault
from groundwatch._core.serialization import to_json
from groundwatch._offline.checks import Check
from groundwatch._offline.entries import GateRow
from groundwatch._offline.gate import Decision
from groundwatch._offline.summary import Mean, Summary
from groundwatch._offline.tables import means_table, unsupported_lines
from groundwatch._offline.terminal import Table, one_line

_ROWS_SHOWN = 20
_IDS_SHOWN = 12
_GROUPS_SHOWN = 30
_METRICS_A_GROUP = 4
_GROUPINGS = ("category", "trap")


class ReportItem(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    is_fault: bool = False


class ReportSection(NamedTuple):
    title: str
    content: Table | list[ReportItem]


def headline(decision: Decision) -> str:
    failed = sum(not check.passed for check in decision.checks)
    rows = f"{sum(entry.passed for entry in decision.entries)} of {len(decision.entries)} rows pass"
    if failed:
        return f"Gate failed: {failed} of {len(decision.checks)} checks fail, {rows}"
    return f"Gate passed: {rows}"


def checks_section(decision: Decision) -> ReportSection:
    return ReportSection("Checks", [check_finding(check) for check in decision.checks])


def check_finding(check: Check) -> ReportItem:
    title = f"{'pass' if check.passed else 'FAIL'} {check.name}: {check.detail}"
    if check.passed:
        return ReportItem(title)
    return ReportItem(title, [f"rows: {_some(check.rows, _IDS_SHOWN)}"] if check.rows else [], True)


def _some(ids: Sequence[str], most: int) -> str:
    named = ", ".join(one_line(name, 100) for name in ids[:most])
    return f"{named} and {len(ids) - most} more" if len(ids) > most else named


def row_sections(decision: Decision) -> Iterator[ReportSection]:
    entries = sorted(decision.entries, key=lambda entry: not entry.marks.critical)
    others = [entry for entry in entries if not entry.passed and entry.change is None]
    groups = {
        "Newly failing rows": [entry for entry in entries if entry.change == "newly_failing"],
        "Other failing rows" if decision.comparisons else "Failing rows": others,
        "Newly passing rows": [entry for entry in entries if entry.change == "newly_passing"],
    }
    for title, group in groups.items():
        findings = [finding(entry) for entry in group[:_ROWS_SHOWN]]
        if rest := [entry.id for entry in group[_ROWS_SHOWN:]]:
            findings.append(ReportItem(f"In the JSON report only: {_some(rest, _ROWS_SHOWN)}"))
        if group:
            yield ReportSection(f"{title} ({len(group)})", findings)


def finding(entry: GateRow) -> ReportItem:
    result, before = entry.result, entry.before
    shown = entry.misses
    if before and entry.change == "newly_passing":
        shown = entry.standards.misses(before, unanswerable=entry.marks.unanswerable)
    scores = [
        (f"{name} {result.scores[name]:.2f}" if name in result.scores else f"{name} unscored")
        + (f" (was {before.scores[name]:.2f})" if before and name in before.scores else "")
        for name in shown
    ]
    problems = [*dict.fromkeys(entry.failures.values()), *scores]
    lines = [f"question: {entry.exchange.user_input}"]
    lines.append(f"error: {entry.error}" if entry.error else f"answer: {entry.exchange.response}")
    lines += unsupported_lines(result.claims)[:6]
    if before and entry.change == "newly_passing":
        lines += [f"before, {line}" for line in unsupported_lines(before.claims)[:2]]
    lines += [f"{name}: {text}" for name, text in entry.scored.evidence.items() if name in shown]
    if is_fault(result.diagnosis):
        lines.append(f"diagnosis: {result.diagnosis}")
    lines = [one_line(line, 400) for line in lines]
    mark = " (critical)" if entry.marks.critical else ""
    return ReportItem(f"{entry.id}{mark}: {', '.join(problems)}", lines, not entry.passed)


def figure_sections(decision: Decision) -> Iterator[ReportSection]:
    means = _means(decision, decision.entries)
    table = means_table(means)
    if decision.comparisons:
        changes = {
            found.metric: f"{found.after - found.before:+.3f}"
            for found in decision.comparisons
            if found.measure == "mean" and found.category is None
        }
        rows = [(*row[:2], changes.get(row[0], "-"), *row[2:]) for row in table.rows]
        table = Table((*table.header[:2], "change", *table.header[2:]), rows)
    yield ReportSection("Means", table)
    for grouping in _GROUPINGS:
        if groups := _groups(decision, grouping):
            yield ReportSection(f"By {grouping}", _group_table(decision, grouping, groups, means))


def _group_table(
    decision: Decision, grouping: str, groups: dict[str, list[GateRow]], overall: dict[str, Mean]
) -> Table:
    """With the metrics that decide the gate. The JSON report has them all."""
    standards = decision.standards
    deciding = [*standards.floors, *standards.ceilings]
    deciding += [found.metric for found in decision.comparisons if found.regressed]
    scored = [name for name in dict.fromkeys(deciding or overall) if overall[name].scored]
    names = scored[:_METRICS_A_GROUP]
    rows = []
    for label, entries in list(groups.items())[:_GROUPS_SHOWN]:
        means = _means(decision, entries)
        passing = f"{sum(entry.passed for entry in entries)}/{len(entries)}"
        rows.append((label, passing, *(str(means[name]) for name in names)))
    if len(groups) > _GROUPS_SHOWN:
        rows.append((f"and {len(groups) - _GROUPS_SHOWN} more", *[""] * (len(names) + 1)))
    return Table((grouping, "pass", *names), rows)


def run_section(decision: Decision) -> ReportSection:
    facts = dict(decision.run)
    if latency := _latency(decision):
        facts["latency_seconds"] = ", ".join(f"{k} {v:.3g}" for k, v in latency.items())
    facts.pop("metrics")
    lines = [
        ReportItem(f"{name}: {fact if isinstance(fact, str) else to_json(fact).decode()}")
        for name, fact in facts.items()
    ]
    return ReportSection("Run", lines)


def as_data(decision: Decision) -> dict[str, Any]:
    entries = decision.entries
    return {
        "passed": decision.passed,
        "checks": decision.checks,
        "newly_failing": [entry.id for entry in entries if entry.change == "newly_failing"],
        "newly_passing": [entry.id for entry in entries if entry.change == "newly_passing"],
        "means": _means(decision, entries),
        **{
            f"by_{grouping}": {
                label: _means(decision, group)
                for label, group in _groups(decision, grouping).items()
            }
            for grouping in _GROUPINGS
        },
        "comparisons": decision.comparisons,
        "latency_seconds": _latency(decision),
        "run": decision.run,
        "results": [entry.as_record() for entry in entries],
    }


def _means(decision: Decision, entries: Sequence[GateRow]) -> dict[str, Mean]:
    return Summary(decision.standards.metrics, (entry.result for entry in entries)).means()


def _groups(decision: Decision, grouping: str) -> dict[str, list[GateRow]]:
    groups: dict[str, list[GateRow]] = {}
    for entry in decision.entries:
        if label := getattr(entry.marks, grouping):
            groups.setdefault(label, []).append(entry)
    return dict(sorted(groups.items()))


def _latency(decision: Decision) -> dict[str, float] | None:
    latencies = (entry.exchange.latency_seconds for entry in decision.entries)
    if not (seconds := [latency for latency in latencies if latency is not None]):
        return None
    median, p95, longest = np.percentile(seconds, (50, 95, 100)).tolist()
    return {"median": median, "p95": p95, "max": longest}
