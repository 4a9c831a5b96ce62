"""Rebuilds the baselines that were pinned under another version of their judge, or says why not."""

import logging
import shlex
import time
from collections import deque
from collections.abc import Mapping
from datetime import UTC, datetime

from groundwatch._core.settings import Settings
from groundwatch._service.judges import LiveJudge
from groundwatch._service.rescoring import Rescorer
from groundwatch._storage import Results
from groundwatch.exporters import DriftMonitor, LostPin, restore_pin, save_pin_notes

log = logging.getLogger(__name__)

_MOST_ANSWERS = 5000
"""Of a longer period, a random sample makes the baseline."""
_MOST_MISSING = 0.1
_A_STEP = 50
_PAUSE_SECONDS, _IDLE_TO_BUSY = 5, 50
_REMEDY = "Until you pin another period, or reset it, alarms use the new version's first scores"


class Repinner:
    def __init__(
        self,
        results: Results,
        settings: Settings,
        judges: Mapping[str, LiveJudge],
        drift: DriftMonitor,
    ) -> None:
        self._results, self._settings, self._judges, self._drift = results, settings, judges, drift
        self._notes: dict[LostPin, str] = {}
        self._waiting: deque[tuple[LiveJudge, list[str]]] = deque()
        self._tried: set[LostPin] = set()
        self._next_look = 0.0

    def step(self) -> bool:
        if self._waiting:
            live, trace_ids = self._waiting.popleft()
            list(Rescorer(self._results, self._settings, live).run(trace_ids))
            return True
        if time.monotonic() < self._next_look:
            return False
        began = time.thread_time()
        lost = [pin for pin in self._drift.lost_pins() if self._is_current(pin)]
        self._tried.intersection_update(lost)
        self._publish({pin: note for pin in lost if (note := self._rebuild(pin))})
        if lost and not self._waiting:
            busy = time.thread_time() - began
            self._next_look = time.monotonic() + max(_PAUSE_SECONDS, _IDLE_TO_BUSY * busy)
        return bool(self._waiting)

    def _is_current(self, pin: LostPin) -> bool:
        return pin.judge in self._judges and self._judges[pin.judge].judge.version == pin.version

    def _rebuild(self, pin: LostPin) -> str | None:
        """Does what it can. Gives what people should know, until the pin is back."""
        if pin.period is None:
            return f"cannot be rebuilt: an earlier release pinned it, and kept no period. {_REMEDY}"
        live = self._judges[pin.judge]
        found = self._results.rescoring.candidates(pin.judge, *pin.period)
        its = sorted(each for each in found if each.service == pin.service and each.judge_version)
        sample = its[:_MOST_ANSWERS]
        outdated = [each.trace_id for each in sample if each.judge_version != pin.version]
        exchanges = Rescorer(self._results, self._settings, live).exchanges(outdated)
        readable = [exchange.id for exchange in exchanges if exchange.response.strip()]
        may_cost = live.queued and live.spec.cost in ("tokens", "unknown")
        if readable and not may_cost and pin not in self._tried:
            self._tried.add(pin)
            self._waiting += (
                (live, readable[at : at + _A_STEP]) for at in range(0, len(readable), _A_STEP)
            )
            return "is being rebuilt: the answers of its period are being judged again"
        if len(readable) > _MOST_MISSING * len(sample):
            why = "that may cost money" if may_cost else "the judge failed on some"
            return (
                f"waits for the answers of its period to be judged again, since {why}. Run this,"
                f" with the service's settings: {_command(pin.service, live, pin.period)}"
            )
        restored = restore_pin(self._results, self._settings, pin)
        if restored:
            log.info("the pinned baseline of %r is rebuilt for judge %s %s", *pin[:3])
        elif restored is not None:
            cause = "were stored without text" if outdated else "have expired"
            return f"cannot be rebuilt: too many answers of its period {cause}. {_REMEDY}"
        return None

    def _publish(self, notes: dict[LostPin, str]) -> None:
        said = {
            pin: f"Judge {pin.judge} has changed to version {pin.version}, and the pinned baseline"
            f" of {pin.service} {note}"
            for pin, note in notes.items()
        }
        for pin, _ in notes.items() - self._notes.items():
            log.warning("%r", said[pin])
        save_pin_notes(self._results.state, said)
        self._notes = notes


def _command(service: str, live: LiveJudge, period: tuple[float, float]) -> str:
    since, until = (
        datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        for moment in (period[0], period[1] + 1)
    )
    words = ("--judge", live.choice.name, "--outdated", "--service", service)
    return shlex.join(("groundwatch", "rescore", *words, "--since", since, "--until", until))
