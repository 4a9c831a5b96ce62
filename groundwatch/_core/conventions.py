"""Names that groundwatch adds to the GenAI conventions: the shim's, and the service's own."""

from groundwatch._shim._conventions import (
    CHECK_PATH,
    CONTENT_HIDDEN,
    FEEDBACK_COMMENT,
    FEEDBACK_SCORE,
    FEEDBACK_SPAN,
    LABEL_PREFIX,
    LARGEST_CHECK,
    REQUEST,
    REQUEST_SPAN,
    SCOPE,
    SESSION,
    STEPS,
)

__all__ = [
    "CHECK_PATH",
    "CONTENT_HIDDEN",
    "EVALUATOR",
    "FEEDBACK_COMMENT",
    "FEEDBACK_SCORE",
    "FEEDBACK_SPAN",
    "JUDGE_MARKER",
    "LABEL_PREFIX",
    "LARGEST_CHECK",
    "REQUEST",
    "REQUEST_SPAN",
    "SCOPE",
    "SESSION",
    "STEPS",
    "UNKNOWN_SERVICE",
]

EVALUATOR = "groundwatch.evaluator"
"""A resource attribute on what groundwatch itself sends, so that it is never taken for traffic."""
JUDGE_MARKER = "[groundwatch judge]"
"""Starts the LLM judge's system prompts, so that a gateway's traces of them are not judged."""

UNKNOWN_SERVICE = "unknown_service"
