"""A replica's spool and its results, and the few things that are done to both."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Self

from groundwatch._core.errors import UserError
from groundwatch._core.settings.service import StorageSettings
from groundwatch._storage.errors import StoreError
from groundwatch._storage.folder import FOR_ARRIVALS, FOR_RESULTS, DataFolder
from groundwatch._storage.format1 import is_format_1
from groundwatch._storage.records import QUEUED
from groundwatch._storage.results.postgres import open_postgres
from groundwatch._storage.results.results import Results
from groundwatch._storage.results.sqlite import RESULTS_FILE, SqliteDatabase
from groundwatch._storage.spool.spool import SPOOL_FILE, Spool

_REMEMBER_CLOSED_SECONDS = 86400
_REMEMBER_WITHOUT_ROOM_SECONDS = 3600
_RECOVERY_SECONDS = 3600
_CHUNK = 200
"""Rows deleted in one transaction, few enough that scoring does not notice."""
_CHUNK_ON_A_FULL_DISK = 20
_OUTCOME_BYTES = 150
"""What it takes to remember what became of one trace, index included, and rounded up."""
_BOOKKEEPING_SHARE = 0.04
_SET_ASIDE_BYTES = 2**20

SessionReader = Callable[[Sequence[bytes]], str | None]
"""Gives the session of a trace, from the OTLP requests that hold its spans."""


class Store:
    """Opens, and if need be migrates, a data directory. With the URL of a `database` the results
    are there, and the directory is left alone until the spool is asked for."""

    def __init__(
        self,
        directory: Path,
        *,
        database: str | None = None,
        create: bool = False,
        patient: bool = False,
    ) -> None:
        """A `patient` store opens even while the database's server is away."""
        if not (create or database or (directory / RESULTS_FILE).is_file()):
            raise UserError(f"{directory} holds no groundwatch data: check --data")
        self.directory = directory
        self.folder = DataFolder(directory)
        self._working_since = time.time()
        try:
            self.results = Results(
                open_postgres(database, create=create, patient=patient)
                if database
                else SqliteDatabase(self.folder)
            )
        except StoreError as error:
            raise UserError(str(error)) from None
        self.is_shared = bool(database)
        """Other replicas may use the same results."""
        self._spool: Spool | None = None
        if create or not database or (directory / SPOOL_FILE).is_file():
            self._spool = self._open_spool()

    @classmethod
    def of(cls, settings: StorageSettings, *, create: bool = False, patient: bool = False) -> Self:
        return cls(settings.data, database=settings.database_url, create=create, patient=patient)

    @property
    def spool(self) -> Spool:
        self._spool = self._spool or self._open_spool()
        return self._spool

    def _open_spool(self) -> Spool:
        # Its waiting traces are in that file, whose migration would later replace this spool.
        if self.is_shared and is_format_1(self.directory / RESULTS_FILE):
            SqliteDatabase(self.folder).close()
        return Spool(self.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._spool:
            self._spool.close()
        self.results.close()

    @property
    def stalled(self) -> bool:
        """Finished work cannot be recorded."""
        refused = self.spool.failing or self.results.failing or self.folder.damage
        return bool(refused) or not self.folder.has_room(FOR_RESULTS)

    @property
    def failing(self) -> bool:
        """New spans cannot be taken. While a shared database is away, they can."""
        is_stuck = self.spool.failing or self.folder.damage if self.is_shared else self.stalled
        return bool(is_stuck) or not self.folder.has_room(FOR_ARRIVALS)

    def probe(self) -> None:
        """Finds out whether what was failing can be written again, and raises if not."""
        for part in (self.spool, self.results):
            if part.failing:
                part.probe()
        self.folder.admit(FOR_ARRIVALS)

    def outcome_of(self, trace_id: str) -> str | None:
        """What has become of a recent trace so far."""
        # In the order in which a trace moves, so that one which moves meanwhile is not missed.
        waiting = self.spool.traces.is_open(trace_id)
        outcome = self.results.outcomes.of(trace_id) or self.spool.traces.outcome_of(trace_id)
        return outcome or (QUEUED if waiting else None)

    def delete(
        self,
        trace_ids: Iterable[str] = (),
        session_ids: Iterable[str] = (),
        session_of: SessionReader | None = None,
    ) -> int:
        """Removes all that is held about the traces and sessions, and says of how many traces
        anything was held. Other replicas clear their own spools. Without `session_of`, those of the
        sessions that wait in this one are dropped when their turn comes."""
        results, asked, now = self.results, set(session_ids), time.time()
        spellings = {each for name in asked for each in results.pseudonyms.spellings(name)}
        # In the order in which a trace moves, so that one which moves meanwhile is not missed.
        known = self._waiting_of_sessions(asked, session_of)
        with self.folder.freeing():
            known |= results.deletion.close_sessions(spellings, now)
            doomed = known.union(trace_ids)
            # The results first: from then on they refuse whatever is on its way from the spool.
            held = known | results.deletion.traces(doomed, now)
            if self._spool:
                held |= self._spool.delete(doomed, now)
        self.scrub()
        return len(held)

    def _waiting_of_sessions(
        self, sessions: set[str], session_of: SessionReader | None
    ) -> set[str]:
        if not (self._spool and sessions):
            return set()
        found = self._spool.outbox.traces_of_sessions(sessions)
        for name in sessions:
            waiting = self._spool.traces.holding(name)
            found |= {each for each, spans in waiting if session_of and session_of(spans) == name}
        return found

    def scrub(self) -> None:
        """Leaves no copy of deleted text in the files."""
        self.results.scrub()
        if self._spool:
            self._spool.scrub()

    def trim(self, settings: StorageSettings, now: float) -> bool:
        """Deletes a chunk of the results that are past retention. True if there may be more."""
        limit = self._chunk()
        with self.folder.freeing():
            done = [
                self.results.shrink(),
                self._trim_answers(settings, now, limit),
                self._trim_outcomes(settings, now, limit),
                self.results.search.continue_purge(),
            ]
        return any(done)

    def trim_spool(self, settings: StorageSettings, now: float) -> bool:
        """The same for this replica's spool."""
        spool, allowance = self.spool, max(_allowance(settings), _SET_ASIDE_BYTES)
        with self.folder.freeing():
            forget_before = now - _memory_seconds(settings, spool.count_closed())
            done = [
                spool.shrink(),
                spool.expire_set_aside(now - settings.retention, allowance),
                spool.expire_closed(forget_before, self._chunk()),
            ]
        return any(done)

    def _chunk(self) -> int:
        """Deleting takes room before it gives any, in a log that cannot use a file's free pages."""
        free, margin = self.folder.room()
        return _CHUNK if free >= 2 * margin else _CHUNK_ON_A_FULL_DISK

    def _trim_answers(self, settings: StorageSettings, now: float, limit: int) -> int:
        retention, before = self.results.retention, now - settings.retention
        with self.results.snapshot():
            size = self.results.bytes_used() - retention.count_outcomes() * _OUTCOME_BYTES
            end = retention.end_of_oldest(limit) if size > settings.retention_size else None
        # Or more answers would go for the room that those before them have yet to give up.
        is_reclaiming = end is not None and self.results.reclaim()
        if end is not None and not is_reclaiming:
            before = max(before, math.nextafter(end, math.inf))
        deleted = retention.expire_answers(before, now, limit)
        return is_reclaiming + deleted + retention.expire_feedback(before, limit)

    def note_delays(self, now: float) -> None:
        """However long a replica was down or stalled, what it had recorded but left in its spool
        must find its key, and what was deleted meanwhile its mark. Any replica may come to `trim`,
        so all keep watch."""
        if self.stalled or self.results.replicas.is_one_awaited():
            self._working_since = now

    def _trim_outcomes(self, settings: StorageSettings, now: float, limit: int) -> int:
        self.note_delays(now)
        if now <= self._working_since + _RECOVERY_SECONDS:
            return 0
        retention = self.results.retention
        before = now - _memory_seconds(settings, retention.count_outcomes())
        return retention.expire_outcomes(before, limit)


def _allowance(settings: StorageSettings) -> int:
    """Each kind of bookkeeping has one of its own, so that none takes the room of answers."""
    return int(settings.retention_size * _BOOKKEEPING_SHARE)


def _memory_seconds(settings: StorageSettings, outcomes: int) -> float:
    fits = outcomes * _OUTCOME_BYTES <= _allowance(settings)
    return _REMEMBER_CLOSED_SECONDS if fits else _REMEMBER_WITHOUT_ROOM_SECONDS
