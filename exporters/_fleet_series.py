"""Keeps /metrics answering while a shared database does not."""

import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, wait

from prometheus_client.metrics_core import Metric
from prometheus_client.registry import Collector

from groundwatch._storage import StoreUnavailableError
from groundwatch.exporters._prometheus import gauge

_LASTING_GAUGES = ("groundwatch_info", "groundwatch_last_score_timestamp_seconds")


class FleetSeries(Collector):
    """In an outage the stored counters stay as they were last read, which is what they are. Means
    and verdicts would go stale, and are left out."""

    def __init__(
        self, stored: Collector, is_up: Callable[[], bool], jobs: Callable[[], Mapping[str, bool]]
    ) -> None:
        self._stored, self._is_up, self._jobs = stored, is_up, jobs
        self._lasting: list[Metric] = []
        self._one_at_a_time = threading.Lock()

    def collect(self) -> Iterator[Metric]:
        fresh = self._read_while_up()
        yield from self._lasting if fresh is None else fresh
        yield gauge(
            "groundwatch_database_up",
            "1 while the shared database answers this replica.",
            [({}, fresh is not None)],
        )
        yield gauge(
            "groundwatch_lease_held",
            "1 on the replica that does this for the fleet.",
            (({"lease": job}, is_held) for job, is_held in self._jobs().items()),
        )

    def _read_while_up(self) -> list[Metric] | None:
        """On another thread, since a database that hangs gives no error for a long time."""
        if not self._is_up():
            return None
        reading = Future[list[Metric] | None]()
        threading.Thread(target=self._read, args=(reading,), daemon=True).start()
        while self._is_up():
            if wait([reading], timeout=0.1).done:
                return reading.result()
        return None

    def _read(self, reading: Future[list[Metric] | None]) -> None:
        # Or an earlier reading could outlast a later one, and counters would fall.
        with self._one_at_a_time:
            try:
                families = list(self._stored.collect())
            except StoreUnavailableError:
                reading.set_result(None)
            except Exception as error:
                reading.set_exception(error)
            else:
                self._lasting = [
                    each
                    for each in families
                    if each.type != "gauge" or each.name in _LASTING_GAUGES
                ]
                reading.set_result(families)
