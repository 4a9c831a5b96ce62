"""What the detector tells people."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Alarm:
    """The times are None only in a replay of rows that have none."""

    id: str
    """The result that raised it."""
    service: str
    judge: str
    metric: str
    raised: datetime | None
    since: datetime | None
    """When the change is estimated to have begun."""
    cleared: datetime | None = None
    baseline_mean: float
    current_mean: float
    label: str | None = None
    """With `label_value`, the label value that moved most, if one stands out."""
    label_value: str | None = None
    diagnosis: str | None = None
    """The diagnosis whose share grew most, if one did."""

    @property
    def summary(self) -> str:
        moved = "rose" if self.current_mean > self.baseline_mean else "fell"
        words = (
            f"{self.metric} of {self.service} {moved}"
            f" from {self.baseline_mean:.2f} to {self.current_mean:.2f}"
        )
        if self.since:
            words += f" since {self.since:%Y-%m-%d %H:%M:%S} UTC"
        if self.label:
            words += f", most in {self.label} {self.label_value}"
        if self.diagnosis:
            words += f", and the diagnosis that grew is {self.diagnosis}"
        return printable(f"{words}.")


@dataclass(frozen=True, slots=True, kw_only=True)
class BaselineStatus:
    service: str
    judge: str
    metric: str
    mean: float
    count: int
    forming: bool
    pinned: bool
    ringing: bool


def printable(text: str) -> str:
    """Senders choose service names and labels, and these end up in logs and terminals."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
