"""Samples an OTLP request and cuts what is kept into one fragment for each trace."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1.trace_pb2 import Span, SpanFlags

from groundwatch import _conventions as conventions
from groundwatch._store.feedback import Feedback
from groundwatch._store.queue import Fragment, Root
from groundwatch.collector._otlp import Keep, Request, Signal

_NO_TRACE = bytes(16)


class TooLargeError(ValueError):
    """The request is past a limit. Sending it again cannot help."""


@dataclass(slots=True)
class Batch:
    """What one request holds for us."""

    signal: Signal
    received: int = 0
    """Spans or log records, sampled or not."""
    invalid: int = 0
    fragments: list[Fragment] = field(default_factory=list)
    feedback: list[Feedback] = field(default_factory=list)


@dataclass(slots=True)
class _Share:
    request: Any
    service: str
    spans: int = 0
    root: Root = Root.NONE


def split(request: Request, keep: Keep, max_bytes: int) -> Batch:
    """`max_bytes` bounds the copies of resource and scope, which every fragment needs."""
    cutter = _Cutter("traces" if isinstance(request, ExportTraceServiceRequest) else "logs", keep)
    if isinstance(request, ExportTraceServiceRequest):
        for spans in request.resource_spans:
            for scope_spans in spans.scope_spans:
                cutter.cut_spans(spans.resource, scope_spans, max_bytes)
    else:
        for logs in request.resource_logs:
            for scope_logs in logs.scope_logs:
                cutter.cut_logs(logs.resource, scope_logs, max_bytes)
    return cutter.finish()


class _Cutter:
    def __init__(self, signal: Signal, keep: Keep) -> None:
        self._batch = Batch(signal)
        self._keep = keep
        self._shares: dict[bytes, _Share] = {}
        self._copied = 0

    def cut_spans(self, resource: Resource, scoped: Any, max_bytes: int) -> None:
        for trace_id, spans in self._sampled(scoped.spans).items():
            if any(span.name == conventions.FEEDBACK_SPAN for span in spans):
                spans = self._without_feedback(resource, spans)
                if not spans:
                    continue
            share = self._share(trace_id, resource, scoped, max_bytes, ExportTraceServiceRequest)
            group = share.request.resource_spans.add(resource=resource)
            group.scope_spans.add(scope=scoped.scope, spans=spans)
            share.spans += len(spans)
            root = max(_root(span, scoped.scope.name) for span in spans)
            if root > share.root:
                share.root, share.service = root, _service(resource)

    def cut_logs(self, resource: Resource, scoped: Any, max_bytes: int) -> None:
        for trace_id, records in self._sampled(scoped.log_records).items():
            if events := [record for record in records if _is_content_event(record)]:
                share = self._share(trace_id, resource, scoped, max_bytes, ExportLogsServiceRequest)
                group = share.request.resource_logs.add(resource=resource)
                group.scope_logs.add(scope=scoped.scope, log_records=events)
                share.spans += len(events)

    def finish(self) -> Batch:
        self._batch.fragments = [
            Fragment(
                trace_id.hex(),
                self._batch.signal,
                share.request.SerializeToString(),
                share.spans,
                share.service,
                share.root,
            )
            for trace_id, share in self._shares.items()
        ]
        return self._batch

    def _sampled(self, items: Any) -> dict[bytes, list[Any]]:
        """The hot path at a low sampling rate: it reads each id, and hashes each distinct one."""
        trace_ids = [item.trace_id for item in items]
        self._batch.received += len(trace_ids)
        distinct = set(trace_ids)
        invalid = {each for each in distinct if len(each) != 16 or each == _NO_TRACE}
        # A log record outside any trace is ordinary; a span is not.
        if invalid and self._batch.signal == "traces":
            self._batch.invalid += sum(each in invalid for each in trace_ids)
        kept: dict[bytes, list[Any]] = {each: [] for each in filter(self._keep, distinct - invalid)}
        if kept:
            for index, trace_id in enumerate(trace_ids):
                if trace_id in kept:
                    kept[trace_id].append(items[index])
        return kept

    def _share(
        self, trace_id: bytes, resource: Resource, scoped: Any, max_bytes: int, kind: type[Request]
    ) -> _Share:
        self._copied += resource.ByteSize() + scoped.scope.ByteSize()
        if self._copied > max_bytes:
            raise TooLargeError("the resource attributes are too large to keep with every trace")
        if trace_id not in self._shares:
            self._shares[trace_id] = _Share(kind(), _service(resource))
        return self._shares[trace_id]

    def _without_feedback(self, resource: Resource, spans: list[Span]) -> list[Span]:
        for span in spans:
            if span.name == conventions.FEEDBACK_SPAN:
                if feedback := _feedback(resource, span):
                    self._batch.feedback.append(feedback)
                else:
                    self._batch.invalid += 1
        return [span for span in spans if span.name != conventions.FEEDBACK_SPAN]


def _value(attributes: Iterable[KeyValue], key: str) -> AnyValue:
    return next((each.value for each in attributes if each.key == key), AnyValue())


def _service(resource: Resource) -> str:
    return _value(resource.attributes, "service.name").string_value or conventions.UNKNOWN_SERVICE


def _root(span: Span, scope: str) -> Root:
    from_shim = scope == conventions.SCOPE and span.name == conventions.REQUEST_SPAN
    if from_shim or not any(span.parent_span_id):
        return Root.TRACE
    remote_parent = span.flags & SpanFlags.SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK
    return Root.LOCAL if remote_parent or span.kind == Span.SPAN_KIND_SERVER else Root.NONE


def _is_content_event(record: LogRecord) -> bool:
    name = record.event_name or _value(record.attributes, "event.name").string_value
    return name.startswith("gen_ai.") and name != "gen_ai.evaluation.result"


def _feedback(resource: Resource, span: Span) -> Feedback | None:
    value = _value(span.attributes, conventions.FEEDBACK_SCORE)
    kind = value.WhichOneof("value")
    score = (
        getattr(value, kind) if kind in ("double_value", "int_value", "bool_value") else math.nan
    )
    if not 0 <= score <= 1:
        return None
    comment = _value(span.attributes, conventions.FEEDBACK_COMMENT).string_value or None
    return Feedback(span.trace_id.hex(), span.span_id.hex(), _service(resource), score, comment)
