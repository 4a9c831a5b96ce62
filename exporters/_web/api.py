"""The API's reads. The pages show the same records."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query
from fastapi.responses import StreamingResponse

from groundwatch._core.errors import UserError
from groundwatch._storage import Selection
from groundwatch.exporters._rollouts.comparison import (
    Comparison,
    Question,
    UnknownNameError,
    compare,
)
from groundwatch.exporters._web import answers
from groundwatch.exporters._web.accuracy import Accuracy, accuracy
from groundwatch.exporters._web.answers import (
    PAGE_SIZE,
    Answer,
    Limit,
    Listed,
    Listing,
    Page,
    SeqCursor,
    TraceId,
    UserFeedback,
)
from groundwatch.exporters._web.export import Export, exported, in_blocks, newest_first
from groundwatch.exporters._web.overview import Overview, Scope, overview
from groundwatch.exporters._web.reviewing import Draw, draw_answer, service_to_review
from groundwatch.exporters._web.site import Site, TheSite

router = APIRouter(prefix="/api")


@router.get("/traces/{trace_id}")
def read_answer(site: TheSite, trace_id: TraceId) -> Answer:
    """One answer with each judge's result. A 404 gives the trace's `outcome`, if it is known."""
    return answers.read_answer(site, trace_id)


@router.get("/answers")
def list_answers(site: TheSite, listing: Annotated[Listing, Query()]) -> Page[Listed]:
    """One item for each result, worst first by default."""
    return answers.list_answers(site, listing)


@router.get("/overview")
def read_overview(site: TheSite, scope: Annotated[Scope, Query()]) -> Overview:
    return overview(site, scope)


@router.get("/compare")
def read_comparison(site: TheSite, question: Annotated[Question, Query()]) -> Comparison:
    """Whether a label value is `worse` than the rest of its service, `not_worse` by the margin, or
    it is `too_early` to say. It may be asked as often as you like."""
    try:
        return compare(site.results, site.settings, site.drift.directions, question)
    except UserError as error:
        raise HTTPException(
            404 if isinstance(error, UnknownNameError) else 422, str(error)
        ) from None


@router.get("/accuracy")
def read_accuracy(site: TheSite, service: str | None = None) -> Accuracy:
    """The true hallucination rate, and each judge's agreement with the random labels."""
    return accuracy(site.results, _service(site, service))


@router.get("/review")
def draw_for_review(site: TheSite, service: str | None = None) -> Draw:
    """An answer drawn at random from those that have no random label."""
    if draw := draw_answer(site, _service(site, service)):
        return draw
    raise HTTPException(404, "no answer is left to review")


@router.get("/reviewed")
def list_reviewed(
    site: TheSite,
    selection: Annotated[Selection, Query(alias="answers")] = "labelled",
    limit: Limit = PAGE_SIZE,
    cursor: SeqCursor = None,
) -> Page[Listed]:
    """Answers with a label, a random label, labels that differ or a golden row, newest first."""
    return answers.list_reviews(site, selection, limit, cursor)


@router.get("/feedback")
def list_feedback(
    site: TheSite,
    sentiment: Literal["any", "negative"] = "any",
    limit: Limit = PAGE_SIZE,
    cursor: SeqCursor = None,
) -> Page[UserFeedback]:
    """What end users said, newest first."""
    return answers.list_feedback(site, limit, cursor, only_negative=sentiment == "negative")


@router.get("/export", response_class=StreamingResponse)
def download(site: TheSite, export: Annotated[Export, Query()]) -> StreamingResponse:
    """The file that `groundwatch export` prints, except that all answers come newest first."""
    lines = exported(site.results, export, site.settings.redact_patterns, newest_first)
    csv = export.format == "csv"
    name = "answers.csv" if csv else f"{export.format}.jsonl"
    return StreamingResponse(
        in_blocks(lines),
        media_type="text/csv" if csv else "application/jsonl",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _service(site: Site, asked: str | None) -> str:
    service, _ = service_to_review(site, asked)
    if service is None:
        raise HTTPException(404, "no answers are stored" + (" for this service" if asked else ""))
    return service
