"""Tells whether a score fell over new questions, or over those that were asked before too."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.special import bdtrc

from groundwatch._core.topics import Shift
from groundwatch.records import Exchange, Result
from groundwatch.scorers._topics.answers import asked
from groundwatch.scorers._topics.grouping import by_question, group

Side = Sequence[tuple[Exchange, Result]]

_FEWEST = 10
_CHANCE = 0.005
_GROWTH = 2
_LITTLE = 0.25
"""A part that brings less than this share of the loss is not worth a mention."""
_CLEAR_DEVIATIONS = 2


def shift(before: Side, after: Side, losses: Mapping[str, float]) -> Shift | None:
    """`losses` are by id, and larger for a worse answer. None if too few have one, and text."""
    earlier, later = (
        [asked(*each) for each in side if each[0].id in losses and each[0].user_input.strip()]
        for side in (before, after)
    )
    if min(len(earlier), len(later)) < _FEWEST:
        return None
    is_later = {answer.id for answer in later}
    groups = group(by_question([*earlier, *later])).groups
    ids = [[answer.id for question in each.questions for answer in question] for each in groups]
    olds = np.array([sum(id not in is_later for id in each) for each in ids])
    news = np.array(list(map(len, ids))) - olds
    novelty = _novelty(olds, news)
    usual = [losses[answer.id] for answer in earlier]
    parts = [(share, id) for share, each in zip(novelty, ids, strict=True) for id in each]
    new, rise = np.array([(share, losses[id]) for share, id in parts if id in is_later]).T
    rise -= np.mean(usual)
    if rise.sum() <= 0:
        return None
    by_new, by_same, same = rise @ new, rise @ (1 - new), (1 - new).sum()
    if by_new < _LITTLE * rise.sum():
        return "same"
    noise = math.sqrt(max(np.var(usual), 0.01) * same * (1 + same / len(usual)))
    return "both" if by_same > max(_LITTLE * rise.sum(), _CLEAR_DEVIATIONS * noise) else "new"


def _novelty(olds: np.ndarray, news: np.ndarray) -> np.ndarray:
    """For each group, the share of its later answers that the earlier ones did not foretell."""
    expected = olds * news.sum() / olds.sum()
    chance = bdtrc(news - 1, olds + news, news.sum() / (olds.sum() + news.sum()))
    has_grown = (chance < _CHANCE) & (news >= _GROWTH * expected)
    novelty = np.where(has_grown, 1 - expected / np.maximum(news, 1), 0)
    # Some questions are always of a kind never seen: as many as were seen only once (Good, 1953).
    is_unseen = (olds == 0) & ~has_grown
    unseen, others = news[is_unseen].sum(), news[~has_grown].sum()
    usual = ((olds == 1).sum() + 1) / (olds.sum() + 2)
    if unseen > _GROWTH * usual * others and bdtrc(unseen - 1, others, usual) < _CHANCE:
        novelty[is_unseen] = 1 - usual * others / unseen
    return novelty
