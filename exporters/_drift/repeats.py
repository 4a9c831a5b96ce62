"""Tells a burst of one question by its scores, since results do not hold the question."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_REMEMBERED = 200
_COUNTED_COPIES = 3
_SETTLING_SECONDS = 3600


@dataclass(slots=True)
class Repeats:
    """Only a newcomer among varied results is a suspect. Where results are often alike, or have
    always included this one, equal scores are no sign of equal questions."""

    recent: dict[int, tuple[float, int]] = field(default_factory=dict)
    """By a hash of the scores: when they first came, and how often they have."""

    def is_copy(self, scores: Mapping[str, float], now: float, patience: float) -> bool:
        """Copies that keep coming for longer than `patience` are the new traffic, and count."""
        if not any(0 < score < 1 for score in scores.values()):
            return False
        # Unlike that of strings, the hash of numbers is the same in every process.
        key = hash(tuple(scores.values()))
        first, copies = self.recent.pop(key, (now, 0))
        varied = len(self.recent) >= _REMEMBERED - 1
        self.recent[key] = (first, copies + 1)
        if len(self.recent) > _REMEMBERED:
            del self.recent[next(iter(self.recent))]
        newcomer = first >= _SETTLING_SECONDS and now - first < patience
        return varied and newcomer and copies >= _COUNTED_COPIES
