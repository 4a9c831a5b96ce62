"""Counters, histograms and the sliding window, kept in the transaction of what they count.

Each replica has counters of its own, which nobody else exports. So they only ever rise, and their
sum counts each trace once, whoever comes and goes. The window is the whole fleet's.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from operator import add, itemgetter
from typing import Any, NamedTuple

import orjson
from sqlalchemy import bindparam, delete, select

from groundwatch._core.series import Series
from groundwatch._core.settings.service import ExportSettings
from groundwatch._storage.results.budget import (
    OTHER,
    SeriesKey,
    drop_series,
    fit_to_budget,
    label_key,
    last_updates,
    trim_to_budget,
)
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.labels import LabelCaps, Labels
from groundwatch._storage.results.statements import Upsert, matching, summed
from groundwatch._storage.results.tables import hints, label_values, slots, totals

_SLOTS_IN_WINDOW = 60

_SUMS = ("count", "total", "squares")
_ADD_TOTALS = Upsert(totals, add=_SUMS, replace=("exemplar", "exemplar_value", "updated"))
_ADD_SLOTS = Upsert(slots, add=_SUMS)
_TOTALS = select(
    *totals.c["labels", "bucket", "updated", *_SUMS, "exemplar", "exemplar_value"]
).where(*matching(totals, "name"))
_OWN_TOTALS = _TOTALS.where(*matching(totals, "replica"))
_TAKE_TOTALS = delete(totals).where(*matching(totals, "replica")).returning(*totals.c)
_WINDOW = (
    select(slots.c.labels, *summed(slots))
    .where(slots.c.slot > bindparam("since"), *matching(slots, "name"))
    .group_by(slots.c.labels)
)
_EXPIRE_SLOTS = delete(slots).where(slots.c.slot <= bindparam("before"))
_EXPIRE_VALUES = delete(label_values).where(label_values.c.seen < bindparam("before"))
_SERVICES = select(label_values.c.value).where(label_values.c.service == "")
_DROP_HINTS = delete(hints).where(hints.c.service != OTHER, hints.c.service.not_in(_SERVICES))


@dataclass(slots=True)
class Sums:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0
    exemplar: str | None = None
    exemplar_value: float | None = None

    @property
    def sums(self) -> tuple[int, float, float]:
        return self.count, self.total, self.squares

    def add(self, value: float, exemplar: str | None = None) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value
        if exemplar:
            self.exemplar, self.exemplar_value = exemplar, value


class Counters:
    """A write transaction, and the additions to the series that are committed with it."""

    def __init__(self, db: Transaction, settings: ExportSettings, now: float) -> None:
        self.db = db
        self.now = now
        self._settings = settings
        self.caps = LabelCaps(db, settings, now)
        self._totals: defaultdict[tuple[str, str, int], Sums] = defaultdict(Sums)
        self._window: defaultdict[tuple[float, str, str], Sums] = defaultdict(Sums)

    def add(
        self, to: Series, labels: Labels, value: float = 1, exemplar: str | None = None
    ) -> None:
        """Raises a counter by the value, or has a histogram observe it."""
        self._totals[to.name, label_key(labels), bisect_left(to.buckets, value)].add(
            value, exemplar
        )

    def add_to_window(
        self, to: Series, labels: Labels, value: float, time: float | None = None
    ) -> None:
        """At the time of the request, so that a backlog does not pass for the last hour."""
        time = self.now if time is None else min(time, self.now)
        if self.now - time < self._settings.window:
            length = self._settings.window / _SLOTS_IN_WINDOW
            self._window[(time // length + 1) * length, to.name, label_key(labels)].add(value)

    def flush(self) -> None:
        db, now = self.db, self.now
        keys = dict.fromkeys(SeriesKey(name, labels) for name, labels, _ in self._totals)
        moved: Mapping[Any, SeriesKey] = fit_to_budget(db, keys, self._settings, now)
        places = ((*moved.get(key[:2], key[:2]), key[2], db.replica) for key in self._totals)
        db.execute_many(
            _ADD_TOTALS,
            [
                (*place, *s.sums, s.exemplar, s.exemplar_value, now)
                for place, s in zip(places, self._totals.values(), strict=True)
            ],
        )
        db.execute_many(
            _ADD_SLOTS,
            [(key[0], *moved.get(key[1:], key[1:]), *s.sums) for key, s in self._window.items()],
        )


@contextmanager
def updating_counters(
    database: Database, settings: ExportSettings, now: float
) -> Iterator[Counters]:
    with database.write() as db:
        counters = Counters(db, settings, now)
        yield counters
        counters.flush()


def hand_totals_over(db: Transaction, of: str, to: str) -> None:
    rows = db.execute(_TAKE_TOTALS, replica=of).fetchall()
    db.execute_many(_ADD_TOTALS, [(*row[:3], to, *row[4:]) for row in rows])


class Total(NamedTuple):
    """One series with one set of labels. A counter's value is in bucket 0."""

    labels: dict[str, str]
    buckets: dict[int, Sums]
    updated: dict[int, float]


class Totals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, *wanted: Series) -> dict[Series, list[Total]]:
        """The whole fleet's."""
        with self._database.read() as db:
            return {each: _added_up(db.execute(_TOTALS, name=each.name)) for each in wanted}

    def read_own(self, *wanted: Series) -> dict[Series, list[Total]]:
        with self._database.read() as db:
            rows = (db.execute(_OWN_TOTALS, name=each.name, replica=db.replica) for each in wanted)
            return dict(zip(wanted, map(_added_up, rows), strict=True))

    def window(self, of: Series, since: float) -> list[tuple[dict[str, str], Sums]]:
        with self._database.read() as db:
            rows = db.execute(_WINDOW, since=since, name=of.name)
            return [(orjson.loads(labels), Sums(*sums)) for labels, *sums in rows]

    def expire(self, settings: ExportSettings, now: float) -> None:
        """Drops old slots, and the series of idle services and label values."""
        idle_since = now - settings.label_expiry
        with self._database.write() as db:
            db.execute(_EXPIRE_SLOTS, before=now - settings.window)
            db.execute(_EXPIRE_VALUES, before=idle_since)
            services = {OTHER, *(name for (name,) in db.execute(_SERVICES))}
            idle = [
                key
                for key, updated in last_updates(db).items()
                if (key.label_set and updated < idle_since)
                or key.label.get("service_name", OTHER) not in services
            ]
            drop_series(db, idle)
            trim_to_budget(db, settings, now)
            db.execute(_DROP_HINTS)


def _added_up(rows: Iterable[Any]) -> list[Total]:
    """With the latest exemplar of any replica."""
    found: dict[str, Total] = {}
    for labels, bucket, updated, *values in sorted(rows, key=itemgetter(2)):
        if labels not in found:
            found[labels] = Total(orjson.loads(labels), {}, {})
        sums = Sums(*values)
        if other := found[labels].buckets.get(bucket):
            sums.count, sums.total, sums.squares = map(add, sums.sums, other.sums)
        found[labels].buckets[bucket], found[labels].updated[bucket] = sums, updated
    return [found[labels] for labels in sorted(found)]
