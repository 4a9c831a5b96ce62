"""Makes statements and values mean on PostgreSQL what they mean on SQLite."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

import orjson
from psycopg import adapters, postgres
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from sqlalchemy import BinaryExpression, Column, Insert
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects.postgresql.psycopg import PGCompiler_psycopg, PGDialect_psycopg
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql import operators
from sqlalchemy.sql.compiler import SQLCompiler

from groundwatch._storage.results.database import SqlDialect, Statement, Transaction, compiled
from groundwatch._storage.results.statements import JsonIntegers, JsonValues, Listing, Upsert
from groundwatch._storage.results.tables import LongText

_MOST_PARAMETERS = 10_000


def _escaped(text: str) -> str:
    """PostgreSQL's text cannot hold NUL. This keeps the order, and leaves JSON as it is."""
    return text.replace("\1", "\1\2").replace("\0", "\1\1")


class _TextDumper(Dumper):
    def dump(self, text: str) -> bytes:
        return _escaped(text).encode()


class _ListingDumper(Dumper):
    def dump(self, listing: Listing) -> bytes:
        if "\\u000" not in listing:
            return listing.encode()
        return orjson.dumps(list(map(_escaped, orjson.loads(listing.encode()))))


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        text = str(data, "utf-8")
        return re.sub("\1(.)", lambda pair: chr(ord(pair[1]) - 1), text) if "\1" in text else text


class _FloatDumper(Dumper):
    oid = postgres.types["float8"].oid

    def dump(self, number: float) -> bytes | None:
        """NaN is NULL, which a sum's column refuses. Stored, it would spoil the sum for good."""
        return float.__repr__(number).encode() if number == number else None


class _NumericLoader(Loader):
    """The sum of integers has this type."""

    def load(self, data: Buffer) -> int | float:
        text = str(data, "ascii")
        return int(text) if text.lstrip("-").isdecimal() else float(text)


ADAPTERS = AdaptersMap(adapters)
ADAPTERS.register_dumper(str, _TextDumper)
ADAPTERS.register_dumper(Listing, _ListingDumper)
ADAPTERS.register_dumper(float, _FloatDumper)
ADAPTERS.register_loader("text", _TextLoader)
ADAPTERS.register_loader("varchar", _TextLoader)
ADAPTERS.register_loader("numeric", _NumericLoader)


def _digest(sql: str) -> str:
    # `convert_to` would be plainer, but an index may not call it.
    return rf"sha256(decode(replace({sql}, E'\\', E'\\\\'), 'escape'))"


def index_key(columns: Iterable[Column[Any]]) -> str:
    """An index takes rows of up to 2,704 bytes, so it holds the digest of a `LongText`."""
    keys = (_digest(f'"{c.name}"') if is_long(c) else f'"{c.name}"' for c in columns)
    return f"({', '.join(keys)})"


def is_long(column: Any) -> bool:
    return isinstance(column.type, LongText)


class _Compiler(PGCompiler_psycopg):
    def visit_binary(self, binary: BinaryExpression[Any], *more: Any, **options: Any) -> str:
        if binary.operator is operators.eq and is_long(binary.left):
            sides = (self.process(side, **options) for side in (binary.left, binary.right))
            return " = ".join(map(_digest, sides))
        return str(super().visit_binary(binary, *more, **options))  # type: ignore[no-untyped-call]

    def _on_conflict_target(self, clause: Any, **_: Any) -> str:
        assert isinstance(self.statement, Insert)
        return index_key(self.statement.table.c[name] for name in clause.inferred_target_elements)


class _Dialect(PGDialect_psycopg):
    statement_compiler = _Compiler


@compiles(JsonValues, "postgresql")
def _json_values(element: JsonValues, compiler: SQLCompiler, **options: Any) -> str:
    array = compiler.process(element.clauses, **options)
    kind = "bigint" if isinstance(element, JsonIntegers) else "text"
    return f"(SELECT json_array_elements_text({array}::json)::{kind})"


DIALECT = SqlDialect(_Dialect(paramstyle="format"), postgresql.insert)  # type: ignore[no-untyped-call]


class PostgresTransaction(Transaction):
    def __init__(self, driver: Any) -> None:
        super().__init__(driver, DIALECT)

    def execute_many(self, statement: Statement, rows: Iterable[Sequence[object]]) -> None:
        """Inserts with one statement, which takes a tenth of the time of one for each row."""
        if not (rows := list(rows)):
            return
        if not (parts := _around_values(statement)):
            super().execute_many(statement, rows)
            return
        before, values, after = parts
        for run in _runs(statement, rows):
            sql = before + ",".join([values] * len(run)) + after
            self.driver.execute(sql, [value for row in run for value in row])

    def values(self, statement: Statement, asked: Iterable[Mapping[str, object]]) -> list[Any]:
        sql, parameters, constants = compiled(statement, DIALECT)
        if not (given := [{**each, **constants} for each in asked]):
            return []
        cursor = self.driver.cursor()
        cursor.executemany(sql, [[each[n] for n in parameters] for each in given], returning=True)
        return [(result.fetchone() or (None,))[0] for result in cursor.results()]


@cache
def _around_values(statement: Statement) -> tuple[str, ...] | None:
    """Of an INSERT whose parameters are all in its row of values."""
    sql = compiled(statement, DIALECT).sql
    found = re.fullmatch(r"(INSERT [^%]* VALUES )(\([^()]*\))((?: ON CONFLICT [^%]*)?)", sql)
    return found.groups() if found else None


def _runs(statement: Statement, rows: list[Sequence[object]]) -> Iterator[list[Sequence[object]]]:
    """One statement may not update a row twice."""
    key_of = None
    if isinstance(statement, Upsert) and (statement.add or statement.replace):
        key = statement.key or statement.table.primary_key.columns.keys()
        key_of = itemgetter(*map(compiled(statement, DIALECT).parameters.index, key))
    run: dict[object, Sequence[object]] = {}
    for number, row in enumerate(rows):
        row_key = key_of(row) if key_of else number
        if row_key in run or len(run) * len(row) >= _MOST_PARAMETERS:
            yield list(run.values())
            run = {}
        run[row_key] = row
    yield list(run.values())
