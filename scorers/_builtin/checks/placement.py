"""Checks that a figure which the passages do state is said of the same thing, in the same sense."""

import re

from groundwatch.scorers._builtin.checks.attachment import beside, bound, is_other_side
from groundwatch.scorers._builtin.checks.derived import derivation_of
from groundwatch.scorers._builtin.checks.figures import MOST_COMPARED, Figures, Placed
from groundwatch.scorers._builtin.checks.finding import Finding, contrast
from groundwatch.scorers._builtin.quantities import CALENDAR, Quantity
from groundwatch.scorers._builtin.sentence import Sentence
from groundwatch.scorers._builtin.sources import Statement

_ENDS_WORD = re.compile(r"(?<=[A-Za-z])\d")
_ROLE = re.compile(r"\b(from|to) $")
_CLEAR_MARGIN = 0.35


def check_placement(quantity: Quantity, figures: Figures) -> Finding | None:
    # Digits that end a word, as in `A320`, are part of a name.
    if _ENDS_WORD.match(figures.claim.text, quantity.start):
        return None
    return (
        _misplaced(quantity, figures)
        or _turned_around(quantity, figures)
        or _run_backwards(quantity, figures)
    )


def _matches(quantity: Quantity, figures: Figures) -> list[Placed]:
    return figures.matches(quantity) or figures.matches(quantity, anywhere=True)


def _misplaced(quantity: Quantity, figures: Figures) -> Finding | None:
    alignment = figures.alignment
    rivals = [
        (statement, other)
        for statement, other in figures.rivals(quantity, least_coverage=_least_coverage(figures))
        if _competes(quantity, statement, other, figures)
    ]
    if not (rivals and (matches := _matches(quantity, figures))):
        return None
    rival_fit, (statement, other) = figures.best_fit(quantity, rivals)
    if rival_fit - figures.best_fit(quantity, matches)[0] < _CLEAR_MARGIN:
        return None
    # The passages may hold it in a better place than the closest statements.
    fit = figures.best_fit(quantity, figures.matches(quantity, anywhere=True))[0]
    if rival_fit - fit < _CLEAR_MARGIN or derivation_of(quantity, figures, has_rival=True):
        return None
    if alignment.is_bare and alignment.question.terms:
        is_clear = rival_fit - fit >= 1 and fit < rival_fit / 2
    else:
        is_whole = alignment.is_short and alignment.covered(statement.term_set) == 1
        needed = (0.5 if is_whole else 0.7) * sum(figures.subject(quantity).values())
        is_clear = bool(statement.field) or (
            rival_fit >= needed and _is_about_claim((statement, other), figures)
        )
    if not is_clear:
        return None
    said = figures.claim.quote(quantity)
    reason = f"{contrast(said, statement.quote(other))}; {said} is said of something else"
    return Finding("misplaced_number", reason, statement)


def _least_coverage(figures: Figures) -> float:
    """Below this no statement competes, so its figures need not be read."""
    alignment = figures.alignment
    if alignment.is_bare:
        return 0
    return 0.5 if alignment.sources.has_fields else 0.7 if alignment.is_short else 1


def _is_about_claim(rival: Placed, figures: Figures) -> bool:
    """A figure among words that the claim does not use is about something else again."""
    weight, terms = figures.claim.vocabulary.weight, beside(*rival)
    shared = sum(weight(term) for term in terms if term in figures.claim.term_set)
    return shared >= sum(map(weight, terms)) / 2


def _competes(quantity: Quantity, statement: Statement, other: Quantity, figures: Figures) -> bool:
    """Whether `other` is enough like the quantity, in a statement enough like the claim."""
    alignment = figures.alignment
    coverage = alignment.covered(statement.term_set)
    if statement.field and statement.field.key:
        return coverage >= 0.5 and not figures.is_claimed(other)
    if other.kind != quantity.kind or not (other.kind or other.spelled == quantity.spelled):
        return False
    if not other.kind and max(quantity.face, other.face) > 100 * min(quantity.face, other.face):
        return False
    if figures.is_claimed(other):
        # With both in the claim, they are changed over only if they come in another order.
        return (
            coverage == 1 and other.size == quantity.size and not _keeps_order(statement, figures)
        )
    if not alignment.is_short:
        return coverage == 1 and other.size == quantity.size
    return coverage >= 0.7 or (alignment.is_bare and bool(alignment.question.terms))


def _keeps_order(statement: Statement, figures: Figures) -> bool:
    """`To 9 from 7` and `from 7 to 9` keep it too: the word before each figure tells its part."""
    claim = figures.claim
    own = [quantity for quantity in claim.quantities if not quantity.weak]
    theirs = iter(statement.quantities)
    return all(any(map(quantity.equals, theirs)) for quantity in own) or all(
        (role := _role(claim, q)) and f"{role} {claim.quote(q)}" in statement.text for q in own
    )


def _run_backwards(quantity: Quantity, figures: Figures) -> Finding | None:
    """`from 9 to 7` for `from 7 to 9`."""
    claim, best = figures.claim, figures.alignment.best
    if not (best and _role(claim, quantity) == "from") or figures.alignment.coverage < 0.7:
        return None
    own, theirs = ({_role(s, q): q for q in s.quantities[:MOST_COMPARED]} for s in (claim, best))
    if not {"from", "to"} <= own.keys() & theirs.keys() or quantity.equals(own["to"]):
        return None
    if not (quantity.equals(theirs["to"]) and own["to"].equals(theirs["from"])):
        return None
    source = f"from {best.quote(theirs['from'])}"
    return Finding("misplaced_number", contrast(f"from {claim.quote(quantity)}", source), best)


def _role(sentence: Sentence, quantity: Quantity) -> str:
    role = _ROLE.search(sentence.text, max(quantity.start - 6, 0), quantity.start)
    return role[1] if role else ""


def _turned_around(quantity: Quantity, figures: Figures) -> Finding | None:
    """`at least 5` for `at most 5`."""
    claim = figures.claim
    if not ((limit := bound(claim, quantity)) and (matches := _matches(quantity, figures))):
        return None
    statement, other = matches[0]
    if other.kind in CALENDAR or any(bound(*match) != -limit for match in matches):
        return None
    if claim.negated or statement.negated or figures.alignment.coverage < 0.7:
        return None
    if is_other_side(claim, statement):
        return None
    said, source = ("the most", "the least")[::limit]
    reason = contrast(f"{claim.quote(quantity)} is {said}", f"it is {source}")
    return Finding("opposite_word", reason, statement)
