"""Background loops that outlive their own failures."""

import logging
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from groundwatch._core.logs import RateLimitedLog
from groundwatch._storage import StoreUnavailableError

log = logging.getLogger(__name__)

Step = Callable[[], bool]

_END_SECONDS = 2

_complaints = RateLimitedLog(log, logging.ERROR)


def _complain(error: StoreUnavailableError) -> None:
    _complaints.write("%s", error, topic=type(error).__name__)


@contextmanager
def logging_failures(task: str) -> Iterator[None]:
    try:
        yield
    except StoreUnavailableError as error:
        _complain(error)
    except Exception as error:
        # The frames without the message, which may quote users' text.
        frames = "".join(traceback.format_tb(error.__traceback__))
        _complaints.write("%s raised %s\n%s", task, type(error).__name__, frames, topic=task)


def keep_trying(write: Callable[[], None], *, until: threading.Event) -> None:
    """Repeats a write while the disk refuses it."""
    while True:
        try:
            return write()
        except StoreUnavailableError as error:
            _complain(error)
            if until.wait(1):
                return None


class Loops:
    def __init__(self) -> None:
        self.stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def repeat(self, task: str, step: Step, pause: float) -> None:
        """Calls `step` on a thread: again at once when it returns true, else after the pause."""

        def loop() -> None:
            while not self.stop.is_set():
                more = False
                with logging_failures(task):
                    more = step()
                if not more:
                    self.stop.wait(pause)

        self._threads.append(threading.Thread(target=loop, name=task, daemon=True))
        self._threads[-1].start()

    def end(self) -> None:
        self.stop.set()
        deadline = time.monotonic() + _END_SECONDS
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))
