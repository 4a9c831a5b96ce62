"""Where the sentences of a text begin and end.

sentencex knows abbreviations and quotations. It is handed short pieces, because it runs lines
together and takes quadratic time on a long paragraph of Japanese or Chinese.
"""

import re
from collections.abc import Iterator

import sentencex

Span = tuple[int, int]

_LONGEST_PIECE = 2_000

# A line, with the next ones if they carry on in lower case, as text wrapped by a PDF does.
_LINE = re.compile(r"\S[^\n]*(?:(?:(?<=[a-z,])|(?<=[a-z,][ \r]))\n(?=[a-z]+[ ,.])(?!\w\.)[^\n]*)*")
_LIST_MARK = re.compile(
    r"(?:(?:[-*+>–—]|#{1,6}|\d{1,3}[.)]|\(\d{1,3}\)|[a-z][.)])\s+"
    r"|(?:[•・●■◆▪◦①-⑳]|\d{1,2}[、）]|\d{1,2}[．.](?=[\u3040-\u9fff])|（\d{1,2}）)\s*){1,3}"
)
# These marks end a sentence whatever follows, unless they close a quotation that the sentence
# goes on from. Citation marks after them belong to the sentence before.
_FULL_STOP = re.compile(
    r"(?:[。！？।॥｡]|(?<=[\u3040-\u9fff])[!?．])++(?![」』）])[”’\"]?"
    r"(?: ?[\[【][^\]】\n]{1,20}[\]】])*"
)
_LATIN_STOP = re.compile(r"[.!?؟۔]\S{0,20}\s")
_LEADING_CITATIONS = re.compile(r"(?:\s*\[\^?(?:[A-Za-z]{1,10} ?)?\d[\d, -]{0,20}\](?![(:]))+\.?")
_GERMAN = re.compile(r" (?:und|der|das|ist|nicht|für|von|wird|wurde|Uhr|zum|vom|im|am(?= \d)) ")
_SURROGATE = re.compile("[\ud800-\udfff]")


def sentence_spans(text: str) -> list[Span]:
    """Offsets in code points, without the space around a sentence or the mark of a list item."""
    text = _SURROGATE.sub("\ufffd", text)
    language = "de" if _GERMAN.search(text) else "en"
    spans = []
    for line in _LINE.finditer(text):
        mark = _LIST_MARK.match(text, *line.span())
        for piece in _pieces(text, mark.end() if mark else line.start(), line.end()):
            for start, end in _split(text, *piece, language):
                sentence = text[start:end]
                if trimmed := sentence.strip():
                    start += len(sentence) - len(sentence.lstrip())
                    spans.append((start, start + len(trimmed)))
    return spans


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in _FULL_STOP.finditer(text, start, end):
        yield from _bounded(text, start, stop.end())
        start = stop.end()
    yield from _bounded(text, start, end)


def _bounded(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > _LONGEST_PIECE:
        limit = start + _LONGEST_PIECE
        half = limit - _LONGEST_PIECE // 2
        cut = text.rfind(". ", half, limit) + 1 or text.rfind(" ", half, limit) + 1 or limit
        yield start, cut
        start = cut
    yield start, end


def _split(text: str, start: int, end: int, language: str) -> Iterator[Span]:
    offset = start
    if _LATIN_STOP.search(text, start, end):
        piece = text[start:end].replace("\r", " ").replace("\n", " ")
        for boundary in sentencex.get_sentence_boundaries(language, piece)[:-1]:
            stop = offset + boundary["end_index"]
            if citations := _LEADING_CITATIONS.match(text, stop, end):
                stop = citations.end()
            if stop > start:
                yield start, stop
                start = stop
    yield start, end
