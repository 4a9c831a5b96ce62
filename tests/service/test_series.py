import random
import time

import pytest
from prometheus_client import CollectorRegistry
from prometheus_client.openmetrics.exposition import generate_latest
from prometheus_client.openmetrics.parser import text_string_to_metric_families

from groundwatch._core.settings import Settings
from groundwatch._storage.results import budget
from groundwatch.exporters._prometheus import StoredSeries
from groundwatch.records import Result
from tests.page.stored import new_store, scored
from tests.running import Service, rag_trace
from tests.support import exchange

DAY = 86400


class Recorded:
    def __init__(self, folder, **settings):
        self.settings = Settings(**settings)
        self.store = new_store(folder)
        self.count = 0

    def add(self, score, *, ago=0, service="s", **labels):
        self.count += 1
        trace_id = f"{self.count:032x}"
        asked = exchange("q", ["p"], "a", id=trace_id, service=service, labels=labels)
        result = Result(id=trace_id, judge="j", judge_version="1", scores={"faithfulness": score})
        self.store.results.record.traces([scored(asked, result)], self.settings, time.time() - ago)

    def samples(self, name):
        """Through the strict OpenMetrics parser."""
        registry = CollectorRegistry()
        registry.register(StoredSeries(self.store.results, self.settings))
        families = text_string_to_metric_families(generate_latest(registry).decode())
        return [sample for each in families for sample in each.samples if sample.name == name]

    def by(self, label, name="groundwatch_score_count"):
        return {sample.labels[label]: sample.value for sample in self.samples(name)}


def test_the_histogram_has_the_designed_buckets_and_exemplars(tmp_path, each_database):
    recorded = Recorded(tmp_path)
    for score in (0, 0.3, 0.96, 1):
        recorded.add(score)
    buckets = recorded.by("le", "groundwatch_score_bucket")
    assert list(buckets) == [*(str(n / 10) for n in range(10)), "0.95", "0.99", "1.0", "+Inf"]
    assert list(buckets.values()) == [1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 4]
    assert recorded.samples("groundwatch_score_bucket")[0].exemplar.labels["trace_id"][-1] == "1"


def test_the_mean_covers_only_the_window_and_is_absent_when_that_is_empty(tmp_path, each_database):
    recorded = Recorded(tmp_path)
    recorded.add(0, ago=3700)
    assert recorded.samples("groundwatch_score_mean") == []
    recorded.add(0.5, ago=3500)
    recorded.add(1)
    assert recorded.by("judge", "groundwatch_score_mean") == {"j": 0.75}
    assert recorded.by("judge") == {"j": 3}


def test_values_past_the_caps_go_under_other(tmp_path, each_database):
    recorded = Recorded(tmp_path, max_services=2, max_label_values=2)
    for version in ("v1", "v2", "v3", "v4", "v1"):
        recorded.add(1, version=version, user="not allow-listed")
    assert recorded.by("version") == {"v1": 2, "v2": 1, "other": 2}
    assert all("user" not in each.labels for each in recorded.samples("groundwatch_score_count"))
    for service in ("t", "u", "v"):
        recorded.add(1, service=service)
    assert recorded.by("service_name")["other"] == 2


def test_combinations_are_capped_too(tmp_path, each_database):
    recorded = Recorded(tmp_path, max_label_sets=3)
    for version in "ab":
        for model in "xyz":
            recorded.add(1, version=version, model=model)
    assert recorded.by("model") == {"x": 1, "y": 1, "z": 1, "other": 3}


def test_idle_values_expire_and_make_room(tmp_path, each_database):
    recorded = Recorded(tmp_path, max_label_values=2)
    recorded.add(1, ago=4 * DAY, version="old")
    recorded.add(1, ago=4 * DAY, service="gone")
    recorded.add(0, ago=4 * DAY, version="current")
    recorded.add(1, version="current")
    recorded.store.results.totals.expire(recorded.settings, time.time())
    recorded.add(1, version="new")
    assert recorded.by("version") == {"current": 2, "new": 1}
    assert set(recorded.by("service_name", "groundwatch_traces_total")) == {"s"}


@pytest.mark.parametrize("name", ['a"} 1\nfake{b="', "人事\\bot"])
def test_a_name_stays_text(tmp_path, name, each_database):
    recorded = Recorded(tmp_path)
    recorded.add(1, service=name)
    assert recorded.by("service_name") == {name: 1}


@pytest.mark.parametrize("cap", ["max_label_values", "max_label_sets"])
def test_a_new_version_displaces_the_longest_idle_and_never_a_busy_one(
    tmp_path, cap, each_database
):
    recorded = Recorded(tmp_path, **{cap: 3})
    for version, ago in ("older", 1800), ("old", 900), ("busy", 2000), ("busy", 0):
        recorded.add(1, ago=ago, version=version)
    recorded.add(1, version="new")
    assert recorded.by("version") == {"old": 1, "busy": 2, "new": 1}
    assert recorded.by("version", "groundwatch_score_mean").keys() == {"old", "busy", "new"}
    for version in ("newer", "newest"):
        recorded.add(1, version=version)
    assert recorded.by("version") == {"busy": 2, "new": 1, "newer": 1, "other": 1}


def crowded(folder, ago=0):
    """One service has asked for more than the budget holds."""
    recorded = Recorded(folder, max_series=1000, max_label_values=50)
    for number in range(30):
        recorded.add(1, ago=ago, version=f"v{number}")
    return recorded


def test_past_the_budget_scores_are_counted_under_other(tmp_path, caplog):
    budget._warn_of_full_budget.cache_clear()
    recorded = crowded(tmp_path)
    for name in ("groundwatch_score_count", "groundwatch_score_window_size"):
        counts = recorded.by("version", name)
        assert (sum(counts.values()), counts["v0"], counts["other"] > 1) == (30, 1, True)
    assert caplog.text.count("max_series") == 1


def test_a_crowded_budget_keeps_room_for_another_services_two_versions(tmp_path):
    recorded = crowded(tmp_path)
    for version in ("blue", "green"):
        recorded.add(1, service="t", version=version)
    assert {"blue", "green"} < recorded.by("version").keys()


def test_the_budget_gives_idle_room_to_new_series(tmp_path, each_database):
    recorded = crowded(tmp_path, ago=900)
    recorded.add(1, version="v0")
    for number in range(10):
        recorded.add(1, version=f"new{number}")
    counts = recorded.by("version")
    assert (counts["v0"], sum(name.startswith("new") for name in counts)) == (2, 10)


def test_a_lowered_budget_drops_the_longest_idle(tmp_path, each_database):
    recorded = Recorded(tmp_path, max_label_values=50)
    for number in range(50):
        recorded.add(1, ago=50 - number, version=f"v{number}")
    recorded.store.results.totals.expire(Settings(max_series=1000), time.time())
    kept = recorded.by("version")
    assert ("v49" in kept, "v0" in kept, len(kept) * 21 < 1000) == (True, False, True)


def test_the_whole_of_metrics_is_within_the_budget(tmp_path):
    draw = random.Random(1).randrange
    traces = [
        rag_trace(service=f"s{draw(12)}", model=f"m{draw(9)}", labels={"version": f"v{draw(9)}"})
        for _ in range(300)
    ]
    with Service(tmp_path, max_series=3000, baseline=10) as service:
        service.send(*traces)
        service.wait_for_traces(300, outcome="scored")
        lines = service.web.get("/metrics").text.splitlines()
        assert 2000 < sum(not line.startswith("#") for line in lines) <= 3000
        assert service.total("groundwatch_score_count", metric="faithfulness") == 300
