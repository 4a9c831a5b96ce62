"""Notices a claim that grants what a passage rules out, in other words than its negation."""

from collections.abc import Iterator

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks.attachment import is_other_side
from groundwatch.scorers._builtin.checks.finding import Finding, contrast
from groundwatch.scorers._builtin.checks.negation import Clause, clauses_of
from groundwatch.scorers._builtin.languages import compiled
from groundwatch.scorers._builtin.sentence import Sentence
from groundwatch.scorers._builtin.sources import Statement

_LONGEST_CLAIM = 12
_ONE_WORD = 0.75


def check_exclusions(alignment: Alignment) -> Iterator[Finding]:
    claim = alignment.claim
    if claim.negated or len(claim.term_set) > _LONGEST_CLAIM or len(claim.clause_starts) > 1:
        return
    if not claim.vocabulary.restricting.isdisjoint(claim.forms):
        return
    statements = [s for s in alignment.closest[:3] if not s.field]
    if finding := _ruled_out(alignment, statements) or _opened_to_all(alignment, statements[:1]):
        yield finding


def _ruled_out(alignment: Alignment, statements: list[Statement]) -> Finding | None:
    """`Open on Sunday` for `open on weekdays, closed on Sunday`: the claim names what one clause
    alone is about, and takes the rest from elsewhere."""
    claim, vocabulary = alignment.claim, alignment.claim.vocabulary
    said = _said(claim)
    opposed = set().union(*map(vocabulary.opposites, said)) & vocabulary.negative - said
    condition = compiled(vocabulary.language.phrases.condition)
    for statement in statements:
        is_denial = statement.negated and len(said & statement.term_set) > 1
        if not is_denial and opposed.isdisjoint(statement.term_set):
            continue
        is_hedged = not vocabulary.restricting.isdisjoint(statement.forms)
        if is_hedged or condition.search(statement.text) or is_other_side(claim, statement):
            continue
        clauses = [clause for each in statements for clause in clauses_of(each)]
        for clause in clauses:
            if clause.sentence is statement and _is_against(alignment, clause, opposed):
                own = claim.term_set & clause.content
                own = own.difference(*[other.content for other in clauses if other is not clause])
                is_named = sum(map(vocabulary.weight, own)) >= _ONE_WORD
                if is_named and _keeps_order(claim, clause, own):
                    reason = f"passage says {clause.quoted()}"
                    return Finding("flipped_negation", reason, statement)
    return None


def _said(claim: Sentence) -> set[str]:
    """Its terms, with `required` for a `must`."""
    vocabulary = claim.vocabulary
    is_obliging = not vocabulary.obliging.isdisjoint(claim.forms)
    return claim.term_set | vocabulary.required if is_obliging else claim.term_set


def _is_against(alignment: Alignment, clause: Clause, opposed: set[str]) -> bool:
    claim, vocabulary = alignment.claim, alignment.claim.vocabulary
    if not clause.negated:
        # What else it lists is no matter, but a figure would narrow it to some time or case.
        rest = clause.content - claim.term_set - opposed
        return not (
            opposed.isdisjoint(clause.content)
            or any(term[0].isdecimal() for term in rest)
            or sum(map(vocabulary.weight, rest)) > 1
        )
    # `Excluded` and `free` may be the claim's own way to say no.
    says_no = not vocabulary.negative.isdisjoint(
        set(claim.forms) - clause.content - vocabulary.obliging
    )
    is_whole = len(clause.content) > 1 and clause.content <= _said(claim)
    return len(clause.negated) == 1 and is_whole and not says_no


def _keeps_order(claim: Sentence, clause: Clause, subject: set[str]) -> bool:
    """`Open the door` does not say that the door is open."""
    terms = [word.term for word in clause.words if word.term in clause.content]
    shared = set(terms).union(*map(claim.vocabulary.opposites, terms))
    opening = next(term for term in claim.terms if term in shared)
    return opening in subject or terms[0] not in subject


def _opened_to_all(alignment: Alignment, statements: list[Statement]) -> Finding | None:
    """`Anyone may` for `only managers may`."""
    claim = alignment.claim
    phrases = claim.vocabulary.language.phrases
    if not (everyone := compiled(phrases.everyone).search(claim.text)):
        return None
    for statement in statements:
        only = compiled(phrases.only).search(statement.text)
        if not only or statement.negated or compiled(phrases.everyone).search(statement.text):
            continue
        few = set(claim.vocabulary.terms(only[0])) - claim.vocabulary.restricting
        rest = set(claim.vocabulary.terms(claim.text.replace(everyone[0], " ")))
        if few and rest and few.isdisjoint(claim.term_set) and rest <= statement.term_set:
            return Finding("opposite_word", contrast(everyone[0], only[0]), statement)
    return None
