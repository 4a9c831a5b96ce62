"""What became of each service's traces, and what its users made of the answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from groundwatch._core import series
from groundwatch._core.reasons import explain
from groundwatch._core.series import Series
from groundwatch._storage import OTHER, Results, Total
from groundwatch.exporters._web.ppi import Figure, share
from groundwatch.exporters._web.rendering import utc


@dataclass(frozen=True)
class NotScored:
    reason: str
    traces: int
    hint: str
    title: str
    latest: datetime
    example: str | None
    """The id of the latest such trace, unless it was deleted."""
    metrics: tuple[str, ...] = ()
    """Those that were left out, where the answers have other scores."""


@dataclass(frozen=True)
class Rate:
    part: int
    whole: int
    share: Figure


@dataclass(frozen=True)
class Traffic:
    """Coverage is over the sliding window. The rest is since counting began."""

    service: str
    scored: int
    not_scored: list[NotScored]
    coverage: dict[str, float]
    """For each judge, the share of the answers drawn for it that it scored."""
    missed: dict[str, list[NotScored]]
    """For each judge, why it missed answers whose traces could be read."""
    negative_feedback: Rate | None
    reasked: Rate | None
    left_out: dict[str, list[NotScored]]
    """For each judge, why answers that it scored lack some metrics."""


def traffic(results: Results, window_start: float) -> list[Traffic]:
    feedback = _counts(results, series.FEEDBACK, "sentiment")
    reasked, asked = _counts(results, series.REASKED), _counts(results, series.SESSION_QUESTIONS)
    hints = {(service, reason): hint for service, reason, hint in results.outcomes.hints()}
    coverage = defaultdict[str, dict[str, float]](dict)
    for labels, sums in results.totals.window(series.JUDGEMENTS, window_start):
        coverage[labels["service_name"]][labels["judge"]] = sums.total / sums.count
    read = results.totals.read(series.TRACES, series.JUDGEMENTS, series.UNSCORED)
    traces, judgements, unscored = (_grouped(totals, "service_name") for totals in read.values())
    found = []
    for service, totals in sorted(traces.items()):
        outcomes = _reasons(totals, "outcome")
        scored = outcomes.pop(series.SCORED, None)
        of_judges = _by_judge(judgements[service], "outcome")
        missed = {judge: _beyond(its, outcomes) for judge, its in of_judges.items()}
        left_out = {
            judge: _beyond(its, of_judges.get(judge, {}))
            for judge, its in _by_judge(unscored[service], "reason").items()
        }
        found.append(
            Traffic(
                service,
                scored.traces if scored else 0,
                [replace(v, hint=hints.get((service, k), v.hint)) for k, v in outcomes.items()],
                coverage[service],
                {judge: reasons for judge, reasons in missed.items() if reasons},
                _rate(feedback[service]["negative"], feedback[service].total()),
                _rate(reasked[service].total(), asked[service].total()),
                {judge: reasons for judge, reasons in left_out.items() if reasons},
            )
        )
    return found


def example_of(results: Results, trace_id: str) -> tuple[str, float] | None:
    """The outcome of a trace that stands as an example, and its time. It outlasts the others."""
    for labels, buckets, updated in results.totals.read(series.TRACES)[series.TRACES]:
        if buckets[0].exemplar == trace_id:
            return labels["outcome"], updated[0]
    return None


def _grouped(totals: Iterable[Total], label: str) -> defaultdict[str, list[Total]]:
    groups = defaultdict[str, list[Total]](list)
    for total in totals:
        groups[total.labels.get(label, OTHER)].append(total)
    return groups


def _by_judge(totals: Iterable[Total], label: str) -> dict[str, dict[str, NotScored]]:
    return {judge: _reasons(its, label) for judge, its in _grouped(totals, "judge").items()}


def _reasons(totals: Iterable[Total], label: str) -> dict[str, NotScored]:
    """The most frequent first. One answer is counted under each metric that it lacks."""
    found = []
    for reason, its in _grouped(totals, label).items():
        latest, (title, advice) = max(its, key=lambda each: each.updated[0]), explain(reason)
        found.append(
            NotScored(
                reason,
                int(max(each.buckets[0].total for each in its)),
                advice,
                title,
                utc(latest.updated[0]),
                latest.buckets[0].exemplar,
                tuple(sorted(each.labels["metric"] for each in its if "metric" in each.labels)),
            )
        )
    return {each.reason: each for each in sorted(found, key=lambda each: -each.traces)}


def _beyond(reasons: dict[str, NotScored], told: dict[str, NotScored]) -> list[NotScored]:
    """Without the traces that `told` counts already."""
    rest = (
        replace(each, traces=each.traces - (told[reason].traces if reason in told else 0))
        for reason, each in reasons.items()
    )
    return [each for each in rest if each.traces > 0 and each.reason != series.SCORED]


def _counts(results: Results, of: Series, by: str = "") -> defaultdict[str, Counter[str]]:
    counts = defaultdict[str, Counter[str]](Counter)
    for labels, buckets, _ in results.totals.read(of)[of]:
        counts[labels["service_name"]][labels.get(by, "")] += int(buckets[0].total)
    return counts


def _rate(part: int, whole: int) -> Rate | None:
    return Rate(part, whole, share(part, whole)) if whole else None
