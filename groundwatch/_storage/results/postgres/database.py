"""Writers on all replicas take turns at one advisory lock, and readers have snapshots.

The lock is taken before a write reads or draws a `seq`, and the server lets go of it only once the
commit is visible. So rows appear in the order of their `seq`.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from psycopg import pq
from psycopg.conninfo import make_conninfo

from groundwatch._core.errors import UserError
from groundwatch._storage.errors import StoreError, StoreUnavailableError
from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.postgres import schema
from groundwatch._storage.results.postgres.address import parse_address
from groundwatch._storage.results.postgres.connections import (
    STATEMENT_SECONDS,
    Connections,
    LockTimeoutError,
)
from groundwatch._storage.results.postgres.dialect import PostgresTransaction
from groundwatch._storage.results.postgres.size import bytes_in_rows
from groundwatch._storage.results.postgres.terms import GinIndex

_READERS = 7
_SILENCE_SECONDS = 10
"""A writer that says nothing for this long loses its turn, and its transaction."""
_LOCK_CLASS = 0x67776462

# Every statement is written for an index, which statistics of a table that has just grown would
# talk the planner out of.
_SETTINGS = f"""
    SET LOCAL enable_seqscan = off;
    SET LOCAL jit = off;
    SET LOCAL max_parallel_workers_per_gather = 0;
    SET LOCAL extra_float_digits = 1;
    SET LOCAL statement_timeout = '{STATEMENT_SECONDS}s';
"""
_BEGIN_READ = f"""
    BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_SETTINGS}
    SET LOCAL idle_in_transaction_session_timeout = '5min';
"""
_BEGIN_WRITE = f"""
    BEGIN ISOLATION LEVEL READ COMMITTED; {_SETTINGS}
    SET LOCAL idle_in_transaction_session_timeout = '{_SILENCE_SECONDS}s';
    SET LOCAL lock_timeout = '{_SILENCE_SECONDS + 5}s';
    -- Each search reads all rows that wait to enter the index, but fewer make writing dearer.
    SET LOCAL gin_pending_list_limit = '512kB';
    -- The spool forgets what has been recorded.
    SELECT set_config('synchronous_commit', 'on', true)
    WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_xact_lock({_LOCK_CLASS}, hashtext(current_schema()));
"""
# The server's own timeout does not run while a statement is half sent, or its reply half read.
_END_SILENT_WRITER = f"""
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
    AND classid = {_LOCK_CLASS} AND objid = hashtext(current_schema())::oid AND objsubid = 2
    AND wait_event_type = 'Client' AND state_change < now() - interval '{_SILENCE_SECONDS}s'
"""


class _Snapshot(threading.local):
    db: Transaction | None = None


class PostgresDatabase:
    """Connects when it is first used."""

    def __init__(self, url: str) -> None:
        address = parse_address(url)
        self.name = address.name
        self.terms = GinIndex()
        self.failing = False
        self._readers = Connections(address, _READERS, "read")
        self._writer = Connections(address, 1, "write to")
        self._snapshot = _Snapshot()
        self._address = address
        self._is_unchecked = False

    def is_away(self) -> bool:
        """Whether it is down, starting or out of reach. One that refuses the login is not."""
        status = pq.PGconn.ping(make_conninfo("", **self._address.parameters).encode())
        return status in (pq.Ping.NO_RESPONSE, pq.Ping.REJECT)

    def open_later(self) -> None:
        self.failing = self._is_unchecked = True

    def check(self, *, for_writing: bool) -> bool:
        """Raises if it cannot be used, and tells whether it has the tables."""
        with self.read() as db:
            schema.check_server(db, self.name)
            has_tables = schema.has_tables(db, self.name)
            if for_writing:
                schema.check_rights(db, self.name, has_tables)
        return has_tables

    def create_tables(self) -> None:
        """Unless another replica has been quicker."""
        with self._writer.transaction(_BEGIN_WRITE) as begun:
            if not schema.has_tables(db := PostgresTransaction(begun.connection), self.name):
                schema.create_tables(db)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        if self._snapshot.db:
            with self._readers.translating():
                yield self._snapshot.db
            return
        with self._readers.transaction(_BEGIN_READ) as begun:
            self._snapshot.db = db = PostgresTransaction(begun.connection)
            try:
                yield db
            finally:
                self._snapshot.db = None

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        try:
            with self._writer.transaction(_BEGIN_WRITE + schema.READ_FORMAT) as begun:
                # A newer replica may have migrated the tables since they were opened.
                if problem := schema.format_problem(
                    begun.set_result(-1).fetchall()[0][0], self.name
                ):
                    raise StoreUnavailableError(problem)
                yield PostgresTransaction(begun.connection)
        except StoreUnavailableError as error:
            self.failing = True
            if isinstance(error, LockTimeoutError):
                with suppress(StoreError), self._readers.transaction(_END_SILENT_WRITER):
                    pass
            raise

    def bytes_used(self) -> int:
        with self.read() as db:
            return bytes_in_rows(db)

    def reclaim(self) -> bool:
        return False

    def shrink(self) -> bool:
        return False

    def probe(self) -> None:
        if self._is_unchecked:
            try:
                if not self.check(for_writing=True):
                    self.create_tables()
            except UserError as error:
                raise StoreUnavailableError(str(error)) from None
            self._is_unchecked = False
        with self.write() as db:
            db.driver.execute("UPDATE groundwatch_format SET format = format")
        self.failing = False

    def scrub(self) -> None:
        """Left to the server's vacuum."""

    def close(self) -> None:
        self._readers.close()
        self._writer.close()
