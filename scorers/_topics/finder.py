"""Takes a service's judged answers, and describes its topics."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from groundwatch._core.topics import (
    REMEDIES,
    Cause,
    ServiceTopics,
    Topic,
    TopicDocument,
    TopicExample,
    topic_name,
)
from groundwatch.records import Diagnosis, Exchange, Result
from groundwatch.scorers._topics.answers import Asked, asked
from groundwatch.scorers._topics.embeddings import Embeddings
from groundwatch.scorers._topics.grouping import Question, by_question, group
from groundwatch.scorers._topics.harm import Harm, Timeline, harm
from groundwatch.scorers._topics.library import Library
from groundwatch.scorers._topics.naming import shared_phrases
from groundwatch.scorers._topics.terms import Wording

_FEWEST_ANSWERS = 3
"""In a topic."""
_NAMED_FROM = 20
_EXAMPLES = 5
_DOCUMENTS = 3


class TopicFinder:
    """Keeps little of an answer, so that a hundred thousand fit."""

    def __init__(self, service: str | None, superseded: Iterable[str] = ()) -> None:
        self._service, self._superseded = service, tuple(superseded)
        self._answers: list[Asked] = []
        self._library = Library()

    def __len__(self) -> int:
        return len(self._answers)

    def add(self, exchange: Exchange, result: Result) -> None:
        if exchange.user_input.strip():
            self._answers.append(asked(exchange, result, self._superseded))
            self._library.add(exchange)

    def find(self, most: int | None = None, embeddings: Embeddings | None = None) -> ServiceTopics:
        answers, questions = self._answers, by_question(self._answers)
        judged, failed = sum(a.judged for a in answers), sum(a.failed for a in answers)
        meanings = embeddings.neighbours(questions) if embeddings and answers else None
        groups, weights = group(questions, meanings)
        groups = [each for each in groups if sum(map(len, each.questions)) >= _FEWEST_ANSWERS]
        harms = [(harm(each, judged, failed, len(groups)), each.questions) for each in groups]
        harms.sort(key=lambda pair: pair[0].rank, reverse=True)
        timeline = Timeline(answers)
        return ServiceTopics(
            service=self._service,
            answers=len(answers),
            judged=judged,
            failed=failed,
            ungrouped=len(answers) - sum(len(q) for each in groups for q in each.questions),
            topics=tuple(self._topic(each, its, weights, timeline) for its, each in harms[:most]),
        )

    def _topic(
        self, questions: list[Question], its: Harm, weights: Mapping[str, float], timeline: Timeline
    ) -> Topic:
        wordings = [Wording(each[0].question) for each in questions[:_NAMED_FROM]]
        words = shared_phrases(wordings, weights)
        # Sorting is stable, so the most typical stay first.
        firsts = [max(each, key=lambda answer: answer.failed) for each in questions]
        firsts.sort(key=lambda answer: not answer.failed)
        answers = list({a.id: a for a in chain(firsts, *questions)}.values())
        answers.sort(key=lambda answer: not answer.failed)
        cause = _likely_cause(answers)
        documents = _documents([answer for answer in answers if cause and answer.cause == cause])
        if cause == "missing_document":
            uncovered = [answer for answer in firsts if answer.is_uncovered][:_NAMED_FROM]
            phrase = words[0] if words else _weightiest(wordings[0], weights)
            if uncovered and phrase and (there := self._library.overlooked(uncovered, phrase)):
                cause, documents = "ranking", (there,)
        sound: Diagnosis | None = "ok" if any(answer.judged for answer in answers) else None
        return Topic(
            name=topic_name(words, firsts[0].question),
            service=self._service,
            diagnosis=REMEDIES[cause].diagnosis if cause else sound,
            cause=cause,
            stands_out=its.stands_out,
            answers=len(answers),
            failed=its.failed,
            excess=round(its.excess, 1) or 0.0,
            trend=timeline.trend(answers),
            periods=timeline.periods(answers),
            words=words,
            examples=tuple(TopicExample(a.id, a.question, a.failed) for a in firsts[:_EXAMPLES]),
            documents=documents,
            ids=tuple(answer.id for answer in answers),
        )


def _weightiest(question: Wording, weights: Mapping[str, float]) -> str:
    terms = list(question.terms())
    best = max(terms, key=lambda term: term.weight * weights.get(term.key, 0), default=None)
    return question.text[best.start : best.end] if best else ""


def _likely_cause(answers: Sequence[Asked]) -> Cause | None:
    """That of most failures. Poor ranking that most answers survived counts as well."""
    causes = Counter(answer.cause for answer in answers if answer.failed)
    buried = sum(answer.cause == "ranking" for answer in answers)
    if 2 * buried > len(answers):
        return "ranking"
    return max(REMEDIES, key=causes.__getitem__) if causes else None


def _documents(answers: Sequence[Asked]) -> tuple[TopicDocument, ...]:
    counts = Counter(key for answer in answers for key, _ in answer.blamed)
    seen = {key: (excerpt, a.id) for a in reversed(answers) for key, excerpt in a.blamed}
    return tuple(
        TopicDocument(key, seen[key][0], count, seen[key][1])
        for key, count in counts.most_common(_DOCUMENTS)
    )
