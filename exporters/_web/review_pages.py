"""The pages for reviewers: the queue, accuracy, the golden set and end users' feedback."""

from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Query, Request, Response

from groundwatch._storage import Selection
from groundwatch.exporters._web import answers
from groundwatch.exporters._web.accuracy import accuracy
from groundwatch.exporters._web.answers import PAGE_SIZE, SeqCursor
from groundwatch.exporters._web.guidance import guidance, more_labels
from groundwatch.exporters._web.ppi import FEWEST_LABELS
from groundwatch.exporters._web.rendering import render, reviewer_of
from groundwatch.exporters._web.reviewing import (
    draw_answer,
    label_and_golden,
    resume_draw,
    reviewer_labels,
    service_to_review,
)
from groundwatch.exporters._web.site import TheSite

router = APIRouter(include_in_schema=False)


@router.get("/review")
def review_page(
    request: Request, site: TheSite, service: str | None = None, id: str = "", ticket: str = ""
) -> Response:
    asked = service
    service, services = service_to_review(site, asked)
    draw = resume_draw(site, id, ticket, reviewer_of(request)) if ticket and service else None
    if service and not draw:
        draw = draw_answer(site, service)
    review = site.results.reviews.of([draw.id]).get(draw.id) if draw else None
    return render(
        request,
        "review.html",
        asked=asked,
        services=services,
        service=service,
        draw=draw,
        labels=reviewer_labels(review),
        golden=label_and_golden(review)[1],
        labelled=site.results.reviews.count("random", service),
    )


@router.get("/accuracy")
def accuracy_page(request: Request, site: TheSite, service: str | None = None) -> Response:
    chosen, services = service_to_review(site, service)
    found = accuracy(site.results, chosen) if chosen else None
    return render(
        request,
        "accuracy.html",
        asked=service,
        services=services,
        found=found,
        guidance=found and guidance(site, found, services[found.service]),
        more_labels=more_labels,
        fewest=FEWEST_LABELS,
    )


@router.get("/golden")
def golden_page(
    request: Request,
    site: TheSite,
    selection: Annotated[Selection, Query(alias="answers")] = "golden",
    cursor: SeqCursor = None,
) -> Response:
    counts = {each: site.results.reviews.count(each) for each in get_args(Selection)}
    page = answers.list_reviews(site, selection, PAGE_SIZE, cursor)
    return render(request, "golden.html", selection=selection, counts=counts, page=page)


@router.get("/feedback")
def feedback_page(
    request: Request,
    site: TheSite,
    sentiment: Literal["any", "negative"] = "any",
    cursor: SeqCursor = None,
) -> Response:
    page = answers.list_feedback(site, PAGE_SIZE, cursor, only_negative=sentiment == "negative")
    found = site.results.reviews.stored_or_kept(each.trace_id for each in page.items)
    exchanges = {trace_id: entries[0].exchange for trace_id, entries in found.items() if entries}
    return render(request, "feedback.html", sentiment=sentiment, page=page, exchanges=exchanges)
