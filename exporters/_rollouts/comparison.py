"""Compares a label value with the rest of its service, from the stored results."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._storage import (
    OTHER,
    VERSIONED_GRAIN,
    Filters,
    Moment,
    Results,
    SearchOrder,
    ServiceJudge,
    Sums,
    VersionedSums,
)
from groundwatch.exporters._drift.alarm import printable
from groundwatch.exporters._drift.losses import LossSums
from groundwatch.exporters._rollouts.difference import Difference, Verdict, difference_of

EXIT_CODES: dict[Verdict, int] = {"not_worse": 0, "worse": 1, "too_early": 3}
PERIOD = VERSIONED_GRAIN
WINDOW_SECONDS = 48 * 3600
_FRESH_SECONDS = 3600
_MOST_READ = 200_000


class Question(BaseModel, use_attribute_docstrings=True):
    service: str | None = None
    """Needed when there are several."""
    label: Annotated[str, Field(min_length=1, max_length=2000)]
    """NAME=VALUE or NAME:VALUE, or the name alone beside `value`."""
    value: str | None = None
    label_value: str | None = None
    """Another name for `value`, as alarms have it."""
    judge: str | None = None
    """By default the one with the most results."""
    metric: list[str] = Field([], max_length=20)
    """By default `compare_metrics`."""
    margin: float | None = Field(None, gt=0, le=1)
    """By default `compare_margin`."""
    since: Moment | None = None
    """By default 48 hours before the value's latest answer."""


class Subject(NamedTuple):
    service: str
    judge: str
    label: str
    label_value: str


@dataclass(frozen=True)
class Comparison:
    service: str
    judge: str
    label: str
    label_value: str
    verdict: Verdict
    margin: float
    metric: str | None
    """The one that decides, with its difference and interval."""
    difference: float | None
    lower: float | None
    upper: float | None
    since: datetime | None
    metrics: list[Difference]
    summary: str


class UnknownNameError(UserError):
    pass


def compare(
    results: Results, settings: Settings, lower_is_better: Mapping[str, bool], asked: Question
) -> Comparison:
    subject = _subject(results, asked)
    stream, now = ServiceJudge(*subject[:2]), time.time()
    metrics = chosen_metrics(results, stream, asked.metric, settings)
    its = Filters.model_construct(**stream._asdict(), label=[":".join(subject[2:])])
    rows: list[VersionedSums] = []
    for latest in results.search.find(its, SearchOrder(), 1).entries:
        if asked.since is None and now - latest.time < _FRESH_SECONDS:
            rows = results.rollups.scores_by_version(stream, now - WINDOW_SECONDS, metrics)
        if not tells_apart(rows, subject):
            since = latest.time - WINDOW_SECONDS if asked.since is None else asked.since
            rows = _read(results, subject, since, metrics)
    return comparison_of(subject, rows, lower_is_better, asked.margin or settings.compare_margin)


def _subject(results: Results, asked: Question) -> Subject:
    label, value = asked.label, asked.value or asked.label_value
    if not value:
        at = min((at for at in map(label.find, "=:") if at >= 0), default=len(label))
        label, value = label[:at], label[at + 1 :]
    if not (label.strip() and value):
        raise UserError("expected a label and its value, such as version=v2")
    streams = results.rollups.judges()
    for part, wanted in ("service", asked.service), ("judge", asked.judge):
        known = sorted({getattr(each, part) for each in streams})
        if wanted and wanted not in known:
            raise UnknownNameError(f"no stored answer has the {part} {wanted!r}: there are {known}")
        if part == "service" and not wanted and len(known) > 1:
            raise UserError(f"name the service: there are {known}")
        streams = [each for each in streams if not wanted or getattr(each, part) == wanted]
    if not streams:
        raise UnknownNameError("no answers are stored")
    return Subject(*streams[0], label.strip(), value)


def chosen_metrics(
    results: Results, stream: ServiceJudge, asked: Collection[str], settings: Settings
) -> list[str]:
    """All that the judge gives, if it gives none of `compare_metrics`."""
    known = results.rollups.metrics(stream)
    if unknown := set(asked).difference(known):
        raise UnknownNameError(
            f"no stored answer has a score for {min(unknown)!r}: there are {known}"
        )
    return list(asked) or [name for name in settings.compare_metrics if name in known] or known


def tells_apart(rows: Iterable[VersionedSums], subject: Subject) -> bool:
    """The sums know only `metric_labels`, and lump the values beyond their caps together."""
    values = {row.labels.get(subject.label) for row in rows}
    return subject.label_value in values and OTHER not in values


def _read(
    results: Results, subject: Subject, since: float, metrics: list[str]
) -> list[VersionedSums]:
    sums = defaultdict[tuple[int, bool, str, str], Sums](Sums)
    latest = results.drift.latest_scores(subject.service, subject.judge, since)
    for scored in islice(latest, _MOST_READ):
        start = int(min(scored.time, scored.stored) // PERIOD * PERIOD)
        is_its = scored.labels.get(subject.label) == subject.label_value
        for metric in scored.scores.keys() & metrics:
            sums[start, is_its, metric, scored.judge_version].add(scored.scores[metric])
    its = {subject.label: subject.label_value}
    return [
        VersionedSums(start, its if is_its else {}, metric, version, found)
        for (start, is_its, metric, version), found in sums.items()
    ]


def comparison_of(
    subject: Subject, rows: list[VersionedSums], lower_is_better: Mapping[str, bool], margin: float
) -> Comparison:
    """Worse if one metric is, and not worse only if all are known not to be. A score is
    compared only with those of the same period and the same version of the judge."""
    periods = defaultdict[str, dict[tuple[int, str], tuple[LossSums, LossSums]]](dict)
    starts = []
    for start, labels, metric, judge_version, sums in rows:
        is_its = labels.get(subject.label) == subject.label_value
        sides = periods[metric].setdefault((start, judge_version), (LossSums(), LossSums()))
        sides[not is_its].include(LossSums(sums.count, sums.total, sums.squares))
        starts += [start] * is_its
    every = [
        difference_of(metric, found.values(), lower_is_better.get(metric, False), margin)
        for metric, found in sorted(periods.items())
    ]
    differences = [each for each in every if each]

    def gravity(each: Difference) -> tuple[int, float]:
        harm = each.upper if lower_is_better.get(each.metric) else -each.lower
        return ("not_worse", "too_early", "worse").index(each.verdict), harm

    worst = max(differences, key=gravity, default=None)
    verdict = worst.verdict if worst else "too_early"
    if verdict == "not_worse" and len(differences) < len(every):
        verdict = "too_early"
    return Comparison(
        *subject,
        verdict,
        margin,
        metric=worst.metric if worst else None,
        difference=worst.difference if worst else None,
        lower=worst.lower if worst else None,
        upper=worst.upper if worst else None,
        since=datetime.fromtimestamp(min(starts), UTC) if starts else None,
        metrics=differences,
        summary=_summary(subject, verdict, worst, margin, seen=bool(starts)),
    )


def _summary(
    subject: Subject, verdict: Verdict, worst: Difference | None, margin: float, *, seen: bool
) -> str:
    whose = printable(f"{subject.label} {subject.label_value} of {subject.service}")
    if worst is None:
        why = "no other traffic at the same time and judge version" if seen else "no scored answers"
        return f"Too early to say: {whose} has {why}."
    said = {
        "worse": f"Worse: {whose} is worse than the rest.",
        "not_worse": f"Not worse: {whose} is within {margin:g} of the rest, or better.",
        "too_early": f"Too early to say whether {whose} is within {margin:g} of the rest.",
    }
    return (
        f"{said[verdict]} Its {worst.metric} differs by {worst.difference:+.3f}"
        f" (95 % interval {worst.lower:+.3f} to {worst.upper:+.3f}) over {worst.scores:,} scores."
    )
