"""The reader that `score`, `gate`, `agreement` and `evaluate` share."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

from groundwatch._core.errors import UserError
from groundwatch._core.rows.bedrock import turns_of
from groundwatch._core.rows.columns import Record
from groundwatch._core.rows.files import file_records, source_name
from groundwatch._core.rows.objects import object_records
from groundwatch._core.rows.row import Row, to_row
from groundwatch._core.rows.writing import EXPORT_COLUMN

__all__ = ["Row", "one_row", "read_rows", "rows_from"]


def read_rows(path: Path, encoding: str = "utf-8") -> Iterator[Row]:
    """The rows of a JSON Lines, JSON, CSV, TSV or xlsx file; `-` is standard input.

    JSON Lines and CSV are streamed, so a `UserError` can follow rows that were good.
    """
    return _rows(file_records(path, encoding), source_name(path))


def rows_from(data: object) -> Iterator[Row]:
    """The rows of a list of dicts, a dict of columns or a data frame."""
    return _rows(object_records(data), "the data")


def one_row(fields: object, place: str) -> Row:
    """From one parsed JSON object."""
    if not isinstance(fields, dict):
        raise UserError(f"{place} must be one JSON object")
    return to_row(fields.items(), place, 1)


def _rows(records: Iterable[Record], source: str) -> Iterator[Row]:
    number = 0
    # A nameless database spills to a temporary file, so the ids take constant memory.
    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("CREATE TABLE ids (id TEXT PRIMARY KEY, position TEXT) WITHOUT ROWID")
        for number, record in enumerate(chain.from_iterable(map(turns_of, records)), 1):
            row = to_row(record.cells, f"{source}, {record.position}", number)
            row_id = row.exchange.id
            try:
                seen.execute("INSERT INTO ids VALUES (?, ?)", (row_id, record.position))
            except sqlite3.IntegrityError:
                if EXPORT_COLUMN in row.fields:
                    continue  # An exported spreadsheet repeats an answer for each judge.
                (first,) = seen.execute("SELECT position FROM ids WHERE id=?", (row_id,)).fetchone()
                raise UserError(f"{row.place}: duplicate id {row_id!r}, as in {first}") from None
            yield row
    if not number:
        raise UserError(f"{source} is empty: it holds no rows")
