"""The review queue: which answer to label next.

Each answer has a random lot and the lowest go first, so the labels tend to a simple random sample
of all that is stored: new traffic comes up until it has its share.
"""

import hmac
from contextlib import suppress

from sqlalchemy import bindparam, delete, exists, select, update

from groundwatch._storage.errors import StoreUnavailableError
from groundwatch._storage.results.answers import entries_of
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.entries import Entry
from groundwatch._storage.results.statements import Upsert, matching
from groundwatch._storage.results.tables import draw_key, exchanges, results, reviews, served

_READING_SECONDS = 900
"""For this long an answer is taken to be on the screen of whoever it was served to."""
_MOST_AT_ONCE = 100
_FIRST_LOT = -(2**63) + 1

_LOWEST_LOTS = (
    select(exchanges.c.trace_id)
    .where(*matching(exchanges, "capped_service"), exchanges.c.lot.is_not(None))
    .where(exists().where(results.c.trace_id == exchanges.c.trace_id))
    .order_by(exchanges.c.lot)
    .limit(_MOST_AT_ONCE)
)
_SERVED = select(served).where(served.c.time >= bindparam("since"))
_SERVE = Upsert(served, replace=("time",))
_FORGET_OLD = delete(served).where(served.c.time < bindparam("since"))
_FORGET = delete(served).where(*matching(served))
_KEY = select(draw_key)
_SET_LOT = (
    update(exchanges).where(exchanges.c.trace_id == bindparam("id")).values(lot=bindparam("lot"))
)
_HAS_RANDOM_LABEL = select(reviews.c.seq).where(
    *matching(reviews, "trace_id"), reviews.c.origin == "random", reviews.c.faithful.is_not(None)
)


class ReviewQueue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def draw(self, service: str, now: float) -> list[Entry]:
        """The first in line that nobody is reading, or else the one that was served longest ago."""
        since = now - _READING_SECONDS
        with suppress(StoreUnavailableError), self._database.write() as db:
            db.execute(_FORGET_OLD, since=since)
            entries = _first_in_line(db, service, since)
            db.execute_many(_SERVE, [(entry.exchange.id, now) for entry in entries[:1]])
            return entries
        with self._database.read() as db:
            return _first_in_line(db, service, since)

    def ticket(self, trace_id: str) -> str:
        """Proof that an answer was drawn, so that a label cannot pass for random by mistake."""
        with self._database.read() as db:
            return hmac.digest(secret_key(db), trace_id.encode(), "sha256")[:16].hex()

    def skip(self, trace_id: str) -> None:
        with self._database.write() as db:
            take_out(db, trace_id)

    def unskip(self, trace_id: str) -> None:
        with self._database.write() as db:
            if db.value(_HAS_RANDOM_LABEL, trace_id=trace_id) is None:
                put_back(db, trace_id)


def secret_key(db: Transaction) -> bytes:
    return bytes(db.value(_KEY))


def take_out(db: Transaction, trace_id: str) -> None:
    db.execute(_SET_LOT, id=trace_id, lot=None)
    db.execute(_FORGET, trace_id=trace_id)


def put_back(db: Transaction, trace_id: str) -> None:
    """First in line: it was drawn fairly, and lacks a label."""
    db.execute(_SET_LOT, id=trace_id, lot=_FIRST_LOT)


def _first_in_line(db: Transaction, service: str, since: float) -> list[Entry]:
    lowest = [trace_id for (trace_id,) in db.execute(_LOWEST_LOTS, capped_service=service)]
    times = dict(db.execute(_SERVED, since=since).fetchall())
    return entries_of(db, sorted(lowest, key=lambda trace_id: times.get(trace_id, 0))[:1])
