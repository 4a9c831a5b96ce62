"""Hides e-mail addresses, phone and card numbers and configured patterns behind placeholders."""

import hmac
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from groundwatch._core.errors import UserError
from groundwatch._core.personal_data import (
    Redactable,
    digits_of,
    find_personal_data,
    fold,
    national_number,
)

# No vowel, so that none spells a word, and no S, which a stemmer would take off.
_LETTERS = "BCDFGHJKLMNPQRTVWXZ"
_IN_TEXT = 5
"""Enough to keep one answer's values apart, and too few to find a phone number by trying all."""
_IN_IDS = 14
"""Enough to keep every session apart."""
_KEYED = re.compile(
    rf"(?:PHONE|CARD|REDACTED)_[{_LETTERS}]{{{_IN_TEXT}}}|email_[{_LETTERS.lower()}]{{{_IN_TEXT}}}"
    rf"|ID_[{_LETTERS}]{{{_IN_IDS}}}"
)
_NUMBERED = re.compile(r"\[(?:EMAIL|CARD|PHONE|REDACTED)_\d+\]")

_DIGIT_RUN = re.compile(r"\d(?:[ .\-]?\d){6,}", re.ASCII)
_LAST_DIGITS = re.compile(
    r"(?:\bend(?:ing|s) (?:in|with)|\bending|last (?:four|4)|末尾|下[4四]桁|尾号|后[4四]位|\*{4})"
    r"\D{0,14}?(\d{4})(?![\d\-/年])",
    re.IGNORECASE,
)
_LONGEST_LOCAL_NUMBER = 8


class Replacement(NamedTuple):
    start: int
    end: int
    text: str


class Redactor:
    def __init__(self, patterns: Iterable[str] = ()) -> None:
        self._patterns = [_compile(pattern) for pattern in patterns]

    def find(self, text: str, field: str = "") -> list[Redactable]:
        """In order, and without overlaps. The name of the `field` that holds the text may tell a
        phone number from an order number."""
        folded, lead = fold(text), f"{field}: " if field else ""
        finds = [
            found._replace(start=found.start - len(lead), end=found.end - len(lead))
            for found in find_personal_data(lead + folded)
            if found.start >= len(lead)
        ]
        # A pattern must not hide a placeholder anew, or it would no longer equal its copies.
        for pattern in self._patterns:
            for spelling in {_KEYED.sub(_blanked, text), _KEYED.sub(_blanked, folded)}:
                finds += (
                    Redactable(*match.span(), "REDACTED", folded[match.start() : match.end()])
                    for match in pattern.finditer(spelling)
                    if match[0].strip("\0")
                )
        return _joined(finds)


class Placeholders:
    """Gives each value one name in all of a set of texts, so that an answer that repeats a
    passage's number still agrees with it, and one that gives another number still does not.

    Without a key the names are numbered, as `[PHONE_1]`. With one they are the same in every set,
    as `PHONE_KQZBX`: a word that judges take for something to be copied letter for letter.
    """

    def __init__(self, redactor: Redactor, texts: Iterable[str], key: bytes | None = None) -> None:
        self._redactor, self._key = redactor, key
        self._finds: dict[tuple[str, str], list[Redactable]] = {}
        self._known = defaultdict[str, set[str]](set)
        self._countries = defaultdict[str, set[str]](set)
        self._by_last_digits = defaultdict[str, set[tuple[str, str]]](set)
        self._names: dict[tuple[str, str], str] = {}
        self._originals: dict[str, str] = {}
        for text in texts:
            self.note(text)

    def note(self, text: str, field: str = "") -> list[Redactable]:
        """Adds a text to the set."""
        if (text, field) not in self._finds:
            self._finds[text, field] = self._redactor.find(text, field)
            for _, _, kind, identity, country in self._finds[text, field]:
                self._known[kind].add(identity)
                self._countries[identity].update(filter(None, [country]))
                if kind in ("PHONE", "CARD"):
                    self._by_last_digits[identity[-4:]].add((kind, identity))
        return self._finds[text, field]

    def hide(self, text: str, field: str = "") -> str:
        return replaced(text, self.replacements(text, field))

    def replacements(self, text: str, field: str = "") -> list[Replacement]:
        """In order."""
        finds = self.note(text, field)
        if not self._known:
            return []
        return [self._replace(text, each) for each in _joined([*finds, *self._echoes(fold(text))])]

    def restore(self, text: str) -> str:
        """Puts back the first spelling that each numbered name stood for."""
        return _NUMBERED.sub(lambda match: self._originals.get(match[0], match[0]), text)

    def _replace(self, text: str, found: Redactable) -> Replacement:
        start, end, kind, identity, country = found
        if kind == "PHONE" and len(identity) <= _LONGEST_LOCAL_NUMBER:
            kind, identity = self._whole_number(identity) or (kind, identity)
        if len(self._countries[identity]) > 1:
            identity = f"{country} {identity}"
        if (kind, identity) not in self._names:
            name = self._names[kind, identity] = self._new_name(kind, identity)
            self._originals[name] = text[start:end]
        name = self._names[kind, identity]
        # A number in JSON becomes a string, so that the rest can still be read as JSON.
        is_value = text.endswith(('":', '": '), 0, start) and text.startswith((",", "}"), end)
        return Replacement(start, end, f'"{name}"' if is_value and self._key is not None else name)

    def _new_name(self, kind: str, identity: str) -> str:
        if self._key is None:
            return f"[{kind}_{len(self._names) + 1}]"
        name = f"{kind}_{_letters(self._key, identity, _IN_TEXT)}"
        # Capitals would make an address weigh as much with the built-in judge as a wrong name.
        name = name.lower() if kind == "EMAIL" else name
        return self._new_name(kind, f"{identity}+") if name in self._originals else name

    def _whole_number(self, end: str) -> tuple[str, str] | None:
        """The one longer number that ends so, as a local number lacks its area code."""
        known = self._by_last_digits.get(end[-4:], ())
        longer = [each for each in known if each[1].endswith(end) and each[1] != end]
        return longer[0] if len(longer) == 1 else None

    def _echoes(self, text: str) -> Iterator[Redactable]:
        """What one text gave away by its shape or its label, another may repeat bare or in part."""
        for match in _DIGIT_RUN.finditer(text) if self._by_last_digits else ():
            number = national_number(digits_of(match[0]))
            if number in self._known["PHONE"]:
                yield Redactable(*match.span(), "PHONE", number)
            elif len(number) <= _LONGEST_LOCAL_NUMBER and (whole := self._whole_number(number)):
                yield Redactable(*match.span(), *whole)
        for match in _LAST_DIGITS.finditer(text) if self._by_last_digits else ():
            if whole := self._whole_number(match[1]):
                yield Redactable(*match.span(1), *whole)
        if matched := sorted(self._known["REDACTED"], key=lambda each: (-len(each), each)):
            any_of = "|".join(map(re.escape, matched))
            for match in re.finditer(rf"(?<![A-Za-z0-9])(?:{any_of})(?![A-Za-z0-9])", text):
                yield Redactable(*match.span(), "REDACTED", match[0])


def pseudonym(key: bytes, name: str) -> str:
    """Stands for a whole id or label value, so that it can be found again without knowing which
    part of it was private."""
    return f"ID_{_letters(key, name, _IN_IDS)}"


def replaced(text: str, replacements: Iterable[Replacement]) -> str:
    pieces, position = [], 0
    for start, end, new in replacements:
        pieces += [text[position:start], new]
        position = end
    return "".join(pieces) + text[position:]


def _letters(key: bytes, value: str, count: int) -> str:
    number = int.from_bytes(hmac.digest(key, value.encode(errors="replace"), "sha256"))
    return "".join(_LETTERS[number // len(_LETTERS) ** at % len(_LETTERS)] for at in range(count))


def _blanked(match: re.Match[str]) -> str:
    return "\0" * len(match[0])


def _joined(finds: list[Redactable]) -> list[Redactable]:
    """Finds that overlap become one, so that no part of either is left showing."""
    joined: list[Redactable] = []
    for found in sorted(finds, key=lambda found: (found.start, -found.end)):
        if not joined or found.start >= joined[-1].end:
            joined.append(found)
        elif found.end > (last := joined[-1]).end:
            joined[-1] = last._replace(end=found.end, identity=last.identity + found.identity)
    return joined


def _compile(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except (re.error, OverflowError) as error:
        raise UserError(f"bad setting redact_patterns: {pattern!r}: {error}") from None
