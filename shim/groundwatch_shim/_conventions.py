"""Names added to the GenAI conventions, which the shim writes and the service reads."""

SCOPE = "groundwatch"
"""The instrumentation scope of the shim's spans."""

REQUEST_SPAN = "request"
REQUEST = "groundwatch.request"
STEPS = "groundwatch.steps"
"""On a request: how many steps ended in it, so that a lost one is noticed."""
LABEL_PREFIX = "groundwatch.label."
SESSION = "gen_ai.conversation.id"
CONTENT_HIDDEN = "groundwatch.content_hidden"

FEEDBACK_SPAN = "groundwatch.feedback"
FEEDBACK_SCORE = "groundwatch.feedback.score"
FEEDBACK_COMMENT = "groundwatch.feedback.comment"

CHECK_PATH = "/api/check"
LARGEST_CHECK = 2**20
"""Bytes of JSON."""
