"""Rates how well the passages and the answer bear on the question."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from groundwatch.records import PassageVerdict
from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.languages import compiled
from groundwatch.scorers._builtin.model import logistic
from groundwatch.scorers._builtin.quantities import CALENDAR
from groundwatch.scorers._builtin.sentence import Sentence
from groundwatch.scorers._builtin.sources import Sources, Statement

_MOST_TERMS = 64
_SPECIFIC = 1.5
"""The weight of terms from which a question can be understood by itself."""
_FOLLOW_UP = 2.5


class Topic:
    """What is asked: the question's terms, and for a follow-up those of the turns before."""

    def __init__(self, question: Sentence, earlier: Sequence[Sentence]) -> None:
        self.question = question
        phrases = question.vocabulary.language.phrases
        self._asks_quantity = bool(compiled(phrases.asks_quantity).search(question.text))
        self._asks_time = bool(compiled(phrases.asks_time).search(question.text))
        self.is_open = len(question.terms) < 8 and bool(
            compiled(phrases.asks_summary).search(question.text)
        )
        self.weights = {} if self.is_open else _weighted(question)
        for turn in earlier:
            if (lacking := _FOLLOW_UP - sum(self.weights.values())) >= 0 and not self.is_open:
                before = {t: w for t, w in _weighted(turn).items() if t not in self.weights}
                scale = min(0.6, lacking / (sum(before.values()) or 1))
                self.weights |= {term: weight * scale for term, weight in before.items()}
        self._mass = sum(self.weights.values())
        self.vagueness = max(0, 1 - self._mass / _SPECIFIC)

    @property
    def asks_figure(self) -> bool:
        return self._asks_quantity or self._asks_time

    def covered(self, terms: set[str]) -> float:
        return sum(w for term, w in self.weights.items() if term in terms) / (self._mass or 1)

    def has_figure(self, sentence: Sentence) -> bool:
        """Whether it holds a figure of the kind that is asked for."""
        return any(
            (self._asks_time or quantity.kind not in CALENDAR)
            and not any(map(quantity.equals, self.question.quantities[:8]))
            for quantity in sentence.quantities
            if not quantity.weak or quantity.kind
        )


def _weighted(sentence: Sentence) -> dict[str, float]:
    """Everyday words count for even less here than in a claim."""
    vocabulary = sentence.vocabulary
    return {term: vocabulary.topic_weight(term) for term in sentence.terms[-_MOST_TERMS:]}


class Relevance:
    def __init__(self, topic: Topic, sources: Sources, claims: Sequence[Alignment]) -> None:
        self._topic, self._sources, self._claims = topic, sources, claims
        self._fitting = sources.closest(topic.weights, topic.question)

    def passages(self) -> tuple[PassageVerdict, ...]:
        useful = set()
        for claim in self._claims:
            useful |= _useful_passages(claim)
        return tuple(
            PassageVerdict(useful=index in useful, relevance=round(rating, 4))
            for index, rating in enumerate(self._ratings)
        )

    def context(self) -> float:
        """Several passages may each hold a part of what is asked."""
        together = self._topic.covered(set().union(*self._sources.passage_terms))
        best = max(self._ratings, default=0)
        return best + (1 - best) * 0.3 * together * best

    def answer(self) -> float:
        topic, claims = self._topic, self._claims
        if not claims:
            return 0.0
        if claims[0].claim is topic.question:
            return 0.4 if topic.asks_figure else 0.9
        direct = topic.covered(set().union(*(claim.claim.term_set for claim in claims)))
        # `70` shares no word with its question, but the sentence that it comes from does.
        through = max((self._fit(c.best) * _held(c) for c in claims[:12] if c.best), default=0)
        closeness = max(direct, through)
        passed_over = max(0, self._best_fit - closeness)
        drawn = self._drawn(set().union(*self._sources.passage_terms), self._sources.pairs)
        score = -2.6 + 6 * closeness + min(direct, through) - 3 * passed_over
        score += drawn * (2.4 + 3 * topic.vagueness)
        rating = logistic(score)
        if claims[0].is_bare:
            is_figure = topic.asks_figure and topic.has_figure(claims[0].claim)
            is_unchecked = not self._sources.statements and claims[0].mass <= 2
            if is_figure or is_unchecked:
                return 0.5 + rating / 2
        return rating

    @cached_property
    def _best_fit(self) -> float:
        return max(map(self._fit, self._fitting[:3]), default=0)

    def _fit(self, statement: Statement) -> float:
        """The subject is often named in the sentence before, or in the heading."""
        nearby = [*self._sources.neighbours(statement), self._sources.opening(statement)]
        around = self._topic.covered(set().union(*(other.term_set for other in nearby)))
        own = self._topic.covered(statement.term_set)
        return own + (around - own) * (0.6 if own else 0.3)

    @cached_property
    def _answer_terms(self) -> dict[str, float]:
        """What the answer adds to the question."""
        asked = self._topic.question.term_set
        weight = self._sources.vocabulary.topic_weight
        return {
            term: weight(term)
            for claim in self._claims
            for term in (claim.weights if claim.mass > 1 else claim.claim.terms)
            if term not in asked
        }

    @cached_property
    def _answer_pairs(self) -> set[tuple[str, str]]:
        return set().union(*(claim.claim.pairs for claim in self._claims))

    def _drawn(self, terms: set[str], pairs: set[tuple[str, str]]) -> float:
        """How much of the answer comes from text with these terms."""
        own = self._answer_terms
        found = sum(own[term] for term in sorted(own.keys() & terms)) / (sum(own.values()) or 1)
        if len(self._answer_pairs) < 5:
            return found
        in_order = len(self._answer_pairs & pairs) / len(self._answer_pairs)
        return (_ramp(found, 0.25, 0.8) + _ramp(in_order, 0, 0.25)) / 2

    @cached_property
    def _ratings(self) -> list[float]:
        topic, sources = self._topic, self._sources
        fits: dict[int, float] = {}
        for statement in self._fitting:
            fit = self._fit(statement)
            if topic.asks_figure and not self._gives_figure(statement):
                fit *= 0.5
            fits[statement.passage] = max(fit, fits.get(statement.passage, 0))
        asked_pairs = set(pairwise(topic.question.terms[-_MOST_TERMS:]))
        drawn = self._drawn(set().union(*sources.passage_terms), sources.pairs)
        used = {claim.best.passage for claim in self._claims if claim.best}
        ratings = []
        for index, terms in enumerate(sources.passage_terms):
            covered = topic.covered(terms)
            in_order = len(asked_pairs & sources.pairs) / (len(asked_pairs) + 1)
            score = -3 + 3 * covered + 2.6 * fits.get(index, covered / 2) + in_order * covered
            if index in used:
                score += drawn * (1.6 + 3 * topic.vagueness + 1.2 * _ramp(covered, 0.3, 0.6))
            ratings.append(logistic(score) if terms else 0.0)
        return ratings

    def _gives_figure(self, statement: Statement) -> bool:
        return self._topic.has_figure(statement)


def _held(claim: Alignment) -> float:
    """How surely the claim comes from its best statement."""
    assert claim.best
    if claim.mass < 1:
        return float(not claim.claim.term_set.isdisjoint(claim.best.term_set))
    return _ramp(claim.coverage, 0.2, 0.6)


def _useful_passages(claim: Alignment) -> Iterable[int]:
    """Those with a statement that gives the claim, or a part that the better ones lack."""
    useful, given = set(), set()
    for statement in claim.closest:
        alone = claim.covered(statement.term_set)
        gain = claim.covered(given | statement.term_set) - claim.covered(given) * bool(given)
        is_as_good = alone >= max(0.6, 0.9 * claim.coverage) and not (
            claim.is_bare
            or {t for t in claim.claim.term_set if t[0].isdecimal()} - statement.term_set
        )
        if is_as_good or gain >= (0.25 if given else 0.4):
            useful.add(statement.passage)
        given |= statement.term_set
    return useful


def _ramp(value: float, low: float, high: float) -> float:
    return min(1, max(0, (value - low) / (high - low)))
