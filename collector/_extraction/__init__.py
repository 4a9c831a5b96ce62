"""From the spans and log records of one trace to the exchange that a judge can read."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import orjson
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from groundwatch._settings.extraction import ExtractionSettings
from groundwatch.records import Exchange, Passage, Turn

__all__ = ["Extraction", "extract"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Extraction:
    service: str = "unknown_service"
    exchange: Exchange | None = None
    reason: str | None = None
    hint: str | None = None


def extract(
    trace_id: str,
    traces: Sequence[ExportTraceServiceRequest],
    logs: Sequence[ExportLogsServiceRequest],
    settings: ExtractionSettings,
) -> Extraction:
    """Reads the GenAI conventions as the shim writes them. Never raises."""
    service, labels, found = "unknown_service", {}, {}
    for group in (group for request in traces for group in request.resource_spans):
        resource = {a.key: a.value.string_value for a in group.resource.attributes}
        service = resource.get("service.name") or service
        if version := resource.get("service.version"):
            labels.setdefault("version", version)
        for span in (span for scope in group.scope_spans for span in scope.spans):
            values = {a.key: a.value.string_value for a in span.attributes}
            found[values.get("gen_ai.operation.name")] = (span, values)
            for key, value in values.items():
                if key.startswith("groundwatch.label."):
                    labels[key.removeprefix("groundwatch.label.")] = value
    if "chat" not in found:
        return Extraction(service=service, reason="no_generation")
    if "invoke_workflow" not in found:
        return Extraction(service=service, reason="incomplete_trace")
    if "retrieval" not in found:
        return Extraction(service=service, reason="not_rag")
    (root, asked), (chat, said) = found["invoke_workflow"], found["chat"]
    try:
        *history, question = _turns(asked["gen_ai.input.messages"])
        answer = _turns(asked.get("gen_ai.output.messages") or said["gen_ai.output.messages"])
        documents = orjson.loads(found["retrieval"][1]["gen_ai.retrieval.documents"])
        passages = tuple(
            Passage(d["content"], d.get("id"), d.get("score"), d.get("metadata") or {})
            for d in documents
        )
    except (LookupError, TypeError, ValueError):
        return Extraction(service=service, reason="content_hidden")
    exchange = Exchange(
        id=trace_id,
        user_input=question.text,
        response=answer[-1].text,
        passages=passages,
        history=tuple(history),
        service=service,
        time=datetime.fromtimestamp(root.start_time_unix_nano / 1e9, UTC),
        labels=labels,
        model=said.get("gen_ai.request.model"),
        session_id=asked.get("gen_ai.conversation.id"),
        latency_seconds=(root.end_time_unix_nano - root.start_time_unix_nano) / 1e9,
        span_id=chat.span_id.hex(),
    )
    return Extraction(service=service, exchange=exchange)


def _turns(text: str) -> list[Turn]:
    messages: Any = orjson.loads(text)
    return [Turn(m["role"], "".join(p["content"] for p in m["parts"])) for m in messages]
