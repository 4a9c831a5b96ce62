"""What each reviewer said of an answer, and what comes of that together."""

from collections.abc import Sequence
from typing import NamedTuple, Self

UNNAMED = ""
"""The reviewer of a label that was given without a name."""


class Opinion(NamedTuple):
    """A label, a correction, or both."""

    reviewer: str
    faithful: bool | None = None
    labelled: float | None = None
    correction: str | None = None
    corrected: float | None = None
    corrects_error: bool = False
    """The correction was written for an answer that its writer held to be unfaithful."""
    drawn: bool = False
    """The reviewer came to the answer by a random draw, and so not by way of a judge's verdict."""

    def with_label(self, faithful: bool | None, now: float) -> Self:
        return self._replace(
            faithful=faithful,
            labelled=None if faithful is None else now,
            corrects_error=self.corrects_error or faithful is False,
        )

    def with_correction(self, correction: str, now: float) -> Self:
        return self._replace(
            correction=correction or None,
            corrected=now if correction else None,
            corrects_error=self.faithful is False,
        )


def majority(opinions: Sequence[Opinion]) -> bool | None:
    """Whether most say faithful. None at a tie, as without any label."""
    lead = sum(1 if each.faithful else -1 for each in opinions if each.faithful is not None)
    return lead > 0 if lead else None


def label_for_estimates(opinions: Sequence[Opinion]) -> bool | None:
    """At a tie the first one given, in a draw if any was: leaving the hard answers out would bias
    the sample."""
    in_order = sorted(opinions, key=lambda each: not each.drawn)
    first = next((each.faithful for each in in_order if each.faithful is not None), None)
    return first if (most := majority(opinions)) is None else most


def standing_correction(opinions: Sequence[Opinion]) -> Opinion | None:
    """The latest, but not one of an error that the answer is no longer held to have."""
    is_faithful = majority(opinions)
    standing = (o for o in opinions if o.correction and not (o.corrects_error and is_faithful))
    return max(standing, key=lambda each: each.corrected or 0, default=None)
