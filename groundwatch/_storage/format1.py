"""Format 1 kept the spool's tables in the results' file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from groundwatch._storage.folder import DataFolder
from groundwatch._storage.spool.spool import open_spool_file

_COLUMNS = {
    "open_traces": "trace_id, service, deadline, due, root, spans, bytes",
    "fragments": "rowid, trace_id, digest, signal, payload",
    "closed_traces": "seq, trace_id, closed, outcome",
    "set_aside": "seq, trace_id, stored, signal, payload",
    "jobs": "seq, trace_id, judge, service, queued, sample, decides_outcome, exchange",
}
# A copy that an interrupted migration left is replaced, since the old release may have run since.
_COPY = "".join(
    f"DELETE FROM main.{table}; INSERT INTO main.{table} ({names}) SELECT {names} FROM old.{table};"
    for table, names in _COLUMNS.items()
)


def is_format_1(results: Path) -> bool:
    if results.is_file():
        with suppress(sqlite3.Error), closing(sqlite3.connect(results)) as db:
            return bool(db.execute("PRAGMA user_version").fetchone()[0] == 1)
    return False


@contextmanager
def spool_moved_out(results: Path) -> Iterator[None]:
    """Inside the block the spool has its own copy on disk, and no service runs on the folder."""
    folder, advice = DataFolder(results.parent), "stop it, so that this one can migrate the data"
    with folder.claimed(f"an older groundwatch serves from {folder.path}: {advice}"):
        file = open_spool_file(folder)
        with closing(file), file.writer() as spool:
            spool.execute("ATTACH ? AS old", (str(results),))
            spool.executescript(f"BEGIN; {_COPY} COMMIT;")
        yield
