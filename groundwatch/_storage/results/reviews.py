"""What the team said of answers: labels, corrections, and the golden set."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

import orjson
from sqlalchemy import (
    ColumnElement,
    and_,
    bindparam,
    delete,
    exists,
    func,
    literal_column,
    select,
    update,
)

from groundwatch._storage.results import draws
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.entries import Entry
from groundwatch._storage.results.kept import keep, stored_or_kept
from groundwatch._storage.results.opinions import (
    UNNAMED,
    Opinion,
    label_for_estimates,
    majority,
    standing_correction,
)
from groundwatch._storage.results.statements import Upsert, among_traces, listing, matching
from groundwatch._storage.results.tables import exchanges, kept, opinions, reviews

Origin = Literal["random", "picked"]
Selection = Literal["labelled", "random", "disputed", "golden"]

_MOST_LABELS = 20_000
_CHUNK = 100
"""Labels written in one transaction, few enough that scoring does not notice."""


class Review(NamedTuple):
    seq: int
    trace_id: str
    origin: Origin | None
    """An answer that was once drawn stays `random`, whatever becomes of its labels."""
    golden: float | None
    """When it was added to the golden set."""
    category: str | None
    opinions: list[Opinion]
    """In the order in which the reviewers came."""

    @property
    def faithful(self) -> bool | None:
        """By the majority. None at a tie, as without any label."""
        return majority(self.opinions)

    @property
    def faithful_for_estimates(self) -> bool | None:
        return label_for_estimates(self.opinions)

    @property
    def disputed(self) -> bool:
        return {True, False} <= {each.faithful for each in self.opinions}

    @property
    def labelled(self) -> float | None:
        return max((each.labelled for each in self.opinions if each.labelled), default=None)

    @property
    def corrector(self) -> Opinion | None:
        return standing_correction(self.opinions)

    @property
    def correction(self) -> str | None:
        return self.corrector.correction if self.corrector else None


class RandomLabel(NamedTuple):
    hallucinated: bool
    risks: dict[str, float]
    """By judge."""
    length: int
    stored: bool
    """The answer is still among the stored ones."""
    time: float
    """Of the request."""
    series: dict[str, str]


class ImportedLabel(NamedTuple):
    trace_id: str
    faithful: bool
    origin: Origin
    correction: str | None = None
    """None leaves the reviewer's earlier one, and an empty one removes it."""
    reviewer: str = UNNAMED


_C = reviews.c
_SELECTIONS: dict[Selection, ColumnElement[bool]] = {
    "labelled": _C.faithful.is_not(None),
    # A literal, as the partial index has it.
    "random": and_(_C.origin == literal_column("'random'"), _C.faithful.is_not(None)),
    "disputed": _C.disputed,
    "golden": _C.golden.is_not(None),
}

_REVIEWS = select(*_C[Review._fields[:-1]])
_REVIEWS_OF = _REVIEWS.where(among_traces(reviews))
_LISTED = {
    (name, newest): _REVIEWS.where(selected, past).order_by(order).limit(bindparam("limit"))
    for name, selected in _SELECTIONS.items()
    for newest, past, order in (
        (True, _C.seq < bindparam("past"), _C.seq.desc()),
        (False, _C.seq > bindparam("past"), _C.seq.asc()),
    )
}
_COUNT = {
    name: select(func.count()).where(
        selected, _C.service == func.coalesce(bindparam("service"), _C.service)
    )
    for name, selected in _SELECTIONS.items()
}
_SERVICES = (
    select(_C.service)
    .where(_SELECTIONS["labelled"])
    .group_by(_C.service)
    .order_by(func.count().desc(), _C.service)
)
_CATEGORIES = (
    select(_C.category)
    .where(_C.category.is_not(None))
    .group_by(_C.category)
    .order_by(func.count().desc(), _C.category)
    .limit(100)
)
_RANDOM_LABELS = (
    select(_C.faithful, _C.risks, _C.length, exists().where(exchanges.c.trace_id == _C.trace_id))
    .add_columns(kept.c.time, kept.c.series)
    .select_from(reviews.join(kept))
    .where(*matching(reviews, "service"), _SELECTIONS["random"])
    .order_by(_C.seq.desc())
    .limit(_MOST_LABELS)
)
_SAVED = ("faithful", "disputed", "origin", "golden", "category", "emptied")
_SAVE = (
    update(reviews)
    .where(_C.trace_id == bindparam("id"))
    .values({name: bindparam(name) for name in _SAVED})
)
_OPINIONS_OF = (
    select(*opinions.c["trace_id", *Opinion._fields])
    .where(among_traces(opinions))
    .order_by(opinions.c.seq)
)
_SAVE_OPINION = Upsert(opinions, ("trace_id", "reviewer"), replace=Opinion._fields[1:])
_DROP_OPINION = delete(opinions).where(*matching(opinions, "trace_id", "reviewer"))


class Reviews:
    """What writes does nothing for a trace without an answer."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, trace_ids: Iterable[str]) -> dict[str, Review]:
        with self._database.read() as db:
            return _reviews_of(db, trace_ids)

    def listed(
        self, selection: Selection, limit: int, past: int | None, *, newest: bool
    ) -> list[Review]:
        """Newest or oldest first, going on from the `seq` that is `past`."""
        past = 2**62 * newest if past is None else past
        with self._database.read() as db:
            rows = db.execute(_LISTED[selection, newest], past=past, limit=limit).fetchall()
            return _reviews(db, rows)

    def count(self, selection: Selection, service: str | None = None) -> int:
        with self._database.read() as db:
            return int(db.value(_COUNT[selection], service=service))

    def services(self) -> list[str]:
        """Those that have labels, the most first."""
        with self._database.read() as db:
            return [service for (service,) in db.execute(_SERVICES)]

    def categories(self) -> list[str]:
        """The golden set's commonest."""
        with self._database.read() as db:
            return [category for (category,) in db.execute(_CATEGORIES)]

    def random_labels(self, service: str) -> list[RandomLabel]:
        """One for each answer, and the latest ones, so that the cost of a scrape has a bound."""
        with self._database.read() as db:
            rows = db.execute(_RANDOM_LABELS, service=service).fetchall()
        parsed = cache(orjson.loads)
        return [
            RandomLabel(not faithful, orjson.loads(risks), length, bool(stored), at, parsed(series))
            for faithful, risks, length, stored, at, series in rows
        ]

    def stored_or_kept(self, trace_ids: Iterable[str]) -> dict[str, list[Entry]]:
        """Each trace's entries, from the review's copy once retention has taken them."""
        with self._database.read() as db:
            return stored_or_kept(db, trace_ids)

    def import_labels(self, labels: Sequence[ImportedLabel], now: float) -> list[str]:
        """Each takes the place of its reviewer's earlier one. Gives the ids that have no answer."""
        unknown = []
        for start in range(0, len(labels), _CHUNK):
            with self._database.write() as db:
                chunk = labels[start : start + _CHUNK]
                unknown += [label.trace_id for label in chunk if not _set_label(db, label, now)]
        return unknown

    def remove_label(self, trace_id: str, reviewer: str, now: float) -> None:
        """Leaves the reviewer's correction."""
        self._revise(trace_id, reviewer, lambda own: own.with_label(None, now), now)

    def set_correction(self, trace_id: str, reviewer: str, correction: str, now: float) -> None:
        """An empty one removes it."""
        self._revise(trace_id, reviewer, lambda own: own.with_correction(correction, now), now)

    def add_golden(self, trace_id: str, category: str | None, now: float) -> None:
        with self._database.write() as db:
            if review := _opened(db, trace_id):
                _save(db, review._replace(golden=review.golden or now, category=category), now)

    def remove_golden(self, trace_id: str, now: float) -> None:
        with self._database.write() as db:
            if review := _opened(db, trace_id):
                _save(db, review._replace(golden=None, category=None), now)

    def _revise(
        self, trace_id: str, reviewer: str, change: Callable[[Opinion], Opinion], now: float
    ) -> None:
        with self._database.write() as db:
            if before := _opened(db, trace_id):
                after = _with_opinion(db, before, change(_opinion_of(before, reviewer)))
                _save(db, after, now)
                if before.origin == "random" and before.labelled and not after.labelled:
                    draws.put_back(db, trace_id)


def _set_label(db: Transaction, label: ImportedLabel, now: float) -> bool:
    if not (review := _opened(db, label.trace_id)):
        return False
    own = _opinion_of(review, label.reviewer).with_label(label.faithful, now)
    own = own._replace(drawn=own.drawn or label.origin == "random")
    if label.correction not in (None, own.correction):
        own = own.with_correction(label.correction or "", now)
    origin = "random" if review.origin == "random" else label.origin
    _save(db, _with_opinion(db, review, own)._replace(origin=origin), now)
    if origin == "random":
        draws.take_out(db, label.trace_id)
    return True


def _opened(db: Transaction, trace_id: str) -> Review | None:
    """The trace's review, with a fresh copy of its answer. It must be saved."""
    return _reviews_of(db, [trace_id])[trace_id] if keep(db, trace_id) else None


def _reviews_of(db: Transaction, trace_ids: Iterable[str]) -> dict[str, Review]:
    rows = db.execute(_REVIEWS_OF, trace_ids=listing(trace_ids)).fetchall()
    return {review.trace_id: review for review in _reviews(db, rows)}


def _opinion_of(review: Review, reviewer: str) -> Opinion:
    return next((each for each in review.opinions if each.reviewer == reviewer), Opinion(reviewer))


def _with_opinion(db: Transaction, review: Review, opinion: Opinion) -> Review:
    if opinion.faithful is None and not opinion.correction:
        db.execute(_DROP_OPINION, trace_id=review.trace_id, reviewer=opinion.reviewer)
    else:
        db.execute(_SAVE_OPINION, trace_id=review.trace_id, **opinion._asdict())
    return review._replace(opinions=_opinions(db, [review.trace_id])[review.trace_id])


def _save(db: Transaction, review: Review, now: float) -> None:
    db.execute(
        _SAVE,
        id=review.trace_id,
        faithful=review.faithful_for_estimates,
        disputed=review.disputed,
        origin=review.origin,
        golden=review.golden,
        category=review.category,
        emptied=None if review.labelled or review.golden else now,
    )


def _reviews(db: Transaction, rows: Sequence[Any]) -> list[Review]:
    said = _opinions(db, (trace_id for _, trace_id, *_ in rows))
    return [Review._make([*row, said[row[1]]]) for row in rows]


def _opinions(db: Transaction, trace_ids: Iterable[str]) -> defaultdict[str, list[Opinion]]:
    found = defaultdict[str, list[Opinion]](list)
    rows = db.execute(_OPINIONS_OF, trace_ids=listing(trace_ids))
    for trace_id, reviewer, label, labelled, correction, corrected, *flags in rows:
        faithful = None if label is None else bool(label)
        own = Opinion(reviewer, faithful, labelled, correction, corrected, *map(bool, flags))
        found[trace_id].append(own)
    return found
