"""groundwatch: live faithfulness scores for RAG services.

Importing it loads the shim and nothing heavy. The public names are those in `__all__` here, in
`groundwatch.records` and in `groundwatch.demo`; every other module is private.
"""

from typing import TYPE_CHECKING

from groundwatch._shim import (
    __version__,
    check,
    feedback,
    flush,
    generation,
    request,
    retrieval,
    setup,
    tool,
)

if TYPE_CHECKING:
    from groundwatch._offline import assert_scores, evaluate
else:

    def __getattr__(name: str) -> object:
        if name not in ("assert_scores", "evaluate"):
            raise AttributeError(f"module 'groundwatch' has no attribute {name!r}")
        from groundwatch import _offline

        return getattr(_offline, name)


__all__ = [
    "__version__",
    "assert_scores",
    "check",
    "evaluate",
    "feedback",
    "flush",
    "generation",
    "request",
    "retrieval",
    "setup",
    "tool",
]
