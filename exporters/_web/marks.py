"""Marks an answer's claims in it, and their evidence in its passages."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from markupsafe import Markup

from groundwatch._core.quotes import evidence_span
from groundwatch.exporters._web.markdown import Run, layout, styled
from groundwatch.records import Claim, Exchange, Result

_LONGEST_LABEL = 200
_CLAIM = Markup('<span class="claim {}" data-claim="{}">{}{}</span>')
_HANDLE = Markup('<a class="handle" href="#{}" aria-label="{}: {}"></a>')


class Mark(NamedTuple):
    """A claim as the page shows it."""

    key: str
    number: int
    judge: str
    claim: Claim
    passage: int | None
    """The claim's passage, if there is one of that rank."""
    is_tool_result: bool

    @property
    def verdict(self) -> str:
        return "supported" if self.claim.supported else "unsupported"


class Piece(NamedTuple):
    start: int
    text: str
    marks: list[Mark]
    """Those that cover all of it."""


class MarkedAnswer(NamedTuple):
    html: Markup
    unplaced: list[Mark]
    """Those with no words of their own to choose them by: without text, or under another claim."""


def marks_of(result: Result, judge_number: int, exchange: Exchange) -> list[Mark]:
    ranks = range(len(exchange.evidence or ()))
    return [
        Mark(
            f"claim-{judge_number}-{number}",
            number,
            result.judge,
            claim,
            claim.context if claim.context in ranks else None,
            claim.context in ranks[len(exchange.passages or ()) :],
        )
        for number, claim in enumerate(result.claims, 1)
    ]


def with_next(marks: Sequence[Mark]) -> list[tuple[Mark, Mark | None]]:
    """Each with the one to read after it: the next unsupported one, if there is any at all."""
    stops = [mark for mark in marks if not mark.claim.supported] or marks
    numbers = [stop.number for stop in stops]
    pairs = ((mark, stops[bisect_right(numbers, mark.number) % len(stops)]) for mark in marks)
    return [(mark, None if stop is mark else stop) for mark, stop in pairs]


def marked_answer(response: str, marks: Sequence[Mark]) -> MarkedAnswer:
    """A claim is one element in each paragraph or cell that it reaches, with the styles inside."""
    pieces = answer_pieces(response, marks)
    starts, placed = [piece.start for piece in pieces], set[str]()

    def cut(runs: Iterable[Run]) -> Iterator[tuple[Mark | None, Run]]:
        for run in runs:
            first = max(bisect_right(starts, run.start) - 1, 0)
            for piece in pieces[first : bisect_left(starts, run.start + len(run.text))]:
                part = run.cut(piece.start, piece.start + len(piece.text))
                yield next(iter(piece.marks), None), part

    def marked(runs: Iterable[Run]) -> Iterator[Markup]:
        for mark, group in groupby(cut(runs), lambda pair: pair[0]):
            its = [run for _, run in group]
            if mark and any(run.shown.strip() for run in its):
                said = mark.claim.text[:_LONGEST_LABEL]
                handle = _HANDLE.format(mark.key, mark.verdict.title(), said)
                yield _CLAIM.format(
                    mark.verdict, mark.key, "" if mark.key in placed else handle, styled(its)
                )
                placed.add(mark.key)
            else:
                yield styled(its)

    parts = (Markup().join(marked(p)) if isinstance(p, list) else p for p in layout(response))
    return MarkedAnswer(Markup().join(parts), [mark for mark in marks if mark.key not in placed])


def answer_pieces(response: str, marks: Iterable[Mark]) -> list[Piece]:
    """Where claims overlap, the unsupported come first, and of those the shortest."""
    ordered = sorted(marks, key=lambda m: (m.claim.supported, m.claim.end - m.claim.start))
    return _pieces(response, [(mark.claim.start, mark.claim.end, mark) for mark in ordered])


def passage_pieces(exchange: Exchange, marks: Iterable[Mark]) -> list[list[Piece]]:
    passages = exchange.evidence or ()
    spans = defaultdict[int, list[tuple[int, int, Mark]]](list)
    for mark in marks:
        rank = mark.passage
        if rank is not None and (span := evidence_span(mark.claim, passages[rank].text)):
            spans[rank].append((*span, mark))
    return [_pieces(passage.text, spans[rank]) for rank, passage in enumerate(passages)]


def _pieces(text: str, spans: Sequence[tuple[int, int, Mark]]) -> list[Piece]:
    spans = [(start, end, mark) for start, end, mark in spans if 0 <= start < end <= len(text)]
    cuts = sorted({0, len(text), *(edge for start, end, _ in spans for edge in (start, end))})
    position = {cut: index for index, cut in enumerate(cuts)}
    pieces = [Piece(start, text[start:end], []) for start, end in pairwise(cuts)]
    for start, end, mark in spans:
        for piece in pieces[position[start] : position[end]]:
            piece.marks.append(mark)
    return pieces
