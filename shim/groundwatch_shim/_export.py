"""The SDK side of `setup`, imported only when it is called."""

from __future__ import annotations

import os
import secrets
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from opentelemetry import trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator

from ._otlp import GRPC_PORT, variable, with_scheme
from ._state import state

_EXIT_SECONDS = 3


class Destination(NamedTuple):
    endpoint: str | None
    protocol: str | None
    token: str | None
    kafka: str | None
    kafka_options: Mapping[str, Any]


class _UnseededIds(RandomIdGenerator):
    """The SDK draws from `random`, so an application that seeds it repeats its trace ids, and a
    repeated trace is not scored."""

    def generate_trace_id(self) -> int:
        return secrets.randbits(128) or 1


class _Processor(BatchSpanProcessor):
    def __init__(self, exporter: SpanExporter) -> None:
        # The SDK's queue drops spans after 700 requests, which a burst or a short outage exceeds.
        roomy: Any = None if "OTEL_BSP_MAX_QUEUE_SIZE" in os.environ else 8192
        prompt: Any = None if "OTEL_BSP_SCHEDULE_DELAY" in os.environ else 1000
        super().__init__(exporter, max_queue_size=roomy, schedule_delay_millis=prompt)
        self._closed = False

    def on_end(self, span: ReadableSpan) -> None:
        # A provider has no way to remove a processor that a later `setup` replaced.
        if not self._closed:
            super().on_end(span)

    def force_flush(self, timeout_millis: Any = None) -> bool:
        return self._closed or super().force_flush(timeout_millis)

    def shutdown(self) -> None:
        """The SDK would hold up the application's exit for 30 s while the evaluator is down."""
        self._closed = True
        thread = threading.Thread(target=super().shutdown, daemon=True)
        try:
            thread.start()
        except RuntimeError:  # Python 3.12.0 to 3.12.2 start no threads at exit.
            thread.run()
        else:
            thread.join(_EXIT_SECONDS)


class Pipeline:
    def __init__(
        self, service: str | None, to: Destination, provider: trace.TracerProvider | None
    ) -> None:
        self.provider = provider or trace.get_tracer_provider()
        self._processor: _Processor | None = None
        unset = isinstance(self.provider, trace.ProxyTracerProvider)
        sends = bool(to.endpoint or to.kafka)
        if unset or self.provider is state.own_global_provider:
            resource = Resource.create({"service.name": service} if service else {})
            self.provider = TracerProvider(resource=resource, id_generator=_UnseededIds())
            sends = sends or os.environ.get("OTEL_TRACES_EXPORTER", "").lower() != "none"
        if sends and isinstance(self.provider, TracerProvider):
            self._processor = _Processor(_exporter(to))
            self.provider.add_span_processor(self._processor)
        if unset:
            trace.set_tracer_provider(self.provider)
            state.own_global_provider = self.provider

    def close(self) -> None:
        if self._processor:
            self._processor.shutdown()


def _exporter(to: Destination) -> SpanExporter:
    if to.kafka:
        with _needs_extra("kafka", '"kafka-python>=3,<4" zstandard'):
            import zstandard  # noqa: F401  # kafka-python would miss it only once it sends.

            from ._kafka import KafkaSpanExporter

        return KafkaSpanExporter(to.kafka, to.kafka_options)
    endpoint = to.endpoint and with_scheme(to.endpoint)
    headers = {"authorization": f"Bearer {to.token}"} if to.token else None
    protocol = to.protocol or variable("PROTOCOL")
    if not protocol and urlsplit(endpoint or variable("ENDPOINT")).port == GRPC_PORT:
        protocol = "grpc"
    if protocol == "grpc":
        with _needs_extra("grpc", "opentelemetry-exporter-otlp-proto-grpc"):
            from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter(endpoint, headers=headers)
    from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

    url = endpoint and f"{endpoint.rstrip('/').removesuffix('/v1/traces')}/v1/traces"
    return over_http.OTLPSpanExporter(url, headers=headers)


@contextmanager
def _needs_extra(extra: str, packages: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ImportError(
            f"sending over {extra} needs the extra groundwatch-shim[{extra}]:"
            f" pip install {packages} ({error})"
        ) from error
