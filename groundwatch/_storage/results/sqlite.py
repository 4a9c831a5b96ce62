"""`Results` in an SQLite file, searched with FTS5."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.schema import CreateColumn, CreateIndex, CreateTable
from sqlalchemy.sql.compiler import SQLCompiler

from groundwatch._storage.folder import FOR_RESULTS, DataFolder
from groundwatch._storage.format1 import spool_moved_out
from groundwatch._storage.migrations import format_of, migrate
from groundwatch._storage.results.database import Rows, SqlDialect, Transaction
from groundwatch._storage.results.repacking import repack
from groundwatch._storage.results.statements import JsonValues
from groundwatch._storage.results.tables import metadata
from groundwatch._storage.sqlite import SqliteFile

RESULTS_FILE = "groundwatch.db"
SCHEMA = Path(__file__).parent / "schema"

_DIALECT = SqlDialect(sqlite.dialect(paramstyle="qmark"), sqlite.insert)
_MERGE_PAGES = 500
_SHARE_WORTH_A_MERGE = 0.05


@compiles(JsonValues, "sqlite")
def _json_values(element: JsonValues, compiler: SQLCompiler, **options: Any) -> str:
    return f"(SELECT value FROM json_each({compiler.process(element.clauses, **options)}))"


class Fts5Index:
    def add(self, db: Transaction, rows: Sequence[tuple[int, str]]) -> None:
        # Sorted, since FTS5 writes a segment whenever a rowid is lower than the one before.
        db.driver.executemany("INSERT INTO search (rowid, terms) VALUES (?, ?)", sorted(rows))

    def remove(self, db: Transaction, rows: Sequence[tuple[int, str]]) -> None:
        db.driver.executemany(
            "INSERT INTO search (search, rowid, terms) VALUES ('delete', ?, ?)", sorted(rows)
        )
        db.driver.execute("UPDATE search_upkeep SET removed = removed + ?", (len(rows),))

    def places(self, db: Transaction, tokens: str, first: int, last: int) -> Rows:
        rows: Rows = db.driver.execute(
            """SELECT rowid FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ?
               ORDER BY rowid DESC""",
            (tokens, first, last),
        )
        return rows

    def start_purge(self, db: Transaction) -> None:
        """FTS5 only marks terms as removed. They are gone once all segments are merged into one."""
        # A savepoint makes FTS5 write out the marks that it still holds in memory.
        db.driver.execute("SAVEPOINT marks")
        db.driver.execute("RELEASE marks")
        self._merge(db, -_MERGE_PAGES)

    def continue_purge(self, db: Transaction) -> bool:
        (purging,) = db.driver.execute("SELECT purging FROM search_upkeep").fetchone()
        if purging:
            self._merge(db, _MERGE_PAGES)
        return bool(purging)

    def _merge(self, db: Transaction, pages: int) -> None:
        before = db.driver.total_changes
        db.driver.execute("INSERT INTO search (search, rank) VALUES ('merge', ?)", (pages,))
        # FTS5 tells that it did any work by a count of two changes or more.
        worked = db.driver.total_changes - before >= 2
        db.driver.execute(
            "UPDATE search_upkeep SET purging = ?, removed = removed * ?", (worked, worked)
        )


def _upgrade(path: Path, db: sqlite3.Connection, schema: Path) -> None:
    with spool_moved_out(path) if format_of(db, schema) == 1 else nullcontext():
        migrate(db, schema, _additions)


def _additions(db: sqlite3.Connection) -> str:
    """Statements that create what `tables` has and the file lacks."""
    dialect, statements = _DIALECT.compiler, list[object]()
    for table in metadata.sorted_tables:
        present = {row[1] for row in db.execute(f"PRAGMA table_info({table.name})")}
        if not present:
            statements.append(CreateTable(table).compile(dialect=dialect))
        statements += (
            f"ALTER TABLE {table.name} ADD {CreateColumn(column).compile(dialect=dialect)}"
            for column in table.c
            if present and column.name not in present
        )
        statements += (
            CreateIndex(index, if_not_exists=True).compile(dialect=dialect)
            for index in table.indexes
        )
    return "".join(f"{statement};\n" for statement in statements)


class SqliteDatabase:
    def __init__(self, folder: DataFolder) -> None:
        upgrade = partial(_upgrade, folder.path / RESULTS_FILE)
        self._file = SqliteFile(folder, RESULTS_FILE, "write.lock", SCHEMA, upgrade, FOR_RESULTS)
        self.terms = Fts5Index()
        repack(self._file, folder.path, _DIALECT)

    @property
    def failing(self) -> bool:
        return self._file.failing

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._file.read() as db:
            yield Transaction(db, _DIALECT)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._file.write() as db:
            yield Transaction(db, _DIALECT)

    def bytes_used(self) -> int:
        return self._file.bytes_used()

    def reclaim(self) -> bool:
        """Removed terms take twice their room until they are merged, which rewrites the index."""
        with self.write() as db:
            purging, removed, stored = db.driver.execute(
                """SELECT purging, removed,
                   (SELECT max(seq) FROM results) - (SELECT min(seq) FROM results)
                   FROM search_upkeep"""
            ).fetchone()
            is_due = bool(removed > (stored or 0) * _SHARE_WORTH_A_MERGE)
            if is_due and not purging:
                self.terms.start_purge(db)
        return is_due

    def shrink(self) -> bool:
        return self._file.shrink()

    def probe(self) -> None:
        self._file.probe()

    def scrub(self) -> None:
        self._file.scrub()

    def close(self) -> None:
        self._file.close()
