"""Finds which retrieved documents a prompt shows, however the template spaced or escaped them."""

import html
import re
from collections.abc import Iterable, Sequence

from groundwatch.collector._extraction.outcome import UnscorableError
from groundwatch.records import Passage

MAX_COMPARISONS = 1_000_000_000
"""Documents times characters of prompt: 1,000 documents against a million characters."""

_ESCAPE = re.compile(r"\\{1,4}(?:u([0-9a-fA-F]{4})|x([0-9a-f]{2})|[nrt])")
_ENTITY = re.compile(r"&#?\w{2,8};")
_NOT_LETTERS = re.compile(r"[\W_]+")
_HEAD = 60
"""A document that the application trimmed to fit is known by this many of its first letters."""


def letters(text: str) -> str:
    if "\\" in text:
        text = _ESCAPE.sub(lambda m: chr(int(m[1] or m[2], 16)) if m[1] or m[2] else "", text)
    return _NOT_LETTERS.sub("", _ENTITY.sub(lambda m: html.unescape(m[0]), text))


def shown_in(prompt: str, passages: Sequence[Passage]) -> list[Passage]:
    """The passages found in `prompt`, which has been through `letters`, in its order."""
    if len(passages) * len(prompt) > MAX_COMPARISONS:
        raise UnscorableError("trace_too_large")
    places: dict[int, Passage] = {}
    missing = []
    # Longest first, each striking out its text, so that no passage is found inside another.
    for key, passage in sorted(((letters(p.text), p) for p in passages), key=lambda k: -len(k[0])):
        if key and (at := prompt.find(key)) >= 0:
            places[at] = passage
            prompt = prompt.replace(key, " " * len(key))
        elif len(key) > _HEAD:
            missing.append((key, passage))
    for key, passage in missing:
        if (at := prompt.find(key[:_HEAD])) >= 0:
            places[at] = passage
            prompt = prompt.replace(key[:_HEAD], " " * _HEAD, 1)
    return [places[at] for at in sorted(places)]


def distinct(passages: Iterable[Passage]) -> list[Passage]:
    first: dict[str, Passage] = {}
    for passage in passages:
        first.setdefault(passage.text.strip(), passage)
    return list(first.values())
