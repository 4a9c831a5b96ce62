"""Detectors to compare with. Their thresholds are set by simulation on steady streams, to use up
a given rate of false alarms exactly."""

import math
from collections.abc import Callable

import numpy as np

from benchmarks.drift_streams import Numbers

Statistic = Callable[[Numbers], Numbers]
"""Above 0 while it suspects a change."""


def told_cusum(before: float, after: float) -> Statistic:
    """For scores of 0 and 1 this is the likelihood-ratio CUSUM, which nothing beats."""
    good = math.log((1 - before) / (1 - after))
    level = good / (good + math.log(after / before))

    def statistic(scores: Numbers) -> Numbers:
        walk = np.cumsum(scores - level)
        return walk - np.minimum(np.minimum.accumulate(walk), 0)

    return statistic


def window_mean(size: int, baseline: int) -> Statistic:
    """For a fixed threshold on the last `size` scores, as a margin over the baseline's mean."""

    def statistic(scores: Numbers) -> Numbers:
        sums = np.cumsum(np.concatenate([np.zeros(size), scores - scores[:baseline].mean()]))
        return (sums[size:] - sums[:-size]) / size

    return statistic


def median_delay(
    statistic: Statistic, healthy: list[Numbers], changed: list[Numbers], at: int
) -> float:
    """The threshold allows one false alarm for each healthy stream, from the place `at` on. That
    is also where the others change."""
    peaks = np.concatenate([_peaks(statistic(scores)[at:]) for scores in healthy])
    threshold = np.sort(peaks)[-len(healthy) - 1] + 1e-9
    crossings = (np.flatnonzero(statistic(scores)[at:] > threshold) for scores in changed)
    return float(np.median([found[0] + 1 if len(found) else np.inf for found in crossings]))


def _peaks(values: Numbers) -> Numbers:
    """An alarm lasts until the statistic is back at 0, so each rise counts once."""
    return np.maximum.reduceat(values, np.append(0, np.flatnonzero(values <= 0)))
