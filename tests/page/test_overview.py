import time

import pytest

from groundwatch._core.intervals import mean_interval
from groundwatch._storage import ClosedTrace
from groundwatch.exporters._web import slices
from groundwatch.exporters._web.overview import RANGES
from groundwatch.exporters._web.rendering import score
from groundwatch.records import Passage
from tests.page.stored import answer, judged

HOUR, DAY = 3600, 86_400


def figures(site, **scope):
    return site.get("overview", **scope)["figures"]


def risk_of(found):
    return next(metric for metric in found["metrics"] if metric["name"] == "hallucination_risk")


@pytest.mark.parametrize(
    ("name", "count"), [("15m", 1), ("1h", 2), ("24h", 3), ("7d", 4), ("30d", 5), ("all", 6)]
)
def test_each_range_sums_the_answers_in_it(site, name, count):
    ages, risks = (60, 1800, 5 * HOUR, 3 * DAY, 20 * DAY, 400 * DAY), (0.1, 0.9, 0.4, 0.7, 0, 1)
    for age, risk in zip(ages, risks, strict=True):
        site.add(age=age, risk=risk)
    metric, inside = risk_of(figures(site, range=name)), risks[:count]
    expected = mean_interval(count, sum(inside), sum(risk**2 for risk in inside))
    assert tuple(metric["mean"].values()) == pytest.approx(expected)
    assert sum(point["count"] for point in metric["points"]) == count
    assert site.web.get("/", params={"range": name}).status_code == 200


@pytest.mark.parametrize(
    ("ages", "name"),
    [
        ((5,), "15m"),
        ((5, 2000), "1h"),
        ((5, 9 * DAY), "24h"),
        ((9 * DAY,), "30d"),
        ((-DAY,), "15m"),
    ],
)
def test_the_default_range_shows_something(site, ages, name):
    for age in ages:
        site.add(age=age)
    found = figures(site)
    assert (found["range"], found["answers"] > 0) == (name, True)


@pytest.mark.parametrize("name", ["1h", "24h", "7d", "30d"])
@pytest.mark.parametrize("label", ["", "version:v1", "user:a"])
def test_a_range_is_as_long_as_its_name_says(site, name, label):
    for age in (RANGES[name].seconds + 2, RANGES[name].seconds - 30, 1):
        site.add(age=age, labels={"version": "v1", "user": "a"})
    found = figures(site, range=name, label=label)
    assert found["until"] - found["since"] == pytest.approx(RANGES[name].seconds, abs=1)
    assert (found["answers"], sum(p["count"] for p in risk_of(found)["points"])) == (2, 2)


def test_a_busy_range_starts_with_its_first_whole_period_and_says_so(site, monkeypatch):
    monkeypatch.setattr(slices, "_MOST_AT_THE_START", -1)
    for hours in range(-6, 7):
        site.add(age=7 * DAY + hours * HOUR + 60)
    found = figures(site, range="7d")
    assert 7 * DAY - 4 * HOUR <= found["until"] - found["since"] <= 7 * DAY
    assert found["answers"] == len(site.ids(since=found["since"]))


@pytest.mark.parametrize(
    ("value", "shown"),
    [(0.499, "0.499"), (0.49999, "0.499"), (0.5, "0.50"), (0.996, "0.996"), (1 - 1e-15, "1.00")],
)
def test_a_score_is_not_rounded_over_a_line(value, shown):
    assert score(value) == shown


def test_an_empty_range_says_so(site):
    site.add(age=3 * DAY)
    assert "No scores in this range" in site.web.get("/?range=1h").text


def test_versions_diagnoses_and_documents(site):
    handbook, stale = Passage("The handbook.", "handbook"), Passage("Old prices.", "stale")
    for _ in range(20):
        site.add("q", "a", [handbook], labels={"version": "v9"}, latency_seconds=1)
    for _ in range(10):
        site.add("q", "a", [stale, handbook], risk=0.9, labels={"version": "v10"}, input_tokens=7)
    site.add("q", "a", [handbook, "No id."], risk=0.9)
    found = figures(site)
    assert found["diagnoses"] == {"ok": 20, "generation": 11}
    assert [
        (v["value"], v["answers"], v["scores"]["faithfulness"]["value"], v["latency_seconds"])
        for v in found["versions"]["version"]
    ] == [("v10", 10, 0, None), ("v9", 20, 1, 1)]
    assert [(d["excerpt"], d["bad_answers"], d["share_of_all"]) for d in found["documents"]] == [
        ("The handbook.", 11, 1),
        ("Old prices.", 10, 10 / 31),
        ("No id.", 1, 1 / 31),
    ]
    assert len(site.ids(document=found["documents"][2]["id"])) == 1
    assert site.web.get("/").text.count(">Worse<") == 2


def test_judges_and_services_are_kept_apart(site):
    both = answer()
    site.add_all([(both, judged(both, 0.2), judged(both, 0.8, "llm"))])
    site.add(service="shop", risk=0.5)
    assert site.get("overview")["services"] == {"depot": ["builtin", "llm"], "shop": ["builtin"]}
    assert risk_of(figures(site, service="depot", judge="llm"))["mean"]["value"] == 0.8
    assert risk_of(figures(site, service="shop"))["mean"]["value"] == 0.5
    assert figures(site, service="nobody") is None


def test_with_no_data_it_says_how_to_send_some_and_why_traces_were_not_scored(site):
    assert "OTEL_EXPORTER_OTLP_ENDPOINT=http://127.0.0.1:4318" in site.web.get("/").text
    hidden = ClosedTrace("1" * 32, "depot", "content_hidden", hint="turn on content capture")
    site.store.results.record.traces([hidden], site.settings, time.time())
    page = site.web.get("/").text
    assert "content_hidden" in page
    assert "Turn on content capture." in page
