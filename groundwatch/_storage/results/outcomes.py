"""What became of each recent trace and job. A row is the key under which it is counted once."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, delete, literal_column, select

from groundwatch._core import series
from groundwatch._storage.records import DELETED, QUEUED
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.statements import Upsert, among_traces, listing, matching
from groundwatch._storage.results.tables import hints, outcomes

_TRACE = ""
"""In place of a judge."""

_KEY = ("trace_id", "judge")
_ROW = (*_KEY, "outcome", "closed")
_ADD_TRACE = Upsert(outcomes, _KEY, columns=(*_ROW, "is_gap"))
_ADD_JOB = Upsert(outcomes, _KEY, columns=(*_ROW, "replica"))
_REMOVE = delete(outcomes).where(*matching(outcomes, *_KEY))
_SETTLE = Upsert(
    outcomes,
    _KEY,
    replace=("outcome", "closed"),
    only_if=outcomes.c.outcome == literal_column(f"'{QUEUED}'"),
    columns=_ROW,
)
_OF_TRACE = select(outcomes.c.judge, outcomes.c.outcome).where(*matching(outcomes, "trace_id"))
_CLOSED = select(outcomes.c.closed).where(*matching(outcomes, *_KEY))
# A literal, as the partial index has it.
_DELETED_AFTER = (
    select(outcomes.c.seq, outcomes.c.trace_id)
    .where(outcomes.c.outcome == literal_column(f"'{DELETED}'"), outcomes.c.seq > bindparam("seq"))
    .order_by(outcomes.c.seq)
    .limit(1000)
)
_CLOSED_AMONG = select(outcomes.c.trace_id).where(
    among_traces(outcomes), outcomes.c.judge == _TRACE
)
_GAPS_AMONG = _CLOSED_AMONG.where(outcomes.c.is_gap)
_QUEUED_BY = select(outcomes.c.replica).where(*matching(outcomes, *_KEY))
_ADD_HINT, _HINTS = Upsert(hints, replace=("hint",)), select(hints)


class Hint(NamedTuple):
    """What to change so that a service's traces can be scored."""

    service: str
    reason: str
    hint: str


class EarlierOutcome(NamedTuple):
    """What the results had of a trace that was offered again."""

    outcome: str | None
    """None if it was so long ago that only its answer is left."""
    awaited: list[str]
    """The judges whose jobs have not been recorded, and are this replica's to do."""


class Outcomes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, trace_id: str) -> str | None:
        with self._database.read() as db:
            return outcome_of(db, trace_id)

    def time_of(self, trace_id: str) -> float | None:
        with self._database.read() as db:
            closed: float | None = db.value(_CLOSED, trace_id=trace_id, judge=_TRACE)
        return closed

    def of_jobs(self, trace_id: str) -> dict[str, str]:
        """By judge, for those that have a queue of their own."""
        with self._database.read() as db:
            return outcomes_of_jobs(db, trace_id)

    def deleted_after(self, seq: int) -> dict[int, str]:
        """The next few traces that were deleted on request, by the `seq` of their marks."""
        with self._database.read() as db:
            return dict(db.execute(_DELETED_AFTER, seq=seq).fetchall())

    def hints(self) -> list[Hint]:
        with self._database.read() as db:
            return [Hint(*row) for row in db.execute(_HINTS)]


def outcome_of(db: Transaction, trace_id: str) -> str | None:
    return _by_judge(db, trace_id).get(_TRACE)


def outcomes_of_jobs(db: Transaction, trace_id: str) -> dict[str, str]:
    return {judge: outcome for judge, outcome in _by_judge(db, trace_id).items() if judge != _TRACE}


def _by_judge(db: Transaction, trace_id: str) -> dict[str, str]:
    return dict(sorted(db.execute(_OF_TRACE, trace_id=trace_id).fetchall()))


def was_queued_here(db: Transaction, trace_id: str, judge: str) -> bool:
    """Also if that was in the folder that the database is a copy of."""
    return db.value(_QUEUED_BY, trace_id=trace_id, judge=judge) in (db.replica, "")


def closed_among(db: Transaction, trace_ids: Iterable[str]) -> set[str]:
    """Those that have an outcome."""
    return {trace_id for (trace_id,) in db.execute(_CLOSED_AMONG, trace_ids=listing(trace_ids))}


def gaps_among(db: Transaction, trace_ids: Iterable[str]) -> set[str]:
    """Those that were counted for their judges without an answer, which may have come since."""
    return {trace_id for (trace_id,) in db.execute(_GAPS_AMONG, trace_ids=listing(trace_ids))}


def close_traces(db: Transaction, closed: Iterable[tuple[str, str, bool]], now: float) -> None:
    """Takes each one's id and outcome, and whether it is a gap."""
    db.execute_many(_ADD_TRACE, [(i, _TRACE, outcome, now, gap) for i, outcome, gap in closed])


def await_jobs(db: Transaction, jobs: Iterable[tuple[str, str]], now: float) -> None:
    db.execute_many(_ADD_JOB, [(*job, QUEUED, now, db.replica) for job in jobs])


def settle(db: Transaction, trace_id: str, outcome: str, now: float, judge: str = _TRACE) -> bool:
    """Ends the wait of a job, or of a trace for its job. False if that has ended already."""
    row = {"trace_id": trace_id, "judge": judge, "outcome": outcome, "closed": now}
    return bool(db.execute(_SETTLE, **row).rowcount)


def mark_deleted(db: Transaction, trace_ids: Collection[str], now: float) -> None:
    """In new rows, so that the replicas which follow them miss none."""
    db.execute_many(_REMOVE, [(trace_id, _TRACE) for trace_id in trace_ids])
    close_traces(db, ((trace_id, DELETED, False) for trace_id in trace_ids), now)


def is_deleted(db: Transaction, trace_id: str) -> bool:
    return outcome_of(db, trace_id) == DELETED


def was_only_a_part(db: Transaction, trace_id: str) -> bool:
    """Of a trace without a stored answer: whether another replica may have had just some spans."""
    decided = (series.SCORED, series.SHED, QUEUED, DELETED)
    return bool(db.replica) and outcome_of(db, trace_id) not in decided


def is_settled(db: Transaction, trace_id: str, judge: str) -> bool:
    """Whether nothing more of the judge's job would be recorded."""
    rows = _by_judge(db, trace_id)
    return rows.get(_TRACE) == DELETED or rows.get(judge, QUEUED) != QUEUED


def add_hints(db: Transaction, new: Iterable[Hint]) -> None:
    db.execute_many(_ADD_HINT, new)
