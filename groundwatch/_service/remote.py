"""Runs a queued judge from its own queue, on threads."""

import threading
import time
from collections.abc import Sequence

from groundwatch._core import series
from groundwatch._core.serialization import exchange_from_json
from groundwatch._service.fleet import Fleet
from groundwatch._service.judges import Judgement, LiveJudge
from groundwatch._service.recorder import Recorder
from groundwatch._service.shedding import BacklogLimit
from groundwatch._service.tasks import keep_trying, logging_failures
from groundwatch._storage import Job, Spool
from groundwatch.records import Exchange

_SHED_AT_ONCE = 500
_LOOK_AGAIN_SECONDS = 3


class RemoteJudge:
    def __init__(
        self,
        spool: Spool,
        fleet: Fleet,
        limit: BacklogLimit,
        live: LiveJudge,
        recorder: Recorder,
        stop: threading.Event,
    ) -> None:
        self._spool = spool
        self._fleet = fleet
        self._limit = limit
        self._live = live
        self._recorder = recorder
        self._stop = stop
        self._held: set[str] = set()
        self._elsewhere: dict[str, float] = {}
        """Traces that another replica is judging, and when to look at each again."""
        self._lock = threading.Lock()

    def step(self) -> bool:
        """Judges the oldest free jobs, up to the judge's `batch_size`, without waiting for a batch
        to fill. Several threads call this at once."""
        if not self._fleet.reachable:
            return False
        size, jobs, now = self._live.spec.batch_size, self._spool.jobs, time.monotonic()
        with self._lock, self._spool.snapshot():
            self._elsewhere = {each: at for each, at in self._elsewhere.items() if at > now}
            taken = self._held | self._elsewhere.keys()
            oldest = jobs.oldest(self._live.judge.name, len(taken) + size)
            free = [job for job in oldest if job.trace_id not in taken][:size]
            batch = {job: body for job in free if (body := jobs.exchange_of(job))}
            self._held.update(job.trace_id for job in batch)
        elsewhere = set[Job]()
        try:
            with self._fleet.claiming(list(batch)) as claim:
                elsewhere = batch.keys() - {*claim.mine, *claim.done}
                self._drop(claim.done)
                if claim.mine:
                    self._judge({job: batch[job] for job in claim.mine})
        finally:
            with self._lock:
                self._elsewhere |= {job.trace_id: now + _LOOK_AGAIN_SECONDS for job in elsewhere}
                self._held.difference_update(job.trace_id for job in batch)
        return bool(batch)

    def _judge(self, batch: dict[Job, bytes]) -> None:
        try:
            exchanges = list(map(exchange_from_json, batch.values()))
            judgements = self._live.score(exchanges, [job.sample for job in batch])
            self._record(list(zip(batch, exchanges, judgements, strict=True)))
        except Exception:
            if len(batch) == 1:
                self._recorder.give_up_jobs(batch, "judge_crashed")
                raise
            # One job must not cost the others their scores.
            for job, body in batch.items():
                with logging_failures(f"judge {job.judge}"):
                    self._judge({job: body})

    def _record(self, judged: Sequence[tuple[Job, Exchange, Judgement]]) -> None:
        # The verdicts were paid for, so they wait out a full disk.
        keep_trying(lambda: self._recorder.finish_jobs(judged), until=self._stop)

    def shed(self) -> bool:
        """Has a thread of its own, since the others may all be waiting for the judge."""
        now = self._spool.clock.now()
        with self._lock:
            oldest = self._spool.jobs.oldest(self._live.judge.name, _SHED_AT_ONCE)
            cutoff = self._limit.cutoff(oldest[0].queued if oldest else now, now)
            stale = [j for j in oldest if j.queued < cutoff and j.trace_id not in self._held]
            with self._fleet.claiming(stale) as claim:
                self._recorder.give_up_jobs(claim.mine, series.SHED)
            self._drop(claim.done)
        return bool(claim.mine or claim.done)

    def _drop(self, done: Sequence[Job]) -> None:
        if done:
            self._spool.jobs.remove(done)
