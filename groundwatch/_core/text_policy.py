"""Applies `store_text`: what is kept of users' text once an answer is scored."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, Protocol

from groundwatch._core.redaction import Placeholders, Redactor, Replacement, pseudonym, replaced
from groundwatch.records import Claim, Exchange, Passage, Result, ToolCall

Keep = Literal["full", "redacted", "none"]


class _Change(Protocol):
    def __call__(self, text: str, field: str = "") -> str: ...


class TextPolicy:
    """What has been through it comes through again unchanged."""

    def __init__(
        self, keep: Keep, patterns: Iterable[str], key: Callable[[], bytes] | None = None
    ) -> None:
        """`key` gives the secret that makes a value's placeholder the same everywhere.
        Without it, that holds for this policy alone."""
        self._keep = keep
        self._redactor = Redactor(patterns)
        own_key = os.urandom(32)
        self._key = key or (lambda: own_key)

    def text(self, text: str) -> str:
        if self._keep == "redacted":
            return Placeholders(self._redactor, [text], self._key()).hide(text)
        return text if self._keep == "full" else ""

    def name(self, name: str, field: str = "") -> str:
        """A session id, or the value of the label `field`."""
        is_private = self._keep != "full" and self._redactor.find(name, field)
        return pseudonym(self._key(), name) if is_private else name

    def exchange(self, exchange: Exchange) -> Exchange:
        return self.answer(exchange, ())[0]

    def result(self, result: Result, original: Exchange) -> Result:
        return self.answer(original, [result])[1][0]

    def answer(
        self, exchange: Exchange, results: Sequence[Result]
    ) -> tuple[Exchange, list[Result]]:
        if self._keep == "full":
            return exchange, list(results)
        placeholders = self._placeholders(exchange)
        keeps_text = self._keep == "redacted"
        kept = replace(
            _changed(exchange, placeholders.hide if keeps_text else None, placeholders.hide),
            session_id=exchange.session_id and self.name(exchange.session_id),
            labels=self._labels(exchange.labels),
        )

        def claim(of: Claim) -> Claim:
            if keeps_text:
                return _redacted_claim(of, exchange, kept, placeholders)
            return replace(of, text="", evidence=None, reason="")

        return kept, [
            replace(each, claims=tuple(map(claim, each.claims)), labels=self._labels(each.labels))
            for each in results
        ]

    def about(self, exchange: Exchange) -> Callable[[str], str]:
        """As `text`, for what may repeat the answer's values in other spellings."""
        return self._placeholders(exchange).hide if self._keep == "redacted" else self.text

    def _labels(self, labels: Mapping[str, str]) -> dict[str, str]:
        return {label: self.name(value, label) for label, value in labels.items()}

    def _placeholders(self, exchange: Exchange) -> Placeholders:
        placeholders = Placeholders(self._redactor, (), self._key())

        def note(text: str, field: str = "") -> str:
            placeholders.note(text, field)
            return text

        _changed(exchange, note if self._keep == "redacted" else None, note)
        return placeholders


def _changed(exchange: Exchange, change: _Change | None, change_id: _Change) -> Exchange:
    """Without `change`, all text but the documents' ids is removed."""

    def text(old: str) -> str:
        return change(old) if change else ""

    def passage(old: Passage) -> Passage:
        metadata = _data(old.metadata, change) if change else {}
        return Passage(
            text(old.text), old.id and change_id(old.id, "document"), old.score, metadata
        )

    def call(old: ToolCall) -> ToolCall:
        arguments = _data(old.arguments, change) if change else {}
        return replace(old, arguments=arguments, result=old.result and text(old.result))

    return replace(
        exchange,
        user_input=text(exchange.user_input),
        response=text(exchange.response),
        citations=tuple(change(each, "document") if change else "" for each in exchange.citations),
        reference=exchange.reference and text(exchange.reference),
        history=tuple(replace(turn, text=text(turn.text)) for turn in exchange.history),
        passages=exchange.passages and tuple(map(passage, exchange.passages)),
        tool_calls=tuple(map(call, exchange.tool_calls)),
        earlier_tool_calls=tuple(map(call, exchange.earlier_tool_calls)),
    )


def _data(value: Any, change: _Change, field: str = "") -> Any:
    if isinstance(value, Mapping):
        return {_data(key, change): _data(item, change, str(key)) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_data(item, change, field) for item in value]
    # A phone or card number may be a JSON number.
    changed = change(str(value), field)
    return value if changed == str(value) else changed


def _redacted_claim(
    claim: Claim, original: Exchange, kept: Exchange, placeholders: Placeholders
) -> Claim:
    """Cuts quotations from the redacted texts, since part of a card number looks like none."""
    start, end = _moved(claim.start, claim.end, placeholders.replacements(original.response))
    moved = replace(claim, start=start, end=end, text=kept.response[start:end])
    if claim.evidence and (place := _place_of_evidence(claim, original.evidence or ())):
        passage, start, end = place
        replacements = placeholders.replacements(passage)
        start, end = _moved(start, end, replacements)
        moved = replace(moved, evidence=replaced(passage, replacements)[start:end])
        if claim.evidence_start is not None:
            moved = replace(moved, evidence_start=start, evidence_end=end)
    elif claim.evidence:
        moved = replace(moved, evidence=placeholders.hide(claim.evidence))
    # A reason quotes fragments of both, which no pattern would recognise.
    untouched = (moved.text, moved.evidence) == (claim.text, claim.evidence)
    return replace(moved, reason=placeholders.hide(claim.reason) if untouched else "")


def _place_of_evidence(claim: Claim, evidence: Sequence[Passage]) -> tuple[str, int, int] | None:
    texts, quoted = dict(enumerate(passage.text for passage in evidence)), claim.evidence or ""
    if claim.context in texts and claim.evidence_start is not None and claim.evidence_end:
        return texts[claim.context], claim.evidence_start, claim.evidence_end
    places = ((text, text.find(quoted)) for text in texts.values())
    return next(((text, at, at + len(quoted)) for text, at in places if at >= 0), None)


def _moved(start: int, end: int, replacements: Sequence[Replacement]) -> tuple[int, int]:
    """Where a span stands afterwards. It takes in the whole of a value that it cuts."""
    new_start, new_end = start, end
    for old in replacements:
        growth = len(old.text) - (old.end - old.start)
        if old.start < start:
            new_start += growth if old.end <= start else old.start - start
        if old.start < end:
            new_end += growth + max(old.end - end, 0)
    return new_start, new_end
