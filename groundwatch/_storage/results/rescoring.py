"""Stores a judge's second look at answers that are stored already.

Lists, charts and estimates follow the new result. The counters and the followers of the results
have seen the answer once, and are left alone.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import and_, bindparam, exists, func, insert, select, true, update

from groundwatch._core.settings.service import ExportSettings
from groundwatch._storage.records import QUEUED
from groundwatch._storage.results import counting
from groundwatch._storage.results.answers import entries_of, exchanges_of
from groundwatch._storage.results.bodies import read_result, result_body, result_fields
from groundwatch._storage.results.budget import label_key
from groundwatch._storage.results.database import Database
from groundwatch._storage.results.indexing import index, unindex
from groundwatch._storage.results.kept import refresh_copies
from groundwatch._storage.results.statements import (
    Upsert,
    among_traces,
    listing,
    matching,
    parameters,
)
from groundwatch._storage.results.tables import exchanges, outcomes, results, superseded
from groundwatch._storage.results.totals import updating_counters
from groundwatch.records import Exchange, Result

_PAGE = 2000

_E, _OWN = exchanges.c, results.alias("own")
_EXTENT = [select(end(_E.seq)) for end in (func.min, func.max)]
_CANDIDATES = (
    select(_E.trace_id, _E.capped_service, _OWN.c.body)
    .outerjoin(_OWN, and_(_OWN.c.trace_id == _E.trace_id, _OWN.c.judge == bindparam("judge")))
    .where(
        _E.seq.between(bindparam("first"), bindparam("last")),
        _E.time >= bindparam("start"),
        _E.time < bindparam("end"),
        exists().where(results.c.trace_id == _E.trace_id),
        # The service is about to store that one itself.
        ~exists().where(
            outcomes.c.trace_id == _E.trace_id,
            *matching(outcomes, "judge"),
            outcomes.c.outcome == QUEUED,
        ),
    )
)
_RESULTS = select(results.c.body).where(among_traces(results))
_ADD = insert(results).values(parameters(results)).inline()
_REPLACE = (
    update(results)
    .where(results.c.seq == bindparam("at"))
    .values(body=bindparam("new"), is_rescored=true())
)
_SUPERSEDE = Upsert(superseded, replace=("body",))
_SUPERSEDED = select(superseded.c.body).where(*matching(superseded, "trace_id"))


class Candidate(NamedTuple):
    """A stored answer, and what one judge has made of it."""

    trace_id: str
    service: str
    judge_version: str | None
    """None if that judge has given it no score."""


class Rescoring:
    def __init__(self, database: Database) -> None:
        self._database = database

    def candidates(self, judge: str, start: float, end: float) -> Iterator[Candidate]:
        """By the time of the request, read in short snapshots."""
        with self._database.read() as db:
            lowest, highest = (db.value(each) or 0 for each in _EXTENT)
        for first in range(lowest, highest + 1, _PAGE):
            page = {"first": first, "last": first + _PAGE - 1, "start": start, "end": end}
            with self._database.read() as db:
                rows = db.execute(_CANDIDATES, judge=judge, **page).fetchall()
            for trace_id, service, body in rows:
                own = result_fields(body) if body else {}
                version = own["judge_version"] if own.get("scores") else None
                yield Candidate(trace_id, service, version)

    def exchanges(self, trace_ids: Iterable[str], judge: str) -> list[tuple[Exchange, float]]:
        """Each with the chance that it was given to that judge, or else that it was stored."""
        with self._database.read() as db:
            stored = exchanges_of(db, trace_ids)
            judged = [result_fields(b) for (b,) in db.execute(_RESULTS, trace_ids=listing(stored))]
        judged.sort(key=lambda result: (result["judge"] == judge, result["sample"]))
        samples = {result["id"]: result["sample"] for result in judged}
        return [(stored[trace_id], sample) for trace_id, sample in samples.items()]

    def store(
        self, new: Sequence[Result], is_reference: bool, settings: ExportSettings, now: float
    ) -> None:
        """Each takes the place of its judge's earlier result, if there is one, which is kept as
        superseded. One whose answer has been deleted meanwhile is dropped."""
        ids, terms = {result.id for result in new}, self._database.terms
        with updating_counters(self._database, settings, now) as counters:
            db = counters.db
            entries = {(e.result.id, e.result.judge): e for e in entries_of(db, ids)}
            answers = {trace_id: entry for (trace_id, _), entry in entries.items()}
            # Whole traces, since the sums pair each result with its reference.
            unindex(db, terms, ids, now)
            for result in (result for result in new if result.id in answers):
                counting.count_usage(counters, result)
                key, answer = (result.id, result.judge), answers[result.id]
                body = result_body(result, answer.exchange)
                if old := entries.get(key):
                    db.execute(_REPLACE, at=old.seq, new=body)
                    if (version := old.result.judge_version) != result.judge_version:
                        old_body = result_body(old.result, answer.exchange)
                        db.execute_many(_SUPERSEDE, [(*key, version, old_body)])
                else:
                    labels = label_key(answer.series)
                    db.execute_many(_ADD, [(*key, now, labels, body, is_reference, True)])
            index(db, terms, {*entries, *((result.id, result.judge) for result in new)}, now)
            refresh_copies(db, answers)

    def superseded(self, trace_id: str) -> list[Result]:
        with self._database.read() as db:
            exchange = exchanges_of(db, [trace_id]).get(trace_id)
            rows = db.execute(_SUPERSEDED, trace_id=trace_id).fetchall()
        return [old for (body,) in rows if exchange and (old := read_result(body, exchange))]
