"""Disk for a scored answer, over the bytes of its trace in OTLP's protobuf.

python -m benchmarks.disk ROWS.jsonl[.gz]...

Each row goes through the service once, so passages repeat only as they do in the file; then once
more with every passage made unique, which is the worst case. All tables and indexes count, with
their unused room, less what a service without answers takes, which is shown beside it. Of the
spool, the pages in use count: it keeps up to 16 MiB of free ones for the next traces.
"""

import gzip
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import psycopg

from benchmarks.service import bodies_of, post_all, traces_from
from tests.running import Service
from tests.servers.postgres import Postgres
from tests.support import json_lines

SQLITE_TABLES = """
    SELECT coalesce(tbl_name, name), sum(pgsize) FROM dbstat LEFT JOIN sqlite_master USING (name)
    GROUP BY 1"""
POSTGRES_TABLES = """
    SELECT relname, pg_total_relation_size(oid) FROM pg_class
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace"""


def sqlite_bytes(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        tables = Counter(dict(db.execute(SQLITE_TABLES)))
    tables["free pages"] = file.stat().st_size - tables.total()
    return tables


def postgres_bytes(url):
    with psycopg.connect(url, autocommit=True) as db:
        # As the server would soon do by itself. It moves no row.
        db.execute("VACUUM")
        return Counter(dict(db.execute(POSTGRES_TABLES).fetchall()))


def log_position(server):
    return int(server.sql("SELECT pg_current_wal_insert_lsn() - '0/0'")[0][0])


def bytes_by_table(rows, folder, database):
    """And the bytes that were sent."""
    bodies = bodies_of(traces_from(rows, len(rows)))
    with Service(folder, database=database) as service:
        post_all(service, bodies)
        service.wait_for_traces(len(rows), seconds=3600, outcome="scored")
        assert service.stop() == 0
    tables = postgres_bytes(database) if database else sqlite_bytes(service.data / "groundwatch.db")
    spool = sqlite_bytes(service.data / "spool.db")
    tables["spool"] = spool.total() - spool["free pages"]
    return tables, sum(map(len, bodies))


def without_repeats(rows):
    return [
        {**row, "retrieved_contexts": [f"{text} ({n})" for text in row["retrieved_contexts"]]}
        for n, row in enumerate(rows)
    ]


def report(title, rows, folder, database, empty):
    tables, sent = bytes_by_table(rows, folder, database)
    growth = tables - empty
    parts = ", ".join(f"{name} {size / len(rows):.0f}" for name, size in growth.most_common(6))
    print(
        f"  {title}: {growth.total() / sent:.2f} (target 1.0), or {tables.total() / sent:.2f} with "
        f"the {empty.total() / 1e3:.0f} kB of empty tables\n"
        f"    {growth.total() / len(rows):.0f} bytes for {sent / len(rows):.0f}: {parts}",
        flush=True,
    )


def main():
    with tempfile.TemporaryDirectory() as folder, Postgres(Path(folder)) as server:
        kinds = {"SQLite": lambda: None, "PostgreSQL": server.new_schema}
        empty = {kind: bytes_by_table([], folder, new())[0] for kind, new in kinds.items()}
        for file in map(Path, sys.argv[1:]):
            content = file.read_bytes()
            rows = json_lines(
                (gzip.decompress(content) if file.suffix == ".gz" else content).decode()
            )
            texts = [text for row in rows for text in row["retrieved_contexts"]]
            print(f"{file.name}: {len(rows)} rows, {len(set(texts))} of {len(texts)} texts differ")
            start = log_position(server)
            for kind, new in kinds.items():
                report(kind, rows, folder, new(), empty[kind])
                report(f"{kind}, no repeats", without_repeats(rows), folder, new(), empty[kind])
            logged = (log_position(server) - start) / (2 * len(rows))
            print(f"  PostgreSQL's write-ahead log, over both: {logged:.0f} bytes an answer")


if __name__ == "__main__":
    main()
