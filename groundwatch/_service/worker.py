"""A scoring process: reads traces and runs the local judges. It never touches the store."""

import math
import multiprocessing
import os
import signal
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from groundwatch._core.logs import configure_logging
from groundwatch._core.pickling import pickle_records_quickly
from groundwatch._core.settings import Settings
from groundwatch._core.settings.judging import JudgeChoice
from groundwatch._service.judges import Judgement, LiveJudge
from groundwatch.collector import extract
from groundwatch.records import Exchange

_START_SECONDS = 300
_NICER = 10


class Task(NamedTuple):
    trace_id: str
    payloads: list[tuple[str, bytes]]


class _Check(NamedTuple):
    judge: str
    exchange: Exchange


class TraceResult(NamedTuple):
    """What a worker made of a trace: an exchange with its judgements, or why there is none."""

    service: str
    exchange: Exchange | None = None
    judgements: Sequence[Judgement] = ()
    reason: str | None = None
    hint: str | None = None
    finished: bool = True
    """The request around the answer has ended."""
    session_id: str | None = None
    """Where there is no exchange to tell it."""
    began: float = 0


class WorkerDiedError(Exception):
    """It crashed or hung while it held the tasks."""


class WorkerUnavailableError(Exception):
    """It could not be started or was stopped, which is no fault of the tasks."""


class Worker:
    """The service's handle on one process, which is started on first use and after a crash."""

    def __init__(self, settings: Settings, judges: Sequence[JudgeChoice]) -> None:
        self._settings = settings
        self._judges = judges
        self._running: tuple[BaseProcess, Connection] | None = None
        self._retired = False
        self._gives_way = False

    def start(self) -> Connection:
        if self._running and self._running[0].is_alive():
            return self._running[1]
        self._stop()
        if self._retired:
            raise WorkerUnavailableError
        # Forking would copy locks that gRPC's and our own threads hold.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(
            target=_serve, args=(theirs, self._settings, self._judges), daemon=True
        )
        try:
            with theirs:
                process.start()
            self._running = process, ours
            self._await(ours, _START_SECONDS)
        except (EOFError, OSError) as error:
            self._stop()
            raise WorkerUnavailableError from error
        if self._gives_way:
            self.give_way()
        return ours

    def give_way(self) -> None:
        """From now on the process gets a core only after those that a user waits for."""
        self._gives_way = True
        if (running := self._running) and (pid := running[0].pid) and hasattr(os, "setpriority"):
            with suppress(OSError):
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICER
                os.setpriority(os.PRIO_PROCESS, pid, niceness)

    def read(self, tasks: Sequence[Task]) -> list[TraceResult]:
        readings: list[TraceResult] = self._ask(tasks, self._settings.worker_timeout)
        return readings

    def check(self, judge: str, exchange: Exchange, seconds: float) -> Judgement:
        judgement: Judgement = self._ask(_Check(judge, exchange), seconds)
        return judgement

    def _ask(self, message: Sequence[Task] | _Check, seconds: float) -> Any:
        connection = self.start()
        try:
            connection.send(message)
            return self._await(connection, seconds)
        except (EOFError, OSError) as error:
            self._stop()
            raise WorkerUnavailableError if self._retired else WorkerDiedError from error

    def retire(self) -> None:
        """May be called from another thread than the one that waits for the process."""
        self._retired = True
        if running := self._running:
            running[0].kill()

    @staticmethod
    def _await(connection: Connection, seconds: float) -> Any:
        # In steps, so that time in which both processes were frozen counts as one.
        steps = math.ceil(seconds)
        if not any(connection.poll(seconds / steps) for _ in range(steps)):
            raise TimeoutError
        return connection.recv()

    def _stop(self) -> None:
        if self._running:
            (process, connection), self._running = self._running, None
            process.kill()
            process.join()
            connection.close()


def _serve(connection: Connection, settings: Settings, judges: Sequence[JudgeChoice]) -> None:
    # Ctrl-C and systemd signal the whole group, and the service still needs us to drain.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    configure_logging()
    pickle_records_quickly()
    live = [LiveJudge(choice, settings) for choice in judges]
    by_name = {each.judge.name: each for each in live}
    try:
        connection.send([])
        while True:
            message = connection.recv()
            if isinstance(message, _Check):
                connection.send(by_name[message.judge].check(message.exchange))
            else:
                connection.send(_read_all(message, live, settings))
    except (EOFError, ConnectionError):
        return  # The service is gone.


def _read_all(
    tasks: Sequence[Task], judges: Sequence[LiveJudge], settings: Settings
) -> list[TraceResult]:
    keeps_images = any(getattr(each.judge, "sees_images", False) for each in judges)
    readings = [_read(task, settings, keeps_images) for task in tasks]
    judgements: defaultdict[str, list[Judgement]] = defaultdict(list)
    for judge in judges:
        drawn = [r.exchange for r in readings if r.exchange and judge.draws(r.exchange.id)]
        for judgement in judge.score(drawn, [judge.sample] * len(drawn)):
            judgements[judgement.result.id].append(judgement)
    return [
        reading._replace(judgements=judgements[task.trace_id])
        for task, reading in zip(tasks, readings, strict=True)
    ]


def _read(task: Task, settings: Settings, keeps_images: bool) -> TraceResult:
    found = extract(
        task.trace_id,
        [ExportTraceServiceRequest.FromString(p) for kind, p in task.payloads if kind == "traces"],
        [ExportLogsServiceRequest.FromString(p) for kind, p in task.payloads if kind == "logs"],
        settings,
        keeps_images=keeps_images,
    )
    if found.exchange is None:
        return TraceResult(
            found.service, reason=found.reason, hint=found.hint, session_id=found.session_id
        )
    return TraceResult(found.service, found.exchange, finished=found.finished)
