"""Sums over the stored results by period, so that charts and estimates never read the results.

What is added when a result is stored is taken away again when it is deleted.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import Final, NamedTuple

import orjson
from sqlalchemy import BigInteger, bindparam, delete, func, literal_column, or_, select

from groundwatch._storage.results.budget import label_key
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.entries import FLAGGED_FROM, RISK, Entry
from groundwatch._storage.results.statements import Upsert, matching, summed
from groundwatch._storage.results.tables import rollups, scores_by_version
from groundwatch._storage.results.totals import Sums

GRAINS = (5, 60, 900, 14_400)
"""Seconds. All but the last are kept only for `_PERIODS_KEPT` periods."""
VERSIONED_GRAIN = GRAINS[2]
"""The one whose scores are also kept apart by the version of their judge."""
WHOLE = 2**40
"""The grain whose one period is all of time."""
_PERIODS_KEPT = 200


class Measure:
    """The names of what is summed."""

    SCORE: Final = "score:"
    """Followed by a metric."""
    DIAGNOSIS: Final = "diagnosis:"
    """Followed by a diagnosis."""
    SAMPLE: Final = "sample"
    """Every result has one, so its count is the number of results."""
    LATENCY: Final = "latency"
    TOKENS: Final = "tokens"
    FLAGGED: Final = "flagged"
    FLAGGED_BY: Final = "flagged_by:"
    """Followed by a reference judge: this judge's risks for the answers that that one flagged."""
    CLEARED_BY: Final = "cleared_by:"
    """And for those that it cleared."""


class ServiceJudge(NamedTuple):
    service: str
    judge: str


class LabelledSums(NamedTuple):
    start: int
    labels: dict[str, str]
    metric: str
    sums: Sums


class VersionedSums(NamedTuple):
    start: int
    labels: dict[str, str]
    metric: str
    judge_version: str
    sums: Sums


_C = rollups.c
_V = scores_by_version.c
_SUMS = ("count", "total", "squares")
_ADD = {table: Upsert(table, add=_SUMS) for table in (rollups, scores_by_version)}
_DROP_IF_EMPTY = {
    table: delete(table).where(*matching(table), table.c["count"] <= literal_column("0"))
    for table in _ADD
}
_VERSIONS_OF_JUDGE = matching(scores_by_version, "service", "judge")
_EXPIRE_VERSIONED = delete(scores_by_version).where(
    *_VERSIONS_OF_JUDGE, _V.start < bindparam("before")
)
_VERSIONED = select(*_V["start", "labels", "judge_version", *_SUMS]).where(
    *_VERSIONS_OF_JUDGE, _V.start >= bindparam("since"), *matching(scores_by_version, "metric")
)
_OF_JUDGE = matching(rollups, "grain", "service", "judge")
_EXPIRE = delete(rollups).where(*_OF_JUDGE, _C.start < bindparam("before"))
_JUDGES = (
    select(_C.service, _C.judge)
    .where(_C.grain == bindparam("grain"), _C.name == Measure.SAMPLE)
    .group_by(_C.service, _C.judge)
    .order_by(func.sum(_C["count"]).desc(), _C.service, _C.judge)
)
_SINCE, _STEP = bindparam("since", type_=BigInteger), bindparam("step", type_=BigInteger)
_PERIODS = select().where(*_OF_JUDGE, _C.start >= _SINCE)
_FIRST_PERIOD = _PERIODS.add_columns(func.min(_C.start))
_COUNT = _PERIODS.add_columns(func.sum(_C["count"])).where(_C.name == Measure.SAMPLE)
_BY_NAME = _PERIODS.add_columns(_C.name, *summed(rollups)).group_by(_C.name)
_BY_LABELS = _PERIODS.add_columns(_C.labels, _C.name, *summed(rollups)).group_by(_C.labels, _C.name)
_FIRST_BY_LABELS = (
    _PERIODS.add_columns(_C.labels, func.min(_C.start))
    .where(_C.name == Measure.SAMPLE)
    .group_by(_C.labels)
)
_OF_NAME = _PERIODS.add_columns(*_C["start", "labels", "count", "total", "squares"]).where(
    *matching(rollups, "name")
)
_RISKS = _PERIODS.add_columns(*_C["start", "labels", "name", "count", "total", "squares"]).where(
    or_(
        _C.name == Measure.SCORE + RISK,
        _C.name == Measure.FLAGGED,
        *(_C.name.like(f"{prefix}%") for prefix in (Measure.FLAGGED_BY, Measure.CLEARED_BY)),
    )
)
# By the columns' numbers, since a database need not see that two parameters are the same.
_FIRST_TWO = (literal_column("1", BigInteger), literal_column("2", BigInteger))
_SCORES = (
    _PERIODS.add_columns(_C.name, _SINCE + (_C.start - _SINCE) // _STEP * _STEP, *summed(rollups))
    .where(_C.name.like(f"{Measure.SCORE}%"))
    .group_by(*_FIRST_TWO)
    .order_by(*_FIRST_TWO)
)


def change(
    db: Transaction, entries: Iterable[Entry], beside: Iterable[Entry], sign: int, now: float
) -> None:
    """Adds the entries with a `sign` of 1, and takes them away with -1. `beside` holds all the
    entries of their traces."""
    of_trace = defaultdict[str, list[Entry]](list)
    for entry in beside:
        of_trace[entry.result.id].append(entry)
    groups = defaultdict[tuple[str, str, int, str, str], defaultdict[str, list[float]]](
        lambda: defaultdict(list)
    )
    for entry in entries:
        start, labels = int(entry.time // GRAINS[0] * GRAINS[0]), label_key(entry.series)
        service, version = entry.series["service_name"], entry.result.judge_version
        pairs = _pairs(entry, of_trace[entry.result.id])
        for judge, values in ((entry.result.judge, measures(entry)), *pairs):
            group = groups[service, judge, start, labels, version]
            for name, value in values:
                group[name].append(value)
    rows, versioned = (
        defaultdict[tuple[object, ...], list[float]](lambda: [0, 0.0, 0.0]) for _ in range(2)
    )
    for (service, judge, start, labels, version), group in groups.items():
        grains = [grain for grain in (*GRAINS, WHOLE) if start >= _horizon(grain, now)]
        for name, found in group.items():
            count, total, squares = len(found), sum(found), sum(v * v for v in found)
            changed = [rows[g, service, judge, start // g * g, labels, name] for g in grains]
            if VERSIONED_GRAIN in grains and (metric := name.removeprefix(Measure.SCORE)) != name:
                period = start // VERSIONED_GRAIN * VERSIONED_GRAIN
                changed.append(versioned[service, judge, period, labels, version, metric])
            for row in changed:
                row[0] += sign * count
                row[1] += sign * total
                row[2] += sign * squares
    for table, changes in (rollups, rows), (scores_by_version, versioned):
        db.execute_many(_ADD[table], [(*key, *row) for key, row in changes.items()])
        if sign < 0:
            db.execute_many(_DROP_IF_EMPTY[table], changes)


def _horizon(grain: int, now: float) -> float:
    """The start of the oldest period that is kept."""
    return (now // grain - _PERIODS_KEPT) * grain if grain < GRAINS[-1] else -math.inf


def measures(entry: Entry) -> Iterator[tuple[str, float]]:
    """What an entry adds to the sums, by `Measure`."""
    exchange, result = entry.exchange, entry.result
    yield Measure.SAMPLE, result.sample
    for metric, score in result.scores.items():
        yield Measure.SCORE + metric, score
    if RISK in result.scores:
        yield Measure.FLAGGED, result.scores[RISK] >= FLAGGED_FROM
    if result.diagnosis:
        yield Measure.DIAGNOSIS + result.diagnosis, 1
    if exchange.latency_seconds is not None and exchange.latency_seconds >= 0:
        yield Measure.LATENCY, exchange.latency_seconds
    if (tokens := (exchange.input_tokens or 0) + (exchange.output_tokens or 0)) > 0:
        yield Measure.TOKENS, float(tokens)


def _pairs(
    entry: Entry, of_trace: Sequence[Entry]
) -> Iterator[tuple[str, list[tuple[str, float]]]]:
    """A pair of verdicts is counted with whichever of the two results came second."""
    for earlier in (each for each in of_trace if each.seq < entry.seq):
        for reference, other in permutations((earlier, entry)):
            truth, risk = (each.result.scores.get(RISK) for each in (reference, other))
            if reference.is_reference and truth is not None and risk is not None:
                verdict = Measure.FLAGGED_BY if truth >= FLAGGED_FROM else Measure.CLEARED_BY
                yield other.result.judge, [(verdict + reference.result.judge, risk)]


def expire(db: Transaction, now: float) -> None:
    judges = _judges(db)
    db.execute_many(_EXPIRE, [(g, *each, _horizon(g, now)) for each in judges for g in GRAINS[:-1]])
    db.execute_many(_EXPIRE_VERSIONED, [(*each, _horizon(VERSIONED_GRAIN, now)) for each in judges])


def _judges(db: Transaction) -> list[ServiceJudge]:
    return [ServiceJudge(*row) for row in db.execute(_JUDGES, grain=WHOLE)]


def _periods(of: ServiceJudge, grain: int = WHOLE, since: float = -WHOLE) -> dict[str, object]:
    return {**of._asdict(), "grain": grain, "since": math.ceil(since)}


class Rollups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def judges(self) -> list[ServiceJudge]:
        """Those with stored results, the largest first."""
        with self._database.read() as db:
            return _judges(db)

    def first_period(self, of: ServiceJudge, grain: int) -> int | None:
        with self._database.read() as db:
            start: int | None = db.value(_FIRST_PERIOD, **_periods(of, grain))
        return start

    def first_periods(
        self, of: ServiceJudge, grain: int
    ) -> list[tuple[dict[str, str], tuple[int, ...]]]:
        """When each set of labels first came: by the grain that is kept for good, then by this."""
        with self._database.read() as db:
            coarse, fine = (
                dict(db.execute(_FIRST_BY_LABELS, **_periods(of, each)).fetchall())
                for each in (GRAINS[-1], grain)
            )
        return [(orjson.loads(key), (start, fine.get(key, 0))) for key, start in coarse.items()]

    def count_since(self, of: ServiceJudge, grain: int, since: float) -> int:
        with self._database.read() as db:
            return int(db.value(_COUNT, **_periods(of, grain, since)) or 0)

    def count_all(self) -> int:
        return sum(self.count_since(each, WHOLE, -WHOLE) for each in self.judges())

    def sums(self, of: ServiceJudge) -> dict[str, Sums]:
        """Over all that is stored, by `Measure`."""
        with self._database.read() as db:
            return {name: Sums(*row) for name, *row in db.execute(_BY_NAME, **_periods(of))}

    def sums_by_labels(
        self, of: ServiceJudge, grain: int, since: float
    ) -> list[tuple[dict[str, str], str, Sums]]:
        with self._database.read() as db:
            rows = db.execute(_BY_LABELS, **_periods(of, grain, since))
            return [(orjson.loads(labels), name, Sums(*row)) for labels, name, *row in rows]

    def scores_by_period(
        self, of: ServiceJudge, grain: int, since: int, step: int
    ) -> dict[str, list[tuple[int, Sums]]]:
        """For each metric, the periods of `step` seconds that have scores, in order."""
        found = defaultdict[str, list[tuple[int, Sums]]](list)
        with self._database.read() as db:
            for name, start, *row in db.execute(_SCORES, step=step, **_periods(of, grain, since)):
                found[name.removeprefix(Measure.SCORE)].append((start, Sums(*row)))
        return found

    def metrics(self, of: ServiceJudge) -> list[str]:
        scores = (name for name in self.sums(of) if name.startswith(Measure.SCORE))
        return sorted(name.removeprefix(Measure.SCORE) for name in scores)

    def scores_by_labels(
        self, of: ServiceJudge, grain: int, since: float, metrics: Iterable[str]
    ) -> list[LabelledSums]:
        """For each period and set of labels, the oldest first."""
        parsed, periods = cache(orjson.loads), _periods(of, grain, since)
        with self._database.read() as db:
            found = [
                LabelledSums(start, parsed(labels), metric, Sums(*sums))
                for metric in metrics
                for start, labels, *sums in db.execute(
                    _OF_NAME, name=Measure.SCORE + metric, **periods
                )
            ]
        return sorted(found, key=lambda row: row.start)

    def scores_by_version(
        self, of: ServiceJudge, since: float, metrics: Iterable[str]
    ) -> list[VersionedSums]:
        """The same at `VERSIONED_GRAIN`, and for each version of the judge."""
        parsed, periods = cache(orjson.loads), {**of._asdict(), "since": math.ceil(since)}
        with self._database.read() as db:
            found = [
                VersionedSums(start, parsed(labels), metric, version, Sums(*sums))
                for metric in metrics
                for start, labels, version, *sums in db.execute(
                    _VERSIONED, metric=metric, **periods
                )
            ]
        return sorted(found, key=lambda row: row.start)

    def risks_by_labels(
        self, of: ServiceJudge, grain: int, since: float
    ) -> list[tuple[int, dict[str, str], str, Sums]]:
        """For each period and set of labels, the measures of the risk, its pairs with references
        among them."""
        with self._database.read() as db:
            rows = db.execute(_RISKS, **_periods(of, grain, since)).fetchall()
        parsed = cache(orjson.loads)
        return [(start, parsed(labels), name, Sums(*sums)) for start, labels, name, *sums in rows]

    def expire(self, now: float) -> None:
        """Drops the short periods that no chart shows any more."""
        with self._database.write() as db:
            expire(db, now)
