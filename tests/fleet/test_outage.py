"""PostgreSQL goes away, while a real Prometheus with the shipped rules looks on."""

import os
import signal

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2_grpc import TraceServiceStub

from tests.deploy.stack import shipped_prometheus
from tests.running import Service, merged, rag_trace
from tests.servers.postgres import PASSWORD, Postgres
from tests.service.judges import REMOTE
from tests.support import eventually

TRACES, UP = "groundwatch_traces_total", "groundwatch_database_up"


@pytest.fixture
def server(tmp_path):
    with Postgres(tmp_path) as postgres:
        yield postgres


def traces(count):
    return [rag_trace() for _ in range(count)]


def over_grpc(service, *sent):
    with grpc.insecure_channel(service.grpc_address) as channel:
        return TraceServiceStub(channel).Export.future(merged(sent), timeout=60).code()


def test_counts_stay_right_through_an_outage_a_restart_in_it_and_a_scale_down(tmp_path, server):
    settings = {"database": server.url(), "max_backlog": 5}
    with (
        Service(tmp_path, **settings) as first,
        Service(tmp_path, **settings) as second,
        shipped_prometheus(
            tmp_path, 3, {"groundwatch": [first.settings["web"], second.settings["web"]]}
        ) as prometheus,
    ):
        eventually(lambda: prometheus.value("count(groundwatch_info)") == 2)
        first.send(*traces(30)), second.send(*traces(20))
        eventually(lambda: prometheus.value(f"sum({TRACES})") == 50)

        server.kill()
        eventually(lambda: prometheus.value(f"sum({UP})") == 0)
        first.send(*traces(7))
        assert over_grpc(second, *traces(3)) is grpc.StatusCode.OK
        assert (first.total(TRACES), first.total("groundwatch_store_writable")) == (30, 1)
        assert [first.web.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
        page = first.web.get("/")
        assert (page.status_code, "Waiting on its disk: 7" in page.text) == (503, True)
        second.kill()
        second.start().send(*traces(5))
        assert second.samples(TRACES) == second.samples("groundwatch_info") == []
        eventually(lambda: prometheus.value('count(ALERTS{alertstate="firing"})') == 2)

        server.start()
        eventually(lambda: prometheus.value(f'sum({TRACES}{{outcome="scored"}})') == 65)
        assert second.stop() == 0
        recorded = "sum(service:groundwatch_traces:increase30m)"
        eventually(lambda: prometheus.value("count(groundwatch_info)") == 1)
        eventually(lambda: prometheus.value(recorded) == 65)
        eventually(lambda: prometheus.value(f"max_over_time({recorded}[10m:1s])") == 65)
        assert prometheus.value(f"sum(resets({TRACES}[10m]))") == 0
        assert first.log.count("ERROR") <= 3
        assert "Traceback" not in first.log + second.log
        assert PASSWORD not in first.log + second.log + page.text


def test_a_first_start_waits_for_the_database_and_sheds_nothing_of_a_full_spool(tmp_path, server):
    server.stop()
    limits = {"max_backlog": 0.05, "max_queue_size": 200_000}
    flags = ("--judge", "builtin", "--judge", REMOTE)
    with Service(tmp_path, *flags, database=server.url(), **limits) as service:
        taken = 0
        while service.post(merged(traces(50))).status_code == 200:
            taken += 50
        assert service.total("groundwatch_queue_bytes") >= limits["max_queue_size"]
        assert over_grpc(service, *traces(1)) is grpc.StatusCode.UNAVAILABLE
        server.start()
        eventually(lambda: service.total("groundwatch_judgements_total") == 2 * taken)
        assert service.total("groundwatch_judgements_total", outcome="scored") == 2 * taken

        # A server that hangs gives no error, and must not hold the scrape up.
        backends = server.sql("SELECT pid FROM pg_stat_activity WHERE usename = 'groundwatch'")
        frozen = [server.process.pid, *(pid for (pid,) in backends)]
        try:
            for pid in frozen:
                os.kill(pid, signal.SIGSTOP)
            assert (service.total(UP), service.total(TRACES)) == (0, taken)
            assert "The database does not answer" in service.web.get("/").text
        finally:
            for pid in frozen:
                os.kill(pid, signal.SIGCONT)
        eventually(lambda: service.total(UP) == 1)
