"""Keeps the search index and the rollups in step with the results, in the same transaction."""

import time
from collections.abc import Collection, Sequence

from groundwatch._storage.results import rollups, search
from groundwatch._storage.results.answers import entries_between, entries_of, seq_ranges
from groundwatch._storage.results.database import Database, TermIndex, Transaction
from groundwatch._storage.results.entries import Entry
from groundwatch._storage.results.state import SavedState, take_state

_LEFTOVERS = "unindexed_after"


def index(
    db: Transaction, terms: TermIndex, added: Collection[tuple[str, str]], now: float
) -> None:
    """Takes the trace id and judge of results that have just been added."""
    # As they read back, so that the same is taken away again when they are deleted.
    entries = entries_of(db, {trace_id for trace_id, _ in added})
    add_entries(
        db, terms, [e for e in entries if (e.result.id, e.result.judge) in added], entries, now
    )


def add_entries(
    db: Transaction, terms: TermIndex, new: Sequence[Entry], beside: Sequence[Entry], now: float
) -> None:
    """`beside` holds all the entries of the new ones' traces. Each is as it reads back."""
    rollups.change(db, new, beside, 1, now)
    search.add(db, terms, new)


def unindex(db: Transaction, terms: TermIndex, trace_ids: Collection[str], now: float) -> None:
    """Comes before the traces' results are deleted."""
    if entries := entries_of(db, trace_ids):
        # Their service may be about to lose its last result, after which nothing would.
        rollups.expire(db, now)
        rollups.change(db, entries, entries, -1, now)
        search.remove(db, terms, entries)


def index_leftovers(database: Database) -> None:
    """Format 1 indexed in the background, and its migration notes how far that had got."""
    if SavedState(database).load_state(_LEFTOVERS) is None:
        return
    with database.write() as db:
        after = take_state(db, _LEFTOVERS)
        for first, last in () if after is None else seq_ranges(db, after):
            new = entries_between(db, first, last)
            beside = entries_of(db, {entry.result.id for entry in new})
            add_entries(db, database.terms, new, beside, time.time())
