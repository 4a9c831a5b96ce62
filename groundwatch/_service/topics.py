"""Has a process of its own group the stored questions anew, when that is worth its cost."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from dataclasses import replace
from multiprocessing.connection import Connection

from groundwatch._core.logs import configure_logging
from groundwatch._core.settings import Settings
from groundwatch._service.tasks import logging_failures
from groundwatch._storage import Results, Store, Survey, TopicsState

log = logging.getLogger(__name__)

_SOONEST_SECONDS = 5
_LONGEST_SECONDS = 3600
_BIG_CHANGE = 0.1
_PAUSES = 20
"""Times as long as a run takes, so that runs take a twentieth of a core."""
_PAUSES_AFTER_BIG_CHANGE = 3


class TopicsJob:
    def __init__(self, results: Results, settings: Settings, stop: threading.Event) -> None:
        self._results, self._settings, self._stop = results, settings, stop
        self._changed_at: float | None = None
        self._not_before = 0.0
        self._has_run = False

    def step(self) -> bool:
        now = time.time()
        if now < self._not_before or not self._is_due(state := self._results.topics.state(), now):
            return False
        # Whatever goes wrong from here on is not tried again at once.
        self._not_before = now + self._settings.topics_interval
        if found := self._in_child():
            self._results.topics.save(found)
            self._changed_at, self._not_before, self._has_run = None, 0, True
        elif not self._stop.is_set():
            self._not_before = time.time() + max(
                self._settings.topics_interval, _PAUSES * (time.time() - now)
            )
            problem = "The last grouping failed, or ran out of memory: see the log."
            log.error("the process that groups questions into topics ended without a result")
            self._results.topics.save_state(replace(state, problem=problem))
        return False

    def _is_due(self, state: TopicsState, now: float) -> bool:
        latest, count = self._results.answers.latest_seq(), self._results.rollups.count_all()
        waited = now - (state.computed or 0) - state.seconds
        if (latest, count) == (state.latest, state.results):
            # Ranges of time move on, and after a start the settings may be new.
            is_old = waited > _LONGEST_SECONDS or not self._has_run
            if not (count and is_old) or (state.embeddings and not state.problem):
                return False
        if self._changed_at is None:
            self._changed_at = now
        change = max(latest - state.latest, abs(count - state.results)) / max(state.results, 1)
        interval = self._settings.topics_interval
        if self._settings.embedding_model and state.embeddings == self._settings.embedding_model:
            # Each run is paid for.
            pause = interval if change >= 1 else max(interval, _LONGEST_SECONDS)
        elif change >= _BIG_CHANGE:
            pause = _PAUSES_AFTER_BIG_CHANGE * state.seconds
        else:
            pause = max(interval, _PAUSES * state.seconds)
        return waited >= pause and now - self._changed_at >= min(interval, _SOONEST_SECONDS)

    def _in_child(self) -> Survey | None:
        """Its memory goes back to the system, and its work holds up no request."""
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_send_survey, args=(theirs, self._settings), daemon=True)
        with ours:
            with theirs:
                process.start()
            try:
                deadline = time.monotonic() + _LONGEST_SECONDS
                while not ours.poll(0.2):
                    if self._stop.is_set() or time.monotonic() > deadline:
                        return None
                found: Survey = ours.recv()
                return found
            except (EOFError, OSError):
                return None
            finally:
                process.kill()
                process.join()


def _send_survey(connection: Connection, settings: Settings) -> None:
    # Ctrl-C and systemd signal the whole group, which is no failure. The service ends us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # Before NumPy or PyTorch load: one core is its share.
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    configure_logging()
    with logging_failures("topics"), Store.of(settings) as store:
        from groundwatch._service.survey import survey

        connection.send(survey(store.results, settings))
