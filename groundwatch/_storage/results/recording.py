"""Records what became of traces and jobs: key, result, counters and index in one transaction.

Recording the same trace or job again changes nothing, which is what makes each count exactly once.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import insert

from groundwatch._core import series
from groundwatch._core.conventions import UNKNOWN_SERVICE
from groundwatch._core.settings.service import ExportSettings
from groundwatch._storage.records import QUEUED, Job, SessionTurn
from groundwatch._storage.results import counting, outcomes, sessions, tables
from groundwatch._storage.results.answers import exchanges_of, seqs_of, stored_among
from groundwatch._storage.results.bodies import Body, exchange_bodies, result_body_and_reading
from groundwatch._storage.results.budget import label_key
from groundwatch._storage.results.database import Database, TermIndex, Transaction
from groundwatch._storage.results.deletion import delete_traces
from groundwatch._storage.results.entries import Entry
from groundwatch._storage.results.feedback import count_early_feedback
from groundwatch._storage.results.indexing import add_entries, index
from groundwatch._storage.results.kept import refresh_copies
from groundwatch._storage.results.labels import Labels
from groundwatch._storage.results.outcomes import EarlierOutcome, Hint
from groundwatch._storage.results.reasking import is_reasked
from groundwatch._storage.results.statements import parameters
from groundwatch._storage.results.totals import Counters, updating_counters
from groundwatch.records import Exchange, Result

_ADD_EXCHANGE, _ADD_RESULT = (
    insert(table).values(parameters(table)).inline() for table in (tables.exchanges, tables.results)
)
_lots = random.Random()


class JudgeOutcome(NamedTuple):
    """What came of one judge's draw of a trace."""

    judge: str
    outcome: str
    """`QUEUED` while it rests with a job."""
    result: Result | None = None
    seconds: float = 0
    """How long the judge took."""
    is_reference: bool = False
    """The other judges' rates are corrected by this one's verdicts."""


class ClosedTrace(NamedTuple):
    trace_id: str
    service: str
    outcome: str
    """`QUEUED` while it rests with a job."""
    judges: Sequence[JudgeOutcome] = ()
    exchange: Exchange | None = None
    """As it is to be kept. There must be one if a judge has a result or a job."""
    retrieved_nothing: bool = False
    """Told apart because the exchange may have had its text removed."""
    hint: str | None = None
    turn: SessionTurn | None = None

    @property
    def awaited(self) -> list[str]:
        """The judges that it has a job for."""
        return [each.judge for each in self.judges if each.outcome == QUEUED]

    @property
    def is_gap(self) -> bool:
        return bool(self.judges) and not self.exchange


class ClosedJob(NamedTuple):
    job: Job
    judged: JudgeOutcome
    exchange: Exchange | None = None
    """Needed with a result."""


class RecordedTraces(NamedTuple):
    repeated: dict[str, EarlierOutcome]
    """Those that had been recorded or deleted before, and keep their outcome."""
    hints: list[Hint]


class Recording:
    def __init__(self, database: Database) -> None:
        self._database = database

    def traces(
        self, traces: Sequence[ClosedTrace], settings: ExportSettings, now: float
    ) -> RecordedTraces:
        with updating_counters(self._database, settings, now) as counters:
            db, batch = counters.db, _ResultBatch(counters)
            if doomed := _of_deleted_sessions(db, traces):
                delete_traces(db, self._database.terms, doomed, now)
            offered = _first_of_each(traces)
            stored = stored_among(db, offered)
            known = stored | outcomes.closed_among(db, offered)
            new = [trace for trace in offered.values() if trace.trace_id not in known]
            repeats = [trace for trace in offered.values() if trace.trace_id in known]
            late_answers = {
                trace.trace_id: trace
                for trace in repeats
                if trace.exchange
                and trace.trace_id not in stored
                and outcomes.was_only_a_part(db, trace.trace_id)
            }
            outcomes.close_traces(db, ((t.trace_id, t.outcome, t.is_gap) for t in new), now)
            for trace in new:
                _count_trace(counters, trace)
                _count_judgements(counters, trace)
            # Counters never fall, so each keeps what it counted for the part.
            gaps = outcomes.gaps_among(db, late_answers) if late_answers else set()
            for trace_id in late_answers.keys() - gaps:
                _count_judgements(counters, late_answers[trace_id])
            batch.add_traces([*new, *late_answers.values()])
            unstored = {t.trace_id: t.turn.session_id for t in new if t.turn and not t.exchange}
            sessions.note_sessions(db, unstored)
            hints = [
                Hint(counters.caps.service(t.service), t.outcome, t.hint) for t in new if t.hint
            ]
            outcomes.add_hints(db, hints)
            batch.write(self._database)
            return RecordedTraces({t.trace_id: _earlier_outcome(db, t) for t in repeats}, hints)

    def jobs(self, jobs: Sequence[ClosedJob], settings: ExportSettings, now: float) -> None:
        with updating_counters(self._database, settings, now) as counters:
            db, batch = counters.db, _ResultBatch(counters)
            # Retention may have taken an exchange while its job waited.
            stored = exchanges_of(db, ids := [each.job.trace_id for each in jobs])
            counted = outcomes.gaps_among(db, ids)
            for job, judged, exchange in jobs:
                trace_id, outcome = job.trace_id, judged.outcome
                if outcomes.is_deleted(db, trace_id):
                    continue
                if not outcomes.settle(db, trace_id, outcome, now, job.judge):
                    continue
                if trace_id not in counted:
                    counting.count_judgement(
                        counters, trace_id, job.service, job.judge, outcome, judged.result
                    )
                if job.decides_outcome and outcomes.settle(db, trace_id, outcome, now):
                    counting.count_trace(counters, trace_id, job.service, outcome)
                if exchange and trace_id in stored:
                    batch.add_result(_series_labels(counters, exchange), stored[trace_id], judged)
            batch.write(self._database)
            refresh_copies(db, stored)

    def usage(self, result: Result, settings: ExportSettings, now: float) -> None:
        """Counts what was spent on a result that is not stored."""
        with updating_counters(self._database, settings, now) as counters:
            counting.count_usage(counters, result)


class _ResultBatch:
    """Gathers the rows that can be written together."""

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._services: dict[str, str] = {}
        self._results: list[tuple[str, str, float, str, Body, bool, bool]] = []
        self._entries: list[Entry] = []
        """Without their `seq`."""
        self._exchanges: list[tuple[object, ...]] = []
        self._sessions: set[str | None] = set()
        """Of the exchanges that are not written yet."""
        self._jobs: list[tuple[str, str]] = []

    def add_traces(self, traces: Sequence[ClosedTrace]) -> None:
        kept = {trace.trace_id: trace.exchange for trace in traces if trace.exchange}
        bodies = dict(zip(kept, exchange_bodies(self._counters.db, kept.values()), strict=True))
        for trace in traces:
            self._add_trace(trace, bodies)

    def _add_trace(self, trace: ClosedTrace, bodies: dict[str, Body]) -> None:
        counters = self._counters
        self._jobs += ((trace.trace_id, judge) for judge in trace.awaited)
        if trace.exchange:
            labels = _series_labels(counters, trace.exchange)
            self._add_exchange(labels, trace.exchange, bodies[trace.trace_id])
            counting.count_request(counters, labels, trace.exchange, trace.retrieved_nothing)
            for judged in trace.judges:
                self.add_result(labels, trace.exchange, judged)

    def _add_exchange(self, labels: Labels, exchange: Exchange, body: Body) -> None:
        counters, db = self._counters, self._counters.db
        service = self._services[exchange.id] = exchange.service or UNKNOWN_SERVICE
        time = _time_of(exchange, counters.now)
        if exchange.session_id and exchange.user_input:
            # The question may repeat one of this batch.
            if exchange.session_id in self._sessions:
                self._write_exchanges()
            capped = {"service_name": labels["service_name"]}
            counters.add(series.SESSION_QUESTIONS, capped)
            counters.add(series.REASKED, capped, is_reasked(db, exchange, service, time))
        lot = None if exchange.evidence is None else _lots.getrandbits(64) - 2**63
        row = (exchange.id, service, exchange.session_id, time, counters.now)
        self._exchanges.append((*row, labels["service_name"], lot, body))
        self._sessions.add(exchange.session_id)

    def _write_exchanges(self) -> None:
        self._counters.db.execute_many(_ADD_EXCHANGE, self._exchanges)
        self._exchanges.clear()
        self._sessions.clear()

    def add_result(self, labels: Labels, exchange: Exchange, judged: JudgeOutcome) -> None:
        if result := judged.result:
            now = self._counters.now
            body, reading = result_body_and_reading(result, exchange)
            row = (result.id, result.judge, now, label_key(labels), body, judged.is_reference)
            self._results.append((*row, False))
            if reading:
                time = min(_time_of(exchange, now), now)
                self._entries.append(
                    Entry(0, time, dict(labels), exchange, reading, judged.is_reference)
                )
            counting.count_result(self._counters, labels, result, judged.seconds)

    def write(self, database: Database) -> None:
        db, now = self._counters.db, self._counters.now
        self._write_exchanges()
        if self._jobs:
            outcomes.await_jobs(db, self._jobs, now)
        if self._services:
            count_early_feedback(self._counters, self._services)
        if self._results:
            db.execute_many(_ADD_RESULT, self._results)
            self._index(database.terms)

    def _index(self, terms: TermIndex) -> None:
        """Reads back only traces that were stored earlier, and so may have other results."""
        db, now, added = self._counters.db, self._counters.now, {row[:2] for row in self._results}
        if any(trace_id not in self._services for trace_id, _ in added):
            index(db, terms, added, now)
            return
        seqs = seqs_of(db, self._services)
        new = [Entry(seqs[e.result.id, e.result.judge], *e[1:]) for e in self._entries]
        add_entries(db, terms, new, new, now)


def _first_of_each(traces: Sequence[ClosedTrace]) -> dict[str, ClosedTrace]:
    found: dict[str, ClosedTrace] = {}
    for trace in traces:
        found.setdefault(trace.trace_id, trace)
    return found


def _count_trace(counters: Counters, trace: ClosedTrace) -> None:
    if trace.outcome != QUEUED:
        counting.count_trace(counters, trace.trace_id, trace.service, trace.outcome)


def _count_judgements(counters: Counters, trace: ClosedTrace) -> None:
    for judge, outcome, result, *_ in trace.judges:
        if outcome != QUEUED:
            counting.count_judgement(
                counters, trace.trace_id, trace.service, judge, outcome, result
            )


def _earlier_outcome(db: Transaction, repeat: ClosedTrace) -> EarlierOutcome:
    """Another replica's job is this one's too only if it would ask the judge the same. With just a
    part of the trace it would give the job up, or get a wrong verdict."""
    trace_id = repeat.trace_id

    def is_ours(judge: str) -> bool:
        return outcomes.was_queued_here(db, trace_id, judge) or (
            judge in repeat.awaited
            and exchanges_of(db, [trace_id]).get(trace_id) == repeat.exchange
        )

    jobs = outcomes.outcomes_of_jobs(db, trace_id)
    awaited = [judge for judge, outcome in jobs.items() if outcome == QUEUED and is_ours(judge)]
    return EarlierOutcome(outcomes.outcome_of(db, trace_id), awaited)


def _time_of(exchange: Exchange, now: float) -> float:
    return exchange.time.timestamp() if exchange.time else now


def _of_deleted_sessions(db: Transaction, traces: Sequence[ClosedTrace]) -> list[str]:
    turns = {trace.trace_id: trace.turn for trace in traces if trace.turn}
    if not (turns and sessions.is_any_session_deleted(db)):
        return []
    return [each for each, turn in turns.items() if sessions.was_deleted_with_session(db, *turn)]


def _series_labels(counters: Counters, exchange: Exchange) -> Labels:
    labels = {"model": exchange.model or "", **exchange.labels}
    return counters.caps.labels(exchange.service or UNKNOWN_SERVICE, labels)
