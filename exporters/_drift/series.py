"""The detector of one metric, for one service and judge."""

from dataclasses import dataclass, field
from typing import NamedTuple

from groundwatch._settings.drift import DriftSettings
from groundwatch.exporters._drift.baseline import Baseline, Reference
from groundwatch.exporters._drift.limits import FORMING_SCALES, SCALES, Limit, Limits, limits_for
from groundwatch.exporters._drift.tally import Tally

FEWEST_SCORES = 30
"""A baseline in time says nothing until it holds this many."""
_FORMING_TOLERANCE = 0.05
"""Room for the hours of the day that a forming baseline has not seen yet."""
_SPELLS_TO_ALARM = 4
_SPELLS_TO_KNOW_TRAFFIC = 12
_RECENT_SCORES = 2000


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

    def credible(self, limit: Limit) -> float:
        """The value, with one spell's gain held to a part of the threshold."""
        return min(self.value, self.spell_start + limit.threshold / _SPELLS_TO_ALARM * 1.001)


@dataclass(slots=True)
class Change:
    since: float | None
    losses: Tally
    recovery: Cusum = field(default_factory=Cusum)


@dataclass(slots=True)
class Series:
    lower_is_better: bool
    baseline: Baseline = field(default_factory=Baseline)
    reference: Reference | None = None
    referenced: float = 0
    """The size of the baseline when the reference was last worked out."""
    forming: bool = True
    pinned: bool = False
    cusums: list[Cusum] = field(default_factory=lambda: [Cusum() for _ in SCALES])
    change: Change | None = None
    """Set while the alarm rings."""
    last_scored: float | None = None
    spell_began: float = 0
    spell_scores: int = 0

    def flip(self, value: float) -> float:
        """A score as a loss, or a loss as a score."""
        return value if self.lower_is_better else 1 - value

    @property
    def baseline_mean(self) -> float:
        return self.flip((self.reference or self.baseline.tally).mean)

    def add(self, score: float, moment: Moment, settings: DriftSettings) -> None:
        loss = self.flip(score)
        if self.forming:
            if self.last_scored is not None and not self.change:
                self.baseline.seconds += moment.elapsed - self.last_scored
            self.last_scored = moment.elapsed
        if self.reference is None:
            self._learn(None, loss, moment, settings)
            return
        limits = self._limits(self.reference, moment.rarity, settings)
        if self.change:
            self._watch_recovery(self.change, loss, moment, limits.clearing)
        else:
            self._watch(self.reference, loss, moment, limits, settings)

    def _limits(self, reference: Reference, rarity: float, settings: DriftSettings) -> Limits:
        if self.forming:
            tolerance = max(settings.drift_min_shift, _FORMING_TOLERANCE)
            return limits_for(reference, tolerance, rarity, FORMING_SCALES)
        return limits_for(reference, settings.drift_min_shift, rarity, SCALES)

    def _watch(
        self,
        reference: Reference,
        loss: float,
        moment: Moment,
        limits: Limits,
        settings: DriftSettings,
    ) -> None:
        in_spells = settings.drift_ignores_bursts
        if in_spells and self._spell_ends(reference, moment, settings.drift_burst):
            for cusum, limit in zip(self.cusums, limits.raising, strict=True):
                cusum.value = cusum.spell_start = cusum.credible(limit)
        signalled = False
        for cusum, limit in zip(self.cusums, limits.raising, strict=True):
            ended = cusum.add(loss - limit.level, loss, moment)
            if cusum.value >= limit.threshold:
                signalled |= not in_spells or cusum.credible(limit) >= limit.threshold
            # Losses join a forming baseline only once they have proved not to begin a change.
            if self.forming and cusum is self.cusums[0] and not cusum.value:
                self._learn(ended, loss, moment, settings)
        if signalled:
            self._raise(reference)

    def _spell_ends(self, reference: Reference, moment: Moment, burst: float) -> bool:
        """Until the baseline spans enough time to say what a burst is, scores that are many
        beside it end a spell too."""
        self.spell_scores += 1
        young = self.baseline.seconds < burst * _SPELLS_TO_KNOW_TRAFFIC
        full = young and self.spell_scores > reference.size / 10
        if moment.elapsed - self.spell_began < burst and not full:
            return False
        self.spell_began, self.spell_scores = moment.elapsed, 0
        return True

    def _raise(self, reference: Reference) -> None:
        likeliest = max(
            (cusum for cusum in self.cusums if cusum.excursion.count),
            key=lambda cusum: cusum.excursion.count * (cusum.excursion.mean - reference.mean) ** 2,
        )
        self.change = Change(likeliest.since, likeliest.excursion)
        self.cusums = [Cusum() for _ in SCALES]

    def _watch_recovery(self, change: Change, loss: float, moment: Moment, limit: Limit) -> None:
        """A CUSUM of its own, so that a long alarm takes no longer to clear than a short one."""
        if relapse := change.recovery.add(limit.level - loss, loss, moment):
            change.losses.merge(relapse)
        if not change.recovery.value:
            change.losses.add(loss, moment.group)
        if change.losses.count > _RECENT_SCORES:
            change.losses.halve()
        if change.recovery.value >= limit.threshold:
            self.change = None

    def _learn(
        self, held: Tally | None, loss: float, moment: Moment, settings: DriftSettings
    ) -> None:
        if held:
            self.baseline.absorb(held)
        self.baseline.add(loss, moment.group)
        size, wanted = self.baseline.tally.count, settings.baseline
        if not wanted.in_time:
            if size >= wanted.amount:
                self.settle()
        elif size >= FEWEST_SCORES:
            if self.baseline.seconds >= wanted.amount:
                self.settle()
            elif size >= 1.05 * self.referenced:
                self.reference, self.referenced = self.baseline.reference(), size

    def settle(self) -> None:
        """From here on the baseline stays as it is."""
        self.reference = self.baseline.reference()
        self.baseline.slots.clear()
        self.forming = False
