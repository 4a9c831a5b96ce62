"""The API's writes: labels, the golden set, end users' feedback, and deletion."""

import time
import uuid
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool

from groundwatch._core.trace_ids import normal_trace_id
from groundwatch._storage import LONGEST_COMMENT, UNNAMED, Feedback, ImportedLabel, Origin
from groundwatch.exporters._web.answers import Answer, TraceId, entries_or_why_not, read_answer
from groundwatch.exporters._web.reviewing import check_ticket
from groundwatch.exporters._web.site import TheSite

router = APIRouter(prefix="/api")

Name = Annotated[str, Field(max_length=200)]
Reviewer = Annotated[Name, AfterValidator(str.strip)]
Correction = Annotated[str, Field(max_length=100_000)]


def _trace_id(shown: str) -> str:
    if normal := normal_trace_id(shown):
        return normal
    raise ValueError("a trace id is 32 hex digits")


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class NewLabel(_Body):
    faithful: bool
    reviewer: Reviewer | None = None
    """Each reviewer has one label for an answer. All who give no name count as one."""
    correction: Correction | None = None
    """What the answer should have been. Left out, the reviewer's earlier one stays."""
    ticket: Name | None = None
    """From the review queue. Without it the label counts as picked out, not as random."""
    random: bool = False
    """In place of a ticket: your word that another tool drew the answer at random."""


class NewCorrection(_Body):
    correction: Correction
    """What the answer should have been. An empty one removes the reviewer's."""
    reviewer: Reviewer | None = None


class OutsideLabel(_Body):
    trace_id: Annotated[str, AfterValidator(_trace_id)]
    faithful: bool
    random: bool = False
    """The answer was drawn at random. Only such labels estimate; all teach `groundwatch fit`."""
    correction: Correction | None = None
    reviewer: Reviewer | None = None


class OutsideLabels(_Body):
    labels: list[OutsideLabel] = Field(max_length=1000)


class NewGolden(_Body):
    category: Name | None = None
    """`gate` reports each category apart."""


class NewFeedback(_Body):
    score: StrictBool | Annotated[float, Field(ge=0, le=1)]
    """True or false, or from 0, bad, to 1, good."""
    comment: str | None = Field(None, max_length=LONGEST_COMMENT)
    id: Name | None = None
    """Feedback that repeats an id is counted once, which makes retries safe."""
    service: Name | None = None
    """Without it, feedback that comes before its answer is counted when the answer is scored."""
    session_id: str | None = Field(None, max_length=2000)
    """Without it, deleting the session misses feedback on a trace that was not sampled."""


@dataclass(frozen=True)
class Accepted:
    id: str


@dataclass(frozen=True)
class Deleted:
    deleted: int
    """The number of traces of which anything was held."""
    unattributed_comments: int = 0
    """Left out if 0. Comments that stay, since nothing tells which session they are of."""


@dataclass(frozen=True)
class Imported:
    imported: int
    unknown: list[str]
    """The traces that have no stored answer."""


@router.post("/labels")
def import_labels(site: TheSite, given: OutsideLabels) -> Imported:
    """Labels that were made in another tool."""
    labels = [
        ImportedLabel(
            label.trace_id,
            label.faithful,
            "random" if label.random else "picked",
            site.typed_text(label.correction),
            label.reviewer or UNNAMED,
        )
        for label in given.labels
    ]
    unknown = site.results.reviews.import_labels(labels, time.time())
    return Imported(len(labels) - len(unknown), unknown)


@router.put("/traces/{trace_id}/label")
def label_answer(site: TheSite, trace_id: TraceId, label: NewLabel) -> Answer:
    if label.ticket:
        check_ticket(site, trace_id, label.ticket)
    origin: Origin = "random" if label.ticket or label.random else "picked"
    corrects = "correction" in label.model_fields_set
    correction = site.typed_text(label.correction) or "" if corrects else None
    given = ImportedLabel(trace_id, label.faithful, origin, correction, label.reviewer or UNNAMED)
    site.results.reviews.import_labels([given], time.time())
    return read_answer(site, trace_id)


@router.delete("/traces/{trace_id}/label", status_code=204)
def remove_label(site: TheSite, trace_id: TraceId, reviewer: Reviewer | None = None) -> None:
    """Without `reviewer`: the label that has no name, or else the only one. Corrections stay."""
    if not (review := site.results.reviews.of([trace_id]).get(trace_id)):
        return
    if reviewer is None:
        names = [each.reviewer for each in review.opinions if each.faithful is not None]
        if len(names) > 1 and UNNAMED not in names:
            raise HTTPException(409, f"reviewer: say whose label to remove, of {', '.join(names)}")
        reviewer = min(names, default=UNNAMED)
    site.results.reviews.remove_label(trace_id, reviewer, time.time())


@router.put("/traces/{trace_id}/correction")
def correct_answer(site: TheSite, trace_id: TraceId, given: NewCorrection) -> Answer:
    """With or without a label. It becomes the golden row's `reference`."""
    text = site.typed_text(given.correction) or ""
    site.results.reviews.set_correction(trace_id, given.reviewer or UNNAMED, text, time.time())
    return read_answer(site, trace_id)


@router.post("/traces/{trace_id}/skip", status_code=204)
def skip_in_review(site: TheSite, trace_id: TraceId) -> None:
    """Takes the answer out of the review queue without a label."""
    site.results.review_queue.skip(trace_id)


@router.delete("/traces/{trace_id}/skip", status_code=204)
def undo_skip(site: TheSite, trace_id: TraceId, ticket: Name) -> None:
    """Puts an answer that was drawn back into the review queue, first in line."""
    check_ticket(site, trace_id, ticket)
    site.results.review_queue.unskip(trace_id)


@router.put("/traces/{trace_id}/golden")
def add_to_golden_set(site: TheSite, trace_id: TraceId, golden: NewGolden | None = None) -> Answer:
    category = site.typed_text(golden.category if golden else None)
    if not entries_or_why_not(site, trace_id)[0].exchange.response:
        raise HTTPException(409, "a golden row needs the answer's text, and none is stored")
    site.results.reviews.add_golden(trace_id, category, time.time())
    return read_answer(site, trace_id)


@router.delete("/traces/{trace_id}/golden", status_code=204)
def remove_from_golden_set(site: TheSite, trace_id: TraceId) -> None:
    site.results.reviews.remove_golden(trace_id, time.time())


@router.post("/traces/{trace_id}/feedback", status_code=202)
def give_feedback(site: TheSite, trace_id: TraceId, feedback: NewFeedback) -> Accepted:
    """An end user's verdict, before or after the answer is scored."""
    name = feedback.id or uuid.uuid4().hex
    given = Feedback(
        trace_id,
        name,
        feedback.service,
        float(feedback.score),
        feedback.comment,
        feedback.session_id,
    )
    site.results.feedback.add([given.as_kept(site.text_policy)], site.settings, time.time())
    return Accepted(name)


@router.delete("/traces/{trace_id}/feedback", status_code=204)
def delete_feedback(site: TheSite, trace_id: TraceId, id: str) -> None:
    """Removes one piece of feedback. It stays counted."""
    if site.results.deletion.feedback(trace_id, id):
        site.store.scrub()


@router.delete("/traces/{trace_id}", response_model_exclude_defaults=True)
def delete_trace(site: TheSite, trace_id: TraceId) -> Deleted:
    """Removes all that is held about a trace, with its labels and golden row."""
    return Deleted(site.store.delete([trace_id]))


@router.delete("/sessions/{session_id:path}", response_model_exclude_defaults=True)
def delete_session(site: TheSite, session_id: str) -> Deleted:
    """Removes all that is held about a session. Its traces that are still on their way are dropped
    as they come."""
    deleted = site.store.delete(session_ids=[session_id], session_of=site.session_of)
    return Deleted(deleted, site.results.deletion.unattributed_comments())
