"""How long `gw.check` takes, over the built-in judge's own time for the same answers.

python -m benchmarks.check ROWS.jsonl
"""

import itertools
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median, quantiles

import groundwatch as gw
from benchmarks.service import bodies_of, traces_from
from groundwatch._core.rows import read_rows
from groundwatch.scorers._judges.lexical import BuiltinJudge
from tests.running import Service

TARGET = 3
ROWS = 300
TRACES_A_SECOND = 500
"""More than two cores score, so the queue grows throughout."""


def seconds_for(work, *arguments):
    started = time.perf_counter()
    return work(*arguments), time.perf_counter() - started


def measure(name, exchanges):
    """In turns, so that both sides meet the same load."""
    judge, checks, judged = BuiltinJudge(), [], []
    for each in exchanges:
        passages = [passage.text for passage in each.passages]
        checked, seconds = seconds_for(gw.check, each.user_input, passages, each.response)
        assert checked.judge, checked.reason
        checks.append(seconds)
        judged.append(seconds_for(judge.judge, each)[1])
    if name:
        print(
            f"{name}: median {median(checks) * 1e3:.1f} ms, 95th percentile "
            f"{quantiles(checks, n=20)[-1] * 1e3:.1f} ms; the judge {median(judged) * 1e3:.1f} ms: "
            f"{sum(checks) / sum(judged):.2f} times in all (target {TARGET})"
        )


def main(path):
    # Each row is used once, since the judge remembers passages that it has read.
    rows = [row.exchange for row in itertools.islice(read_rows(path), 3 * ROWS)]
    warm_up, idle, busy = (rows[n::3] for n in range(3))
    traffic = [
        {
            "user_input": each.user_input,
            "retrieved_contexts": [passage.text for passage in each.passages],
            "response": each.response,
        }
        for each in warm_up
    ]
    bodies, done = bodies_of(traces_from(traffic, 30 * TRACES_A_SECOND)), threading.Event()
    with tempfile.TemporaryDirectory() as folder, Service(folder, workers=None) as service:
        gw.setup(check_url=service.otlp_url)
        measure(None, warm_up)
        measure("idle", idle)

        def send():
            for body in bodies:
                service.post(body).raise_for_status()
                if done.wait(30 / len(bodies)):
                    return

        sender = threading.Thread(target=send)
        sender.start()
        time.sleep(9)
        measure("busy", busy)
        print(f"{service.total('groundwatch_queue_depth'):.0f} traces were waiting")
        done.set()
        sender.join()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
