"""Creates the tables, in the first schema of the connection's `search_path`."""

import secrets
from collections.abc import Iterator

from sqlalchemy import Table, Text, UniqueConstraint
from sqlalchemy.schema import CreateColumn

from groundwatch._core.errors import UserError
from groundwatch._storage.migrations import latest_format
from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.postgres import terms
from groundwatch._storage.results.postgres.dialect import DIALECT, index_key, is_long
from groundwatch._storage.results.sqlite import SCHEMA
from groundwatch._storage.results.tables import metadata

FORMAT = latest_format(SCHEMA)
READ_FORMAT = "SELECT format FROM groundwatch_format"
TABLES = (*metadata.tables, "search")
_OLDEST_SERVER = 14
# Sooner than by default, since vacuum is what removes deleted text.
_VACUUM = "autovacuum_vacuum_scale_factor = 0.02, toast.autovacuum_vacuum_scale_factor = 0.02"


def check_server(db: Transaction, name: str) -> None:
    info = db.driver.info
    if info.server_version < _OLDEST_SERVER * 10_000:
        raise UserError(f"{name} is older than PostgreSQL {_OLDEST_SERVER}: upgrade it")
    if (encoding := info.parameter_status("server_encoding")) != "UTF8":
        raise UserError(
            f"{name} has the encoding {encoding}: create a database with ENCODING 'UTF8'"
        )


def has_tables(db: Transaction, name: str) -> bool:
    """Raises if they are not of this format."""
    present = db.driver.execute(
        "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = %s",
        ("groundwatch_format",),
    )
    if not present.rowcount:
        return False
    if problem := format_problem(db.driver.execute(READ_FORMAT).fetchone()[0], name):
        raise UserError(problem)
    return True


def format_problem(found: int, name: str) -> str | None:
    if found == FORMAT:
        return None
    return f"{name} is in format {found}, and this groundwatch reads {FORMAT}: upgrade groundwatch"


def check_rights(db: Transaction, name: str, has_tables: bool) -> None:
    """Raises unless a service could work here, which it would else find out at its first trace."""
    user, place, may_create, is_standby = db.driver.execute(
        """SELECT current_user, current_schema(),
           has_schema_privilege(current_schema(), 'CREATE'), pg_is_in_recovery()"""
    ).fetchone()
    if is_standby:
        raise UserError(f"{name} is a standby, which cannot be written: name the primary")
    if not (has_tables or may_create):
        raise UserError(
            f"{name}: permission denied to create tables in "
            + (f"the schema {place}" if place else "any schema of the search_path")
            + f": make {user} the owner of the database, or GRANT USAGE, CREATE on a schema"
        )
    ours = db.driver.execute(
        """SELECT relname, bool_and(has_table_privilege(oid, needed))
           FROM pg_class, unnest('{SELECT, INSERT, UPDATE, DELETE}'::text[]) AS needed
           WHERE relnamespace = quote_ident(current_schema())::regnamespace
           AND relname = ANY (string_to_array(%s, ' ')) GROUP BY relname ORDER BY relname""",
        (" ".join((*TABLES, "groundwatch_format")),),
    )
    for table, is_allowed in ours:
        if not has_tables:
            raise UserError(
                f"{name} has a table named {table} that is not groundwatch's: give groundwatch a"
                " database or a schema of its own"
            )
        if not is_allowed:
            raise UserError(f"{name}: permission denied for {user} to change the table {table}")


def create_tables(db: Transaction) -> None:
    statements = [
        *(statement for table in metadata.sorted_tables for statement in _definition(table)),
        terms.CREATE,
        *(f'ALTER TABLE "{table}" SET ({_VACUUM})' for table in TABLES),
        "INSERT INTO drift_position (seq, edits) VALUES (0, 0)",
        f"INSERT INTO draw_key VALUES (decode('{secrets.token_hex(32)}', 'hex'))",
        "CREATE TABLE groundwatch_format (format INTEGER NOT NULL, copied TEXT)",
        f"INSERT INTO groundwatch_format VALUES ({FORMAT})",
    ]
    db.driver.execute(";\n".join(statements))


def _definition(table: Table) -> Iterator[str]:
    """By hand, since a key that holds a digest must be an index, and not a constraint."""
    name = f'"{table.name}"'
    # By bytes, as SQLite orders text, and whatever becomes of the server's locale.
    columns = (
        str(CreateColumn(column).compile(dialect=DIALECT.compiler))
        + ' COLLATE "C"' * isinstance(column.type, Text)
        for column in table.c
    )
    yield f"CREATE TABLE {name} ({', '.join(columns)})"
    uniques = (each for each in table.constraints if isinstance(each, UniqueConstraint))
    for key in filter(len, (table.primary_key, *uniques)):
        if key is table.primary_key and not any(map(is_long, key)):
            yield f"ALTER TABLE {name} ADD PRIMARY KEY {index_key(key)}"
        else:
            yield f"CREATE UNIQUE INDEX ON {name} {index_key(key)}"
    for index in table.indexes:
        where = index.dialect_options["sqlite"]["where"]
        yield (
            f"CREATE {'UNIQUE ' * bool(index.unique)}INDEX {index.name} ON {name}"
            f" {index_key(index.columns)}{'' if where is None else f' WHERE {where}'}"
        )
    for link in table.foreign_key_constraints:
        yield (
            f"ALTER TABLE {name} ADD FOREIGN KEY {index_key(link.columns)} REFERENCES"
            f' "{link.referred_table.name}" {index_key(each.column for each in link.elements)}'
            f" ON DELETE {link.ondelete or 'NO ACTION'}"
        )
