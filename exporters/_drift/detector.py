"""Watches every service, judge and metric, and shares the false-alarm budget among them."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from groundwatch._core.intervals import Interval, mean_interval
from groundwatch._core.settings.drift import DriftSettings
from groundwatch.exporters._drift.alarm import Alarm, BaselineStatus, ValueStatus
from groundwatch.exporters._drift.clock import Clock
from groundwatch.exporters._drift.comparisons import Comparisons, Turn
from groundwatch.exporters._drift.cusum import Moment
from groundwatch.exporters._drift.explaining import date, with_change, with_lapse
from groundwatch.exporters._drift.losses import group_of
from groundwatch.exporters._drift.repeats import Repeats
from groundwatch.exporters._drift.series import Change, MetricSeries

_DAY = 86400
_PAST_ALARMS = 50
"""Kept for each service."""
_LONGEST_VALUE = 120
_LOWEST_RARITY = math.log(10)
_BURSTS_OF_COPIES = 6
"""Identical results are surely one question, so their burst may last this many times longer."""
_SILENT_RESULTS, _SILENT_SECONDS = 50, 3600
"""A version of a judge is over when others have given this many results, for this long, alone."""
_FORMER_VERSIONS = 5


class Observation(NamedTuple):
    """What the detector needs of a result."""

    id: str
    service: str
    judge: str
    judge_version: str
    time: float | None
    scores: Mapping[str, float]
    group: str = group_of({}, None)
    labels: Mapping[str, str] = {}
    """Those that are compared."""
    length: float | None = None
    """Of the answer's claims, in characters."""


def compared_labels(labels: Mapping[str, str | None], settings: DriftSettings) -> dict[str, str]:
    found = ((name, labels.get(name)) for name in settings.compare_labels)
    return {name: value[:_LONGEST_VALUE] for name, value in found if value}


@dataclass(slots=True)
class Watch:
    """One judge's view of one service."""

    judge_version: str
    clock: Clock = field(default_factory=Clock)
    repeats: Repeats = field(default_factory=Repeats)
    traffic: float = 0
    """The number of recent results, each fading with its age."""
    series: dict[str, MetricSeries] = field(default_factory=dict)
    ringing: dict[str, Alarm] = field(default_factory=dict)
    """By metric, as they were raised."""
    comparisons: Comparisons = field(default_factory=Comparisons)
    lost_pins: dict[str, tuple[float, float] | None] = field(default_factory=dict)
    """By metric, the period that was pinned under another version of the judge."""
    former_versions: list[str] = field(default_factory=list)
    passed_over: tuple[int, float | None] = (0, None)
    """How many results in a row were of other versions, and the time of the first."""

    def keeps_version(self, other: Observation, running: Collection[str]) -> bool:
        """Whether to pass over another version's result. While replicas run several, their results
        come mixed: the watch stays with one as long as it lasts, and moves once."""
        count, since = self.passed_over
        since = since if count else other.time
        self.passed_over = count + 1, since
        if since is None or other.time is None:
            is_silent = count >= 10 * _SILENT_RESULTS
        else:
            is_silent = count >= _SILENT_RESULTS and other.time - since >= _SILENT_SECONDS
        version = other.judge_version
        is_leftover = version in self.former_versions and version not in running
        return not is_silent and (self.judge_version in running or is_leftover)

    @property
    def pins(self) -> dict[str, tuple[float, float] | None]:
        return self.lost_pins | {name: s.period for name, s in self.series.items() if s.pinned}

    def values(self) -> Iterator[ValueStatus]:
        for label, name, value in self.comparisons.values():
            scores = {}
            for metric, losses in value.recent.items():
                mean, *ends = map(
                    self.series[metric].flip,
                    mean_interval(losses.count, losses.total, losses.squares),
                )
                scores[metric] = Interval(mean, *sorted(ends))
            yield ValueStatus(
                label=label,
                value=name,
                order=value.results_before,
                newest=value.newest or 0,
                count=round(max((each.count for each in value.recent.values()), default=0)),
                scores=scores,
                ringing=bool(value.ringing),
            )


@dataclass(slots=True)
class ServiceState:
    watches: dict[str, Watch] = field(default_factory=dict)
    """By judge."""
    past: list[Alarm] = field(default_factory=list)

    def _in_use(self, idle: float) -> Iterator[tuple[str, str, MetricSeries]]:
        """Without the series that have had no score for `idle` seconds while others did."""
        every = [(j, m, s) for j, watch in self.watches.items() for m, s in watch.series.items()]
        newest = max((series.newest for _, _, series in every), default=0)
        return (each for each in every if newest - each[2].newest <= idle)

    def ringing(self, idle: float = math.inf) -> Iterator[Alarm]:
        """With the means and causes as they are now."""
        for judge, metric, series in self._in_use(idle):
            if series.change:
                yield with_change(self.watches[judge].ringing[metric], series, series.change)
        in_use = {(judge, metric): series for judge, metric, series in self._in_use(idle)}
        for judge, watch in self.watches.items():
            for _, _, value in watch.comparisons.values():
                for metric, alarm in value.ringing.items():
                    own = value.series[metric]
                    if own.lapse and (judge, metric) in in_use:
                        yield with_lapse(alarm, in_use[judge, metric], own, own.lapse)

    def baselines(self, service: str, idle: float = math.inf) -> Iterator[BaselineStatus]:
        for judge, metric, series in self._in_use(idle):
            yield BaselineStatus(
                service=service,
                judge=judge,
                metric=metric,
                mean=series.baseline_mean,
                count=round(series.baseline.tally.count),
                forming=series.forming,
                pinned=series.pinned,
                ringing=series.change is not None,
            )

    def forget(self, judge: str, metric: str, time: float | None) -> list[Alarm]:
        """Drops a series, and those of its label values, and gives the alarms that this ends."""
        watch = self.watches[judge]
        series = watch.series.pop(metric)
        watch.lost_pins.pop(metric, None)
        ended = [self.clear(watch, metric, series, series.change, time)] if series.change else []
        block = watch.comparisons.block
        for part in (block.whole, *(p for parts in block.parts.values() for p in parts.values())):
            part.losses.pop(metric, None)
        for _, _, value in watch.comparisons.values():
            value.recent.pop(metric, None)
            if (own := value.series.pop(metric, None)) and own.lapse:
                alarm = with_lapse(value.ringing.pop(metric), series, own, own.lapse)
                ended.append(self.end(alarm, time))
        return ended

    def forget_label(self, label: str, time: float) -> None:
        for watch in self.watches.values():
            watch.comparisons.block.parts.pop(label, None)
            for value in watch.comparisons.labels.pop(label, {}).values():
                for alarm in value.ringing.values():
                    self.end(alarm, time)

    def forget_judge(self, judge: str, time: float | None) -> list[Alarm]:
        metrics = list(self.watches[judge].series)
        ended = [alarm for metric in metrics for alarm in self.forget(judge, metric, time)]
        del self.watches[judge]
        return ended

    def clear(
        self, watch: Watch, metric: str, series: MetricSeries, change: Change, time: float | None
    ) -> Alarm:
        return self.end(with_change(watch.ringing.pop(metric), series, change), time)

    def end(self, alarm: Alarm, time: float | None) -> Alarm:
        alarm = replace(alarm, cleared=date(time))
        self.past = [*self.past[1 - _PAST_ALARMS :], alarm]
        return alarm


class AlarmEvent(NamedTuple):
    alarm: Alarm
    raised: bool
    """False when it is cleared."""


class Detector:
    """For a metric that `lower_is_better` does not name, higher is better."""

    def __init__(self, settings: DriftSettings, lower_is_better: Mapping[str, bool]) -> None:
        self.services: dict[str, ServiceState] = {}
        self.running: Mapping[str, Collection[str]] = {}
        """By judge, the versions that are known to be in service."""
        self._settings = settings
        self._lower_is_better = lower_is_better

    def restore(self, services: dict[str, ServiceState], now: float) -> None:
        """Takes up saved states, less the series that the settings no longer ask for."""
        self.services = services
        watched = self._settings.drift_metrics
        for state in services.values():
            for judge, watch in state.watches.items():
                for metric in watch.series.keys() - watched if watched else ():
                    state.forget(judge, metric, now)
                for label in watch.comparisons.labels.keys() - self._settings.compare_labels:
                    state.forget_label(label, now)

    def observe(self, result: Observation) -> list[AlarmEvent]:
        state = self.services.get(result.service)
        if state is None:
            state = self.services[result.service] = ServiceState()
        watch, ended = state.watches.get(result.judge), []
        if watch is None:
            watch = state.watches[result.judge] = Watch(result.judge_version)
        elif watch.judge_version != result.judge_version:
            if watch.keeps_version(result, self.running.get(result.judge, ())):
                return []
            former = [*watch.former_versions, watch.judge_version][-_FORMER_VERSIONS:]
            watch = Watch(result.judge_version, lost_pins=watch.pins, former_versions=former)
            ended = state.forget_judge(result.judge, result.time)
            state.watches[result.judge] = watch
        watch.passed_over = 0, None
        return [*(AlarmEvent(alarm, False) for alarm in ended), *self._add(result, state, watch)]

    def _add(self, result: Observation, state: ServiceState, watch: Watch) -> list[AlarmEvent]:
        events: list[AlarmEvent] = []
        moment = self._moment(result, state, watch)
        if moment is None:
            return events
        watched, losses = self._settings.drift_metrics, {}
        for metric, score in result.scores.items():
            if watched and metric not in watched:
                continue
            series = watch.series.get(metric)
            if series is None:
                series = watch.series[metric] = MetricSeries(
                    self._lower_is_better.get(metric, False)
                )
            before = series.change
            losses[metric] = series.flip(score)
            series.add(score, moment, self._settings)
            if series.change and not before:
                alarm = _new_alarm(result, metric, series.change.since, series.baseline_mean)
                watch.ringing[metric] = with_change(alarm, series, series.change)
                events.append(AlarmEvent(watch.ringing[metric], True))
            elif before and not series.change:
                events.append(
                    AlarmEvent(state.clear(watch, metric, series, before, result.time), False)
                )
        comparisons = watch.comparisons
        if result.labels or comparisons.labels or comparisons.block.parts:
            for turn in comparisons.add(result.id, result.labels, losses, moment, self._settings):
                events.append(_event_of(turn, result, state, watch))
        else:
            comparisons.results += 1
        return events

    def _moment(self, result: Observation, state: ServiceState, watch: Watch) -> Moment | None:
        """None for a result that only repeats others."""
        settings = self._settings
        passed = watch.clock.advance(result.time) if settings.drift_uses_time else 0
        if settings.drift_ignores_bursts:
            patience = _BURSTS_OF_COPIES * settings.drift_burst
            if watch.repeats.is_copy(result.scores, watch.clock.elapsed, patience):
                return None
        rarity = self._rarity(state, watch, passed)
        if watch.comparisons.compared:
            # The label values get half of the budget.
            rarity += math.log(2)
        clock = watch.clock
        return Moment(result.time, clock.elapsed, result.group, rarity, clock.latest, result.length)

    def _rarity(self, state: ServiceState, watch: Watch, passed: float) -> float:
        """The logarithm of the number of a series' scores in which one false alarm is allowed."""
        budget = self._settings.false_alarms
        if not budget.in_time:
            return math.log(budget.amount)
        # The last day's results are counted, not extrapolated from the last minute's, so a rush
        # of traffic does not raise the thresholds as if it were to last a month.
        memory = min(budget.amount / 30, _DAY)
        watch.traffic = watch.traffic * math.exp(-passed / memory) + 1
        sharers = sum(len(each.series) for each in state.watches.values()) or 1
        rarity = math.log(watch.traffic * budget.amount / memory * sharers)
        # In steps, so that the thresholds are seldom worked out anew.
        return max(math.ceil(rarity * 4) / 4, _LOWEST_RARITY)


def _new_alarm(result: Observation, metric: str, since: float | None, mean: float) -> Alarm:
    return Alarm(
        id=result.id,
        service=result.service,
        judge=result.judge,
        metric=metric,
        raised=date(result.time),
        since=date(since),
        baseline_mean=mean,
        current_mean=mean,
    )


def _event_of(turn: Turn, result: Observation, state: ServiceState, watch: Watch) -> AlarmEvent:
    label, name, value, metric, lapse, raised_by = turn
    series, own = watch.series[metric], value.series[metric]
    if raised_by is None:
        alarm = with_lapse(value.ringing.pop(metric), series, own, lapse)
        return AlarmEvent(state.end(alarm, result.time), False)
    alarm = _new_alarm(result, metric, lapse.gap.since, series.baseline_mean)
    alarm = replace(alarm, id=raised_by, label=label, label_value=name)
    value.ringing[metric] = with_lapse(alarm, series, own, lapse)
    return AlarmEvent(value.ringing[metric], True)
