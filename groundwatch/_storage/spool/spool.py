"""The spool: what has been acknowledged and is not in the results yet."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from groundwatch._storage.folder import FOR_ARRIVALS, DataFolder
from groundwatch._storage.records import DELETED
from groundwatch._storage.spool.arrivals import Arrivals
from groundwatch._storage.spool.clock import QueueClock
from groundwatch._storage.spool.held import HeldTraces
from groundwatch._storage.spool.jobs import JobQueue
from groundwatch._storage.spool.outbox import Outbox
from groundwatch._storage.spool.sql import LISTED, listing, mark_closed
from groundwatch._storage.spool.traces import TraceQueue
from groundwatch._storage.sqlite import SqliteFile

SPOOL_FILE = "spool.db"
SCHEMA = Path(__file__).parent / "schema"


def open_spool_file(folder: DataFolder) -> SqliteFile:
    return SqliteFile(folder, SPOOL_FILE, "spool.lock", SCHEMA)


class Spool:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._file = file = open_spool_file(folder)
        self.clock = QueueClock()
        """What is due, and when a job was queued, is by this clock."""
        closing = threading.Lock()
        self.traces = TraceQueue(file, closing)
        self.held = HeldTraces(file, closing)
        self.jobs = JobQueue(file)
        self.outbox = Outbox(file)

    @contextmanager
    def receiving(self, size: int = 0) -> Iterator[Arrivals]:
        """All of it, about `size` bytes, is on disk when the block ends, or none."""
        with self._file.write() as db:
            self._folder.admit(FOR_ARRIVALS, size)
            yield Arrivals(db)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """The thread's reads inside the block see one moment."""
        with self._file.read():
            yield

    def is_empty(self) -> bool:
        return not (self.traces.size().items or self.jobs.size().items)

    def delete(self, trace_ids: Collection[str], now: float) -> set[str]:
        """Gives the traces of which anything was held."""
        with self._file.write() as db:
            held = {
                trace_id
                for table in ("open_traces", "jobs", "set_aside", "outbox")
                for (trace_id,) in db.execute(
                    f"DELETE FROM {table} WHERE trace_id IN {LISTED} RETURNING trace_id",
                    (listing(trace_ids),),
                )
            }
            # So that a sender's retry does not bring them back.
            mark_closed(db, ((each, DELETED) for each in trace_ids), now)
        return held

    def expire_set_aside(self, before: float, most_bytes: int) -> int:
        """Deletes the oldest trace, if it is too old or they are too large together."""
        with self._file.write() as db:
            return db.execute(
                """DELETE FROM set_aside
                   WHERE trace_id = (SELECT trace_id FROM set_aside ORDER BY seq LIMIT 1)
                   AND (stored < ? OR (SELECT sum(length(payload)) FROM set_aside) > ?)""",
                (before, most_bytes),
            ).rowcount

    def expire_closed(self, before: float, limit: int) -> int:
        with self._file.write() as db:
            return db.execute(
                """DELETE FROM closed_traces WHERE closed < ?
                   AND seq IN (SELECT seq FROM closed_traces ORDER BY seq LIMIT ?)""",
                (before, limit),
            ).rowcount

    def count_closed(self) -> int:
        """At most this many, found without reading them."""
        query = """SELECT (SELECT max(seq) FROM closed_traces)
                          - (SELECT min(seq) FROM closed_traces) + 1"""
        with self._file.read() as db:
            return db.execute(query).fetchone()[0] or 0

    def shrink(self) -> bool:
        return self._file.shrink()

    @property
    def failing(self) -> bool:
        return self._file.failing

    def probe(self) -> None:
        self._file.probe()

    def scrub(self) -> None:
        self._file.scrub()

    def close(self) -> None:
        self._file.close()
