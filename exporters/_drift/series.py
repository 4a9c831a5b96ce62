"""The detector of one metric, for one service and judge."""

from dataclasses import dataclass, field

from groundwatch._settings.drift import DriftSettings
from groundwatch.exporters._drift.baseline import Baseline, Reference
from groundwatch.exporters._drift.cusum import Cusum, Moment
from groundwatch.exporters._drift.limits import FORMING_SCALES, SCALES, Limit, Limits, limits_for
from groundwatch.exporters._drift.tally import Tally

FEWEST_SCORES = 30
"""A baseline in time says nothing until it holds this many."""
_FORMING_TOLERANCE = 0.05
"""Room for the hours of the day that a forming baseline has not seen yet."""
_SPELLS_TO_KNOW_TRAFFIC = 12
_RECENT_SCORES = 2000


@dataclass(slots=True)
class Change:
    since: float | None
    losses: Tally
    """Those since the change, the latest weighing most, without those that may be its end."""
    recovery: Cusum = field(default_factory=Cusum)
    """A CUSUM of its own, so that a long alarm takes no longer to clear than a short one."""

    def add(self, loss: float, moment: Moment, clearing: Limit) -> None:
        if relapse := self.recovery.add(clearing.level - loss, loss, moment):
            self.losses.merge(relapse)
        if not self.recovery.value:
            self.losses.add(loss, moment.group)
        if self.losses.count > _RECENT_SCORES:
            self.losses.halve()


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
    newest: float = 0
    """The time of the newest request that it has a score for."""
    last_elapsed: float | None = None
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
        self._keep_time(moment)
        if self.reference is None:
            self._learn(None, loss, moment, settings)
            return
        limits = self._limits(self.reference, moment.rarity, settings)
        in_spells = settings.drift_ignores_bursts
        if in_spells and self._spell_ends(self.reference, moment, settings.drift_burst):
            self._end_spell(limits)
        if self.change:
            self.change.add(loss, moment, limits.clearing)
            if self.change.recovery.signals(limits.clearing, in_spells=in_spells):
                self.change = None
            return
        signalled = False
        for cusum, limit in zip(self.cusums, limits.raising, strict=True):
            ended = cusum.add(loss - limit.level, loss, moment)
            if cusum.value >= limit.threshold:
                signalled |= cusum.signals(limit, in_spells=in_spells)
            elif self.forming and not cusum.value and cusum is self.cusums[0]:
                # Losses join a forming baseline only once they have proved not to begin a change.
                self._learn(ended, loss, moment, settings)
        if signalled:
            self._raise(self.reference)

    def _keep_time(self, moment: Moment) -> None:
        if moment.time and moment.time > self.newest:
            self.newest = moment.time
        if self.forming:
            if self.last_elapsed is not None and not self.change:
                self.baseline.seconds += moment.elapsed - self.last_elapsed
            self.last_elapsed = moment.elapsed

    def _limits(self, reference: Reference, rarity: float, settings: DriftSettings) -> Limits:
        if self.forming:
            tolerance = max(settings.drift_min_shift, _FORMING_TOLERANCE)
            return limits_for(reference, tolerance, rarity, FORMING_SCALES)
        return limits_for(reference, settings.drift_min_shift, rarity, SCALES)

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

    def _end_spell(self, limits: Limits) -> None:
        for cusum, limit in zip(self.cusums, limits.raising, strict=True):
            cusum.end_spell(limit)
        if self.change:
            self.change.recovery.end_spell(limits.clearing)

    def _raise(self, reference: Reference) -> None:
        likeliest = max(
            (cusum for cusum in self.cusums if cusum.excursion.count),
            key=lambda cusum: cusum.excursion.count * (cusum.excursion.mean - reference.mean) ** 2,
        )
        self.change = Change(likeliest.since, likeliest.excursion)
        self.cusums = [Cusum() for _ in SCALES]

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
