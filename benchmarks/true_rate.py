"""How often the true hallucination rate's interval holds the truth, and how wide it is.

python -m benchmarks.true_rate FOLDER [LABELS]

FOLDER holds the labelled sets. Each stands for a service's traffic: a round draws 5,000 answers
from it, labels some at random, and estimates the share that the set's labels call hallucinated.
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.builtin_data import FITTED_SETS, UNFITTED_SETS, Row, read_set, to_exchange
from groundwatch._storage import RISK, Sums
from groundwatch.exporters._web.ppi import corrected_rate, share
from groundwatch.exporters._web.strata import Cells, stratified_rate
from groundwatch.scorers._judges.lexical import BuiltinJudge
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE
from groundwatch.scorers._scoring import score

TARGET = 0.93
DEPLOYS = {
    "labelled alike": (0.3, 1),
    "labelled a third as densely": (0.3, 1 / 3),
    "not labelled": (0.3, 0),
    "just begun, not labelled": (0.02, 0),
    "labelled five times as densely": (0.1, 5),
}
"""A new generator's share of the answers, and how its labels lie."""
_ANSWERS = 5000


class Outcome(NamedTuple):
    coverage: float
    width: float
    coverage_alone: float
    width_alone: float


def judged(rows: Sequence[Row]) -> list[tuple[bool, float]]:
    """The label and the built-in judge's risk."""
    judge = BuiltinJudge()
    scores = [score(to_exchange(row), judge, REFERENCE_FREE).scores for row in rows]
    return [(r["hallucinated"], s[RISK]) for r, s in zip(rows, scores, strict=True) if RISK in s]


def split_by_label(labelled: Iterable[tuple[bool, float]]) -> tuple[Sums, Sums]:
    """From pairs of "hallucinated" and risk, the `bad` and `good` of `corrected_rate`."""
    bad, good = Sums(), Sums()
    for hallucinated, risk in labelled:
        (bad if hallucinated else good).add(risk)
    return bad, good


def simulate(pairs: Sequence[tuple[bool, float]], labels: int = 100, rounds: int = 2000) -> Outcome:
    hallucinated, risks = np.array(pairs).T
    truth, chance, found = hallucinated.mean(), np.random.default_rng(0), []
    for _ in range(rounds):
        drawn = chance.integers(len(pairs), size=_ANSWERS)
        everything = Sums(_ANSWERS, risks[drawn].sum())
        bad, good = split_by_label(pairs[index] for index in drawn[:labels])
        both = corrected_rate(bad, good, everything), share(bad.count, labels)
        found.append([x for f in both for x in (f.lower <= truth <= f.upper, f.upper - f.lower)])
    return Outcome(*np.mean(found, axis=0))


def as_cells(labels, risks, drawn, versions=0, periods: int = 50) -> Cells:
    """From arrays over answers in order of time. `drawn` marks those whose label is known."""
    at = np.arange(len(risks)) * periods // len(risks) * 2 + versions
    kinds = (np.ones(len(risks)), 0 * risks, drawn * labels, drawn * (1 - labels))
    sums = [[np.bincount(at, kind * risks**power) for power in range(3)] for kind in kinds]
    every = np.arange(at.max() + 1)
    cells = Cells(every // 2, every % 2, np.transpose(sums, (2, 0, 1)))
    return cells.where(cells.answers > 0)


def simulate_deploy(old, new, share_new, labelled_new, *, canary=False, labels=200, rounds=500):
    """Coverage and width when a generator whose answers are `new` takes a share of the traffic,
    and is labelled `labelled_new` times as densely. A canary has a version, and runs beside the old
    one; any other comes last, and unannounced. Both are arrays of label and risk."""
    chance, found = np.random.default_rng(0), []
    for _ in range(rounds):
        place = chance.random(_ANSWERS) if canary else np.linspace(1, 0, _ANSWERS)
        is_new = place < share_new
        either = (each[chance.integers(len(each), size=_ANSWERS)] for each in (new, old))
        hallucinated, risks = np.where(is_new[:, None], *either).T
        density = np.where(is_new, labelled_new, 1.0)
        drawn = chance.random(_ANSWERS) < labels * density / density.sum()
        rate = stratified_rate(as_cells(hallucinated, risks, drawn, is_new * canary)).rate
        found.append([rate.lower <= hallucinated.mean() <= rate.upper, rate.upper - rate.lower])
    return np.mean(found, axis=0)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    labels = int(sys.argv[2]) if len(sys.argv) > 2 else 100
    print(f"With {labels} labels. The target is a coverage of at least {TARGET:.0%}.")
    print(f"{'set':18} true rate  mean risk  coverage  width  labels alone: coverage  width")
    for name in (*FITTED_SETS, *UNFITTED_SETS):
        pairs = judged(read_set(Path(sys.argv[1]), name))
        (truth, risk), found = np.mean(pairs, axis=0), simulate(pairs, labels)
        print(
            f"{name:18} {truth:9.3f} {risk:10.3f} {found.coverage:9.1%} {found.width:6.3f}"
            f" {found.coverage_alone:23.1%} {found.width_alone:6.3f}"
        )


if __name__ == "__main__":
    main()
