"""The passages of one exchange, indexed so that a claim finds its evidence in bounded time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from groundwatch.scorers._builtin.fields import Field, find_fields
from groundwatch.scorers._builtin.quantities import Quantity
from groundwatch.scorers._builtin.sentence import Sentence, without_addresses
from groundwatch.scorers._builtin.vocabulary import Vocabulary, normalize
from groundwatch.scorers._sentences import sentence_spans

_CANDIDATES = 48
_KEPT = 6


class Statement(Sentence):
    """A sentence or a field of a passage."""

    passage: int
    position: int
    """Among all statements."""
    span: tuple[int, int]
    field: Field | None


class Sources:
    def __init__(self, passages: Sequence[str], vocabulary: Vocabulary) -> None:
        self.passages = passages
        self.vocabulary = vocabulary
        self.statements: list[Statement] = []
        self.passage_terms: list[set[str]] = [set() for _ in passages]
        self.pairs: set[tuple[str, str]] = set()
        self.holders: dict[str, list[Statement]] = defaultdict(list)
        """For each term, the statements that hold it."""
        self._openings: dict[int, Statement] = {}
        self._copies: dict[tuple[str, ...], list[Statement]] = defaultdict(list)
        for index, passage in enumerate(passages):
            for span, text, field in _statements(passage):
                statement = Statement(without_addresses(normalize(text)), vocabulary)
                statement.passage, statement.span, statement.field = index, span, field
                statement.position = len(self.statements)
                self._add(statement)

    def _add(self, statement: Statement) -> None:
        self.statements.append(statement)
        self._openings.setdefault(statement.passage, statement)
        self.passage_terms[statement.passage] |= statement.term_set
        self.pairs.update(pairwise(statement.terms))
        self._copies[tuple(statement.terms)].append(statement)
        holders = self.holders
        for term in statement.term_set:
            holders[term].append(statement)

    def evidence(self, statement: Statement) -> str:
        start, end = statement.span
        return self.passages[statement.passage][start:end].strip()

    def copies(self, sentence: Sentence) -> list[Statement]:
        """Statements with the same terms in the same order."""
        return self._copies.get(tuple(sentence.terms), [])[:_CANDIDATES]

    def closest(self, weights: dict[str, float], sentence: Sentence) -> list[Statement]:
        """The statements that hold most of the weighted terms, the best first."""
        candidates = dict.fromkeys(self.copies(sentence))
        # Rare terms first: in a huge text, the frequent ones are never reached.
        for holders in sorted(filter(None, map(self.holders.get, weights)), key=len):
            if len(candidates) >= _CANDIDATES:
                break
            candidates.update(dict.fromkeys(holders[:_CANDIDATES]))

        def overlap(statement: Statement) -> tuple[float, int]:
            shared = sum(map(weights.__getitem__, weights.keys() & statement.term_set))
            # Rounded, since the order of a set would otherwise show in the last bit.
            return round(shared, 6), -len(statement.terms)

        def fit(statement: Statement) -> tuple[bool, float]:
            in_order = 0.3 * len(sentence.pairs & statement.pairs)
            return statement.text == sentence.text, overlap(statement)[0] + in_order

        return sorted(sorted(candidates, key=overlap, reverse=True)[:_KEPT], key=fit, reverse=True)

    def neighbours(self, statement: Statement) -> list[Statement]:
        """The statement with the ones before and after it in its passage."""
        nearby = self.statements[max(statement.position - 1, 0) : statement.position + 2]
        return [other for other in nearby if other.passage == statement.passage]

    def opening(self, statement: Statement) -> Statement:
        """The first statement of the same passage, which is often its title."""
        return self._openings[statement.passage]

    @cached_property
    def is_structured(self) -> bool:
        return 2 * sum(s.field is not None for s in self.statements) > len(self.statements)

    def holding(self, terms: Iterable[str]) -> list[Statement]:
        return [s for term in terms for s in self.holders.get(term, [])[:_CANDIDATES]]

    def like(self, quantity: Quantity) -> list[tuple[Statement, Quantity]]:
        """Quantities anywhere in the passages that may equal this one, or round to it."""
        found = {
            other: statement
            for key in _keys(quantity)
            for statement, other in self._quantities.get(key, [])[:_CANDIDATES]
        }
        return [(statement, other) for other, statement in found.items()]

    @cached_property
    def _quantities(self) -> dict[str, list[tuple[Statement, Quantity]]]:
        index = defaultdict(list)
        for statement in self.statements:
            for quantity in statement.quantities:
                for key in _keys(quantity):
                    index[key].append((statement, quantity))
        return index


def _keys(quantity: Quantity) -> Iterable[str]:
    numbers = (*quantity.faces, *quantity.values)
    return dict.fromkeys(f"{number:.{digits}e}" for digits in (9, 1) for number in numbers)


def _statements(passage: str) -> Iterator[tuple[tuple[int, int], str, Field | None]]:
    position = 0
    for field in find_fields(passage):
        if field.start - position > 8:
            yield from _prose(passage, position, field.start)
        position = field.end
        subject = "" if field.record == field.value else field.record
        text = f"{subject} {field.parent} {field.key} = {field.value}" if field.key else field.value
        yield (field.start, field.end), text, field
    yield from _prose(passage, position, len(passage))


def _prose(passage: str, start: int, end: int) -> Iterator[tuple[tuple[int, int], str, None]]:
    text = passage[start:end]
    for first, last in sentence_spans(text):
        yield (start + first, start + last), text[first:last], None
