"""What `setup` decided, and how the shim reports its own failures.

A process may load the shim twice, as `groundwatch_shim` and as `groundwatch._shim`, even in two
releases. The copies share one `State`, and see each other's steps. So whatever changes is kept
here, and a release may add attributes to `State` and `Step` but never rename one.
"""

from __future__ import annotations

import logging
import os
import sys
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from opentelemetry import trace

from . import _conventions as conventions
from ._version import __version__

if TYPE_CHECKING:
    from ._export import Pipeline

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
    pipeline: Pipeline | None = None
    own_global_provider: trace.TracerProvider | None = None
    """The global provider, if it is `setup` that installed it and not the application."""
    traces_with_a_request: OrderedDict[int, None] = field(default_factory=OrderedDict)
    check_target: tuple[str | None, str | None, str | None] = (None, None, None)
    """The `check_url`, `endpoint` and `token` that `setup` was given."""
    sessions: OrderedDict[int, str] = field(default_factory=OrderedDict)
    """Those of the latest requests, by trace, to send with feedback."""
    reported: set[str] = field(default_factory=set)


def _state_of_the_process() -> State:
    fresh = State()
    shared: State = vars(sys).setdefault("_groundwatch_state", fresh)
    for name, value in vars(fresh).items():  # An older copy may have come first.
        vars(shared).setdefault(name, value)
    return shared


state = _state_of_the_process()


def report(problem: str, error: Exception | None = None) -> None:
    """Warns once of each problem. The shim never raises into the application."""
    if problem not in state.reported:
        state.reported.add(problem)
        log.warning("groundwatch: %s%s", problem, f" ({type(error).__name__})" if error else "")
