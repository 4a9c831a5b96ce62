"""What waits in the spool. Times are seconds since 1970, and trace ids are lower-case hex."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple, Self

from groundwatch._core.text_policy import TextPolicy

QUEUED = "queued"
"""The outcome of a trace, or of a judge's work on it, while it rests with a job."""
DELETED = "deleted"
"""The outcome of a trace that was deleted on request."""
HELD = 1e18
"""The deadline of a trace whose time is kept by the Kafka reader, and not by the wall clock."""
LONGEST_COMMENT = 4000


class Root(IntEnum):
    """The best sign so far that a trace is complete."""

    NONE = 0
    LOCAL = 1
    """A process has finished its part, but a caller's spans may still come."""
    TRACE = 2


@dataclass(frozen=True, slots=True)
class Fragment:
    """One trace's share of one OTLP request."""

    trace_id: str
    signal: Literal["traces", "logs"]
    payload: bytes
    spans: int
    service: str
    root: Root
    began: float = 0
    """When its first span began, by the sender's clock."""


class OpenTrace(NamedTuple):
    trace_id: str
    service: str
    due: float
    """When a worker may look at it."""
    deadline: float
    """When it is closed, whole or not."""
    root: int
    spans: int
    bytes: int
    began: float = 0
    """Orders the traces that are due together, as those of one request are."""
    cutoff: float = 0
    """When it is closed though spans still come. 0 until the next one does."""


class RefusedTrace(NamedTuple):
    """One that went past a limit, and so gets to no worker."""

    trace_id: str
    service: str
    outcome: str


class Job(NamedTuple):
    """An exchange that waits for a judge with a queue of its own."""

    trace_id: str
    judge: str
    service: str
    queued: float
    sample: float
    decides_outcome: bool
    """The trace has not been counted yet."""


class Feedback(NamedTuple):
    trace_id: str
    id: str
    """Tells a repeated delivery from a second piece of feedback."""
    service: str | None
    """Without one, the feedback is counted when its answer is stored."""
    score: float
    """From 0, bad, to 1, good."""
    comment: str | None = None
    session_id: str | None = None
    """So that it goes when its session is deleted, even if its trace was never read."""

    def as_kept(self, policy: TextPolicy) -> Self:
        return self._replace(
            comment=policy.text((self.comment or "").strip()) or None,
            session_id=self.session_id and policy.name(self.session_id),
        )


class SessionTurn(NamedTuple):
    """A trace's place in a session."""

    session_id: str
    began: float
    """By the sender's clock, or 0 if that is not known."""


class QueueSize(NamedTuple):
    items: int
    bytes: int
