"""Worker processes that only checks use, so that no batch of traces is ever ahead of one."""

import logging
import threading
import time
from collections.abc import Sequence
from queue import Empty, LifoQueue

from groundwatch._core.settings import Settings
from groundwatch._core.settings.judging import JudgeChoice
from groundwatch._service.judges import Judgement
from groundwatch._service.worker import Worker, WorkerDiedError, WorkerUnavailableError
from groundwatch.records import Exchange

log = logging.getLogger(__name__)


class CheckProcesses:
    """They start one at a time as checks need them, so a service that gets none pays nothing."""

    def __init__(self, settings: Settings, judges: Sequence[JudgeChoice]) -> None:
        self._longest = settings.check_timeout
        self._workers = [Worker(settings, judges) for _ in range(settings.worker_count)]
        self._stopped = list(self._workers)
        self._idle: LifoQueue[Worker] = LifoQueue()
        self._starting = threading.Lock()
        self._closed = False

    def check(self, judge: str, exchange: Exchange, until: float) -> Judgement:
        """Raises `TimeoutError` if no process is free by `until`. One that has begun gets all of
        `check_timeout`, or a hasty client would have a process ended with each call."""
        if self._idle.empty():
            self._start_one()
        try:
            worker = self._idle.get(timeout=max(until - time.monotonic(), 0))
        except Empty:
            raise TimeoutError from None
        try:
            judgement = worker.check(judge, exchange, self._longest)
        except (WorkerDiedError, WorkerUnavailableError):
            self._stopped.append(worker)
            self._start_one()
            raise
        self._idle.put(worker)
        return judgement

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.retire()

    def _start_one(self) -> None:
        if self._stopped and not self._closed and self._starting.acquire(blocking=False):
            threading.Thread(target=self._start, name="check-start", daemon=True).start()

    def _start(self) -> None:
        try:
            if self._stopped:
                self._stopped[0].start()
                self._idle.put(self._stopped.pop(0))
        except WorkerUnavailableError:
            if not self._closed:
                log.error("a process for checks could not be started")
        finally:
            self._starting.release()
