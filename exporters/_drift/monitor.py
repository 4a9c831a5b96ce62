"""Feeds the stored results to the detector, and says what it has found."""

import logging
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace

from prometheus_client.metrics_core import Metric as Family
from prometheus_client.registry import Collector

from groundwatch._core.settings import Settings
from groundwatch._core.topics import Shift
from groundwatch._storage import DriftPosition, DriftState, LatestResult, Results, ResultScores
from groundwatch.exporters._drift.alarm import Alarm, BaselineStatus, ValueStatus
from groundwatch.exporters._drift.backlog import Backlog
from groundwatch.exporters._drift.detector import AlarmEvent, Detector, ServiceState
from groundwatch.exporters._drift.gauges import drift_gauges
from groundwatch.exporters._drift.opinions import Opinions, load_opinions, name_of
from groundwatch.exporters._drift.ordering import in_time_order
from groundwatch.exporters._drift.pins import LostPin, lost_pins
from groundwatch.exporters._drift.questions import load_shifts
from groundwatch.exporters._drift.samples import worst_answers
from groundwatch.exporters._drift.stored import dump_state, load_state, observation
from groundwatch.records import Exchange, Metric

log = logging.getLogger(__name__)

_BATCH = 500
_SAVE_SECONDS = 10.0
_IDLE_SAVE_SECONDS = 2.0
_BYTES_A_SECOND = 50_000
"""A large state, as of a thousand tenants, is saved less often."""
_BACKLOG_PAUSE_SECONDS = 5
_WORST_SHOWN = 2
_KEEP_IDLE_SECONDS = 30 * 86400


class DriftMonitor(Collector):
    """The state is saved now and then, with the place in the results that it has reached. After a
    crash the results since then are read again, and lead to the same alarms.

    In a fleet one replica calls `step`, and the others `follow`."""

    def __init__(
        self,
        results: Results,
        settings: Settings,
        metrics: Mapping[str, Metric],
        better_judges: Mapping[str, str] = {},
        backlog_pause: float = _BACKLOG_PAUSE_SECONDS,
        versions: Mapping[str, str] = {},
    ) -> None:
        """`better_judges` names, for a judge, the one that checks its alarms. `versions` are those
        of this replica's judges."""
        self._versions = {judge: {version} for judge, version in versions.items()}
        self._results = results
        self._settings = settings
        self.directions = {name: metric.lower_is_better for name, metric in metrics.items()}
        """For each metric, whether lower is better."""
        self._detector = Detector(settings, self.directions)
        self._better_judges = better_judges
        self._backlog_pause = backlog_pause
        self._saved_bytes = 0
        self._lock = threading.RLock()
        self._saved_at = 0.0
        self._backlog = Backlog(backlog_pause)
        self._opinions = Opinions()
        self._shifts: dict[str, Shift] = {}
        self._position = DriftPosition(0, 0)
        self._stored: DriftPosition | None = None
        """The saved position, as this monitor last read or wrote it."""
        self._latest: dict[str, LatestResult] = {}
        self._unsaved: set[str] = set()
        self._has_unsaved_news = False

    def follow(self) -> bool:
        """Takes up what another replica's detector, or an edit, has saved since."""
        drift = self._results.drift
        with self._results.snapshot():
            self._opinions = load_opinions(self._results.state)
            self._shifts = load_shifts(self._results.state)
            if (position := drift.position()) == self._stored:
                return False
            latest, unedited = drift.latest(), self._stored and self._stored.edits == position.edits
            current = {
                name: state
                for name, state in self._detector.services.items()
                if unedited and name not in self._unsaved and self._latest[name] == latest.get(name)
            }
            saved = {name: drift.state_of(name) for name in latest if name not in current}
        services = current | {name: load_state(state) for name, state in saved.items()}
        with self._lock:
            self._backlog = Backlog(self._backlog_pause)
            self._position = self._stored = position
            self._detector.restore(services, time.time())
            self._latest, self._unsaved, self._has_unsaved_news = latest, set(), False
        return False

    def step(self) -> bool:
        """Reads one batch of results. True if there may be more."""
        with self._results.snapshot():
            self.follow()
            batch = self._results.drift.scores_after(
                self._backlog.last_seq(self._position.seq), _BATCH
            )
            self._detector.running = self._results.replicas.judge_versions() or self._versions
        more = len(batch) == _BATCH
        events = self._observe(self._backlog.exchange(batch, more, time.time()))
        for alarm, raised in events:
            alarm = self._with_opinion(alarm)
            if raised:
                log.warning("drift alarm from judge %s: %s", alarm.judge, alarm.summary)
            else:
                log.info("drift alarm from judge %s cleared: %s", alarm.judge, alarm.summary)
        patience = _SAVE_SECONDS if batch else _IDLE_SAVE_SECONDS
        patience = max(patience, self._saved_bytes / _BYTES_A_SECOND)
        is_due = self._has_unsaved_news or time.monotonic() - self._saved_at >= patience
        if self._unsaved and is_due:
            self._save()
        return more

    def _observe(self, batch: list[ResultScores]) -> list[AlarmEvent]:
        new, events = [], []
        for scored in batch:
            self._position = self._position._replace(seq=scored.seq)
            if scored.is_rescored:
                continue
            result = observation(scored, self._settings)
            latest = self._latest.get(result.service)
            # `groundwatch baseline` moves a service past the results from before its edit.
            if latest is None or scored.seq > latest.seq:
                self._latest[result.service] = LatestResult(scored.seq, scored.stored)
                self._unsaved.add(result.service)
                new.append(result)
        for result in in_time_order(new):
            with self._lock:
                events += self._detector.observe(result)
                self._has_unsaved_news |= bool(events)
        with self._lock:
            self._expire()
        return events

    def _expire(self) -> None:
        oldest = time.time() - max(_KEEP_IDLE_SECONDS, self._settings.label_expiry)
        for service in [name for name, latest in self._latest.items() if latest.stored < oldest]:
            del self._latest[service], self._detector.services[service]
            self._unsaved.add(service)

    def _save(self) -> None:
        services = self._detector.services
        changed = {
            name: DriftState(self._latest[name], dump_state(services[name]))
            for name in self._unsaved & services.keys()
        }
        self._saved_at = time.monotonic()
        self._saved_bytes = sum(len(each.state) for each in changed.values())
        # After an edit the next step loads the edited state, and reads these results again.
        if self._results.drift.save(self._position, changed, self._unsaved - services.keys()):
            with self._lock:
                self._stored, self._unsaved, self._has_unsaved_news = self._position, set(), False

    def _active(self) -> Iterator[tuple[str, ServiceState]]:
        """An idle service's series expire with its others, but its baselines await its return."""
        oldest = time.time() - self._settings.label_expiry
        for service, state in self._detector.services.items():
            if self._latest[service].stored >= oldest:
                yield service, state

    def _ringing(self) -> list[Alarm]:
        idle = self._settings.label_expiry
        return [self._with_opinion(a) for _, state in self._active() for a in state.ringing(idle)]

    def _with_opinion(self, alarm: Alarm) -> Alarm:
        if self._shifts:
            alarm = replace(alarm, questions=self._shifts.get(name_of(alarm)))
        return self._opinions.added_to(alarm, self._better_judges)

    def _baselines(self) -> list[BaselineStatus]:
        idle = self._settings.label_expiry
        return [each for name, state in self._active() for each in state.baselines(name, idle)]

    def alarms(self) -> list[Alarm]:
        """Those that ring and the latest that rang, newest first."""
        with self._lock:
            past = [alarm for _, state in self._active() for alarm in state.past]
            alarms = self._ringing() + list(map(self._with_opinion, past))
        return sorted(alarms, key=lambda a: a.raised.timestamp() if a.raised else 0, reverse=True)

    def saved_alarms(self) -> list[Alarm] | None:
        """None unless they are those that another replica would find on taking over."""
        position = self._results.drift.position()
        with self._lock:
            return (
                self.alarms() if position == self._stored and not self._has_unsaved_news else None
            )

    def baselines(self) -> list[BaselineStatus]:
        with self._lock:
            return self._baselines()

    def values(self, service: str, judge: str) -> list[ValueStatus]:
        with self._lock:
            state = self._detector.services.get(service)
            watch = state.watches.get(judge) if state else None
            return list(watch.values()) if watch else []

    def lost_pins(self) -> set[LostPin]:
        with self._lock:
            return {pin for active in self._active() for pin, _ in lost_pins(*active)}

    def worst_answers(self, alarm: Alarm) -> list[Exchange]:
        """Those that have their text."""
        lower_is_better = self.directions.get(alarm.metric, False)
        worst = worst_answers(self._results, alarm, lower_is_better, _WORST_SHOWN)
        return [entry.exchange for entry in worst if entry.exchange.response]

    def collect(self) -> list[Family]:
        with self._lock:
            baselines, ringing = self._baselines(), self._ringing()
        return drift_gauges(baselines, ringing)
