"""A cumulative sum that remembers the losses behind it, and can discount short spells."""

from dataclasses import dataclass, field
from typing import NamedTuple

from groundwatch.exporters._drift.limits import Limit
from groundwatch.exporters._drift.tally import Tally

_MOST_IN_A_SPELL = 0.26
"""So a signal takes four spells, and a burst, which may straddle two, gets only half way."""


class Moment(NamedTuple):
    """What the scores of one result share."""

    time: float | None
    elapsed: float
    """Seconds since the first result, by a clock that never runs backwards."""
    group: str
    rarity: float


@dataclass(slots=True)
class Cusum:
    value: float = 0
    spell_start: float = 0
    """The value when the current spell began."""
    since: float | None = None
    excursion: Tally = field(default_factory=Tally)
    """The losses since the value was last 0."""

    def add(self, step: float, loss: float, moment: Moment) -> Tally | None:
        """Gives back the excursion if it ends here, having come to nothing."""
        self.value += step
        if self.value > 0:
            if not self.excursion.count:
                self.since = moment.time
            self.excursion.add(loss, moment.group)
            return None
        self.value = self.spell_start = 0
        if not self.excursion.count:
            return None
        ended, self.excursion = self.excursion, Tally()
        return ended

    def end_spell(self, limit: Limit) -> None:
        self.value = self.spell_start = self._credible(limit)

    def signals(self, limit: Limit, *, in_spells: bool) -> bool:
        return (self._credible(limit) if in_spells else self.value) >= limit.threshold

    def _credible(self, limit: Limit) -> float:
        """The value, with what one spell can add held to a part of the threshold."""
        return min(self.value, self.spell_start + limit.threshold * _MOST_IN_A_SPELL)
