"""Checks each number, amount, date and time of a claim against the passages."""

from collections.abc import Iterator

from groundwatch.scorers._builtin.alignment import Alignment
from groundwatch.scorers._builtin.checks.arithmetic import Derivation, derivations
from groundwatch.scorers._builtin.checks.attachment import affinity, bound, is_hedged, subject
from groundwatch.scorers._builtin.checks.finding import Finding, contrast
from groundwatch.scorers._builtin.lazy import lazy
from groundwatch.scorers._builtin.quantities import CALENDAR, Quantity
from groundwatch.scorers._builtin.sources import Statement

Placed = tuple[Statement, Quantity]

_MOST_COMPARED = 12
_SAME_SUBJECT = 0.5
_CLEAR_MARGIN = 0.35
_SMALL_COUNT = 10


class NumberCheck:
    def __init__(self, alignment: Alignment, *, checks_place: bool, is_timetabled: bool) -> None:
        """`is_timetabled` leaves days, and which day a time belongs to, to the check of hours."""
        self._alignment = alignment
        self._claim = alignment.claim
        self._is_timetabled = is_timetabled
        self._checks_place = checks_place and not is_timetabled
        self.derived: list[str] = []
        """How the computed figures come about."""
        self.confirmed = 0

    def findings(self) -> Iterator[Finding]:
        for quantity in self._claim.quantities:
            if self._is_timetabled and quantity.kind in ("weekday", "duration"):
                continue
            if finding := self._check_weak(quantity) if quantity.weak else self._check(quantity):
                yield finding

    @lazy
    def _nearby(self) -> list[Placed]:
        return [(s, q) for s in self._alignment.closest[:3] for q in s.quantities[:30]]

    def _rivals(self, quantity: Quantity) -> list[Placed]:
        return [(s, q) for s, q in self._nearby if self._is_rival(quantity, q)]

    def _check(self, quantity: Quantity) -> Finding | None:
        if self._is_manner_of_speaking(quantity):
            return None
        if not (self._is_stated(quantity) or self._matches_anywhere(quantity)):
            return self._unmatched(quantity, self._rivals(quantity))
        finding = None
        if self._checks_place and not self._is_in_place(quantity):
            matches = [(s, q) for s, q in self._nearby if self._agrees(quantity, s, q)]
            matches = matches or self._matches_anywhere(quantity)
            finding = self._misplaced(quantity, matches) or self._reversed(quantity, matches)
        self.confirmed += not finding
        return finding

    def _is_stated(self, quantity: Quantity) -> bool:
        """A quick look in the likeliest places, which spares reading every passage's figures."""
        alignment = self._alignment
        terms = self._claim.vocabulary.terms(self._claim.quote(quantity))
        likely = [*alignment.closest[:1], *alignment.sources.holding(terms[:1])[:6]]
        return any(quantity.equals(other) for s in likely for other in s.quantities)

    def _is_in_place(self, quantity: Quantity) -> bool:
        """The best statement has it between the same words."""
        best = self._alignment.best
        around = self._claim.text[max(quantity.start - 40, 0) : quantity.end + 20]
        return best is not None and len(around) > 50 and around in best.text

    def _matches_anywhere(self, quantity: Quantity) -> list[Placed]:
        anywhere = self._alignment.sources.like(quantity) + self._nearby
        return [(s, q) for s, q in anywhere if self._agrees(quantity, s, q)]

    def _check_weak(self, quantity: Quantity) -> Finding | None:
        """`once` for `twice`, or `first` for `second`, in a sentence that is otherwise copied."""
        best = self._alignment.best
        if not (best and quantity.start) or len(self._claim.term_set - best.term_set) > 1:
            return None
        if len(best.quantities) != len(self._claim.quantities):
            return None
        other = best.quantities[self._claim.quantities.index(quantity)]
        if quantity.equals(other) or self._claim.text[: quantity.start] != best.text[: other.start]:
            return None
        return self._conflict(quantity, (best, other))

    def _agrees(self, quantity: Quantity, statement: Statement, source: Quantity) -> bool:
        if quantity.equals(source):
            return True
        comparable = not (quantity.kind and source.kind) or quantity.shares_kind(source)
        if not comparable or quantity.step * quantity.size <= source.step * source.size:
            return False
        if quantity.kind in CALENDAR or source.kind in CALENDAR or _is_year(source):
            return False
        exact = source.face * (source.size / quantity.size if quantity.kind else 1)
        if is_hedged(self._claim, quantity) and not is_hedged(statement, source):
            return abs(quantity.face - exact) <= min(quantity.step, abs(exact) * 0.1)
        is_precise = source.step * 100 <= quantity.step
        is_shortened = source.step < 1 or quantity.step >= 1e4
        return is_shortened and quantity.rounds(exact, 0.05 if is_precise else 0.025)

    def _is_rival(self, quantity: Quantity, other: Quantity) -> bool:
        """Whether `other` could be the figure that the answer should have given."""
        if other.weak or quantity.equals(other):
            return False
        if quantity.kind and other.kind:
            same_figure = quantity.faces == other.faces and quantity.kind not in CALENDAR
            return quantity.shares_kind(other) or (same_figure and other.kind not in CALENDAR)
        if _is_year(quantity) or _is_year(other):
            return _is_year(quantity) == _is_year(other) or quantity.kind == other.kind
        return not {quantity.kind, other.kind} & {"weekday", "month", "date"}

    def _subject(self, quantity: Quantity) -> dict[str, float]:
        own = subject(self._claim, quantity)
        if not self._alignment.is_bare:
            return own
        weight = self._claim.vocabulary.weight
        return {term: weight(term) for term in self._alignment.question.terms} | own

    def _misplaced(self, quantity: Quantity, matches: list[Placed]) -> Finding | None:
        """The number is in the passages, but another is said of what the claim is about."""
        alignment = self._alignment
        rivals = [(s, q) for s, q in self._rivals(quantity) if self._could_replace(quantity, s, q)]
        if not rivals:
            return None
        own = self._subject(quantity)
        rival_fit, (statement, other) = _best_fit(own, quantity, rivals)
        fit = _best_fit(own, quantity, matches)[0]
        if rival_fit - fit < _CLEAR_MARGIN:
            return None
        # The passages may hold it in a better place than the closest statements.
        fit = _best_fit(own, quantity, matches + self._matches_anywhere(quantity))[0]
        if rival_fit - fit < _CLEAR_MARGIN or self._derivation(quantity, has_rival=True):
            return None
        if alignment.is_bare and alignment.question.terms:
            is_clear = rival_fit - fit >= 1 and fit < rival_fit / 2
        else:
            is_whole = alignment.is_short and alignment.covered(statement.term_set) == 1
            is_clear = bool(statement.field) or rival_fit >= (0.5 if is_whole else 0.7) * sum(
                own.values()
            )
        said = self._claim.quote(quantity)
        reason = f"{contrast(said, statement.quote(other))}; {said} is said of something else"
        return Finding("misplaced_number" if is_clear else "doubtful_number", reason, statement)

    def _could_replace(self, quantity: Quantity, statement: Statement, other: Quantity) -> bool:
        alignment = self._alignment
        if statement.field and statement.field.key:
            return alignment.covered(statement.term_set) >= 0.5 and not self._states(other)
        is_strict = self._states(other) or not alignment.is_short
        needed = 0 if alignment.is_bare and alignment.question.terms else 1 if is_strict else 0.7
        is_alike = other.kind == quantity.kind and (other.kind or other.spelled == quantity.spelled)
        if is_strict and other.size != quantity.size:
            return False
        return bool(is_alike) and alignment.covered(statement.term_set) >= needed

    def _reversed(self, quantity: Quantity, matches: list[Placed]) -> Finding | None:
        """`at least 5` for `at most 5`."""
        statement, other = matches[0]
        limit = bound(self._claim, quantity)
        if not limit or any(bound(*match) != -limit for match in matches):
            return None
        if self._claim.negated or statement.negated or self._alignment.coverage < 0.7:
            return None
        limits = ("a lower", "an upper")[::limit]
        reason = contrast(f"{self._claim.quote(quantity)} is {limits[1]} limit", f"{limits[0]} one")
        return Finding("opposite_word", reason, statement) if other.kind not in CALENDAR else None

    def _unmatched(self, quantity: Quantity, rivals: list[Placed]) -> Finding | None:
        alignment, said = self._alignment, self._claim.quote(quantity)
        rivals = [
            (s, q)
            for s, q in rivals
            if alignment.covered(s.term_set) >= _SAME_SUBJECT or alignment.is_bare
            if not self._states(q)
        ]
        rival = _best_fit(self._subject(quantity), quantity, rivals)[1] if rivals else None
        if derivation := self._derivation(quantity, has_rival=bool(rival)):
            self.derived.append(f"{derivation} gives {said}")
            return None
        if any(quantity.equals(asked) for asked in alignment.question.quantities):
            return self._from_question(quantity, rival)
        if near_miss := self._near_miss(quantity):
            reason = f"answer says {said}, but {near_miss} gives {near_miss.result}"
            return Finding("changed_number", reason, alignment.best)
        if rival:
            return self._conflict(quantity, rival)
        # Counts and days of the week are often gathered from a list or a range.
        is_count = quantity.spelled and quantity.face <= _SMALL_COUNT
        is_gathered = (
            not alignment.is_short
            if quantity.kind == "weekday"
            else is_count and not alignment.is_bare
        )
        return Finding(
            "doubtful_number" if is_gathered else "new_number", f"no passage says {said}"
        )

    def _is_manner_of_speaking(self, quantity: Quantity) -> bool:
        """The scale in `4 stars out of 5`, or `一个月` where the passage has `每月`."""
        claim, best = self._claim, self._alignment.best
        if claim.quote(quantity) == "24/7":
            return True
        if claim.text.endswith("out of ", 0, quantity.start):
            return quantity.face == 5 and "star" in claim.term_set
        if not (best and quantity.spelled and quantity.face == 1):
            return False
        unit = claim.vocabulary.terms(claim.quote(quantity))[-1:]
        is_counted = any(
            q.kind == quantity.kind and q.size == quantity.size for q in best.quantities
        )
        return best.term_set.issuperset(unit) and not is_counted

    def _from_question(self, quantity: Quantity, rival: Placed | None) -> Finding | None:
        """The user's own figure is no invention, unless it is affirmed against the passage's."""
        if not rival or self._claim.negated:
            return None
        limit = bound(*rival)
        if limit and quantity.values and rival[1].values:
            is_past = (quantity.values[0] - rival[1].values[0]) * limit > 0
        else:
            is_past = not limit or (quantity.face - rival[1].face) * limit > 0
        is_alone = len({q.start for q in self._claim.quantities if not q.weak}) == 1
        return self._conflict(quantity, rival) if is_past and is_alone else None

    def _conflict(self, quantity: Quantity, rival: Placed) -> Finding:
        statement, other = rival
        reason = contrast(self._claim.quote(quantity), statement.quote(other))
        return Finding("changed_number", reason, statement)

    def _states(self, source: Quantity) -> bool:
        return any(quantity.equals(source) for quantity in self._claim.quantities[:30])

    def _derivations(self, quantity: Quantity) -> Iterator[Derivation]:
        if quantity.kind in CALENDAR:
            return iter(())
        alignment = self._alignment
        around = alignment.sources.neighbours(alignment.best) if alignment.best else []
        found = [q for _, q in self._nearby] + [q for s in around for q in s.quantities[:30]]
        figures = [
            *alignment.question.quantities[:4],
            *sorted(found, key=self._states, reverse=True),
        ]
        return derivations(quantity, [q for q in figures if not q.weak])

    def _derivation(self, quantity: Quantity, *, has_rival: bool) -> Derivation | None:
        """Among many figures some sum fits by chance, so there must be a sign of arithmetic."""
        alignment, claim = self._alignment, self._claim
        said = {*claim.forms, *alignment.question.forms}
        if alignment.best and has_rival:
            said.difference_update(alignment.best.forms)
        announced = not claim.vocabulary.arithmetic.isdisjoint(said) or "=" in claim.text
        asked = alignment.question.quantities
        is_ratio = self._is_new_percentage(quantity)
        if not (announced or is_ratio or asked or len(claim.quantities) > 2 or not has_rival):
            return None
        is_copied = has_rival and alignment.best and self._differs_only_in_figures(alignment.best)
        for derivation in self._derivations(quantity):
            if quantity.rounds(derivation.value, 0.01 if quantity.step > 1 else 0.03):
                shown = all(map(self._states, derivation.operands)) and not is_copied
                prompted = any(operand in asked for operand in derivation.operands)
                if (
                    shown
                    or is_ratio
                    or ((announced or prompted or not has_rival) and not is_copied)
                ):
                    return derivation
        return None

    def _differs_only_in_figures(self, statement: Statement) -> bool:
        alignment = self._alignment
        same_count = len(statement.quantities) == len(self._claim.quantities)
        return same_count and alignment.coverage == 1 and alignment.mass >= 2

    def _is_new_percentage(self, quantity: Quantity) -> bool:
        return quantity.kind == "percent" and all(q.kind != "percent" for _, q in self._nearby)

    def _near_miss(self, quantity: Quantity) -> Derivation | None:
        if not self._is_new_percentage(quantity):
            return None
        near = [d for d in self._derivations(quantity) if abs(d.value - quantity.face) <= 2]
        return min(near, key=lambda d: abs(d.value - quantity.face), default=None)


def _best_fit(
    own: dict[str, float], quantity: Quantity, placed: list[Placed]
) -> tuple[float, Placed]:
    """The one that is said of most nearly the same thing."""
    scored = [
        (affinity(own, subject(*one)) + 0.125 * (one[1].kind == quantity.kind), one)
        for one in placed[:_MOST_COMPARED]
    ]
    return max(scored, key=lambda pair: pair[0])


def _is_year(quantity: Quantity) -> bool:
    is_plain = not quantity.kind and quantity.end - quantity.start == 4
    return quantity.kind == "year" or (is_plain and 1000 <= quantity.face <= 2100)
