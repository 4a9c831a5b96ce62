"""Follows the sums of a whole answer, in which one result feeds the next.

A figure is known if a passage or the user gave it, or if known figures give it. Among many figures
some sum fits by chance, so one operand must be the user's, or stand in the answer itself.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import combinations, permutations, product

from groundwatch.scorers._judges.lexical.checks.arithmetic import Derivation, derivations
from groundwatch.scorers._judges.lexical.checks.figures import ClaimFigures
from groundwatch.scorers._text.alignment import Alignment
from groundwatch.scorers._text.lazy import lazy
from groundwatch.scorers._text.quantities import CALENDAR, Quantity
from groundwatch.scorers._text.quantities.units import DAY

_MOST_FIGURES, _MOST_RECKONED, _MOST_STATEMENTS = 64, 16, 40
_MOST_OF_A_KIND = 7
_ROUNDS = 3
_MOST_WRONG = 50
_OF_A_YEAR = re.compile(r"(?i)year|annual|年|jahr|año|\b(?:par|un) an\b")
_SIGN = re.compile(r"[=×÷+−]")
_MONTHS = Quantity(0, 0, "", (12,))


class Reckoning:
    def __init__(self, alignments: Sequence[Alignment]) -> None:
        self._alignments = alignments
        self.wrong_figures = 0

    @property
    def is_hopeless(self) -> bool:
        """So many figures are wrong that seeking a sum for each further one is time wasted."""
        return self.wrong_figures > _MOST_WRONG

    def of(self, quantity: Quantity) -> Derivation | None:
        return self._found.get(quantity)

    @lazy
    def _found(self) -> dict[Quantity, Derivation]:
        alignments = self._alignments[:_MOST_FIGURES]
        placed = [(a, q) for a in alignments for q in a.claim.quantities]
        told = [q for q in self._alignments[0].told.quantities if not q.weak][:_MOST_OF_A_KIND]
        if not (told or any(map(_shows_working, alignments))):
            return {}
        known, unknown = list(told), []
        for alignment, quantity in placed[:_MOST_FIGURES]:
            if quantity.weak or quantity.is_year or any(map(quantity.equals, told)):
                continue
            if ClaimFigures(alignment).is_stated(quantity):
                known.append(quantity)
            else:
                unknown.append((alignment, quantity))
        found: dict[Quantity, Derivation] = {}
        for _ in range(_ROUNDS):
            before = len(found)
            for alignment, quantity in unknown[:_MOST_RECKONED]:
                if quantity not in found and (step := self._step(alignment, quantity, known)):
                    found[quantity] = step
                    known.append(quantity)
            if len(found) == before:
                break
        return found

    def _step(
        self, alignment: Alignment, target: Quantity, known: list[Quantity]
    ) -> Derivation | None:
        own = alignment.claim.quantities
        first = sorted(known, key=lambda quantity: quantity not in own)
        near = [q for s in alignment.closest for q in s.quantities[:_MOST_OF_A_KIND]]
        is_yearly = _OF_A_YEAR.search(f"{alignment.claim.text} {alignment.question.text}")
        figures = [*first, *[_MONTHS] * bool(is_yearly), *near, *self._of_passages]
        usable, anchors = _distinct(figures), set(known)
        if anchors.isdisjoint(usable):
            return None
        for step in _candidates(target, usable, anchors):
            is_exact = abs(step.value - target.face) < 0.0051 or (
                target.step < target.face / 50 and target.rounds(step.value, 0.01)
            )
            if is_exact and not anchors.isdisjoint(step.operands):
                return step
        return None

    @lazy
    def _of_passages(self) -> list[Quantity]:
        statements = self._alignments[0].sources.statements[:_MOST_STATEMENTS]
        return [q for s in statements for q in s.quantities[:_MOST_OF_A_KIND]]


def _shows_working(alignment: Alignment) -> bool:
    claim = alignment.claim
    has_word = not claim.vocabulary.arithmetic.isdisjoint(claim.forms)
    is_marked = has_word or alignment.assertion.kind == "cell" or _SIGN.search(claim.text)
    return bool(is_marked and claim.quantities)


def _distinct(figures: Sequence[Quantity]) -> list[Quantity]:
    kinds: dict[str, dict[float, Quantity]] = {}
    for quantity in figures:
        alike = kinds.setdefault(quantity.kind, {})
        if len(alike) < _MOST_OF_A_KIND and quantity.face and not quantity.is_year:
            alike.setdefault(quantity.face * quantity.size, quantity)
    return [quantity for alike in kinds.values() for quantity in alike.values()]


def _candidates(
    target: Quantity, figures: list[Quantity], known: set[Quantity]
) -> Iterator[Derivation]:
    """The simplest first."""
    if target.kind in CALENDAR:
        yield from _later_or_earlier(target, figures)
        return
    usable = [q for q in figures if q.kind == "time" or q.kind not in CALENDAR]
    for pair in combinations(usable, 2):
        is_of_use = target.kind in ("", "percent", "duration", pair[0].kind, pair[1].kind)
        if (is_of_use or not (pair[0].kind and pair[1].kind)) and not known.isdisjoint(pair):
            yield from derivations(target, pair)
    # Among bare numbers, two steps would reach almost any.
    if target.kind in ("", "percent"):
        return
    # A record gives its amounts without a unit.
    amounts = [q for q in usable if q.kind and q.shares_kind(target)] or [
        q for q in usable if not q.kind
    ]
    counts = [q for q in usable if q.kind not in ("percent", "time") and q.face > 1]
    counts = [q for q in counts if not (q.kind and q.shares_kind(target))][:_MOST_OF_A_KIND]
    worth = {q: q.face * (q.size / target.size if q.kind else 1) for q in amounts}
    for a, n in product(amounts, counts):
        yield Derivation(n.face * worth[a], "{} × {}", (n, a))
    for a, b, c in permutations(amounts, 3):
        yield Derivation(worth[a] + worth[b] + worth[c], "{} + {} + {}", (a, b, c))
        yield Derivation(worth[a] - worth[b] - worth[c], "{} - {} - {}", (a, b, c))
    for a, (n, m) in product(amounts, combinations(counts, 2)):
        yield Derivation(n.face * worth[a] * m.face, "{} × {} × {}", (n, a, m))
    for (a, b), n in product(permutations(amounts, 2), counts):
        yield Derivation(n.face * worth[a] + worth[b], "{} × {} + {}", (n, a, b))
        yield Derivation(n.face * (worth[a] - worth[b]), "{} × ({} - {})", (n, a, b))


def _later_or_earlier(target: Quantity, figures: list[Quantity]) -> Iterator[Derivation]:
    """A point is no plain number, so only those that fit are given, under the target's face."""
    points = [q for q in figures if q.kind == target.kind]
    spans = [q for q in figures if q.kind == "duration" and q.values]
    for point, span, sign in product(points, spans, (1, -1)):
        if _moved(point, sign * span.values[0]) in target.values:
            yield Derivation(target.face, "{} + {}" if sign > 0 else "{} - {}", (point, span))


def _moved(point: Quantity, seconds: float) -> float | None:
    if point.kind == "time" and abs(seconds) < DAY:
        return (point.values[0] + seconds / 60) % (DAY / 60)
    month, day = divmod(int(point.values[0]), 100)
    if point.kind != "date" or not (1 <= month <= 12 and DAY <= abs(seconds) <= 366 * DAY):
        return None
    moved = date(2025, month, 1) + timedelta(days=day - 1, seconds=seconds)
    return moved.month * 100 + moved.day
