"""Finds a claim's evidence in its passage, where the judge did not say where it stands."""

import re
from itertools import islice, pairwise

from groundwatch.records import Claim

_MOST_PLACES = 100
_NEARBY = 500
_RECORD_END = re.compile(r"}|\n\s*\n")
_GOES_ON = re.compile(r"[0-9A-Za-z]{2}|\d[.,]\d")


def evidence_span(claim: Claim, passage: str) -> tuple[int, int] | None:
    """The judge's own offsets if it gave any. Otherwise, of the places that have the quoted words,
    one that cuts no word or number, with the most of the claim around it."""
    quote, start, end = claim.evidence, claim.evidence_start, claim.evidence_end
    if start is not None and end is not None and 0 <= start < end <= len(passage):
        return start, end
    if not quote:
        return None
    spans = [each.span() for each in islice(re.finditer(re.escape(quote), passage), _MOST_PLACES)]
    spans = [span for span in spans if not any(_cuts(passage, edge) for edge in span)] or spans
    if len(spans) < 2:
        return spans[0] if spans else None
    said, record_start, shared = _trigrams(f"{claim.text} {claim.reason}"), 0, {}
    for (start, end), (following, _) in pairwise([*spans, (len(passage), 0)]):
        closing = _RECORD_END.search(passage, end, min(following, end + _NEARBY))
        record_end = closing.end() if closing else end
        around = passage[max(record_start, start - _NEARBY) : record_end]
        shared[start, end], record_start = len(said & _trigrams(around)), record_end
    return max(spans, key=shared.__getitem__)


def _cuts(text: str, edge: int) -> bool:
    starts = range(max(edge - 2, 0), edge)
    return any((found := _GOES_ON.match(text, at)) and found.end() > edge for at in starts)


def _trigrams(text: str) -> set[str]:
    folded = text.casefold()
    return {folded[at : at + 3] for at in range(len(folded) - 2)}
