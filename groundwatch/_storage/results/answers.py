"""Reads exchanges and their results back."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, delete, func, literal_column, select

from groundwatch._storage.results.bodies import (
    read_exchanges,
    read_result,
    release_exchanges,
    result_fields,
)
from groundwatch._storage.results.database import Database, Rows, Transaction
from groundwatch._storage.results.entries import RISK, Entry
from groundwatch._storage.results.statements import among_seqs, among_traces, listing, matching
from groundwatch._storage.results.tables import exchanges, results
from groundwatch.records import Exchange, Result

_CHUNK = 200
"""Rows read in one snapshot, few enough that a write-ahead log can be reset."""

_SEQ = results.c.seq
_FIRST, _LATEST = select(func.min(_SEQ)), select(func.max(_SEQ))
_EXCHANGES_OF = select(exchanges.c.body).where(among_traces(exchanges))
_STORED = select(exchanges.c.trace_id).where(among_traces(exchanges))
_DELETE = (
    delete(exchanges).where(among_traces(exchanges)).returning(*exchanges.c["trace_id", "body"])
)
_ENTRIES = select(
    *results.c["seq", "series", "body", "is_reference"], *exchanges.c["time", "stored", "body"]
).select_from(results.join(exchanges))
_ENTRIES_AT = _ENTRIES.where(among_seqs(results))
_ENTRIES_OF = _ENTRIES.where(among_traces(results)).order_by(_SEQ)
_ENTRIES_IN = _ENTRIES.where(_SEQ.between(bindparam("first"), bindparam("last"))).order_by(_SEQ)
_REFERENCES = (
    select(results.c.trace_id)
    .select_from(results.join(exchanges))
    # Bare, as the partial index has it.
    .where(literal_column("is_reference"), *matching(exchanges, "capped_service"))
    .order_by(_SEQ.desc())
    .limit(bindparam("limit"))
)
_SEQS_OF = select(*results.c["trace_id", "judge", "seq"]).where(among_traces(results))
_BODIES_OF = select(results.c.body).where(among_traces(results))
RESULT_ROWS = select(*results.c["seq", "stored", "series", "body", "is_rescored"]).order_by(_SEQ)
RESULTS_AFTER = RESULT_ROWS.where(bindparam("seq") < _SEQ).limit(bindparam("limit"))
_WHOLE_RESULTS_AFTER = RESULTS_AFTER.add_columns(exchanges.c.body).join(exchanges)


class StoredResult(NamedTuple):
    seq: int
    stored: float
    series: dict[str, str]
    """`service_name` and the allow-listed labels, capped as on /metrics."""
    result: Result
    is_rescored: bool = False


class StoredAnswers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def exchange_of(self, trace_id: str) -> Exchange | None:
        with self._database.read() as db:
            return exchanges_of(db, [trace_id]).get(trace_id)

    def latest_seq(self) -> int:
        with self._database.read() as db:
            return latest_seq(db)

    def results_after(self, seq: int, limit: int) -> list[StoredResult]:
        """For followers of the results, who keep the last `seq` that they have seen."""
        with self._database.read() as db:
            while rows := db.execute(_WHOLE_RESULTS_AFTER, seq=seq, limit=limit).fetchall():
                read = read_exchanges(db, (row[-1] for row in rows))
                found = [
                    StoredResult(seq, stored, orjson.loads(series), result, bool(rescored))
                    for seq, stored, series, body, rescored, exchange in rows
                    if exchange in read and (result := read_result(body, read[exchange]))
                ]
                if found:
                    return found
                seq = rows[-1][0]
        return []

    def risks_beside_references(self, service: str, limit: int) -> list[dict[str, float]]:
        """For the latest answers that a reference judge has scored, each judge's risk."""
        with self._database.read() as db:
            ids = [row[0] for row in db.execute(_REFERENCES, capped_service=service, limit=limit)]
            bodies = db.execute(_BODIES_OF, trace_ids=listing(ids)).fetchall()
        risks: dict[str, dict[str, float]] = {trace_id: {} for trace_id in ids}
        for result in (result_fields(body) for (body,) in bodies):
            if RISK in result["scores"]:
                risks[result["id"]][result["judge"]] = result["scores"][RISK]
        return list(risks.values())

    def all_results(self) -> Iterator[StoredResult]:
        """Those stored by now, in order."""
        seq, last = 0, self.latest_seq()
        while seq < last:
            page = self.results_after(seq, _CHUNK)
            yield from (stored for stored in page if stored.seq <= last)
            seq = page[-1].seq if page else last

    def all_entries(self, *, newest_first: bool = False) -> Iterator[Entry]:
        """Those stored by now, in order."""
        way = -1 if newest_first else 1
        with self._database.read() as db:
            chunks = seq_ranges(db)
        for first, last in list(chunks)[::way]:
            with self._database.read() as db:
                chunk = entries_between(db, first, last)
            yield from chunk[::way]


def latest_seq(db: Transaction) -> int:
    return db.value(_LATEST) or 0


def seq_ranges(db: Transaction, after: int = 0, size: int = _CHUNK) -> Iterator[tuple[int, int]]:
    """The first and last `seq` of chunks that cover the results stored by now."""
    start, latest = max(db.value(_FIRST) or 0, after + 1), latest_seq(db)
    return ((first, min(first + size - 1, latest)) for first in range(start, latest + 1, size))


def stored_among(db: Transaction, trace_ids: Iterable[str]) -> set[str]:
    """Those that have an exchange."""
    return {trace_id for (trace_id,) in db.execute(_STORED, trace_ids=listing(trace_ids))}


def seqs_of(db: Transaction, trace_ids: Iterable[str]) -> dict[tuple[str, str], int]:
    """Of the traces' results, by trace id and judge."""
    rows = db.execute(_SEQS_OF, trace_ids=listing(trace_ids))
    return {(trace_id, judge): seq for trace_id, judge, seq in rows}


def exchanges_of(db: Transaction, trace_ids: Iterable[str]) -> dict[str, Exchange]:
    rows = db.execute(_EXCHANGES_OF, trace_ids=listing(trace_ids)).fetchall()
    return {each.id: each for each in read_exchanges(db, (body for (body,) in rows)).values()}


def delete_exchanges(db: Transaction, trace_ids: Iterable[str]) -> set[str]:
    """With their results, and the passages that no other has. Gives those that were there."""
    bodies = dict(db.execute(_DELETE, trace_ids=listing(trace_ids)).fetchall())
    release_exchanges(db, bodies.values())
    return set(bodies)


def entries_at(db: Transaction, seqs: Sequence[int]) -> dict[int, Entry]:
    """Those that are still stored, in the given order."""
    rows = _parsed(db, db.execute(_ENTRIES_AT, seqs=listing(seqs))) if seqs else ()
    found = {entry.seq: entry for entry in rows}
    return {seq: found[seq] for seq in seqs if seq in found}


def entries_between(db: Transaction, first: int, last: int) -> list[Entry]:
    return list(_parsed(db, db.execute(_ENTRIES_IN, first=first, last=last)))


def entries_of(db: Transaction, trace_ids: Iterable[str]) -> list[Entry]:
    return list(_parsed(db, db.execute(_ENTRIES_OF, trace_ids=listing(trace_ids))))


def _parsed(db: Transaction, cursor: Rows) -> Iterator[Entry]:
    rows = cursor.fetchall()
    read = read_exchanges(db, (row[-1] for row in rows))
    for seq, series, body, is_reference, time, stored, exchange_body in rows:
        if (exchange := read.get(exchange_body)) and (result := read_result(body, exchange)):
            labels = orjson.loads(series)
            yield Entry(seq, min(time, stored), labels, exchange, result, bool(is_reference))
