"""Two replicas that each got some or all of one trace's spans, as after a rebalance."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import replace

import pytest

from groundwatch._core import series
from groundwatch._core.serialization import exchange_from_json
from groundwatch._core.settings import Settings
from groundwatch._service.judges import live_judges
from groundwatch._service.recorder import JUDGE_REMOVED, Recorder
from groundwatch._service.worker import TraceResult
from groundwatch._storage import OpenTrace, Root, Store
from groundwatch.records import Passage
from tests.page.stored import answer
from tests.service.judges import REMOTE

WHOLE = answer()
_TRACE = OpenTrace(WHOLE.id, "depot", 0, 0, int(Root.TRACE), 1, 1)


class Replica:
    def __init__(self, store, name, judges):
        settings = Settings(judge=judges)
        store.results.replicas.count_as(name)
        self.store, self.judges = store, live_judges(settings, store.results.state)
        self.recorder = Recorder(store, settings, self.judges)

    def close(self, exchange=None, reason=None):
        with self.store.spool.receiving() as arrivals:
            arrivals.save([_TRACE])
        quick = [live.check(exchange) for live in self.judges if exchange and not live.queued]
        self.recorder.close_traces([(_TRACE, TraceResult("depot", exchange, quick, reason))])

    def run_jobs(self):
        jobs = self.store.spool.jobs
        for job in (waiting := jobs.oldest("remote", 10)):
            exchange = exchange_from_json(jobs.exchange_of(job))
            self.recorder.finish_jobs([(job, exchange, self.judges[-1].check(exchange))])
        return len(waiting)

    def counted(self, what):
        """By the whole fleet."""
        found = Counter()
        for labels, buckets, _ in self.store.results.totals.read(what)[what]:
            found[labels.get("judge"), labels["outcome"]] += buckets[0].total
        return found

    def scores(self):
        stored = self.store.results.answers.all_results()
        return {each.result.judge: each.result.scores["faithfulness"] for each in stored}


@pytest.fixture
def replica(tmp_path, postgres):
    url = postgres.new_schema()
    with ExitStack() as stores:
        yield lambda name, judges=("builtin", REMOTE): Replica(
            stores.enter_context(Store(tmp_path / name, database=url, create=True)), name, judges
        )


@pytest.mark.parametrize(
    ("reason", "judgement"),
    [("no_generation", "scored"), ("retrieval_not_recorded", "retrieval_not_recorded")],
)
def test_the_answer_that_follows_a_part_is_scored_and_not_counted_again(replica, reason, judgement):
    first, second = replica("a"), replica("b")
    first.close(reason=reason)
    second.close(WHOLE)
    second.run_jobs()
    assert first.scores() == {"builtin": 1, "remote": 1}
    assert first.counted(series.TRACES) == {(None, reason): 1}
    assert first.counted(series.JUDGEMENTS) == {("builtin", judgement): 1, ("remote", judgement): 1}


@pytest.mark.parametrize(
    ("judges", "late"),
    [
        (["builtin", REMOTE], {"reason": "no_generation"}),
        (["builtin", REMOTE], {"reason": series.SHED}),
        (["builtin", REMOTE], {"exchange": replace(WHOLE, passages=(Passage("Hall 2 is shut."),))}),
        (["builtin"], {"exchange": WHOLE}),
    ],
)
def test_a_replica_that_cannot_do_anothers_job_leaves_it_alone(replica, judges, late):
    first, second = replica("a"), replica("b", judges)
    first.close(WHOLE)
    second.close(**late)
    assert (second.run_jobs(), first.run_jobs()) == (0, 1)
    assert first.scores() == {"builtin": 1, "remote": 1}
    assert first.counted(series.JUDGEMENTS) == {("builtin", "scored"): 1, ("remote", "scored"): 1}


def test_one_that_can_stands_in_for_a_replica_that_has_lost_its_spool(replica):
    replica("lost", [REMOTE]).close(WHOLE)
    (second := replica("b", [REMOTE])).close(WHOLE)
    second.run_jobs()
    assert (second.scores(), second.counted(series.TRACES)) == (
        {"remote": 1},
        {(None, "scored"): 1},
    )


def test_a_replica_gives_up_its_own_job_that_a_crash_kept_from_its_spool(replica, monkeypatch):
    before = replica("a")
    monkeypatch.setattr(before.store.spool.traces, "close", lambda *_, **__: None)
    before.close(WHOLE)
    (after := replica("a", ["builtin"])).close(WHOLE)
    assert after.counted(series.JUDGEMENTS)["remote", JUDGE_REMOVED] == 1
