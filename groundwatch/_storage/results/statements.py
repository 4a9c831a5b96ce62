"""Shorthands for the statements of `Results`. Build each once: its compiled form is kept."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, ClauseElement, ColumnElement, Table, Text, bindparam, cast, func
from sqlalchemy.sql.functions import FunctionElement

from groundwatch._core.serialization import to_json


@dataclass(frozen=True, eq=False)
class Upsert:
    """An INSERT whose row may be there already. Its parameters are the `columns`, by default all
    but a generated `seq`, in the table's order. With nothing to add or replace, the row stays."""

    table: Table
    key: tuple[str, ...] = ()
    """By default the primary key."""
    add: tuple[str, ...] = ()
    replace: tuple[str, ...] = ()
    only_if: ColumnElement[bool] | None = None
    columns: tuple[str, ...] = ()

    def build(self, insert: Callable[[Table], Any]) -> ClauseElement:
        """Each dialect has an `insert` of its own for this."""
        table, key = self.table, self.key or self.table.primary_key.columns.keys()
        new = insert(table).values(parameters(table, *self.columns)).inline()
        changes = {name: table.c[name] + new.excluded[name] for name in self.add}
        changes |= {name: new.excluded[name] for name in self.replace}
        built: ClauseElement = (
            new.on_conflict_do_update(index_elements=key, set_=changes, where=self.only_if)
            if changes
            else new.on_conflict_do_nothing(index_elements=key)
        )
        return built


class JsonValues(FunctionElement[str]):
    """A subquery over the strings of a JSON array, which each database spells for itself."""

    inherit_cache = True


class JsonIntegers(JsonValues):
    inherit_cache = True


def parameters(table: Table, *columns: str) -> dict[str, Any]:
    """A parameter for each column, under the column's name."""
    usual = (each.name for each in table.c if not (each.name == "seq" and each.primary_key))
    return {name: bindparam(name) for name in columns or usual}


def matching(table: Table, *columns: str) -> list[ColumnElement[bool]]:
    """Each column, by default of the primary key, equals the parameter of its name."""
    names = columns or table.primary_key.columns.keys()
    return [table.c[name] == bindparam(name) for name in names]


def among_traces(table: Table, column: str = "trace_id") -> ColumnElement[bool]:
    """The row is of one of the parameter `trace_ids`, which `listing` makes."""
    return table.c[column].bool_op("IN")(JsonValues(bindparam("trace_ids", type_=Text)))


def among_seqs(table: Table) -> ColumnElement[bool]:
    """The row is one of the parameter `seqs`, which `listing` makes."""
    return table.c.seq.bool_op("IN")(JsonIntegers(bindparam("seqs", type_=Text)))


class Listing(str):
    """A JSON array, for `JsonValues`."""


def listing(values: Iterable[str] | Iterable[int]) -> Listing:
    return Listing(to_json(list(values)).decode())


def summed(table: Table) -> tuple[ColumnElement[Any], ...]:
    """The arguments of a `Sums`."""
    count = cast(func.sum(table.c["count"]), BigInteger)
    return count, func.sum(table.c.total), func.sum(table.c.squares)
