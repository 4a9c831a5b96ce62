"""How an OTLP address is given."""

import os
from urllib.parse import unquote

GRPC_PORT, HTTP_PORT = 4317, 4318


def variable(name: str) -> str:
    general = os.environ.get(f"OTEL_EXPORTER_OTLP_{name}", "")
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or general


def headers_variable() -> dict[str, str]:
    """The API's own parser drops `Bearer token`, with its bare space, in all but new versions."""
    pairs = (each.partition("=") for each in variable("HEADERS").split(","))
    return {unquote(name).strip(): unquote(value).strip() for name, _, value in pairs if value}


def with_scheme(address: str) -> str:
    return address if "://" in address else f"http://{address}"
