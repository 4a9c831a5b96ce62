"""Ends what takes too long, with one timer for all, since each timer is a thread of its own."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Deadlines:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pending: dict[Callable[[], object], float] = {}
        self._has_timer = False

    @contextmanager
    def within(self, seconds: float, cancel: Callable[[], object]) -> Iterator[None]:
        """Calls `cancel` if the block lasts longer than `seconds`, which are the same each time."""
        with self._lock:
            self._pending[cancel] = time.monotonic() + seconds
            if not self._has_timer:
                self._set_timer()
        try:
            yield
        finally:
            with self._lock:
                self._pending.pop(cancel, None)

    def _set_timer(self) -> None:
        timer = threading.Timer(min(self._pending.values()) - time.monotonic(), self._expire)
        timer.daemon = True
        timer.start()
        self._has_timer = True

    def _expire(self) -> None:
        with self._lock:
            now, self._has_timer = time.monotonic(), False
            late = [cancel for cancel, deadline in self._pending.items() if deadline <= now]
            for cancel in late:
                del self._pending[cancel]
            if self._pending:
                self._set_timer()
        for cancel in late:
            cancel()
