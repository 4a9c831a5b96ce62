"""Hands complete traces to the worker processes, oldest first."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, LifoQueue

from groundwatch._core import series
from groundwatch._core.settings import Settings
from groundwatch._service.judges import LiveJudge
from groundwatch._service.recorder import Recorder
from groundwatch._service.shedding import BacklogLimit
from groundwatch._service.tasks import keep_trying, logging_failures
from groundwatch._service.worker import Task, Worker, WorkerDiedError, WorkerUnavailableError
from groundwatch._storage import HELD, OpenTrace, Spool

log = logging.getLogger(__name__)

_BATCH_TRACES, _QUICK_BATCH_TRACES = 64, 192
"""A larger batch costs less to record, but a slow judge must be done within `worker_timeout`."""
_QUICK_SHARE_OF_TIMEOUT = 0.1
_BATCH_BYTES = 2**20
"""A larger trace goes alone, so that it delays no other's result."""
_PAUSE_SECONDS = 0.4
"""After a batch that left none waiting. Committing one costs as much as judging a trace."""
_CRASHES_ALONE = 2
_SHED_AT_ONCE = 1000


class Dispatcher:
    """Who holds a trace, and how often it crashed a worker, is kept in memory only: a restart of
    the whole service then frees every trace, and blames none."""

    def __init__(
        self,
        spool: Spool,
        settings: Settings,
        judges: Sequence[LiveJudge],
        recorder: Recorder,
        limit: BacklogLimit,
    ) -> None:
        self._traces, self._clock = spool.traces, spool.clock
        self._limit = limit
        self._recorder = recorder
        local = [live.choice for live in judges if not live.queued]
        self._workers = [Worker(settings, local) for _ in range(settings.worker_count)]
        # Last in, first out: a further process starts only when all before it are busy.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in reversed(self._workers):
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(len(self._workers), thread_name_prefix="worker")
        self._held: set[str] = set()
        self._crashes: Counter[str] = Counter()
        self._next_batch = 0.0
        self._batch_traces = _BATCH_TRACES
        self._quick_seconds = settings.worker_timeout * _QUICK_SHARE_OF_TIMEOUT
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self.stalled = False
        """The latest try at starting a worker failed."""

    def warm_up(self) -> None:
        self._workers[0].start()

    def give_way(self) -> None:
        for worker in self._workers:
            worker.give_way()

    def step(self) -> bool:
        """Starts one batch. True if there may be more to start."""
        now = self._clock.now()
        oldest = self._traces.due(now, 1)
        cutoff = self._limit.cutoff(oldest[0].due if oldest else now, now)
        if not oldest:
            self.stalled = False
            return False
        if oldest[0].due <= cutoff and self._shed(cutoff):
            return True
        if time.monotonic() < self._next_batch:
            return False
        try:
            worker = self._idle.get(timeout=0.5)
        except Empty:
            return True
        batch = self._take_batch()
        if batch:
            self._threads.submit(self._run, worker, batch)
        else:
            self._idle.put(worker)
        return bool(batch)

    @property
    def drained(self) -> bool:
        with self._lock:
            return not self._held and not self._waiting(1)

    def close(self) -> None:
        self._closed.set()
        for worker in self._workers:
            worker.retire()
        self._threads.shutdown()

    def _waiting(self, limit: int) -> list[OpenTrace]:
        traces = self._traces.due(self._clock.now(), limit + len(self._held))
        return [trace for trace in traces if trace.trace_id not in self._held]

    def _shed(self, cutoff: float) -> bool:
        with self._lock:
            stale = self._traces.due(cutoff, _SHED_AT_ONCE)
            # Kafka's reader pauses instead.
            stale = [t for t in stale if t.trace_id not in self._held and t.deadline != HELD]
        if stale:
            self._recorder.give_up(stale, series.SHED)
            with self._lock:
                self._forgive(stale)
        return len(stale) > _SHED_AT_ONCE / 2

    def _take_batch(self) -> list[OpenTrace]:
        with self._lock:
            batch: list[OpenTrace] = []
            room = _BATCH_BYTES
            most = self._batch_traces
            waiting = self._waiting(most + 1)
            for trace in waiting[:most]:
                # A suspect goes alone, so that its next crash is its own.
                room -= _BATCH_BYTES + 1 if trace.trace_id in self._crashes else trace.bytes
                if batch and room < 0:
                    break
                batch.append(trace)
            if batch and len(batch) == len(waiting):
                self._next_batch = time.monotonic() + _PAUSE_SECONDS
            self._held.update(trace.trace_id for trace in batch)
            return batch

    def _run(self, worker: Worker, batch: list[OpenTrace]) -> None:
        try:
            with logging_failures("scoring"):
                self._score(worker, batch)
        finally:
            with self._lock:
                self._held.difference_update(trace.trace_id for trace in batch)
            self._idle.put(worker)

    def _score(self, worker: Worker, batch: list[OpenTrace]) -> None:
        trace_ids = (trace.trace_id for trace in batch)
        tasks = list(map(Task, trace_ids, self._traces.payloads(batch)))
        try:
            worker.start()
            self.stalled = False
            started = time.monotonic()
            readings = list(zip(batch, worker.read(tasks), strict=True))
            pace = (time.monotonic() - started) / len(batch)
            is_quick = pace * _QUICK_BATCH_TRACES < self._quick_seconds
            self._batch_traces = _QUICK_BATCH_TRACES if is_quick else _BATCH_TRACES
            keep_trying(lambda: self._recorder.close_traces(readings), until=self._closed)
        except WorkerUnavailableError:
            self.stalled = True
            if not self._closed.wait(1):
                log.error("a worker process could not be started; trying again")
        except WorkerDiedError:
            self._blame(batch, "a worker died or timed out")
        except Exception as error:
            # A plug-in judge's result that cannot be stored must not block the queue for ever.
            self._blame(batch, f"storing results raised {type(error).__name__}")
        else:
            with self._lock:
                self._forgive(batch)

    def _blame(self, batch: list[OpenTrace], what_happened: str) -> None:
        log.warning("%s with %d traces in hand; retrying each alone", what_happened, len(batch))
        with self._lock:
            for trace in batch:
                self._crashes[trace.trace_id] += len(batch) == 1
            guilty = [each for each in batch if self._crashes[each.trace_id] >= _CRASHES_ALONE]
        if guilty:
            self._recorder.set_aside(guilty[0])
            with self._lock:
                self._forgive(guilty)

    def _forgive(self, traces: list[OpenTrace]) -> None:
        for trace in traces:
            self._crashes.pop(trace.trace_id, None)
