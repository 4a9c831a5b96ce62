"""One answer with all that is known of it, and lists of answers."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Generic, Literal, TypeVar

from fastapi import Depends, HTTPException
from pydantic import Field

from groundwatch._core import series
from groundwatch._core.sampling import Sampler
from groundwatch._core.trace_ids import normal_trace_id
from groundwatch._storage import (
    RISK,
    Entry,
    Filters,
    Review,
    SearchCursor,
    SearchOrder,
    Selection,
    StoredFeedback,
)
from groundwatch.exporters._web.rendering import utc
from groundwatch.exporters._web.reviewing import (
    Golden,
    Label,
    ReviewerLabel,
    label_and_golden,
    reviewer_labels,
)
from groundwatch.exporters._web.site import Site
from groundwatch.exporters._web.traffic import example_of
from groundwatch.records import Exchange, Result

T = TypeVar("T")

PAGE_SIZE = 25
Limit = Annotated[int, Field(ge=1, le=200)]
SeqCursor = Annotated[int | None, Field(ge=0, le=2**62)]


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    next: str | None
    """The `cursor` that gives the next page, or null after the last."""


@dataclass(frozen=True)
class UserFeedback:
    trace_id: str
    id: str
    score: float
    positive: bool
    comment: str | None
    time: datetime


@dataclass(frozen=True)
class Answer:
    id: str
    results: list[Result]
    exchange: Exchange
    label: Label | None
    golden: Golden | None
    labels: list[ReviewerLabel]
    """Each reviewer's own."""
    feedback: list[UserFeedback]
    expired: bool
    """Retention has taken it, and this is the copy that its label or golden row keeps."""
    superseded: list[Result]
    """By other versions of the same judges, before `groundwatch rescore`."""


@dataclass(frozen=True)
class Listed:
    id: str
    time: datetime
    user_input: str
    response: str
    result: Result
    label: Label | None
    golden: Golden | None


@dataclass(eq=False)
class NoAnswerError(Exception):
    trace_id: str
    outcome: str | None
    time: float | None = None
    """When that became its outcome."""


class Listing(Filters):
    metric: str = RISK
    """What "worst" is measured by."""
    order: Literal["worst", "newest"] = "worst"
    limit: Limit = PAGE_SIZE
    cursor: str | None = Field(None, pattern=r"^[0-9]{1,3}\.[0-9]{1,19}$")


async def _normal_trace_id(trace_id: str) -> str:
    if normal := normal_trace_id(trace_id):
        return normal
    raise HTTPException(404, "a trace id is 32 hex digits")


TraceId = Annotated[str, Depends(_normal_trace_id)]


def entries_or_why_not(site: Site, trace_id: str) -> list[Entry]:
    # The outcome first, or a trace that is scored between the two reads would seem expired.
    outcome = site.store.outcome_of(trace_id)
    if entries := site.results.reviews.stored_or_kept([trace_id])[trace_id]:
        return entries
    sampler = Sampler(site.settings.sample, site.settings.sample_salt)
    closed = site.results.outcomes.time_of(trace_id)
    if not outcome and (example := example_of(site.results, trace_id)):
        outcome, closed = example
    if outcome == series.SCORED:
        outcome = "expired"
    elif not (outcome or sampler.keeps(bytes.fromhex(trace_id))):
        outcome = "not_sampled"
    raise NoAnswerError(trace_id, outcome, closed)


def read_answer(site: Site, trace_id: str) -> Answer:
    entries = entries_or_why_not(site, trace_id)
    review = site.results.reviews.of([trace_id]).get(trace_id)
    return Answer(
        trace_id,
        [entry.result for entry in entries],
        entries[0].exchange,
        *label_and_golden(review),
        reviewer_labels(review),
        [_shown(each) for each in site.results.feedback.of(trace_id)],
        expired=not entries[0].seq,
        superseded=site.results.rescoring.superseded(trace_id),
    )


def order_of(site: Site, listing: Listing) -> SearchOrder:
    if listing.order == "newest":
        return SearchOrder()
    if listing.metric not in site.metrics:
        raise HTTPException(422, f"metric: expected one of {', '.join(site.metrics)}")
    return SearchOrder(listing.metric, site.metrics[listing.metric].lower_is_better)


def list_answers(site: Site, listing: Listing) -> Page[Listed]:
    listing, order = site.as_stored(listing), order_of(site, listing)
    start = SearchCursor(*map(int, listing.cursor.split("."))) if listing.cursor else None
    with site.results.snapshot():
        entries, more = site.results.search.find(listing, order, listing.limit, start)
        reviews = site.results.reviews.of(entry.result.id for entry in entries)
    items = [listed(entry, reviews.get(entry.result.id)) for entry in entries]
    return Page(items, f"{more.step}.{more.place}" if more else None)


def list_reviews(site: Site, selection: Selection, limit: int, cursor: int | None) -> Page[Listed]:
    with site.results.snapshot():
        found = site.results.reviews.listed(selection, limit + 1, cursor, newest=True)
        entries = site.results.reviews.stored_or_kept(each.trace_id for each in found[:limit])
    items = [listed(entries[review.trace_id][0], review) for review in found[:limit]]
    return Page(items, str(found[limit - 1].seq) if len(found) > limit else None)


def list_feedback(
    site: Site, limit: int, cursor: int | None, *, only_negative: bool
) -> Page[UserFeedback]:
    found = site.results.feedback.newest(limit + 1, cursor, only_negative=only_negative)
    items = [_shown(each) for each in found[:limit]]
    return Page(items, str(found[limit - 1].seq) if len(found) > limit else None)


def listed(entry: Entry, review: Review | None) -> Listed:
    exchange = entry.exchange
    return Listed(
        exchange.id,
        utc(entry.time),
        exchange.user_input,
        exchange.response,
        entry.result,
        *label_and_golden(review),
    )


def _shown(each: StoredFeedback) -> UserFeedback:
    return UserFeedback(
        each.trace_id, each.id, each.score, each.positive, each.comment, utc(each.stored)
    )
