"""The verdicts on the versions and models that share a service's traffic, as Prometheus series."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping

from prometheus_client.metrics_core import Metric as Family
from prometheus_client.registry import Collector

from groundwatch._core import series
from groundwatch._core.settings import Settings
from groundwatch._core.settings.drift import ROLLOUT_LABELS
from groundwatch._storage import OTHER, Results, ServiceJudge
from groundwatch.exporters._prometheus import gauge
from groundwatch.exporters._rollouts.comparison import (
    EXIT_CODES,
    WINDOW_SECONDS,
    Comparison,
    Subject,
    chosen_metrics,
    comparison_of,
)

_NEWEST_VALUES = 3
_IDLE_TO_BUSY = 50
"""The verdicts are kept for this many times as long as they took to work out."""


class RolloutVerdicts(Collector):
    def __init__(
        self, results: Results, settings: Settings, lower_is_better: Mapping[str, bool]
    ) -> None:
        self._results, self._settings, self._lower_is_better = results, settings, lower_is_better
        self._kept: list[Comparison] = []
        self._kept_until = 0.0

    def current(self) -> list[Comparison]:
        if time.monotonic() >= self._kept_until:
            began = time.thread_time()
            self._kept = list(self._work_out(time.time()))
            self._kept_until = time.monotonic() + _IDLE_TO_BUSY * (time.thread_time() - began)
        return self._kept

    def _work_out(self, now: float) -> Iterator[Comparison]:
        results, settings = self._results, self._settings
        live = defaultdict[ServiceJudge, defaultdict[str, set[str]]](lambda: defaultdict(set))
        for labels, _ in results.totals.window(series.SCORE, now - settings.window):
            for label in set(ROLLOUT_LABELS).intersection(settings.compare_labels):
                stream = ServiceJudge(labels["service_name"], labels["judge"])
                live[stream][label].add(labels.get(label, ""))
        for stream, found in live.items():
            shared = {
                label: values - {"", OTHER} for label, values in found.items() if len(values) > 1
            }
            if not shared:
                continue
            metrics = chosen_metrics(results, stream, (), settings)
            rows = results.rollups.scores_by_version(stream, now - WINDOW_SECONDS, metrics)
            for label, values in sorted(shared.items()):
                first_seen = {row.labels.get(label): row.start for row in reversed(rows)}
                by_age = sorted(values, key=lambda value: (first_seen.get(value, 0), value))
                for value in by_age[-_NEWEST_VALUES:]:
                    subject = Subject(*stream, label, value)
                    yield comparison_of(
                        subject, rows, self._lower_is_better, settings.compare_margin
                    )

    def collect(self) -> list[Family]:
        found = self.current()
        name = "groundwatch_compare_difference"
        helps = {
            "difference": (name, "Its mean score less the rest's, for the metric that decides."),
            "lower": (f"{name}_lower", "That difference's 95 % interval's low end."),
            "upper": (f"{name}_upper", "That difference's 95 % interval's high end."),
        }
        return [
            gauge(
                "groundwatch_compare_verdict",
                "A version or model beside the rest: 0 not worse, 1 worse, 3 too early to say.",
                ((_labels(each), EXIT_CODES[each.verdict]) for each in found),
            ),
            *(
                gauge(
                    *described,
                    (
                        (_labels(c) | {"metric": c.metric}, getattr(c, part))
                        for c in found
                        if c.metric
                    ),
                )
                for part, described in helps.items()
            ),
        ]


def _labels(of: Comparison) -> dict[str, str]:
    return {
        "service_name": of.service,
        "judge": of.judge,
        "label": of.label,
        "label_value": of.label_value,
    }
