"""What comes of reading a trace: an exchange, or a reason and what to change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from groundwatch._core.conventions import UNKNOWN_SERVICE
from groundwatch._core.messages.model import Gap
from groundwatch._core.reasons import UNREAD
from groundwatch.collector._extraction.dialects.model import TracedStep
from groundwatch.records import Exchange

HINTS = {name: reason.advice for name, reason in UNREAD.items()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Extraction:
    service: str = UNKNOWN_SERVICE
    exchange: Exchange | None = None
    reason: str | None = None
    """Why there is no exchange."""
    session_id: str | None = None
    """Without an exchange: its session, so that what else is kept of it can be deleted."""
    recovered_from: str | None = None
    """With an exchange: what was wrong with one source, so that another stood in."""
    hint: str | None = None
    finished: bool = True
    """False where the answer stands on its own, but the span of its request has not come."""
    passages_from: str | None = None
    span_ids: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The spans chosen for `question`, `passages` and `answer`, as far as reading got."""


class UnscorableError(Exception):
    """Ends the reading of a trace. `step` is where the fault lies."""

    def __init__(self, cause: str | Gap, step: TracedStep | None = None) -> None:
        self.reason = cause.value if isinstance(cause, Gap) else cause
        self.step = step
        super().__init__(self.reason)


def hint_for(reason: str, step: TracedStep | None) -> str:
    hint = HINTS[reason]
    if step and step.library and reason == Gap.HIDDEN.value:
        return f"{hint}: for {step.library.name}, {step.library.capture}"
    if step and step.documents and reason == Gap.UNREADABLE.value:
        # A mapping keyed by users' text would put that text in the log.
        names = [key for key in step.documents.keys if key.isidentifier() and len(key) <= 40]
        return f"{hint} (keys found: {', '.join(names[:12])})"
    return hint
