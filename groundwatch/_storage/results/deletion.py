"""Deletes from the results on request."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, exists, func, null, select, update

from groundwatch._storage.records import SessionTurn
from groundwatch._storage.results import sessions
from groundwatch._storage.results.answers import delete_exchanges
from groundwatch._storage.results.database import Database, TermIndex, Transaction
from groundwatch._storage.results.indexing import unindex
from groundwatch._storage.results.outcomes import mark_deleted
from groundwatch._storage.results.statements import among_traces, listing, matching
from groundwatch._storage.results.tables import (
    deleted_sessions,
    exchanges,
    feedback,
    reviews,
    totals,
)

_DELETE = [
    delete(table).where(among_traces(table)).returning(table.c.trace_id)
    for table in (feedback, reviews)
]
_DROP_EXEMPLARS = (
    update(totals)
    .where(among_traces(totals, "exemplar"))
    .values(exemplar=null(), exemplar_value=null())
)
_DELETE_FEEDBACK = delete(feedback).where(*matching(feedback, "trace_id", "id"))
_SESSION_STAMP = select(func.sum(deleted_sessions.c.deleted))
_UNATTRIBUTED = select(func.count()).where(
    feedback.c.comment.is_not(None),
    feedback.c.session_hash.is_(None),
    *(~exists().where(table.c.trace_id == feedback.c.trace_id) for table in (exchanges, reviews)),
)


class Deletion:
    """Leaves the counters, and marks that refuse whatever more comes of what was deleted."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def traces(self, trace_ids: Collection[str], now: float) -> set[str]:
        """Gives those of which anything was held."""
        with self._database.write() as db:
            return delete_traces(db, self._database.terms, trace_ids, now)

    def close_sessions(self, session_ids: Collection[str], now: float) -> set[str]:
        """Refuses their traces from now on, and gives those that came before."""
        if not session_ids:
            return set()
        with self._database.write() as db:
            sessions.mark_sessions_deleted(db, session_ids, now)
        with self._database.read() as db:
            return set().union(*(sessions.traces_of_session(db, each) for each in session_ids))

    def sessions_stamp(self) -> float | None:
        """Changes with each deletion of a session, whatever the deleting replica's clock says."""
        with self._database.read() as db:
            stamp: float | None = db.value(_SESSION_STAMP)
        return stamp

    def of_deleted_sessions(self, turns: Mapping[str, SessionTurn]) -> list[str]:
        with self._database.read() as db:
            return [i for i, turn in turns.items() if sessions.was_deleted_with_session(db, *turn)]

    def feedback(self, trace_id: str, feedback_id: str) -> bool:
        with self._database.write() as db:
            return bool(db.execute(_DELETE_FEEDBACK, trace_id=trace_id, id=feedback_id).rowcount)

    def unattributed_comments(self) -> int:
        """Those that may be of any session: none came with them, nor with their trace."""
        with self._database.read() as db:
            return int(db.value(_UNATTRIBUTED))


def delete_traces(
    db: Transaction, terms: TermIndex, trace_ids: Collection[str], now: float
) -> set[str]:
    listed = listing(trace_ids)
    unindex(db, terms, trace_ids, now)
    held = delete_exchanges(db, trace_ids)
    held |= {trace_id for each in _DELETE for (trace_id,) in db.execute(each, trace_ids=listed)}
    db.execute(_DROP_EXEMPLARS, trace_ids=listed)
    mark_deleted(db, trace_ids, now)
    if held:
        terms.start_purge(db)
    return held
