"""The true rate of answers that were not all sampled alike.

Labels say nothing of a generator that came after them, since the judge's bias may be another there.
So the answers are split wherever the labels lie thicker on one side than chance explains, in time
or by version. Each part is estimated from its own labels. One with none may hold any rate.
"""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from groundwatch._core.agreement import Floats
from groundwatch._storage import Sums
from groundwatch.exporters._web.ppi import FEWEST_LABELS, Figure, corrected_rate, share

ALL, FLAGGED, BAD, GOOD = range(4)
"""A cell sums the risks of all its answers, the judge's flags, and the risks of the answers that
are labelled hallucinated and faithful."""

_UNEVEN = 7
"""The deviance from which a split is made: as when 3.5 labels were due and none came."""
_MOST_SPLITS = 24

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Cells:
    """One for each period and set of labels."""

    starts: NDArray[np.int64]
    label_sets: NDArray[np.int64]
    """Each is known by a number."""
    sums: Floats
    """By cell and kind: count, total and squares."""

    def where(self, chosen: Mask) -> Self:
        return type(self)(self.starts[chosen], self.label_sets[chosen], self.sums[chosen])

    def summed(self, kind: int) -> Sums:
        count, total, squares = self.sums[:, kind].sum(axis=0).tolist()
        return Sums(round(count), total, squares)

    @property
    def answers(self) -> Floats:
        return self.sums[:, ALL, 0]

    @property
    def labels(self) -> Floats:
        return self.sums[:, BAD, 0] + self.sums[:, GOOD, 0]


class StratifiedRate(NamedTuple):
    rate: Figure
    unsampled: float
    """The share of the answers that lie where no label was drawn."""


def stratified_rate(cells: Cells) -> StratifiedRate:
    """There must be labels. Errors of sampling add as squares; what is unknown adds in full."""
    pooled, whole = (cells.summed(BAD), cells.summed(GOOD)), cells.answers.sum()
    value = below = above = unsampled = guessed = 0.0
    for stratum in _strata(cells):
        bad, good, everything = map(stratum.summed, (BAD, GOOD, ALL))
        weight, labels = everything.count / whole, bad.count + good.count
        if labels >= FEWEST_LABELS:
            own = corrected_rate(bad, good, everything)
        else:
            # A stray label would make the part's rate 0 or 1. So the others' labels stand in for
            # those that it lacks, in the estimate only: the interval rests on its own.
            guess = corrected_rate(*pooled, everything).value
            guess = (bad.count + (FEWEST_LABELS - labels) * guess) / FEWEST_LABELS
            if not labels:
                unsampled += weight
                guessed += weight * guess
                continue
            own = share(bad.count, labels)
            guessed += weight * (guess - own.value)
        value += weight * own.value
        below = hypot(below, weight * (own.value - own.lower))
        above = hypot(above, weight * (own.upper - own.value))
    lower, upper = value - below, value + above + unsampled
    ends = (min(max(value + guessed, lower), upper), lower, upper)
    return StratifiedRate(Figure(*(float(min(max(end, 0), 1)) for end in ends)), float(unsampled))


def _strata(cells: Cells) -> list[Cells]:
    """The most uneven are split first. What the labels say plays no part."""
    strata = [(*_best_split(cells), cells)]
    for _ in range(_MOST_SPLITS):
        strata.sort(key=lambda each: each[0])
        if strata[-1][0] < _UNEVEN:
            break
        _, side, uneven = strata.pop()
        strata += ((*_best_split(part), part) for part in map(uneven.where, (side, ~side)))
    return [stratum for *_, stratum in strata]


def _best_split(cells: Cells) -> tuple[float, Mask]:
    """Up to some period against the later ones, or one set of labels against the others."""
    periods = np.unique(cells.starts, return_inverse=True)[1]
    answers, labels = (
        np.concatenate([np.bincount(periods, each).cumsum(), np.bincount(cells.label_sets, each)])
        for each in (cells.answers, cells.labels)
    )
    due = answers * cells.labels.sum() / cells.answers.sum()
    rest = cells.labels.sum() - labels, cells.labels.sum() - due
    deviances = _deviance(labels, due) + _deviance(*rest)
    best, count = int(deviances.argmax()), periods.max() + 1
    return deviances[best], periods <= best if best < count else cells.label_sets == best - count


def _deviance(found: Floats, due: Floats) -> Floats:
    tiny = 1e-9
    return np.asarray(2 * found * np.log(np.maximum(found, tiny) / np.maximum(due, tiny)))
