"""Points the shim at a tracer provider, and that provider at groundwatch."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import Any, Literal

from opentelemetry import trace

from ._state import capture_by_default, log, state, tracer_of


def setup(
    service: str | None = None,
    endpoint: str | None = None,
    *,
    protocol: Literal["http/protobuf", "grpc"] | None = None,
    token: str | None = None,
    kafka: str | None = None,
    kafka_options: Mapping[str, Any] | None = None,
    labels: Mapping[str, object] | None = None,
    capture_content: bool | None = None,
    tracer_provider: trace.TracerProvider | None = None,
    check_url: str | None = None,
) -> None:
    """Starts sending spans. A mistake is logged, never raised. A later call replaces this one.

    Where the application has a tracer provider, that one is used, with its own service name, and
    gets another exporter only if `endpoint` or `kafka` is given. Whatever is left out comes from
    the `OTEL_*` variables.

    Args:
        service: The service name.
        endpoint: groundwatch's or a Collector's OTLP address, such as `http://localhost:4318`.
        protocol: By default gRPC on port 4317, and HTTP on any other.
        token: groundwatch's `ingest_token`.
        kafka: Brokers to write to instead of an endpoint.
        kafka_options: `topic`, and arguments for kafka-python's `KafkaProducer`.
        labels: Put on every request, such as `{"version": "v42"}`.
        capture_content: False leaves all text out. Such traces are counted, but cannot be scored.
        tracer_provider: To use instead of the global one.
        check_url: groundwatch's OTLP/HTTP address for `check`, if spans go elsewhere first.
    """
    state.check_target = (check_url, endpoint, token)
    state.capture_content = capture_by_default() if capture_content is None else capture_content
    try:
        from ._export import Destination, Pipeline

        state.labels = dict(labels or {})
        if state.pipeline:
            state.pipeline.close()
        destination = Destination(endpoint, protocol, token, kafka, kafka_options or {})
        state.pipeline = Pipeline(service, destination, tracer_provider)
        state.provider = state.pipeline.provider
        state.tracer = tracer_of(state.pipeline.provider)
    except Exception as error:
        log.error("groundwatch: setup failed, so no spans are sent: %s", error)


def flush(timeout: float = 30) -> bool:
    """Waits for finished spans to be sent, as a script or a serverless function should before it
    ends. False if that took longer than `timeout` seconds."""
    force_flush = getattr(state.provider or trace.get_tracer_provider(), "force_flush", None)
    # On a thread, because the SDK ignores the timeout that it is given.
    thread = threading.Thread(target=force_flush, daemon=True)
    thread.start()
    thread.join(timeout)
    return not thread.is_alive()
