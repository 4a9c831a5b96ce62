"""Sends each score to the team's trace backend as a `gen_ai.evaluation.result` event."""

import logging
import time
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import httpx2
from google.protobuf import json_format
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import (
    ExportLogsServiceRequest,
    ExportLogsServiceResponse,
)
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, InstrumentationScope, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord, ResourceLogs, ScopeLogs, SeverityNumber
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from prometheus_client import CollectorRegistry, Counter

from groundwatch._core import conventions
from groundwatch._core.deadline import DeadlineTransport
from groundwatch._core.settings import Settings
from groundwatch._core.version import __version__
from groundwatch._storage import Results, StoredResult

log = logging.getLogger(__name__)

_CURSOR = "events.cursor"
_RESULTS_A_REQUEST = 100
# OTLP retries 429, 502, 503 and 504. The others are mended by a setting, so waiting loses nothing.
_WORTH_WAITING = (401, 403, 404, 429, 502, 503, 504)
_LONGEST_PAUSE = 60
_LONGEST_RETRY_AFTER = 3600
_SECONDS_BETWEEN_WARNINGS = 300
_TIMEOUT = 10
_LONGEST_EXPLANATION = 1000


class _Delivery(NamedTuple):
    outcome: str
    cause: str = ""
    wait: float = 0
    """Seconds, as the backend asked."""


class EventExporter:
    """Follows the stored results, so an outage or a restart loses none. One may be sent twice."""

    def __init__(self, results: Results, settings: Settings, registry: CollectorRegistry) -> None:
        self._results = results
        self._page_url = settings.page_url
        self._url = f"{str(settings.events_endpoint).rstrip('/').removesuffix('/v1/logs')}/v1/logs"
        headers = {
            name: value.get_secret_value() for name, value in settings.events_headers.items()
        }
        self._client = httpx2.Client(
            headers={**headers, "Content-Type": "application/x-protobuf"},
            timeout=_TIMEOUT,
            transport=DeadlineTransport(_TIMEOUT),
        )
        self._requests = Counter(
            "groundwatch_event_requests",
            "OTLP requests of evaluation events: sent, retried, or rejected in whole or part.",
            ["outcome"],
            registry=registry,
        )
        self._quiet_until = dict.fromkeys(("sent", "retried", "partly_rejected", "rejected"), 0.0)
        for outcome in self._quiet_until:
            self._requests.labels(outcome)
        self._pause = self._resume_at = 0.0

    def begin(self) -> None:
        """Before anything is scored: the results from before the first start are no news."""
        state = self._results.state
        if state.load_state(_CURSOR) is None:
            latest = self._results.answers.latest_seq()
            state.change_state(_CURSOR, lambda cursor, _: latest if cursor is None else cursor)

    def step(self) -> bool:
        """Sends one request. True if there may be more to send."""
        if time.monotonic() < self._resume_at:
            return False
        cursor = self._results.state.load_state(_CURSOR)
        with self._results.snapshot():
            page = self._results.answers.results_after(cursor, _RESULTS_A_REQUEST)
            exchanges = [self._results.answers.exchange_of(stored.result.id) for stored in page]
        if not page:
            return False
        request = ExportLogsServiceRequest(
            resource_logs=[
                self._events(stored, exchange.span_id if exchange else None)
                for stored, exchange in zip(page, exchanges, strict=True)
                if not stored.is_rescored
            ]
        )
        if request.resource_logs and (delivery := self._deliver(request)).outcome == "retried":
            self._pause = min(max(2 * self._pause, 1), _LONGEST_PAUSE)
            self._resume_at = time.monotonic() + max(self._pause, delivery.wait)
            return False
        self._pause = 0
        self._results.state.save_state(_CURSOR, page[-1].seq)
        return len(page) == _RESULTS_A_REQUEST

    def _deliver(self, request: ExportLogsServiceRequest) -> _Delivery:
        try:
            delivery = _delivery(self._client.post(self._url, content=request.SerializeToString()))
        except httpx2.HTTPError as error:
            delivery = _Delivery("retried", type(error).__name__)
        self._requests.labels(delivery.outcome).inc()
        if delivery.outcome != "sent" and time.monotonic() >= self._quiet_until[delivery.outcome]:
            self._quiet_until[delivery.outcome] = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
            log.warning(
                "evaluation events are being %s: events_endpoint gave %s",
                *(delivery.outcome.replace("_", " "), delivery.cause),
            )
        return delivery

    def _events(self, stored: StoredResult, span_id: str | None) -> ResourceLogs:
        result = stored.result
        reasons = "; ".join(c.reason for c in result.claims if c.reason and not c.supported)
        records = [
            LogRecord(
                event_name="gen_ai.evaluation.result",
                time_unix_nano=int(stored.stored * 1e9),
                observed_time_unix_nano=int(stored.stored * 1e9),
                severity_number=SeverityNumber.SEVERITY_NUMBER_INFO,
                trace_id=bytes.fromhex(result.id),
                span_id=bytes.fromhex(span_id or ""),
                attributes=_attributes(
                    {
                        "gen_ai.evaluation.name": metric,
                        "gen_ai.evaluation.score.value": float(value),
                        "gen_ai.evaluation.explanation": reasons[:_LONGEST_EXPLANATION]
                        if metric in ("faithfulness", "hallucination_risk")
                        else None,
                        "groundwatch.judge": result.judge,
                        "groundwatch.judge_version": result.judge_version,
                        "groundwatch.diagnosis": result.diagnosis,
                        "groundwatch.url": self._page_url
                        and f"{self._page_url}/traces/{result.id}",
                    }
                ),
            )
            for metric, value in result.scores.items()
        ]
        resource = _attributes({"service.name": result.service, conventions.EVALUATOR: True})
        scope = InstrumentationScope(name=conventions.SCOPE, version=__version__)
        return ResourceLogs(
            resource=Resource(attributes=resource),
            scope_logs=[ScopeLogs(scope=scope, log_records=records)],
        )


def _delivery(response: httpx2.Response) -> _Delivery:
    status = str(response.status_code)
    if response.status_code in _WORTH_WAITING:
        wait = _seconds_until(response.headers.get("retry-after", "").strip())
        return _Delivery("retried", status, min(wait, _LONGEST_RETRY_AFTER))
    if not response.is_success:
        return _Delivery("rejected", status)
    # OTLP forbids sending these again. The backend's reason may quote users' text.
    if rejected := _rejected_records(response):
        return _Delivery("partly_rejected", f"{status} but refused {rejected}: see its log")
    return _Delivery("sent")


def _seconds_until(retry_after: str) -> float:
    """The header holds seconds or a date."""
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(retry_after)
        return max(0, mktime_tz(date) - time.time() if date else float(retry_after))
    return 0


def _rejected_records(response: httpx2.Response) -> int:
    """Some backends answer in JSON whatever they were sent, and some with a word."""
    reply = ExportLogsServiceResponse()
    with suppress(DecodeError, json_format.ParseError, ValueError):
        if "json" in response.headers.get("content-type", ""):
            json_format.Parse(response.content, reply, ignore_unknown_fields=True)
        else:
            reply.ParseFromString(response.content)
    return reply.partial_success.rejected_log_records


def _attributes(values: dict[str, str | float | bool | None]) -> list[KeyValue]:
    return [
        KeyValue(key=key, value=_any_value(value))
        for key, value in values.items()
        if value is not None and value != ""
    ]


def _any_value(value: str | float | bool) -> AnyValue:
    if isinstance(value, bool):
        return AnyValue(bool_value=value)
    return AnyValue(string_value=value) if isinstance(value, str) else AnyValue(double_value=value)
