"""Resident memory of each process over many traces, and with traces ten times the usual size.

python -m benchmarks.memory ROWS.jsonl [TRACES]
"""

import sys
import tempfile
import time
from pathlib import Path

from benchmarks.service import bodies_of, post_all, processes, traces_from, wait_until_idle
from tests.running import Service
from tests.support import json_lines

TARGET_MB = 300
REPORTS = 10
ROUND = 1700


def tenfold(rows):
    """Ten rows' passages and answers in one."""
    groups = [rows[start : start + 10] for start in range(0, len(rows) - 9, 10)]
    return [
        {
            "user_input": group[0]["user_input"],
            "retrieved_contexts": [text for row in group for text in row["retrieved_contexts"]],
            "response": " ".join(row["response"] for row in group),
        }
        for group in groups
    ]


def shortened(rows):
    """What leaks with the number of traces shows as well in short ones, in a third of the time."""
    return [
        {
            "user_input": row["user_input"],
            "retrieved_contexts": [text[:200] for text in row["retrieved_contexts"][:1]],
            "response": row["response"][:80],
        }
        for row in rows
    ]


def watch(title, rows, count, folder):
    print(f"{title}: peak resident MB in each tenth of the run, service / largest worker")
    peaks = []
    # Retention is small, so that the run includes deletion and needs little disk.
    with Service(folder, workers=2, retention_size="500MiB") as service:
        for tenth in range(1, REPORTS + 1):
            main = worker = 0
            for start in range(0, count // REPORTS, ROUND):
                post_all(
                    service, bodies_of(traces_from(rows, min(ROUND, count // REPORTS - start)))
                )
                while True:
                    ours, *theirs = (each.memory_info().rss / 1e6 for each in processes(service))
                    main, worker = max(main, ours), max(worker, *theirs)
                    if service.total("groundwatch_queue_depth") < ROUND:
                        break
                    time.sleep(0.5)
            peaks.append(max(main, worker))
            print(f"  {tenth * count // REPORTS:>8,} traces  {main:.0f} / {worker:.0f}", flush=True)
        wait_until_idle(service)
        scored = service.total("groundwatch_traces_total", outcome="scored")
    print(
        f"  {scored:,.0f} scored; peak {max(peaks):.0f} MB (target {TARGET_MB}); "
        f"the last tenth is {peaks[-1] / peaks[1]:.2f} times the second"
    )


def main():
    rows = json_lines(Path(sys.argv[1]).read_text(encoding="utf-8"))
    count = int(sys.argv[2]) if sys.argv[2:] else 500_000
    with tempfile.TemporaryDirectory() as folder:
        watch("ten times the size", tenfold(rows), count // 250, Path(folder))
        watch("short traces", shortened(rows), count, Path(folder))


if __name__ == "__main__":
    main()
