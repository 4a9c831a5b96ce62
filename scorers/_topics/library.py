"""The passages that were retrieved for any question, which is all that is known of the index."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from groundwatch._core.topics import EXCERPT, TopicDocument
from groundwatch._storage import documents
from groundwatch.records import Exchange
from groundwatch.scorers._text.lazy import lazy
from groundwatch.scorers._topics.answers import Asked
from groundwatch.scorers._topics.terms import Wording

_MOST_CHARACTERS = 10_000_000
_LONGEST_PASSAGE = 2_000
_MOST_CANDIDATES = 30
_COVERS = 0.7
"""The share of a question's words that a passage must hold."""


class Library:
    def __init__(self) -> None:
        self._passages: dict[str, tuple[str, str]] = {}
        """By its text, a passage's id and an answer that retrieved it."""
        self._characters = 0

    def add(self, exchange: Exchange) -> None:
        if self._characters < _MOST_CHARACTERS:
            for key, passage in documents(exchange).items():
                if (text := passage.text[:_LONGEST_PASSAGE]) not in self._passages:
                    self._passages[text] = key, exchange.id
                    self._characters += len(text)

    def overlooked(self, uncovered: Sequence[Asked], phrase: str) -> TopicDocument | None:
        """A document that holds what most of these questions ask, and that they did not get."""
        asked = [(answer, _content(answer.question)) for answer in uncovered]
        covering: Counter[str] = Counter()
        for text in islice(self._holding(phrase.lower()), _MOST_CANDIDATES):
            held, (key, _) = _content(text).keys(), self._passages[text]
            covering[text] = sum(
                sum(words[term] for term in held & words.keys()) > _COVERS * sum(words.values())
                for answer, words in asked
                if key not in dict(answer.blamed)
            )
        for text, count in covering.most_common(1):
            if 2 * count >= len(asked):
                key, retrieved_by = self._passages[text]
                return TopicDocument(key, text[:EXCERPT], count, retrieved_by)
        return None

    @lazy
    def _joined(self) -> tuple[str, list[int], list[str]]:
        lower = [text.lower() for text in self._passages]
        return "".join(lower), list(accumulate(map(len, lower))), list(self._passages)

    def _holding(self, phrase: str) -> Iterator[str]:
        joined, ends, texts = self._joined
        start = 0
        while (found := joined.find(phrase, start)) >= 0:
            number = bisect_right(ends, found)
            start = ends[number]
            yield texts[number]


def _content(text: str) -> dict[str, float]:
    return {word.term: weight for word, weight in Wording(text).words if weight}
