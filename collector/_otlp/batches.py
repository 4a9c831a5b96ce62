"""Samples an OTLP request and cuts what is kept into one fragment for each trace."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress, count
from operator import attrgetter
from typing import Any, TypeVar

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, InstrumentationScope, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1.trace_pb2 import Span, SpanFlags

from groundwatch._core import conventions
from groundwatch._storage import Feedback, Fragment, Root
from groundwatch.collector._otlp.decoding import Keep, Request, Signal, in_full
from groundwatch.collector._otlp.parts import TooLargeError

_NO_TRACE = bytes(16)
_TRACE_ID = attrgetter("trace_id")
_NAME = attrgetter("name")
_FEEDBACK_NAMES = {conventions.FEEDBACK_SPAN, conventions.FEEDBACK_SPAN.encode()}
"""An outline's strings are bytes."""
_Item = TypeVar("_Item", Span, LogRecord)
_Value = TypeVar("_Value")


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
    began: float = 0


def split(request: Any, keep: Keep, max_bytes: int) -> Batch:
    """Takes a request or its outline. `max_bytes` bounds the copies of resource and scope, which
    every fragment needs."""
    is_traces = hasattr(request, "resource_spans")
    cutter = _Cutter("traces" if is_traces else "logs", keep, max_bytes)
    if is_traces:
        for group in request.resource_spans:
            for scoped in group.scope_spans:
                cutter.take_feedback(group, scoped)
                cutter.cut_spans(group, scoped)
    else:
        for group in request.resource_logs:
            for scoped in group.scope_logs:
                cutter.cut_logs(group, scoped)
    return cutter.finish()


class _Cutter:
    def __init__(self, signal: Signal, keep: Keep, max_bytes: int) -> None:
        self._batch = Batch(signal)
        self._keep = keep
        self._shares: dict[bytes, _Share] = {}
        self._room = max_bytes

    def take_feedback(self, group: Any, scoped: Any) -> None:
        """Whether its trace is sampled or not."""
        named = map(_FEEDBACK_NAMES.__contains__, map(_NAME, scoped.spans))
        spans = [in_full(span, Span) for span in compress(scoped.spans, named)]
        service = _service(in_full(group.resource, Resource)) if spans else ""
        for span in (span for span in spans if _is_trace_id(span.trace_id)):
            if feedback := _feedback(service, span):
                self._batch.feedback.append(feedback)
            else:
                self._batch.invalid += 1

    def cut_spans(self, group: Any, scoped: Any) -> None:
        if not (sampled := self._sampled(scoped.spans, Span)):
            return
        resource, scope = self._origin(group, scoped, len(sampled))
        for trace_id, spans in _drained(sampled):
            if not (spans := [span for span in spans if span.name != conventions.FEEDBACK_SPAN]):
                continue
            share = self._share(trace_id, resource, ExportTraceServiceRequest)
            copy = share.request.resource_spans.add(resource=resource)
            copy.scope_spans.add(scope=scope, spans=spans)
            share.spans += len(spans)
            share.began = share.began or spans[0].start_time_unix_nano / 1e9
            root = max(_root(span, scope.name) for span in spans)
            if root > share.root:
                share.root, share.service = root, _service(resource)

    def cut_logs(self, group: Any, scoped: Any) -> None:
        sampled = {
            trace_id: events
            for trace_id, records in self._sampled(scoped.log_records, LogRecord).items()
            if (events := list(filter(_is_content_event, records)))
        }
        if not sampled:
            return
        resource, scope = self._origin(group, scoped, len(sampled))
        for trace_id, events in sampled.items():
            share = self._share(trace_id, resource, ExportLogsServiceRequest)
            copy = share.request.resource_logs.add(resource=resource)
            copy.scope_logs.add(scope=scope, log_records=events)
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
                share.began,
            )
            for trace_id, share in _drained(self._shares)
        ]
        return self._batch

    def _sampled(self, items: Any, kind: type[_Item]) -> dict[bytes, list[_Item]]:
        """The hot path at a low sampling rate: it reads each id, and hashes each distinct one."""
        trace_ids = list(map(_TRACE_ID, items))
        self._batch.received += len(trace_ids)
        distinct = set(trace_ids)
        if _NO_TRACE in distinct or set(map(len, distinct)) != {16}:
            distinct = set(filter(_is_trace_id, distinct))
            # A log record outside any trace is ordinary; a span is not.
            if kind is Span:
                self._batch.invalid += sum(each not in distinct for each in trace_ids)
        kept: dict[bytes, list[_Item]] = {each: [] for each in filter(self._keep, distinct)}
        if kept:
            for index in compress(count(), map(kept.__contains__, trace_ids)):
                kept[trace_ids[index]].append(in_full(items[index], kind))
        return kept

    def _origin(
        self, group: Any, scoped: Any, copies: int
    ) -> tuple[Resource, InstrumentationScope]:
        self._room -= copies * (group.resource.ByteSize() + scoped.scope.ByteSize())
        if self._room < 0:
            raise TooLargeError("the resource attributes are too large to keep with every trace")
        return in_full(group.resource, Resource), in_full(scoped.scope, InstrumentationScope)

    def _share(self, trace_id: bytes, resource: Resource, kind: type[Request]) -> _Share:
        if trace_id not in self._shares:
            self._shares[trace_id] = _Share(kind(), _service(resource))
        return self._shares[trace_id]


def _is_trace_id(value: bytes) -> bool:
    return len(value) == 16 and value != _NO_TRACE


def _drained(by_trace: dict[bytes, _Value]) -> Iterator[tuple[bytes, _Value]]:
    """Lets go of each value as it is copied, so that a large request is not held twice."""
    for trace_id in list(by_trace):
        yield trace_id, by_trace.pop(trace_id)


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


def _feedback(service: str, span: Span) -> Feedback | None:
    value = _value(span.attributes, conventions.FEEDBACK_SCORE)
    kind = value.WhichOneof("value")
    score = (
        getattr(value, kind) if kind in ("double_value", "int_value", "bool_value") else math.nan
    )
    if not 0 <= score <= 1:
        return None
    comment = _value(span.attributes, conventions.FEEDBACK_COMMENT).string_value or None
    session_id = _value(span.attributes, conventions.SESSION).string_value or None
    return Feedback(span.trace_id.hex(), span.span_id.hex(), service, score, comment, session_id)
