"""What the other judges say of a claim's words.

Judges cut an answer differently. One that rejects a whole sentence agrees with one that rejects its
second half, although the first half is then marked both ways.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from groundwatch.exporters._web.marks import Mark, answer_pieces

_MOST_SHOWN = 3
_COVERED = 0.8
"""The share of a claim that another judge must have backed, to be at odds with it."""


class Opinions(NamedTuple):
    beside: dict[str, list[str]]
    """By a claim's key, the keys of other judges' claims that agree with it or dispute it."""
    disputed: set[str]


def compare_judges(response: str, by_judge: Sequence[Sequence[Mark]]) -> Opinions:
    found = Opinions(defaultdict(list), set())
    for ours, theirs in permutations(by_judge, 2):
        overlaps = _overlaps(response, ours, theirs)
        for mark in ours:
            claim, others = mark.claim, overlaps[mark.key]
            alike = [o.key for o in others.values() if o.claim.supported == claim.supported]
            found.beside[mark.key] += alike[:_MOST_SHOWN]
            if not (claim.supported or alike) and _covered(mark, list(others.values())):
                found.disputed.update([mark.key, *others])
                found.beside[mark.key] += list(others)[:_MOST_SHOWN]
                for key in others:
                    found.beside[key].append(mark.key)
    return found


def _overlaps(
    response: str, ours: Sequence[Mark], theirs: Sequence[Mark]
) -> dict[str, dict[str, Mark]]:
    """By the key of each of ours, those of theirs that share a word with it."""
    keys, found = {mark.key for mark in ours}, defaultdict[str, dict[str, Mark]](dict)
    for piece in answer_pieces(response, [*ours, *theirs]):
        if any(map(str.isalnum, piece.text)):
            others = {mark.key: mark for mark in piece.marks if mark.key not in keys}
            for key in keys.intersection(mark.key for mark in piece.marks):
                found[key] |= others
    return found


def _covered(mark: Mark, others: Sequence[Mark]) -> bool:
    start, end = mark.claim.start, mark.claim.end
    shared = sum(min(end, each.claim.end) - max(start, each.claim.start) for each in others)
    return bool(others) and shared >= _COVERED * (end - start)
