"""What end users said of an answer."""

from typing import NamedTuple

from groundwatch._store import series
from groundwatch._store.totals import Tally

LONGEST_COMMENT = 4000


class Feedback(NamedTuple):
    trace_id: str
    id: str
    """Tells a repeated delivery from a second piece of feedback."""
    service: str
    score: float
    """From 0, bad, to 1, good."""
    comment: str | None = None


def add_feedback(tally: Tally, feedback: Feedback) -> None:
    comment = feedback.comment and feedback.comment[:LONGEST_COMMENT]
    if tally.db.execute(
        "INSERT OR IGNORE INTO feedback (trace_id, id, stored, score, comment) VALUES (?,?,?,?,?)",
        (feedback.trace_id, feedback.id, tally.now, feedback.score, comment),
    ).rowcount:
        service = {"service_name": tally.caps.service(feedback.service)}
        positive = feedback.score >= 0.5
        tally.add(series.FEEDBACK, {**service, "sentiment": "positive"}, positive)
        tally.add(series.FEEDBACK, {**service, "sentiment": "negative"}, not positive)
