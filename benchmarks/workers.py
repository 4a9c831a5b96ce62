"""How much a second worker process adds, when `serve` reads a filled Kafka topic.

python -m benchmarks.workers [DATA]

DATA is a folder of JSON Lines files with `user_input`, `retrieved_contexts` and `response`.
Without it, the rows are generated. Needs `python -m tests.servers install`.
"""

import itertools
import json
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import psutil

from benchmarks.score_scaling import write_rows
from tests.kafka.helpers import TRACES, Topics
from tests.running import Service, rag_trace
from tests.servers.install import HOW_TO_INSTALL, KAFKA_JARS
from tests.servers.kafka import Kafka

TARGET = 1.5
TRACES_IN_TOPIC = 12_000
WRITTEN_A_SECOND = 200
WARM_UP_SECONDS = 4
MEASURED_SECONDS = 15
TURNS = (1, 2, 2, 1, 1, 2, 2, 1)
"""The speed of shared cores drifts from minute to minute, so the two take turns."""
_FIELDS = ("user_input", "retrieved_contexts", "response")


class Reading(NamedTuple):
    time: float
    traces: float
    main_cpu: float
    worker_cpu: float


class Run(NamedTuple):
    traces_a_second: float
    main_ms: float
    worker_ms: float
    """CPU for each trace."""
    megabytes: float
    """Of the main process."""


def read_rows(folder: Path) -> list[dict[str, Any]]:
    lines = (line for path in sorted(folder.rglob("*.jsonl")) for line in path.open("rb"))
    rows = [
        row for row in map(json.loads, filter(bytes.strip, lines)) if all(map(row.get, _FIELDS))
    ]
    if not rows:
        sys.exit(f"no row in {folder}/**/*.jsonl has {', '.join(_FIELDS)}")
    random.Random(1).shuffle(rows)
    return rows


def fill(topics: Topics, rows: list[dict[str, Any]]) -> None:
    """As if the traces had been written at an even rate, an hour ago."""
    topics.create(spans=4, logs=4)
    start = time.time() - 3600
    with topics.broker.producer(compression_type="zstd", batch_size=2**18, linger_ms=500) as writer:
        for index, row in zip(range(TRACES_IN_TOPIC), itertools.cycle(rows)):
            at = start + index / WRITTEN_A_SECOND
            trace = rag_trace(*(row[field] for field in _FIELDS), at=at)
            topics.send(writer, trace, timestamp_ms=int(at * 1000))


def read(service: Service) -> Reading:
    main = psutil.Process(service.process.pid)
    workers = sum(sum(child.cpu_times()[:2]) for child in main.children())
    return Reading(time.monotonic(), service.total(TRACES), sum(main.cpu_times()[:2]), workers)


def measure(topics: Topics, workers: int, group: str) -> Run:
    with topics.replica(workers=workers, kafka_group=group, trace_settle=7) as service:
        service.wait_for_traces(1)
        time.sleep(WARM_UP_SECONDS)
        first = last = read(service)
        # It stops short of the topic's end, where workers would idle.
        while last.time < first.time + MEASURED_SECONDS and last.traces < 0.85 * TRACES_IN_TOPIC:
            time.sleep(1)
            last = read(service)
        megabytes = psutil.Process(service.process.pid).memory_info().rss / 1e6
    seconds, traces, main, worker = (b - a for a, b in zip(first, last, strict=True))
    return Run(traces / seconds, main / traces * 1000, worker / traces * 1000, megabytes)


def main() -> None:
    if not KAFKA_JARS.exists():
        sys.exit(f"needs Kafka: {HOW_TO_INSTALL}")
    with tempfile.TemporaryDirectory() as name, Kafka(name) as broker:
        folder = Path(name)
        given = Path(sys.argv[1]) if len(sys.argv) > 1 else None
        rows = read_rows(given or write_rows(folder / "rows.jsonl", TRACES_IN_TOPIC).parent)
        topics = Topics(broker, folder)
        fill(topics, rows)
        taken: dict[int, list[Run]] = {1: [], 2: []}
        for turn, workers in enumerate(TURNS):
            taken[workers].append(measure(topics, workers, f"turn-{turn}"))
    runs = {workers: Run(*map(mean, zip(*each, strict=True))) for workers, each in taken.items()}
    for workers, run in runs.items():
        each = ", ".join(f"{one.traces_a_second:.0f}" for one in taken[workers])
        print(
            f"workers: {workers}: {run.traces_a_second:.0f} traces/s ({each}); CPU for each,"
            f" {run.worker_ms:.2f} ms in workers and {run.main_ms:.2f} ms in the main process,"
            f" which holds {run.megabytes:.0f} MB"
        )
    ratio = runs[2].traces_a_second / runs[1].traces_a_second
    print(f"two workers against one: {ratio:.2f} times (target at least {TARGET}, on idle cores)")


if __name__ == "__main__":
    main()
