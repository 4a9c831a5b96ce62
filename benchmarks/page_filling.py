"""Fills a store with copies of a few thousand answers, faster than recording them would."""

import random
import time
from datetime import UTC, datetime

from sqlalchemy import insert

from benchmarks.page_traffic import Traffic
from groundwatch._storage import GRAINS, Entry
from groundwatch._storage.results import bodies, rollups, search, tables
from groundwatch._storage.results.budget import label_key
from groundwatch._storage.results.packing import pack, unpack
from groundwatch._storage.results.statements import parameters
from tests.page.stored import Stored

SECONDS = 29 * 86_400
"""Every store spans the same time, so a larger one has more traffic."""
_DISTINCT = 5000
_AT_ONCE = 1000
_EXCHANGE = ("trace_id", "service", "time", "stored", "capped_service", "lot", "body")
_RESULT = ("trace_id", "judge", "stored", "series", "body")
_ADD_EXCHANGE = insert(tables.exchanges).values(parameters(tables.exchanges, *_EXCHANGE)).inline()
_ADD_RESULT = insert(tables.results).values(parameters(tables.results, *_RESULT)).inline()


def _patterns() -> list[tuple]:
    """One answer in five is Japanese."""
    english = Traffic().answers(_DISTINCT * 4 // 5, words=15, passages=2)
    japanese = Traffic(japanese=True).answers(_DISTINCT // 5, words=15, passages=2)
    answers = [*english, *japanese]
    random.Random(1).shuffle(answers)
    return answers


def fill(site: Stored, count: int) -> None:
    """The rows, terms and sums are those of recording, but each is worked out once."""
    database, lots, now = site.store.results._database, random.Random(1), time.time()
    answers = _patterns()
    with database.write() as db:
        packed = bodies.exchange_bodies(db, [exchange for exchange, _ in answers])
    entries = [
        Entry(0, 0, {"service_name": exchange.service, **exchange.labels}, exchange, result)
        for exchange, result in answers
    ]
    exchanges = list(map(unpack, packed))
    results = [unpack(bodies.result_body(result, exchange)) for exchange, result in answers]
    tokens = [tokens for _, tokens in search.term_rows(entries)]

    for first in range(1, count + 1, _AT_ONCE):
        new, exchange_rows, result_rows, term_rows = [], [], [], []
        for seq in range(first, min(first + _AT_ONCE, count + 1)):
            number, at = seq % _DISTINCT, now - SECONDS + seq * SECONDS / count
            entry, trace_id = entries[number], f"{seq:032x}"
            own = {"id": trace_id, "time": datetime.fromtimestamp(at, UTC)}
            service, lot = entry.exchange.service, lots.getrandbits(64) - 2**63
            exchange, result = pack(exchanges[number] | own), pack(results[number] | own)
            exchange_rows.append((trace_id, service, at, at, service, lot, exchange))
            result_rows.append((trace_id, entry.result.judge, at, label_key(entry.series), result))
            term_rows.append((search._place(at, seq), tokens[number]))
            # Only the longest periods are kept for so old an answer, and it saves adding up.
            is_old = at < now - 3 * 86_400
            new.append(
                entry._replace(seq=seq, time=at // GRAINS[-1] * GRAINS[-1] if is_old else at)
            )
        with database.write() as db:
            db.execute_many(_ADD_EXCHANGE, exchange_rows)
            db.execute_many(_ADD_RESULT, result_rows)
            database.terms.add(db, term_rows)
            search._count_levels(db, new, 1)
            rollups.change(db, new, (), 1, now)
