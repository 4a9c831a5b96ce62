"""CSV, TSV and xlsx: finds the header, wherever it is, and names the cells under it."""

import csv
import logging
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any

from groundwatch._core.errors import UserError
from groundwatch._core.rows.columns import EXPECTED, Record, count_known, normal_name
from groundwatch._core.rows.writing import EXPORT_COLUMN, as_it_was

log = logging.getLogger(__name__)

_HEADER_WITHIN = 50
_DELIMITERS = ",;\t|"
_LONGEST_CELL = 2**31 - 1


def delimited_records(lines: Iterator[str], source: str) -> Iterator[Record]:
    csv.field_size_limit(_LONGEST_CELL)
    head = list(islice(lines, _HEADER_WITHIN))
    delimiter = max(_DELIMITERS, key=lambda d: _header_strength(csv.reader(head, delimiter=d)))
    return _records(_csv_rows(chain(head, lines), delimiter, source), source)


def _csv_rows(lines: Iterable[str], delimiter: str, source: str) -> Iterator[list[str]]:
    number = 0
    try:
        # Without `strict`, one stray quote would swallow the rows after it.
        for cells in csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True):
            number += 1
            yield cells
    except csv.Error:
        raise UserError(
            f"{source}, row {number + 1}: a quoted cell is not closed properly"
            ' (inside quotes, write " as "")'
        ) from None


def workbook_records(path: Path) -> Iterator[Record]:
    sheets = [(sheet.title, _sheet_rows(sheet)) for sheet in _visible_sheets(path)]
    tables = [(title, rows) for title, rows in sheets if _header_strength(rows)] or sheets
    title, rows = max(tables, key=lambda table: _header_strength(table[1]), default=("", []))
    if len(tables) > 1 and _header_strength(rows):
        log.warning("%s has several sheets with rows: reading only %r", path, title)
    return _records(iter(rows), str(path))


def _visible_sheets(path: Path) -> list[Any]:
    import openpyxl

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            workbook = openpyxl.load_workbook(file, data_only=True)
        except Exception:  # openpyxl passes on whatever its zip and XML readers raise
            raise UserError(
                f"{path} is not an xlsx workbook, or it is damaged or has a password"
            ) from None
    return [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]


def _sheet_rows(sheet: Any) -> list[list[Any]]:
    filled: dict[int, dict[int, Any]] = defaultdict(dict)
    # `iter_rows` would create every cell up to the last one that was ever formatted.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None:
            filled[row][column] = _shown(cell)
    # A cell merged down a column, such as a category, holds for each row that it spans.
    for merged in sheet.merged_cells.ranges:
        value = filled.get(merged.min_row, {}).get(merged.min_col)
        for row in filter(filled.__contains__, range(merged.min_row, merged.max_row + 1)):
            filled[row][merged.min_col] = value
    columns = sorted({column for cells in filled.values() for column in cells})
    return [
        [filled[row].get(column) for column in columns] if row in filled else []
        for row in range(1, max(filled, default=0) + 1)
    ]


def _shown(cell: Any) -> Any:
    """Excel stores an answer typed as 70.5% as 0.705, and a date as its midnight."""
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, int | float) and cell.number_format.endswith("%"):
        return f"{value * 100:.12g}%"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return value


def _header_strength(rows: Iterable[Sequence[Any]]) -> int:
    return max(map(count_known, islice(rows, _HEADER_WITHIN)), default=0)


def _blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def _records(rows: Iterator[Sequence[Any]], source: str) -> Iterator[Record]:
    head = list(islice(rows, _HEADER_WITHIN))
    if all(_blank(cell) for cells in head for cell in cells):
        return
    header = max(head, key=count_known)
    if not count_known(header):
        raise UserError(f"{source} has no header row: expected columns such as {EXPECTED}")
    is_export = EXPORT_COLUMN in (normal_name(str(name)) for name in header)
    start = head.index(header) + 1
    width = max(index for index, name in enumerate(header, 1) if not _blank(name))
    for number, cells in enumerate(chain(head[start:], rows), start + 1):
        if cells == header or all(map(_blank, cells)):
            continue
        if not all(map(_blank, cells[len(header) :])):
            raise UserError(
                f"{source}, row {number}: {len(cells)} cells under {width} columns"
                " (put quotes round a text that holds the separator)"
            )
        typed = map(as_it_was, cells) if is_export else cells
        values = chain((None if _blank(cell) else cell for cell in typed), [None] * width)
        named = [(name, v) for name, v in zip(header, values, strict=False) if not _blank(name)]
        if any(value is not None for _, value in named):
            yield Record(f"row {number}", named)
