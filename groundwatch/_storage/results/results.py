"""The results and all that hangs on them, in parts that share one database."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from groundwatch._storage.results.answers import StoredAnswers
from groundwatch._storage.results.database import Database
from groundwatch._storage.results.deletion import Deletion
from groundwatch._storage.results.draws import ReviewQueue
from groundwatch._storage.results.drift import DriftStates
from groundwatch._storage.results.feedback import FeedbackLog
from groundwatch._storage.results.indexing import index_leftovers
from groundwatch._storage.results.kept import refresh_migrated_copies
from groundwatch._storage.results.outcomes import Outcomes
from groundwatch._storage.results.pseudonyms import Pseudonyms
from groundwatch._storage.results.recording import Recording
from groundwatch._storage.results.replicas import ReplicaDatabase, Replicas
from groundwatch._storage.results.rescoring import Rescoring
from groundwatch._storage.results.retention import Retention
from groundwatch._storage.results.reviews import Reviews
from groundwatch._storage.results.rollups import Rollups
from groundwatch._storage.results.search import AnswerSearch
from groundwatch._storage.results.state import SavedState
from groundwatch._storage.results.topics import StoredTopics
from groundwatch._storage.results.totals import Totals


class Results:
    """Each call that writes is one transaction."""

    def __init__(self, database: Database) -> None:
        as_replica = ReplicaDatabase(database)
        self._database = database = cast(Database, as_replica)
        self.replicas = Replicas(as_replica)
        self.record = Recording(database)
        self.answers = StoredAnswers(database)
        self.outcomes = Outcomes(database)
        self.rescoring = Rescoring(database)
        self.search = AnswerSearch(database)
        self.rollups = Rollups(database)
        self.totals = Totals(database)
        self.reviews = Reviews(database)
        self.review_queue = ReviewQueue(database)
        self.pseudonyms = Pseudonyms(database)
        self.feedback = FeedbackLog(database)
        self.drift = DriftStates(database)
        self.state = SavedState(database)
        self.topics = StoredTopics(database)
        self.retention = Retention(database)
        self.deletion = Deletion(database)
        # Only a file's migration leaves these, and a server may be away.
        if not database.failing:
            index_leftovers(database)
            refresh_migrated_copies(database)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """The thread's reads inside the block see one moment. Keep it short."""
        with self._database.read():
            yield

    @property
    def failing(self) -> bool:
        return self._database.failing

    def bytes_used(self) -> int:
        return self._database.bytes_used()

    def reclaim(self) -> bool:
        return self._database.reclaim()

    def shrink(self) -> bool:
        return self._database.shrink()

    def probe(self) -> None:
        self._database.probe()

    def scrub(self) -> None:
        self._database.scrub()

    def close(self) -> None:
        self._database.close()
