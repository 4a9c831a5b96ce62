"""Stored answers as results, golden rows or CSV, for `groundwatch export` and for downloads."""

import codecs
import csv
import io
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import chain, islice
from typing import Any, Literal

from groundwatch._core.rows.writing import EXPORT_COLUMN, OPTIONAL_COLUMNS, inert, row_of
from groundwatch._core.serialization import to_json
from groundwatch._core.text_policy import TextPolicy
from groundwatch._storage import (
    Entry,
    Filters,
    Results,
    Review,
    SearchCursor,
    SearchOrder,
    Selection,
)
from groundwatch.records import Exchange

_CHUNK = 200
"""Rows read in one snapshot, few enough that the write-ahead log can be reset."""
_CSV_METRICS = (
    *("faithfulness", "hallucination_risk", "answer_relevancy"),
    *("context_relevance", "context_utilization", "abstained"),
)
_CSV_COLUMNS = (
    *("id", "time", "service", "judge", "judge_version", "labels", "diagnosis"),
    *(*_CSV_METRICS, "other_scores", "user_input", "response", EXPORT_COLUMN),
    *("hallucinated", "label_origin", "correction", "category", "reviewer", "reviews"),
    *("reference", "retrieved_contexts", "history"),
    *(name for name in OPTIONAL_COLUMNS if name not in ("time", "service")),
)


class Export(Filters):
    format: Literal["results", "golden", "csv"] = "results"
    answers: Literal["all"] | Selection | None = None
    """By default the golden set for the golden format, and otherwise all."""
    redact: bool = False
    """Hides e-mail addresses, phone and card numbers, and `redact_patterns`."""

    @property
    def selection(self) -> Literal["all"] | Selection:
        return self.answers or ("golden" if self.format == "golden" else "all")


Source = Callable[[Results, Filters], Iterator[Entry]]


def in_stored_order(results: Results, filters: Filters) -> Iterator[Entry]:
    """Those stored by now. Reads them all, and so needs no index."""
    return filter(filters.test(), results.answers.all_entries())


def newest_first(results: Results, filters: Filters) -> Iterator[Entry]:
    cursor: SearchCursor | None = SearchCursor()
    while cursor:
        chunk, cursor = results.search.find(filters, SearchOrder(), _CHUNK, cursor)
        yield from chunk


def reviewed(results: Results, selection: Selection, filters: Filters) -> Iterator[Entry]:
    passes, past = filters.test(), None
    while True:
        with results.snapshot():
            found = results.reviews.listed(selection, _CHUNK, past, newest=False)
            entries = results.reviews.stored_or_kept(review.trace_id for review in found)
        if not found:
            return
        yield from filter(passes, chain.from_iterable(entries.values()))
        past = found[-1].seq


def exported(
    results: Results,
    export: Export,
    patterns: tuple[str, ...],
    everything: Source = in_stored_order,
) -> Iterator[bytes]:
    """One line at a time. `patterns` are hidden too when the export redacts."""
    if everything is in_stored_order and export == Export():
        # Faster, since no exchange is read.
        return (to_json(stored.result) + b"\n" for stored in results.answers.all_results())
    export = results.pseudonyms.as_stored(export, patterns)
    selection = export.selection
    entries = (
        everything(results, export) if selection == "all" else reviewed(results, selection, export)
    )
    policy = results.pseudonyms.policy("redacted" if export.redact else "full", patterns)
    if export.format == "results":
        return (to_json(policy.result(e.result, e.exchange)) + b"\n" for e in entries)
    if export.format == "csv":
        return _csv(_csv_row(entry, _review(results, entry), policy) for entry in entries)
    return (
        to_json(_golden_row(e.exchange, policy.exchange(e.exchange), _review(results, e), policy))
        + b"\n"
        for e in _once_each(results, entries, export)
    )


def in_blocks(lines: Iterator[bytes]) -> Iterator[bytes]:
    while block := b"".join(islice(lines, _CHUNK)):
        yield block


def _review(results: Results, entry: Entry) -> Review | None:
    return results.reviews.of([entry.result.id]).get(entry.result.id)


def _once_each(results: Results, entries: Iterable[Entry], filters: Filters) -> Iterator[Entry]:
    """An answer that has its text, once however many judges scored it."""
    passes = filters.test()
    for entry in (entry for entry in entries if entry.exchange.response):
        (of_trace,) = results.reviews.stored_or_kept([entry.result.id]).values()
        first = next(filter(passes, of_trace), None)
        if first and first.result.judge == entry.result.judge:
            yield entry


def _golden_row(
    exchange: Exchange, kept: Exchange, review: Review | None, policy: TextPolicy
) -> dict[str, Any]:
    """`kept` is what the policy makes of the exchange."""
    row = {**row_of(kept), "hallucinated": None, "category": None}
    if review is None:
        return row
    shown = policy.about(exchange)
    reference = review.correction or (exchange.response if review.faithful else exchange.reference)
    row |= {
        "reference": reference and shown(reference),
        "hallucinated": _hallucinated(review.faithful),
        "category": review.category and shown(review.category),
    }
    if any(each.reviewer for each in review.opinions):
        row["reviews"] = [
            {
                "reviewer": shown(each.reviewer),
                "hallucinated": _hallucinated(each.faithful),
                "correction": each.correction and shown(each.correction),
            }
            for each in review.opinions
        ]
    return row


def _hallucinated(faithful: bool | None) -> bool | None:
    return None if faithful is None else not faithful


def _csv_row(entry: Entry, review: Review | None, policy: TextPolicy) -> list[object]:
    """The golden row, with one judge's result beside it."""
    kept, (result,) = policy.answer(entry.exchange, [entry.result])
    row = _golden_row(entry.exchange, kept, review, policy)
    row |= {
        **{name: getattr(result, name) for name in ("judge", "judge_version", "diagnosis")},
        **{metric: result.scores.get(metric) for metric in _CSV_METRICS},
        "other_scores": {m: value for m, value in result.scores.items() if m not in _CSV_METRICS},
        EXPORT_COLUMN: "\n".join(claim.text for claim in result.claims if not claim.supported),
    }
    if review:
        row["label_origin"] = review.origin if review.labelled else None
        row["correction"] = row["reference"] if review.correction else ""
    # So that importing the file again changes that reviewer's label, and adds no second one.
    if len(row.get("reviews", ())) == 1:
        row["reviewer"] = row["reviews"][0]["reviewer"]
    return [_cell(row.get(name)) for name in _CSV_COLUMNS]


def _cell(value: object) -> object:
    if isinstance(value, bool | list | tuple | dict | datetime):
        return to_json(value).decode().strip('"')
    return inert(value)


def _csv(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    # Without the mark, Excel reads the file in the system's code page.
    yield codecs.BOM_UTF8 + _csv_line(_CSV_COLUMNS)
    yield from map(_csv_line, rows)


def _csv_line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    # Quoted throughout, so that a spreadsheet which splits at semicolons starts no cell within one.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue().encode()
