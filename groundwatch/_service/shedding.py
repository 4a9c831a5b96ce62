"""When waiting work is shed: past `max_backlog`, but never for an outage of the database."""

import math
import threading


class BacklogLimit:
    """Of one queue, in the queue's time, which stands still during an outage.

    What came during an outage is not shed. What came after it waited for that, so it is allowed as
    much longer as that took, until the queue is short again or proves to be overloaded anyway.
    """

    def __init__(self, max_backlog: float, fed_by: "BacklogLimit | None" = None) -> None:
        self._max_backlog = max_backlog
        self._fed_by = fed_by
        self._outage: float | None = None
        self._spared_until = -math.inf
        self._allowance = 0.0
        self._caught_up = -math.inf
        self._lock = threading.Lock()

    @property
    def is_catching_up(self) -> bool:
        return self._outage is not None

    def note_outage(self, now: float, spared_seconds: float) -> None:
        """What is queued in the next `spared_seconds` counts as the outage's."""
        with self._lock:
            self._outage = now if self._outage is None else self._outage
            self._spared_until = max(self._spared_until, now + spared_seconds)

    def cutoff(self, oldest: float, now: float) -> float:
        """What was queued before this is shed. The `oldest` of an empty queue is `now`."""
        limit = self._max_backlog
        with self._lock:
            if self._outage is not None:
                # The feeding queue is looked at a few times a second.
                fed_until = self._fed_by._caught_up + 1 if self._fed_by else -math.inf
                if oldest <= max(self._spared_until, fed_until):
                    self._allowance, self._caught_up = now - self._outage, now
                elif not limit / 2 <= now - oldest <= limit + self._allowance:
                    self._outage, self._allowance = None, 0
            return now - limit - self._allowance
