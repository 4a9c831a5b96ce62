"""The stored topics on the page and in the API. Nothing is computed here."""

import time
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from groundwatch._core.topics import Topic
from groundwatch._storage import Entry
from groundwatch.exporters._web.answers import (
    PAGE_SIZE,
    Limit,
    Listed,
    Page,
    TraceId,
    listed,
)
from groundwatch.exporters._web.rendering import render, utc
from groundwatch.exporters._web.services import chosen_stream
from groundwatch.exporters._web.site import Site, TheSite

router = APIRouter()

_MOST_TOPICS = 100

TopicLimit = Annotated[int, Query(ge=1, le=_MOST_TOPICS)]
Cursor = Annotated[int, Query(ge=0, le=2**31)]


@dataclass(frozen=True)
class Topics:
    service: str | None
    computed: datetime | None
    embeddings: str | None
    """The model that helped to group them."""
    note: str | None
    """Why there are none, or what went wrong."""
    answers: int
    judged: int
    failed: int
    ungrouped: int
    topics: list[Topic]
    """The most harmful first, each with its first 200 ids."""


@dataclass(frozen=True)
class TopicAnswers:
    topic: Topic
    answers: Page[Listed]


@dataclass(frozen=True)
class Sampled:
    ids: list[str]
    """The answers that were added."""


def stored_topics(site: Site, service: str | None, limit: int) -> Topics:
    with site.results.snapshot():
        state = site.results.topics.state()
        is_on = service and site.settings.topics_interval and site.settings.store_text != "none"
        found = state.services.get(service or "") if is_on else None
        topics = site.results.topics.of_service(service, limit) if service and found else []
    if not service:
        note: str | None = "No answers are stored yet."
    elif site.settings.store_text == "none":
        note = "Topics need the questions' text, and store_text is none."
    elif not is_on:
        note = "Topics are turned off: topics_interval is 0."
    elif not found:
        note = state.problem or "They are computed soon after the first answers."
    elif not found.answers:
        note = "These answers were stored without their questions' text."
    else:
        note = state.problem or (None if topics else "No three questions are alike yet.")
    figures = (found.answers, found.judged, found.failed, found.ungrouped) if found else (0,) * 4
    computed = utc(state.computed) if found and state.computed else None
    return Topics(service, computed, state.embeddings, note, *figures, topics)


@router.get("/api/topics")
def list_topics(site: TheSite, service: str | None = None, limit: TopicLimit = 20) -> Topics:
    """Groups of like questions, the most harmful first, as they were last computed."""
    stream, _ = chosen_stream(site, service)
    if service and not stream:
        raise HTTPException(404, "no answers are stored for this service")
    return stored_topics(site, stream.service if stream else None, limit)


@router.get("/api/topics/{trace_id}")
def read_topic(
    site: TheSite, trace_id: TraceId, limit: Limit = PAGE_SIZE, cursor: Cursor = 0
) -> TopicAnswers:
    """The topic that this answer is in, and its answers, the failed ones first."""
    with site.results.snapshot():
        topic, entries, more = _topic_of(site, trace_id, cursor, limit)
        reviews = site.results.reviews.of(entry.result.id for entry in entries)
    items = [listed(entry, reviews.get(entry.result.id)) for entry in entries]
    return TopicAnswers(topic, Page(items, str(cursor + limit) if more else None))


@router.put("/api/topics/{trace_id}/golden")
def add_sample_to_golden_set(site: TheSite, trace_id: TraceId) -> Sampled:
    """Adds the examples of this answer's topic, up to five different questions, with the topic's
    words as their category. Asking again adds no more."""
    topic, *_ = _topic_of(site, trace_id, 0, 0)
    sample = [example.id for example in topic.examples]
    reviews = site.results.reviews.of(sample)
    added = [each for each in sample if not (each in reviews and reviews[each].golden)]
    for each in added:
        # Not the name, which may be one user's whole question and must go when that is deleted.
        site.results.reviews.add_golden(each, ", ".join(topic.words) or None, time.time())
    return Sampled(added)


def _topic_of(site: Site, trace_id: str, start: int, limit: int) -> tuple[Topic, list[Entry], bool]:
    if site.settings.store_text != "none" and (
        found := site.results.topics.of_answer(trace_id, start, limit)
    ):
        return found
    raise HTTPException(404, "this answer is in no topic, or is no longer stored")


def _in_golden_set(site: Site, topics: list[Topic]) -> set[str]:
    examples = (example.id for topic in topics for example in topic.examples)
    return {id for id, review in site.results.reviews.of(examples).items() if review.golden}


@router.get("/topics", include_in_schema=False)
def topics_page(
    request: Request, site: TheSite, service: str | None = None, limit: TopicLimit = 20
) -> Response:
    stream, services = chosen_stream(site, service)
    found = stored_topics(site, stream.service if stream else None, limit)
    return render(
        request,
        "topics.html",
        asked=service,
        services=services,
        found=found,
        golden=_in_golden_set(site, found.topics),
        more=_MOST_TOPICS if len(found.topics) == limit < _MOST_TOPICS else None,
    )


@router.get("/topics/{trace_id}", include_in_schema=False)
def topic_page(request: Request, site: TheSite, trace_id: TraceId, cursor: Cursor = 0) -> Response:
    found = read_topic(site, trace_id, PAGE_SIZE, cursor)
    return render(
        request,
        "topic.html",
        topic=found.topic,
        page=found.answers,
        golden=_in_golden_set(site, [found.topic]),
        computed=site.results.topics.state().computed,
    )
