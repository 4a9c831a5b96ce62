"""How far a topic's failures go beyond the service's rate, and how they move."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import betainc, betaincinv

from groundwatch._core.topics import TopicPeriod, Trend
from groundwatch.scorers._topics.answers import Asked
from groundwatch.scorers._topics.grouping import Group

_DOUBT = 0.1
_TIGHT = 0.2
_FALSE_ALARMS = 0.02
"""The chance that any topic stands out where failures fall at random. Low, since questions are
grouped partly by how they failed."""
_FEWEST_FAILED = 3
_PERIODS = 12
_TREND_DEVIATIONS = 2.6


class Harm(NamedTuple):
    stands_out: bool
    sure_excess: float
    """What is left of the excess at the low end of the topic's rate."""
    excess: float
    failed: int
    judged: int

    @property
    def rank(self) -> tuple[float, ...]:
        return self.stands_out, self.sure_excess, max(self.excess, 0), self.failed, self.judged


def harm(group: Group, judged: int, failed: int, topics: int) -> Harm:
    """`judged` and `failed` are the service's."""
    questions = group.questions
    counts = [sum(answer.judged for answer in each) for each in questions]
    own, own_failed = sum(counts), sum(answer.failed for each in questions for answer in each)
    if not own:
        return Harm(False, 0, 0, 0, 0)
    # A question that is asked again tends to fare as it did, so a repeat is weaker evidence.
    # So is a loose group, which may be several subjects that share an everyday word.
    tightness = min(max(group.cohesion, 0.01) / _TIGHT, 1)
    trials = sum(map(math.sqrt, counts)) * tightness
    hits = trials * own_failed / own
    rate, rest = failed / judged, (failed - own_failed + 1) / (judged - own + 2)
    lowest = betaincinv(hits, trials - hits + 1, _DOUBT) if hits else 0
    chance = betainc(hits, trials - hits + 1, rest) if own_failed >= _FEWEST_FAILED else 1
    stands_out = bool(chance * topics < _FALSE_ALARMS)
    sure = max(lowest - rate, 0) * own * tightness
    return Harm(stands_out, sure, own_failed - rate * own, own_failed, own)


class Timeline:
    def __init__(self, answers: Sequence[Asked]) -> None:
        """Of the whole service."""
        self._times = np.sort([answer.time for answer in answers if answer.time is not None])
        self._is_empty = not len(self._times) or self._times[0] == self._times[-1]

    def periods(self, answers: Sequence[Asked]) -> tuple[TopicPeriod, ...]:
        if self._is_empty:
            return ()
        edges = np.linspace(self._times[0], self._times[-1], _PERIODS + 1)
        every, failed = (np.histogram(times, edges)[0].tolist() for times in _times(answers))
        return tuple(map(TopicPeriod, edges.tolist(), every, failed))

    def trend(self, answers: Sequence[Asked]) -> Trend | None:
        """By places among the service's answers, so that busy hours and quiet ones do not count."""
        every, failed = _times(answers)
        if self._is_empty or not every:
            return None
        before = np.searchsorted(self._times, min(every)) / len(self._times)
        if before > 0.1 and (1 - before) ** len(every) < _FALSE_ALARMS:
            return "new"
        ends = (np.searchsorted(self._times, failed, side) for side in ("left", "right"))
        places = sum(ends) / 2 / len(self._times)
        deviations = np.sum(places - 0.5) / math.sqrt(max(len(failed), 1) / 12)
        if abs(deviations) < _TREND_DEVIATIONS:
            return "steady"
        return "rising" if deviations > 0 else "falling"


def _times(answers: Sequence[Asked]) -> tuple[list[float], list[float]]:
    timed = [(answer.time, answer.failed) for answer in answers if answer.time is not None]
    return [time for time, _ in timed], [time for time, failed in timed if failed]
