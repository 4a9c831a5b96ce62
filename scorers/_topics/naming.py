"""Names a topic by the phrases that most of its questions share, as they were written."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from groundwatch.scorers._topics.terms import CHARACTERS, KATAKANA, Term, Wording

_MOST_WORDS = 3
_LEAST_SHARE = 0.2
"""Of the questions, that must have a phrase."""
_LEAST_WEIGHT = 0.25
_AGREEING = 0.7
"""A phrase grows by what follows or precedes this share of its occurrences."""
_LONGEST_PHRASE = 30
_HIRAGANA = re.compile("[ぁ-ゖ]")
_ENDING = re.compile("[いきぎしちびみりえけげめれ](?![たてまなる])")
"""The kana that make a noun of a verb's stem: 支払い, 引き継ぎ."""
_PARTICLES = "的了吗嗎呢吧啊和或是在はをがのにでへも"
_LEADING_KANA = re.compile("^[ぁ-ゖ]+")


class _Place(NamedTuple):
    question: int
    start: int
    end: int


def shared_phrases(questions: Sequence[Wording], weights: Mapping[str, float]) -> tuple[str, ...]:
    left = [list(question.terms()) for question in questions]
    fewest = max(2, _LEAST_SHARE * len(questions))
    # What the whole service asks about names none of its topics.
    least = _LEAST_WEIGHT * max((weights.get(t.key, 0) for terms in left for t in terms), default=0)
    left = [[term for term in terms if weights.get(term.key, 0) >= least] for terms in left]
    phrases: list[str] = []
    used: list[_Place] = []
    while len(phrases) < _MOST_WORDS and (places := _best_places(left, weights, fewest)):
        places = _grown(_grown(places, questions, used, 1), questions, used, -1)
        used += places
        written = Counter(_written(place, questions[place.question]) for place in places)
        # In lower case, if anybody wrote it so.
        phrase = max(written, key=lambda each: (written[each] + each.islower(), each))
        if not any(phrase.lower() in p.lower() or p.lower() in phrase.lower() for p in phrases):
            phrases.append(phrase)
        taken = {t.key for p in places for t in left[p.question] if _overlap(t, p)}
        left = [[term for term in terms if term.key not in taken] for terms in left]
    return tuple(phrases)


def _overlap(one: Term | _Place, other: _Place) -> bool:
    return one.start < other.end and other.start < one.end


def _best_places(
    terms: Sequence[Sequence[Term]], weights: Mapping[str, float], fewest: float
) -> list[_Place]:
    places: dict[str, dict[int, _Place]] = {}
    scores: Counter[str] = Counter()
    for number, its in enumerate(terms):
        for key, weight, start, end in its:
            # One character is seldom a word, and an everyday word says nothing.
            if end - start > 1 and weight > 0.3 and number not in places.setdefault(key, {}):
                places[key][number] = _Place(number, start, end)
                scores[key] += weight * weights.get(key, 0)  # type: ignore[assignment]
    shared = [key for key, found in places.items() if len(found) >= fewest]
    best = max(shared, key=lambda key: (len(places[key]) * scores[key], key), default=None)
    return list(places[best].values()) if best else []


def _grown(
    places: list[_Place], questions: Sequence[Wording], used: list[_Place], way: int
) -> list[_Place]:
    while True:
        steps = [
            step
            for place in places
            if (step := _step(place, questions[place.question], way))
            and not any(
                each.question == place.question and _overlap(each, step[1]) for each in used
            )
        ]
        votes = Counter(piece for piece, _ in steps)
        piece, count = votes.most_common(1)[0] if votes else ("", 0)
        if count < max(2, _AGREEING * len(places)):
            return places
        places = [place for its, place in steps if its == piece]


def _step(place: _Place, question: Wording, way: int) -> tuple[str, _Place] | None:
    """The next word or character that way, and the place with it."""
    text, edge = question.text, place.end if way > 0 else place.start - 1
    if not 0 <= edge < len(text) or place.end - place.start >= _LONGEST_PHRASE:
        return None
    for word, weight in question.words:
        gap = text[place.end : word.start] if way > 0 else text[word.end : place.start]
        is_next = word.start == edge + 1 if way > 0 else word.end == edge
        if is_next and gap in (" ", "-"):
            if not (weight > 0.3 or gap == "-"):
                return None
            return word.term, _including(place, word.start, word.end)
        # Such as 怎么 or 場合.
        if word.start <= edge < word.end and word.end - word.start > 1 and not weight:
            return None
    letter = text[edge]
    if letter in _PARTICLES or not _is_unspaced(letter):
        return None
    # After a word, kana is grammar, unless the word goes on.
    if way > 0 and _HIRAGANA.match(letter) and not _ENDING.match(text, edge):
        return None
    return letter, _including(place, edge, edge + 1)


def _is_unspaced(letter: str) -> bool:
    return any(script.match(letter) for script in (CHARACTERS, KATAKANA, _HIRAGANA))


def _including(place: _Place, start: int, end: int) -> _Place:
    return _Place(place.question, min(place.start, start), max(place.end, end))


def _written(place: _Place, question: Wording) -> str:
    """With whole words at its ends."""
    text, (_, start, end) = question.text, place
    for word, _ in question.words:
        if word.start < end and start < word.end:
            start, end = min(start, word.start), max(end, word.end)
    before = text[start - 1 : start]
    # Kana that follows a word is that word's ending.
    if (kana := _LEADING_KANA.match(text[start:end])) and kana.end() < end - start:
        start += kana.end() if before and before.isalnum() and before not in _PARTICLES else 0
    return text[start:end]
