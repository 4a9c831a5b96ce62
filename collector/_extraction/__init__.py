"""From the spans and log records of one trace to the exchange that a judge can read."""

import logging
from collections.abc import Sequence

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from groundwatch._core.conventions import UNKNOWN_SERVICE
from groundwatch._core.settings.extraction import ExtractionSettings
from groundwatch.collector._extraction.outcome import HINTS, Extraction, UnscorableError
from groundwatch.collector._extraction.reading import Reading
from groundwatch.collector._extraction.spans import read_spans
from groundwatch.collector._extraction.truncation import mark_cut_values

__all__ = ["Extraction", "extract", "session_of"]

log = logging.getLogger(__name__)


def extract(
    trace_id: str,
    traces: Sequence[ExportTraceServiceRequest],
    logs: Sequence[ExportLogsServiceRequest],
    settings: ExtractionSettings,
    *,
    keeps_images: bool = False,
) -> Extraction:
    """The requests hold one trace, in any order and perhaps repeated. Never raises.

    `keeps_images` is for a judge that sees them: images in place of text then become passages.
    """
    try:
        spans = read_spans(traces, logs)
        if not spans:
            raise UnscorableError("incomplete_trace")
        mark_cut_values(spans)
        return Reading(spans, settings.mapping, keeps_images).extraction(trace_id)
    except UnscorableError as error:
        reason = error.reason
    except Exception as error:
        # The message is left out because it may quote users' text.
        log.warning("reading trace %s raised %s", trace_id, type(error).__name__)
        reason = "unreadable_trace"
    return Extraction(service=_first_service(traces), reason=reason, hint=HINTS[reason])


def session_of(settings: ExtractionSettings, requests: Sequence[bytes]) -> str | None:
    """Of the trace whose spans are in these protobuf messages."""
    found = extract("", list(map(ExportTraceServiceRequest.FromString, requests)), (), settings)
    return found.exchange.session_id if found.exchange else found.session_id


def _first_service(traces: Sequence[ExportTraceServiceRequest]) -> str:
    names = (
        attribute.value.string_value
        for request in traces
        for group in request.resource_spans
        for attribute in group.resource.attributes
        if attribute.key == "service.name"
    )
    return min(filter(None, names), default=UNKNOWN_SERVICE)
