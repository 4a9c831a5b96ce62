"""The dashboard for those who own a RAG service."""

from grafana_foundation_sdk.builders import dashboard as builders
from grafana_foundation_sdk.builders import timeseries
from grafana_foundation_sdk.models import dashboard as models

from deploy.generate.panels import (
    IN_VIEW,
    SOURCE,
    Panel,
    banded,
    board,
    chosen,
    colour,
    figure,
    filter_variable,
    graph,
    label_variable,
    listing,
    narrowed,
    properties,
    quantile,
    query,
    rate,
    stacked,
)
from deploy.generate.recording import SCORE_WINDOWS

_FLEET = chosen(job="job")
_SERVICE = f"{_FLEET}, {chosen(service_name='service')}"
_JUDGED = f"{_SERVICE}, {chosen(judge='judge')}"
_REPLICA = f"{_JUDGED}, {chosen(instance='replica')}"
_OF_RELEASES = narrowed(version="version", model="model")
_VALUES = f'{_JUDGED}, label!="", {narrowed(label_value="value")}'
_RELEASE = "{{version}} {{model}}"
_WORST = (
    "${page:raw}/answers?service=${service:percentencode}&judge=${judge:percentencode}"
    "&since=${__from:date:seconds}"
)


def dashboard() -> builders.Dashboard:
    rows = {
        "Now": _headlines(),
        "Canaries and tenants": _label_values(),
        "Faithfulness": _faithfulness(),
        "Other metrics": _other_metrics(),
        "Versions and models": _releases(),
        "Second opinions": _second_opinions(),
    }
    page = label_variable(
        "page", "Page", "groundwatch_info", "url", _FLEET, chosen(instance="replica")
    )
    return (
        board("groundwatch-quality", "groundwatch: quality", rows)
        .with_variable(
            label_variable("service", "Service", "groundwatch_score_count", "service_name", _FLEET)
        )
        .with_variable(label_variable("judge", "Judge", "groundwatch_score_count", "judge", _FLEET))
        .with_variable(_window())
        .with_variable(
            filter_variable("version", "Version", "groundwatch_score_count", "version", _SERVICE)
        )
        .with_variable(
            filter_variable("model", "Model", "groundwatch_score_count", "model", _SERVICE)
        )
        .with_variable(
            filter_variable(
                "value", "Ringing value", "groundwatch_drift_alarm", "label_value", _SERVICE
            )
        )
        .with_variable(
            label_variable("replica", "Answers from", "groundwatch_info", "instance", _FLEET)
        )
        .with_variable(page.hide(models.VariableHide.HIDE_VARIABLE))
        .annotation(_alarms())
        .link(
            builders.DashboardLink("Worst answers")
            .type(models.DashboardLinkType.LINK)
            .url(_WORST)
            .target_blank(True)
            .placement(IN_VIEW)
        )
    )


def _window() -> builders.CustomVariable:
    default = SCORE_WINDOWS[-1]
    return (
        builders.CustomVariable("window")
        .label("Mean over")
        .values(",".join(SCORE_WINDOWS))
        .current(models.VariableOption(text=default, value=default))
    )


def _alarms() -> builders.AnnotationQuery:
    # Grafana renders an annotation's text as HTML, so the application's label values are tags.
    return (
        builders.AnnotationQuery()
        .name("Drift alarms")
        .datasource(SOURCE)
        .enable(True)
        .icon_color("red")
        .expr(
            f"max by (metric, label, value, diagnosis) (groundwatch_drift_alarm_info{{{_JUDGED}}})"
        )
        .title_format("Drift in {{metric}}")
        .tag_keys("label,value,diagnosis")
        .step("15s")
        .placement(IN_VIEW)
    )


def _at(level: str) -> str:
    return f"{_JUDGED}, {_OF_RELEASES}" if level == "release" else _JUDGED


def _score(statistic: str, metric: str, level: str = "service") -> str:
    return f'{level}:groundwatch_score:{statistic}${{window}}{{{_at(level)}, metric="{metric}"}}'


def _count(level: str) -> str:
    selector = f'{_at(level)}, metric="faithfulness"'
    return f"{level}:groundwatch_score_count:increase${{window}}{{{selector}}}"


def _headlines() -> list[Panel]:
    means = {
        "faithfulness": ("Faithfulness", "The share of claims that the passages support."),
        "hallucination_risk": ("Hallucination risk", "The chance of an unsupported claim."),
        "abstained": ("Declined", "The share of answers that decline to answer."),
    }
    return [
        *(
            figure(title, about, "percentunit", _score("mean", metric))
            for metric, (title, about) in means.items()
        ),
        figure(
            "Scores", "How many scores stand behind the faithfulness.", "short", _count("service")
        ).decimals(0),
        figure(
            "Coverage",
            "The share of the answers drawn for this judge that it scored, over half an hour.",
            "percentunit",
            f"service:groundwatch_coverage:ratio30m{{{_JUDGED}}}",
        ),
        figure(
            "Drift alarms",
            "Metrics for which some replica's detector rings, for the service or one label value.",
            "none",
            f"sum(max by (metric) (groundwatch_drift_alarm{{{_JUDGED}}}))",
            red_from=1,
        ),
    ]


def _of_each_store(gauge: str) -> str:
    """Replicas that share a database export the same, so the chosen one speaks for them."""
    alone = f"{gauge}{{{_JUDGED}}} unless on (job, instance) groundwatch_database_up"
    return f"({alone} or {gauge}{{{_REPLICA}}})"


def _label_values() -> list[Panel]:
    own, expected = (f"groundwatch_drift_{n}_mean{{{_VALUES}}}" for n in ("label", "expected"))
    ringing = {"Gap": f"abs({own} - {expected})", "Mean": own, "Expected": expected}
    verdicts = {
        name: _of_each_store(f"groundwatch_compare_{series}")
        for name, series in {
            "Verdict": "verdict",
            "Difference": "difference",
            "At least": "difference_lower",
            "At most": "difference_upper",
        }.items()
    }
    # The verdict has no metric of its own, and takes that of its difference.
    verdicts["Verdict"] = (
        f"0 * {verdicts['Difference']} + ignoring (metric) group_left () {verdicts['Verdict']}"
    )
    # Turns 0, 1 and 3 into 0, 2 and 1, so that the rows sort with "worse" first.
    verdicts["Verdict"] = f"({verdicts['Verdict']}) * 2 % 5"
    words = {"0": ("Not worse", "green"), "1": ("Too early", "text"), "2": ("Worse", "red")}
    names = {number: {"text": text, "color": color} for number, (text, color) in words.items()}
    confirmations = _of_each_store("groundwatch_drift_confirmation_info")
    return [
        listing(
            "Values that ring",
            "Versions, models and tenants that are worse than the rest, or than their own past.",
            "label, label_value, metric",
            ringing,
            over="max",
        )
        .unit("percentunit")
        .no_value("None"),
        listing(
            "Rollouts",
            "The newest versions and models beside the rest, with the difference's 95 % interval.",
            "instance, label, label_value, metric",
            verdicts,
        )
        .unit("percentunit")
        .no_value("One version has all the traffic")
        .override_by_name(
            "Verdict",
            properties(
                mappings=[{"type": "value", "options": names}],
                custom_cellOptions={"type": "color-text"},
            ),
        ),
        graph(
            "The better judge's word",
            "Alarms by what a better judge makes of a sample of their answers.",
            "none",
            query(f"count by (confirmation) ({confirmations})", "{{confirmation}}"),
        )
        .no_value("No alarm, or no better judge")
        .span(12)
        .height(5),
        graph(
            "Length of the answers behind an alarm",
            "As a multiple of the usual, where it moved too. Length alone can move a score.",
            "none",
            query(f"max by (metric) (groundwatch_drift_length_ratio{{{_JUDGED}}})", "{{metric}}"),
        )
        .no_value("It did not move")
        .span(12)
        .height(5),
    ]


def _with_band(title: str, metric: str) -> timeseries.Panel:
    baseline = f'avg(groundwatch_drift_baseline_mean{{{_JUDGED}, metric="{metric}"}})'
    panel = graph(
        title,
        "The mean over all replicas, its 95 % interval, and the drift detector's baseline.",
        "percentunit",
        query(_score("mean", metric), "mean"),
        query(_score("mean_upper", metric), "upper"),
        query(_score("mean_lower", metric), "lower"),
        query(baseline, "baseline"),
    )
    dashed = properties(custom_lineStyle={"fill": "dash", "dash": [10, 10]}, color=colour("text"))
    return banded(panel).max(1).override_by_name("baseline", dashed)


def _single_answers() -> timeseries.Panel:
    """Of a step's exemplars Grafana keeps the highest, and others only two standard deviations
    below it. So the query leaves out the top buckets, and the steps are made short."""
    scores = f'{_REPLICA}, metric="faithfulness"'
    flawed = rate("groundwatch_score_bucket", f'{scores}, le=~"0[.].*"', "le")
    share = f"max({flawed}) / ({rate('groundwatch_score_count', scores)} > 0)"
    every = builders.DashboardLink("All answers, worst first").url(_WORST).placement(IN_VIEW)
    return (
        graph(
            "Single answers",
            "The dots are a sample of the chosen replica's answers with an unsupported claim, at"
            " their faithfulness. Point at one for its page. The panel's link lists them all.",
            "percentunit",
            query(share, "share with an unsupported claim").exemplar(True),
        )
        .max(1)
        .max_data_points(1500)
        .links([every.type(models.DashboardLinkType.LINK).target_blank(True)])
    )


def _faithfulness() -> list[Panel]:
    diagnoses = "service:groundwatch_diagnoses:increase${window}"
    faults = f'{diagnoses}{{{_JUDGED}, diagnosis!="ok"}}'
    shares = f"{faults} / on () group_left () (sum({diagnoses}{{{_JUDGED}}}) > 0)"
    return [
        _with_band("Faithfulness", "faithfulness").span(24).height(10),
        _single_answers().span(12),
        stacked(
            graph(
                "Diagnoses",
                "The share of answers with a fault, by the part to look at.",
                "percentunit",
                query(shares, "{{diagnosis}}"),
            )
        ).span(12),
    ]


def _other_metrics() -> list[Panel]:
    others = 'metric!~"faithfulness|hallucination_risk"'
    return [
        _with_band("Hallucination risk", "hallucination_risk"),
        graph(
            "Every other metric",
            "Means over all replicas, your own metrics and rubrics among them.",
            "percentunit",
            query(
                f"service:groundwatch_score:mean${{window}}{{{_JUDGED}, {others}}}", "{{metric}}"
            ),
        ).max(1),
        graph(
            "Empty retrieval",
            "The share of the last hour's answers for which nothing was retrieved.",
            "percentunit",
            query(f"service:groundwatch_empty_retrievals:mean1h{{{_SERVICE}}}", "share"),
        ),
    ]


def _releases() -> list[Panel]:
    by = "version, model"
    duration, shown = "groundwatch_request_duration_seconds", f"{_SERVICE}, {_OF_RELEASES}"
    tokens = rate("groundwatch_request_tokens_total", shown, f"{by}, direction")
    answers = rate(f"{duration}_count", shown, by)
    columns = {
        "Hallucination risk": _score("mean", "hallucination_risk", "release"),
        "Faithfulness": _score("mean", "faithfulness", "release"),
        "At least": _score("mean_lower", "faithfulness", "release"),
        "At most": _score("mean_upper", "faithfulness", "release"),
        "Declined": _score("mean", "abstained", "release"),
        "Scores": f"{_count('release')} > 0",
    }
    return [
        graph(
            "Faithfulness by version and model",
            "The mean over all replicas.",
            "percentunit",
            query(columns["Faithfulness"], _RELEASE),
        )
        .max(1)
        .span(12),
        listing(
            "Side by side", "Where two 95 % intervals overlap, the gap may be chance.", by, columns
        )
        .unit("percentunit")
        .override_by_name("Scores", properties(unit="short", decimals=0)),
        graph(
            "Latency",
            "How long the application took to answer.",
            "s",
            query(quantile(0.5, duration, shown, by), f"{_RELEASE} median"),
            query(quantile(0.95, duration, shown, by), f"{_RELEASE} 95th percentile"),
        ).span(12),
        graph(
            "Tokens an answer",
            "What the application's model read and wrote.",
            "short",
            query(
                f"{tokens} / on ({by}) group_left () ({answers} > 0)",
                f"{_RELEASE} {{{{direction}}}}",
            ),
        ).span(12),
    ]


def _true_rate(against: str, title: str) -> timeseries.Panel:
    name = "groundwatch_true_hallucination_rate"
    selector = f'{{{_REPLICA}, against="{against}"}}'
    return banded(
        graph(
            f"True hallucination rate, by {title}",
            f"Of the chosen replica's stored answers, with the judge's bias corrected by {title}.",
            "percentunit",
            query(f"{name}{selector}", "mean"),
            query(f"{name}_upper{selector}", "upper"),
            query(f"{name}_lower{selector}", "lower"),
        )
    )


def _recent_true_rate(window: str) -> timeseries.Panel:
    return _with_intervals(
        f"True hallucination rate, last {window}",
        f"Of the answers of the last {window}, corrected by their own labels or LLM verdicts.",
        "recent",
        f'window="{window}"',
        "by {{against}}",
    )


def _true_rate_by(label: str) -> timeseries.Panel:
    return _with_intervals(
        f"True hallucination rate, by {label}",
        f"Of each {label}'s stored answers, corrected by their own labels or LLM verdicts.",
        "by_version",
        f'label="{label}"',
        "{{label_value}} by {{against}}",
    )


def _with_intervals(
    title: str, about: str, kind: str, matcher: str, legend: str
) -> timeseries.Panel:
    name, selector = f"groundwatch_true_hallucination_rate_{kind}", f"{{{_REPLICA}, {matcher}}}"
    ends = (query(f"{name}_{end}{selector}", f"{legend}, {end}") for end in ("upper", "lower"))
    dashed = properties(custom_lineWidth=1, custom_lineStyle={"fill": "dash", "dash": [4, 4]})
    return (
        graph(title, about, "percentunit", query(f"{name}{selector}", legend), *ends)
        .line_width(2)
        .override_by_regexp("/, (upper|lower)$/", dashed)
        .no_value("Needs ten random labels or LLM verdicts among these answers")
    )


def _second_opinions() -> list[Panel]:
    asked = f"service:groundwatch_session_questions:increase1h{{{_SERVICE}}}"
    reasked = f"service:groundwatch_reasked:increase1h{{{_SERVICE}}}"
    panels = [
        _true_rate("labels", "the team's reviews").no_value("Review some answers on the page"),
        _true_rate("llm", "the LLM judge").no_value("Needs the LLM judge beside this one"),
        *map(_recent_true_rate, ("1h", "24h")),
        *map(_true_rate_by, ("version", "model")),
        graph(
            "Feedback",
            "What end users said in the last hour.",
            "short",
            query(f"service:groundwatch_feedback:increase1h{{{_SERVICE}}}", "{{sentiment}}"),
        ).no_value("No feedback yet"),
        graph(
            "Asked again",
            "Of the last hour's questions with a session id, those that repeat an earlier one.",
            "percentunit",
            query(f"{reasked} / ({asked} > 0)", "share"),
        ).no_value("Needs session ids"),
    ]
    return [panel.span(12) for panel in panels]
