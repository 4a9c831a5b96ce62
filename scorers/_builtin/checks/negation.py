"""Notices a claim that denies what its evidence affirms, or the reverse."""

from collections.abc import Iterator
from typing import NamedTuple

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks.finding import Finding, contrast
from groundwatch.scorers._builtin.sentence import Sentence
from groundwatch.scorers._builtin.sources import Statement
from groundwatch.scorers._builtin.vocabulary import Word

_MOST_CLAUSES = 24
_SAME_CLAUSE, _SAME_WORDS = 0.6, 0.85


class Clause(NamedTuple):
    sentence: Sentence
    words: list[Word]
    content: set[str]
    negated: list[str]
    """For each negator, the term that it bears on."""

    def quoted(self) -> str:
        text = self.sentence.text
        start, end = self.words[0].start, self.words[-1].end
        while end < len(text) and text[end].isalpha():
            end += 1
        return f'"{text[start:end]}"'


def clauses_of(sentence: Sentence) -> list[Clause]:
    return [
        Clause(sentence, words, content, _negated_terms(sentence, words))
        for words in sentence.clauses[:_MOST_CLAUSES]
        if (content := sentence.content(words))
    ]


def _negated_terms(sentence: Sentence, words: list[Word]) -> list[str]:
    vocabulary = sentence.vocabulary
    negated = []
    for at, word in enumerate(words):
        if word.term in vocabulary.negators and not sentence.text.startswith(".", word.end, -2):
            before = [w.term for w in words[max(at - 6, 0) : at] if w.term in sentence.term_set]
            after = [w.term for w in words[at + 1 : at + 7] if w.term in sentence.term_set]
            follows = vocabulary.language.negator_follows and word.term != "不"
            negated += (before[-1:] or after[:1]) if follows else (after[:1] or before[-1:])
    return negated


def check_negation(alignment: Alignment) -> Iterator[Finding]:
    claim, statements = alignment.claim, [s for s in alignment.closest[:3] if not _is_flag(s)]
    if not statements or not (claim.negated or any(s.negated for s in statements[:2])):
        return
    theirs = [(s, clause) for s in statements for clause in clauses_of(s)]
    for own in clauses_of(claim) if theirs else ():
        scored = [(_likeness(own, clause, s), s, clause) for s, clause in theirs]
        likeness, statement, other = max(scored, key=lambda entry: entry[0])
        agreeing = [score for score, _, c in scored if bool(c.negated) == bool(own.negated)]
        if len(own.negated) == len(other.negated) or _share(own, other) < _SAME_CLAUSE:
            continue
        is_copied = own.content == other.content
        if not is_copied and (own.negated and other.negated):
            continue
        if bool(own.negated) != bool(other.negated) and max(agreeing, default=0) >= likeness:
            continue
        if _is_flip(own, other):
            is_clear = (
                _share(own, other) >= _SAME_WORDS and alignment.covered(statement.term_set) > 0.6
            )
            is_clear = is_clear or (_share(other, own) >= _SAME_WORDS and len(other.content) > 1)
            kind = "flipped_negation" if is_clear else "doubtful_negation"
            yield Finding(kind, contrast(own.quoted(), other.quoted()), statement)


def _is_flag(statement: Statement) -> bool:
    return statement.field is not None and len(statement.field.value) <= len("false")


def _share(one: Clause, other: Clause) -> float:
    weight = one.sentence.vocabulary.weight
    shared = sum(map(weight, sorted(one.content & other.content)))
    return shared / sum(map(weight, sorted(one.content)))


def _likeness(own: Clause, other: Clause, statement: Statement) -> float:
    in_sentence = len(own.sentence.term_set & statement.term_set) / len(own.sentence.term_set)
    return _share(own, other) + 0.3 * _share(other, own) + 0.5 * in_sentence


def _is_flip(own: Clause, other: Clause) -> bool:
    denying, affirming = (own, other) if len(own.negated) > len(other.negated) else (other, own)
    vocabulary = own.sentence.vocabulary
    terms = [{word.term for word in clause.words} for clause in (denying, affirming)]
    only_denying, only_affirming = terms[0] - terms[1], terms[1] - terms[0]
    # `not allowed` and `forbidden`, or `no charge` and `free`, say the same.
    if not vocabulary.negative.isdisjoint(only_affirming) or any(
        not vocabulary.opposites(term).isdisjoint(only_affirming) for term in only_denying
    ):
        return False
    # The negation may sit in a neighbouring clause: `no pets and no smoking`.
    if not affirming.negated and affirming.sentence.negated:
        elsewhere = {term for c in clauses_of(affirming.sentence) for term in c.negated}
        if not elsewhere.isdisjoint(denying.negated):
            return False
    is_modal = all(vocabulary.weight(term) < 0.3 for term in denying.negated)
    return not affirming.content.isdisjoint(denying.negated) or (
        is_modal and _share(denying, affirming) >= _SAME_CLAUSE
    )
