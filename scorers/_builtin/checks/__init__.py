"""What can be checked exactly: numbers, names, negation, swapped words and fields."""

from typing import NamedTuple

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks.finding import Finding, Kind
from groundwatch.scorers._builtin.checks.flags import FlagCheck
from groundwatch.scorers._builtin.checks.hours import HoursCheck
from groundwatch.scorers._builtin.checks.names import check_names
from groundwatch.scorers._builtin.checks.negation import check_negation
from groundwatch.scorers._builtin.checks.numbers import NumberCheck
from groundwatch.scorers._builtin.checks.replies import check_reply
from groundwatch.scorers._builtin.checks.swaps import check_swaps
from groundwatch.scorers._builtin.sources import Sources

__all__ = ["Checker", "Finding", "Kind", "Report"]


class Report(NamedTuple):
    findings: list[Finding]
    confirmed_numbers: int = 0
    derived: tuple[str, ...] = ()


class Checker:
    def __init__(self, sources: Sources) -> None:
        self._flags = FlagCheck(sources)
        self._hours = HoursCheck(sources)

    def check(self, alignment: Alignment, agrees: bool | None = None) -> Report:
        """`agrees` is given for a bare yes or no."""
        if alignment.is_copy and agrees is None:
            return Report([], len(alignment.claim.quantities))
        numbers = NumberCheck(alignment)
        findings = [*numbers.findings(), *check_swaps(alignment)]
        if agrees is not None:
            return Report(check_reply(alignment, agrees, findings))
        if self._hours.applies(alignment.claim):
            # The timetable knows better which day a time belongs to.
            findings = [f for f in findings if not _is_about_hours(f)]
            findings += self._hours.findings(alignment.claim)
        findings += check_negation(alignment)
        findings += check_names(alignment)
        findings += self._flags.findings(alignment)
        return Report(findings, numbers.confirmed, tuple(numbers.derived))


def _is_about_hours(finding: Finding) -> bool:
    return finding.kind in ("misplaced_number", "doubtful_number") or "days" in finding.reason
