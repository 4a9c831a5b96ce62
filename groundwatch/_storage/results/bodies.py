"""Turns exchanges and results into the `body` of their rows, and back. No other module knows
what a body holds.

A body is the record's fields, packed. In an exchange, a passage has a `digest` in place of its
`text`. In a result, a claim has `true` for a `text` or `evidence` that its offsets cut from the
exchange, and spells out any other.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from groundwatch._core.serialization import exchange_from_fields, result_from_fields
from groundwatch._storage.results import passages
from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.packing import pack, plain, unpack
from groundwatch.records import Exchange, Passage, Result

Body = bytes
Fields = dict[str, Any]

_SHORTEST_SHARED = 64
"""Characters. A shorter passage takes less room than its digest and row would."""
_MISSHAPEN = (ValueError, TypeError, LookupError)
"""A team's own judge may give anything for a claim."""


def exchange_bodies(db: Transaction, exchanges: Iterable[Exchange | Fields]) -> list[Body]:
    """Each is for one row of `exchanges`, to be added in the same transaction. When that row is
    deleted, `release_exchanges` must get its body."""
    records = list(map(plain, exchanges))
    shared = [
        passage
        for fields in records
        for passage in fields["passages"] or ()
        if len(passage["text"]) >= _SHORTEST_SHARED
    ]
    digests = passages.hold(db, [passage["text"] for passage in shared])
    for passage in shared:
        passage["digest"] = digests[passage.pop("text")]
    return list(map(pack, records))


def release_exchanges(db: Transaction, bodies: Iterable[Body]) -> None:
    """Deletes the passages that only these had."""
    passages.release(db, (each["digest"] for each in _shared(map(_sound_fields, bodies))))


def result_body(result: Result | Fields, exchange: Exchange) -> Body:
    """Takes the exchange as it is stored."""
    return _result_body(plain(result), exchange)


def result_body_and_reading(result: Result, exchange: Exchange) -> tuple[Body, Result | None]:
    """With what `read_result` gives for the body, in less time than that takes."""
    fields, reading = plain(result), None
    with suppress(ValueError):
        reading = result_from_fields(fields)
    body = _result_body(fields, exchange)
    return body, reading or read_result(body, exchange)


def _result_body(fields: Fields, exchange: Exchange) -> Body:
    sources = exchange.evidence or ()
    with suppress(*_MISSHAPEN):
        for claim in fields["claims"]:
            _cut_quotations(claim, exchange.response, sources)
    return pack(fields)


def read_exchanges(db: Transaction, bodies: Iterable[Body]) -> dict[Body, Exchange]:
    """In the transaction in which the bodies were read. Leaves out what is no exchange."""
    records = {body: _sound_fields(body) for body in set(bodies)}
    shared = _shared(records.values())
    texts = passages.texts_of(db, {passage["digest"] for passage in shared})
    for passage in shared:
        passage["text"] = texts.get(passage.pop("digest"))
    found = {}
    for body, fields in records.items():
        with suppress(ValueError):
            found[body] = exchange_from_fields(fields)
    return found


def read_result(body: Body, exchange: Exchange) -> Result | None:
    """A team's own judge can store what is no result, such as NaN for a rating. That must not halt
    indexing and retention, so it gives None."""
    try:
        fields, sources = unpack(body), exchange.evidence or ()
        for claim in fields["claims"]:
            _restore_quotations(claim, exchange.response, sources)
        return result_from_fields(fields)
    except _MISSHAPEN:
        return None


def exchange_fields(body: Body) -> Fields:
    """A quick look: the exchange as plain data, in which passages may lack their `text`."""
    fields: Fields = unpack(body)
    return fields


def result_fields(body: Body) -> Fields:
    """A quick look: the result as plain data, but for its claims' `text` and `evidence`."""
    fields: Fields = unpack(body)
    return fields


def _sound_fields(body: Body) -> Fields:
    """Empty for a damaged row, which can then still be deleted."""
    try:
        return exchange_fields(body)
    except ValueError:
        return {}


def _shared(exchanges: Iterable[Fields]) -> list[Fields]:
    return [p for fields in exchanges for p in fields.get("passages") or () if "digest" in p]


def _cut_quotations(claim: Fields, response: str, sources: Sequence[Passage]) -> None:
    if claim["text"] == response[claim["start"] : claim["end"]]:
        claim["text"] = True
    evidence, context = claim["evidence"], claim["context"]
    if evidence and context is not None and 0 <= context < len(sources):
        source = sources[context].text
        if evidence == source[claim.get("evidence_start") : claim.get("evidence_end")]:
            claim["evidence"] = True
        # Claims of format 1 do not say where their evidence stands.
        elif (start := source.find(evidence)) >= 0:
            claim["evidence"] = [start, start + len(evidence)]


def _restore_quotations(claim: Fields, response: str, sources: Sequence[Passage]) -> None:
    if claim["text"] is True:
        claim["text"] = response[claim["start"] : claim["end"]]
    place = claim.get("evidence")
    if place is True:
        place = [claim.get("evidence_start"), claim.get("evidence_end")]
    if isinstance(place, list):
        claim["evidence"] = sources[claim["context"]].text[slice(*place)]
