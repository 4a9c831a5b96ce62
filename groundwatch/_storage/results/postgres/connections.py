"""Connections, and the transactions on them. A session keeps nothing from one transaction to the
next, neither setting, lock nor prepared statement, so a pooler may stand in between."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import PoolProxiedConnection, QueuePool
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from groundwatch._storage.errors import StoreError, StoreUnavailableError
from groundwatch._storage.results.postgres.address import Address
from groundwatch._storage.results.postgres.dialect import ADAPTERS

STATEMENT_SECONDS = 30
_REPLY_SECONDS = STATEMENT_SECONDS + 5
_T = TypeVar("_T")
# A missing right or table, or a standby, is no fault of the rows: they must wait, not be dropped.
_PASSING = (
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.InternalError,
    errors.InsufficientPrivilege,
    errors.UndefinedTable,
    errors.UndefinedColumn,
    PoolTimeoutError,
)


class _Connection(psycopg.Connection[tuple[Any, ...]]):
    def wait(self, gen: PQGen[_T], *more: Any, **options: Any) -> _T:
        """Keepalives miss a server or a proxy that is frozen, since its kernel answers them."""
        return super().wait(_in_time(gen), *more, **options)


def _in_time(steps: PQGen[_T]) -> PQGen[_T]:
    deadline = time.monotonic() + _REPLY_SECONDS
    try:
        awaited = next(steps)
        while time.monotonic() < deadline:
            awaited = steps.send((yield awaited))
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]
    raise errors.ConnectionTimeout(f"no reply in {_REPLY_SECONDS} s")


class Connections:
    """At most `size`, made when they are needed."""

    def __init__(self, address: Address, size: int, doing: str) -> None:
        self._address = address
        self._doing = doing
        self._pool = QueuePool(
            self._connect,
            pool_size=size,
            max_overflow=0,
            timeout=_REPLY_SECONDS,
            use_lifo=True,
            reset_on_return=None,
        )

    def _connect(self) -> Any:
        parameters: dict[str, Any] = self._address.parameters
        return _Connection.connect(
            autocommit=True, prepare_threshold=None, context=ADAPTERS, **parameters
        )

    @contextmanager
    def transaction(self, begin: str) -> Iterator[psycopg.Cursor[Any]]:
        """Runs the statements `begin` in one round trip, and commits when the block ends."""
        with self.translating():
            pooled, begun = self._begin(begin)
            try:
                yield begun
                begun.connection.commit()
            finally:
                _give_back(pooled)

    @contextmanager
    def translating(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, PoolTimeoutError) as error:
            raise self._translated(error) from None

    def _begin(self, begin: str) -> tuple[PoolProxiedConnection, psycopg.Cursor[Any]]:
        while True:
            pooled = self._pool.connect()
            db: Any = pooled.driver_connection
            was_idle, pooled.info["used"] = "used" in pooled.info, True
            try:
                return pooled, db.execute(begin)
            except BaseException:
                # As after a restart of the server, which the caller need not hear of.
                was_stale = was_idle and db.broken
                _give_back(pooled)
                if not was_stale:
                    raise

    def _translated(self, error: Exception) -> StoreError:
        """Without the error's details, which quote rows."""
        if isinstance(error, psycopg.Error):
            cause = error.diag.message_primary or str(error).partition("\n")[0]
        else:
            cause = "every connection is busy"
        passing = isinstance(error, _PASSING) and not isinstance(error, errors.ProgramLimitExceeded)
        kind = StoreUnavailableError if passing else StoreError
        if isinstance(error, errors.LockNotAvailable):
            kind = LockTimeoutError
        return kind(f"cannot {self._doing} {self._address.name}: {cause}")

    def close(self) -> None:
        self._pool.dispose()


class LockTimeoutError(StoreUnavailableError):
    pass


def _give_back(pooled: PoolProxiedConnection) -> None:
    db: Any = pooled.driver_connection
    if db.info.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
        with suppress(psycopg.Error):
            db.rollback()
    if db.info.transaction_status == TransactionStatus.IDLE:
        pooled.close()
    else:
        pooled.invalidate()
