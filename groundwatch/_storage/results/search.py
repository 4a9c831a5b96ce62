"""One inverted index for words, filters and order, so that a page costs the same at any size.

A result's terms are its words, its facets, and each score rounded to a hundredth. Its place in the
index is its time, so "newest first" is a walk down one list, and "worst first" is such a walk for
each hundredth in turn. Terms are stored as checksums: the index holds no text.
"""

import heapq
import struct
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice, starmap
from typing import NamedTuple

from sqlalchemy import Text, and_, bindparam, delete, func, literal_column, or_, select

from groundwatch._storage.results import tables
from groundwatch._storage.results.answers import entries_at, latest_seq
from groundwatch._storage.results.budget import OTHER
from groundwatch._storage.results.database import Database, LazyRows, TermIndex, Transaction
from groundwatch._storage.results.entries import NOT_OK, Entry, facet
from groundwatch._storage.results.filters import Filters, Match
from groundwatch._storage.results.statements import Upsert, matching
from groundwatch._storage.results.terms import text_terms
from groundwatch.records import Result

_LEVELS = 100
_UNSCORED = -1
_SEQ_BITS = 28
_LAST_PLACE = 2**63 - 1
_EVERY = facet("entry", "")
_ANY_METRIC = ""
_MOST_READ = 2000
"""Entries that one call reads in vain before it hands back a cursor."""
_READ_AT_ONCE = 64
_MOST_COUNTED = 10_000
_MOST_READ_TO_COUNT = 200

_C = tables.levels.c
_COUNT_LEVELS = Upsert(tables.levels, add=("count",))
_DROP_IF_EMPTY = delete(tables.levels).where(
    *matching(tables.levels), _C["count"] <= literal_column("0")
)
_SERVICE, _JUDGE, _DIAGNOSIS = (bindparam(n, type_=Text) for n in ("service", "judge", "diagnosis"))
_IN_SCOPE = and_(
    *matching(tables.levels, "metric"),
    or_(_SERVICE.is_(None), _C.service == _SERVICE, _C.service == OTHER),
    or_(_JUDGE.is_(None), _C.judge == _JUDGE),
    or_(
        _DIAGNOSIS.is_(None),
        _C.diagnosis == _DIAGNOSIS,
        and_(_DIAGNOSIS == NOT_OK, _C.diagnosis != "ok"),
    ),
)
_LEVELS_HELD = select(_C.level).distinct().where(_IN_SCOPE)
_RESULTS_HELD = select(func.sum(_C["count"])).where(_IN_SCOPE)


class SearchOrder(NamedTuple):
    """Worst first by a metric, with the unscored last. Without a metric, newest first."""

    metric: str | None = None
    lower_is_better: bool = False


class SearchCursor(NamedTuple):
    """Where a list goes on: at this step of the order, with this place or an earlier one."""

    step: int = 0
    place: int = _LAST_PLACE


class _OrderStep(NamedTuple):
    number: int
    term: str
    tenth: str


class SearchPage(NamedTuple):
    entries: list[Entry]
    more: SearchCursor | None


class SearchTotal(NamedTuple):
    results: int
    is_exact: bool
    """Otherwise there may be more."""


def add(db: Transaction, index: TermIndex, entries: Sequence[Entry]) -> None:
    _count_levels(db, entries, 1)
    index.add(db, term_rows(entries))


def remove(db: Transaction, index: TermIndex, entries: Sequence[Entry]) -> None:
    _count_levels(db, entries, -1)
    index.remove(db, term_rows(entries))


def _count_levels(db: Transaction, entries: Iterable[Entry], sign: int) -> None:
    counts = Counter(
        (metric, series["service_name"], result.judge, result.diagnosis or "", level)
        for _, _, series, _, result, _ in entries
        for metric, level in ((_ANY_METRIC, 0), *_levels(result))
    )
    db.execute_many(_COUNT_LEVELS, [(*key, sign * count) for key, count in counts.items()])
    if sign < 0:
        db.execute_many(_DROP_IF_EMPTY, counts)


def term_rows(entries: Iterable[Entry]) -> list[tuple[int, str]]:
    return [(_place(entry.time, entry.seq), _tokens(_terms(entry))) for entry in entries]


def _terms(entry: Entry) -> set[str]:
    terms = text_terms(entry.searched_text())
    terms.update((_EVERY,), entry.facets(), *starmap(_score_terms, _levels(entry.result)))
    return terms


def _levels(result: Result) -> list[tuple[str, int]]:
    # Rounded first as the page rounds, so that the figures which it shows are in order.
    scored = [(name, round(round(score, 2) * _LEVELS)) for name, score in result.scores.items()]
    return scored + [(name, _UNSCORED) for name in result.unscored]


@cache
def _score_terms(metric: str, level: int) -> tuple[str, str]:
    return f"score={metric}:{level}", f"tenth={metric}:{level // 10}"


def _tokens(terms: Collection[str]) -> str:
    """The checksums in hex, with spaces between them."""
    return struct.pack(f">{len(terms)}I", *map(zlib.crc32, map(str.encode, terms))).hex(" ", 4)


def _place(time: float, seq: int) -> int:
    """The second, then the low bits of `seq`, which no two stored results share."""
    return min(max(int(time), 0) << _SEQ_BITS | seq % 2**_SEQ_BITS, _LAST_PLACE)


def _seq(place: int, latest: int) -> int:
    return latest - (latest - place) % (1 << _SEQ_BITS)


class AnswerSearch:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(
        self, filters: Filters, order: SearchOrder, limit: int, start: SearchCursor | None = None
    ) -> SearchPage:
        """A list may come back short with a cursor, when many entries nearly matched."""
        passes, found, in_vain = filters.test(), list[Entry](), 0
        with self._database.read() as db:
            steps = _steps(db, filters, order)
            cursors = _Lookup(db, self._database.terms, filters).walk(
                steps, start or SearchCursor()
            )
            for cursor, entry in _with_entries(db, cursors, limit + 1, lambda _: True):
                if entry is None or not passes(entry):
                    in_vain += 1
                    if in_vain > _MOST_READ:
                        return SearchPage(found, cursor)
                elif len(found) == limit:
                    return SearchPage(found, cursor)
                else:
                    found.append(entry)
        return SearchPage(found, None)

    def count(self, filters: Filters, order: SearchOrder) -> SearchTotal:
        """How many `find` would give. The index alone tells, except of words and of the seconds in
        which the range starts and ends."""
        passes, count, read = filters.test(), 0, 0
        edges = {int(time) for time in (filters.since, filters.until) if time is not None}

        def is_unsure(cursor: SearchCursor) -> bool:
            return has_words or cursor.place >> _SEQ_BITS in edges

        with self._database.read() as db:
            lookup = _Lookup(db, self._database.terms, filters)
            has_words = any(match.phrases for match in lookup.matches)
            cursors = lookup.walk(_steps_in_any_order(db, filters, order), SearchCursor())
            for cursor, entry in _with_entries(db, cursors, _READ_AT_ONCE, is_unsure):
                if count == _MOST_COUNTED or read == _MOST_READ_TO_COUNT:
                    return SearchTotal(count, is_exact=False)
                if is_unsure(cursor):
                    read += 1
                    count += entry is not None and passes(entry)
                else:
                    count += 1
        return SearchTotal(count, is_exact=True)

    def continue_purge(self) -> bool:
        """Clears a little more of deleted answers' terms. True if there may be more."""
        with self._database.write() as db:
            return self._database.terms.continue_purge(db)


def _with_entries(
    db: Transaction,
    cursors: Iterator[SearchCursor],
    at_once: int,
    is_needed: Callable[[SearchCursor], bool],
) -> Iterator[tuple[SearchCursor, Entry | None]]:
    """Several at once, since each read may cross a network."""
    latest = latest_seq(db)
    while some := list(islice(cursors, min(at_once, _READ_AT_ONCE))):
        entries = entries_at(db, [_seq(each.place, latest) for each in some if is_needed(each)])
        yield from ((each, entries.get(_seq(each.place, latest))) for each in some)


class _Lookup:
    """Asks the index for what may pass the filters."""

    def __init__(self, db: Transaction, index: TermIndex, filters: Filters) -> None:
        self._db, self._index = db, index
        self._first = _place(filters.since or 0, 0)
        self._last = _LAST_PLACE if filters.until is None else _place(filters.until + 1, 0) - 1
        self._tokens = {match: _tokens(match.terms()) for match in filters.matches()}
        self.matches = self._found(self._tokens, [])
        """The ways to pass that some entry may have."""

    def walk(self, steps: Iterable[_OrderStep], start: SearchCursor) -> Iterator[SearchCursor]:
        steps = [step for step in steps if step.number >= start.step]
        # Each query visits every segment of the index, so a rare match is sought by tenths first.
        for tenth, group in groupby(steps, lambda step: step.tenth):
            within = list(group)
            likely = self._found(self.matches, [tenth]) if len(within) > 1 else self.matches
            for number, term, _ in within:
                top = min(self._last, start.place) if number == start.step else self._last
                walks = (self._places(match, [term], top) for match in likely)
                for (place,), _ in groupby(heapq.merge(*walks, reverse=True)):
                    yield SearchCursor(number, place)

    def _found(self, among: Iterable[Match], terms: list[str]) -> list[Match]:
        return [
            match
            for match in among
            if not self._tokens[match] or self._places(match, terms, self._last).fetchone()
        ]

    def _places(self, match: Match, terms: list[str], top: int) -> LazyRows:
        if self._tokens[match]:
            terms = [term for term in terms if term != _EVERY]
        tokens = f"{_tokens(terms)} {self._tokens[match]}"
        return self._index.places(self._db, tokens, self._first, top)


def _steps_in_any_order(
    db: Transaction, filters: Filters, order: SearchOrder
) -> Collection[_OrderStep]:
    """As few as can be, since each may read a good part of the index: one if every result has the
    metric, and else whole tenths."""

    def having(metric: str) -> object:
        return db.value(_RESULTS_HELD, **{**vars(filters), "metric": metric})

    if order.metric is not None and having(order.metric) == having(_ANY_METRIC):
        order = SearchOrder()
    steps = _steps(db, filters, order)
    return {step.tenth: step._replace(term=step.tenth) for step in steps}.values()


def _steps(db: Transaction, filters: Filters, order: SearchOrder) -> list[_OrderStep]:
    """Those that may hold a match. To find out from the index that no OK answer has a high risk
    would mean walking through all that have one."""
    if order.metric is None:
        return [_OrderStep(0, _EVERY, _EVERY)]
    rows = db.execute(_LEVELS_HELD, **{**vars(filters), "metric": order.metric})
    held = {level for (level,) in rows}
    levels = (*sorted(range(_LEVELS + 1), reverse=order.lower_is_better), _UNSCORED)
    return [
        _OrderStep(number, *_score_terms(order.metric, level))
        for number, level in enumerate(levels)
        if level in held
    ]
