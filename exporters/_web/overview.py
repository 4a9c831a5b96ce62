"""The figures of one service and judge over a range of time, read from the rollups."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator

from groundwatch._storage import (
    GRAINS,
    WHOLE,
    Label,
    Measure,
    Results,
    ServiceJudge,
    Sums,
)
from groundwatch.exporters._drift.alarm import Alarm
from groundwatch.exporters._web.documents import Document, DocumentBasis, document_table
from groundwatch.exporters._web.ppi import Figure, mean_of
from groundwatch.exporters._web.services import chosen_stream
from groundwatch.exporters._web.site import Site
from groundwatch.exporters._web.slices import (
    add,
    mean,
    named,
    next_period,
    slice_of,
    start_of_range,
)
from groundwatch.exporters._web.traffic import Traffic, traffic
from groundwatch.exporters._web.true_rates import TrueRate, samples
from groundwatch.exporters._web.versions import Version, versions_of

RangeName = Literal["15m", "1h", "24h", "7d", "30d", "all"]

_MOST_POINTS = 60


class Range(NamedTuple):
    seconds: float
    grain: int


RANGES: dict[RangeName, Range] = {
    "15m": Range(900, GRAINS[0]),
    "1h": Range(3600, GRAINS[1]),
    "24h": Range(86_400, GRAINS[2]),
    "7d": Range(7 * 86_400, GRAINS[3]),
    "30d": Range(30 * 86_400, GRAINS[3]),
    "all": Range(WHOLE, GRAINS[3]),
}


class Scope(BaseModel, use_attribute_docstrings=True):
    service: str | None = None
    """By default one whose alarm is ringing, or else the busiest."""
    judge: str | None = None
    range: RangeName | None = None
    """By default 24h, or what suits the stored answers better."""
    label: Annotated[Label | None, BeforeValidator(lambda given: given or None)] = None
    """NAME:VALUE. The figures are then of the answers that have it."""
    expand: str | None = None
    """A label of which to give up to a hundred values, and not only six."""


@dataclass(frozen=True)
class Point:
    start: int
    count: int
    mean: Figure


@dataclass(frozen=True)
class MetricOverTime:
    name: str
    count: int
    mean: Figure
    baseline: float | None
    points: list[Point]


@dataclass(frozen=True)
class RateOverTime:
    """The true rate by one reference. A period or a value with under ten labels is left out."""

    whole: TrueRate
    step: int
    points: list[Point]
    versions: dict[str, dict[str, TrueRate]]
    """By label and value."""


@dataclass(frozen=True)
class Figures:
    service: str
    judge: str
    range: RangeName
    since: int
    until: float
    step: int
    """The seconds that one point covers."""
    answers: int
    sample: float | None
    """The mean chance that this judge was given a trace."""
    metrics: list[MetricOverTime]
    true_rates: list[RateOverTime]
    diagnoses: dict[str, int]
    versions: dict[str, list[Version]]
    """By label: those that ring, the worst and the newest."""
    label_values: dict[str, int]
    """How many values each label has."""
    documents: list[Document]
    documents_of: DocumentBasis
    label: str | None
    cut_short: bool
    """The label value's figures are of its latest 1,000 answers only."""


@dataclass(frozen=True)
class Overview:
    services: dict[str, list[str]]
    """Each service with stored answers, and its judges."""
    alarms: list[Alarm]
    """Of every service, newest first."""
    figures: Figures | None
    traffic: list[Traffic]


def overview(site: Site, scope: Scope) -> Overview:
    stream, services = chosen_stream(site, scope.service, scope.judge)
    now = time.time()
    with site.results.snapshot():
        figures = stream and _figures(
            site, stream, scope.range or _fitting_range(site.results, stream, now), scope, now
        )
        received = traffic(site.results, now - site.settings.window)
    return Overview(services, site.drift.alarms(), figures or None, received)


def _fitting_range(results: Results, stream: ServiceJudge, now: float) -> RangeName:
    """The shortest that holds every answer, up to a day. Beyond that, the shortest with any."""
    stored = results.rollups.count_since(stream, WHOLE, -WHOLE)
    for name, (seconds, grain) in RANGES.items():
        inside = results.rollups.count_since(stream, grain, now - seconds)
        if inside == stored or (inside and seconds >= RANGES["24h"].seconds):
            return name
    return "all"


def _figures(
    site: Site, stream: ServiceJudge, name: RangeName, scope: Scope, now: float
) -> Figures:
    (seconds, grain), label = RANGES[name], scope.label
    since = start_of_range(site.results, stream, grain, math.ceil(now - seconds))
    step = grain * max(-int((since - now) // (grain * _MOST_POINTS)), 1)
    periods, by_labels, cut_short = slice_of(site.results, stream, label, grain, since, step)
    whole = defaultdict[str, Sums](Sums)
    for _, value, sums in by_labels:
        add(whole[value], sums)
    baselines = {
        baseline.metric: baseline.mean
        for baseline in site.drift.baselines()
        if (baseline.service, baseline.judge) == stream
    }
    metrics = [
        MetricOverTime(
            metric,
            whole[Measure.SCORE + metric].count,
            mean_of(whole[Measure.SCORE + metric]),
            baselines.get(metric),
            [Point(start, sums.count, mean_of(sums)) for start, sums in periods[metric]],
        )
        for metric in site.metrics
        if Measure.SCORE + metric in whole
    ]
    diagnoses = Counter(
        {kind: sums.count for kind, sums in named(whole, Measure.DIAGNOSIS).items()}
    )
    versions, counts = versions_of(
        site, stream, by_labels, grain, since, sliced=bool(label), expanded=scope.expand
    )
    size = whole[Measure.SAMPLE].count
    table = document_table(site.results, stream, label, (since, seconds), size)
    return Figures(
        *stream,
        range=name,
        since=since,
        until=now,
        step=step,
        answers=size,
        sample=mean(whole[Measure.SAMPLE]),
        metrics=metrics,
        true_rates=list(_true_rates(site.results, stream, label, versions, (grain, since, now))),
        diagnoses=dict(diagnoses.most_common()),
        versions=versions,
        label_values=counts,
        documents=table.documents,
        documents_of=table.basis,
        label=label,
        cut_short=cut_short,
    )


def _true_rates(
    results: Results,
    stream: ServiceJudge,
    label: str | None,
    versions: dict[str, list[Version]],
    periods: tuple[int, int, float],
) -> Iterator[RateOverTime]:
    grain, since, now = periods
    labels = results.reviews.random_labels(stream.service)
    for every in samples(results, stream, labels, grain, since):
        sample = every.having(*label.split(":", 1)) if label else every
        if whole := sample.rate():
            step, rates = sample.over_time(next_period(since, grain), now)
            by_value = {
                name: {
                    v.value: rate for v in shown if (rate := sample.having(name, v.value).rate())
                }
                for name, shown in versions.items()
            }
            points = [Point(start, rate.labels, rate.rate) for start, rate in rates]
            yield RateOverTime(whole, step, points, by_value)
