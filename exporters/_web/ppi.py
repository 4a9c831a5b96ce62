"""The true share of hallucinated answers, by prediction-powered inference.

The judge's mean risk over all answers is precise but biased; the labels are unbiased but few. The
estimate is the labels' mean, moved by how far the judge finds all answers riskier than the labelled
ones. As in PPI++ (Angelopoulos, Duchi and Zrnic, 2023) that move is weighted by how well the risk
predicts the labels, so a useless judge does no harm.
"""

from dataclasses import dataclass

from groundwatch._core.intervals import mean_interval
from groundwatch._storage import Sums

FEWEST_LABELS = 10

# Among a hundred labels, hallucinations and the judge's misses may number none or a few, where the
# textbook normal interval is far too sure. So the sums are padded, as `mean_interval` pads its own.
_IMAGINED_MISS = 1.0
"""Added to the squared errors: one answer that the judge got wholly wrong."""
_IMAGINED_SPREAD = 0.25
"""Draws the weight towards 1, plain PPI, while the labelled risks hardly differ."""


@dataclass(frozen=True)
class Figure:
    """A value with its 95 % interval."""

    value: float
    lower: float
    upper: float


def mean_of(sums: Sums) -> Figure:
    return Figure(*mean_interval(sums.count, sums.total, sums.squares))


def share(part: float, whole: float) -> Figure:
    return Figure(*mean_interval(whole, part, part))


def corrected_rate(bad: Sums, good: Sums, everything: Sums) -> Figure:
    """Each argument sums the judge's risks: of the answers labelled hallucinated, of those
    labelled faithful, and of all answers, of which the labelled are a random sample."""
    labels = bad.count + good.count
    rate, risk = bad.count / labels, (bad.total + good.total) / labels
    label_spread = bad.count * (1 - rate)
    risk_spread = max(bad.squares + good.squares - labels * risk**2, 0)
    covariation = bad.total - bad.count * risk
    padded_spread = risk_spread + _IMAGINED_SPREAD
    weight = max((covariation + _IMAGINED_SPREAD) / padded_spread, 0)
    shift = everything.total / everything.count - risk
    estimate = min(max(rate + weight * shift, 0), 1)

    errors = label_spread - 2 * weight * covariation + weight**2 * risk_spread
    unexplained = (errors + _IMAGINED_MISS) / (label_spread + _IMAGINED_MISS)
    # The weight is an estimate too, which matters as the traffic moves away from what was labelled.
    unexplained *= 1 + labels * shift**2 / padded_spread
    labelled_share = min(labels / everything.count, 1)
    labels_worth = labels / (unexplained * (1 - labelled_share) + labelled_share)
    return share(estimate * labels_worth, labels_worth)
