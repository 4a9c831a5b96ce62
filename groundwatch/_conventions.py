"""Names that groundwatch adds to the GenAI conventions, shared by those who write and read them."""

SCOPE = "groundwatch"
"""The instrumentation scope of the shim's spans."""

REQUEST_SPAN = "request"
REQUEST = "groundwatch.request"
STEPS = "groundwatch.steps"
"""On a request: how many retrievals and generations ended in it, so that a lost one is noticed."""
LABEL_PREFIX = "groundwatch.label."
CONTENT_HIDDEN = "groundwatch.content_hidden"

FEEDBACK_SPAN = "groundwatch.feedback"
FEEDBACK_SCORE = "groundwatch.feedback.score"
FEEDBACK_COMMENT = "groundwatch.feedback.comment"

EVALUATOR = "groundwatch.evaluator"
"""A resource attribute on what groundwatch itself sends, so that it is never taken for traffic."""
JUDGE_MARKER = "[groundwatch judge]"
"""Starts the LLM judge's system prompts, so that a gateway's traces of them are not judged."""

UNKNOWN_SERVICE = "unknown_service"
