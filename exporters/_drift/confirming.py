"""Has a better judge read a sample from both sides of each alarm.

Its scores are kept apart from the results: they are no fair sample of the traffic, and would bend
that judge's gauges and the true rate.
"""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from groundwatch._core.settings import Settings
from groundwatch._storage import Entry, Results
from groundwatch.exporters._drift.alarm import Alarm, Confirmation
from groundwatch.exporters._drift.losses import LossSums
from groundwatch.exporters._drift.monitor import DriftMonitor
from groundwatch.exporters._drift.opinions import (
    MOST_A_SIDE,
    Opinion,
    Opinions,
    load_opinions,
    name_of,
    save_opinions,
    weigh,
)
from groundwatch.exporters._drift.samples import sides_of
from groundwatch.records import Exchange

Scores = Mapping[str, float]
Ask = Callable[[str, Exchange], Scores | None]
"""Has the named judge score an exchange. None if it failed, as when its budget is spent."""

_DAY = 86400
_SCORES_KEPT = 4 * MOST_A_SIDE
_LONGEST_PAUSE_SECONDS = 300
_MORE_ANSWERS_SECONDS = 15


@dataclass
class _Inquiry:
    """The samples of one service or label value, which its metrics share."""

    drawn: float
    before: list[Entry]
    after: list[Entry]
    failed: set[str] = field(default_factory=set)


class Confirmer:
    def __init__(self, results: Results, settings: Settings, drift: DriftMonitor, ask: Ask) -> None:
        self._results, self._settings, self._drift, self._ask = results, settings, drift, ask
        self._inquiries: dict[tuple[str, ...], _Inquiry] = {}
        self._failures = 0
        self._retry_at = 0.0

    def step(self) -> bool:
        """Asks about one answer. True if there is more to ask."""
        if (alarms := self._drift.saved_alarms()) is None:
            return False
        opinions = load_opinions(self._results.state)
        pending = [
            alarm
            for alarm in reversed(alarms)
            if alarm.confirmation == "pending" and name_of(alarm) not in opinions.given
        ]
        subjects = {alarm.key[:4] for alarm in pending}
        self._inquiries = {key: i for key, i in self._inquiries.items() if key in subjects}
        if opinions.scores and all(alarm.cleared for alarm in alarms):
            known = set(map(name_of, alarms))
            given = {name: each for name, each in opinions.given.items() if name in known}
            save_opinions(self._results.state, Opinions(given, {}, opinions.day, opinions.asked))
        for alarm in pending:
            judge = alarm.confirming_judge or ""
            inquiry = self._inquiry(alarm, judge)
            verdict, unread = self._weigh(alarm, judge, inquiry, opinions)
            if verdict != "pending":
                opinions.given[name_of(alarm)] = Opinion(judge, verdict)
                save_opinions(self._results.state, opinions)
                return True
            if unread:
                return self._read(judge, unread, inquiry, opinions)
            if time.monotonic() - inquiry.drawn > _MORE_ANSWERS_SECONDS:
                del self._inquiries[alarm.key[:4]]
        return False

    def _inquiry(self, alarm: Alarm, judge: str) -> _Inquiry:
        if (inquiry := self._inquiries.get(alarm.key[:4])) is None:
            free, others = (sides_of(self._results, alarm, each) for each in (judge, alarm.judge))
            before, after = map(_pool, free, others)
            inquiry = self._inquiries[alarm.key[:4]] = _Inquiry(time.monotonic(), before, after)
        return inquiry

    def _weigh(
        self, alarm: Alarm, judge: str, inquiry: _Inquiry, opinions: Opinions
    ) -> tuple[Confirmation | None, Entry | None]:
        """With the next answer to read, from the side that has fewer."""
        sums, read, unread = (LossSums(), LossSums()), [0, 0], list[tuple[int, Entry]]()
        turned = not self._drift.directions.get(alarm.metric)
        for side, entries in enumerate((inquiry.before, inquiry.after)):
            waiting = None
            for entry in entries:
                result = entry.result
                scores = result.scores if result.judge == judge else opinions.scores.get(result.id)
                if scores is None:
                    waiting = waiting or (None if result.id in inquiry.failed else entry)
                    continue
                read[side] += 1
                if (score := scores.get(alarm.metric)) is not None:
                    sums[side].count_in(1 - score if turned else score)
            if waiting and read[side] < MOST_A_SIDE:
                unread.append((read[side], waiting))
        last = not unread and read[1] >= MOST_A_SIDE
        following = min(unread, key=lambda each: each[0])[1] if unread else None
        return weigh(*sums, alarm.size, last=last), following

    def _read(self, judge: str, entry: Entry, inquiry: _Inquiry, opinions: Opinions) -> bool:
        if (today := int(time.time() // _DAY)) != opinions.day:
            opinions.day, opinions.asked = today, 0
        if opinions.asked >= self._settings.confirm_answers or time.monotonic() < self._retry_at:
            return False
        scores = self._ask(judge, entry.exchange)
        if scores is None:
            inquiry.failed.add(entry.result.id)
            self._failures = min(self._failures + 1, 10)
            self._retry_at = time.monotonic() + min(2**self._failures, _LONGEST_PAUSE_SECONDS)
            return False
        self._failures = 0
        opinions.asked += 1
        opinions.scores[entry.result.id] = dict(scores)
        if len(opinions.scores) > _SCORES_KEPT:
            del opinions.scores[next(iter(opinions.scores))]
        save_opinions(self._results.state, opinions)
        return True


def _pool(free: list[Entry], others: list[Entry]) -> list[Entry]:
    """What the better judge has drawn for itself costs nothing, and comes first."""
    scored = {entry.result.id: entry for entry in free if entry.result.scores}
    unread = (each for each in others if each.exchange.response and each.result.id not in scored)
    return [*scored.values(), *unread]
