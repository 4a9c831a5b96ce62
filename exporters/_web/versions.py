"""Each label's values side by side: those that ring, the worst and the newest."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from groundwatch._core.settings.drift import ROLLOUT_LABELS
from groundwatch._storage import OTHER, Filters, Measure, SearchOrder, ServiceJudge, Sums, measures
from groundwatch.exporters._drift.alarm import ValueStatus
from groundwatch.exporters._rollouts.comparison import Comparison
from groundwatch.exporters._web.ppi import Figure, mean_of
from groundwatch.exporters._web.site import Site
from groundwatch.exporters._web.slices import ByLabels, add, mean, named

_SHOWN, _SHOWN_EXPANDED = 6, 100
_LATEST_READ = 100
_VERSION_NUMBER = re.compile(r"v?\d{1,9}(?:[.-]\d{1,9})*(?![0-9a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class Version:
    """The answers with one value of a label."""

    value: str
    answers: int
    scores: dict[str, Figure]
    latency_seconds: float | None = None
    tokens: float | None = None
    recent: bool = False
    """The figures are of its latest answers, since the sums by time do not tell it apart."""
    ringing: bool = False
    newest: bool = False
    comparison: Comparison | None = None


def versions_of(
    site: Site,
    stream: ServiceJudge,
    by_labels: ByLabels,
    grain: int,
    since: int,
    *,
    sliced: bool,
    expanded: str | None,
) -> tuple[dict[str, list[Version]], dict[str, int]]:
    """By label: the values to show, and how many there are."""
    watched = site.drift.values(*stream)
    verdicts = {
        (each.label, each.label_value): each
        for each in site.rollouts.current()
        if (each.service, each.judge) == stream
    }
    first_seen = site.results.rollups.first_periods(stream, grain)
    shown, counts = {}, {}
    for label in dict.fromkeys((*site.settings.metric_labels, *site.settings.compare_labels)):
        found, its = _summed(by_labels, label), [each for each in watched if each.label == label]
        if not sliced and (OTHER in found or not found):
            latest = (each for each in its if each.newest >= since and each.value not in found)
            found |= {each.value: _latest(each) for each in latest}
        newest = _newest(label, found, first_seen, its)
        if not sliced and OTHER in found and label in ROLLOUT_LABELS:
            fresh = {
                v.value: v
                for v in _past_the_cap(site, stream, label, since)
                if v.value not in found
            }
            found, newest = found | fresh, next(reversed(fresh), newest)
        ringing = {each.value for each in its if each.ringing}
        every = [
            replace(
                version,
                ringing=value in ringing,
                newest=value == newest,
                comparison=verdicts.get((label, value)),
            )
            for value, version in found.items()
        ]
        if every:
            most = _SHOWN_EXPANDED if label == expanded else _SHOWN
            shown[label], counts[label] = _in_order(site, every)[:most], len(every)
    return shown, counts


def by_version_number(label: str, versions: list[Version]) -> list[Version]:
    """The highest first, if they are versions and all have numbers. Otherwise as they are."""
    numbers = {v.value: _VERSION_NUMBER.match(v.value) for v in versions if v.value != OTHER}
    if label not in ROLLOUT_LABELS or not all(numbers.values()):
        return versions

    def number(version: Version) -> list[int]:
        found = numbers.get(version.value)
        return list(map(int, re.findall(r"\d+", found[0]))) if found else []

    return sorted(versions, key=number, reverse=True)


def _summed(by_labels: ByLabels, label: str) -> dict[str, Version]:
    groups = defaultdict[str, defaultdict[str, Sums]](lambda: defaultdict(Sums))
    for labels, name, sums in by_labels:
        if label in labels:
            add(groups[labels[label]][name], sums)
    return {
        value: Version(
            value,
            sums[Measure.SAMPLE].count,
            {metric: mean_of(each) for metric, each in named(sums, Measure.SCORE).items()},
            mean(sums[Measure.LATENCY]),
            mean(sums[Measure.TOKENS]),
        )
        for value, sums in groups.items()
    }


def _latest(status: ValueStatus) -> Version:
    scores = {metric: Figure(*interval) for metric, interval in status.scores.items()}
    return Version(status.value, status.count, scores, recent=True)


def _past_the_cap(site: Site, stream: ServiceJudge, label: str, since: int) -> list[Version]:
    """From the latest answers that are summed as "other", in the order in which they came. Drift
    takes a while to know of a value, and a deploy must show from its first answer."""
    asked = {**stream._asdict(), "since": since, "label": [f"{label}:{OTHER}"]}
    page = site.results.search.find(Filters.model_validate(asked), SearchOrder(), _LATEST_READ)
    by_labels = [
        ({"model": entry.exchange.model or OTHER, **entry.exchange.labels}, name, Sums(1, x, x * x))
        for entry in reversed(page.entries)
        for name, x in measures(entry)
    ]
    return [replace(version, recent=True) for version in _summed(by_labels, label).values()]


def _newest(
    label: str,
    found: Mapping[str, Version],
    first_seen: list[tuple[dict[str, str], tuple[int, ...]]],
    watched: list[ValueStatus],
) -> str | None:
    """None if they all came together."""
    arrivals: dict[str, tuple[float, ...]] = {each.value: (each.order,) for each in watched}
    if not arrivals.keys() >= found.keys() - {OTHER}:
        if not any(label in labels for labels, _ in first_seen):
            return None
        earliest_last = sorted(first_seen, key=lambda row: row[1], reverse=True)
        arrivals = {labels[label]: starts for labels, starts in earliest_last if label in labels}
    known = sorted((when, value) for value, when in arrivals.items() if value in found)
    known = [each for each in known if each[1] != OTHER]
    is_news = len(known) > 1 and known[-1][0] > known[0 if label in ROLLOUT_LABELS else -2][0]
    return known[-1][1] if is_news else None


def _in_order(site: Site, versions: list[Version]) -> list[Version]:
    """The worst comes by how bad it surely is, so that two unlucky answers do not put a value
    first. The newest comes second, whatever its scores."""

    def harm(version: Version) -> tuple[bool, float, int]:
        scores = version.scores
        chosen = [name for name in site.settings.compare_metrics if name in scores] or scores
        sure = (
            scores[name].lower if site.drift.directions.get(name) else 1 - scores[name].upper
            for name in chosen
        )
        return version.ringing, sum(sure), version.answers

    worst, *others = sorted(versions, key=harm, reverse=True)
    return [worst, *sorted(others, key=lambda version: not version.newest)]
