"""From text to terms: the forms in which words are compared.

A term is a stem, the first of a group of synonyms, or a number. In scripts without spaces, a word
that no list knows gives one term for each character.
"""

import re
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import Stemmer

from groundwatch.scorers._builtin.languages import ENGLISH, Language
from groundwatch.scorers._builtin.numerals import HAN_NUMERAL, NUMBER_WORDS, parse_han

_UNSPACED = r"\u0e00-\u0e7f\u3005\u3400-\u9fff\uac00-\ud7af"
_LETTER = r"A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0963\u0971-\u0dff\u10a0-\u1fff"
_TOKEN = rf"[{_LETTER}]{{1,40}}(?:'t\b)?|\d{{1,30}}(?:[.,]\d{{1,30}}){{0,9}}"
_UNSPACED_TOKEN = rf"[ァ-ヺ][ァ-ヺー]{{0,40}}|{HAN_NUMERAL}{{1,20}}|[{_UNSPACED}]"
_IS_CHARACTER = re.compile(f"[{_UNSPACED}]").fullmatch
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff]")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
# Stemming would make these the same as another word.
_UNSTEMMED = ("IT", "US", "WHO", "optional", "intern", "interns", "evening", "lower", "engineering")
_CACHED_WORDS = 50_000

LIGHT, COMMON, CHARACTER = 0.25, 0.7, 0.5


class Word(NamedTuple):
    term: str
    start: int
    end: int


def normalize(text: str) -> str:
    """Full-width forms, ligatures and curly apostrophes made plain. Offsets change."""
    if text.isascii():
        return text
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'")


def is_character(term: str) -> bool:
    return len(term) == 1 and _IS_CHARACTER(term) is not None


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.language = language
        # Japanese and Chinese texts hold English words too.
        lists = [language.words] if language.spaced else [language.words, ENGLISH.words]

        def listed(name: str) -> str:
            return " ; ".join(getattr(words, name) for words in lists)

        self._stemmer = Stemmer.Stemmer(language.stemmer, 0)
        self._stemming = threading.Lock()
        self._synonyms = {
            self._stem(word): self._stem(group[0])
            for group in _groups(listed("synonyms"))
            for word in group
        }
        self._term = lru_cache(_CACHED_WORDS)(self._uncached_term)
        entries = set(" ".join(map(listed, vars(language.words))).replace(";", " ").split())
        self._token = _token_pattern(entries)
        self._phrases = self._index_phrases(entry for entry in sorted(entries) if "_" in entry)
        self.negators = self._terms_of(listed("negators"))
        self.negative = self._terms_of(listed("negative"))
        self.arithmetic = self._terms_of(listed("arithmetic"))
        self.places = self._terms_of(listed("places"))
        self._listed = frozenset(map(self._term, entries)) - self.places
        self.function = self._terms_of(listed("function")) | self.negators
        self._weights = dict.fromkeys(self._terms_of(listed("common")), COMMON)
        self._weights |= dict.fromkeys(self._terms_of(listed("light")), LIGHT)
        self._contrasts: defaultdict[str, set[str]] = defaultdict(set)
        for group in _groups(listed("contrasts")):
            terms = set(map(self._term, group))
            for term in terms:
                self._contrasts[term] |= terms - {term}

    def terms(self, text: str) -> list[str]:
        """The terms that carry content. This is the quick path, for passages."""
        terms = list(map(self._term, self._token.findall(text)))
        if not self._phrases.keys().isdisjoint(pairwise(terms)):
            terms = [term for term, _, _ in self._join_phrases(terms)]
        function = self.function
        return [term for term in terms if term not in function]

    def words(self, text: str) -> list[Word]:
        """Every word, function words too, with its place."""
        term = self._term
        words = [Word(term(match[0]), *match.span()) for match in self._token.finditer(text)]
        terms = [word.term for word in words]
        if self._phrases.keys().isdisjoint(pairwise(terms)):
            return words
        return [
            Word(term, words[first].start, words[last].end)
            for term, first, last in self._join_phrases(terms)
        ]

    def weight(self, term: str) -> float:
        """How much of a fact the term is likely to carry, up to 1."""
        if is_character(term):
            return CHARACTER * self._weights.get(term, 1)
        return self._weights.get(term, 1)

    def topic_weight(self, term: str) -> float:
        """How well the term tells one topic from another, up to 1."""
        return self.weight(term) * self._weights.get(term, 1) ** 0.7

    def is_listed(self, term: str) -> bool:
        """Whether it is an everyday word."""
        return term in self._listed

    def opposites(self, term: str) -> set[str]:
        bare = term.removeprefix("un").removeprefix("non")
        prefixed = {"un" + term, "non" + term, "in" + term, "dis" + term} if len(term) > 3 else ()
        stripped = {self._synonyms.get(bare, bare)} if 3 < len(bare) < len(term) else ()
        return {*self._contrasts.get(term, ()), *prefixed, *stripped}

    def _uncached_term(self, token: str) -> str:
        if token[0].isdecimal():
            digits = "".join(c if c == "." else str(int(c)) for c in token if c != ",")
            return digits.lstrip("0") or "0"
        if re.fullmatch(f"{HAN_NUMERAL}+", token):
            return f"{parse_han(token):.0f}"
        if token.lower() in NUMBER_WORDS and token.lower() != "one":
            return str(NUMBER_WORDS[token.lower()])
        stem = self._stem("not" if token.lower().endswith("n't") else token)
        return self._synonyms.get(stem, stem)

    def _stem(self, word: str) -> str:
        if word in _UNSTEMMED or "_" in word:
            return word.removesuffix("s")
        with self._stemming:
            stem: str = self._stemmer.stemWord(word.lower())
        plain = _ACCENTS.sub("", unicodedata.normalize("NFD", stem))
        return unicodedata.normalize("NFC", plain) or word

    def _terms_of(self, words: str) -> frozenset[str]:
        return frozenset(map(self._term, words.replace(";", " ").split()))

    def _index_phrases(
        self, phrases: Iterable[str]
    ) -> dict[tuple[str, ...], list[tuple[list[str], str]]]:
        """By their first two terms, longest first."""
        index = defaultdict(list)
        for phrase in sorted(phrases, key=lambda phrase: -phrase.count("_")):
            parts = list(map(self._term, phrase.split("_")))
            index[tuple(parts[:2])].append((parts, self._term(phrase)))
        return dict(index)

    def _join_phrases(self, terms: list[str]) -> Iterator[tuple[str, int, int]]:
        """Each term or phrase, with the positions of its first and last word."""
        free = 0
        for at, pair in enumerate(pairwise([*terms, ""])):
            if at < free:
                continue
            term, free = pair[0], at + 1
            for parts, joined in self._phrases.get(pair, ()):
                if terms[at : at + len(parts)] == parts:
                    term, free = joined, at + len(parts)
                    break
            yield term, at, free - 1


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    return Vocabulary(language)


def _groups(text: str) -> list[list[str]]:
    return [words for group in text.split(";") if (words := group.split())]


def _token_pattern(entries: Iterable[str]) -> re.Pattern[str]:
    """Listed Japanese and Chinese words are cut out whole, the longest first."""
    endings = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (-len(entry), entry)):
        if re.match(rf"[ぁ-ゖ{_UNSPACED}]", entry):
            endings[entry[0]].append(entry[1:])
    listed = [f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items()]
    return re.compile("|".join([_TOKEN, *listed, _UNSPACED_TOKEN]))
