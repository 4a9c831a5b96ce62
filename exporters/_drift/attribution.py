"""Says where a change came from, by comparing its results with the baseline's."""

import math
from collections import defaultdict

from groundwatch._core.diagnoses import is_fault
from groundwatch.exporters._drift.losses import GroupedLosses, LossSums, split_group

_CLEAR_DEVIATIONS = 2
_TAKEOVER = 0.25
"""A label value whose share of the traffic grew by this much is a suspect for that alone."""

LabelValue = tuple[str, str]


def moved_label(before: GroupedLosses, now: GroupedLosses, usual: float) -> LabelValue | None:
    """Of the values that are new, took over or fare worse than the rest, the one whose losses
    are furthest above the `usual` mean. A value that every result always had explains nothing."""
    earlier = _by_label(before)
    suspects = []
    for value, sums in _by_label(now).items():
        past = earlier.get(value)
        growth = sums.count / now.count - (past.count / before.count if past else 0)
        excess = (sums.mean - usual) * math.sqrt(sums.count)
        if excess > 0 and (not past or growth > _TAKEOVER or _outpaces(sums, past, now, before)):
            suspects.append((round(excess, 6), growth, value))
    return max(suspects)[-1] if suspects else None


def _outpaces(part: LossSums, past: LossSums, now: GroupedLosses, before: GroupedLosses) -> bool:
    """Its losses rose clearly more than those of the results without it."""
    rest, past_rest = now.count - part.count, before.count - past.count
    if rest < 1:
        return False
    rest_before = (before.total - past.total) / past_rest if past_rest else before.mean
    lead = (part.mean - past.mean) - ((now.total - part.total) / rest - rest_before)
    return lead > _CLEAR_DEVIATIONS * math.sqrt(now.variance * (1 / part.count + 1 / rest))


def _by_label(losses: GroupedLosses) -> dict[LabelValue, LossSums]:
    sums: dict[LabelValue, LossSums] = defaultdict(LossSums)
    for group, (count, total) in losses.groups.items():
        for value in split_group(group)[0].items():
            sums[value].include(LossSums(count, total))
    return sums


def grown_diagnosis(before: GroupedLosses, now: GroupedLosses) -> str | None:
    earlier = _diagnosis_shares(before)
    grown = []
    for diagnosis, share in _diagnosis_shares(now).items():
        past = earlier.get(diagnosis, 0)
        if share - past > _CLEAR_DEVIATIONS * math.sqrt(past * abs(1 - past) / now.count):
            grown.append((share - past, diagnosis))
    return max(grown)[1] if grown else None


def _diagnosis_shares(losses: GroupedLosses) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    for group, (count, _) in losses.groups.items():
        diagnosis = split_group(group)[1]
        if is_fault(diagnosis):
            shares[diagnosis] += count / losses.count
    return shares
