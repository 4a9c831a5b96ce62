"""Adds to each alarm whether users began to ask about something new."""

import time
from collections.abc import Callable, Mapping, Sequence

from groundwatch._core.state import StateStore
from groundwatch._core.topics import Shift
from groundwatch._storage import Results
from groundwatch.exporters._drift.alarm import Alarm
from groundwatch.exporters._drift.opinions import name_of
from groundwatch.exporters._drift.samples import sides_of
from groundwatch.records import Exchange, Result

Side = Sequence[tuple[Exchange, Result]]
Compare = Callable[[Side, Side, Mapping[str, float]], Shift | None]

_KEY = "alarm_questions"
_MOST_ALARMS = 30
_FIRST_PAUSE_SECONDS = 30


def load_shifts(store: StateStore) -> dict[str, Shift]:
    """By `name_of` the alarm."""
    return store.load_state(_KEY) or {}


class QuestionComparer:
    def __init__(
        self,
        results: Results,
        alarms: Callable[[], Sequence[Alarm]],
        directions: Mapping[str, bool],
        compare: Compare,
    ) -> None:
        self._results, self._alarms, self._directions = results, alarms, directions
        self._compare = compare
        self._looks: dict[str, tuple[int, float]] = {}
        """How often an alarm has been looked at, and when it is next."""

    def step(self) -> bool:
        """Looks at one alarm: a new one first, and each again at growing intervals."""
        alarms, now = self._alarms(), time.monotonic()
        ringing = {name_of(a): a for a in reversed(alarms) if a.cleared is None}
        self._looks = {
            name: self._looks.get(name, (0, 0)) for name in list(ringing)[-_MOST_ALARMS:]
        }
        due = [name for name, (_, at) in self._looks.items() if at <= now]
        if not due:
            return False
        name = min(due, key=self._looks.__getitem__)
        looks = self._looks[name][0]
        self._looks[name] = looks + 1, now + _FIRST_PAUSE_SECONDS * 4**looks
        if found := self._shift(ringing[name]):
            saved, known = load_shifts(self._results.state), set(map(name_of, alarms))
            if saved.get(name) != found:
                kept = {each: saved[each] for each in saved.keys() & known}
                self._results.state.save_state(_KEY, kept | {name: found})
        return False

    def _shift(self, alarm: Alarm) -> Shift | None:
        before, after = sides_of(self._results, alarm, alarm.judge)
        sign = 1 if self._directions.get(alarm.metric) else -1
        losses = {
            entry.result.id: sign * score
            for entry in (*before, *after)
            if (score := entry.result.scores.get(alarm.metric)) is not None
        }
        earlier, later = ([(e.exchange, e.result) for e in side] for side in (before, after))
        return self._compare(earlier, later, losses)
