"""Deletes from the results what is past retention."""

from typing import Any

from sqlalchemy import Column, Delete, Integer, bindparam, delete, exists, func, select

from groundwatch._storage.results.answers import delete_exchanges
from groundwatch._storage.results.database import Database
from groundwatch._storage.results.indexing import unindex
from groundwatch._storage.results.sessions import note_sessions_of_expiring
from groundwatch._storage.results.tables import exchanges, feedback, outcomes, reviews

_UNDO_SECONDS = 3600
"""For this long, removing the last label of an expired answer can be undone."""
_LIMIT = bindparam("most", type_=Integer)


def _delete_oldest(time: Column[Any]) -> Delete:
    seq = time.table.c.seq
    oldest = select(seq).order_by(seq).limit(_LIMIT).correlate(None)
    return delete(time.table).where(time < bindparam("before"), seq.in_(oldest))


_EXPIRE_FEEDBACK = _delete_oldest(feedback.c.stored)
_EXPIRE_OUTCOMES = _delete_oldest(outcomes.c.closed)
_OLDEST = select(*exchanges.c["trace_id", "stored"]).order_by(exchanges.c.seq).limit(_LIMIT)
_OLDEST_TIMES = [select(t.c.stored).order_by(t.c.seq).limit(_LIMIT) for t in (exchanges, feedback)]
# Apart, since each alone is one look at an index.
_OUTCOME_ENDS = [select(end(outcomes.c.seq)) for end in (func.min, func.max)]
_DROP_EMPTY_REVIEWS = delete(reviews).where(
    reviews.c.emptied < bindparam("before"),
    ~exists().where(exchanges.c.trace_id == reviews.c.trace_id),
)


class Retention:
    """Each `expire_` method deletes up to `limit` of the oldest, and says how many that was."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def end_of_oldest(self, limit: int) -> float | None:
        """When the last of the `limit` oldest answers and pieces of feedback was stored."""
        with self._database.read() as db:
            times = [row[0] for each in _OLDEST_TIMES for row in db.execute(each, most=limit)]
        return max(sorted(times)[:limit], default=None)

    def count_outcomes(self) -> int:
        """At most this many, found without reading them."""
        with self._database.read() as db:
            first, last = map(db.value, _OUTCOME_ENDS)
        return 0 if first is None else int(last - first + 1)

    def expire_answers(self, before: float, now: float, limit: int) -> int:
        with self._database.write() as db:
            oldest = db.execute(_OLDEST, most=limit)
            old = [trace_id for trace_id, stored in oldest if stored < before]
            if old:
                note_sessions_of_expiring(db, old)
                unindex(db, self._database.terms, old, now)
                delete_exchanges(db, old)
            db.execute(_DROP_EMPTY_REVIEWS, before=now - _UNDO_SECONDS)
        return len(old)

    def expire_feedback(self, before: float, limit: int) -> int:
        with self._database.write() as db:
            return db.execute(_EXPIRE_FEEDBACK, before=before, most=limit).rowcount

    def expire_outcomes(self, before: float, limit: int) -> int:
        with self._database.write() as db:
            return db.execute(_EXPIRE_OUTCOMES, before=before, most=limit).rowcount
