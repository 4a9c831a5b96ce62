"""What the accuracy page makes of its figures: how far to trust a judge, and what to do next."""

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from groundwatch._core.agreement import FEWEST_OF_A_KIND, FEWEST_TO_LEARN_FROM
from groundwatch.exporters._web.accuracy import Accuracy, JudgeAgreement
from groundwatch.exporters._web.site import Site
from groundwatch.exporters._web.true_rates import BY_PEOPLE, TrueRate

_MARGINS = (0.1, 0.05, 0.03, 0.02, 0.01, 0.005)
_WORTH_ASKING = 0.8
"""A margin is offered if it is under this share of the present one."""


class Trust(NamedTuple):
    title: str
    meaning: str
    tone: Literal["good", "bad", ""] = ""


_UNMEASURED = Trust(
    "Not measured yet",
    f"That takes random labels on its answers, with {FEWEST_OF_A_KIND} of each kind.",
)
# By the low end of the AUROC's interval.
_TRUST = {
    0.85: Trust("Single answers", "Its verdict on one answer is usually right.", "good"),
    0.7: Trust("Ranking and trends", "Its worst answers are worth reading; any one may be fine."),
    0.55: Trust("Trends only", "It follows large changes. Do not act on a single verdict."),
    0: Trust("Not proven", "These labels do not show it to be much better than chance.", "bad"),
}


class MoreLabels(NamedTuple):
    labels: int
    margin: float


@dataclass(frozen=True)
class JudgeGuidance:
    judge: str
    trust: Trust
    basis: JudgeAgreement | None
    caveat: str | None


@dataclass(frozen=True)
class Guidance:
    judges: list[JudgeGuidance]
    lessons: int
    """The labels and verdicts that `fit` could learn from."""
    lacking: int
    commands: list[str]


def guidance(site: Site, found: Accuracy, judges: Sequence[str]) -> Guidance:
    every = [*found.agreement, *found.reference_agreement]
    of_judges = []
    for judge in dict.fromkeys([*judges, *(each.judge for each in found.agreement)]):
        basis = next((each for each in every if each.judge == judge and _is_telling(each)), None)
        lowest = basis.auroc.lower if basis and basis.auroc else -1
        trust = next((trust for least, trust in _TRUST.items() if lowest >= least), _UNMEASURED)
        of_judges.append(JudgeGuidance(judge, trust, basis, site.caveats.get(judge)))
    verdicts = max((r.labels for r in found.true_rates if r.against != BY_PEOPLE), default=0)
    lessons = found.random_labels + found.picked_labels + verdicts
    # The database's URL may hold its password.
    data = ("--data", str(site.settings.data.absolute()))
    source = ("--database", "URL") if site.settings.database else data
    where = (*source, "--service", found.service)
    commands = [
        ("fit", *where, "--out", "fitted.json"),
        ("rescore", *where, "--judge", "fitted", "--fitted-model", "fitted.json"),
    ]
    lacking = max(FEWEST_TO_LEARN_FROM - lessons, 0)
    return Guidance(
        of_judges, lessons, lacking, [shlex.join(("groundwatch", *c)) for c in commands]
    )


def _is_telling(found: JudgeAgreement) -> bool:
    return min(found.hallucinated, found.labels - found.hallucinated) >= FEWEST_OF_A_KIND


def more_labels(found: TrueRate) -> MoreLabels | None:
    """How many would bring the interval to the next round margin. It narrows with their root."""
    present = (found.rate.upper - found.rate.lower - found.unsampled) / 2
    margin = next((each for each in _MARGINS if each < _WORTH_ASKING * present), None)
    if margin is None or found.unsampled >= 1:
        return None
    # The answers that have none yet need their share, and will add their own error.
    wanted = found.labels * (present / margin) ** 2 / (1 - found.unsampled) ** 3
    return MoreLabels(math.ceil((wanted - found.labels) / 10) * 10, margin)
