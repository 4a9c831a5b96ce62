"""The terms by which questions are compared, each weighed by how well it tells subjects apart.

They are the built-in judge's, and pairs of neighbours. Chinese and Japanese need no dictionary:
a pair of characters stands for a word.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from groundwatch.scorers._text.languages import CHINESE, ENGLISH, choose, detect
from groundwatch.scorers._text.languages.others import FRENCH, GERMAN, SPANISH
from groundwatch.scorers._text.languages.traditional import simplified
from groundwatch.scorers._text.sentence import without_addresses
from groundwatch.scorers._text.vocabulary import Vocabulary, Word, normalize, vocabulary_of

CHARACTERS = re.compile("[\u0e00-\u0e7f\u3005\u3400-\u9fff\uac00-\ud7af]+")
KATAKANA = re.compile("[ァ-ヺー]+")
# Hiragana is grammar, but for a noun that opens a clause: おむつは, のしを.
_KANA_NOUN = re.compile(
    "(?<![^\\s、。？?])(?![こそあど][のれこちんうなっ]|いつ|なに|なん|なぜ|だれ|いく|すみ|もし|でき|いま|ほか)"
    "[ぁ-ゖ]{2,6}?(?=[はをがの])"
)
_FUNCTION = {
    language: frozenset(language.words.function.split())
    for language in (ENGLISH, GERMAN, SPANISH, FRENCH)
}
_COMPOUND_VERB = re.compile("(?=([\u3400-\u9fff][いきぎしちびみりえけげめれ][\u3400-\u9fff]))")
"""As in 引き継ぎ and 申し込み."""
_ENDING = re.compile("(?<=...)(?:ings?|ie[ds]|e[ds]|[eo]rs?|[esy])$")
_HALF = 0.5**0.5
"""Two terms of this weight count as one."""
_PAIR, _CHARACTER, _BESIDE_GRAMMAR = 0.7, 0.45, 0.3


class Term(NamedTuple):
    key: str
    weight: float
    start: int
    end: int


def _vocabulary(text: str) -> Vocabulary:
    if detect(text) != "latin":
        return vocabulary_of(choose([text]))
    # Too short for the judge to be sure. A wrong guess would make `wie` or `de` a subject.
    words = set(re.findall(r"\w+", text.lower()))
    return vocabulary_of(max(_FUNCTION, key=lambda each: len(_FUNCTION[each] & words)))


class Wording:
    def __init__(self, text: str) -> None:
        self.text = without_addresses(normalize(text))
        """What the places of words and terms count in."""
        vocabulary = _vocabulary(self.text)
        self._compared = simplified(self.text) if vocabulary.language is CHINESE else self.text
        self.words = [
            (word, 0.0)
            if word.term in vocabulary.function or word.term[0].isdecimal()
            # The judge halves a lone character's weight, which `_CHARACTER` does here.
            else (word, min(1, vocabulary.topic_weight(word.term) * (1 + (len(word.term) == 1))))
            for word in vocabulary.words(self._compared)
        ]

    def weights(self) -> dict[str, float]:
        found: dict[str, float] = {}
        for key, weight, _, _ in self.terms():
            if weight > found.get(key, 0):
                found[key] = weight
        return found

    def terms(self) -> Iterator[Term]:
        before, weight_before = None, 0.0
        is_ascii = self._compared.isascii()
        for word, weight in self.words:
            term, start, end = word.term, word.start, word.end
            written = self._compared[start:end].lower()
            if not is_ascii and (CHARACTERS.match(written) or KATAKANA.match(written)):
                if weight and not KATAKANA.fullmatch(term):
                    yield Term(term, weight * (_CHARACTER if len(term) == 1 else 1), start, end)
                before = None
                continue
            if weight:
                yield Term(term, weight * _HALF, start, end)
                # The judge's term for `charging` is `cost`, and that for `charger` another.
                yield Term(_ENDING.sub("", written) + "…", weight * _HALF, start, end)
                if before and start - before.end <= 1:
                    # Joined, so that `gift card` meets `giftcard`.
                    pair = _PAIR * (weight + weight_before) / 2
                    yield Term(before.term + term, pair, before.start, end)
            before, weight_before = word if weight or term[0].isdecimal() else None, weight
        if not is_ascii:
            yield from self._unspaced_terms()

    def _unspaced_terms(self) -> Iterator[Term]:
        text = self._compared
        owners: dict[int, tuple[Word, float]] = {}
        for owner in self.words:
            owners.update(dict.fromkeys(range(owner[0].start, owner[0].end), owner))
        for run in CHARACTERS.finditer(text):
            for at in range(run.start(), run.end() - 1):
                if at in owners and at + 1 in owners:
                    (one, first), (other, second) = owners[at], owners[at + 1]
                    weight = min(first, second) or _BESIDE_GRAMMAR * max(first, second)
                    if weight and not (one is other and one.end - one.start == 2):
                        yield Term(text[at : at + 2], weight, at, at + 2)
        for run in KATAKANA.finditer(text):
            # In threes, since loanwords are joined without a gap: ギフトカード, ギフト券.
            starts = range(run.start(), max(run.end() - 2, run.start() + 1))
            for at in starts:
                if at in owners and (weight := owners[at][1]):
                    end = min(at + 3, run.end())
                    yield Term(text[at:end], weight / len(starts) ** 0.35, at, end)
        for verb in _COMPOUND_VERB.finditer(text):
            yield Term(verb[1], 1, *verb.span(1))
        for noun in _KANA_NOUN.finditer(text):
            yield Term(noun[0], 1, *noun.span())
