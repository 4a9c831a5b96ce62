"""A real `groundwatch serve` process on loopback, and ways to send it traces."""

import json
import os
import signal
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import httpx
import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span
from prometheus_client.parser import text_string_to_metric_families

from tests import forking
from tests.support import COMMAND, DATABASES, ROOT, eventually, free_port, json_lines, run

QUESTION = "When does the depot open?"
PASSAGE = "The depot opens at 9 on weekdays."
MADE_UP = "The depot opens at 11 on weekdays."


class Service:
    """`with Service(tmp_path, sample=0.1) as service:`. Keywords are settings. After `stop` or
    `kill`, `start` brings it back on the same ports and data."""

    def __init__(self, folder, *flags, env=None, verify=True, **settings):
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        self.flags = [str(flag) for flag in flags]
        self.env = env or {}
        self.settings = {
            "data": str(self.folder / "data"),
            "otlp_http": f"127.0.0.1:{free_port()}",
            "otlp_grpc": f"127.0.0.1:{free_port()}",
            "web": f"127.0.0.1:{free_port()}",
            "trace_settle": 0.3,
            "workers": 1,
            "topics_interval": 0,
            **settings,
        }
        scheme = "https" if "tls_cert" in settings else "http"
        self.data = Path(self.settings["data"])
        self.settings |= DATABASES.setting(self.data, settings)
        self.otlp_url = f"{scheme}://{self.settings['otlp_http']}"
        self.grpc_address = self.settings["otlp_grpc"]
        self.url = f"{scheme}://{self.settings['web']}"
        self.web = self._client(self.url, settings.get("web_token"), verify)
        self.otlp = self._client(self.otlp_url, settings.get("ingest_token"), verify)

    @staticmethod
    def _client(url, token, verify):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=url, headers=headers, timeout=60, verify=verify)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.web.close()
        self.otlp.close()

    def start(self):
        config = self.folder / "groundwatch.yaml"
        config.write_text(yaml.safe_dump(self.settings), encoding="utf-8")
        arguments, env = ["serve", "--config", config, *self.flags], {**os.environ, **self.env}
        with (self.folder / "log").open("ab") as log:
            if forking.suits(self.env):
                self.process = forking.ForkedCommand(arguments, env, ROOT, log.name, log.name)
            else:
                self.process = subprocess.Popen(
                    [*COMMAND, *arguments],
                    env=env,
                    cwd=ROOT,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
        try:
            eventually(self._ready)
        except BaseException:
            self.kill()
            raise
        return self

    def _ready(self):
        assert self.process.poll() is None, self.log
        try:
            return self.web.get("/readyz").status_code == 200
        except httpx.TransportError:
            return False

    def stop(self):
        """SIGTERM to the whole group, as systemd sends it. Gives the exit code."""
        os.killpg(self.process.pid, signal.SIGTERM)
        return self.process.wait(120)

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def post(self, body, path="/v1/traces", content_type="application/x-protobuf", **headers):
        """`body` is bytes or a protobuf message."""
        content = body if isinstance(body, bytes) else body.SerializeToString()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.otlp.post(
            path, content=content, headers={"Content-Type": content_type, **headers}
        )

    def send(self, *traces):
        """Sends `rag_trace`s in one request, and gives their ids."""
        self.post(merged(traces)).raise_for_status()
        return [trace_id_of(trace) for trace in traces]

    def samples(self, name, **labels):
        families = text_string_to_metric_families(self.web.get("/metrics").raise_for_status().text)
        return [
            sample
            for family in families
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        ]

    def total(self, name, **labels):
        """The sum of the matching samples; 0 if there are none."""
        return sum(sample.value for sample in self.samples(name, **labels))

    def wait_for_traces(self, count, seconds=120, **labels):
        eventually(lambda: self.total("groundwatch_traces_total", **labels) >= count, seconds)

    def results(self):
        exported = run("export", "--data", self.data)
        assert exported.returncode == 0, exported.stderr
        return json_lines(exported.stdout)


def attributes(values):
    kinds = {str: "string_value", bool: "bool_value", int: "int_value", float: "double_value"}
    return [
        KeyValue(key=key, value=AnyValue(**{kinds[type(value)]: value}))
        for key, value in values.items()
        if value is not None
    ]


def _messages(role, text):
    message = {"role": role, "parts": [{"type": "text", "content": text}]}
    return json.dumps([message], ensure_ascii=False)


def rag_trace(
    question=QUESTION,
    passages=(PASSAGE,),
    answer=PASSAGE,
    *,
    service="depot",
    labels=None,
    session=None,
    model="gpt-4o-mini",
    at=None,
    trace_id=None,
):
    """An OTLP request with the three spans that the shim writes: retrieval, generation, root.
    A passage is a string, or a dict with `content`. `at` is in seconds since 1970."""
    start = int((time.time() if at is None else at) * 1e9)
    documents = [
        passage if isinstance(passage, dict) else {"id": f"doc-{rank}", "content": passage}
        for rank, passage in enumerate(passages)
    ]
    steps = {
        "retrieval": {
            "gen_ai.operation.name": "retrieval",
            "gen_ai.retrieval.query.text": question,
            "gen_ai.retrieval.documents": json.dumps(documents, ensure_ascii=False),
        },
        "chat": {
            "gen_ai.operation.name": "chat",
            "gen_ai.request.model": model,
            "gen_ai.usage.input_tokens": 120,
            "gen_ai.usage.output_tokens": 30,
            "gen_ai.output.messages": _messages("assistant", answer),
        },
        "request": {
            "gen_ai.operation.name": "invoke_workflow",
            "groundwatch.request": True,
            "gen_ai.input.messages": _messages("user", question),
            "gen_ai.conversation.id": session,
            **{f"groundwatch.label.{name}": value for name, value in (labels or {}).items()},
        },
    }
    milliseconds = {"retrieval": (1, 40), "chat": (41, 790), "request": (0, 800)}
    request = ExportTraceServiceRequest()
    group = request.resource_spans.add()
    group.resource.attributes.extend(attributes({"service.name": service}))
    scoped = group.scope_spans.add()
    scoped.scope.name = "groundwatch"
    trace_id = bytes.fromhex(trace_id or uuid.uuid4().hex)
    root_id = b"request."
    for name, values in steps.items():
        begins, ends = milliseconds[name]
        scoped.spans.append(
            Span(
                trace_id=trace_id,
                span_id=name.encode().ljust(8, b".")[:8],
                parent_span_id=b"" if name == "request" else root_id,
                name=name,
                start_time_unix_nano=start + begins * 10**6,
                end_time_unix_nano=start + ends * 10**6,
                attributes=attributes(values),
            )
        )
    return request


def spans_of(request):
    return request.resource_spans[0].scope_spans[0].spans


def trace_id_of(request):
    return spans_of(request)[0].trace_id.hex()


def only(request, *names):
    """A copy of a `rag_trace` with just the named spans."""
    part = ExportTraceServiceRequest()
    part.CopyFrom(request)
    del spans_of(part)[:]
    spans_of(part).extend(span for span in spans_of(request) if span.name in names)
    return part


def merged(requests):
    """One request, in which spans of one service share a resource, as an SDK's batch does."""
    groups = {}
    whole = ExportTraceServiceRequest()
    for request in requests:
        resource = request.resource_spans[0].resource.SerializeToString()
        if resource in groups:
            groups[resource].scope_spans[0].spans.extend(spans_of(request))
        else:
            whole.resource_spans.append(request.resource_spans[0])
            groups[resource] = whole.resource_spans[-1]
    return whole
