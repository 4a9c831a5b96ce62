"""What end users said of an answer."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, literal_column, select, true, update

from groundwatch._core import series
from groundwatch._core.settings.service import ExportSettings
from groundwatch._storage.records import LONGEST_COMMENT, Feedback
from groundwatch._storage.results.database import Database
from groundwatch._storage.results.outcomes import is_deleted
from groundwatch._storage.results.sessions import (
    noted_session,
    session_hash,
    was_deleted_with_session,
)
from groundwatch._storage.results.statements import Upsert, among_traces, listing, matching
from groundwatch._storage.results.tables import exchanges, feedback
from groundwatch._storage.results.totals import Counters, updating_counters

_POSITIVE_FROM = 0.5
_DAY = 86400
"""Feedback without a stored answer is taken to be about one at most this old."""


class StoredFeedback(NamedTuple):
    seq: int
    trace_id: str
    id: str
    stored: float
    score: float
    comment: str | None

    @property
    def positive(self) -> bool:
        return self.score >= _POSITIVE_FROM


_ADD = Upsert(feedback, ("trace_id", "id"))
_SERVICE = select(exchanges.c.service).where(*matching(exchanges, "trace_id"))
_MARK_COUNTED = (
    update(feedback)
    .where(among_traces(feedback), ~feedback.c.counted)
    .values(counted=true())
    .returning(feedback.c.trace_id, feedback.c.score)
)
_STORED = select(*feedback.c[StoredFeedback._fields]).limit(bindparam("limit"))
_OF_TRACE = _STORED.where(*matching(feedback, "trace_id")).order_by(feedback.c.seq)
_NEWEST = _STORED.where(feedback.c.seq < bindparam("past")).order_by(feedback.c.seq.desc())
# A literal, as the partial index has it.
_NEWEST_NEGATIVE = _NEWEST.where(feedback.c.score < literal_column(str(_POSITIVE_FROM)))


class FeedbackLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, given: Iterable[Feedback], settings: ExportSettings, now: float) -> None:
        """What repeats a trace id and `id`, or is about what was deleted, is left out."""
        with updating_counters(self._database, settings, now) as counters:
            db = counters.db
            for trace_id, name, service, score, comment, session_id in given:
                answering = db.value(_SERVICE, trace_id=trace_id)
                is_of_deleted = session_id and was_deleted_with_session(db, session_id, now - _DAY)
                if is_deleted(db, trace_id) or (is_of_deleted and not answering):
                    continue
                # The answer's own service, where it is known: a front end often sends feedback.
                service = answering or service
                session = session_hash(session_id) if session_id else noted_session(db, trace_id)
                added = db.execute(
                    _ADD,
                    trace_id=trace_id,
                    id=name,
                    stored=now,
                    score=float(score),
                    counted=bool(service),
                    comment=comment and comment[:LONGEST_COMMENT],
                    session_hash=session,
                )
                if added.rowcount and service:
                    _count(counters, service, score)

    def of(self, trace_id: str, limit: int = 100) -> list[StoredFeedback]:
        with self._database.read() as db:
            rows = db.execute(_OF_TRACE, trace_id=trace_id, limit=limit)
            return [StoredFeedback(*row) for row in rows]

    def newest(self, limit: int, past: int | None, *, only_negative: bool) -> list[StoredFeedback]:
        """Going on from the `seq` that is `past`."""
        query = _NEWEST_NEGATIVE if only_negative else _NEWEST
        with self._database.read() as db:
            rows = db.execute(query, past=2**62 if past is None else past, limit=limit)
            return [StoredFeedback(*row) for row in rows]


def count_early_feedback(counters: Counters, services: Mapping[str, str]) -> None:
    """Takes the service of each trace whose answer has just been stored."""
    early = counters.db.execute(_MARK_COUNTED, trace_ids=listing(services)).fetchall()
    for trace_id, score in early:
        _count(counters, services[trace_id], score)


def _count(counters: Counters, service: str, score: float) -> None:
    labels = {"service_name": counters.caps.service(service)}
    positive = score >= _POSITIVE_FROM
    counters.add(series.FEEDBACK, {**labels, "sentiment": "positive"}, positive)
    counters.add(series.FEEDBACK, {**labels, "sentiment": "negative"}, not positive)
