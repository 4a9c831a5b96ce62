"""A stored result beside its exchange: what lists, filters and the overview's sums are made of."""

import zlib
from typing import NamedTuple

from groundwatch._core.diagnoses import is_fault
from groundwatch._storage.results.terms import fold
from groundwatch.records import Exchange, Passage, Result

RISK = "hallucination_risk"
FLAGGED_FROM = 0.5
"""From this risk on, a judge is taken to say that the answer holds an unsupported claim."""
NOT_OK = "not_ok"
"""Stands for every diagnosis but `ok`."""

_SEARCHED_CHARACTERS = 20_000


class Entry(NamedTuple):
    seq: int
    time: float
    """Of the request, but never after its arrival, whatever the sender's clock says."""
    series: dict[str, str]
    """`service_name` and the allow-listed labels, capped as on /metrics."""
    exchange: Exchange
    result: Result
    is_reference: bool = False
    """Its judge was one by whose verdicts the others' rates are corrected."""

    def facets(self) -> set[str]:
        """All that a filter can ask for, apart from time and text."""
        exchange, result = self.exchange, self.result
        labels = {"model": exchange.model or "", **exchange.labels}
        found = {
            facet("judge", result.judge),
            facet("service", self.series["service_name"]),
            facet("service", exchange.service or self.series["service_name"]),
            *(facet("label", f"{name}:{value}") for name, value in labels.items() if value),
            *(facet("label", f"{name}:{value}") for name, value in self.series.items()),
            *(facet("document", key) for key in documents(exchange)),
        }
        if exchange.session_id:
            found.add(facet("session", exchange.session_id))
        if result.diagnosis:
            found.add(facet("diagnosis", result.diagnosis))
        if is_fault(result.diagnosis):
            found.add(facet("diagnosis", NOT_OK))
        return found

    def searched_text(self) -> str:
        texts = (self.exchange.user_input, self.exchange.response)
        return fold("\n".join(text[:_SEARCHED_CHARACTERS] for text in texts))


def facet(kind: str, value: str) -> str:
    return f"{kind}={value}"


def documents(exchange: Exchange) -> dict[str, Passage]:
    """The retrieved passages by `document_id`."""
    passages = () if exchange.passages_are_prompt else exchange.passages or ()
    return {key: passage for passage in passages if (key := document_id(passage))}


def document_id(passage: Passage) -> str:
    """One without an id is named after its text."""
    if passage.id or not passage.text:
        return passage.id or ""
    return f"text-{zlib.crc32(passage.text.encode(errors='surrogatepass')):08x}"
