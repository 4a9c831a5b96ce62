"""The page of one answer."""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from groundwatch._core import series
from groundwatch.exporters._web.answers import TraceId, read_answer
from groundwatch.exporters._web.marks import (
    Mark,
    MarkedAnswer,
    marked_answer,
    marks_of,
    passage_pieces,
)
from groundwatch.exporters._web.opinions import compare_judges
from groundwatch.exporters._web.rendering import render
from groundwatch.exporters._web.site import TheSite
from groundwatch.records import Result

router = APIRouter(include_in_schema=False)


class Judged(NamedTuple):
    result: Result
    marks: list[Mark]
    marked: MarkedAnswer


@router.get("/traces/{trace_id}")
def answer_page(request: Request, site: TheSite, trace_id: TraceId) -> Response:
    # First, or a verdict that comes between the two reads would be neither shown nor awaited.
    jobs = site.results.outcomes.of_jobs(trace_id)
    answer = read_answer(site, trace_id)
    exchange, judges = answer.exchange, {result.judge for result in answer.results}
    verdicts = []
    for number, result in enumerate([*answer.results, *answer.superseded], 1):
        marks = marks_of(result, number, exchange)
        verdicts.append(Judged(result, marks, marked_answer(exchange.response, marks)))
    every = [mark for each in verdicts for mark in each.marks]
    return render(
        request,
        "answer.html",
        answer=answer,
        exchange=exchange,
        verdicts=verdicts,
        opinions=compare_judges(exchange.response, [each.marks for each in verdicts]),
        absent={j: why for j, why in jobs.items() if j not in judges and why != series.SCORED},
        passages=passage_pieces(exchange, every),
        chosen=min(every, key=lambda mark: mark.claim.supported, default=None),
    )
