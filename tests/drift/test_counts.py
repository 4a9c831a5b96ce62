import random
from statistics import median

import pytest

from tests.drift.streams import COUNTS, START, Feed, answers


def test_a_doubling_is_caught_within_a_median_of_250_scores():
    feeds = [Feed(**COUNTS).send(answers((2000, 0.1), (900, 0.2), seed=s)) for s in range(25)]
    assert median(int(feed.raised[0].id) - 2000 if feed.raised else 900 for feed in feeds) <= 250


def test_a_wobble_raises_at_most_one_alarm_in_50000_scores():
    wobble = [(1000, 0.09), (1000, 0.11)] * 26
    assert sum(len(Feed(**COUNTS).send(answers(*wobble, seed=s)).raised) for s in range(2)) <= 2


@pytest.mark.parametrize(
    ("metric", "before", "after", "rings"),
    [
        ("faithfulness", 0.8, 0.5, True),
        ("faithfulness", 0.5, 0.8, False),
        ("hallucination_risk", 0.2, 0.5, True),
        ("hallucination_risk", 0.5, 0.2, False),
        ("abstained", 0, 1, True),
        ("faithfulness", 0, 0, False),
        ("abstained", 1, 1, False),
    ],
)
def test_only_the_bad_direction_rings(metric, before, after, rings):
    feed = Feed(baseline=200, false_alarms=50_000)
    feed.send([{metric: before}] * 200 + [{metric: after}] * 200)
    assert [(a.baseline_mean, a.current_mean) for a in feed.raised] == rings * [
        pytest.approx((before, after))
    ]


def test_a_spotless_baseline_takes_more_than_a_few_bad_answers():
    feed = Feed(**COUNTS).send([1] * 2000 + [0] * 4 + [1] * 500)
    assert not feed.raised
    assert feed.send(answers((100, 0.3))).raised


@pytest.mark.parametrize(("min_shift", "rings"), [(0.015, True), (0.15, False)])
def test_shifts_under_the_configured_size_are_ignored(min_shift, rings):
    feed = Feed(**COUNTS, drift_min_shift=min_shift).send(answers((2000, 0.1), (8000, 0.2)))
    assert bool(feed.raised) == rings


def test_a_small_baseline_that_was_lucky_seldom_rings():
    feeds = (
        Feed(baseline=50, false_alarms=5000).send(answers((1050, 0.1), seed=s)) for s in range(40)
    )
    assert sum(len(feed.raised) for feed in feeds) <= 40 * 1000 / 5000


def test_the_baseline_does_not_follow_a_slow_decline():
    slide = [(500, 0.1 + step / 200) for step in range(20)]
    feed = Feed(**COUNTS).send(answers((2000, 0.1), *slide))
    assert feed.raised
    assert feed.baseline.count == 2000
    assert feed.baseline.mean == pytest.approx(0.9, abs=0.02)


def test_a_long_alarm_rings_once_and_clears_promptly():
    feed = Feed(**COUNTS).send(answers((2000, 0.1), (20_000, 0.3)))
    assert (len(feed.raised), feed.cleared) == (1, [])
    (alarm,) = feed.send(answers((800, 0.1))).cleared
    assert alarm.id == feed.raised[0].id
    assert alarm.current_mean == pytest.approx(0.7, abs=0.03)
    assert len(feed.send(answers((300, 0.4))).raised) == 2


def test_a_changed_judge_starts_a_new_baseline_without_an_alarm():
    feed = Feed(baseline=200, false_alarms=50_000).send(answers((400, 0.05)))
    feed.send(answers((600, 0.5)), judge_version="2")
    assert not feed.raised
    assert feed.baseline.mean == pytest.approx(0.5, abs=0.1)


def test_a_changed_judge_ends_its_alarm():
    feed = Feed(baseline=50, false_alarms=1000).send([1] * 50 + [0] * 20)
    assert len(feed.send([0], judge_version="2").cleared) == 1


def test_services_and_judges_have_their_own_baselines():
    feed = Feed(baseline=50, false_alarms=1000)
    feed.send([1] * 60).send([0.2] * 60, service="other").send([0.5] * 60, judge="llm")
    feed.send([0.5] * 30)
    assert [(alarm.service, alarm.judge) for alarm in feed.raised] == [("bot", "builtin")]


def test_only_the_named_metrics_are_watched():
    feed = Feed(baseline=50, false_alarms=1000, drift_metrics="abstained")
    feed.send([{"faithfulness": 1, "abstained": 0}] * 50)
    feed.send([{"faithfulness": 0, "abstained": 1}] * 20)
    assert [alarm.metric for alarm in feed.raised] == ["abstained"]


def test_a_bad_deploy_is_caught_in_a_few_dozen_scores_and_named():
    feed = Feed(baseline=150, false_alarms=10_000)
    feed.send(answers((300, 0.03)), labels={"version": "v1", "model": "m"}, diagnosis="retrieval")
    feed.send(answers((60, 0.35)), labels={"version": "v2", "model": "m"}, diagnosis="generation")
    (alarm,) = feed.raised
    assert (alarm.label, alarm.label_value, alarm.diagnosis) == ("version", "v2", "generation")
    assert alarm.since.timestamp() == pytest.approx(START + 300, abs=20)
    assert alarm.summary.startswith("faithfulness of bot fell from 0.9")
    assert alarm.summary.endswith("most in version v2, and the diagnosis that grew is generation.")


@pytest.mark.parametrize(("bad_a", "bad_b", "named"), [(0.05, 0.7, "b"), (0.4, 0.4, None)])
def test_a_known_label_value_is_named_only_when_it_stands_out(bad_a, bad_b, named):
    feed, rng = Feed(baseline=400, false_alarms=10**7), random.Random(3)
    for shares in [(0.05, 0.05)] * 200 + [(bad_a, bad_b)] * 100:
        for model, bad in zip("ab", shares, strict=True):
            feed.send([float(rng.random() >= bad)], labels={"version": "v1", "model": model})
    assert feed.raised[0].label_value == named


def test_a_summary_holds_no_control_characters():
    feed = Feed(baseline=50, false_alarms=1000)
    feed.send([1] * 50 + [0] * 20, service="倉庫\n\x1b[2J")
    assert feed.raised[0].summary.startswith("faithfulness of 倉庫  [2J fell")
