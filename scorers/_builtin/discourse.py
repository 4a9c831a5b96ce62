"""Sorts an answer into claims, refusals, and what is neither: greetings, lead-ins and marks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from groundwatch.scorers._builtin.languages import compiled
from groundwatch.scorers._builtin.sentence import Sentence, without_addresses
from groundwatch.scorers._builtin.sources import Sources
from groundwatch.scorers._builtin.vocabulary import normalize
from groundwatch.scorers._citation_marks import find_marks
from groundwatch.scorers._sentences import sentence_spans

_MARKUP = re.compile(r"\*+|`+|__|</?[a-z]{1,6}>")
_PAUSE = r"\s*(?:[,、!.。:;—~]+|\s[-–]\s|$)[\s,]*"
_NO_CLAIM_LINE = re.compile(
    r"^[ \t]*(?:#{1,6} [^\n\d]*|```\w*|\*\*[^*\n\d.。]{1,60}\*\*:?|\|[^\n]*(?=\n[ |:]*--))\r?$(?=\n\s*\S)",
    re.MULTILINE,
)
_FIGURE = re.compile(r"\d")
_WIDE_PUNCTUATION = str.maketrans("，；’", ",;'")


@dataclass(slots=True)
class Assertion:
    """A claim, before it is judged."""

    start: int
    end: int
    sentence: Sentence
    agrees: bool | None = None
    """For a bare yes or no, which; its sentence is then the question."""


class Answer(NamedTuple):
    assertions: list[Assertion]
    declines: bool
    """Some part of it is a refusal."""


class _Part(NamedTuple):
    role: Literal["claim", "refusal", "yes", "no"]
    start: int
    end: int
    sentence: Sentence


def read_answer(response: str, question: Sentence, sources: Sources) -> Answer:
    headings = {line.end() for line in _NO_CLAIM_LINE.finditer(response)}
    spans = sentence_spans(response)
    parts = [
        part
        for start, end in spans
        if end not in headings and end + 1 not in headings
        for part in _parts(response, start, end, sources, is_last=end == spans[-1][1])
    ]
    declines = any(part.role == "refusal" for part in parts)
    claims = [part for part in parts if part.role == "claim"]
    if declines:
        referral = compiled(sources.vocabulary.language.phrases.referral)
        claims = [
            part
            for part in claims
            if _FIGURE.search(part.sentence.text) or not referral.search(part.sentence.text)
        ]
    assertions = [Assertion(part.start, part.end, part.sentence) for part in claims]
    if not (assertions or declines):
        assertions = [Assertion(p.start, p.end, question, p.role == "yes") for p in parts[:1]]
    return Answer(assertions, declines)


def _parts(
    response: str, start: int, end: int, sources: Sources, *, is_last: bool
) -> Iterator[_Part]:
    vocabulary = sources.vocabulary
    phrases = vocabulary.language.phrases
    raw = response[start:end]
    plain = _MARKUP.sub("", normalize(raw)).strip()
    reply = compiled(f"(?:(?P<no>{phrases.no})|{phrases.yes}){_PAUSE}").match(plain)
    sentence = Sentence(_core(plain[reply.end() :] if reply else plain, sources), vocabulary)
    if len(sentence.terms) > 1 and any(plain in copy.text for copy in sources.copies(sentence)):
        yield _Part("claim", start, end, sentence)
    elif compiled(phrases.refusal).search(plain) and not _is_quoted(sentence, sources):
        yield from _partial_refusal(raw, start, sources)
    elif reply and not sentence.terms:
        yield _Part("no" if reply["no"] else "yes", start, end, sentence)
    elif _is_claim(sentence, plain, is_last=is_last):
        yield _Part("claim", start, end, sentence)


def _is_quoted(sentence: Sentence, sources: Sources) -> bool:
    """What sounds like a refusal is a claim if a passage says it too."""
    refusal = compiled(sources.vocabulary.language.phrases.refusal)
    return len(sentence.term_set) > 2 and any(
        len(sentence.term_set & statement.term_set) >= 0.7 * len(sentence.term_set)
        and refusal.search(statement.text)
        for statement in sources.closest(dict.fromkeys(sentence.terms, 1), sentence)[:2]
    )


def _partial_refusal(raw: str, offset: int, sources: Sources) -> Iterator[_Part]:
    phrases = sources.vocabulary.language.phrases
    turns = compiled(phrases.turn).finditer(raw.translate(_WIDE_PUNCTUATION))
    edges = [0, *(edge for turn in turns for edge in turn.span()), len(raw)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        piece = raw[start:end]
        plain = _MARKUP.sub("", normalize(piece)).strip()
        sentence = Sentence(_core(plain, sources), sources.vocabulary)
        span = offset + end - len(piece.lstrip()), offset + start + len(piece.rstrip())
        if compiled(phrases.refusal).search(plain) or len(edges) == 2:
            yield _Part("refusal", *span, sentence)
        elif _is_claim(sentence, plain, is_last=False):
            yield _Part("claim", *span, sentence)


def _core(text: str, sources: Sources) -> str:
    """Without citation marks, attributions and the courtesies at either end."""
    phrases = sources.vocabulary.language.phrases
    pieces, position = [], 0
    for mark in find_marks(text):
        closes = not text[mark.end :].strip(" .。") and mark.start > 0
        if mark.start >= position and mark.kind != "address" and (mark.kind != "label" or closes):
            is_subject = text[mark.start].isalpha() and mark.kind == "number"
            pieces += [
                text[position : mark.start],
                "passage" if is_subject and text.isascii() else "",
            ]
            position = mark.end
    text = without_addresses("".join([*pieces, text[position:]]))
    opening = compiled(f"(?:(?:{phrases.courtesy}){_PAUSE}(?:but\\ )?){{1,4}}").match(text)
    text = text[opening.end() :] if opening else text
    return compiled(phrases.attribution).sub("", text).strip(" ,、")


def _is_claim(sentence: Sentence, plain: str, *, is_last: bool) -> bool:
    lead_in = compiled(sentence.vocabulary.language.phrases.lead_in)
    if not sentence.terms or plain.endswith("?"):
        return False
    if lead_in.search(plain) or lead_in.search(sentence.text):
        return False
    if not is_last and re.fullmatch(r"\(?\d{1,2}[.)]", plain):
        return False
    introduces = plain.endswith(":") and not is_last
    return not introduces or any(q.kind and not q.spelled for q in sentence.quantities)
