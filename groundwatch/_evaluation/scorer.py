"""Scores one row with the chosen metrics, by the same steps as the service."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from groundwatch._errors import UserError
from groundwatch._rows import Row
from groundwatch._settings import Settings
from groundwatch.records import Diagnosis, Judge, JudgeError, Metric, Result
from groundwatch.scorers._catalog import live_metrics, make_judge
from groundwatch.scorers._offline.case import Bench, Case, RowMetric, outcome_of
from groundwatch.scorers._offline.catalog import own_name, row_metrics
from groundwatch.scorers._offline.diagnosis import diagnose_unanswerable, diagnose_with_reference
from groundwatch.scorers._scoring import compute, to_result

AnyMetric = Metric | RowMetric


@dataclass(frozen=True)
class Scored:
    result: Result
    evidence: Mapping[str, str]
    """By metric, what lies behind a score that the result's claims do not explain."""

    def as_record(self) -> dict[str, Any]:
        record = {field.name: getattr(self.result, field.name) for field in fields(Result)}
        return {**record, "evidence": self.evidence} if self.evidence else record


class Catalog:
    """The judge that the settings name, and every metric on offer with it."""

    def __init__(
        self, settings: Settings, judge: Judge | None = None, own: Sequence[Metric] = ()
    ) -> None:
        self.settings = settings
        self.judge = judge or make_judge(settings.judge[0].name, settings)
        self.live = [*live_metrics(settings, self.judge), *own]
        self.metrics: dict[str, AnyMetric] = {}
        # On a golden row, an agent metric also reads the row's own topics.
        live = (metric for metric in self.live if metric.name not in settings.agent_metrics)
        for metric in (*live, *row_metrics(settings)):
            if self.metrics.setdefault(metric.name, metric) is not metric:
                raise UserError(f"two metrics are named {metric.name!r}")

    def defaults(self) -> list[str]:
        aspects = self.settings.aspects if self.judge.name == "llm" else ()
        return [*(metric.name for metric in self.live), *aspects]

    def own_name(self, name: str) -> str:
        return own_name(name, self.metrics)

    def scorer(self, names: Iterable[str], folder: Path | None) -> "Scorer":
        """Refuses, before any row is scored, a metric that these settings cannot give."""
        metrics = [self.metrics[name] for name in dict.fromkeys(map(self.own_name, names))]
        return Scorer(Bench(self.settings, self.judge, self._client(metrics), folder), metrics)

    def _client(self, metrics: Sequence[AnyMetric]) -> Any:
        return getattr(self.judge, "client", None)


class Scorer:
    def __init__(self, bench: Bench, metrics: Sequence[AnyMetric]) -> None:
        self.bench = bench
        self.metrics = {metric.name: metric for metric in metrics}
        self._live = [metric for metric in metrics if isinstance(metric, Metric)]
        self._offline = [metric for metric in metrics if isinstance(metric, RowMetric)]
        # A paid judge is not asked for verdicts that only the diagnosis would use.
        free = bench.judge.name == "builtin"
        judged = [metric for metric in self._offline if "judge" in metric.needs]
        self._judges_answer = free or bool(self._live)
        self._judges_reference = free or any("reference" in metric.inputs for metric in judged)

    def score(self, row: Row) -> Scored:
        case, exchange = Case(row, self.bench), row.exchange
        verdicts = case.judged(exchange) if self._judges_answer else JudgeError("not_asked")
        outcomes = dict(compute(self._live, exchange, verdicts))
        evidence = {}
        for metric in self._offline:
            case.notes.clear()
            outcomes[metric.name] = outcome_of(partial(metric.compute, case))
            if case.notes:
                evidence[metric.name] = "; ".join(case.notes)
        ordered = {name: outcomes[name] for name in self.metrics}
        result = to_result(exchange, self.bench.judge, verdicts, ordered)
        return Scored(replace(result, diagnosis=self._diagnose(case, result.diagnosis)), evidence)

    def _diagnose(self, case: Case, live: Diagnosis | None) -> Diagnosis | None:
        if case.unanswerable and self._judges_answer:
            return diagnose_unanswerable(case)
        if case.exchange.reference and self._judges_reference:
            return diagnose_with_reference(case, live)
        return live
