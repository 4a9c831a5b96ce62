"""Moves finished work from the spool to the results.

Each step commits twice: first to the results, under a unique key, and then to the spool. After a
crash between the two the work is done again, the key refuses it, and only the spool changes. That
is what makes every acknowledged trace count exactly once.
"""

import logging
import time
from collections.abc import Iterable, Mapping, Sequence

from groundwatch._core import series
from groundwatch._core.coverage import gap_in
from groundwatch._core.losses import LossLog
from groundwatch._core.reasons import explain
from groundwatch._core.serialization import to_json
from groundwatch._core.settings import Settings
from groundwatch._service.judges import Judgement, LiveJudge
from groundwatch._service.shedding import BacklogLimit
from groundwatch._service.worker import TraceResult
from groundwatch._storage import (
    DELETED,
    QUEUED,
    ClosedJob,
    ClosedTrace,
    EarlierOutcome,
    Job,
    JudgeOutcome,
    OpenTrace,
    SessionTurn,
    Store,
)
from groundwatch.collector import TraceAssembler
from groundwatch.records import Exchange, Result

log = logging.getLogger(__name__)

JUDGE_REMOVED = "judge_removed"
# These held no RAG answer, so they are no gap in a judge's coverage.
_NOT_AN_ANSWER = {
    *("no_generation", "not_rag", "judge_call", "no_answer"),
    *("retrieval_failed", "generation_failed", "request_failed"),
}


class Recorder:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        judges: Sequence[LiveJudge],
        job_limits: Sequence[BacklogLimit] = (),
    ) -> None:
        self._job_limits = job_limits
        self._spool, self._results = store.spool, store.results
        self._settings = settings
        self._losses = LossLog()
        self._judges = {live.judge.name: live for live in judges}
        self._queued = {name: live for name, live in self._judges.items() if live.queued}
        self._text = store.results.pseudonyms.policy(settings.store_text, settings.redact_patterns)
        self._hinted: set[tuple[str, str]] = set()

    def close_traces(self, readings: Iterable[tuple[OpenTrace, TraceResult]]) -> None:
        whole, parts = {}, []
        for trace, reading in readings:
            has_answer = reading.exchange is not None
            if TraceAssembler.waits_on(trace, has_answer=has_answer, is_finished=reading.finished):
                parts.append(trace)
            else:
                whole[trace.trace_id] = reading._replace(began=trace.began)
        if whole:
            self._close(whole)
        if parts:
            self._spool.traces.put_back(parts)

    def give_up(self, traces: Iterable[OpenTrace], reason: str) -> None:
        self._close({each.trace_id: TraceResult(each.service, reason=reason) for each in traces})

    def set_aside(self, trace: OpenTrace) -> None:
        """Gives up on a trace that crashes workers, and keeps its spans for a bug report."""
        log.error("trace %s keeps crashing its worker and is set aside", trace.trace_id)
        reading = TraceResult(trace.service, reason="crashed_worker")
        self._close({trace.trace_id: reading}, set_aside=self._settings.store_text == "full")

    def finish_jobs(self, judged: Iterable[tuple[Job, Exchange, Judgement]]) -> None:
        closed = []
        for job, asked, judgement in judged:
            exchange, (outcome,) = self._as_kept(asked, [judgement])
            closed.append(ClosedJob(job, outcome, exchange))
        self._close_jobs(closed)

    def give_up_jobs(self, dropped: Iterable[Job], reason: str) -> None:
        self._close_jobs([ClosedJob(job, JudgeOutcome(job.judge, reason)) for job in dropped])

    def empty_outbox(self) -> bool:
        """Records some of what needs no worker. True if there may be more."""
        with self._spool.outbox.taking() as (feedback, refused):
            if feedback:
                kept = [each.as_kept(self._text) for each in feedback]
                self._results.feedback.add(kept, self._settings, time.time())
            if refused:
                closed = [
                    self._unscored(each.trace_id, TraceResult(each.service, reason=each.outcome))
                    for each in refused
                ]
                self._results.record.traces(closed, self._settings, time.time())
                self._log_losses(closed)
        return bool(feedback or refused)

    def _close_jobs(self, closed: Sequence[ClosedJob]) -> None:
        if closed:
            self._results.record.jobs(closed, self._settings, time.time())
            self._spool.jobs.remove(each.job for each in closed)
        for job, judged, _ in closed:
            self._losses.unscored(judged.outcome, job.service, job.trace_id)

    def _log_losses(self, closed: Iterable[ClosedTrace]) -> None:
        for trace in closed:
            for outcome in (trace.outcome, *(each.outcome for each in trace.judges)):
                self._losses.unscored(outcome, trace.service, trace.trace_id)

    def _close(self, readings: Mapping[str, TraceResult], *, set_aside: bool = False) -> None:
        with self._spool.traces.closing(readings) as still_open:
            now = time.time()
            closed, bodies = self._decide({i: r for i, r in readings.items() if i in still_open})
            recorded = self._results.record.traces(closed, self._settings, now)
            outcomes, jobs = {}, []
            for trace in closed:
                # What was recorded first stands, and the spool is brought into line with it.
                stands = recorded.repeated.get(
                    trace.trace_id, EarlierOutcome(trace.outcome, trace.awaited)
                )
                outcomes[trace.trace_id] = stands.outcome or series.SCORED
                for job in self._jobs(trace, stands, self._spool.clock.now()):
                    exchange = readings[job.trace_id].exchange
                    if job.judge not in self._queued:
                        self.give_up_jobs([job], JUDGE_REMOVED)
                    elif exchange is None:
                        self.give_up_jobs([job], trace.outcome)
                    else:
                        jobs.append((job, bodies.get(job.trace_id) or to_json(exchange)))
            self._spool.traces.close(outcomes, now, jobs, set_aside=set_aside)
        if DELETED in outcomes.values():
            self._spool.scrub()
            self._results.scrub()
        self._log_losses(closed)
        for hint in recorded.hints:
            if (hint.service, hint.reason) not in self._hinted:
                self._hinted.add((hint.service, hint.reason))
                log.warning("traces of %r are not scored (%s): %s", *hint)

    def _decide(
        self, readings: Mapping[str, TraceResult]
    ) -> tuple[list[ClosedTrace], dict[str, bytes]]:
        """What becomes of each trace, and the exchanges for which the jobs' queue has room."""
        room = self._settings.max_queue_size - self._spool.jobs.size().bytes
        if any(limit.is_catching_up for limit in self._job_limits):
            # An outage's traces turn into jobs all at once, which get the room that they leave.
            room += max(self._settings.max_queue_size - self._spool.traces.size().bytes, 0)
        closed, bodies = [], {}
        for trace_id, reading in readings.items():
            if reading.exchange is None:
                closed.append(self._unscored(trace_id, reading))
                continue
            drawn = [name for name, live in self._queued.items() if live.draws(trace_id)]
            waiting = [JudgeOutcome(name, QUEUED if room > 0 else series.SHED) for name in drawn]
            if drawn and room > 0:
                bodies[trace_id] = to_json(reading.exchange)
                room -= len(bodies[trace_id]) * len(drawn)
            exchange, judged = None, list[JudgeOutcome]()
            if reading.judgements or trace_id in bodies:
                exchange, judged = self._as_kept(reading.exchange, reading.judgements)
            judges = [*judged, *waiting]
            closed.append(
                ClosedTrace(
                    trace_id,
                    reading.service,
                    _outcome([each.outcome for each in judges]),
                    judges,
                    exchange,
                    reading.exchange.retrieved_nothing,
                    turn=self._turn(reading),
                )
            )
        return closed, bodies

    def _unscored(self, trace_id: str, reading: TraceResult) -> ClosedTrace:
        reason = reading.reason or "unreadable_trace"
        judges = [
            JudgeOutcome(name, reason)
            for name, live in self._judges.items()
            if reason not in _NOT_AN_ANSWER and live.draws(trace_id)
        ]
        return ClosedTrace(
            trace_id, reading.service, reason, judges, hint=reading.hint, turn=self._turn(reading)
        )

    def _turn(self, reading: TraceResult) -> SessionTurn | None:
        session_id = (reading.exchange or reading).session_id
        return SessionTurn(self._text.name(session_id), reading.began) if session_id else None

    def _as_kept(
        self, exchange: Exchange, judgements: Sequence[Judgement]
    ) -> tuple[Exchange, list[JudgeOutcome]]:
        """With the text that `store_text` allows."""
        kept, results = self._text.answer(exchange, [each.result for each in judgements])
        pairs = zip(judgements, results, strict=True)
        return kept, [self._judged(each._replace(result=result)) for each, result in pairs]

    def _judged(self, judgement: Judgement) -> JudgeOutcome:
        result, outcome, seconds = judgement
        if outcome == series.SCORED and (gap := gap_in(result)):
            self._log_gap(result, gap)
        is_reference = self._judges[result.judge].spec.is_reference
        return JudgeOutcome(result.judge, outcome, result, seconds, is_reference)

    def _log_gap(self, result: Result, reason: str) -> None:
        if (key := (result.judge, reason)) not in self._hinted:
            self._hinted.add(key)
            hint = explain(reason).advice
            message = "judge %s gives answers of %r no faithfulness (%s), which lowers coverage: %s"
            log.warning(message, result.judge, result.service, reason, hint)

    def _jobs(self, trace: ClosedTrace, stands: EarlierOutcome, now: float) -> list[Job]:
        """The first decides the outcome of a trace that has none yet."""
        if stands.outcome == DELETED:
            return []
        jobs: list[Job] = []
        # In the order of the settings, with judges that have been removed last.
        for name in dict.fromkeys([*self._queued, *stands.awaited]):
            if name in stands.awaited:
                sample = self._queued[name].sample if name in self._queued else 0
                decides = stands.outcome == QUEUED and not jobs
                jobs.append(Job(trace.trace_id, name, trace.service, now, sample, decides))
        return jobs


def _outcome(of_judges: Sequence[str]) -> str:
    """A trace's outcome, from those of the judges that drew it."""
    best = (each for each in (series.SCORED, QUEUED, *of_judges) if each in of_judges)
    return next(best, "no_judge_drawn")
