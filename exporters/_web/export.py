"""Stored answers as results, golden rows or CSV, for `groundwatch export` and for downloads."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Literal

from groundwatch._core.redaction import Placeholders, Redactor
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
    fold,
)
from groundwatch.records import Exchange, ToolCall

_CHUNK = 200
"""Rows read in one snapshot, few enough that the write-ahead log can be reset."""
_CSV_METRICS = (
    *("faithfulness", "hallucination_risk", "answer_relevancy"),
    *("context_relevance", "context_utilization", "abstained"),
)
_CSV_COLUMNS = (
    *("id", "time", "service", "judge", "judge_version", "labels", "diagnosis"),
    *(*_CSV_METRICS, "other_scores", "user_input", "response", "unsupported_claims"),
    *("hallucinated", "label_origin", "correction", "category"),
)
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@]")


class Export(Filters):
    format: Literal["results", "golden", "csv"] = "results"
    answers: Literal["all", "labelled", "random", "golden"] | None = None
    """By default the golden set for the golden format, and otherwise all."""
    redact: bool = False
    """Hides e-mail addresses, phone and card numbers, and `redact_patterns`."""

    @property
    def selection(self) -> Literal["all", "labelled", "random", "golden"]:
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
    selection = export.selection
    entries = (
        everything(results, export) if selection == "all" else reviewed(results, selection, export)
    )
    policy = TextPolicy("redacted" if export.redact else "full", patterns)
    if export.format == "results":
        return (to_json(_masked(entry, policy).result) + b"\n" for entry in entries)
    if export.format == "csv":
        return _csv(_csv_row(_masked(e, policy), _review(results, e), policy) for e in entries)
    redactor = Redactor(patterns) if export.redact else None
    return (
        to_json(_golden_row(entry.exchange, _review(results, entry), redactor)) + b"\n"
        for entry in _once_each(results, entries, export)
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


def _masked(entry: Entry, policy: TextPolicy) -> Entry:
    result = policy.result(entry.result, entry.exchange)
    labels = {name: policy.text(value) for name, value in result.labels.items()}
    return entry._replace(
        exchange=policy.exchange(entry.exchange), result=replace(result, labels=labels)
    )


def _golden_row(
    exchange: Exchange, review: Review | None, redactor: Redactor | None
) -> dict[str, Any]:
    faithful = review.faithful if review else None
    reference = review and review.correction
    reference = reference or (exchange.response if faithful else exchange.reference)
    passages = exchange.passages
    made = {"tool_calls": exchange.tool_calls, "earlier_tool_calls": exchange.earlier_tool_calls}

    def row(shown: Callable[[str], str]) -> dict[str, Any]:
        return {
            "id": exchange.id,
            "user_input": shown(exchange.user_input),
            "retrieved_contexts": None if passages is None else [shown(p.text) for p in passages],
            "response": shown(exchange.response),
            "reference": reference and shown(reference),
            "hallucinated": None if faithful is None else not faithful,
            "category": review and review.category and shown(review.category),
            "history": [{"role": t.role, "content": shown(t.text)} for t in exchange.history],
            "labels": {name: shown(value) for name, value in exchange.labels.items()},
            **{key: [_tool_call(c, shown) for c in calls] for key, calls in made.items() if calls},
            **({"citations": list(map(shown, exchange.citations))} if exchange.citations else {}),
        }

    if redactor is None:
        return row(str)
    # Placeholders, unlike masks, keep a wrong phone number apart from the right one.
    texts = dict[str, str]()
    row(lambda text: texts.setdefault(text, text))
    return row(Placeholders(redactor, texts).hide)


def _tool_call(call: ToolCall, shown: Callable[[str], str]) -> dict[str, Any]:
    def value(argument: Any) -> Any:
        text = argument if isinstance(argument, str) else to_json(argument).decode()
        return argument if shown(text) == text else shown(text)

    return {
        "name": call.name,
        "arguments": {name: value(argument) for name, argument in call.arguments.items()},
        "result": call.result and shown(call.result),
        "in_passages": call.in_passages,
    }


def _csv_row(entry: Entry, review: Review | None, policy: TextPolicy) -> list[object]:
    result, scores = entry.result, dict(entry.result.scores)
    faithful = review.faithful if review else None
    return [
        result.id,
        result.time and result.time.isoformat().replace("+00:00", "Z"),
        result.service,
        result.judge,
        result.judge_version,
        to_json(result.labels).decode(),
        result.diagnosis,
        *(scores.pop(metric, None) for metric in _CSV_METRICS),
        to_json(scores).decode(),
        entry.exchange.user_input,
        entry.exchange.response,
        "\n".join(claim.text for claim in result.claims if not claim.supported),
        None if faithful is None else str(not faithful).lower(),
        review.origin if review and review.labelled else None,
        review and policy.text(review.correction or ""),
        review and policy.text(review.category or ""),
    ]


def _csv(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    # Without the mark, Excel reads the file in the system's code page.
    yield codecs.BOM_UTF8 + _csv_line(_CSV_COLUMNS)
    yield from map(_csv_line, rows)


def _csv_line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    # Quoted throughout, so that a spreadsheet which splits at semicolons starts no cell within one.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
    return line.getvalue().encode()


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(fold(cell)) else cell
