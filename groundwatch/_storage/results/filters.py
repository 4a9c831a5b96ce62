"""Which results to list or export. The names are those of the address, the API and `export`."""

import re
import time
import unicodedata
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from groundwatch._core.settings.types import parse_duration
from groundwatch._storage.results.entries import Entry, facet
from groundwatch._storage.results.terms import fold, phrases, query_terms, word_pattern
from groundwatch.records import Diagnosis

_YEAR_5000 = 1e11
_DAY = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?:日|(?!\d))\s*")
_BARE_DAY = re.compile(r"((?:19|20)\d{6})(\d{4}|\d{6})?")
_PRINTED_LABEL = re.compile(r"([^\s:=]+)[:=]\s*(\S+)")
_APOSTROPHES = re.compile("[‘’]")


def parse_time(value: object) -> object:
    """Seconds since 1970, from those, milliseconds, an ISO time, or a duration before now."""
    if not isinstance(value, str):
        return value
    # In an address, an unescaped `+` arrives as a space: 09:30:00+09:00, 1.7e+09.
    text = re.sub(r"(:\d\d(?:\.\d+)?|\de) (?=\d)", r"\1+", fold(value).strip())
    if day := _DAY.match(text):
        text = f"{day[1]}-{day[2]:0>2}-{day[3]:0>2} {text[day.end() :].removeprefix('t')}".strip()
    elif day := _BARE_DAY.fullmatch(text):
        # As seconds or milliseconds, these would be in 1970, 1976 or after 2500.
        text = f"{day[1]}t{day[2] or '0000'}"
    if re.fullmatch(r"\d+(\.\d+)?(e\+?\d\d?)?", text):
        return float(text) / (1000 if float(text) > _YEAR_5000 else 1)
    try:
        if re.fullmatch(r"(now-)?\d[\d.smhdw ]*", text):
            return time.time() - float(str(parse_duration(text.removeprefix("now-"))))
        moment = datetime.fromisoformat(text.removesuffix(" utc").upper())
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        raise ValueError("expected a time such as 2026-03-04T09:30Z, 1772616600 or 24h") from None


def _name_and_value(label: str) -> str:
    if not (parts := re.fullmatch(r"\s*([^:=]+?)[:=](.+)", label, re.DOTALL)):
        raise ValueError("expected NAME:VALUE, such as version:v2")
    return f"{parts[1]}:{parts[2]}"


Moment = Annotated[
    float,
    Field(ge=-_YEAR_5000 / 2, le=_YEAR_5000),
    BeforeValidator(parse_time, json_schema_input_type=str),
]
Label = Annotated[str, Field(max_length=2000), AfterValidator(_name_and_value)]


class Match(NamedTuple):
    """One way to pass the filters: an entry has all of these."""

    facets: frozenset[str]
    phrases: tuple[str, ...] = ()

    def terms(self) -> frozenset[str]:
        """What the index holds for every entry that has them, and for few others."""
        return self.facets.union(*map(query_terms, self.phrases))


def _phrases(query: str) -> tuple[str, ...]:
    return tuple(phrases(_APOSTROPHES.sub("'", query)))


def _readings(query: str) -> Iterator[Match]:
    """As words, as an id, as one label, and as labels among words."""
    yield Match(frozenset(), _phrases(query))
    typed = query.strip()
    plain = unicodedata.normalize("NFKC", typed)
    for spelling in {typed, *_spellings(plain.strip('[]【】"“”「」'))}:
        yield from (Match(frozenset([facet(kind, spelling)])) for kind in ("document", "session"))
    if whole := re.fullmatch(r"([^:：=]+)[:：=]\s*(.+)", typed):
        yield Match(frozenset([facet("label", f"{whole[1]}:{whole[2]}")]))
    if labels := {facet("label", f"{n}:{v}") for n, v in _PRINTED_LABEL.findall(plain)}:
        yield Match(frozenset(labels), _phrases(_PRINTED_LABEL.sub(" ", plain)))


def _spellings(name: str) -> set[str]:
    found = {name}
    with suppress(ValueError):
        found |= {str(uuid.UUID(name)), uuid.UUID(name).hex}
    return {spelling for each in found for spelling in (each, each.lower(), each.upper())}


class Filters(BaseModel, use_attribute_docstrings=True):
    service: str | None = None
    judge: str | None = None
    since: Moment | None = None
    """Seconds since 1970, an ISO time (UTC unless it has an offset), or a duration before now."""
    until: Moment | None = None
    label: list[Label] = Field([], max_length=20)
    """NAME:VALUE. Given several times, all must hold."""
    diagnosis: Diagnosis | Literal["not_ok"] | None = None
    document: str | None = None
    """The id of a retrieved document."""
    session: str | None = None
    q: str | None = Field(None, max_length=300)
    """Words that the question or the answer must hold. Double quotes make a phrase."""
    find: str | None = Field(None, max_length=300)
    """What the page's search takes: such words, a document's or session's id, or labels."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A form sends its empty fields too."""
        given = {**given, "label": [label for label in given.get("label") or () if label]}
        return {name: value for name, value in given.items() if value not in ("", None)}

    def facets(self) -> set[str]:
        kinds = ("service", "judge", "diagnosis", "document", "session")
        asked = {facet(kind, value) for kind in kinds if (value := getattr(self, kind))}
        return asked | {facet("label", label) for label in self.label}

    def matches(self) -> list[Match]:
        """An entry passes if it is in time and has one of these."""
        facets, words = self.facets(), _phrases(self.q or "")
        readings = set(_readings(self.find)) if self.find else {Match(frozenset())}
        return [Match(each.facets | facets, each.phrases + words) for each in readings]

    def test(self) -> Callable[[Entry], bool]:
        matches = [(m.facets, list(map(word_pattern, m.phrases))) for m in self.matches()]
        reads_facets, reads_text = (any(parts) for parts in zip(*matches, strict=True))

        def passes(entry: Entry) -> bool:
            if self.since is not None and entry.time < self.since:
                return False
            if self.until is not None and entry.time >= self.until:
                return False
            has = entry.facets() if reads_facets else set()
            text = _APOSTROPHES.sub("'", entry.searched_text()) if reads_text else ""
            return any(
                facets <= has and all(pattern.search(text) for pattern in patterns)
                for facets, patterns in matches
            )

        return passes
