"""The queue in which traces wait for their spans and for a worker. The collector says how long."""

import threading
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from groundwatch._storage.records import HELD, Job, OpenTrace, QueueSize, Root
from groundwatch._storage.spool import jobs
from groundwatch._storage.spool.sql import (
    LISTED,
    TRACE_COLUMNS,
    listing,
    mark_closed,
    queue_size,
    remove_traces,
)
from groundwatch._storage.sqlite import SqliteFile


class TraceQueue:
    def __init__(self, file: SqliteFile, closing: threading.Lock) -> None:
        self._file = file
        self._closing = closing

    def size(self) -> QueueSize:
        with self._file.read() as db:
            return queue_size(db, "traces")

    def due(self, by: float, limit: int) -> list[OpenTrace]:
        """The traces that have waited longest."""
        query = f"""SELECT {TRACE_COLUMNS} FROM open_traces WHERE due <= ?
                    ORDER BY due, began LIMIT ?"""
        with self._file.read() as db:
            return [OpenTrace(*row) for row in db.execute(query, (by, limit))]

    def payloads(self, traces: Iterable[OpenTrace]) -> list[list[tuple[str, bytes]]]:
        """For each trace, the signal and protobuf of its fragments, in order of arrival."""
        query = "SELECT signal, payload FROM fragments WHERE trace_id = ? ORDER BY rowid"
        with self._file.read() as db:
            return [db.execute(query, (trace.trace_id,)).fetchall() for trace in traces]

    def holding(self, text: str) -> Iterator[tuple[str, list[bytes]]]:
        """The waiting and set-aside traces that have the text anywhere, each with its spans."""
        for table in ("fragments", "set_aside"):
            with self._file.read() as db:
                query = f"SELECT DISTINCT trace_id FROM {table} WHERE instr(payload, ?)"
                found = db.execute(query, (text.encode(errors="replace"),)).fetchall()
            yield from ((trace_id, self.spans_of(trace_id)) for (trace_id,) in found)

    def longest_to_stay(self, limit: int) -> list[tuple[str, int, float]]:
        """The traces that are set aside, and those due last, each with its size and its start."""
        with self._file.read() as db:
            query = "SELECT trace_id, bytes, began FROM open_traces ORDER BY due DESC LIMIT ?"
            aside = db.execute("SELECT DISTINCT trace_id, 0, 0 FROM set_aside").fetchall()
            return aside + db.execute(query, (limit,)).fetchall()

    def spans_of(self, trace_id: str) -> list[bytes]:
        its = "WHERE trace_id = ?1 AND signal = 'traces'"
        query = f"SELECT payload FROM fragments {its} UNION ALL SELECT payload FROM set_aside {its}"
        with self._file.read() as db:
            return [payload for (payload,) in db.execute(query, (trace_id,))]

    def is_open(self, trace_id: str) -> bool:
        with self._file.read() as db:
            row = db.execute("SELECT 1 FROM open_traces WHERE trace_id = ?", (trace_id,)).fetchone()
        return row is not None

    def outcome_of(self, trace_id: str) -> str | None:
        """What became of a recently closed trace."""
        query = "SELECT outcome FROM closed_traces WHERE trace_id = ?"
        with self._file.read() as db:
            row = db.execute(query, (trace_id,)).fetchone()
        return row[0] if row else None

    @contextmanager
    def closing(self, trace_ids: Iterable[str]) -> Iterator[set[str]]:
        """Gives those that are still open. None is handed to another replica before the block
        ends, so that what is recorded in it is not scored there too."""
        query = f"SELECT trace_id FROM open_traces WHERE trace_id IN {LISTED}"
        with self._closing:
            with self._file.read() as db:
                found = {trace_id for (trace_id,) in db.execute(query, (listing(trace_ids),))}
            yield found

    def close(
        self,
        outcomes: Mapping[str, str],
        now: float,
        new_jobs: Iterable[tuple[Job, bytes]] = (),
        *,
        set_aside: bool = False,
    ) -> None:
        """Replaces traces by their jobs, each with its exchange in JSON. A trace that is no longer
        open, as when it was deleted, leaves nothing. `set_aside` keeps the spans."""
        with self._file.write() as db:
            if set_aside:
                db.execute(
                    f"""INSERT INTO set_aside (trace_id, stored, signal, payload)
                        SELECT trace_id, ?2, signal, payload FROM fragments
                        WHERE trace_id IN {LISTED}""",
                    (listing(outcomes), now),
                )
            closed = remove_traces(db, outcomes)
            mark_closed(db, ((each, outcomes[each]) for each in closed), now)
            jobs.add(db, (each for each in new_jobs if each[0].trace_id in closed))

    def put_back(self, traces: Collection[OpenTrace]) -> None:
        """Until more spans or their deadline come, unless more came since they were read."""
        with self._file.write() as db:
            db.executemany(
                "UPDATE open_traces SET due = deadline WHERE trace_id = ? AND bytes = ?",
                [(trace.trace_id, trace.bytes) for trace in traces],
            )

    def reschedule(self, times: Mapping[Root, tuple[float, float]], cutoff: float) -> None:
        """Gives each trace that is not held the cutoff, and its root's due time and deadline."""
        with self._file.write() as db:
            db.executemany(
                f"""UPDATE open_traces SET due = ?, deadline = ?, cutoff = ?
                    WHERE root = ? AND deadline < {HELD}""",
                [(*pair, cutoff, int(root)) for root, pair in times.items()],
            )

    def hurry(self, root: Root, *, as_root: Root, now: float) -> None:
        """Makes the traces due that have this root and are still waiting."""
        with self._file.write() as db:
            db.execute(
                "UPDATE open_traces SET due = ?1, root = ?2 WHERE root = ?3 AND due > ?1",
                (now, int(as_root), int(root)),
            )
