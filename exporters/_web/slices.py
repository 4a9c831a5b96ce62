"""The sums of a service's answers over a range of time, or of those with one label value."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from groundwatch._storage import (
    OTHER,
    Filters,
    Measure,
    Results,
    SearchOrder,
    ServiceJudge,
    Sums,
    measures,
)

MOST_READ = 1000
_MOST_AT_THE_START = 500

ByLabels = list[tuple[dict[str, str], str, Sums]]
"""Labels, a `Measure`, and its sums."""


class Slice(NamedTuple):
    periods: dict[str, list[tuple[int, Sums]]]
    """For each metric, the steps that have scores, in order."""
    by_labels: ByLabels
    cut_short: bool = False
    """It holds only the latest `MOST_READ` answers."""


def next_period(time: int, grain: int) -> int:
    """The first start of a period from this time on."""
    return -(-time // grain) * grain


def start_of_range(results: Results, stream: ServiceJudge, grain: int, named: int) -> int:
    """Never before the `named` time. The sums are by whole periods, so the rest of the one that it
    falls in is read answer by answer, or is left out if they are too many."""
    rollups, whole = results.rollups, next_period(named, grain)
    earlier, later = (rollups.count_since(stream, grain, each) for each in (whole - grain, whole))
    start = whole if earlier - later > _MOST_AT_THE_START else named
    return max(start, rollups.first_period(stream, grain) or 0)


def slice_of(
    results: Results, stream: ServiceJudge, label: str | None, grain: int, since: int, step: int
) -> Slice:
    """`label` is NAME:VALUE. One that the rollups do not tell apart is read from the answers."""
    whole = next_period(since, grain)
    summed = _summed(results, stream, label, grain, whole, step)
    if summed and whole == since:
        return summed
    asked = {"since": since, "until": whole if summed else None, "label": [label]}
    read = _read(results, Filters.model_validate(stream._asdict() | asked), whole, step)
    if not summed:
        return read
    periods = {
        metric: read.periods.get(metric, []) + summed.periods.get(metric, [])
        for metric in read.periods.keys() | summed.periods.keys()
    }
    return Slice(periods, read.by_labels + summed.by_labels)


def _summed(
    results: Results, stream: ServiceJudge, label: str | None, grain: int, since: int, step: int
) -> Slice | None:
    by_labels = results.rollups.sums_by_labels(stream, grain, since)
    if label is None:
        return Slice(results.rollups.scores_by_period(stream, grain, since, step), by_labels)
    name, _, value = label.partition(":")
    values = {labels.get(name) for labels, _, _ in by_labels}
    if value not in values or (value != OTHER and OTHER in values):
        return None
    rows = results.rollups.scores_by_labels(stream, grain, since, results.rollups.metrics(stream))
    scores = ((row.start, row.metric, row.sums) for row in rows if row.labels.get(name) == value)
    its = [row for row in by_labels if row[0].get(name) == value]
    return Slice(_in_steps(scores, since, step), its)


def _read(results: Results, filters: Filters, steps_from: int, step: int) -> Slice:
    page = results.search.find(filters, SearchOrder(), MOST_READ)
    read = [
        (entry, measure, Sums(1, number, number * number))
        for entry in page.entries
        for measure, number in measures(entry)
    ]
    scores = (
        (int(entry.time), measure.removeprefix(Measure.SCORE), sums)
        for entry, measure, sums in read
        if measure.startswith(Measure.SCORE)
    )
    asked = dict(label.split(":", 1) for label in filters.label)
    its = [(entry.series | asked, measure, sums) for entry, measure, sums in read]
    return Slice(_in_steps(scores, steps_from, step), its, page.more is not None)


def _in_steps(
    scores: Iterable[tuple[int, str, Sums]], since: int, step: int
) -> dict[str, list[tuple[int, Sums]]]:
    steps = defaultdict[str, defaultdict[int, Sums]](lambda: defaultdict(Sums))
    for time, metric, sums in scores:
        add(steps[metric][since + (time - since) // step * step], sums)
    return {metric: sorted(found.items()) for metric, found in steps.items()}


def add(total: Sums, part: Sums) -> None:
    total.count += part.count
    total.total += part.total
    total.squares += part.squares


def mean(sums: Sums) -> float | None:
    return sums.total / sums.count if sums.count else None


def named(sums: dict[str, Sums], prefix: str) -> dict[str, Sums]:
    return {name.removeprefix(prefix): s for name, s in sums.items() if name.startswith(prefix)}
