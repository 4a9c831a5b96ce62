"""Turns alarms into messages, and sends them until they arrive."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from prometheus_client.metrics_core import Metric as Family
from prometheus_client.registry import Collector
from pydantic import TypeAdapter

from groundwatch._core.settings import Settings
from groundwatch._core.state import StateStore
from groundwatch.exporters._drift.alarm import Alarm
from groundwatch.exporters._notifications import messages
from groundwatch.exporters._notifications.channels import Channel, Message, open_channels
from groundwatch.exporters._notifications.incidents import Incident, assign
from groundwatch.exporters._prometheus import counter, gauge
from groundwatch.records import Exchange

log = logging.getLogger(__name__)

_KEY = "notifications"
_GIVE_UP_SECONDS = 86400
_LONGEST_PAUSE_SECONDS = 120


@dataclass(slots=True)
class Letter:
    channel: str
    written: float
    message: Message


@dataclass(slots=True)
class NotifierState:
    known: list[tuple[str, ...]] = field(default_factory=list)
    """The keys of the alarms that are no news."""
    incidents: list[Incident] = field(default_factory=list)
    outbox: list[Letter] = field(default_factory=list)


_STATE = TypeAdapter(NotifierState)


class Notifier(Collector):
    """A message is stored before it is sent, so a crash can repeat one, but never loses one. Each
    step starts from the store, so another process can take the work over."""

    def __init__(
        self,
        store: StateStore,
        settings: Settings,
        alarms: Callable[[], Sequence[Alarm] | None],
        worst_answers: Callable[[Alarm], Sequence[Exchange]],
    ) -> None:
        """`alarms` gives None while it is not sure of them."""
        self._store, self._settings = store, settings
        self._alarms, self._worst_answers = alarms, worst_answers
        self._channels = {channel.id: channel for channel in open_channels(settings)}
        self._failures = Counter[str]()
        self._retry_at: dict[str, float] = {}
        self._outcomes = dict.fromkeys(("sent", "failed", "dropped"), 0)
        self._waiting = 0
        self._delivered: list[Letter] = []

    def step(self, now: float | None = None) -> bool:
        now = now or time.time()
        self._save_deliveries()
        if (found := self._alarms()) is None:
            return False
        alarms = {alarm.key: alarm for alarm in reversed(found)}
        saved = self._store.load_state(_KEY)
        if saved is None:
            # What was over before there was anyone to tell is no news.
            state = NotifierState([key for key, alarm in alarms.items() if alarm.cleared])
        else:
            state = _STATE.validate_python(saved)
        known = set(state.known)
        assign(state.incidents, (a for key, a in alarms.items() if key not in known), now)
        state.known = sorted(alarms)
        for incident in list(state.incidents):
            incident.alarms = [alarms.get(each.key, each) for each in incident.alarms]
            over = all(each.cleared or each.key not in alarms for each in incident.alarms)
            for message in self._news(incident, over, now):
                state.outbox += (Letter(channel, now, message) for channel in self._channels)
            if over:
                state.incidents.remove(incident)
        state.outbox = [letter for letter in state.outbox if self._is_wanted(letter, now)]
        if saved is None or _outline(state) != _outline(_STATE.validate_python(saved)):
            self._save(state)
        sent = [self._send_next(channel, state, now) for channel in self._channels.values()]
        self._waiting = len(state.outbox)
        return any(sent)

    def stand_by(self) -> bool:
        """While another replica notifies."""
        self._waiting = 0
        return False

    def _save_deliveries(self) -> None:
        """Remembered until it goes through, so that an outage of the store repeats no message."""

        def without_them(saved: object, _now: float) -> object:
            state = _STATE.validate_python(saved)
            state.outbox = [letter for letter in state.outbox if letter not in self._delivered]
            return _STATE.dump_python(state, mode="json")

        if self._delivered:
            self._store.change_state(_KEY, without_them)
            self._delivered.clear()

    def _save(self, state: NotifierState) -> None:
        self._store.save_state(_KEY, _STATE.dump_python(state, mode="json"))

    def _news(self, incident: Incident, over: bool, now: float) -> Iterator[Message]:
        url, first = self._settings.page_url, messages.leading(incident)
        if not incident.told and (over or now >= incident.tell_at):
            incident.told, incident.awaits_confirmation = True, first.confirmation == "pending"
            worst = self._worst_answers(first) if self._settings.notify_text else ()
            yield messages.raised(incident, url, worst)
        if over:
            yield messages.cleared(incident, url)
        elif incident.awaits_confirmation and first.confirmation not in ("pending", None):
            incident.awaits_confirmation = False
            yield messages.confirmed(incident, first, url)

    def _is_wanted(self, letter: Letter, now: float) -> bool:
        channel = self._channels.get(letter.channel)
        if channel and now - letter.written > _GIVE_UP_SECONDS:
            log.error("a message to %s failed for a day, and is dropped", channel.name)
            self._outcomes["dropped"] += 1
            return False
        return channel is not None

    def _send_next(self, channel: Channel, state: NotifierState, now: float) -> bool:
        """Only the oldest, so that a clearing never overtakes its alarm."""
        letter = next((each for each in state.outbox if each.channel == channel.id), None)
        if letter is None or now < self._retry_at.get(channel.id, 0):
            return False
        # The store refuses this write to a replica that lost the job while it was frozen.
        self._save(state)
        if problem := channel.send(letter.message):
            self._outcomes["failed"] += 1
            self._failures[channel.id] += 1
            pause = min(2 ** min(self._failures[channel.id], 10), _LONGEST_PAUSE_SECONDS)
            self._retry_at[channel.id] = now + pause
            log.warning("cannot notify %s, trying again in %d s: %s", channel.name, pause, problem)
            return False
        self._outcomes["sent"] += 1
        del self._failures[channel.id]
        state.outbox.remove(letter)
        self._delivered.append(letter)
        self._save_deliveries()
        return True

    def collect(self) -> list[Family]:
        return [
            counter(
                "groundwatch_notifications_total",
                "Attempts to send a message, and messages that were given up.",
                (({"outcome": outcome}, count) for outcome, count in self._outcomes.items()),
            ),
            gauge(
                "groundwatch_notifications_waiting",
                "Messages that have not arrived yet.",
                [({}, self._waiting)],
            ),
        ]


def _outline(state: NotifierState) -> object:
    """What is worth a write. The means of ringing alarms change all the time, and are not."""
    return state.known, state.outbox, [(i.told, i.awaits_confirmation) for i in state.incidents]


def send_test_message(settings: Settings) -> Iterator[tuple[str, str | None]]:
    """Each channel's name, and why it failed or None."""
    for channel in open_channels(settings):
        yield channel.name, channel.send(messages.trial(settings.page_url))
