"""Has the service judge one answer while the application waits."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _conventions as conventions
from . import _values as values
from ._state import report, state

_METRICS = ("faithfulness", "hallucination_risk")


@dataclass(frozen=True)
class CheckedClaim:
    """A verdict on `answer[start:end]`, with the words of the passage that bear on it."""

    text: str
    start: int
    end: int
    supported: bool
    reason: str
    evidence: str | None


@dataclass(frozen=True)
class Check:
    """Is true only if it `passed`."""

    passed: bool
    """The answer was judged, and its hallucination risk is under one half."""
    reason: str | None = None
    """Why there is no verdict, such as `timeout`. None for a passed or a flagged answer."""
    scores: Mapping[str, float] = field(default_factory=dict)
    unscored: Mapping[str, str] = field(default_factory=dict)
    claims: tuple[CheckedClaim, ...] = ()
    diagnosis: str | None = None
    judge: str | None = None

    @property
    def unsupported(self) -> tuple[CheckedClaim, ...]:
        return tuple(claim for claim in self.claims if not claim.supported)

    def __bool__(self) -> bool:
        return self.passed


def check(
    question: str | None,
    passages: object,
    answer: object,
    *,
    history: Iterable[Any] | None = None,
    tools: Mapping[str, object] | None = None,
    judge: str | None = None,
    timeout: float = 10,
) -> Check:
    """Judges an answer before it is sent. It never raises, and a failure never passes.

    Args:
        question: What the user asked.
        passages: What was retrieved, in any form that `retrieval` records.
        answer: Text, or any reply that `generation` records.
        history: The conversation's earlier turns, as for `request`.
        tools: What each tool returned, by its name. It backs the answer as passages do.
        judge: One of the service's judges. By default its first.
        timeout: The most seconds to wait, in all.
    """
    from ._check_client import CheckError, Target, post

    try:
        check_url, endpoint, token = state.check_target
        target = Target(check_url or os.environ.get("GROUNDWATCH_CHECK_URL"), endpoint, token)
        if not (state.capture_content or target.check_url):
            raise CheckError("content_hidden", "content capture is off, so give setup a check_url")
        body = values.written(_row(question, passages, answer, history, tools)).encode()
        if len(body) > conventions.LARGEST_CHECK:
            raise CheckError("too_large", f"the row is over {conventions.LARGEST_CHECK} bytes")
        return _read(post(target, body, judge, timeout))
    except CheckError as error:
        report(f"a check gave no verdict: {error}")
        return _unscored(error.reason)
    except Exception as error:
        report("a check gave no verdict", error)
        return _unscored("check_failed")


def _row(
    question: object,
    passages: object,
    answer: object,
    history: Iterable[Any] | None,
    tools: Mapping[str, object] | None,
) -> dict[str, Any]:
    if not isinstance(answer, str):
        answer = values.whole_answer(answer, values.reply(answer).text, keeps_data=True)
    return {
        "question": None if question is None else str(question),
        "passages": None if passages is None else values.documents(passages, with_text=True),
        "answer": answer,
        "history": list(filter(None, map(values.earlier_message, history or ()))),
        "tool_calls": [
            {"name": str(name), "result": values.written(result)}
            for name, result in (tools or {}).items()
        ],
    }


def _read(reply: Mapping[str, Any]) -> Check:
    claims = tuple(
        CheckedClaim(*(claim[name] for name in CheckedClaim.__dataclass_fields__))
        for claim in reply["claims"]
    )
    return Check(
        reply["passed"] is True,
        reply["reason"],
        reply["scores"],
        reply["unscored"],
        claims,
        reply["diagnosis"],
        reply["judge"],
    )


def _unscored(reason: str) -> Check:
    return Check(False, reason, unscored=dict.fromkeys(_METRICS, reason))
