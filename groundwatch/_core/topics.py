"""What is said of a topic, by the command, the API and the page alike."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from groundwatch.records import Diagnosis

Cause = Literal["missing_document", "stale_document", "ranking", "generation"]
Trend = Literal["new", "rising", "falling", "steady"]
Shift = Literal["new", "same", "both"]
"""Behind an alarm: new questions, the same ones answered worse, or both."""

EXCERPT = 160
_LONGEST_NAME = 80
_LONGEST_QUESTION = 400


class Remedy(NamedTuple):
    title: str
    meaning: str
    documents: str
    """What the topic's documents have to do with it."""
    diagnosis: Diagnosis


REMEDIES: dict[Cause, Remedy] = {
    "missing_document": Remedy(
        "Write a document about this",
        "Nothing useful was retrieved, and no document that was retrieved for any other question"
        " covers it.",
        "Retrieved instead",
        "retrieval",
    ),
    "stale_document": Remedy(
        "Replace a stale document",
        "The answers rest on a document that is superseded or has expired.",
        "Out of date",
        "retrieval",
    ),
    "ranking": Remedy(
        "Fix the ranking",
        "A document covers it, but is ranked under noise or not retrieved for these questions.",
        "Should come first",
        "ranking",
    ),
    "generation": Remedy(
        "Look at the prompt or the model",
        "The right passages came first, and the answers depart from them or decline.",
        "Departed from",
        "generation",
    ),
}


@dataclass(frozen=True, slots=True)
class TopicExample:
    id: str
    question: str
    failed: bool


@dataclass(frozen=True, slots=True)
class TopicDocument:
    id: str
    excerpt: str
    answers: int
    """Those of the topic that it bears on."""
    retrieved_by: str
    """One answer that retrieved it."""


@dataclass(frozen=True, slots=True)
class TopicPeriod:
    start: float
    answers: int
    failed: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic:
    name: str
    service: str | None
    diagnosis: Diagnosis | None
    """None if none of its answers could be judged."""
    cause: Cause | None
    stands_out: bool
    """It fails more than the rest of the service, by more than chance gives among so many."""
    answers: int
    failed: int
    excess: float
    """The failed answers beyond those that the service's rate would give."""
    trend: Trend | None
    """Of its failed answers, unless it is new. None where the answers have no times."""
    periods: tuple[TopicPeriod, ...]
    words: tuple[str, ...]
    """Those that make its name. Without any, it is named after its first example."""
    examples: tuple[TopicExample, ...]
    documents: tuple[TopicDocument, ...]
    ids: tuple[str, ...]
    """Its answers: the failed ones first, and each different question before any repeat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ServiceTopics:
    service: str | None
    answers: int
    """Those that have a question's text."""
    judged: int
    failed: int
    ungrouped: int
    """Those in no topic: too few others ask the like."""
    topics: tuple[Topic, ...]
    """The most harmful first."""


def shortened(question: str) -> str:
    """Of a long message, the two ends: that is where people put their question."""
    question, half = question.strip(), _LONGEST_QUESTION // 2
    return f"{question[:half]} … {question[-half:]}" if len(question) > 2 * half + 3 else question


def topic_name(words: tuple[str, ...], question: str) -> str:
    name = ", ".join(words) or " ".join(question.split())
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
