"""Feedback and refused traces. They wait here so that taking a request never needs the results."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import orjson

from groundwatch._core.serialization import to_json
from groundwatch._storage.records import Feedback, RefusedTrace
from groundwatch._storage.sqlite import SqliteFile

_AT_ONCE = 500


def add(db: sqlite3.Connection, record: Feedback | RefusedTrace) -> None:
    kind = "feedback" if isinstance(record, Feedback) else "refused"
    db.execute(
        "INSERT INTO outbox (trace_id, kind, body) VALUES (?, ?, ?)",
        (record.trace_id, kind, to_json(tuple(record))),
    )


class Outbox:
    def __init__(self, file: SqliteFile) -> None:
        self._file = file

    def is_empty(self) -> bool:
        with self._file.read() as db:
            return db.execute("SELECT 1 FROM outbox LIMIT 1").fetchone() is None

    def traces_of_sessions(self, session_ids: Collection[str]) -> set[str]:
        with self._file.read() as db:
            rows = db.execute("SELECT body FROM outbox WHERE kind = 'feedback'")
            waiting = (Feedback(*orjson.loads(body)) for (body,) in rows)
            return {each.trace_id for each in waiting if each.session_id in session_ids}

    @contextmanager
    def taking(self) -> Iterator[tuple[list[Feedback], list[RefusedTrace]]]:
        """The oldest few, which are removed if the block ends well."""
        with self._file.read() as db:
            query = "SELECT seq, kind, body FROM outbox ORDER BY seq LIMIT ?"
            rows = db.execute(query, (_AT_ONCE,)).fetchall()
        yield (
            [Feedback(*orjson.loads(body)) for _, kind, body in rows if kind == "feedback"],
            [RefusedTrace(*orjson.loads(body)) for _, kind, body in rows if kind == "refused"],
        )
        if rows:
            with self._file.write() as db:
                db.execute("DELETE FROM outbox WHERE seq <= ?", (rows[-1][0],))
