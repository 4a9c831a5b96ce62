"""What the drift detector reads of the results, and where it keeps its state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, delete, literal_column, select, update

from groundwatch._storage.results.answers import RESULT_ROWS, RESULTS_AFTER, latest_seq, seq_ranges
from groundwatch._storage.results.bodies import Body, result_fields
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.statements import Upsert, matching
from groundwatch._storage.results.tables import drift_position, drift_states, exchanges, results

_PAGE = 5000
_FAR_AHEAD = 1e12

_BETWEEN = RESULT_ROWS.select_from(results.join(exchanges)).where(
    results.c.seq.between(bindparam("first"), bindparam("last")),
    exchanges.c.time >= bindparam("start"),
    exchanges.c.time < bindparam("end"),
)
_OF_JUDGE = _BETWEEN.where(*matching(exchanges, "capped_service"), *matching(results, "judge"))
_STORED_FROM = select(results.c.stored).where(results.c.seq >= bindparam("first"))
_STORED_FROM = _STORED_FROM.order_by(results.c.seq).limit(literal_column("1"))
_POSITION = select(drift_position)
_ADVANCE = (
    update(drift_position).where(*matching(drift_position, "edits")).values(seq=bindparam("seq"))
)
_COUNT_EDIT = update(drift_position).values(edits=drift_position.c.edits + 1)
_STATES = select(drift_states).order_by(drift_states.c.service)
_LATEST = select(*drift_states.c["service", "seq", "stored"])
_STATE = select(drift_states.c.state).where(*matching(drift_states))
_SAVE = Upsert(drift_states, replace=("seq", "stored", "state"))
_FORGET = delete(drift_states).where(*matching(drift_states))


class ResultScores(NamedTuple):
    """A result without its evidence, which takes most of the time to read."""

    seq: int
    trace_id: str
    judge: str
    judge_version: str
    time: float
    stored: float
    series: dict[str, str]
    scores: dict[str, float]
    diagnosis: str | None
    labels: dict[str, str]
    """All of the trace's, and its model."""
    length: int
    """Of the answer's claims, in characters."""
    is_rescored: bool = False


class DriftPosition(NamedTuple):
    seq: int
    """The last result that the detector has read."""
    edits: int
    """How often `groundwatch baseline` has changed a state."""


class LatestResult(NamedTuple):
    seq: int
    stored: float


class DriftState(NamedTuple):
    latest: LatestResult
    state: bytes


class DriftStates:
    def __init__(self, database: Database) -> None:
        self._database = database

    def scores_after(self, seq: int, limit: int) -> list[ResultScores]:
        with self._database.read() as db:
            return [_scores(*row) for row in db.execute(RESULTS_AFTER, seq=seq, limit=limit)]

    def scores_between(self, start: float, end: float) -> Iterator[ResultScores]:
        """By the time of the request, read in short snapshots."""
        with self._database.read() as db:
            pages = seq_ranges(db, size=_PAGE)
        for first, last in pages:
            with self._database.read() as db:
                rows = db.execute(_BETWEEN, first=first, last=last, start=start, end=end).fetchall()
            yield from (_scores(*row) for row in rows)

    def latest_scores(self, service: str, judge: str, since: float) -> Iterator[ResultScores]:
        """Of requests from that time on, the last to be stored first."""
        with self._database.read() as db:
            pages = list(seq_ranges(db, size=_PAGE))
        asked = {"capped_service": service, "judge": judge, "start": since, "end": _FAR_AHEAD}
        for first, last in reversed(pages):
            with self._database.read() as db:
                rows = db.execute(_OF_JUDGE, first=first, last=last, **asked).fetchall()
                stored = db.value(_STORED_FROM, first=first)
            yield from (_scores(*row) for row in reversed(rows))
            if stored is not None and stored < since:
                return

    def position(self) -> DriftPosition:
        with self._database.read() as db:
            return DriftPosition(*db.execute(_POSITION).fetchone())

    def saved(self) -> dict[str, DriftState]:
        """By service."""
        with self._database.read() as db:
            return _saved(db)

    def latest(self) -> dict[str, LatestResult]:
        """By service, the last result that its saved state takes in."""
        with self._database.read() as db:
            return {service: LatestResult(*latest) for service, *latest in db.execute(_LATEST)}

    def state_of(self, service: str) -> bytes:
        with self._database.read() as db:
            return bytes(db.value(_STATE, service=service))

    def save(
        self, at: DriftPosition, changed: Mapping[str, DriftState], gone: Iterable[str]
    ) -> bool:
        """False, and nothing is saved, if there has been an edit since `at` was read."""
        with self._database.write() as db:
            if not db.execute(_ADVANCE, seq=at.seq, edits=at.edits).rowcount:
                return False
            db.execute_many(_SAVE, [(name, *s.latest, s.state) for name, s in changed.items()])
            db.execute_many(_FORGET, [(name,) for name in gone])
        return True

    def edit(self, change: Callable[[dict[str, bytes]], Mapping[str, bytes]]) -> None:
        """`change` takes every service's state and gives the new ones. Those services go on from
        the results that come after now."""
        with self._database.write() as db:
            db.execute(_COUNT_EDIT)
            saved, newest = _saved(db), latest_seq(db)
            edited = change({name: each.state for name, each in saved.items()})
            db.execute_many(
                _SAVE, [(name, newest, saved[name].latest.stored, s) for name, s in edited.items()]
            )


def _saved(db: Transaction) -> dict[str, DriftState]:
    return {
        service: DriftState(LatestResult(seq, stored), state)
        for service, seq, stored, state in db.execute(_STATES)
    }


def _scores(seq: int, stored: float, series: str, body: Body, is_rescored: bool) -> ResultScores:
    result, capped = result_fields(body), orjson.loads(series)
    # Results of format 1 have no model of their own.
    model = result.get("model") or capped.get("model")
    return ResultScores(
        seq,
        result["id"],
        result["judge"],
        result["judge_version"],
        datetime.fromisoformat(result["time"]).timestamp() if result["time"] else stored,
        stored,
        capped,
        result["scores"],
        result["diagnosis"],
        {"model": model, **result["labels"]} if model else result["labels"],
        sum(claim["end"] - claim["start"] for claim in result["claims"]),
        bool(is_rescored),
    )
