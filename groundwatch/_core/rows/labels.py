"""Labels that were made elsewhere, each naming its answer by trace id."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from groundwatch._core.errors import UserError
from groundwatch._core.rows.columns import EXPECTED, Record, canonical
from groundwatch._core.rows.files import file_records, source_name
from groundwatch._core.rows.row import Row
from groundwatch._core.trace_ids import normal_trace_id
from groundwatch.records import Exchange

_EXPECTED = "trace_id (or id), and hallucinated or faithful"
_NO_EXCHANGE = Exchange(id="", user_input="", response="", passages=None)


class FileLabel(NamedTuple):
    trace_id: str
    faithful: bool
    is_random: bool | None
    correction: str | None
    reviewer: str | None


def is_random(row: Row) -> bool | None:
    """Whether its label was drawn at random, if the row says. `export` writes `label_origin`."""
    if (flag := row.flag("random")) is not None:
        return flag
    if (origin := row.text("label_origin")) and origin.lower() not in ("random", "picked"):
        raise UserError(f"{row.place}: label_origin must be random or picked")
    return origin.lower() == "random" if origin else None


def read_labels(path: Path, encoding: str) -> tuple[list[FileLabel], int]:
    """With the number of rows that have no label. A reviewer may repeat theirs."""
    labels: dict[tuple[str, str | None], tuple[FileLabel, str]] = {}
    blank = 0
    for record in _records(path, encoding):
        place = f"{source_name(path)}, {record.position}"
        try:
            row = Row(_NO_EXCHANGE, canonical(record.cells), place)
        except ValueError as error:
            raise UserError(f"{place}: {error}") from None
        if label := _label(row):
            key = label.trace_id, label.reviewer
            first, position = labels.setdefault(key, (label, record.position))
            if first.faithful != label.faithful:
                raise UserError(
                    f"{place}: the same trace has the opposite label in {position}"
                    " (if two people gave them, name each in a column `reviewer`)"
                )
        else:
            blank += 1
    if not labels:
        raise UserError(f"{source_name(path)} holds no labels: expected the columns {_EXPECTED}")
    return [label for label, _ in labels.values()], blank


def _records(path: Path, encoding: str) -> Iterator[Record]:
    try:
        yield from file_records(path, encoding)
    except UserError as error:
        raise UserError(str(error).replace(EXPECTED, _EXPECTED)) from None


def _label(row: Row) -> FileLabel | None:
    hallucinated, faithful = row.flag("hallucinated"), row.flag("faithful")
    if hallucinated is None and faithful is None:
        return None
    if hallucinated == faithful:
        raise UserError(f"{row.place}: hallucinated and faithful contradict each other")
    given = row.text("trace_id") or row.text("traceid") or row.text("id") or ""
    if not (trace_id := normal_trace_id(given)):
        raise UserError(f"{row.place}: trace_id must be 32 hex digits, not {given[:40]!r}")
    is_faithful = not hallucinated if faithful is None else faithful
    reviewer = row.text("reviewer") or row.text("annotator")
    return FileLabel(trace_id, is_faithful, is_random(row), row.text("correction"), reviewer)
