"""Puts together the detector and those who follow it: the better judge and the notifier."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from time import time

from prometheus_client import CollectorRegistry

from groundwatch import scorers
from groundwatch._core import series
from groundwatch._core.settings import Settings
from groundwatch._service.fleet import Fleet
from groundwatch._service.judges import LiveJudge, versions_of
from groundwatch._service.repinning import Repinner
from groundwatch._service.tasks import Step, logging_failures
from groundwatch._storage import Results
from groundwatch.exporters import Confirmer, DriftMonitor, QuestionComparer
from groundwatch.records import Exchange, Metric


class Alarms:
    def __init__(
        self,
        results: Results,
        settings: Settings,
        judges: Sequence[LiveJudge],
        metrics: Mapping[str, Metric],
        registry: CollectorRegistry,
    ) -> None:
        self._results, self._settings, self._registry = results, settings, registry
        self._judges = {live.judge.name: live for live in judges}
        best = max(judges, key=_rank)
        lesser = [live for live in judges if _rank(live) < _rank(best) and settings.confirm_answers]
        self._better = {live.judge.name: best.judge.name for live in lesser}
        self.drift = DriftMonitor(
            results, settings, metrics, self._better, versions=versions_of(judges)
        )
        if not results.failing:
            with logging_failures("drift"):
                self.drift.follow()
        registry.register(self.drift)

    def tasks(self, fleet: Fleet) -> Iterator[tuple[str, Step]]:
        """Steps to repeat, each on a thread of its own. One replica takes them all."""
        results, settings, drift = self._results, self._settings, self.drift
        once = partial(fleet.once, "alarms")
        yield "drift", once(drift.step, drift.follow)
        yield "repinning", once(Repinner(results, settings, self._judges, drift).step)
        if self._better:
            yield "confirming", once(Confirmer(results, settings, drift, self._ask).step)
        if settings.store_text != "none":
            # Looked up at the first alarm, so that a healthy service never loads the clustering.
            comparer = QuestionComparer(
                results, drift.alarms, drift.directions, lambda *sides: scorers.shift(*sides)
            )
            yield "questions", once(comparer.step)
        if settings.notify:
            from groundwatch.exporters import Notifier

            notifier = Notifier(results.state, settings, drift.saved_alarms, drift.worst_answers)
            self._registry.register(notifier)
            yield "notifications", once(notifier.step, notifier.stand_by)

    def _ask(self, judge: str, exchange: Exchange) -> Mapping[str, float] | None:
        result, outcome, _ = self._judges[judge].check(exchange)
        self._results.record.usage(result, self._settings, time())
        return result.scores if outcome == series.SCORED else None


def _rank(live: LiveJudge) -> int:
    """A judge that is worth a cost is better than one that has none. A team's own is unknown."""
    return 2 if live.spec.is_reference else int(live.spec.cost not in ("negligible", "unknown"))
