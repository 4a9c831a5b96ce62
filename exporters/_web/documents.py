"""The documents in bad answers, beside their share of all answers: one that is retrieved for
everything is in many bad answers too, and no worse for it."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from groundwatch._core.diagnoses import is_fault
from groundwatch._core.topics import EXCERPT
from groundwatch._storage import (
    COUNTED_LIVE,
    DOCUMENTS_COUNTED,
    NOT_OK,
    Entry,
    Filters,
    Results,
    SearchOrder,
    ServiceJudge,
    documents,
)

_SAMPLE = 100


@dataclass(frozen=True)
class Document:
    id: str
    excerpt: str
    bad_answers: int
    share_of_bad: float
    share_of_all: float


@dataclass(frozen=True)
class DocumentBasis:
    bad_answers: int
    answers: int
    counted: float | None = None
    """When, if that was in the background."""
    is_sample: bool = False
    """They are only the latest of each kind, since the range has not been counted."""


class DocumentTable(NamedTuple):
    documents: list[Document]
    basis: DocumentBasis


def document_table(
    results: Results, stream: ServiceJudge, label: str | None, span: tuple[float, float], size: int
) -> DocumentTable:
    """`span` is the range's start and length, and `size` the number of its answers."""
    since, seconds = span

    def latest(limit: int, **more: str) -> list[Entry]:
        filters = {**stream._asdict(), "since": since, "label": [label], **more}
        return results.search.find(Filters.model_validate(filters), SearchOrder(), limit).entries

    if size <= COUNTED_LIVE:
        every = latest(COUNTED_LIVE)
        bad = [entry for entry in every if is_fault(entry.result.diagnosis)]
        return DocumentTable(_counted(bad, every), DocumentBasis(len(bad), len(every)))
    if stored := results.topics.document_counts(stream, label, seconds):
        counts, found = stored
        rows = [
            Document(d.id, d.excerpt, d.bad, d.bad / counts.bad, d.answers / counts.answers)
            for d in found
        ]
        when = results.topics.state().computed
        return DocumentTable(rows, DocumentBasis(counts.bad, counts.answers, when))
    bad, every = latest(_SAMPLE, diagnosis=NOT_OK), latest(_SAMPLE)
    return DocumentTable(_counted(bad, every), DocumentBasis(len(bad), len(every), is_sample=True))


def _counted(bad: list[Entry], every: list[Entry]) -> list[Document]:
    passages = {key: passage for e in bad for key, passage in documents(e.exchange).items()}
    in_bad, in_any = (
        Counter(key for entry in group for key in documents(entry.exchange))
        for group in (bad, every)
    )
    return [
        Document(key, passages[key].text[:EXCERPT], n, n / len(bad), in_any[key] / len(every))
        for key, n in in_bad.most_common(DOCUMENTS_COUNTED)
    ]
