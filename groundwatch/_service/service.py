"""The service: starts its parts in order, and stops them in reverse."""

import logging
import shutil
import socket
import time
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Self

from prometheus_client import CollectorRegistry, ProcessCollector, disable_created_metrics

from groundwatch._core.settings import Settings
from groundwatch._core.settings.types import HostPort
from groundwatch._service.alarms import Alarms
from groundwatch._service.checks.checker import Checker
from groundwatch._service.checks.route import CheckRoute
from groundwatch._service.deletions import DeletionFollower
from groundwatch._service.fleet import Fleet
from groundwatch._service.housekeeping import Housekeeping
from groundwatch._service.judges import export_budget, live_judges, versions_of
from groundwatch._service.listeners import GrpcListener, HttpListener, bind, check_access
from groundwatch._service.pipeline import Pipeline
from groundwatch._service.tasks import Loops, Step, logging_failures
from groundwatch._service.topics import TopicsJob
from groundwatch._storage import Store
from groundwatch.collector import Ingest, otlp_app, otlp_server, session_of
from groundwatch.exporters import FleetSeries, ReplicaSeries, StoredSeries, add_page, web_app

if TYPE_CHECKING:
    from groundwatch.collector import KafkaSource
    from groundwatch.exporters import EventExporter

log = logging.getLogger(__name__)


class Service:
    """Runs on background threads from `__enter__`; `__exit__` drains and stops it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        """With the ports that were really bound, once it runs."""
        self._registry = CollectorRegistry()
        self._phase = "starting"
        self._drain_until = 0.0
        self._loops = Loops()

    def __enter__(self) -> Self:
        check_access(self.settings)
        with ExitStack() as parts:
            self._parts = parts
            self._start()
            self._parts = parts.pop_all()
        self._phase, self._pipeline.is_receiving = "running", True
        return self

    def __exit__(self, *_: object) -> None:
        self._phase = "stopping"
        self._drain_until = time.monotonic() + self.settings.shutdown_grace
        self._parts.close()

    def _start(self) -> None:
        sockets = self._bind_ports()
        self.store = self._parts.enter_context(Store.of(self.settings, create=True, patient=True))
        served = f"another groundwatch serves from {self.settings.data}: give each its own --data"
        self._parts.enter_context(self.store.folder.claimed(served))
        if advice := self.store.folder.why_too_small(self.settings):
            log.warning("%s", advice)
        self._judges = live_judges(self.settings, self.store.results.state)
        self._freeze_fitted_model()
        self._fleet = Fleet(self.store, self.settings, versions_of(self._judges))
        self._parts.callback(self._fleet.leave)
        self._events = self._event_exporter()
        ingest = Ingest(self.store.spool, self.settings, self._registry)
        kafka = self._kafka(ingest)
        self._start_scoring()
        self._start_checking()
        self._start_exporters(sockets.get("web"))
        self._join_fleet()
        self._parts.callback(lambda: self._pipeline.drain(self._drain_until))
        if kafka:
            kafka.start()
            self._parts.callback(kafka.stop_reading)
        self._start_receivers(ingest, sockets.get("otlp_http"))

    def _bind_ports(self) -> dict[str, socket.socket]:
        sockets = {
            name: self._parts.enter_context(bind(name, address))
            for name in ("otlp_http", "otlp_grpc", "web")
            if (address := getattr(self.settings, name))
        }
        bound = {
            name: HostPort(getattr(self.settings, name).host, each.getsockname()[1])
            for name, each in sockets.items()
        }
        self.settings = self.settings.model_copy(update=bound)
        # gRPC binds for itself, but explains a busy port in a page of its own logs.
        if "otlp_grpc" in sockets:
            sockets.pop("otlp_grpc").close()
        return sockets

    def _freeze_fitted_model(self) -> None:
        """Workers start at any time, and must not find a model that was fitted since."""
        if (model := self.settings.fitted_model) and model.is_file():
            copy = self.settings.data / "model-in-use.json"
            # On a full disk the service still starts.
            with suppress(OSError):
                shutil.copyfile(model, copy)
                self.settings = self.settings.model_copy(update={"fitted_model": copy})

    def _repeat_once(self, job: str, step: Step, pause: float) -> None:
        """On one replica of the fleet at a time."""
        self._loops.repeat(job, self._fleet.once(job, self._pipeline.once_resumed(step)), pause)

    def _join_fleet(self) -> None:
        fleet, repeat = self._fleet, self._loops.repeat
        if fleet.is_shared:
            with logging_failures("joining"):
                fleet.beat()
            repeat("heartbeat", fleet.beat, pause=fleet.beat_seconds)
            repeat("ping", fleet.ping, pause=0.5)
            repeat("deletions", DeletionFollower(self.store, self.settings).step, pause=1)

    def _event_exporter(self) -> "EventExporter | None":
        if not self.settings.events_endpoint:
            return None
        from groundwatch.exporters import EventExporter

        return EventExporter(self.store.results, self.settings, self._registry)

    def _kafka(self, ingest: Ingest) -> "KafkaSource | None":
        if not self.settings.kafka:
            return None
        from groundwatch.collector import KafkaSource

        source = KafkaSource(ingest, self.store.spool, self.settings, self._registry)
        self._parts.callback(source.close)
        return source

    def _start_scoring(self) -> None:
        store, settings, fleet = self.store, self.settings, self._fleet
        begin_events = self._events.begin if self._events else None
        self._pipeline = Pipeline(store, settings, self._judges, fleet, begin_events)
        self._parts.callback(self._pipeline.close)
        self._parts.callback(self._loops.end)
        self._pipeline.start()
        for task, step, pause in self._pipeline.tasks(self._loops.stop):
            self._loops.repeat(task, step, pause)
        self._loops.repeat("housekeeping", Housekeeping(store, settings, fleet).step, pause=2)

    def _start_checking(self) -> None:
        results, give_way = self.store.results, self._pipeline.give_way
        checker = Checker(self.settings, self._judges, results, self._registry, give_way)
        self._parts.callback(checker.close)
        self._checks = CheckRoute(checker, self.settings)

    def _start_exporters(self, web: socket.socket | None) -> None:
        settings, store, registry = self.settings, self.store, self._registry
        disable_created_metrics()  # type: ignore[no-untyped-call]
        ProcessCollector(registry=registry)
        fractions = {live.judge.name: live.sample for live in self._judges}
        # The spool first: work that has left it is then in the totals.
        registry.register(ReplicaSeries(store, settings, fractions))
        stored = registry
        if store.is_shared:
            stored = CollectorRegistry()
            registry.register(FleetSeries(stored, self._fleet.is_database_up, self._fleet.holds))
        stored.register(StoredSeries(store.results, settings))
        export_budget(self._judges, stored)
        metrics = {metric.name: metric for live in self._judges for metric in live.metrics}
        alarms = Alarms(store.results, settings, self._judges, metrics, registry)
        self.drift = alarms.drift
        for task, step in alarms.tasks(self._fleet):
            self._loops.repeat(task, step, pause=1)
        if settings.topics_interval:
            topics = TopicsJob(store.results, settings, self._loops.stop)
            self._repeat_once("topics", topics.step, pause=2)
        if self._events:
            self._repeat_once("events", self._events.step, pause=1)
        if web:
            app = web_app(registry, settings, self._why_unready)
            caveats = {live.judge.name: live.caveat for live in self._judges if live.caveat}
            add_page(
                app,
                store,
                settings,
                stored,
                metrics,
                self.drift,
                caveats,
                partial(session_of, settings),
            )
            self._checks.add_to_web_port(app)
            self._parts.callback(HttpListener(app, web, settings).close)

    def _start_receivers(self, ingest: Ingest, http: socket.socket | None) -> None:
        settings = self.settings
        if settings.otlp_grpc:
            grpc = GrpcListener(otlp_server(ingest, settings), settings.otlp_grpc, settings)
            self._parts.callback(grpc.close)
        if http:
            app = otlp_app(ingest, settings)
            app.routes.append(self._checks.on_otlp_port())
            self._parts.callback(HttpListener(app, http, settings).close)

    def _why_unready(self) -> str | None:
        if self._phase != "running":
            return self._phase
        if self.store.folder.damage:
            return "the database is damaged: see the log"
        return "the disk cannot be written" if self.store.failing else None
