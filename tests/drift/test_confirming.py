"""A better judge's word on an alarm."""

import random

import pytest

from groundwatch.exporters._drift.confirming import Confirmer
from groundwatch.exporters._drift.losses import LossSums
from groundwatch.exporters._drift.monitor import DriftMonitor
from groundwatch.exporters._drift.opinions import MOST_A_SIDE, weigh
from tests.page.stored import answer, judged, stored

RISK = "hallucination_risk"
COUNTS = {"baseline": 100, "false_alarms": 1000, "drift_metrics": RISK}


class Checked:
    """A service whose risk has risen, and a better judge that calls "wrong" answers wrong."""

    def __init__(self, site, new_answer):
        self.site, self.asked, self.down = site, [], False
        old, new = (
            [answer(response=text, age=age, labels={"version": version}) for _ in range(120)]
            for text, age, version in (("right", 60, "v1"), (new_answer, 30, "v2"))
        )
        site.add_all([(each, judged(each, 0.45 if each in new else 0.1)) for each in old + new])
        self.restart()

    def restart(self):
        results, settings = self.site.store.results, self.site.settings
        metrics = self.site.web.app.state.site.metrics
        self.monitor = DriftMonitor(results, settings, metrics, {"builtin": "llm"}, 0)
        self.confirmer = Confirmer(results, settings, self.monitor, self.ask)
        return self

    def ask(self, judge, exchange):
        if self.down:
            return None
        self.asked.append(exchange.id)
        return {RISK: float(exchange.response == "wrong")}

    def word(self, steps=1000):
        self.monitor.step()
        while steps and self.confirmer.step():
            steps -= 1
        self.monitor.step()
        return self.monitor.alarms()[0].confirmation


@pytest.mark.parametrize(("text", "word"), [("wrong", "confirmed"), ("wordy", "not_confirmed")])
def test_the_alarm_rings_at_once_and_a_small_sample_settles_it(tmp_path, text, word, each_database):
    with stored(tmp_path, **COUNTS) as site:
        checked = Checked(site, text)
        assert checked.word(steps=0) == checked.word(steps=10) == "pending"
        assert checked.restart().word() == checked.restart().word() == word
        assert len(set(checked.asked)) == len(checked.asked) <= 60
        assert [stream.judge for stream in site.store.results.rollups.judges()] == ["builtin"]


def test_it_stays_pending_past_the_limit_and_while_the_judge_fails(tmp_path, each_database):
    with stored(tmp_path, **COUNTS, confirm_answers=15) as site:
        checked = Checked(site, "wrong")
        checked.down = True
        assert checked.word() == "pending"
        checked.down = False
        assert (checked.restart().word(), len(checked.asked)) == ("pending", 15)


def test_without_text_only_the_judges_own_results_are_used(tmp_path, each_database):
    with stored(tmp_path, **COUNTS, store_text="none") as site:
        checked = Checked(site, "wrong")
        assert (checked.word(), checked.asked) == ("pending", [])
        for age, risk in (60, 0), (20, 1):
            site.add_all(
                [(e, judged(e, risk, "llm")) for e in (answer(age=age) for _ in range(25))]
            )
        assert checked.restart().word() == "confirmed"


@pytest.mark.parametrize(("after", "least", "most"), [(0.15, 0, 0.08), (0.3, 0.85, 1)])
def test_how_often_a_sample_confirms(after, least, most):
    rng, words = random.Random(0), []
    for _ in range(200):
        sides = LossSums(), LossSums()
        for size in range(1, MOST_A_SIDE + 1):
            for side, share in zip(sides, (0.15, after), strict=True):
                side.count_in(rng.random() < share)
            if (word := weigh(*sides, 0.06, last=size == MOST_A_SIDE)) != "pending":
                break
        words.append(word)
    assert least <= words.count("confirmed") / len(words) <= most
