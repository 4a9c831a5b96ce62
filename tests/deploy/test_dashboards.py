"""The queries of the dashboards and rules, on real Prometheus servers that scrape a real replica.

Grafana itself is not run: `fill` stands in for its variables.
"""

import json
import math
import re
import time
from contextlib import ExitStack
from urllib.parse import quote

import httpx
import pytest

from tests.deploy.stack import DEPLOY, VERSIONS, load, rules_in, shipped_prometheus
from tests.deploy.traffic import ODD_NAME, beside_a_canary, traffic
from tests.kafka.helpers import Topics
from tests.llm.scripted import ScriptedServer, audit, error
from tests.servers.kafka import Kafka
from tests.servers.webhook import Webhook
from tests.support import eventually

DASHBOARDS = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((DEPLOY / "grafana/dashboards").glob("*.json"))
}
PANELS = [
    pytest.param(panel, id=f"{name}: {panel['title']}")
    for name, dashboard in DASHBOARDS.items()
    for panel in dashboard["panels"]
    if panel["type"] != "row"
]


@pytest.fixture(scope="module")
def stack(tmp_path_factory, postgres):
    """A replica with every feature in use, through a bad deploy."""
    folder = tmp_path_factory.mktemp("dashboards")
    with ExitStack() as parts:
        topics = Topics(parts.enter_context(Kafka(folder)), folder)
        topics.create()
        replica = topics.replica(
            database=postgres.new_schema(),
            judge=["builtin", "llm:0.3"],
            llm_model="scripted",
            llm_base_url=parts.enter_context(ScriptedServer(_sometimes_refusing)).url,
            llm_input_price=1,
            llm_daily_tokens=10**8,
            notify=parts.enter_context(Webhook()).address,
            baseline=100,
            false_alarms=1000,
        )
        parts.enter_context(replica)
        jobs = {"groundwatch": [replica.settings["web"]]}
        servers = {n: parts.enter_context(shipped_prometheus(folder, n, jobs)) for n in VERSIONS}
        for each in servers.values():
            eventually(lambda server=each: server.query("groundwatch_info"))
        sent = 0
        healthy = traffic(ODD_NAME, 120, 0.1)
        # Rates need a scrape between two lots of one version's traffic.
        for traces in healthy[:100], healthy[100:] + beside_a_canary(ODD_NAME, 140):
            topics.write(traces)
            sent += len(traces)
            for each in servers.values():
                eventually(
                    lambda s=each, n=sent: (s.value("sum(groundwatch_traces_total)") or 0) >= n
                )
        _review_and_give_feedback(replica)
        yield servers


def _sometimes_refusing(request):
    return (
        error(400, code="content_filter")
        if re.search(r"[37] open", request.user)
        else audit(request)
    )


def _review_and_give_feedback(replica):
    for number in range(12):
        drawn = replica.web.get("/api/review").raise_for_status().json()
        label = {"faithful": number % 2 == 0, "ticket": drawn["ticket"]}
        replica.web.put(f"/api/traces/{drawn['id']}/label", json=label).raise_for_status()
    replica.web.post(
        f"/api/traces/{drawn['id']}/feedback", json={"score": False}
    ).raise_for_status()


def fill(text, variables):
    def value(match):
        return (
            quote(variables[match[1]], safe="")
            if match[2] == "percentencode"
            else variables[match[1]]
        )

    return re.sub(r"\$\{([\w.]+):?([\w:]*)\}", value, text).replace("$__rate_interval", "5m")


@pytest.fixture(scope="module", params=VERSIONS)
def view(stack, request):
    """A Prometheus, and what each variable is when the dashboards are first opened."""
    prometheus, variables = stack[request.param], {}
    for variable in DASHBOARDS["quality"]["templating"]["list"]:
        if variable.get("includeAll"):
            variables[variable["name"]] = variable["allValue"]
        elif variable["type"] == "query":
            selector, label = re.fullmatch(
                r"label_values\((.+), (\w+)\)", variable["query"]
            ).groups()
            offered = prometheus.api(
                f"label/{label}/values", **{"match[]": fill(selector, variables)}
            )
            variables[variable["name"]] = min(offered)
        elif variable["type"] == "custom":
            variables[variable["name"]] = variable["current"]["value"]
    return prometheus, variables


def has_numbers(prometheus, expression):
    return any(math.isfinite(value) for _, value in prometheus.query(expression))


@pytest.mark.parametrize("panel", PANELS)
def test_every_query_of_the_panel_gives_data_with_the_labels_of_its_legend(view, panel):
    prometheus, variables = view
    assert panel["targets"]
    for target in panel["targets"]:
        for window in "5m", "1h":
            expression = fill(target["expr"], {**variables, "window": window})
            eventually(lambda query=expression: has_numbers(prometheus, query), 30)
            for labels, _ in prometheus.query(expression):
                assert set(re.findall(r"{{(\w+)}}", target["legendFormat"])) <= labels.keys()


def test_the_rules_read_only_series_that_exist(view):
    prometheus, _ = view
    rules = rules_in(load("prometheus/alerts.yml")) + rules_in(load("prometheus/recording.yml"))
    texts = [
        text for rule in rules for text in (rule["expr"], *rule.get("annotations", {}).values())
    ]
    read = set(re.findall(r"(?:\w+:)?groundwatch_[\w:]+", " ".join(texts)))
    assert "groundwatch_drift_alarm" in read
    eventually(lambda: read <= set(prometheus.api("label/__name__/values")), 30)
    health = {rule["health"] for rule in rules_in(prometheus.api("rules"))}
    assert health == {"ok"}


def test_a_judges_recorded_failures_are_its_failed_calls(view):
    prometheus, _ = view
    failures = 'judge:groundwatch_judge_failures:increase30m{judge="%s"}'
    refused = 'sum(groundwatch_judgements_total{outcome="content_filter"})'
    eventually(lambda: prometheus.value(failures % "llm") == (prometheus.value(refused) or -1), 30)
    assert prometheus.value(failures % "builtin") == 0


def test_the_panels_on_versions_follow_the_chosen_one(view):
    prometheus, variables = view
    panels = {panel["title"]: panel for panel in DASHBOARDS["quality"]["panels"]}

    def column(title, label):
        expression = fill(panels[title]["targets"][0]["expr"], {**variables, "version": "v2"})
        found = eventually(lambda: prometheus.query(expression), 30)
        return {labels[label]: value for labels, value in found}

    assert column("Side by side", "version").keys() == {"v2"}
    eventually(lambda: column("Rollouts", "label_value")["v2"] == 2, 30)


def test_the_alarm_is_an_annotation(view):
    prometheus, variables = view
    (annotation,) = DASHBOARDS["quality"]["annotations"]["list"]
    found = eventually(lambda: prometheus.query(fill(annotation["expr"], variables)))
    wanted = {
        "metric": "faithfulness",
        "label": "version",
        "value": "v2",
        "diagnosis": "generation",
    }
    assert wanted in [labels for labels, _ in found]


def test_an_exemplar_links_to_its_answers_page(view):
    prometheus, variables = view
    targets = [
        each for panel in DASHBOARDS["quality"]["panels"] for each in panel.get("targets", [])
    ]
    (target,) = [each for each in targets if each.get("exemplar")]
    (source,) = load("grafana/provisioning/datasources/prometheus.yml")["datasources"]
    (link,) = source["jsonData"]["exemplarTraceIdDestinations"]

    now = time.time()
    found = prometheus.api(
        "query_exemplars", query=fill(target["expr"], variables), start=now - 3600, end=now
    )
    # Grafana shows a step's highest, so a perfect answer among them would hide the others.
    assert max(float(each["value"]) for series in found for each in series["exemplars"]) < 1
    trace_id = found[0]["exemplars"][0]["labels"][link["name"]]
    url = fill(link["url"].replace("$$", "$"), {**variables, "__value.raw": trace_id})
    assert "The depot opens at" in httpx.get(url, timeout=60).raise_for_status().text


def test_the_link_to_the_worst_answers_lists_some(view):
    _, variables = view
    (link,) = [each for each in DASHBOARDS["quality"]["links"] if each["type"] == "link"]
    url = fill(link["url"], {**variables, "__from": str(int(time.time()) - 3600)})
    assert "When does depot" in httpx.get(url, timeout=60).raise_for_status().text


@pytest.mark.parametrize("name", DASHBOARDS)
def test_a_dashboard_defines_its_variables_and_takes_the_chosen_data_source(name):
    dashboard = DASHBOARDS[name]
    defined = {variable["name"] for variable in dashboard["templating"]["list"]}
    assert set(re.findall(r"\$\{([a-z]\w*)", json.dumps(dashboard))) == defined
    assert dashboard["templating"]["list"][0]["current"]["value"] == "default"
    assert set(re.findall(r'"uid": "([^"]*)"', json.dumps(dashboard))) == {
        dashboard["uid"],
        "${datasource}",
    }


@pytest.mark.parametrize("name", DASHBOARDS)
def test_the_panels_fill_the_grid_without_overlapping(name):
    places = [panel["gridPos"] for panel in DASHBOARDS[name]["panels"]]
    cells = [
        (place["x"] + x, place["y"] + y)
        for place in places
        for x in range(place["w"])
        for y in range(place["h"])
    ]
    assert sorted(cells) == [(x, y) for x in range(24) for y in range(len(cells) // 24)]
