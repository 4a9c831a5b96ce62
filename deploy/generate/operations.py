"""The dashboard for those who run groundwatch."""

from grafana_foundation_sdk.builders.dashboard import Dashboard

from deploy.generate.panels import (
    Panel,
    board,
    chosen,
    figure,
    graph,
    quantile,
    query,
    rate,
    stacked,
)

_FLEET = chosen(job="job")
_LAG = f"max by (topic, partition) (groundwatch_kafka_lag{{{_FLEET}}})"


def dashboard() -> Dashboard:
    rows = {
        "Now": _headlines(),
        "Throughput": _throughput(),
        "Coverage": _coverage(),
        "Queues": _queues(),
        "Kafka": _kafka(),
        "Shared database": _database(),
        "Judges": _judges(),
    }
    return board("groundwatch-operations", "groundwatch: operations", rows)


def _headlines() -> list[Panel]:
    spans = f"sum(rate(groundwatch_spans_received_total{{{_FLEET}}}[5m]))"
    scored = f'sum(service:groundwatch_traces:increase30m{{{_FLEET}, outcome="scored"}})'
    waited = f"max(groundwatch_queue_age_seconds{{{_FLEET}}})"
    since = f"time() - max(groundwatch_last_score_timestamp_seconds{{{_FLEET}}})"
    return [
        figure("Replicas up", "Those that answer a scrape.", "none", f"sum(up{{{_FLEET}}})"),
        figure(
            "Replicas down", "Those that do not.", "none", f"sum(1 - up{{{_FLEET}}})", red_from=1
        ),
        figure("Spans a second", "Sampled or not, over five minutes.", "short", spans),
        figure("Traces scored", "In the last half hour.", "short", scored).decimals(0),
        figure("Longest wait", "For a judge, on any replica.", "s", waited, red_from=120),
        figure("Since the last score", "By any judge, of any service.", "s", since),
    ]


def _throughput() -> list[Panel]:
    return [
        stacked(
            graph(
                "Spans received",
                "A second, sampled or not.",
                "short",
                query(rate("groundwatch_spans_received_total", _FLEET, "instance"), "{{instance}}"),
            )
        ),
        stacked(
            graph(
                "Traces by outcome",
                "Sampled traces a second: scored, or why not.",
                "short",
                query(rate("groundwatch_traces_total", _FLEET, "outcome"), "{{outcome}}"),
            )
        ),
        graph(
            "Refused and dropped",
            "OTLP requests not taken, and spans taken but not used, a second.",
            "short",
            query(
                rate("groundwatch_requests_refused_total", _FLEET, "reason"), "requests: {{reason}}"
            ),
            query(rate("groundwatch_spans_dropped_total", _FLEET, "reason"), "spans: {{reason}}"),
        ),
    ]


def _coverage() -> list[Panel]:
    missed = f'service:groundwatch_judgements:increase30m{{{_FLEET}, outcome!="scored"}}'
    return [
        graph(
            "Coverage",
            "The share of the answers drawn for a judge that it scored, over half an hour.",
            "percentunit",
            query(
                f"service:groundwatch_coverage:ratio30m{{{_FLEET}}}", "{{service_name}}: {{judge}}"
            ),
        ).max(1),
        graph(
            "Answers a judge missed",
            "Over half an hour, by reason.",
            "short",
            query(f"sum by (judge, outcome) ({missed})", "{{judge}}: {{outcome}}"),
        ),
        graph(
            "Sampling",
            "The chance that a judge is given a trace.",
            "percentunit",
            query(f"avg by (judge) (groundwatch_sample_fraction{{{_FLEET}}})", "{{judge}}"),
        ).max(1),
    ]


def _queues() -> list[Panel]:
    legend = "{{instance}}: {{queue}}"
    limit = f"groundwatch_queue_limit_bytes{{{_FLEET}}}"
    return [
        graph(
            "Wait for a judge",
            "The age of the oldest complete trace. Shedding starts at max_backlog.",
            "s",
            query(f"groundwatch_queue_age_seconds{{{_FLEET}}}", legend),
        ),
        graph(
            "Queue depth",
            "Traces that are being assembled or wait for a judge.",
            "short",
            query(f"groundwatch_queue_depth{{{_FLEET}}}", legend),
        ),
        graph(
            "Queue size",
            "As a share of max_queue_size, at which senders get 503.",
            "percentunit",
            query(
                f"groundwatch_queue_bytes{{{_FLEET}}} / on (instance) group_left () {limit}", legend
            ),
        ),
    ]


def _kafka() -> list[Panel]:
    messages = rate("groundwatch_kafka_messages_total", _FLEET, "topic, outcome")
    panels = [
        graph(
            "Lag",
            "Messages not yet read, by partition.",
            "short",
            query(_LAG, "{{topic}} {{partition}}"),
        ),
        graph(
            "Lag in time",
            "How far reading is behind writing, in the worst partition.",
            "s",
            query(f"max by (topic) (groundwatch_kafka_lag_seconds{{{_FLEET}}})", "{{topic}}"),
        ),
        graph("Messages", "Read a second.", "short", query(messages, "{{topic}}: {{outcome}}")),
        graph(
            "Connected",
            "1 while a replica reaches the brokers.",
            "none",
            query(f"groundwatch_kafka_connected{{{_FLEET}}}", "{{instance}}"),
        ),
    ]
    return [panel.span(6).no_value("Kafka is not in use") for panel in panels]


def _database() -> list[Panel]:
    panels = [
        graph(
            "Reached",
            "1 while the database answers a replica.",
            "none",
            query(f"groundwatch_database_up{{{_FLEET}}}", "{{instance}}"),
        ),
        graph(
            "Jobs for the fleet",
            "The replica that does each.",
            "none",
            query(f"groundwatch_lease_held{{{_FLEET}}} == 1", "{{lease}}: {{instance}}"),
        ),
    ]
    return [panel.span(12).no_value("Each replica has its own SQLite") for panel in panels]


def _judges() -> list[Panel]:
    duration = "groundwatch_judge_duration_seconds"
    tokens = rate("groundwatch_judge_tokens_total", _FLEET, "judge, direction")
    panels = [
        graph(
            "Time for one answer",
            "Retries included.",
            "s",
            query(quantile(0.5, duration, _FLEET, "judge"), "{{judge}} median"),
            query(quantile(0.95, duration, _FLEET, "judge"), "{{judge}} 95th percentile"),
        ),
        graph(
            "Tokens an hour",
            "At the present rate.",
            "short",
            query(f"3600 * {tokens}", "{{judge}} {{direction}}"),
        ).no_value("No LLM judge"),
        graph(
            "Cost a day",
            "At the present rate, in the currency of llm_input_price and llm_output_price.",
            "short",
            query(f"86400 * {rate('groundwatch_judge_cost_total', _FLEET, 'judge')}", "{{judge}}"),
        ).no_value("No LLM judge"),
        graph(
            "Budget left",
            "Tokens that may be spent now. Replicas on one database share them.",
            "short",
            query(
                f"groundwatch_judge_budget_remaining_tokens{{{_FLEET}}}", "{{instance}}: {{judge}}"
            ),
        ).no_value("No budget is set"),
    ]
    return [panel.span(12) for panel in panels]
