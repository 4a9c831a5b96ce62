import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from tests.running import MADE_UP, Service, rag_trace
from tests.support import eventually


class Backend(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.status
        if status == 200:
            self.server.taken.append((self.path, self.headers["x-key"], body))
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def backend():
    with HTTPServer(("127.0.0.1", 0), Backend) as server:
        server.status, server.taken = 503, []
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
