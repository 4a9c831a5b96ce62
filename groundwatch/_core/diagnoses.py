"""Which diagnoses make an answer a bad one."""

from typing import TypeGuard


def is_fault(diagnosis: str | None) -> TypeGuard[str]:
    """An answer without a diagnosis is not held to be bad."""
    return bool(diagnosis) and diagnosis != "ok"
