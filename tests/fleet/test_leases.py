"""Several replicas in one process, each with a connection and a spool of its own."""

import shutil
import time
from contextlib import ExitStack

import pytest

from groundwatch._core import series
from groundwatch._core.settings import Settings
from groundwatch._service.fleet import Fleet
from groundwatch._storage import ClosedTrace, LeaseLostError, Run, Store
from groundwatch.exporters._drift import editing
from groundwatch.exporters._notifications.notifier import Notifier
from groundwatch.records import JudgeError
from groundwatch.scorers._judges.llm.limits import Budget, Pacer
from tests.drift.test_monitor import Site
from tests.drift.test_notifications import alarm
from tests.servers.webhook import Webhook

A, B = Run("a", "a1"), Run("b", "b1")
LAPSED = -1


@pytest.fixture
def replica(tmp_path, database):
    """Opens the same results once more at each call."""
    with ExitStack() as stores:
        yield lambda name="": stores.enter_context(
            Store(tmp_path / (name if database else ""), database=database, create=True)
        )


def beat(store, run, seconds=60, version="1", patient=False):
    judges = {"builtin": version}
    return store.results.replicas.beat(run, seconds, judges, ["job"], patient=patient).held


def test_a_lease_passes_on_when_its_holder_lapses_leaves_or_restarts(replica):
    store = replica()
    assert (beat(store, A), beat(store, B), beat(store, A, LAPSED)) == ({"job"}, set(), {"job"})
    assert (beat(store, B, patient=True), beat(store, B), beat(store, A)) == (set(), {"job"}, set())
    assert beat(store, Run("b", "b2")) == {"job"}
    store.results.replicas.leave(Run("b", "b2"), has_work=False)
    assert beat(store, A, patient=True) == {"job"}
    assert not store.results.replicas.is_one_awaited()


def test_after_an_outage_for_all_the_holder_keeps_its_lease(replica):
    store = replica()
    beat(store, A), beat(store, B, LAPSED), beat(store, A, LAPSED)
    assert store.results.replicas.is_one_awaited()
    assert (beat(store, B), beat(store, A)) == (set(), {"job"})


def test_a_former_holder_can_neither_write_nor_notify(replica):
    first, second = replica("a"), replica("b")
    with Webhook() as hook:
        notifier = Notifier(
            first.results.state, Settings(notify=hook.address), lambda: [alarm()], list
        )
        beat(first, A, LAPSED)
        with first.results.replicas.fenced("job", A):
            hook.status = 500
            notifier.step(1), notifier.step(100)
            hook.status = 200
            beat(second, B)
            with pytest.raises(LeaseLostError):
                notifier.step(1000)
    assert hook.received == []
    assert len(second.results.state.load_state("notifications")["outbox"]) == 1


def test_each_replica_exports_what_it_counted_and_the_page_has_the_sum(replica):
    def count(store, *numbers):
        traces = [ClosedTrace(f"{number:032x}", "bot", "not_rag") for number in numbers]
        store.results.record.traces(traces, Settings(), time.time())

    def total(read):
        return sum(each.buckets[0].total for each in read(series.TRACES)[series.TRACES])

    command, first, second = replica(), replica("a"), replica("b")
    count(command, 1)
    for store, run in (first, A), (second, B):
        store.results.replicas.count_as(run.replica)
        beat(store, run, LAPSED if run == A else 60)
    count(first, 2, 3), count(second, 3, 4)
    assert [total(each.results.totals.read_own) for each in (first, second)] == [3, 1]
    second.results.replicas.forget_absent(0)
    beat(second, B)
    assert (total(second.results.totals.read_own), total(second.results.totals.read)) == (1, 4)


def test_a_copied_folder_does_not_export_the_same_counters_twice(tmp_path, postgres):
    url = postgres.new_schema()
    with ExitStack() as stores:

        def join(name):
            settings = Settings(data=tmp_path / name, database=url)
            fleet = Fleet(stores.enter_context(Store.of(settings, create=True)), settings, {})
            fleet.beat()
            return fleet

        original = join("a")
        shutil.copytree(tmp_path / "a", tmp_path / "b")
        fleets = [join("b"), original]
        for fleet in fleets * 2:
            fleet.beat()
    assert len({(tmp_path / name / "replica").read_text() for name in "ab"}) == 2


def test_the_budget_and_the_rate_are_the_fleets(replica, monkeypatch):
    states = [replica(name).results.state for name in "ab"]
    first, second = (Budget(24_000, state, lambda: 0) for state in states)
    first.admit(600), second.admit(600)
    with pytest.raises(JudgeError, match="spent"):
        first.admit(1)
    second.charge(-500)
    assert first.remaining() == 300

    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    for pacer in [Pacer(0.1, state, "chat") for state in states] * 2:
        pacer.wait()
    assert [round(pause / 600) for pause in pauses] == [0, 1, 2, 3]


def test_a_follower_shows_the_holders_alarms_and_goes_on_from_them(replica):
    holder, follower = Site(replica("a").results), Site(replica("b").results)
    holder.add([1] * 50, ago=9).add([0] * 10, ago=5).catch_up()
    assert follower.monitor.saved_alarms() is None
    follower.monitor.follow()
    assert follower.monitor.saved_alarms() == holder.monitor.alarms() != []
    holder.add([1] * 300)
    assert follower.catch_up().monitor.alarms()[0].cleared
    editing.reset_baselines(holder.results, editing.BaselineSelection())
    holder.monitor.follow()
    assert (holder.monitor.alarms(), holder.values("alarm")) == (follower.monitor.alarms(), [])


def test_a_rolling_upgrade_moves_the_baseline_once_and_a_canary_not_at_all(replica):
    store = replica()
    site = Site(store.results)

    def mixed():
        for _ in range(3):
            site.add([1] * 5, version="1").add([0.5] * 5, version="2").catch_up()
        (baseline,) = site.monitor.baselines()
        return baseline.count, baseline.mean

    beat(store, A), beat(store, B, version="2")
    assert (mixed(), mixed()) == ((15, 1), (30, 1))
    beat(store, A, version="2")
    assert (mixed(), mixed()) == ((15, 0.5), (30, 0.5))
    beat(store, A), beat(store, B)
    assert mixed() == (15, 1)
    assert site.monitor.alarms() == []


def test_a_replica_that_takes_retention_over_keeps_the_keys_for_one_that_was_away(replica):
    store, settings, now = replica(), Settings(), time.time()
    store.results.deletion.traces(["1" * 32], now)
    beat(store, B, LAPSED)
    store.note_delays(back := now + 2 * 86400)
    beat(store, B)
    for later, outcome in (60, "deleted"), (7200, None):
        store.trim(settings, back + later)
        assert store.results.outcomes.of("1" * 32) == outcome
