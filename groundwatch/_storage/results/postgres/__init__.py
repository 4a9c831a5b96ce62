"""`Results` in PostgreSQL, which replicas share. The modules inside need the extra `postgres`."""

from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from groundwatch._core.errors import UserError
from groundwatch._storage.errors import StoreError

if TYPE_CHECKING:
    from groundwatch._storage.results.postgres.database import PostgresDatabase


def open_postgres(url: str, *, create: bool, patient: bool = False) -> "PostgresDatabase":
    """If it is `patient` and the server is away, it is `failing` until a `probe` has opened it."""
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(_database(url)))
        if patient and database.is_away():
            database.open_later()
        elif not database.check(for_writing=create):
            if not create:
                raise UserError(f"{database.name} holds no groundwatch data: check --database")
            database.create_tables()
        on_failure.pop_all()
    return database


def examine_postgres(url: str) -> tuple[str, int | None]:
    """Raises unless a service could use it. Gives its name, and the bytes that it holds if it has
    the tables. Changes nothing."""
    try:
        with closing(_database(url)) as database:
            has_tables = database.check(for_writing=True)
            return database.name, database.bytes_used() if has_tables else None
    except StoreError as error:
        raise UserError(str(error)) from None


def _database(url: str) -> "PostgresDatabase":
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise UserError(
            "a PostgreSQL database needs psycopg: run `pip install 'groundwatch[postgres]'`"
        ) from None
    from groundwatch._storage.results.postgres.database import PostgresDatabase

    return PostgresDatabase(url)
