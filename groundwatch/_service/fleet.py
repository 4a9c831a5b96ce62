"""This replica's place among those that share a database."""

import logging
import threading
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from groundwatch._core.settings import Settings
from groundwatch._service.tasks import Step
from groundwatch._storage import (
    Claim,
    Job,
    LeaseLostError,
    Run,
    Store,
    StoreError,
    StoreUnavailableError,
)

log = logging.getLogger(__name__)

_BEATS_IN_A_LEASE = 10


class Fleet:
    """With SQLite the folder's lock makes it a fleet of one, which has every job."""

    def __init__(self, store: Store, settings: Settings, versions: Mapping[str, str]) -> None:
        """`versions` are those of this replica's judges."""
        self.is_shared = store.is_shared
        self.beat_seconds = min(settings.takeover_after / _BEATS_IN_A_LEASE, 2)
        self._store, self._replicas = store, store.results.replicas
        self._lease_seconds = settings.takeover_after
        self._versions = versions
        self._name_file = settings.data / "replica"
        self._wanted: list[str] = []
        self._held: set[str] = set()
        self._held_until = self._patient_until = 0.0
        self._answers_reads = True
        self._takes_writes: bool | None = None
        """None before the first beat."""
        self._has_joined = self._has_left = False
        self._beating = threading.Lock()
        if self.is_shared:
            self._run_as(self._saved_name() or self._new_name())

    @property
    def reachable(self) -> bool:
        """Whether the database answers. Asking never waits for it."""
        answers = self._takes_writes and self._answers_reads and not self._replicas.is_hung
        return bool(answers) or not self.is_shared

    def is_database_up(self) -> bool:
        """It is `reachable`, and no write has failed since the last probe."""
        return self.reachable and not (self.is_shared and self._store.results.failing)

    def ping(self) -> bool:
        """Apart from `beat`, which may just be waiting for its turn to write."""
        try:
            self._replicas.ping()
        except StoreError:
            self._answers_reads = False
            raise
        self._answers_reads = True
        return False

    def once(self, job: str, step: Step, otherwise: Step = lambda: False) -> Step:
        """A step that only the holder of the job's lease takes, and whose writes on this thread are
        refused once it has lost that. The other replicas take `otherwise`."""
        if not self.is_shared:
            return step
        self._wanted.append(job)

        def taken_once() -> bool:
            if not self.reachable:
                return False
            if self._holds(job):
                with suppress(LeaseLostError), self._replicas.fenced(job, self._run):
                    return step()
            return otherwise()

        return taken_once

    @contextmanager
    def claiming(self, jobs: Sequence[Job]) -> Iterator[Claim]:
        """Two replicas that got the same trace have the same job, and only one is to pay for it."""
        if not (self.is_shared and jobs):
            yield Claim(list(jobs), [])
            return
        run = self._run
        claim = self._replicas.claim_jobs(run, jobs)
        try:
            yield claim
        finally:
            # Otherwise the leases end with this run.
            with suppress(StoreUnavailableError):
                self._replicas.release_jobs(run, claim.mine)

    def beat(self) -> bool:
        """Keeps this replica's leases, and takes over those that have lapsed."""
        with self._beating:
            if self._has_left:
                return False
            try:
                self._beat(time.monotonic())
            except StoreError:
                self._takes_writes = False
                raise
            if self._takes_writes is False:
                log.info("the database answers again")
            self._takes_writes = True
        return False

    def _beat(self, began: float) -> None:
        patient = began < self._patient_until
        beat = self._replicas.beat(
            self._run, self._lease_seconds, self._versions, set(self._wanted), patient=patient
        )
        if beat.had_lapsed:
            self._patient_until = time.monotonic() + self._lease_seconds
        if beat.had_twin and self._has_joined:
            log.warning("another replica serves from a copy of this data folder: counting anew")
            self._run_as(self._new_name())
            return
        for jobs, news in (
            (beat.held - self._held, "this replica now does the fleet's %s"),
            (self._held - beat.held, "another replica has taken over the fleet's %s"),
        ):
            if jobs:
                log.info(news, ", ".join(sorted(jobs)))
        self._held, self._held_until = beat.held, began + self._lease_seconds
        self._has_joined = True

    def holds(self) -> dict[str, bool]:
        """For each job, whether this replica does it."""
        return {job: self._holds(job) for job in self._wanted}

    def _holds(self, job: str) -> bool:
        return job in self._held and time.monotonic() < self._held_until

    def leave(self) -> None:
        """Hands the jobs on at once."""
        if self.is_shared and self.reachable:
            with self._beating, suppress(StoreError):
                self._has_left = True
                self._replicas.leave(self._run, has_work=not self._store.spool.is_empty())

    def _run_as(self, name: str) -> None:
        self._run, self._held = Run(name, uuid.uuid4().hex), set()
        self._replicas.count_as(name)

    def _saved_name(self) -> str | None:
        with suppress(OSError, ValueError):
            return uuid.UUID(self._name_file.read_text(encoding="ascii").strip()).hex
        return None

    def _new_name(self) -> str:
        name = uuid.uuid4().hex
        # On a full disk the next start counts from zero, which Prometheus takes for a restart.
        with suppress(OSError):
            self._name_file.write_text(f"{name}\n", encoding="ascii")
        return name
