"""Whether `score` keeps its memory constant and its cores busy as a JSON Lines file grows.

python -m benchmarks.score_scaling [ROWS]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

GROWTH = 8
MEMORY_TARGET = 1.2
CORES_TARGET = 0.75
"""Of the speed-up that the cores would allow."""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    reader_cpu_seconds: float
    """Of the main process, whose work no further core can share."""
    megabytes: float


def write_rows(path: Path, count: int) -> Path:
    chance = random.Random(1)

    def sentence() -> str:
        shelf, boxes = chance.randrange(10_000), chance.randrange(500)
        return f"Shelf {shelf} in the {chance.choice(('north', 'south'))} hall holds {boxes} boxes."

    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            passages = [[sentence() for _ in range(6)] for _ in range(4)]
            row = {
                "id": f"row-{number}",
                "user_input": "How many boxes do the shelves in the hall hold?",
                "retrieved_contexts": [" ".join(passage) for passage in passages],
                "response": f"{passages[0][2]} {passages[2][1]} {sentence()}",
            }
            print(json.dumps(row), file=file)
    return path


def score(path: Path, workers: int) -> Run:
    command = [sys.executable, "-m", "groundwatch", "score", str(path), "--format", "jsonl"]
    started, peak, cpu = time.monotonic(), 0, {}
    process = psutil.Popen([*command, "--workers", str(workers)], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
            cpu |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
        time.sleep(0.1)
    if process.returncode:
        sys.exit("score failed")
    return Run(time.monotonic() - started, sum(cpu.values()), cpu[process.pid], peak / 1e6)


def main() -> None:
    rows, cores = int(sys.argv[1]) if len(sys.argv) > 1 else 8000, os.cpu_count() or 1
    with tempfile.TemporaryDirectory() as folder:
        small = score(write_rows(Path(folder, "small.jsonl"), rows // GROWTH), cores)
        path = write_rows(Path(folder, "large.jsonl"), rows)
        large, alone = score(path, cores), score(path, 1)
    print(
        f"memory: {small.megabytes:.0f} MB for {rows // GROWTH} rows, {large.megabytes:.0f} MB for"
        f" {rows}: {large.megabytes / small.megabytes:.2f} times (target at most {MEMORY_TARGET})"
    )
    print(
        f"speed: {rows / alone.seconds:.0f} rows/s on one core, {rows / large.seconds:.0f} on"
        f" {cores}: {alone.seconds / large.seconds:.2f} times"
        f" (target at least {CORES_TARGET * cores:.2f}, on an idle machine)"
    )
    print(
        f"CPU time: {large.cpu_seconds / alone.cpu_seconds:.2f} times that of one process, and"
        f" {large.reader_cpu_seconds / large.cpu_seconds:.0%} of it in the main one"
    )


if __name__ == "__main__":
    main()
