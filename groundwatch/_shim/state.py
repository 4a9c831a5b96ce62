"""What `setup` decided, and how the shim reports its own failures."""

import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, field

from opentelemetry import trace

from groundwatch import _conventions as conventions
from groundwatch._version import __version__

log = logging.getLogger("groundwatch")

_OFF = ("0", "false", "no", "off", "no_content")
_CAPTURE_SWITCHES = (
    "GROUNDWATCH_CAPTURE_CONTENT",
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT",
)


def capture_by_default() -> bool:
    switch = next(filter(None, map(os.environ.get, _CAPTURE_SWITCHES)), "")
    return switch.strip().lower() not in _OFF


def tracer_of(provider: trace.TracerProvider | None) -> trace.Tracer:
    return trace.get_tracer(conventions.SCOPE, __version__, provider)


@dataclass
class State:
    # Without `setup`, this tracer follows whichever global provider the application sets.
    tracer: trace.Tracer = field(default_factory=lambda: tracer_of(None))
    provider: trace.TracerProvider | None = None
    capture_content: bool = field(default_factory=capture_by_default)
    labels: Mapping[str, object] = field(default_factory=dict)


state = State()
_reported: set[str] = set()


def report(problem: str, error: Exception | None = None) -> None:
    """Warns once of each problem. The shim never raises into the application."""
    if problem not in _reported:
        _reported.add(problem)
        log.warning("groundwatch: %s%s", problem, f" ({type(error).__name__})" if error else "")
