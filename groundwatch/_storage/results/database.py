"""What `Results` needs of a database."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Protocol

from sqlalchemy import ClauseElement, Dialect, Table
from sqlalchemy.sql.compiler import SQLCompiler

from groundwatch._storage.errors import StoreError
from groundwatch._storage.results.statements import Upsert

Statement = ClauseElement | Upsert


@dataclass(frozen=True, eq=False)
class SqlDialect:
    compiler: Dialect
    """With a positional style of parameters."""
    insert: Callable[[Table], Any]


class LazyRows(Protocol):
    def __iter__(self) -> Iterator[Any]: ...

    def fetchone(self) -> Any: ...


class Rows(LazyRows, Protocol):
    """A driver's cursor."""

    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Any]: ...


class _Compiled(NamedTuple):
    sql: str
    parameters: Sequence[str]
    constants: dict[str, Any]


@cache
def compiled(statement: Statement, dialect: SqlDialect) -> _Compiled:
    built = statement.build(dialect.insert) if isinstance(statement, Upsert) else statement
    made = built.compile(dialect=dialect.compiler)
    assert isinstance(made, SQLCompiler)
    constants = {name: b.value for b, name in made.bind_names.items() if not b.required}
    return _Compiled(made.string, made.positiontup or (), constants)


class Transaction:
    """Runs Core statements on the driver's own connection: SQLAlchemy's engine would cost several
    times what SQLite takes for most of them. So values are plain text, numbers and bytes."""

    replica = ""
    """Whose totals it reads and adds to. Empty but for a service on a shared database."""

    def __init__(self, driver: Any, dialect: SqlDialect) -> None:
        self.driver = driver
        self._dialect = dialect

    def execute(self, statement: Statement, /, **values: object) -> Rows:
        sql, parameters, constants = compiled(statement, self._dialect)
        values.update(constants)
        try:
            rows: Rows = self.driver.execute(sql, [values[name] for name in parameters])
        except UnicodeEncodeError:
            raise StoreError("the text given is not valid UTF-8") from None
        return rows

    def execute_many(self, statement: Statement, rows: Iterable[Sequence[object]]) -> None:
        """Each row has the parameters in the order in which the statement names them."""
        self.driver.cursor().executemany(compiled(statement, self._dialect).sql, rows)

    def value(self, statement: Statement, /, **values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.execute(statement, **values).fetchone()
        return row[0] if row else None

    def values(self, statement: Statement, asked: Iterable[Mapping[str, object]]) -> list[Any]:
        """The `value` for each set of parameters, in one round trip."""
        return [self.value(statement, **each) for each in asked]


class TermIndex(Protocol):
    """An inverted index from tokens to places. Tokens come in one string, with spaces between."""

    def add(self, db: Transaction, rows: Sequence[tuple[int, str]]) -> None: ...

    def remove(self, db: Transaction, rows: Sequence[tuple[int, str]]) -> None: ...

    def places(self, db: Transaction, tokens: str, first: int, last: int) -> LazyRows:
        """Those in the range that have all the tokens, the highest first."""

    def start_purge(self, db: Transaction) -> None:
        """Sees to it that no sign of the removed tokens stays on disk."""

    def continue_purge(self, db: Transaction) -> bool:
        """Does a little of a purge, if one is under way. True if there may be more."""


class Database(Protocol):
    """Raises `StoreError` or `StoreUnavailableError`, never its driver's errors."""

    @property
    def terms(self) -> TermIndex: ...

    @property
    def failing(self) -> bool:
        """A write did not go through, and no `probe` has since."""

    def read(self) -> AbstractContextManager[Transaction]:
        """One snapshot, which the thread's reads inside the block share. It waits for no write."""

    def write(self) -> AbstractContextManager[Transaction]:
        """Durable when the block ends. Writes take turns, and `Results` relies on that: rows become
        visible in the order of their `seq`, and what a write has read stays so until it ends."""

    def bytes_used(self) -> int: ...

    def reclaim(self) -> bool:
        """True if `bytes_used` still counts many deleted rows, which a purge is now removing."""

    def shrink(self) -> bool:
        """Gives some unused space back to the disk, if it can. True if there may be more."""

    def probe(self) -> None:
        """Ends `failing` if a write goes through."""

    def scrub(self) -> None:
        """Removes what copies of deleted rows it can."""

    def close(self) -> None: ...
