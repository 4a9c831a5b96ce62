"""Labels, corrections and golden rows as the API shows them, and the review queue's draws."""

import hmac
import time
from dataclasses import dataclass
from datetime import datetime

from fastapi import HTTPException

from groundwatch._storage import Origin, Review
from groundwatch.exporters._web.rendering import utc
from groundwatch.exporters._web.services import chosen_stream
from groundwatch.exporters._web.site import Site
from groundwatch.records import Exchange


@dataclass(frozen=True)
class Label:
    """What the reviewers' labels come to."""

    faithful: bool
    """By the majority, and at a tie by the first, a random one before a picked one."""
    origin: Origin
    correction: str | None
    """The one that a golden row takes as its `reference`, or else any that is kept."""
    time: datetime
    disputed: bool
    """The reviewers do not all agree."""


@dataclass(frozen=True)
class ReviewerLabel:
    reviewer: str
    """Empty if it was given without a name."""
    faithful: bool | None
    """Null where there is only a correction."""
    correction: str | None
    is_reference: bool
    """The correction is the one that a golden row takes."""
    time: datetime


@dataclass(frozen=True)
class Golden:
    category: str | None
    time: datetime


@dataclass(frozen=True)
class Draw:
    """An answer to label, without any judge's verdict, which would sway the reviewer."""

    id: str
    ticket: str
    """Sent with the label, it makes that a random one."""
    exchange: Exchange


def label_and_golden(review: Review | None) -> tuple[Label | None, Golden | None]:
    label = golden = None
    if review and review.origin and review.labelled:
        faithful, at = bool(review.faithful_for_estimates), utc(review.labelled)
        kept = (each.correction for each in review.opinions if each.correction)
        correction = review.correction or next(kept, None)
        label = Label(faithful, review.origin, correction, at, review.disputed)
    if review and review.golden:
        golden = Golden(review.category, utc(review.golden))
    return label, golden


def reviewer_labels(review: Review | None) -> list[ReviewerLabel]:
    if review is None:
        return []
    return [
        ReviewerLabel(
            each.reviewer,
            each.faithful,
            each.correction,
            each == review.corrector,
            utc(max(each.labelled or 0, each.corrected or 0)),
        )
        for each in review.opinions
    ]


def service_to_review(site: Site, asked: str | None) -> tuple[str | None, dict[str, list[str]]]:
    """With the services to choose from, and their judges. Labels outlive retention, and so a
    service that has nothing else left is among them."""
    stream, stored = chosen_stream(site, asked)
    labelled = site.results.reviews.services()
    fallback = next((name for name in labelled if name == asked or not asked), None)
    services = {name: stored.get(name, []) for name in sorted({*stored, *labelled})}
    return stream.service if stream else fallback, services


def draw_answer(site: Site, service: str) -> Draw | None:
    entries = site.results.review_queue.draw(service, time.time())
    if not entries:
        return None
    exchange = entries[0].exchange
    return Draw(exchange.id, site.results.review_queue.ticket(exchange.id), exchange)


def resume_draw(site: Site, trace_id: str, ticket: str, reviewer: str) -> Draw | None:
    """An answer that was drawn earlier, unless it is gone or the reviewer is done with it."""
    if not _is_ticket(site, trace_id, ticket):
        return None
    review = site.results.reviews.of([trace_id]).get(trace_id)
    opinions = review.opinions if review and review.origin == "random" else ()
    if any(each.reviewer == reviewer and each.labelled for each in opinions):
        return None
    entries = site.results.reviews.stored_or_kept([trace_id])[trace_id]
    return Draw(trace_id, ticket, entries[0].exchange) if entries else None


def check_ticket(site: Site, trace_id: str, ticket: str) -> None:
    if not _is_ticket(site, trace_id, ticket):
        raise HTTPException(422, "ticket: the review queue gave it for another answer")


def _is_ticket(site: Site, trace_id: str, ticket: str) -> bool:
    return hmac.compare_digest(ticket.encode(), site.results.review_queue.ticket(trace_id).encode())
