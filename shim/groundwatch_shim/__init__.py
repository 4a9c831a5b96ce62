"""The groundwatch shim: spans for a RAG application that has no instrumentation of its own.

The public names are those in `__all__`. The `groundwatch` distribution ships this same folder as
`groundwatch._shim`, which is why its imports are relative.
"""

from ._check import check
from ._feedback import feedback
from ._setup import flush, setup
from ._steps import generation, request, retrieval, tool
from ._version import __version__

__all__ = [
    "__version__",
    "check",
    "feedback",
    "flush",
    "generation",
    "request",
    "retrieval",
    "setup",
    "tool",
]
