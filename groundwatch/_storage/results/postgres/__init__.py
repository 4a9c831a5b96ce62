"""`Results` in PostgreSQL, which replicas share. The modules inside need the extra `postgres`."""

from typing import TYPE_CHECKING

from groundwatch._core.errors import UserError

if TYPE_CHECKING:
    from groundwatch._storage.results.postgres.database import PostgresDatabase


def open_postgres(url: str, *, create: bool) -> "PostgresDatabase":
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise UserError(
            "a PostgreSQL database needs psycopg: run `pip install 'groundwatch[postgres]'`"
        ) from None
    from groundwatch._storage.results.postgres.database import PostgresDatabase

    return PostgresDatabase(url, create=create)
