"""Copies results from SQLite in one transaction, so that a copy which fails leaves nothing."""

import hashlib
import marshal
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from sqlalchemy import Table, func, select

from groundwatch._core.errors import UserError
from groundwatch._storage.results import tables
from groundwatch._storage.results.answers import entries_between, seq_ranges
from groundwatch._storage.results.clock import DatabaseTime
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.postgres.database import PostgresDatabase
from groundwatch._storage.results.postgres.schema import TABLES
from groundwatch._storage.results.search import term_rows

Progress = Callable[[str, int, int], None]
"""Takes what is being copied, and how many of its rows are done out of how many."""

_CHUNK = 1000
_SETTINGS = """
    SET LOCAL idle_in_transaction_session_timeout = '10min';
    SET LOCAL gin_pending_list_limit = '16MB';
    SET LOCAL work_mem = '64MB'
"""
_TRAFFIC = (tables.outcomes, tables.exchanges, tables.feedback, tables.reviews, tables.totals)
"""The others may hold what a replica noted while it got no trace, which nobody will miss."""
_SERVING = select(tables.replicas.c.id).where(tables.replicas.c.alive_until > DatabaseTime())


def copy_results(source: Database, target: PostgresDatabase, progress: Progress) -> int | None:
    """Gives the number of results, or None if the same have been copied before."""
    with source.read() as old:
        digest = _digest(old, progress)
        with target.write() as new:
            if not _is_due(new, digest, target.name):
                return None
            new.driver.execute(_SETTINGS)
            new.driver.execute("TRUNCATE " + ", ".join(f'"{name}"' for name in TABLES))
            for table in tables.metadata.sorted_tables:
                _copy_table(old, new, table, progress)
            _index(old, new, target, progress)
            for name in TABLES:
                new.driver.execute(f'ANALYZE "{name}"')
            new.driver.execute("UPDATE groundwatch_format SET copied = %s", (digest,))
        return _count(old, tables.results)


def _is_due(new: Transaction, digest: str, name: str) -> bool:
    """Raises if it may not be done."""
    (copied,) = new.driver.execute("SELECT copied FROM groundwatch_format").fetchone()
    if copied == digest:
        return False
    if any(new.execute(select(table).limit(1)).fetchone() for table in _TRAFFIC):
        held = "a copy of another folder, or an older one of this" if copied else "other results"
        raise UserError(
            f"{name} holds {held}, and counters and baselines cannot be merged:"
            " copy into an empty database"
        )
    if new.value(_SERVING):
        raise UserError(f"a groundwatch serves from {name}: stop it until the copy is done")
    return True


def _rows(old: Transaction, table: Table) -> Iterator[Any]:
    return iter(old.execute(select(table).order_by(*table.primary_key)))


def _count(old: Transaction, table: Table) -> int:
    return int(old.value(select(func.count()).select_from(table)))


def _digest(old: Transaction, progress: Progress) -> str:
    """By which a second run knows that there is nothing to do."""
    digest, every = hashlib.sha256(), tables.metadata.sorted_tables
    for done, table in enumerate(every):
        progress("tables read", done, len(every))
        for row in _rows(old, table):
            # Later versions depend on which objects are shared.
            digest.update(marshal.dumps((str(table.name), row), 2))
    return digest.hexdigest()


def _copy_table(old: Transaction, new: Transaction, table: Table, progress: Progress) -> None:
    rows, done, total = _rows(old, table), 0, _count(old, table)
    # In chunks, since a statement's time is limited.
    while done < total:
        with new.driver.cursor().copy(f'COPY "{table.name}" FROM STDIN') as copy:
            for row in islice(rows, _CHUNK):
                copy.write_row(row)
        done = min(done + _CHUNK, total)
        progress(table.name, done, total)
    if (column := table.autoincrement_column) is not None:
        # SQLite remembers numbers whose rows are deleted, and followers may have seen those.
        given = old.driver.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table.name,))
        last = max(old.value(select(func.max(column))) or 0, *(seq for (seq,) in given), 0)
        new.driver.execute(
            "SELECT setval(pg_get_serial_sequence(%s, %s), %s, false)",
            (table.name, column.name, last + 1),
        )


def _index(old: Transaction, new: Transaction, target: Database, progress: Progress) -> None:
    """From the answers, since FTS5 does not give back what it was given."""
    done, total = 0, _count(old, tables.results)
    for first, last in seq_ranges(old):
        entries = entries_between(old, first, last)
        target.terms.add(new, term_rows(entries))
        done += len(entries)
        progress("search terms", done, total)
    new.driver.execute("SELECT gin_clean_pending_list('search_by_token')")
