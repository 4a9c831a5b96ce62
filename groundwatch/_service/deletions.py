"""Clears this replica's spool of what was deleted through another. The results refuse it anyway."""

import time

from groundwatch._core.settings import Settings
from groundwatch._storage import SessionTurn, Store
from groundwatch.collector import session_of

_MOST_READ = 5000
"""Of the waiting traces. Those ahead of them are dropped as a worker gets to them."""


class DeletionFollower:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self._last_trace_mark = 0
        self._sessions_stamp: float | None = None
        self._sessions: dict[tuple[str, int], str | None] = {}
        """By trace id and size, so that a run of deletions reads each trace once."""

    def step(self) -> bool:
        """True if there may be more."""
        store = self._store
        if (stamp := store.results.deletion.sessions_stamp()) != self._sessions_stamp:
            if doomed := store.results.deletion.of_deleted_sessions(self._waiting_turns()):
                store.delete(doomed)
            self._sessions_stamp = stamp
        if marks := store.results.outcomes.deleted_after(self._last_trace_mark):
            with store.folder.freeing():
                store.spool.delete(marks.values(), time.time())
            # Also where nothing waited: the log may hold spans that were scored a moment ago.
            store.spool.scrub()
            self._last_trace_mark = max(marks)
        return bool(marks)

    def _waiting_turns(self) -> dict[str, SessionTurn]:
        """Only a hash of a deleted session's id is kept, so no search would find its traces."""
        traces, known, turns = self._store.spool.traces, self._sessions, {}
        self._sessions = {}
        for trace_id, size, began in traces.longest_to_stay(_MOST_READ):
            if (key := (trace_id, size)) not in known:
                known[key] = session_of(self._settings, traces.spans_of(trace_id))
            self._sessions[key] = session_id = known[key]
            if session_id:
                turns[trace_id] = SessionTurn(session_id, began)
        return turns
