"""Keeps the number of series on /metrics under `max_series`.

Nearly all of them come with a label set: a service with one value of each of `metric_labels`.
Series that do not fit displace idle sets, or else are counted under `other`.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

import orjson
from sqlalchemy import delete, func, select

from groundwatch._core import series
from groundwatch._core.settings.service import ExportSettings
from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.statements import matching
from groundwatch._storage.results.tables import slots, totals

log = logging.getLogger(__name__)

OTHER = "other"

_KINDS = {each.name: each for each in series.ALL}
_NOT_OF_THE_SET = ("metric", "judge", "judge_version", "direction")
# What is exported beside the stored series.
_BESIDE_A_SCORE = 6  # its squares, its mean, interval and count in the window, and true rates
_BESIDE_A_JUDGEMENT = 74  # drift, coverage, the true rate, and counters that start at zero
_BESIDE_ALL = 400  # the process, the receivers, and the series of last resort
# So that one service's many sets cannot take the room of another's old and new version.
_FIRST_SETS = 2
_SHARE_FOR_FURTHER_SETS = 0.75

_IS_STORED = select(totals.c.bucket).where(*matching(totals, "name", "labels")).limit(1)
_LAST_UPDATES = select(totals.c.name, totals.c.labels, func.max(totals.c.updated)).group_by(
    totals.c.name, totals.c.labels
)
_DROPS = [delete(table).where(*matching(table, "name", "labels")) for table in (totals, slots)]

LabelSet = frozenset[tuple[str, str]]


class SeriesKey(NamedTuple):
    """A counter, or all the buckets of a histogram."""

    name: str
    labels: str

    @property
    def label(self) -> dict[str, str]:
        return _parsed(self.labels)

    @property
    def label_set(self) -> LabelSet | None:
        if self.name in _KINDS and _KINDS[self.name].expires:
            return frozenset(item for item in self.label.items() if item[0] not in _NOT_OF_THE_SET)
        return None

    @property
    def size(self) -> int:
        if (kind := _KINDS.get(self.name)) and kind.buckets:
            return len(kind.buckets) + 3 + _BESIDE_A_SCORE * (kind is series.SCORE)
        is_scored = kind is series.JUDGEMENTS and self.label["outcome"] == series.SCORED
        return 1 + _BESIDE_A_JUDGEMENT * is_scored


@lru_cache(maxsize=8192)
def _parsed(labels: str) -> dict[str, str]:
    parsed: dict[str, str] = orjson.loads(labels)
    return parsed


def label_key(labels: object) -> str:
    return orjson.dumps(labels, option=orjson.OPT_SORT_KEYS).decode()


def last_updates(db: Transaction) -> dict[SeriesKey, float]:
    return {SeriesKey(name, labels): at for name, labels, at in db.execute(_LAST_UPDATES)}


def drop_series(db: Transaction, keys: Collection[SeriesKey]) -> None:
    for statement in _DROPS:
        db.execute_many(statement, keys)


def fit_to_budget(
    db: Transaction, keys: Collection[SeriesKey], settings: ExportSettings, now: float
) -> dict[SeriesKey, SeriesKey]:
    """For those of `keys` that there is no room for, the series to count under instead."""
    if None not in db.values(_IS_STORED, (key._asdict() for key in keys)):
        return {}
    budget = _Budget(db, settings, now)
    # The sets that get traffic now are not idle.
    budget.updated |= {key: now for key in keys if key in budget.updated or not key.label_set}
    new = _grouped((key for key in keys if key not in budget.updated), lambda key: key.label_set)
    places = (pair for group in new for pair in zip(group, budget.place(group), strict=True))
    return {key: place for key, place in places if place != key}


def trim_to_budget(db: Transaction, settings: ExportSettings, now: float) -> None:
    """For a budget that was lowered, or that series without a label set have grown past."""
    budget = _Budget(db, settings, now)
    budget.make_room(0, settings.max_series - _BESIDE_ALL // 2, idle_since=float("inf"))


class _Budget:
    def __init__(self, db: Transaction, settings: ExportSettings, now: float) -> None:
        self._db = db
        self._now = now
        self._limit = settings.max_series - _BESIDE_ALL
        self._idle_since = now - settings.idle_seconds
        self.updated = last_updates(db)

    def place(self, keys: list[SeriesKey]) -> list[SeriesKey]:
        """`keys` are of one label set, and share their fate."""
        values_folded = [_folded(key, keep_service=True) for key in keys]
        for option in keys, values_folded:
            needed = sum(key.size for key in option if key not in self.updated)
            limit = self._limit if option == values_folded else self._limit_for(option[0])
            if not needed or self.make_room(needed, limit, self._idle_since):
                break
            _warn_of_full_budget(self._now // 3600)
        else:
            option = [_folded(key, keep_service=False) for key in keys]
        self.updated |= dict.fromkeys(option, self._now)
        return option

    def _limit_for(self, new: SeriesKey) -> float:
        service = ("service_name", new.label["service_name"])
        sets = {key.label_set for key in self.updated if service in key.label.items()} - {None}
        is_entitled = new.label_set in sets or len(sets) < _FIRST_SETS
        return self._limit * (1 if is_entitled else _SHARE_FOR_FURTHER_SETS)

    def make_room(self, needed: int, limit: float, idle_since: float) -> bool:
        """Drops the longest idle first, and nothing unless that is enough."""
        excess = sum(key.size for key in self.updated) + needed - limit
        doomed: list[SeriesKey] = []
        for updated, keys in self._longest_idle_first() if excess > 0 else ():
            if excess > 0 and updated < idle_since:
                doomed += keys
                excess -= sum(key.size for key in keys)
        if excess > 0:
            return False
        drop_series(self._db, doomed)
        for key in doomed:
            del self.updated[key]
        return True

    def _longest_idle_first(self) -> list[tuple[float, list[SeriesKey]]]:
        """A set's series go together, but for those of a judge's earlier versions."""
        keys = sorted((key for key in self.updated if key.label_set), key=self.updated.__getitem__)
        latest = {key.label.get("judge"): key.label.get("judge_version") for key in keys}

        def together(key: SeriesKey) -> object:
            version = key.label.get("judge_version")
            return key.label_set, version if version != latest[key.label.get("judge")] else None

        return sorted((self.updated[group[-1]], group) for group in _grouped(keys, together))


def _grouped(keys: Iterable[SeriesKey], by: Callable[[SeriesKey], object]) -> list[list[SeriesKey]]:
    groups = defaultdict(list)
    for key in keys:
        groups[by(key)].append(key)
    return list(groups.values())


def _folded(key: SeriesKey, *, keep_service: bool) -> SeriesKey:
    labels = {
        name: value if name in _NOT_OF_THE_SET else OTHER for name, value in key.label.items()
    }
    if keep_service:
        labels["service_name"] = key.label["service_name"]
    return SeriesKey(key.name, label_key(labels))


@lru_cache(maxsize=1)
def _warn_of_full_budget(_hour: float) -> None:
    log.warning(
        "new label values are exported as `other`, since /metrics is near max_series: raise that,"
        " or shorten metric_labels"
    )
