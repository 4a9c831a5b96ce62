"""The database's clock: the one on which all replicas agree."""

from typing import Any

from sqlalchemy import Double, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement


class DatabaseTime(FunctionElement[float]):
    """In seconds since 1970."""

    type = Double()
    inherit_cache = True


@compiles(DatabaseTime, "sqlite")
def _in_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(DatabaseTime, "postgresql")
def _in_postgresql(*_: Any, **__: Any) -> str:
    # now() is when the transaction began, which may be long before it got its turn.
    return "date_part('epoch', clock_timestamp())"


NOW = select(DatabaseTime())
