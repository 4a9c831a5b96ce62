import random
import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.true_rate import DEPLOYS, TARGET, simulate, simulate_deploy, split_by_label
from benchmarks.true_rate import judged as judged_rows
from groundwatch._storage import Sums
from groundwatch.exporters._web.ppi import corrected_rate
from tests.page.stored import answer, judged
from tests.support import labelled_rows

GAUGE = "groundwatch_true_hallucination_rate"


def population(rate, risk_if_bad, risk_if_good):
    chance = random.Random(1)
    labels = [chance.random() < rate for _ in range(4000)]
    return [(bad, chance.betavariate(*(risk_if_bad if bad else risk_if_good))) for bad in labels]


@pytest.mark.parametrize(
    ("pairs", "most_width"),
    [
        pytest.param(population(0.3, (8, 2), (2, 8)), 0.6, id="good judge"),
        pytest.param(population(0.3, (9, 1), (5, 5)), 0.8, id="harsh judge"),
        pytest.param(population(0.3, (2, 2), (2, 2)), 1.03, id="useless judge"),
        pytest.param(population(0.3, (2, 8), (8, 2)), 1.03, id="contrary judge"),
        pytest.param(population(0.02, (0.5, 0.3), (1, 60)), 1, id="rare and often missed"),
    ],
)
def test_the_interval_holds_the_truth_and_a_good_judge_narrows_it(pairs, most_width):
    found = simulate(pairs, rounds=1000)
    assert found.coverage >= TARGET
    assert found.width <= most_width * found.width_alone


@pytest.mark.parametrize("canary", [False, True])
@pytest.mark.parametrize("deploy", DEPLOYS)
def test_the_interval_holds_when_a_new_generator_fools_the_judge(deploy, canary):
    old, new = population(0.1, (8, 2), (2, 8)), population(0.4, (2, 8), (2, 8))
    coverage, width = simulate_deploy(np.array(old), np.array(new), *DEPLOYS[deploy], canary=canary)
    assert coverage >= TARGET
    assert width < (0.4 if deploy == "not labelled" else 0.17)


@pytest.mark.parametrize("name", ["ragtruth-qa", "jhars-ja"])
def test_coverage_on_public_labels(name):
    assert simulate(judged_rows(labelled_rows(name))).coverage >= TARGET


@given(
    st.lists(st.tuples(st.booleans(), st.floats(0, 1)), min_size=1, max_size=30),
    st.lists(st.floats(0, 1), max_size=30),
)
def test_the_estimate_is_always_a_share_inside_its_interval(labelled, others):
    risks = [risk for _, risk in labelled] + others
    found = corrected_rate(*split_by_label(labelled), Sums(len(risks), sum(risks)))
    assert 0 <= found.lower <= found.value <= found.upper <= 1
    assert found.lower < found.upper


def test_labels_from_before_a_bad_deploy_do_not_hide_it():
    calm = split_by_label([(False, 0.02)] * 100)
    found = corrected_rate(*calm, Sums(10_000, 4000))
    assert found.lower < 0.4 < found.upper
    assert found.value > 0.3


def harshly_judged(site, count):
    """A fifth of the answers are made up, and the judge flags another fifth too."""
    exchanges = [answer("q", ("made up", "fine")[number % 5 > 0]) for number in range(count)]
    site.add_all((e, judged(e, (0.9, 0.6, 0.1, 0.1, 0.1)[n % 5])) for n, e in enumerate(exchanges))


def review(site, count):
    for _ in range(count):
        draw = site.get("review")
        faithful = draw["exchange"]["response"] == "fine"
        site.put(draw["id"], "label", faithful=faithful, ticket=draw["ticket"])


def test_random_labels_correct_the_judge_on_the_page_and_in_the_gauges(site):
    harshly_judged(site, 150)
    review(site, 9)
    assert site.value(GAUGE, judge="builtin", against="labels") is None
    review(site, 141)
    assert site.web.get("/api/review").status_code == 404
    found = site.get("accuracy")
    (rate,), (agreement,) = found["true_rates"], found["agreement"]
    assert (rate["rate"]["value"], rate["flagged"]) == pytest.approx((0.2, 0.4))
    assert [agreement[name]["value"] for name in ("agreed", "recall", "precision")] == [0.8, 1, 0.5]
    gauges = [
        site.value(GAUGE + end, judge="builtin", against="labels")
        for end in ("", "_lower", "_upper")
    ]
    assert gauges == list(rate["rate"].values())
    assert "<b>20%</b>" in site.web.get("/accuracy").text
    assert "<b>20%</b>" in site.web.get("/").text


def test_picked_labels_count_for_nothing(site):
    harshly_judged(site, 100)
    review(site, 20)
    before = site.get("accuracy")
    unlabelled = [item["id"] for item in site.items(diagnosis="not_ok") if not item["label"]]
    for trace_id in unlabelled:
        assert site.put(trace_id, "label", faithful=False)["label"]["origin"] == "picked"
    assert site.get("accuracy") == {**before, "picked_labels": len(unlabelled)}


def test_labels_of_expired_answers_still_measure_agreement_but_not_todays_rate(site):
    harshly_judged(site, 30)
    review(site, 20)
    site.keep_house(later=site.settings.retention + 1)
    site.add()
    found = site.get("accuracy")
    assert (found["true_rates"], found["agreement"][0]["labels"]) == ([], 20)


@pytest.mark.parametrize("llm_first", [False, True])
def test_the_llm_judges_share_corrects_the_fast_judge(site, llm_first):
    moment = answer().time  # One, so that no period ends between them.
    for number in range(200):
        exchange = replace(answer(), time=moment)
        results = [judged(exchange, (0.9, 0.6, 0.1, 0.1, 0.1)[number % 5])]
        if number < 50:
            results.append(judged(exchange, 0.05 if number % 5 else 0.95, "llm"))
        site.add_all([(exchange, *(reversed(results) if llm_first else results))])
    site.keep_house()
    assert site.value(GAUGE, judge="builtin", against="llm") == pytest.approx(0.2)
    assert [(r["judge"], r["labels"]) for r in site.get("accuracy")["true_rates"]] == [
        ("builtin", 50)
    ]


def test_a_stray_label_does_not_decide_the_rate_of_all_that_came_with_it(site):
    for age, numbers in (7200, range(49)), (60, range(49, 200)):
        moment = answer(age=age).time
        made = {number: replace(answer(), time=moment) for number in numbers}
        site.add_all(
            (each, judged(each, 0.1 if number % 5 else 0.9))
            + (judged(each, 0.05 if number % 5 else 0.95, "llm"),) * (number < 50)
            for number, each in made.items()
        )
    (found,) = site.get("accuracy")["true_rates"]
    assert found["rate"]["value"] == pytest.approx(0.2, abs=0.03)
    assert found["rate"]["upper"] > 0.6


def two_versions(site, labelled=("v1", "v2")):
    """The judge cannot tell them apart. Yet v1, two days ago, made up a tenth, and v2 half."""
    for version, age, every in (("v1", 2 * 86400, 10), ("v2", 60, 2)):
        made = [answer(age=age, labels={"version": version}) for _ in range(100)]
        ids = site.add_all((each, judged(each, 0.3)) for each in made)
        labels = [
            {"trace_id": each, "faithful": n % every > 0, "random": True}
            for n, each in enumerate(ids[: 40 * (version in labelled)])
        ]
        site.web.post("/api/labels", json={"labels": labels}).raise_for_status()


def test_the_rate_is_given_by_time_and_by_version(site):
    two_versions(site)

    def gauge(kind, **labels):
        return site.value(GAUGE + kind, judge="builtin", against="labels", **labels)

    by_version = [gauge("_by_version", label="version", label_value=v) for v in ("v1", "v2")]
    recent = [gauge("_recent", window=window) for window in ("1h", "24h", "7d")]
    assert (by_version, recent) == (pytest.approx([0.1, 0.5]), pytest.approx([0.5, 0.5, 0.3]))
    assert gauge("_recent_lower", window="1h") < 0.4 < 0.6 < gauge("_recent_upper", window="1h")
    (shown,) = site.get("overview", range="7d")["figures"]["true_rates"]
    assert [point["mean"]["value"] for point in shown["points"]] == pytest.approx([0.1, 0.5])
    assert shown["versions"]["version"]["v2"]["rate"]["value"] == pytest.approx(0.5)
    page = site.web.get("/?range=7d").text
    assert all(f"<b>{rate}%</b>" in page for rate in (10, 30, 50))
    assert "<b>30%</b>" not in site.web.get("/?range=7d&label=version:v2").text


def test_a_version_without_labels_borrows_none_and_widens_the_whole(site):
    two_versions(site, labelled=["v1"])
    labels = {"judge": "builtin", "against": "labels"}
    assert site.value(f"{GAUGE}_by_version", label="version", label_value="v2", **labels) is None
    assert site.value(f"{GAUGE}_recent", window="24h", **labels) is None
    assert site.value(f"{GAUGE}_upper", **labels) > 0.55
    assert "50% of these answers are from times or versions" in site.web.get("/accuracy").text


def test_the_accuracy_page_says_what_to_trust_and_what_to_do_next(site):
    for number in range(300):
        exchange, is_bad = answer(), number % 4 == 0
        verdict = [judged(exchange, 0.9 if is_bad else 0.1, "llm")] * (number < 60)
        others = judged(exchange, 0.3), judged(exchange, 0.6 if is_bad else 0.4, "fitted")
        site.add_all([(exchange, *others, *verdict)])
    page = " ".join(site.web.get("/accuracy").text.split())
    trust = dict(re.findall(r'<b>(\w+)</b> <span class="tag \w*">([^<]+)', page))
    assert trust.pop("fitted") in ("Single answers", "Ranking and trends")
    assert trust == {"builtin": "Not proven", "llm": "Not measured yet"}
    assert "more verdicts would narrow it to ±" in page
    assert "Until 40 more come" in page
    source = "--database URL" if site.settings.database else f"--data {site.settings.data}"
    assert f"groundwatch fit {source} --service depot --out" in page
