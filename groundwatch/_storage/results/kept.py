"""A review's copy of its answer, which outlives retention."""

from collections.abc import Iterable

import orjson
from sqlalchemy import exists, select

from groundwatch._core.serialization import exchange_from_json, result_from_json, to_json
from groundwatch._storage.results.answers import entries_of
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.entries import RISK, Entry
from groundwatch._storage.results.state import SavedState, take_state
from groundwatch._storage.results.statements import Upsert, among_traces, listing, matching
from groundwatch._storage.results.tables import exchanges, kept, reviews

_STALE = "stale_copies"

_OF_STORED = select(kept.c.trace_id).where(exists().where(exchanges.c.trace_id == kept.c.trace_id))
_KEPT = select(*kept.c["time", "series", "exchange", "results"]).where(*matching(kept))
_KEPT_AMONG = select(kept.c.trace_id).where(among_traces(kept))
_ADD = Upsert(
    reviews,
    ("trace_id",),
    replace=("risks",),
    columns=("trace_id", "service", "session_id", "length", "risks"),
)
_KEEP = Upsert(kept, replace=("time", "series", "exchange", "results"))


def stored_or_kept(db: Transaction, trace_ids: Iterable[str]) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {trace_id: [] for trace_id in trace_ids}
    for entry in entries_of(db, found):
        found[entry.exchange.id].append(entry)
    return {trace_id: entries or _kept(db, trace_id) for trace_id, entries in found.items()}


def refresh_copies(db: Transaction, trace_ids: Iterable[str]) -> None:
    """Brings the reviews of these traces up to date with their results."""
    for (trace_id,) in db.execute(_KEPT_AMONG, trace_ids=listing(trace_ids)).fetchall():
        keep(db, trace_id)


def refresh_migrated_copies(database: Database) -> None:
    """In format 1, a copy missed the verdicts that came after its label."""
    if SavedState(database).load_state(_STALE) is not None:
        with database.write() as db:
            take_state(db, _STALE)
            for (trace_id,) in db.execute(_OF_STORED).fetchall():
                keep(db, trace_id)


def _kept(db: Transaction, trace_id: str) -> list[Entry]:
    return [
        Entry(0, time, orjson.loads(series), exchange_from_json(exchange), result)
        for time, series, exchange, lines in db.execute(_KEPT, trace_id=trace_id)
        for result in map(result_from_json, lines.split("\n"))
    ]


def keep(db: Transaction, trace_id: str) -> bool:
    """Gives the trace a review with a fresh copy of its answer. False if it has no answer."""
    if not (entries := stored_or_kept(db, [trace_id])[trace_id]):
        return False
    _, time, series, exchange, *_ = entries[0]
    judged = [entry.result for entry in entries]
    risks = {result.judge: result.scores[RISK] for result in judged if RISK in result.scores}
    db.execute(
        _ADD,
        trace_id=trace_id,
        service=series["service_name"],
        session_id=exchange.session_id,
        length=len(exchange.response),
        risks=to_json(risks).decode(),
    )
    bodies = (to_json(series), to_json(exchange), b"\n".join(map(to_json, judged)))
    db.execute_many(_KEEP, [(trace_id, time, *(body.decode() for body in bodies))])
    return True
