"""How much room the rows take. The size of the files would not do: it stays when rows are deleted,
so retention by size would go on deleting until nothing was left."""

from functools import cache

from sqlalchemy import UniqueConstraint

from groundwatch._storage.results.database import Transaction
from groundwatch._storage.results.tables import metadata

_PAGES_READ = 64
"""Of a table, evenly spread, and at most twice this."""
_ROW_BYTES = 32
_INDEX_ROW_BYTES = 56
_GIN_OVER_ARRAY = 0.8


def bytes_in_rows(db: Transaction) -> int:
    return int(db.driver.execute(_query()).fetchone()[0])


@cache
def _query() -> str:
    sizes = {"search": f"{_INDEX_ROW_BYTES} + pg_column_size(tokens) * {1 + _GIN_OVER_ARRAY}"}
    for table in metadata.sorted_tables:
        # Partial indexes hold few of the rows.
        indexes = 1 + sum(isinstance(each, UniqueConstraint) for each in table.constraints)
        # This gives the stored size of a value that is kept outside its row, without reading it.
        columns = (f'coalesce(pg_column_size("{column.name}"), 0)' for column in table.c)
        sizes[table.name] = " + ".join([str(indexes * _INDEX_ROW_BYTES), *columns])
    return "SELECT " + " + ".join(_estimate(table, size) for table, size in sizes.items())


def _estimate(table: str, row_size: str) -> str:
    """The stride is a power of two, so that the same pages are read from one time to the next."""
    return f"""(
        SELECT coalesce(sum(stride * bytes), 0)
        FROM div(pg_relation_size('"{table}"'), current_setting('block_size')::int) AS pages,
        int4(2 ^ floor(log(2, greatest(pages / {_PAGES_READ}, 1)))) AS stride,
        generate_series(stride / 2, pages::int - 1, stride) AS page,
        LATERAL (
            SELECT sum({_ROW_BYTES} + {row_size}) AS bytes FROM "{table}"
            WHERE ctid > format('(%s,0)', page)::tid AND ctid < format('(%s,0)', page + 1)::tid
        ) AS sampled
    )"""
