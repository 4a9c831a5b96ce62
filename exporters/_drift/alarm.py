"""What the detector tells people."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from groundwatch._core.intervals import Interval
from groundwatch._core.topics import Shift

Confirmation = Literal["pending", "confirmed", "not_confirmed"]

_LENGTH_RATIO = 1.2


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
    """What it is measured against."""
    current_mean: float
    label: str | None = None
    """With `label_value`: whose alarm it is, or else what moved most, if one value stands out."""
    label_value: str | None = None
    diagnosis: str | None = None
    """The diagnosis whose share grew most, if one did."""
    against: Literal["baseline", "rest", "past"] = "baseline"
    """The whole service is measured against its baseline. One label value is measured against the
    rest of the service at the same time, or against how it used to differ from that rest."""
    length_ratio: float | None = None
    """How many times longer the answers are, if their length moved too."""
    confirmation: Confirmation | None = None
    confirming_judge: str | None = None
    """A better judge, and what it makes of a sample of the answers."""
    questions: Shift | None = None
    """Whether the loss is over `new` questions, the `same` as on the other side, or `both`."""

    @property
    def is_of_one_value(self) -> bool:
        return self.against != "baseline"

    @property
    def key(self) -> tuple[str, str, str, str, str, str]:
        """Stays the same while it rings."""
        whose = (self.label or "", self.label_value or "") if self.is_of_one_value else ("", "")
        return self.service, self.judge, *whose, self.metric, self.id

    @property
    def facet(self) -> str | None:
        """Its label value, as filters write one."""
        return f"{self.label}:{self.label_value}" if self.label else None

    def is_about(self, label: str | None) -> bool:
        """Whether it bears on the answers that a filter for this label value lets through."""
        return not self.is_of_one_value or self.facet == label

    @property
    def size(self) -> float:
        return abs(self.current_mean - self.baseline_mean)

    @property
    def change(self) -> str:
        """What became of the mean, in words that hold no sender's text."""
        before, now = f"{self.baseline_mean:.2f}", f"{self.current_mean:.2f}"
        if self.against == "rest":
            return f"is {now}, against {before} in the rest"
        moved = "rose" if self.current_mean > self.baseline_mean else "fell"
        return f"{moved} from {before} to {now}"

    @property
    def about_questions(self) -> str | None:
        new = "Users began to ask about something new"
        if self.against == "rest":
            new = "Its users ask about something that the rest do not"
        return (
            self.questions
            and {
                "new": f"{new}. The other questions fare as before.",
                "same": "The same questions got worse.",
                "both": f"{new}, and the same questions got worse too.",
            }[self.questions]
        )

    @property
    def caveat(self) -> str | None:
        """What speaks for or against a change of truth, and not only of style."""
        judge = f"judge {self.confirming_judge}"
        if self.confirmation == "confirmed":
            return f"Confirmed: {judge} finds a sample of the answers worse too."
        if self.confirmation == "not_confirmed":
            return f"Not confirmed: {judge} finds no such change in a sample."
        words = [f"Pending: {judge} is reading a sample."] if self.confirmation else []
        if ratio := self.length_ratio:
            words.append(
                f"The answers' length moved too: they are {abs(ratio - 1):.0%}"
                f" {'longer' if ratio > 1 else 'shorter'}, which alone can move a score."
            )
        return " ".join(words) or None

    @property
    def summary(self) -> str:
        whose = f" in {self.label} {self.label_value}" if self.is_of_one_value else ""
        words = f"{self.metric} of {self.service}{whose} {self.change}"
        if self.since:
            words += f" since {self.since:%Y-%m-%d %H:%M:%S} UTC"
        if self.label and not self.is_of_one_value:
            words += f", most in {self.label} {self.label_value}"
        if self.diagnosis:
            words += f", and the diagnosis that grew is {self.diagnosis}"
        return printable(f"{words}. {self.caveat}" if self.caveat else f"{words}.")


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


@dataclass(frozen=True, slots=True, kw_only=True)
class ValueStatus:
    """A value of a compared label."""

    label: str
    value: str
    order: float
    """Larger for one that came later."""
    newest: float
    """The time of its latest request."""
    count: int
    scores: dict[str, Interval]
    """Of about `count` of its latest answers."""
    ringing: bool


def moved_length(before: float, now: float) -> float | None:
    """The ratio of two mean lengths, if it is far enough from 1 to mention."""
    ratio = now / before
    return None if 1 / _LENGTH_RATIO < ratio < _LENGTH_RATIO else round(ratio, 2)


def printable(text: str) -> str:
    """Senders choose service names and labels, and these end up in logs and terminals."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
