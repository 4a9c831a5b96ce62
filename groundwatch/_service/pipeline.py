"""All that takes a trace from the spool to the results, and how it waits out an outage."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._service.dispatcher import Dispatcher
from groundwatch._service.fleet import Fleet
from groundwatch._service.judges import LiveJudge
from groundwatch._service.recorder import JUDGE_REMOVED, Recorder
from groundwatch._service.remote import RemoteJudge
from groundwatch._service.shedding import BacklogLimit
from groundwatch._service.tasks import Step, logging_failures
from groundwatch._service.worker import WorkerUnavailableError
from groundwatch._storage import Store
from groundwatch.collector import TraceAssembler


class Pipeline:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        judges: Sequence[LiveJudge],
        fleet: Fleet,
        before_scoring: Callable[[], None] | None = None,
    ) -> None:
        self.is_receiving = False
        """Until the ports are open, the rest of a waiting trace cannot come."""
        self._store, self._settings, self._fleet = store, settings, fleet
        self._before_scoring = before_scoring
        self._queued = [live for live in judges if live.queued]
        self._of_traces = BacklogLimit(settings.max_backlog)
        self._of_jobs = [BacklogLimit(settings.max_backlog, self._of_traces) for _ in self._queued]
        self._recorder = Recorder(store, settings, judges, self._of_jobs)
        self._dispatcher = Dispatcher(
            store.spool, settings, judges, self._recorder, self._of_traces
        )
        self._has_resumed = False
        self._last_reached = time.monotonic()

    def start(self) -> None:
        try:
            self._dispatcher.warm_up()
        except WorkerUnavailableError:
            raise UserError("a worker process could not be started: see the lines above") from None
        # On a full disk the service still starts, to serve what it has and to recover later.
        with logging_failures("start-up"):
            self._resume()

    def give_way(self) -> None:
        self._dispatcher.give_way()

    def close(self) -> None:
        self._dispatcher.close()

    def tasks(self, stop: threading.Event) -> Iterator[tuple[str, Step, float]]:
        """Steps to repeat, each on a thread of its own and with its pause."""
        yield "clock", self._tick, 0.1
        yield "dispatch", self._dispatch, 0.1
        yield "outbox", self._recorder.empty_outbox, 0.25
        for live, limit in zip(self._queued, self._of_jobs, strict=True):
            lane = RemoteJudge(self._store.spool, self._fleet, limit, live, self._recorder, stop)
            yield "shedding", self.once_resumed(lane.shed), 1
            for _ in range(self._settings.llm_concurrency):
                yield f"judge {live.judge.name}", lane.step, 0.25

    def once_resumed(self, step: Step) -> Step:
        return lambda: self._has_resumed and step()

    def drain(self, until: float) -> None:
        spool = self._store.spool
        with logging_failures("draining"):
            TraceAssembler.stop_settling(spool, spool.clock.now())
        while time.monotonic() < until and self._fleet.reachable and not self._store.stalled:
            # In this order, since closing a trace may queue a job.
            if self._dispatcher.drained and not spool.jobs.size().items and spool.outbox.is_empty():
                return
            time.sleep(0.05)

    def _dispatch(self) -> bool:
        if not self._has_resumed:
            self._resume()
        return self._dispatcher.step()

    def _resume(self) -> None:
        """Takes up what the last run left in the spool."""
        spool = self._store.spool
        if self._before_scoring:
            self._before_scoring()
        if self._store.is_shared and not spool.is_empty():
            self._note_outage(0)  # The last run may have ended in one, or before catching up.
        TraceAssembler(self._settings).restart_clocks(spool, spool.clock.now())
        spool.jobs.restart_clocks(spool.clock.now())
        orphans = spool.jobs.of_other_judges(live.judge.name for live in self._queued)
        self._recorder.give_up_jobs(orphans, JUDGE_REMOVED)
        self._has_resumed = True

    def _tick(self) -> bool:
        if self._fleet.is_database_up() or not self.is_receiving:
            self._last_reached = time.monotonic()
        else:
            self._note_outage(time.monotonic() - self._last_reached)
        can_work = self._fleet.reachable and not (self._store.stalled or self._dispatcher.stalled)
        self._store.spool.clock.tick(
            stalled=not (self.is_receiving and can_work), longest_grace=self._settings.trace_settle
        )
        return False

    def _note_outage(self, seconds: float) -> None:
        """Senders that backed off, and Kafka, take about as long again to bring their backlog."""
        now = self._store.spool.clock.now()
        for limit in (self._of_traces, *self._of_jobs):
            limit.note_outage(now, seconds + self._settings.trace_settle + 1)
