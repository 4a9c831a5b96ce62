"""A claim beside the statements that bear on it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from groundwatch.scorers._builtin.sentence import Sentence
from groundwatch.scorers._builtin.sources import Sources, Statement
from groundwatch.scorers._builtin.vocabulary import Word, is_character

_BARE_WEIGHT = 3
_QUESTION_WEIGHT = 0.3


@dataclass
class Alignment:
    claim: Sentence
    question: Sentence
    sources: Sources
    is_whole_answer: bool = False

    @cached_property
    def wording(self) -> list[Word]:
        """The words with content, less those of quantities, which have their own check."""
        claim = self.claim
        figures = {at for q in claim.quantities if not q.weak for at in range(q.start, q.end)}
        return [w for w in claim.words if w.term in claim.term_set and w.start not in figures]

    @cached_property
    def weights(self) -> dict[str, float]:
        weight = self.claim.vocabulary.weight
        return {word.term: weight(word.term) for word in self.wording}

    @cached_property
    def mass(self) -> float:
        return sum(self.weights.values())

    @cached_property
    def is_bare(self) -> bool:
        """An answer of a word or two, which means something only with its question."""
        return self.is_whole_answer and self.mass <= _BARE_WEIGHT

    @cached_property
    def closest(self) -> list[Statement]:
        weights = dict.fromkeys(self.claim.terms, 0.6) | self.weights
        if self.is_bare:
            weight = self.claim.vocabulary.weight
            share = _QUESTION_WEIGHT / max(1, len(self.question.term_set) / 8)
            weights = {term: share * weight(term) for term in self.question.terms} | weights
        return self.sources.closest(weights, self.claim)

    @property
    def best(self) -> Statement | None:
        return self.closest[0] if self.closest else None

    @cached_property
    def is_copy(self) -> bool:
        text = self.claim.text.rstrip(".。!")
        return any(statement.text.rstrip(".。!") == text for statement in self.closest[:1])

    def covered(self, terms: set[str]) -> float:
        """The share of the claim's wording that is among `terms`."""
        if not self.mass:
            return 1.0
        return sum(weight for term, weight in self.weights.items() if term in terms) / self.mass

    @cached_property
    def coverage(self) -> float:
        return self.covered(self.best.term_set if self.best else set())

    @cached_property
    def novel(self) -> dict[str, float]:
        """The terms that no passage holds, with their weights.

        A character says little by itself, so without a neighbour from the claim it is half new.
        """
        holders, pairs = self.sources.holders, self.sources.pairs
        novel = {term: weight for term, weight in self.weights.items() if term not in holders}
        if not self.claim.text.isascii():
            own = self.claim.terms
            paired = {term for pair in pairwise(own) if pair in pairs for term in pair}
            near = self.best.term_set if self.best and len(own) > 4 else set()
            for term, weight in self.weights.items():
                if is_character(term) and len(own) > 1 and term not in paired and term not in near:
                    novel.setdefault(term, weight / 2)
        return novel
