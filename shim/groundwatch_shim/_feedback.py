"""An end user's verdict on an answer, sent as one more span of its trace."""

from __future__ import annotations

from opentelemetry import context, trace

from . import _conventions as conventions
from ._json import encodable
from ._state import report, state

_UNKNOWN_PARENT = 1
"""The SDK continues a trace only from a parent with a span id, and the caller has none."""


def feedback(
    trace_id: str, score: bool | float, comment: str | None = None, *, session_id: object = None
) -> None:
    """Records what the user thought of an answer, at any time after it.

    Args:
        trace_id: The `trace_id` of the answer's `request`.
        score: True or False for a thumb, or from 0 (bad) to 1 (good).
        comment: The user's words, left out when content capture is off.
        session_id: The request's, so that deleting the session finds the comment even if the trace
            was not sampled. It is known already for this process's latest requests.
    """
    try:
        parent = trace.SpanContext(
            int(trace_id, 16), _UNKNOWN_PARENT, True, trace.TraceFlags(trace.TraceFlags.SAMPLED)
        )
        if not (parent.is_valid and 0 <= score <= 1):
            report("feedback() takes a trace id and a score from 0 to 1")
            return
        attributes: dict[str, str | float] = {conventions.FEEDBACK_SCORE: float(score)}
        if comment and state.capture_content:
            attributes[conventions.FEEDBACK_COMMENT] = encodable(comment)
        session = state.sessions.get(parent.trace_id) if session_id is None else session_id
        if session is not None:
            attributes[conventions.SESSION] = encodable(str(session))
        inside = trace.set_span_in_context(trace.NonRecordingSpan(parent), context.Context())
        state.tracer.start_span(conventions.FEEDBACK_SPAN, inside, attributes=attributes).end()
    except Exception as error:
        report("could not send feedback", error)
