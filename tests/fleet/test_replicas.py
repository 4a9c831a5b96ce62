"""Two `groundwatch serve` processes on one PostgreSQL."""

import os
import signal
import threading

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from prometheus_client import CollectorRegistry

from groundwatch._core.settings import Settings
from groundwatch._service.deletions import DeletionFollower
from groundwatch._storage import Store
from groundwatch.collector import Ingest
from tests.llm.scripted import ScriptedServer, audit
from tests.running import MADE_UP, Service, merged, only, rag_trace, trace_id_of
from tests.servers.webhook import Webhook
from tests.service.judges import LENIENT, MOODY
from tests.service.test_events import backend  # noqa: F401
from tests.support import eventually, json_lines, run

TRACES, JUDGEMENTS = "groundwatch_traces_total", "groundwatch_judgements_total"


def total(replicas, name, **labels):
    return sum(replica.total(name, **labels) for replica in replicas)


@pytest.fixture(scope="module")
def judged(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("fleet")
    with ScriptedServer() as llm:
        flags = ("--judge", "builtin", "--judge", "llm", *llm.flags)
        settings = {"database": postgres.new_schema(), "trace_max_age": 1}
        with (
            Service(folder, *flags, **settings) as first,
            Service(folder, *flags, **settings) as second,
        ):
            yield (first, second), llm


def test_a_trace_that_both_got_is_stored_counted_and_paid_for_once(judged):
    replicas, llm = judged
    traces, go_on = [rag_trace(service="twice") for _ in range(6)], threading.Event()
    llm.requests.clear()
    llm.script = lambda request: go_on.wait(60) and audit(request)
    for replica in replicas:
        replica.send(*traces)
    eventually(lambda: total(replicas, "groundwatch_queue_depth", queue="remote_judges") == 12)
    go_on.set()
    eventually(lambda: total(replicas, "groundwatch_queue_depth") == 0)
    assert len(llm.requests) == total(replicas, TRACES, service_name="twice") == 6
    assert total(replicas, JUDGEMENTS, service_name="twice", outcome="scored") == 12
    for replica in replicas:
        labels = {"service_name": "twice", "metric": "faithfulness", "judge": "llm"}
        assert replica.total("groundwatch_score_window_size", **labels) == 6


def test_a_part_that_another_replica_closed_first_does_not_cost_the_answer(judged):
    (first, second), trace = judged[0], rag_trace(service="parted")
    first.send(only(trace, "retrieval"))
    first.wait_for_traces(1, service_name="parted")
    second.send(trace)
    address = f"/api/traces/{trace_id_of(trace)}"
    eventually(lambda: len(first.web.get(address).json().get("results", ())) == 2)
    counted = [total((first, second), name, service_name="parted") for name in (TRACES, JUDGEMENTS)]
    assert counted == [1, 2]


def test_a_deletion_clears_the_other_replicas_spool_and_holds(judged):
    (first, second), llm = judged
    trace, go_on = rag_trace(question="Is ZEBRAFISH my password?"), threading.Event()
    llm.script = lambda request: go_on.wait(60) and audit(request)

    def on_disk():
        return any(b"ZEBRAFISH" in file.read_bytes() for file in second.data.glob("spool.db*"))

    (trace_id,) = second.send(trace)
    eventually(lambda: second.total("groundwatch_queue_depth", queue="remote_judges"))
    assert on_disk()
    first.web.delete(f"/api/traces/{trace_id}").raise_for_status()
    eventually(lambda: not on_disk())
    go_on.set()
    second.send(trace)
    assert not on_disk()
    assert second.web.get(f"/api/traces/{trace_id}").json()["outcome"] == "deleted"


def test_a_deleted_session_leaves_a_spool_in_which_it_was_not_due_yet(tmp_path, postgres):
    settings = Settings(data=tmp_path, database=postgres.new_schema())
    traces = [rag_trace(question=f"I am {name}", session=name) for name in ("ZEBRAFISH", "OTTER")]
    with Store.of(settings, create=True) as store:
        Ingest(store.spool, settings, CollectorRegistry()).receive(
            merged(traces).SerializeToString(), "traces", "protobuf"
        )
        with Store(tmp_path / "elsewhere", database=settings.database.get_secret_value()) as other:
            other.delete(session_ids=["ZEBRAFISH"])
        DeletionFollower(store, settings).step()
        held = b"".join(file.read_bytes() for file in tmp_path.glob("spool.db*"))
        assert (b"ZEBRAFISH" in held, b"OTTER" in held) == (False, True)
        assert store.outcome_of(trace_id_of(traces[0])) == "deleted"


def test_one_alarm_is_told_once_across_a_freeze_and_a_shutdown(tmp_path, postgres, backend):  # noqa: F811
    def send(replica, count, **answer):
        replica.send(*(rag_trace(**answer) for _ in range(count)))

    def alarm(replica):
        return replica.total("groundwatch_drift_alarm", metric="faithfulness")

    def holds(replica):
        return replica.total("groundwatch_lease_held") == 3

    backend.status = 200
    with Webhook() as hook:
        settings = {
            "database": postgres.new_schema(),
            "notify": [hook.address],
            "events_endpoint": f"http://127.0.0.1:{backend.server_port}",
            "baseline": 50,
            "false_alarms": 1000,
            "takeover_after": 3,
        }
        with Service(tmp_path, **settings) as first, Service(tmp_path, **settings) as second:
            send(first, 30), send(second, 30)
            eventually(lambda: total((first, second), TRACES) == 60)
            send(first, 10, answer=MADE_UP), send(second, 10, answer=MADE_UP)
            eventually(lambda: hook.titles and alarm(first) == alarm(second) == 1)
            holder, other = (first, second) if holds(first) else (second, first)
            eventually(lambda: holder.total("groundwatch_notifications_waiting") == 0)

            os.killpg(holder.process.pid, signal.SIGSTOP)
            eventually(lambda: holds(other))
            assert alarm(other) == 1
            run("baseline", "reset", "--database", settings["database"]).check_returncode()
            eventually(lambda: len(hook.titles) == 2)
            os.killpg(holder.process.pid, signal.SIGCONT)
            eventually(lambda: alarm(holder) == 0 and not holds(holder))

            assert other.stop() == 0
            send(holder, 1)
            eventually(lambda: holder.samples("groundwatch_drift_baseline_mean"))
            eventually(lambda: len(evaluated(backend)) == 81)
    assert hook.titles == ["Alarm: depot got worse", "Cleared: depot"]
    assert len(set(evaluated(backend))) == 81
    shown = run("baseline", "show", "--database", settings["database"], "--format", "jsonl")
    assert all(each["count"] == 1 for each in json_lines(shown.stdout))


def evaluated(server):
    requests = [ExportLogsServiceRequest.FromString(body) for *_, body in server.taken]
    return [of.scope_logs[0].log_records[0].trace_id for r in requests for of in r.resource_logs]


def test_two_versions_of_a_judge_raise_no_alarm_and_the_baseline_moves_once(tmp_path, postgres):
    def send(replica, version):
        labels = {"version": version}
        replica.send(*(rag_trace(answer=MADE_UP, labels=labels) for _ in range(60)))

    def baseline(replica):
        found = replica.samples("groundwatch_drift_baseline_mean", metric="faithfulness")
        return [sample.value for sample in found]

    settings = {"database": postgres.new_schema(), "baseline": 50, "false_alarms": 1000}
    with (
        Service(tmp_path, judge=[LENIENT], **settings) as old,
        Service(tmp_path, judge=[MOODY], **settings) as new,
    ):
        send(old, "v1")
        eventually(lambda: baseline(new) == [1])
        # The application's canary reports to the upgraded replica alone.
        send(new, "v2"), send(old, "v1")
        eventually(lambda: total((old, new), TRACES) == 180)
        compared = new.web.get("/api/compare", params={"label": "version=v2"}).json()
        assert compared["verdict"] == "too_early"
        assert baseline(old) == baseline(new) == [1]

        assert old.stop() == 0
        send(new, "v2")
        eventually(lambda: baseline(new) == [0])
        assert "drift alarm" not in old.log + new.log
