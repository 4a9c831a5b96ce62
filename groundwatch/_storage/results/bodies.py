"""Turns exchanges and results into the `body` of their rows, and back. No other module knows
what a body holds."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import orjson
from pydantic import ValidationError

from groundwatch._core.serialization import exchange_from_json, result_from_json, to_json
from groundwatch._storage.results.database import Transaction
from groundwatch.records import Exchange, Result

Body = str


def exchange_body(db: Transaction, exchange: Exchange) -> Body:
    """For exactly one row of `exchanges`, to be added in the same transaction."""
    return to_json(exchange).decode()


def result_body(result: Result, exchange: Exchange) -> Body:
    """Takes the exchange as it is stored."""
    return to_json(result).decode()


def read_exchanges(db: Transaction, bodies: Iterable[Body]) -> dict[Body, Exchange]:
    """In the transaction in which the bodies were read. Leaves out what is no exchange."""
    found = {}
    for body in set(bodies):
        with suppress(ValidationError):
            found[body] = exchange_from_json(body)
    return found


def read_result(body: Body, exchange: Exchange) -> Result | None:
    """A team's own judge can store what is no result, such as NaN for a rating. That must not halt
    indexing and retention, so it gives None."""
    try:
        return result_from_json(body)
    except ValidationError:
        return None


def exchange_fields(body: Body) -> dict[str, Any]:
    """A quick look: the exchange as plain data, in which passages may lack their `text`."""
    fields: dict[str, Any] = orjson.loads(body)
    return fields


def result_fields(body: Body) -> dict[str, Any]:
    """A quick look: the result as plain data, in which claims may lack `text` and `evidence`."""
    fields: dict[str, Any] = orjson.loads(body)
    return fields
