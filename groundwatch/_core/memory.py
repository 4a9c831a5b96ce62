"""Tunes how a long-running process frees memory."""

import ctypes
import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def collect_garbage_seldom() -> None:
    """For when start-up is over. By default Python looks for cycles every 700 objects, a few dozen
    times for one batch of results, and now and then walks all that has ever been imported."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def release_freed_memory() -> None:
    """glibc keeps what a thread has freed for that thread, so large buffers that pass through many
    threads add up."""
    if _TRIM:
        _TRIM(0)
