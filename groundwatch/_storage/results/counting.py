"""What a trace, a request and a result each add to the series."""

from groundwatch._core import series
from groundwatch._core.coverage import gap_in
from groundwatch._storage.results.labels import Labels
from groundwatch._storage.results.totals import Counters
from groundwatch.records import Exchange, Result


def count_trace(counters: Counters, trace_id: str, service: str, outcome: str) -> None:
    labels = {"service_name": counters.caps.service(service), "outcome": outcome}
    counters.add(series.TRACES, labels, exemplar=trace_id)


def count_judgement(
    counters: Counters, trace_id: str, service: str, judge: str, outcome: str, result: Result | None
) -> None:
    if result and outcome == series.SCORED:
        outcome = gap_in(result) or outcome
    labels = {"service_name": counters.caps.service(service), "judge": judge}
    counters.add(series.JUDGEMENTS, {**labels, "outcome": outcome}, exemplar=trace_id)
    counters.add_to_window(series.JUDGEMENTS, labels, outcome == series.SCORED)


def count_request(
    counters: Counters, labels: Labels, exchange: Exchange, retrieved_nothing: bool
) -> None:
    service = {"service_name": labels["service_name"]}
    counters.add(series.EMPTY_RETRIEVALS, service, int(retrieved_nothing))
    if exchange.latency_seconds is not None and exchange.latency_seconds >= 0:
        counters.add(series.REQUEST_DURATION, labels, exchange.latency_seconds)
    for direction, tokens in ("input", exchange.input_tokens), ("output", exchange.output_tokens):
        if tokens is not None and tokens >= 0:
            counters.add(series.REQUEST_TOKENS, {**labels, "direction": direction}, tokens)


def count_result(counters: Counters, labels: Labels, result: Result, seconds: float) -> None:
    judge = {"judge": result.judge}
    judged = {"service_name": labels["service_name"], **judge}
    asked = result.time.timestamp() if result.time else None
    for metric, value in result.scores.items():
        scored = {**labels, **judge, "judge_version": result.judge_version, "metric": metric}
        counters.add(series.SCORE, scored, value, exemplar=result.id)
        counters.add_to_window(series.SCORE, scored, value, asked)
    for metric, reason in result.unscored.items():
        unscored = {**judged, "metric": metric, "reason": reason}
        counters.add(series.UNSCORED, unscored, exemplar=result.id)
    if result.diagnosis:
        counters.add(series.DIAGNOSES, {**judged, "diagnosis": result.diagnosis})
    counters.add(series.JUDGE_DURATION, judge, seconds)
    count_usage(counters, result)


def count_usage(counters: Counters, result: Result) -> None:
    judge = {"judge": result.judge}
    if usage := result.usage:
        counters.add(series.JUDGE_TOKENS, {**judge, "direction": "input"}, usage.input_tokens)
        counters.add(series.JUDGE_TOKENS, {**judge, "direction": "output"}, usage.output_tokens)
        counters.add(series.JUDGE_COST, judge, usage.cost)
