"""Records to and from JSON, in the one form that the store and the commands share."""

import hashlib
import json

import orjson
from pydantic import TypeAdapter

from groundwatch.records import Exchange, Result

_EXCHANGE = TypeAdapter(Exchange)
_RESULT = TypeAdapter(Result)


def to_json(value: object) -> bytes:
    """UTF-8 JSON on one line, for records and for plain data that holds them."""
    return orjson.dumps(
        value,
        default=str,
        option=orjson.OPT_UTC_Z | orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY,
    )


def digest(value: object) -> str:
    """A hash of plain data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def exchange_from_json(data: bytes | str) -> Exchange:
    return _EXCHANGE.validate_json(data)


def exchange_from_fields(fields: object) -> Exchange:
    return _EXCHANGE.validate_python(fields)


def result_from_fields(fields: object) -> Result:
    return _RESULT.validate_python(fields)


def result_from_json(data: bytes | str) -> Result:
    return _RESULT.validate_json(data)
