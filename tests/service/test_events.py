import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import (
    ExportLogsServiceRequest,
    ExportLogsServiceResponse,
)
from prometheus_client import CollectorRegistry

from groundwatch._core.settings import Settings
from groundwatch.exporters import EventExporter, _otlp_events
from tests.page.stored import answer, judged, new_store, scored
from tests.running import MADE_UP, Service, rag_trace
from tests.support import eventually


class Backend(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.status
        if status == 200:
            self.server.taken.append((self.path, self.headers["x-key"], body))
        self.send_response(status)
        for header in self.server.reply_headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(self.server.reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def backend():
    with HTTPServer(("127.0.0.1", 0), Backend) as server:
        server.status, server.taken = 503, []
        server.reply_headers, server.reply = {}, b""
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_scores_reach_the_backend_as_events_after_an_outage_and_a_restart(tmp_path, backend):
    endpoint = f"http://127.0.0.1:{backend.server_port}"
    with Service(tmp_path, events_endpoint=endpoint, events_headers={"x-key": "k"}) as service:
        (trace_id,) = service.send(rag_trace(answer=MADE_UP))
        eventually(lambda: service.total("groundwatch_event_requests_total", outcome="retried"))
        service.kill()
        backend.status = 200
        service.start()
        ((path, key, body),) = eventually(lambda: backend.taken)
        (result,) = service.results()

        # A Collector may route the events back to groundwatch.
        assert service.post(body, path="/v1/logs").status_code == 200
        assert service.total("groundwatch_spans_dropped_total") == 0

    assert (path, key) == ("/v1/logs", "k")
    records = ExportLogsServiceRequest.FromString(body).resource_logs[0].scope_logs[0].log_records
    assert {(r.event_name, r.trace_id.hex(), r.span_id) for r in records} == {
        ("gen_ai.evaluation.result", trace_id, b"chat....")
    }
    events = [{each.key: each.value for each in record.attributes} for record in records]
    assert result["scores"] == {
        each["gen_ai.evaluation.name"].string_value: each[
            "gen_ai.evaluation.score.value"
        ].double_value
        for each in events
    }
    assert "11" in events[0]["gen_ai.evaluation.explanation"].string_value


@pytest.fixture
def exporting(tmp_path, backend, each_database):
    """An exporter that has one result to send, and a count of its requests by outcome."""
    settings = Settings(events_endpoint=f"http://127.0.0.1:{backend.server_port}")
    registry = CollectorRegistry()
    with new_store(tmp_path) as store:
        exporter, exchange = EventExporter(store.results, settings, registry), answer()
        exporter.begin()
        store.results.record.traces([scored(exchange, judged(exchange))], settings, time.time())
        name = "groundwatch_event_requests_total"
        yield exporter, lambda outcome: registry.get_sample_value(name, {"outcome": outcome})


@pytest.mark.parametrize(
    ("header", "wait"), [("600", 600), ("date", 600), ("inf", 3600), ("nan", 1), ("soon", 1)]
)
def test_the_backend_says_how_long_to_wait(exporting, backend, monkeypatch, header, wait):
    exporter, requests = exporting
    date = formatdate(time.time() + 600, usegmt=True)
    backend.status, backend.reply_headers = 429, {"Retry-After": header.replace("date", date)}
    for moment, expected in (0, 1), (0.9 * wait, 1), (wait, 2):
        clock = SimpleNamespace(monotonic=lambda at=moment: at, time=time.time)
        monkeypatch.setattr(_otlp_events, "time", clock)
        exporter.step()
        assert requests("retried") == expected


PARTLY = ExportLogsServiceResponse(partial_success={"rejected_log_records": 2}).SerializeToString()


@pytest.mark.parametrize(
    ("media_type", "reply", "outcome"),
    [
        ("application/x-protobuf", PARTLY, "partly_rejected"),
        ("application/json", b'{"partialSuccess": {"rejectedLogRecords": "2"}}', "partly_rejected"),
        ("application/json", b'{"partialSuccess": {}}', "sent"),
        ("text/plain", b"OK", "sent"),
    ],
)
def test_a_partial_success_is_reported_and_not_repeated(
    exporting, backend, caplog, media_type, reply, outcome
):
    exporter, requests = exporting
    backend.status, backend.reply_headers, backend.reply = 200, {"Content-Type": media_type}, reply
    exporter.step()
    exporter.step()
    assert (requests(outcome), len(backend.taken)) == (1, 1)
    assert ("refused 2" in caplog.text) == (outcome != "sent")
