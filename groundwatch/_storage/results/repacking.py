"""Finishes the migration from format 1, whose bodies were JSON text, a chunk at a time.

The migration's script notes that this is due, and each chunk notes how far it has got. So a
process that is killed leaves the rest to the next one that opens the file, before that reads any.
"""

import logging
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

import orjson

from groundwatch._core.errors import UserError
from groundwatch._core.serialization import exchange_from_json
from groundwatch._storage.errors import StoreError
from groundwatch._storage.results.bodies import Body, exchange_bodies, result_body
from groundwatch._storage.results.database import SqlDialect, Transaction
from groundwatch._storage.results.packing import pack
from groundwatch._storage.sqlite import SqliteFile
from groundwatch.records import Exchange

log = logging.getLogger(__name__)

_CHUNK_ANSWERS = 1000
_CHUNK_BYTES = 2**22
_REPORT_SECONDS = 3.0

_POSITION = "SELECT CAST(value AS INTEGER) FROM state WHERE key = 'unpacked_after'"


def repack(file: SqliteFile, folder: Path, dialect: SqlDialect) -> None:
    try:
        with file.read() as db:
            if not db.execute(_POSITION).fetchone():
                return
        # The lock is held throughout, so that whoever else opens the file waits for the end.
        with file.writer() as db:
            if position := db.execute(_POSITION).fetchone():
                is_slow = _repack_all(Transaction(db, dialect), position[0], folder)
                if is_slow:
                    log.info("migrating %s: giving the freed space back", folder)
                _give_space_back(db, folder)
    except StoreError as error:
        raise UserError(f"the migration stopped, and goes on at the next start: {error}") from None


def _repack_all(db: Transaction, after: int, folder: Path) -> bool:
    """True if it took long enough to be reported."""
    driver: sqlite3.Connection = db.driver
    first, last = (
        driver.execute(f"SELECT {end}(seq) FROM exchanges").fetchone()[0] for end in ("min", "max")
    )
    started = reported = time.monotonic()
    while chunk := list(_chunk(driver, after)):
        after = chunk[-1][0]
        with driver:
            driver.execute("BEGIN IMMEDIATE")
            _repack_answers(db, chunk)
            driver.execute("UPDATE state SET value = ? WHERE key = 'unpacked_after'", (after,))
        if (now := time.monotonic()) - reported >= _REPORT_SECONDS:
            reported = now
            done, total = after - first + 1, last - first + 1
            log.info("migrating %s: %d %% of the answers", folder, 100 * done // total)
    return reported > started


def _chunk(db: sqlite3.Connection, after: int) -> Iterator[tuple[int, str, bytes]]:
    query = "SELECT seq, trace_id, CAST(body AS BLOB) FROM exchanges WHERE seq > ? ORDER BY seq"
    rows, room = db.execute(f"{query} LIMIT {_CHUNK_ANSWERS}", (after,)), _CHUNK_BYTES
    while room > 0 and (row := rows.fetchone()):
        room -= len(row[2])
        yield row
    rows.close()


def _repack_answers(db: Transaction, chunk: list[tuple[int, str, bytes]]) -> None:
    """From the JSON itself and not from records, so that every field stays as it was."""
    exchanges = {seq: exchange for seq, _, text in chunk if (exchange := _exchange_in(text))}
    sound = (orjson.loads(text) for seq, _, text in chunk if seq in exchanges)
    bodies = dict(zip(exchanges, exchange_bodies(db, sound), strict=True))
    for seq, trace_id, text in chunk:
        body = bodies.get(seq) or _body_of(text, None)
        db.driver.execute("UPDATE exchanges SET body = ? WHERE seq = ?", (body, seq))
        query = "SELECT seq, CAST(body AS BLOB) FROM results WHERE trace_id = ?"
        for result_seq, result in db.driver.execute(query, (trace_id,)).fetchall():
            body = _body_of(result, exchanges.get(seq))
            db.driver.execute("UPDATE results SET body = ? WHERE seq = ?", (body, result_seq))


def _exchange_in(text: bytes) -> Exchange | None:
    try:
        return exchange_from_json(text)
    except ValueError:
        return None


def _body_of(text: bytes, exchange: Exchange | None) -> Body:
    """Of a result, or of what nothing could read before either. That is kept all the same."""
    try:
        fields = orjson.loads(text)
    except ValueError:
        return text
    return result_body(fields, exchange) if exchange else pack(fields)


def _give_space_back(db: sqlite3.Connection, folder: Path) -> None:
    """Rewrites the file, which from then on can shrink as one of this format does."""
    # The copy belongs on the data's own volume: a container's /tmp is small, and not private.
    quoted = str(folder).replace("'", "''")
    try:
        db.executescript(
            f"PRAGMA temp_store_directory = '{quoted}'; PRAGMA auto_vacuum = INCREMENTAL; VACUUM"
        )
    except sqlite3.OperationalError as error:
        log.warning(
            "%s is migrated, but keeps its size until retention thins it: %s", folder, error
        )
    finally:
        db.executescript("PRAGMA temp_store_directory = ''; PRAGMA wal_checkpoint(TRUNCATE)")
    db.execute("DELETE FROM state WHERE key = 'unpacked_after'")
