"""Applies retention and expiry, a little at a time."""

import time

from groundwatch._core.settings import Settings
from groundwatch._service.fleet import Fleet
from groundwatch._service.tasks import logging_failures
from groundwatch._storage import Store

_EXPIRE_EVERY_SECONDS = 60
_SCRUB_EVERY_SECONDS = 5
_AWAIT_A_REPLICA_SECONDS = 3 * 86400


class Housekeeping:
    def __init__(self, store: Store, settings: Settings, fleet: Fleet) -> None:
        self._store = store
        self._settings = settings
        self._next_expiry = self._next_scrub = 0.0
        self._steps = {
            "watching for delays": self._note_delays,
            "retention": fleet.once("retention", lambda: store.trim(settings, time.time())),
            "trimming the spool": lambda: store.trim_spool(settings, time.time()),
            "scrubbing the spool": self._scrub,
            "probing": self._probe,
            "expiry": fleet.once("retention", self._expire),
        }

    def step(self) -> bool:
        """True if more is due for deletion."""
        more = False
        # Apart, since any may be what lets the others succeed.
        for task, step in self._steps.items():
            with logging_failures(task):
                more |= step()
        if more:
            time.sleep(0.005)  # Python's locks are not fair, and a worker may be waiting.
        return more

    def _note_delays(self) -> bool:
        self._store.note_delays(time.time())
        return False

    def _scrub(self) -> bool:
        """The spool's log keeps the spans of scored traces until others take their place, which on
        a quiet service may be never."""
        is_wanted = self._settings.store_text != "full" and not self._store.failing
        if is_wanted and time.monotonic() >= self._next_scrub:
            self._next_scrub = time.monotonic() + _SCRUB_EVERY_SECONDS
            self._store.spool.scrub()
        return False

    def _probe(self) -> bool:
        """A replica that is not ready gets no traffic, so it must find out by itself that the disk
        has room again."""
        self._store.probe()
        return False

    def _expire(self) -> bool:
        now, results = time.time(), self._store.results
        if now >= self._next_expiry:
            results.totals.expire(self._settings, now)
            results.rollups.expire(now)
            results.replicas.forget_absent(_AWAIT_A_REPLICA_SECONDS)
            self._next_expiry = now + min(_EXPIRE_EVERY_SECONDS, self._settings.label_expiry)
        return False
