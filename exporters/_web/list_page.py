"""The list of answers, with its filters, its total and its pages."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field, field_validator

from groundwatch._core.trace_ids import normal_trace_id
from groundwatch._storage import SearchTotal
from groundwatch.exporters._web.answers import (
    Listing,
    NoAnswerError,
    entries_or_why_not,
    list_answers,
    order_of,
)
from groundwatch.exporters._web.forms import read_form
from groundwatch.exporters._web.rendering import render
from groundwatch.exporters._web.services import known_services
from groundwatch.exporters._web.site import Site, TheSite

router = APIRouter(include_in_schema=False)

_STEPS_BACK = 20
_YEAR_1973 = 1e8


class PageListing(Listing):
    page: int = Field(1, ge=1, le=10**9)
    before: list[Annotated[str, Field(max_length=30)]] = Field([], max_length=_STEPS_BACK)
    """The cursors of the pages that led here, since the index is only walked one way."""

    @field_validator("since", "until")
    @classmethod
    def _is_no_slip(cls, time: float | None) -> float | None:
        """Whoever types 24 or 2026 does not mean seconds since 1970."""
        if time and 0 < time < _YEAR_1973:
            raise ValueError("expected a time such as 2026-03-04 09:30, or a duration such as 24h")
        return time


@router.get("/answers")
def answers_page(request: Request, site: TheSite) -> Response:
    asked, listing, mistakes = read_form(request, PageListing)
    if listing.metric not in site.metrics:
        mistakes["metric"] = f"expected one of {', '.join(site.metrics)}"
    # The box takes ids and labels as well as the words that `q` is for programs.
    listing = listing.model_copy(update={"q": None, "find": listing.q or listing.find})
    trace_id = normal_trace_id(listing.find or "")
    if trace_id and _is_known(site, trace_id):
        return RedirectResponse(f"traces/{trace_id}", 303)
    page = total = None
    if not mistakes:
        with site.results.snapshot():
            page = list_answers(site, listing)
            total = SearchTotal(len(page.items), is_exact=True)
            if page.next or listing.cursor:
                total = site.results.search.count(site.as_stored(listing), order_of(site, listing))
    filters = {name: asked[name] for name in asked.keys() - {"cursor", "page", "before"}}
    return render(
        request,
        "answers.html",
        422 if mistakes else 200,
        asked=dict(sorted(filters.items())),
        listing=listing,
        mistakes=mistakes,
        page=page,
        total=total,
        trace_id=trace_id,
        previous=_previous(listing),
        following=page and page.next and _following(listing, page.next),
        services=known_services(site),
    )


def _is_known(site: Site, trace_id: str) -> bool:
    """Otherwise the id may be a session's or a document's."""
    try:
        return bool(entries_or_why_not(site, trace_id))
    except NoAnswerError as missing:
        return missing.outcome not in (None, "not_sampled")


def _previous(listing: PageListing) -> dict[str, Any] | None:
    if not listing.before:
        return {} if listing.page == 2 else None
    return {"cursor": listing.before[-1], "page": listing.page - 1, "before": listing.before[:-1]}


def _following(listing: PageListing, cursor: str) -> dict[str, Any]:
    before = [*listing.before, listing.cursor] if listing.cursor else []
    return {"cursor": cursor, "page": listing.page + 1, "before": before[-_STEPS_BACK:]}
