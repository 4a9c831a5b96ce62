"""The verdict for rollouts."""

import re
import time
from dataclasses import replace

import numpy as np
import pytest
import yaml

from groundwatch.exporters._drift.losses import LossSums
from groundwatch.exporters._rollouts.comparison import PERIOD
from groundwatch.exporters._rollouts.difference import difference_of
from tests.drift.streams import HOUR
from tests.page.stored import answer, judged, stored
from tests.support import ROOT, json_lines, run

MID_PERIOD = (time.time() // PERIOD - 0.5) * PERIOD


def add(site, count, bad_in_ten, *, age=0, model=None, judge_version="1", **labels):
    age += time.time() - MID_PERIOD
    exchanges = (answer(age=age, labels=labels, model=model) for _ in range(count))
    pairs = ((e, judged(e, 0.9 if n % 10 < bad_in_ten else 0.1)) for n, e in enumerate(exchanges))
    site.add_all([(e, replace(result, judge_version=judge_version)) for e, result in pairs])


@pytest.fixture(scope="module")
def site(tmp_path_factory, each_database):
    with stored(tmp_path_factory.mktemp("compare"), window="6h") as site:
        add(site, 600, 1, version="v1", tenant="v1")
        for name, count, bad in ("bad", 100, 5), ("good", 300, 1), ("new", 10, 1):
            add(site, count, bad, version=name, tenant=name)
        yield site


@pytest.mark.parametrize(
    ("value", "verdict", "code"),
    [("bad", "worse", 1), ("good", "not_worse", 0), ("new", "too_early", 3)],
)
def test_the_api_the_gauge_and_the_command_agree(site, value, verdict, code):
    found = site.get("compare", service="depot", label=f"version={value}")
    assert found["verdict"] == verdict
    assert found["lower"] < found["difference"] < found["upper"]
    done = run("compare", f"version={value}", "--data", site.settings.data, "--format", "json")
    assert (done.returncode, json_lines(done.stdout)) == (code, [found])


def test_the_gauge_has_the_newest_values(site):
    whose = {"judge": "builtin", "label": "version", "label_value": "good"}
    found = site.get("compare", label="version:good")
    assert site.value("groundwatch_compare_verdict", **whose) == 0
    upper = site.value("groundwatch_compare_difference_upper", **whose, metric=found["metric"])
    assert upper == found["upper"]


def test_a_label_that_the_sums_do_not_know_gives_the_same_figures(site):
    summed, read = (site.get("compare", label=name, value="bad") for name in ("version", "tenant"))
    assert read["metrics"] == [pytest.approx(each) for each in summed["metrics"]]
    assert (read["metric"], read["difference"]) == ("faithfulness", pytest.approx(-0.4))


def test_a_canary_that_ran_only_in_a_bad_hour_is_compared_with_that_hour(tmp_path, each_database):
    with stored(tmp_path) as site:
        add(site, 500, 0, age=4 * HOUR, model="old")
        for model in "old", "new":
            add(site, 100, 4, age=3 * HOUR, model=model)
        add(site, 40, 9, model="alone")
        assert site.get("compare", label="model=new")["difference"] == pytest.approx(0)
        assert "no other traffic" in site.get("compare", label="model=alone")["summary"]
        assert (
            "no scored answers" in site.get("compare", label="model=new", since="100m")["summary"]
        )


def test_a_canary_that_came_with_a_stricter_judge_is_not_worse_for_it(tmp_path, each_database):
    with stored(tmp_path, window="6h") as site:
        add(site, 300, 0, version="v1")
        for version in "v1", "v2":
            add(site, 100, 5, version=version, judge_version="2")
        for asked in {}, {"since": "1d"}:
            assert site.get("compare", label="version=v2", **asked)["difference"] == pytest.approx(
                0
            )
        whose = {"judge": "builtin", "label": "version", "label_value": "v2"}
        assert site.value("groundwatch_compare_verdict", **whose) == 3


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ({"label": "version"}, 422, "such as version=v2"),
        ({"label": "version=v1", "service": "depto"}, 404, "there are ['depot']"),
        ({"label": "version=v1", "metric": "faith"}, 404, "'faith'"),
        ({"label": "version=v1", "margin": "nan"}, 422, "margin"),
    ],
)
def test_a_mistake_is_named(site, query, status, words):
    reply = site.web.get("/api/compare", params=query)
    assert reply.status_code == status
    assert words in reply.json()["detail"]


@pytest.mark.parametrize(("shift", "wrong"), [(0, "worse"), (0.05, "not_worse")])
def test_looking_after_every_few_scores_seldom_gives_a_wrong_verdict(shift, wrong):
    rng, errors = np.random.default_rng(0), 0
    for _ in range(200):
        shares = rng.uniform(0.02, 0.3, 40)
        sides = (
            [LossSums(size, bad, bad) for bad in rng.binomial(size, shares + more).tolist()]
            for size, more in ((30, shift), (300, 0))
        )
        periods = list(zip(*sides, strict=True))
        looks = (difference_of("risk", periods[:end], True, 0.05) for end in range(1, 41))
        errors += any(look.verdict == wrong for look in looks)
    assert errors <= 0.05 * 200


@pytest.mark.parametrize(
    ("value", "met"), [("bad", ["failure"]), ("good", ["success"]), ("new", []), ("unborn", [])]
)
def test_the_argo_template_asks_the_api_and_reads_its_verdict(site, value, met):
    path = ROOT / "deploy/argo-rollouts/analysis-template.yaml"
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))["spec"]
    arguments = {each["name"]: each.get("value") for each in spec["args"]}
    arguments |= {"url": "", "service": "depot", "value": value}
    (metric,) = spec["metrics"]
    web = metric["provider"]["web"]
    reply = site.web.get(re.sub(r"{{args\.(\w+)}}", lambda name: arguments[name[1]], web["url"]))
    result = f'result == "{reply.raise_for_status().json()[web["jsonPath"].strip("{$.}")]}"'
    assert [kind for kind in ("success", "failure") if metric[f"{kind}Condition"] == result] == met
