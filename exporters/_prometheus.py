"""Turns the store's totals into Prometheus series, at a cost that the history does not raise."""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from prometheus_client.metrics_core import Metric
from prometheus_client.registry import Collector
from prometheus_client.samples import Exemplar
from prometheus_client.utils import floatToGoString

from groundwatch._core import series
from groundwatch._core.intervals import mean_interval
from groundwatch._core.series import Series
from groundwatch._core.settings import Settings
from groundwatch._core.version import __version__
from groundwatch._storage import Results, Spool, Store, Sums, Total
from groundwatch.records import Diagnosis

Samples = Iterable[tuple[Mapping[str, str], float]]

# Prometheus's increase() misses the first event of a counter that appears at 1.
_START_AT_ZERO = {
    series.TRACES: ("outcome", (series.SCORED, series.SHED)),
    series.JUDGEMENTS: ("outcome", (series.SCORED, series.SHED)),
    series.DIAGNOSES: ("diagnosis", get_args(Diagnosis)),
}


def gauge(name: str, help: str, samples: Samples) -> Metric:
    family = Metric(name, help, "gauge")
    for labels, value in samples:
        family.add_sample(name, dict(labels), value)
    return family


def counter(name: str, help: str, samples: Samples) -> Metric:
    family = Metric(name.removesuffix("_total"), help, "counter")
    for labels, value in samples:
        family.add_sample(name, dict(labels), value)
    return family


class StoredSeries(Collector):
    def __init__(self, results: Results, settings: Settings) -> None:
        self._results = results
        self._settings = settings

    def collect(self) -> list[Metric]:
        results, since = self._results, time.time() - self._settings.window
        with results.snapshot():
            totals = results.totals.read_own(*series.ALL)
            scores = results.totals.window(series.SCORE, since)
            judgements = results.totals.window(series.JUDGEMENTS, since)
        return [
            *((_histogram if of.buckets else _counter)(of, found) for of, found in totals.items()),
            _squares(totals[series.SCORE]),
            *_means(scores),
            gauge(
                "groundwatch_coverage",
                "Share of the RAG answers drawn for a judge that it scored, over the window.",
                ((labels, sums.total / sums.count) for labels, sums in judgements),
            ),
            _last_scores(totals[series.JUDGEMENTS]),
            # With the counters, since the recording rules tell new ones by their absence beside it.
            gauge(
                "groundwatch_info",
                "This replica's release, and the address of its page.",
                [({"release": __version__, "url": self._settings.page_url}, 1)],
            ),
        ]


class ReplicaSeries(Collector):
    """Those that need no results. `fractions` gives each judge's chance of getting a trace."""

    def __init__(self, store: Store, settings: Settings, fractions: Mapping[str, float]) -> None:
        self._store = store
        self._settings = settings
        self._fractions = fractions

    def collect(self) -> Iterator[Metric]:
        yield from _queues(self._store.spool)
        yield gauge(
            "groundwatch_sample_fraction",
            "The chance that a judge is given a trace.",
            (({"judge": judge}, fraction) for judge, fraction in self._fractions.items()),
        )
        yield gauge(
            "groundwatch_queue_limit_bytes",
            "The queue size past which senders get 503.",
            [({}, self._settings.max_queue_size)],
        )
        yield gauge(
            "groundwatch_store_writable",
            "0 while writes fail, as on a full disk.",
            [({}, not self._store.failing)],
        )


def _counter(of: Series, totals: list[Total]) -> Metric:
    values = {tuple(sorted(each.labels.items())): each.buckets[0].total for each in totals}
    if of in _START_AT_ZERO:
        label, expected = _START_AT_ZERO[of]
        for each in totals:
            for value in expected:
                values.setdefault(tuple(sorted({**each.labels, label: value}.items())), 0)
    return counter(of.name, of.help, ((dict(labels), value) for labels, value in values.items()))


def _histogram(of: Series, totals: list[Total]) -> Metric:
    family = Metric(of.name, of.help, "histogram")
    bounds = [*map(floatToGoString, of.buckets), "+Inf"]
    for labels, buckets, updated in totals:
        count = 0
        for index, bound in enumerate(bounds):
            exemplar = None
            if sums := buckets.get(index):
                count += sums.count
                if sums.exemplar and sums.exemplar_value is not None:
                    trace = {"trace_id": sums.exemplar}
                    exemplar = Exemplar(trace, sums.exemplar_value, updated[index])
            family.add_sample(f"{of.name}_bucket", {**labels, "le": bound}, count, None, exemplar)
        family.add_sample(f"{of.name}_count", labels, count)
        family.add_sample(f"{of.name}_sum", labels, sum(each.total for each in buckets.values()))
    return family


def _squares(scores: list[Total]) -> Metric:
    return counter(
        "groundwatch_score_squares_total",
        "Sum of the squared scores, from which rules compute an interval over all replicas.",
        ((each.labels, sum(sums.squares for sums in each.buckets.values())) for each in scores),
    )


def _means(window: list[tuple[dict[str, str], Sums]]) -> Iterator[Metric]:
    means = [(labels, mean_interval(s.count, s.total, s.squares)) for labels, s in window]
    name = "groundwatch_score_mean"
    yield gauge(name, "Mean score over the window.", ((key, i.mean) for key, i in means))
    yield gauge(f"{name}_lower", "Its 95 % interval's low end.", ((k, i.lower) for k, i in means))
    yield gauge(f"{name}_upper", "Its 95 % interval's high end.", ((k, i.upper) for k, i in means))
    yield gauge(
        "groundwatch_score_window_size",
        "The number of scores in the window.",
        ((labels, sums.count) for labels, sums in window),
    )


def _last_scores(judgements: list[Total]) -> Metric:
    return gauge(
        "groundwatch_last_score_timestamp_seconds",
        "When a judge last scored an answer of the service.",
        (
            ({"service_name": labels["service_name"], "judge": labels["judge"]}, updated[0])
            for labels, _, updated in judgements
            if labels["outcome"] == series.SCORED
        ),
    )


def _queues(spool: Spool) -> Iterator[Metric]:
    now = spool.clock.now()
    traces, remote = {"queue": "traces"}, {"queue": "remote_judges"}
    with spool.snapshot():
        sizes = [(traces, spool.traces.size()), (remote, spool.jobs.size())]
        oldest_trace = next((trace.due for trace in spool.traces.due(now, limit=1)), now)
        oldest_job = spool.jobs.oldest_time() or now
    yield gauge(
        "groundwatch_queue_depth",
        "Traces that are being assembled or wait for a judge.",
        ((labels, size.items) for labels, size in sizes),
    )
    yield gauge(
        "groundwatch_queue_bytes", "Their size.", ((labels, size.bytes) for labels, size in sizes)
    )
    yield gauge(
        "groundwatch_queue_age_seconds",
        "How long the oldest complete trace has waited for a judge.",
        [(traces, now - oldest_trace), (remote, max(now - oldest_job, 0))],
    )
