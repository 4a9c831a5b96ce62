"""Gathers what `fit` learns from: a file's labels, or the store's labels and verdicts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from groundwatch._core.errors import UserError
from groundwatch._core.rows import Row
from groundwatch._core.rows.labels import is_random
from groundwatch._core.settings import Settings
from groundwatch._offline.agreement import YES_MEANS_BAD, label_column
from groundwatch._offline.running import map_in_processes
from groundwatch._offline.summary import counts_text
from groundwatch._offline.terminal import with_progress
from groundwatch._storage import FLAGGED_FROM, RISK, Filters, Results
from groundwatch.exporters import newest_first, reviewed
from groundwatch.records import Unscored
from groundwatch.scorers import SPECS, Example, LabelledAnswer, to_example

MOST_VERDICTS = 20_000


class Lessons(NamedTuple):
    answers: list[LabelledAnswer]
    sources: dict[str, int]
    """How many come from people's `labels`, and from which judge."""
    unlabelled: int = 0


def from_rows(rows: Iterable[Row], label: str | None) -> Lessons:
    rows = list(rows)
    column = label_column(rows, RISK, label)
    answers = [
        LabelledAnswer(
            row.exchange,
            flag == YES_MEANS_BAD.get(column, True),
            is_random(row) is not False,
            row.text("group"),
        )
        for row in rows
        if (flag := row.flag(column)) is not None
    ]
    if not answers:
        raise UserError(f"the column {column!r} is blank in every row")
    return Lessons(answers, {"labels": len(answers)}, len(rows) - len(answers))


def from_store(results: Results, filters: Filters, teacher: str | None) -> Lessons:
    """Where a person and the teacher both gave a verdict, the person's holds. An answer on which
    the reviewers are evenly split teaches nothing."""
    taught: dict[str, LabelledAnswer] = {}
    if teacher := _teacher(results, teacher):
        entries = newest_first(results, filters.model_copy(update={"judge": teacher}))
        for entry in islice((e for e in entries if RISK in e.result.scores), MOST_VERDICTS):
            is_flagged = entry.result.scores[RISK] >= FLAGGED_FROM
            taught[entry.exchange.id] = LabelledAnswer(entry.exchange, is_flagged)
    exchanges = {e.exchange.id: e.exchange for e in reviewed(results, "labelled", filters)}
    for trace_id, review in results.reviews.of(exchanges).items():
        if review.faithful is None:
            del exchanges[trace_id]
            taught.pop(trace_id, None)
            continue
        is_drawn = review.origin == "random" or trace_id in taught
        taught[trace_id] = LabelledAnswer(exchanges[trace_id], not review.faithful, is_drawn)
    if not taught:
        raise UserError(
            "there is nothing to learn from: label answers on the page, run `groundwatch labels"
            " import`, or have a better judge score some (--judge llm:0.05, or `rescore`)"
        )
    sources = {"labels": len(exchanges), teacher or "": len(taught) - len(exchanges)}
    return Lessons(list(taught.values()), {name: n for name, n in sources.items() if n})


def _teacher(results: Results, named: str | None) -> str | None:
    """By default a reference judge, or else the one judge that is not of the cheap kind."""
    stored = sorted({stream.judge for stream in results.rollups.judges()})
    if named == "none" or named in stored:
        return None if named == "none" else named
    if named:
        raise UserError(f"no verdicts of the judge {named!r} are stored: there are {stored}")
    better = [name for name in stored if name not in SPECS or SPECS[name].cost != "negligible"]
    better = [name for name in better if name in SPECS and SPECS[name].is_reference] or better
    if len(better) > 1:
        raise UserError(
            f"say whose verdicts to learn from with --teacher: one of {better}, or none"
        )
    return better[0] if better else None


def to_examples(
    answers: Sequence[LabelledAnswer], settings: Settings
) -> tuple[list[Example], Counter[str]]:
    """With the reasons why some are of no use."""
    read: Iterator[Example | Unscored] = map_in_processes(
        to_example, answers, settings.worker_count
    )
    found = list(with_progress(read, "Reading", len(answers)))
    left_out = Counter(each.reason for each in found if isinstance(each, Unscored))
    if left_out.total() == len(found):
        hint = "; stored answers need `store_text`" if "empty_response" in left_out else ""
        raise UserError(f"none of the answers can be learnt from: {counts_text(left_out)}{hint}")
    return [each for each in found if not isinstance(each, Unscored)], left_out
