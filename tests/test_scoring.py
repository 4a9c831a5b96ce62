"""The arithmetic over verdicts, and the diagnosis."""

import math
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from groundwatch import evaluate
from groundwatch._core.intervals import mean_interval
from groundwatch._core.sampling import Sampler
from groundwatch.records import Claim, Metric, PassageVerdict, Unscored, Verdicts
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE
from groundwatch.scorers._scoring import MAX_CHARACTERS, score
from tests.support import exchange

ASKED = exchange("q", ["a", "b", "c"], "answer")


def judge_giving(supported=(True,), useful=(True, False, False), **ratings):
    verdicts = Verdicts(
        claims=tuple(Claim(start=0, end=1, text="a", supported=each) for each in supported),
        passages=tuple(PassageVerdict(useful=each, relevance=1) for each in useful),
        **{
            "hallucination_risk": 0.3,
            "answer_relevancy": 0.9,
            "context_relevance": 0.9,
            "abstained": False,
            **ratings,
        },
    )
    return SimpleNamespace(name="j", version="1", judge=lambda _: verdicts)


def test_the_six_metrics():
    result = score(ASKED, judge_giving((True, False, False), (True, False, True)), REFERENCE_FREE)
    assert result.scores == {
        "faithfulness": 1 / 3,
        "hallucination_risk": 0.3,
        "answer_relevancy": 0.9,
        "context_relevance": 0.9,
        "context_utilization": (1 + 2 / 3) / 2,
        "abstained": 0,
    }


def test_half_a_character_from_a_judge_is_replaced():
    judge = judge_giving()
    claim = Claim(start=0, end=1, text="a", supported=True, reason="cut at \ud83d")
    verdicts = replace(judge.judge(ASKED), claims=(claim,))
    result = score(ASKED, judge, REFERENCE_FREE, verdicts=verdicts)
    assert result.claims == (replace(claim, reason="cut at \ufffd"),)


def test_a_refusal_has_no_faithfulness_and_no_risk():
    result = score(ASKED, judge_giving((), abstained=True), REFERENCE_FREE)
    assert result.unscored == {"faithfulness": "no_claims", "context_utilization": "no_claims"}
    assert (result.scores["hallucination_risk"], result.scores["answer_relevancy"]) == (0, 0)


@pytest.mark.parametrize(
    ("change", "metric", "reason"),
    [
        ({"passages": None}, "faithfulness", "retrieval_not_recorded"),
        ({"passages": ()}, "context_utilization", "empty_retrieval"),
        ({"passages_are_prompt": True}, "context_relevance", "passages_not_separable"),
        ({"user_input": " "}, "answer_relevancy", "no_question"),
        ({"response": "\n"}, "abstained", "empty_response"),
        ({"response": "x" * MAX_CHARACTERS}, "faithfulness", "text_too_long"),
    ],
)
def test_what_cannot_be_known_has_a_reason_and_no_number(change, metric, reason):
    result = score(replace(ASKED, **change), judge_giving(), REFERENCE_FREE)
    assert result.unscored[metric] == reason
    assert metric not in result.scores


@pytest.mark.parametrize("value", [math.nan, math.inf, -0.1, 7, "1", None])
def test_nothing_off_the_scale_becomes_a_score(value):
    result = score(ASKED, judge_giving(), [Metric("odd", lambda *_: value)])
    assert (result.scores, result.unscored) == ({}, {"odd": "out_of_range"})


@pytest.mark.parametrize(
    ("verdicts", "diagnosis"),
    [
        ({}, "ok"),
        ({"supported": (True, False)}, "generation"),
        ({"supported": (False,), "context_relevance": 0.1}, "retrieval"),
        ({"useful": (False, False, True)}, "ranking"),
        ({"answer_relevancy": 0.1}, "off_topic"),
        ({"supported": (), "abstained": True}, "false_abstention"),
        ({"supported": (), "abstained": True, "context_relevance": 0.1}, "retrieval"),
        ({"supported": (), "abstained": True, "context_relevance": Unscored("x")}, None),
        ({"supported": ()}, None),
    ],
)
def test_diagnosis(verdicts, diagnosis):
    assert score(ASKED, judge_giving(**verdicts), metrics=[]).diagnosis == diagnosis


@pytest.mark.parametrize("value", [0, 0.5, 1])
def test_equal_scores_keep_an_interval_that_narrows(value):
    few, many = (mean_interval(n, n * value, n * value**2) for n in (3, 3000))
    assert 0 <= few.lower <= value <= few.upper <= 1
    assert few.upper - few.lower > 0.5
    assert 0 < many.upper - many.lower < 0.002


def test_salts_sample_independently():
    ids = [random.Random(n).randbytes(16) for n in range(8000)]
    first = list(filter(Sampler(0.5, "a").keeps, ids))
    assert len(first) == pytest.approx(4000, abs=200)
    assert sum(map(Sampler(0.5, "b").keeps, first)) == pytest.approx(2000, abs=160)
    assert all(map(Sampler(1, "a").keeps, ids))
    assert not any(map(Sampler(0, "a").keeps, ids))


@pytest.mark.parametrize("count", [10, 12, 20, 50])
def test_the_interval_covers_every_true_share_93_times_in_100(count):
    intervals = [mean_interval(count, good, good) for good in range(count + 1)]
    for share in (n / 200 for n in range(201)):
        coverage = sum(
            math.comb(count, good) * share**good * (1 - share) ** (count - good)
            for good, interval in enumerate(intervals)
            if interval.lower <= share <= interval.upper
        )
        assert coverage >= 0.93, share


class Batching:
    name, version, batch_size = "batching", "1", 3

    def __init__(self):
        self.batches = []

    def judge(self, exchange):
        if exchange.response == "poison":
            raise ValueError
        return judge_giving(hallucination_risk=len(exchange.response) / 10).judge(exchange)

    def judge_batch(self, exchanges):
        self.batches.append(len(exchanges))
        return list(map(self.judge, exchanges))


def risks_by(judge, *responses):
    rows = [{"user_input": "q", "retrieved_contexts": ["a"], "response": r} for r in responses]
    return evaluate(rows, metrics=["hallucination_risk"], judge=judge)["hallucination_risk"]


def test_a_judge_that_takes_batches_gets_them_without_the_rows_that_cannot_be_judged():
    judge = Batching()
    assert risks_by(judge, "a", " ", "abc", "ab", "abcd") == [0.1, None, 0.3, 0.2, 0.4]
    assert judge.batches == [2, 2]


def test_one_row_does_not_cost_its_batch_their_scores():
    assert risks_by(Batching(), "a", "poison", "abc") == [0.1, None, 0.3]
