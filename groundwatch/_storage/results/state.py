"""Small JSON values that outlive a restart, such as a judge's spending."""

from collections.abc import Callable
from typing import Any

import orjson
from sqlalchemy import delete, select

from groundwatch._core.serialization import to_json
from groundwatch._storage.results.clock import NOW
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.statements import Upsert, matching
from groundwatch._storage.results.tables import state

_LOAD = select(state.c.value).where(*matching(state))
_SAVE = Upsert(state, replace=("value",))
_TAKE = delete(state).where(*matching(state)).returning(state.c.value)


class SavedState:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load_state(self, key: str) -> Any:
        with self._database.read() as db:
            return orjson.loads(db.value(_LOAD, key=key) or "null")

    def save_state(self, key: str, value: Any) -> None:
        with self._database.write() as db:
            put_state(db, key, value)

    def change_state(self, key: str, change: Callable[[Any, float], Any]) -> Any:
        with self._database.write() as db:
            value = change(orjson.loads(db.value(_LOAD, key=key) or "null"), db.value(NOW))
            put_state(db, key, value)
        return value


def put_state(db: Transaction, key: str, value: Any) -> None:
    db.execute(_SAVE, key=key, value=to_json(value).decode())


def take_state(db: Transaction, key: str) -> Any:
    rows = db.execute(_TAKE, key=key).fetchall()
    return orjson.loads(rows[0][0]) if rows else None
