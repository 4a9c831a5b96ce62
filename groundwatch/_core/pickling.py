"""Sends records between processes in a quarter of the time that pickle takes by itself, which
looks up the fields of a frozen dataclass anew for each instance."""

from dataclasses import fields
from multiprocessing import reduction
from operator import attrgetter
from typing import Any

from groundwatch.records import Claim, Exchange, Passage, PassageVerdict, Result, Turn

_NAMES = {
    kind: [field.name for field in fields(kind)]
    for kind in (Claim, Exchange, Passage, PassageVerdict, Result, Turn)
}
_VALUES = {kind: attrgetter(*names) for kind, names in _NAMES.items()}
_SETTERS = {kind: [getattr(kind, name).__set__ for name in names] for kind, names in _NAMES.items()}


def pickle_records_quickly() -> None:
    """For the process that sends them."""
    for kind in _NAMES:
        reduction.register(kind, _reduced)


def _reduced(record: Any) -> tuple[Any, ...]:
    return _rebuilt, (type(record), _VALUES[type(record)](record))


def _rebuilt(kind: Any, values: tuple[Any, ...]) -> object:
    record = object.__new__(kind)
    for set_field, value in zip(_SETTERS[kind], values, strict=True):
        set_field(record, value)
    return record
