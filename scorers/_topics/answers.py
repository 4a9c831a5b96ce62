"""What topics need of one judged answer: whether it failed, why, and over which documents."""

from collections.abc import Sequence
from typing import NamedTuple

from groundwatch._core.topics import EXCERPT, Cause, shortened
from groundwatch._storage import document_id, documents
from groundwatch.records import Exchange, Result
from groundwatch.scorers._metrics.rules.superseded import is_superseded

_RELEVANT = 0.5
_BURIED_FROM = 2
"""The third place, as for the diagnosis `ranking`."""
_MOST_BLAMED = 3
_LONGEST_RESPONSE = 300


class Asked(NamedTuple):
    id: str
    time: float | None
    question: str
    judged: bool
    failed: bool
    cause: Cause | None
    """An answer that came out right from under noise has one without having failed."""
    used: tuple[str, ...]
    """The documents that bear on the question."""
    blamed: tuple[tuple[str, str], ...]
    """The ids and excerpts of the documents that the cause points at."""
    response: str
    """Only where no document covers it. The answer then often names the subject."""

    @property
    def is_uncovered(self) -> bool:
        return self.cause == "missing_document"


def asked(exchange: Exchange, result: Result, superseded: Sequence[str] = ()) -> Asked:
    named = documents(exchange)
    places: dict[str, int] = {}
    for place, verdict in enumerate(result.passages[: len(exchange.passages or ())]):
        if named and (verdict.useful or verdict.relevance >= _RELEVANT):
            places.setdefault(document_id((exchange.passages or ())[place]), place)
    used = [key for key in places if key in named]
    stale = []
    if result.scores.get("superseded_context", 1) and result.diagnosis not in (None, "retrieval"):
        drawn_on = [key for key in used if result.passages[places[key]].useful] or used
        # A row that came with its diagnosis has no verdicts on its passages.
        drawn_on = drawn_on if result.passages else list(named)[:1]
        stale = [
            key
            for key in drawn_on
            if (superseded or named[key].metadata)
            and is_superseded(named[key], superseded, exchange.time)
        ]
    cause = "stale_document" if stale else _cause(result, min(places.values(), default=0))
    if cause == "missing_document":
        used = []
    blamed = (stale or used or list(named))[:_MOST_BLAMED] if cause else ()
    return Asked(
        exchange.id,
        exchange.time.timestamp() if exchange.time else None,
        shortened(exchange.user_input),
        judged=bool(cause or result.diagnosis),
        failed=bool(stale or (cause and result.diagnosis != "ranking")),
        cause=cause,
        used=tuple(used[:_MOST_BLAMED]),
        blamed=tuple((key, named[key].text[:EXCERPT]) for key in blamed),
        response=exchange.response[:_LONGEST_RESPONSE] if cause == "missing_document" else "",
    )


def _cause(result: Result, first_relevant: int) -> Cause | None:
    match result.diagnosis:
        case "retrieval":
            return "missing_document"
        case "ranking":
            return "ranking"
        case "generation" | "false_abstention":
            return "ranking" if first_relevant >= _BURIED_FROM else "generation"
        # It declined, and the passages could not be rated, as when they are in another language.
        case None if result.scores.get("abstained"):
            return "missing_document"
    return None
