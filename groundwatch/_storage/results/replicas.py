"""The replicas that share the results, and the leases by which one at a time does a job.

A lease belongs to a run, one process's life, and lasts while that run keeps beating. All times are
by the database's clock, so the replicas' clocks need not agree.
"""

import math
import threading
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import orjson
from sqlalchemy import bindparam, delete, select, update

from groundwatch._core.serialization import to_json
from groundwatch._storage.errors import LeaseLostError, StoreUnavailableError
from groundwatch._storage.records import Job
from groundwatch._storage.results.clock import NOW, DatabaseTime
from groundwatch._storage.results.database import Database, Transaction
from groundwatch._storage.results.outcomes import is_settled
from groundwatch._storage.results.statements import Upsert, matching
from groundwatch._storage.results.tables import leases, replicas
from groundwatch._storage.results.totals import hand_totals_over

_HUNG_SECONDS = 5
"""Less than the 10 s that Prometheus waits for a scrape."""

_ALIVE = replicas.c.alive_until > DatabaseTime()
_OWN = select(replicas.c.run, replicas.c.alive_until).where(*matching(replicas))
_BEAT = Upsert(replicas, replace=("run", "alive_until", "judges", "has_work"))
_LEAVE = (
    update(replicas)
    .where(replicas.c.run == bindparam("leaving"))
    .values(alive_until=DatabaseTime(), has_work=bindparam("has_work"))
)
_JUDGES = select(replicas.c.judges).where(_ALIVE)
_AWAITED = select(replicas.c.id).where(~_ALIVE, replicas.c.has_work).limit(1)
_HOLDER = select(leases.c.run).where(*matching(leases))
_HOLDER_IS_ALIVE = (
    select(leases.c.run, _ALIVE)
    .outerjoin(replicas, replicas.c.run == leases.c.run)
    .where(*matching(leases))
)
_TAKE = Upsert(leases, replace=("run",))
_RELEASE = delete(leases).where(*matching(leases, "name", "run"))
_RELEASE_ALL = delete(leases).where(*matching(leases, "run"))
_FORGET = (
    delete(replicas)
    .where(replicas.c.alive_until < DatabaseTime() - bindparam("seconds"))
    .returning(replicas.c.id)
)
_FORGET_LEASES = delete(leases).where(leases.c.run.not_in(select(replicas.c.run)))
_DEPARTED = "departed"
"""Has forgotten replicas' totals, for the page. On /metrics they would look like new traffic."""


class Run(NamedTuple):
    replica: str
    """Stays the same across restarts on one data folder."""
    id: str


class Beat(NamedTuple):
    held: set[str]
    had_lapsed: bool
    """The run was out of touch for longer than its leases were good for."""
    had_twin: bool
    """Another run had taken the replica's place."""


class Claim(NamedTuple):
    """The jobs that are in neither list are in another replica's hands."""

    mine: list[Job]
    done: list[Job]
    """They were recorded, or their trace was deleted."""


class _Fence(threading.local):
    lease: tuple[str, str] | None = None


class ReplicaDatabase:
    """A `Database` whose transactions know their replica, and whose writes keep to a lease."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.replica = ""
        self.fence = _Fence()
        self.hung_from = math.inf
        """When the ping that is under way will be overdue."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._database, name)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        if time.monotonic() > self.hung_from:
            raise StoreUnavailableError(f"no reply from the database in {_HUNG_SECONDS} s")
        with self._database.read() as db:
            db.replica = self.replica
            yield db

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._database.write() as db:
            db.replica = self.replica
            # Writes take turns, so nobody takes the lease between this check and the commit.
            if (lease := self.fence.lease) and db.value(_HOLDER, name=lease[0]) != lease[1]:
                raise LeaseLostError(f"another replica has taken over the job {lease[0]!r}")
            yield db


class Replicas:
    def __init__(self, database: ReplicaDatabase) -> None:
        self._database = database

    def count_as(self, replica: str) -> None:
        """From now on this process adds to, and reads, that replica's totals."""
        self._database.replica = replica

    def ping(self) -> None:
        """While it hangs, other reads are refused at once."""
        self._database.hung_from = time.monotonic() + _HUNG_SECONDS
        try:
            with self._database.read():
                pass
        finally:
            self._database.hung_from = math.inf

    @property
    def is_hung(self) -> bool:
        return time.monotonic() > self._database.hung_from

    @contextmanager
    def fenced(self, lease: str, run: Run) -> Iterator[None]:
        """The thread's writes in the block raise `LeaseLostError` once the run has lost it."""
        fence = self._database.fence
        before, fence.lease = fence.lease, (lease, run.id)
        try:
            yield
        finally:
            fence.lease = before

    def beat(
        self,
        run: Run,
        seconds: float,
        judges: Mapping[str, str],
        wanted: Collection[str],
        *,
        patient: bool,
    ) -> Beat:
        """Keeps the run alive for so long, and takes the wanted leases that nobody alive holds.

        A `patient` run, or one that has lapsed, leaves lapsed holders their leases: the database
        may have been away for all of them.
        """
        with self._database.write() as db:
            now = db.value(NOW)
            last_run, until = db.execute(_OWN, id=run.replica).fetchone() or (run.id, now)
            had_lapsed = last_run == run.id and until < now
            db.execute_many(_BEAT, [(*run, now + seconds, to_json(dict(judges)).decode(), True)])
            # What no replica has counted: a command's spending, or a copied folder's history.
            hand_totals_over(db, "", run.replica)
            held = {name for name in wanted if _take(db, name, run, patient or had_lapsed)}
        return Beat(held, had_lapsed, last_run != run.id)

    def claim_jobs(self, run: Run, jobs: Iterable[Job]) -> Claim:
        claim = Claim([], [])
        with self._database.write() as db:
            for job in jobs:
                if is_settled(db, job.trace_id, job.judge):
                    claim.done.append(job)
                elif _take(db, _lease_of(job), run):
                    claim.mine.append(job)
        return claim

    def release_jobs(self, run: Run, jobs: Collection[Job]) -> None:
        if jobs:
            with self._database.write() as db:
                db.execute_many(_RELEASE, [(_lease_of(job), run.id) for job in jobs])

    def leave(self, run: Run, *, has_work: bool) -> None:
        """Frees the run's leases. The replica's totals await its return."""
        with self._database.write() as db:
            db.execute(_RELEASE_ALL, run=run.id)
            db.execute(_LEAVE, leaving=run.id, has_work=has_work)

    def judge_versions(self) -> dict[str, set[str]]:
        """By judge, those that living replicas run."""
        versions = defaultdict(set)
        with self._database.read() as db:
            for (judges,) in db.execute(_JUDGES):
                for judge, version in orjson.loads(judges).items():
                    versions[judge].add(version)
        return dict(versions)

    def is_one_awaited(self) -> bool:
        """Whether one is away whose spool may hold work."""
        with self._database.read() as db:
            return db.value(_AWAITED) is not None

    def forget_absent(self, seconds: float) -> None:
        with self._database.write() as db:
            for (replica,) in db.execute(_FORGET, seconds=seconds).fetchall():
                hand_totals_over(db, replica, _DEPARTED)
            db.execute(_FORGET_LEASES)


def _lease_of(job: Job) -> str:
    return f"{job.judge}/{job.trace_id}"


def _take(db: Transaction, name: str, run: Run, patient: bool = False) -> bool:
    """True if the run holds it now."""
    holder, is_alive = db.execute(_HOLDER_IS_ALIVE, name=name).fetchone() or (None, None)
    if holder == run.id:
        return True
    # None stands for no holder, or for a run that a restart has replaced.
    if is_alive or (patient and is_alive is not None):
        return False
    db.execute(_TAKE, name=name, run=run.id)
    return True
