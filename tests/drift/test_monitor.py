import time
from datetime import UTC, datetime

import pytest

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch.exporters._drift import editing
from groundwatch.exporters._drift.editing import BaselineSelection
from groundwatch.exporters._drift.monitor import DriftMonitor
from groundwatch.records import Result
from tests.drift.streams import DAY, HOUR
from tests.page.stored import new_store, scored
from tests.support import exchange


class Site:
    """A real store, and a monitor that is stepped by hand."""

    def __init__(self, results):
        self.results = results
        self.count = 0
        self.restart()

    def restart(self, **settings):
        self.settings = Settings.model_validate({"baseline": 50, "false_alarms": 1000, **settings})
        self.monitor = DriftMonitor(self.results, self.settings, {}, backlog_pause=0)
        return self.catch_up()

    def catch_up(self):
        while self.monitor.step():
            pass
        return self

    def add(self, scores, *, ago=0, stored_ago=0, service="bot", judge="builtin", version="1"):
        when = datetime.fromtimestamp(time.time() - ago, UTC)
        traces = []
        for score in scores:
            self.count += 1
            common = {"id": f"{self.count:032x}", "service": service, "time": when}
            asked = exchange("When?", ["At nine."], "At nine.", **common)
            judged = {"judge": judge, "judge_version": version}
            traces.append(scored(asked, Result(**common, **judged, scores={"quality": score})))
        self.results.record.traces(traces, self.settings, time.time() - stored_ago)
        return self

    def values(self, name):
        (family,) = (f for f in self.monitor.collect() if f.name == f"groundwatch_drift_{name}")
        return [sample.value for sample in family.samples]


@pytest.fixture
def site(tmp_path, each_database):
    with new_store(tmp_path) as store:
        yield Site(store.results)


def test_the_series_follow_an_alarm(site):
    site.add([1], ago=9).catch_up()
    assert (site.values("alarm"), site.values("baseline_mean")) == ([0], [1])
    site.add([1] * 49, ago=9).add([0.5] * 30, ago=5).catch_up()
    assert (site.values("alarm"), site.values("current_mean")) == ([1], [0.5])
    assert site.values("since_timestamp_seconds") == [site.monitor.alarms()[0].since.timestamp()]
    site.add([1] * 300).catch_up()
    assert (site.values("alarm"), site.values("alarm_info")) == ([0], [])
    assert site.monitor.alarms()[0].cleared


def test_a_crash_neither_loses_nor_repeats_a_score(site):
    site.add([1] * 20).catch_up().add([0] * 20).catch_up()
    (baseline,) = site.restart().monitor.baselines()
    assert (baseline.count, baseline.mean, baseline.forming) == (40, 0.5, True)


def test_a_request_from_the_future_counts_as_of_now(site):
    site.add([1] * 50).add([0] * 10, ago=-400 * DAY).catch_up()
    assert site.monitor.alarms()[0].raised.timestamp() <= time.time()


def test_an_idle_service_leaves_the_series_but_keeps_its_baseline_for_a_month(site):
    site.add([1] * 50, stored_ago=4 * DAY).add([1] * 50, stored_ago=31 * DAY, service="gone")
    assert site.catch_up().values("alarm") == []
    site.add([1]).add([1], service="gone").catch_up()
    assert {each.service: each.count for each in site.monitor.baselines()} == {"bot": 50, "gone": 1}


def test_the_alarm_of_a_judge_that_was_removed_does_not_ring_for_ever(site):
    site.add([1] * 50 + [0] * 10, ago=4 * DAY, judge="llm").add([1]).catch_up()
    assert (site.values("alarm"), site.monitor.alarms()) == ([0], [])


def test_a_metric_that_is_no_longer_watched_stops_ringing(site):
    assert site.add([1] * 50 + [0] * 10).catch_up().values("alarm") == [1]
    assert site.restart(drift_metrics="faithfulness").values("alarm") == []


def test_a_reset_ends_the_alarm_and_only_later_scores_form_the_baseline(site):
    site.add([1] * 50 + [0] * 10).add([1] * 50, service="other").catch_up().add([0] * 5)
    editing.reset_baselines(site.results, BaselineSelection(service="bot"))
    site.add([0.5] * 3).catch_up()
    found = {each.service: (each.count, each.mean) for each in site.monitor.baselines()}
    assert found == {"bot": (3, 0.5), "other": (50, 1)}
    assert site.monitor.alarms()[0].cleared


def test_a_pinned_period_is_what_drift_is_measured_against(site):
    site.add([0.1] * 50, ago=2.5 * HOUR, version="old")
    site.add([0.5] * 50, ago=5 * HOUR).add([0.9] * 100, ago=2 * HOUR).add([0.5] * 50).catch_up()
    site.add([1], judge="llm").restart()
    editing.pin_baselines(
        site.results, site.settings, BaselineSelection(), time.time() - 3 * HOUR, time.time() - HOUR
    )
    baseline, _ = site.catch_up().monitor.baselines()
    assert (baseline.count, baseline.mean, baseline.pinned) == (100, pytest.approx(0.9), True)
    assert site.add([0.5] * 30).catch_up().values("alarm") == [1, 0]


def test_a_thin_period_and_an_unknown_name_are_refused(site):
    site.add([1] * 10).catch_up()
    with pytest.raises(UserError, match="the period holds 10"):
        editing.pin_baselines(site.results, site.settings, BaselineSelection(), 0, time.time())
    with pytest.raises(UserError, match=r"service 'bto': there are \['bot'\]"):
        editing.reset_baselines(site.results, BaselineSelection(service="bto"))
