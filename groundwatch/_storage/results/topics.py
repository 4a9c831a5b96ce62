"""Keeps topics and the counts of documents, without a word of their text.

Names, examples and documents are stored as places in stored answers, and read from there. So what
is deleted, expired or never stored cannot be shown, and has no copy here.
"""

import struct
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select

from groundwatch._core.serialization import to_json
from groundwatch._core.topics import (
    EXCERPT,
    ServiceTopics,
    Topic,
    TopicDocument,
    TopicExample,
    shortened,
    topic_name,
)
from groundwatch._storage.results import tables
from groundwatch._storage.results.answers import entries_at, entries_of
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.entries import Entry, documents
from groundwatch._storage.results.rollups import ServiceJudge
from groundwatch._storage.results.state import SavedState, put_state
from groundwatch._storage.results.statements import Upsert, among_seqs, listing, matching

COUNTED_LIVE = 500
"""Up to so many answers, a page counts their documents itself."""
DOCUMENTS_COUNTED = 8

_KEY = "topics"
_IDS_SHOWN = 200
_SEARCHED = 40
"""Questions, for the words of a name."""
_PLACES_OF_A_WORD = 4

_C, _RESULTS = tables.topics.c, tables.results.c
_ADD, _ADD_COUNTS = Upsert(tables.topics), Upsert(tables.document_counts)
_CLEAR = delete(tables.topics), delete(tables.document_counts)
_TOPICS = (
    select(_C.body, _C.members)
    .where(*matching(tables.topics, "service"))
    .order_by(_C.place)
    .limit(bindparam("limit"))
)
_COUNTS = select(tables.document_counts.c.body).where(*matching(tables.document_counts))
_TRACES_AT = select(_RESULTS.seq, _RESULTS.trace_id).where(among_seqs(tables.results))


@dataclass(frozen=True)
class TopicsState:
    computed: float | None = None
    seconds: float = 0
    """What that took."""
    latest: int = 0
    results: int = 0
    """The latest `seq` and the number of results then, by which a change is seen."""
    embeddings: str | None = None
    problem: str | None = None
    services: dict[str, ServiceTopics] = field(default_factory=dict)
    """Without their topics."""


@dataclass(frozen=True)
class _Body:
    figures: Topic
    """Without its text."""
    words: list[list[tuple[int, int, int]]]
    """For each, some questions that have it, with its start and end."""
    examples: list[tuple[int, bool]]
    documents: list[tuple[int, int, int]]
    """An answer that has it, its position there, and its count."""


class DocumentCount(NamedTuple):
    seq: int
    position: int
    """Where the document stands: in the latest bad answer that has it."""
    bad: int
    answers: int


class DocumentCounts(NamedTuple):
    bad: int
    answers: int
    documents: list[DocumentCount]


class TopicRow(NamedTuple):
    service: str
    place: int
    body: str
    members: bytes


class Survey(NamedTuple):
    state: TopicsState
    topics: list[TopicRow]
    documents: list[tuple[ServiceJudge, str, int, DocumentCounts]]
    """With the label and the span of each."""


class CountedDocument(NamedTuple):
    id: str
    excerpt: str
    bad: int
    answers: int


_STATE, _BODY, _COUNTED = TypeAdapter(TopicsState), TypeAdapter(_Body), TypeAdapter(DocumentCounts)


class StoredTopics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def state(self) -> TopicsState:
        return _STATE.validate_python(SavedState(self._database).load_state(_KEY) or {})

    def save_state(self, state: TopicsState) -> None:
        SavedState(self._database).save_state(_KEY, state)

    def save(self, survey: Survey) -> None:
        """In place of all that was there."""
        state, rows, counts = survey
        bodies = [(*of, *key, _COUNTED.dump_json(each).decode()) for of, *key, each in counts]
        with self._database.write() as db:
            for statement in _CLEAR:
                db.execute(statement)
            db.execute_many(_ADD, rows)
            db.execute_many(_ADD_COUNTS, bodies)
            put_state(db, _KEY, state)

    def row_of(self, topic: Topic, place: int, seqs: Mapping[str, int]) -> TopicRow:
        """`seqs` says which result each of the topic's ids stands for."""
        # Some of every kind, since the words need not be in the failed ones.
        searched = topic.ids[:_SEARCHED] + topic.ids[topic.failed :][:_SEARCHED]
        sources = [each.retrieved_by for each in topic.documents]
        with self._database.read() as db:
            found = {e.result.id: e.exchange for e in entries_of(db, {*searched, *sources})}
        questions = {seqs[id]: _plain(found[id].user_input) for id in searched if id in found}
        words = [
            [
                (seq, start, start + len(word))
                for seq, question in sorted(questions.items(), reverse=True)
                if (start := question.find(word)) >= 0
            ][:_PLACES_OF_A_WORD]
            for word in topic.words
        ]
        places = [
            (seqs[each.retrieved_by], keys.index(each.id), each.answers)
            for each in topic.documents
            if each.retrieved_by in found
            and each.id in (keys := list(documents(found[each.retrieved_by])))
        ]
        figures = replace(topic, name="", words=(), examples=(), documents=(), ids=())
        body = _Body(figures, words, [(seqs[e.id], e.failed) for e in topic.examples], places)
        members = struct.pack(f"<{len(topic.ids)}q", *(seqs[id] for id in topic.ids))
        return TopicRow(topic.service or "", place, to_json(body).decode(), members)

    def of_service(self, service: str, limit: int) -> list[Topic]:
        """The most harmful first, each with at most 200 ids."""
        with self._database.read() as db:
            rows = db.execute(_TOPICS, service=service, limit=limit).fetchall()
            return [topic for body, members in rows if (topic := _read(db, body, members))]

    def of_answer(
        self, trace_id: str, start: int, limit: int
    ) -> tuple[Topic, list[Entry], bool] | None:
        """The topic that it is in, a stretch of that topic's answers, and whether more follow."""
        with self._database.read() as db:
            if not (entries := entries_of(db, [trace_id])):
                return None
            service, seqs = entries[0].series["service_name"], [entry.seq for entry in entries]
            for body, members in db.execute(_TOPICS, service=service, limit=2**31 - 1).fetchall():
                its = _seqs(members)
                if any(seq in its for seq in seqs) and (topic := _read(db, body, members)):
                    stretch = entries_at(db, its[start:][:limit])
                    return topic, list(stretch.values()), start + limit < len(its)
        return None

    def document_counts(
        self, of: ServiceJudge, label: str | None, seconds: float
    ) -> tuple[DocumentCounts, list[CountedDocument]] | None:
        with self._database.read() as db:
            body = db.value(_COUNTS, **of._asdict(), label=label or "", seconds=int(seconds))
            if body is None:
                return None
            counts = _COUNTED.validate_json(body)
            entries = entries_at(db, [each.seq for each in counts.documents])
        return counts, [
            CountedDocument(*_document(entries[seq], position), bad, answers)
            for seq, position, bad, answers in counts.documents
            if seq in entries
        ]


def _seqs(members: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(members) // 8}q", members)


def _plain(question: str) -> str:
    return unicodedata.normalize("NFKC", shortened(question))


def _document(entry: Entry, position: int) -> tuple[str, str]:
    key, passage = list(documents(entry.exchange).items())[position]
    return key, passage.text[:EXCERPT]


def _traces_at(db: Transaction, seqs: Sequence[int]) -> dict[int, str]:
    """Of those that are still stored, in the given order."""
    found = dict(db.execute(_TRACES_AT, seqs=listing(seqs)).fetchall())
    return {seq: found[seq] for seq in seqs if seq in found}


def _read(db: Transaction, text: str, members: bytes) -> Topic | None:
    """None once its answers are gone."""
    body, seqs = _BODY.validate_json(text), _seqs(members[: 8 * _IDS_SHOWN])
    if not (ids := _traces_at(db, seqs)):
        return None
    figures, first = body.figures, next(iter(ids))
    quoted = chain(*body.words, body.examples, body.documents)
    entries = entries_at(db, list({first, *(place[0] for place in quoted)}))
    examples = tuple(
        TopicExample(entries[seq].result.id, shortened(entries[seq].exchange.user_input), failed)
        for seq, failed in [each for each in body.examples if each[0] in entries]
        or [(first, seqs.index(first) < figures.failed)]
    )
    spellings = (
        [_plain(entries[seq].exchange.user_input)[a:b] for seq, a, b in places if seq in entries]
        for places in body.words
    )
    words = tuple(found[0] for found in spellings if found)
    gone = [place for place, seq in enumerate(seqs) if seq not in ids]
    return replace(
        figures,
        name=topic_name(words, examples[0].question),
        answers=figures.answers - len(gone),
        failed=figures.failed - sum(place < figures.failed for place in gone),
        words=words,
        examples=examples,
        documents=tuple(
            TopicDocument(*_document(entries[seq], position), count, entries[seq].result.id)
            for seq, position, count in body.documents
            if seq in entries
        ),
        ids=tuple(ids.values()),
    )
