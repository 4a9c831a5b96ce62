"""A crash after the results have taken a piece of work and before the spool has let go of it."""

import time

import pytest
from prometheus_client import CollectorRegistry

from groundwatch._core.settings import Settings
from groundwatch._service.judges import live_judges
from groundwatch._service.recorder import Recorder
from groundwatch._storage import Feedback, RefusedTrace
from groundwatch.exporters import StoredSeries
from tests.page.stored import new_store
from tests.running import Service, rag_trace
from tests.service.judges import CRASHING
from tests.support import eventually


@pytest.mark.parametrize("step", ["TraceQueue.close", "JobQueue.remove"])
def test_work_that_was_recorded_but_still_in_the_spool_counts_once(tmp_path, step):
    with Service(tmp_path, judge=["builtin", CRASHING], env={"CRASH_BEFORE": step}) as service:
        ids = service.send(*(rag_trace() for _ in range(5)))
        assert service.process.wait(60) == 9
        with new_store(service.data) as store:
            recorded = [each for each in ids if store.outcome_of(each) == "scored"]
            assert recorded == ids
            assert store.spool.traces.size().items + store.spool.jobs.size().items == 5
        service.env = {}
        service.start()
        eventually(lambda: service.total("groundwatch_queue_depth") == 0)
        assert sorted((each["id"], each["judge"]) for each in service.results()) == sorted(
            (each, judge) for each in ids for judge in ("builtin", "remote")
        )
        assert service.total("groundwatch_traces_total") == 5
        for judge in ("builtin", "remote"):
            assert service.total("groundwatch_judgements_total", judge=judge) == 5
            assert service.total("groundwatch_score_count", metric="faithfulness", judge=judge) == 5


def test_feedback_and_refusals_that_were_recorded_but_still_in_the_spool_count_once(
    tmp_path, each_database
):
    settings, registry = Settings(), CollectorRegistry()
    feedback = Feedback("1" * 32, "thumb", "depot", 1)
    refused = RefusedTrace("2" * 32, "depot", "too_many_spans")
    with new_store(tmp_path) as store:
        registry.register(StoredSeries(store.results, settings))
        recorder = Recorder(store, settings, live_judges(settings, store.results.state))
        # The second time round leaves what a crash would: the same work, in both places.
        for _ in range(2):
            with store.spool.receiving() as arrivals:
                arrivals.add_feedback(feedback)
                arrivals.refuse(refused, time.time())
            assert recorder.empty_outbox()
        assert store.spool.outbox.is_empty()
        totals = {
            name: sum(s.value for f in registry.collect() for s in f.samples if s.name == name)
            for name in ("groundwatch_feedback_total", "groundwatch_traces_total")
        }
    assert totals == {"groundwatch_feedback_total": 1, "groundwatch_traces_total": 1}
