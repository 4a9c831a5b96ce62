"""Decodes OTLP export requests from protobuf and from OTLP's own variant of JSON."""

import base64
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeVar

import orjson
from google.protobuf import json_format
from google.protobuf.message import DecodeError, Message
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from groundwatch._core.conventions import FEEDBACK_SPAN
from groundwatch.collector._otlp.mending import parse
from groundwatch.collector._otlp.outline import outline_of
from groundwatch.collector._otlp.parts import check_json, check_protobuf

Signal = Literal["traces", "logs"]
Encoding = Literal["protobuf", "json"]
Request = ExportTraceServiceRequest | ExportLogsServiceRequest
Keep = Callable[[bytes], bool]

REQUEST_TYPES: dict[Signal, type[Request]] = {
    "traces": ExportTraceServiceRequest,
    "logs": ExportLogsServiceRequest,
}
_OUTLINES: dict[Signal, Any] = {
    "traces": outline_of(ExportTraceServiceRequest, Span),
    "logs": outline_of(ExportLogsServiceRequest, LogRecord),
}
_Part = TypeVar("_Part", bound=Message)

# Protobuf's JSON reader takes both spellings of a field, so ids under either must be converted.
_PATHS = {
    "traces": (("resourceSpans", "resource_spans"), ("scopeSpans", "scope_spans"), ("spans",)),
    "logs": (
        ("resourceLogs", "resource_logs"),
        ("scopeLogs", "scope_logs"),
        ("logRecords", "log_records"),
    ),
}
_ID_KEYS = ("traceId", "trace_id", "spanId", "span_id", "parentSpanId", "parent_span_id")
_HEX_ID = re.compile(r"[0-9a-fA-F]{16}|[0-9a-fA-F]{32}")
_ESCAPES = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)


class UndecodableError(ValueError):
    """The bytes are not an OTLP request. Sending them again cannot help."""


def decode(body: bytes, signal: Signal, encoding: Encoding, keep: Keep | None = None) -> Request:
    """The service passes `keep`, which limits the number of parts and spares reading the spans of
    other traces. In JSON those are left holding only their trace id. Protobuf gives an outline,
    whose parts must go through `in_full`."""
    if encoding == "protobuf":
        try:
            if keep:
                check_protobuf(body, REQUEST_TYPES[signal].DESCRIPTOR)
                request: Request = _OUTLINES[signal].FromString(body)
            else:
                request = parse(REQUEST_TYPES[signal], body)
        except DecodeError:
            raise UndecodableError(f"not an OTLP {signal} request in protobuf") from None
        return request
    if keep:
        check_json(body)
    try:
        document = _parse_json(_without_half_characters(body))
    except orjson.JSONDecodeError as error:
        raise UndecodableError(f"not valid JSON: {error}") from None
    return decode_document(document, signal, keep)


def in_full(part: Message, kind: type[_Part]) -> _Part:
    """A part of a request or of its outline, as OTLP's own type."""
    try:
        return part if isinstance(part, kind) else parse(kind, part.SerializeToString())
    except DecodeError:
        raise UndecodableError(f"not an OTLP {kind.__name__} in protobuf") from None


def decode_document(document: object, signal: Signal, keep: Keep | None = None) -> Request:
    """Reads parsed OTLP JSON, and alters `document` on the way."""
    if not isinstance(document, dict):
        raise UndecodableError("an OTLP request is a JSON object")
    for item in _objects_at(document, _PATHS[signal]):
        trace_id = item.get("traceId")
        is_trace = _is_hex_id(trace_id) and item.get("name") != FEEDBACK_SPAN
        if keep and is_trace and not keep(bytes.fromhex(item["traceId"])):
            item.clear()
            item["traceId"] = trace_id
        for holder in (item, *_objects_at(item, (("links",),))):
            _hex_ids_to_base64(holder)
    request = REQUEST_TYPES[signal]()
    try:
        return json_format.ParseDict(document, request, ignore_unknown_fields=True)
    except (json_format.ParseError, RecursionError, TypeError, ValueError) as error:
        # The library's message quotes the value, which may be users' text: keep only the path.
        path = " > ".join(re.findall(r"Failed to parse (\w+) field", str(error))[:6])
        raise UndecodableError(f"not OTLP {signal} JSON: bad {path or 'structure'}") from None


def _parse_json(body: bytes) -> object:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        return orjson.loads(body.decode(errors="replace"))


def _without_half_characters(body: bytes) -> bytes:
    """JavaScript SDKs cut long values in the middle of an emoji, which must not lose the batch."""
    return _ESCAPES.sub(lambda escape: rb"\ufffd" if escape[1] else escape[0], body)


def _objects_at(parent: dict[str, Any], path: tuple[tuple[str, ...], ...]) -> Iterator[Any]:
    if not path:
        yield parent
        return
    for key in path[0]:
        children = parent.get(key)
        for child in children if isinstance(children, list) else ():
            if isinstance(child, dict):
                yield from _objects_at(child, path[1:])


def _is_hex_id(value: object) -> bool:
    return isinstance(value, str) and _HEX_ID.fullmatch(value) is not None


def _hex_ids_to_base64(holder: dict[str, Any]) -> None:
    """OTLP writes ids in hex, where protobuf's reader expects base64 and would misread them."""
    for key in _ID_KEYS:
        if _is_hex_id(holder.get(key)):
            holder[key] = base64.b64encode(bytes.fromhex(holder[key])).decode()
