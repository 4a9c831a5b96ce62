"""Which traces belong to a session, also where no answer is stored, and which sessions are deleted.

Apart from an answer or its copy, only a hash of the session's id is kept.
"""

import hashlib
from collections.abc import Iterable, Mapping

from sqlalchemy import bindparam, delete, select, union, update

from groundwatch._storage.records import DELETED
from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.statements import Upsert, among_traces, listing, matching
from groundwatch._storage.results.tables import (
    deleted_sessions,
    exchanges,
    feedback,
    outcomes,
    reviews,
)

_CLOCK_SKEW_SECONDS = 60
_REFUSE_SECONDS = 30 * 86400
"""Longer than a trace waits in a spool, or by default in Kafka."""

_NOTE = [
    update(table)
    .where(table.c.trace_id == bindparam("id"))
    .values(session_hash=bindparam("session_hash"))
    for table in (outcomes, feedback)
]
_NOTED = select(outcomes.c.session_hash).where(
    *matching(outcomes, "trace_id"), outcomes.c.session_hash.is_not(None)
)
_OF_STORED = select(*exchanges.c["trace_id", "session_id"]).where(
    among_traces(exchanges), exchanges.c.session_id.is_not(None)
)
_TRACES = union(
    *(select(t.c.trace_id).where(*matching(t, "session_id")) for t in (exchanges, reviews)),
    select(feedback.c.trace_id).where(*matching(feedback, "session_hash")),
    select(outcomes.c.trace_id).where(
        *matching(outcomes, "session_hash"), outcomes.c.judge == "", outcomes.c.outcome != DELETED
    ),
)
_MARK = Upsert(deleted_sessions, replace=("deleted",))
_FORGET = delete(deleted_sessions).where(deleted_sessions.c.deleted < bindparam("before"))
_DELETED_AT = select(deleted_sessions.c.deleted).where(*matching(deleted_sessions))
_ANY_DELETED = select(deleted_sessions.c.deleted).limit(1)


def session_hash(session_id: str) -> int:
    digest = hashlib.sha256(session_id.encode(errors="replace")).digest()
    return int.from_bytes(digest[:8], signed=True)


def note_sessions(db: Transaction, sessions: Mapping[str, str]) -> None:
    """By trace id, for those whose answer is not stored."""
    rows = [(session_hash(session_id), trace_id) for trace_id, session_id in sessions.items()]
    for statement in _NOTE if rows else ():
        db.execute_many(statement, rows)


def note_sessions_of_expiring(db: Transaction, trace_ids: Iterable[str]) -> None:
    note_sessions(db, dict(db.execute(_OF_STORED, trace_ids=listing(trace_ids)).fetchall()))


def noted_session(db: Transaction, trace_id: str) -> int | None:
    noted: int | None = db.value(_NOTED, trace_id=trace_id)
    return noted


def traces_of_session(db: Transaction, session_id: str) -> set[str]:
    rows = db.execute(_TRACES, session_id=session_id, session_hash=session_hash(session_id))
    return {trace_id for (trace_id,) in rows}


def mark_sessions_deleted(db: Transaction, session_ids: Iterable[str], now: float) -> None:
    db.execute(_FORGET, before=now - _REFUSE_SECONDS)
    db.execute_many(_MARK, [(session_hash(session_id), now) for session_id in session_ids])


def is_any_session_deleted(db: Transaction) -> bool:
    return db.value(_ANY_DELETED) is not None


def was_deleted_with_session(db: Transaction, session_id: str, began: float) -> bool:
    """What begins afterwards under the same id is new, since the id may be a customer's."""
    deleted = db.value(_DELETED_AT, session_hash=session_hash(session_id))
    return deleted is not None and began <= deleted + _CLOCK_SKEW_SECONDS
