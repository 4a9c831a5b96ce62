"""Whether each page answers as fast with a million stored results as with ten thousand.

python -m benchmarks.page_scaling [RESULTS]

It needs about 3 GB in the temporary folder, and six minutes of CPU time.
"""

import statistics
import sys
import tempfile
import threading
import time
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.page_traffic import Traffic
from tests.page.stored import Stored, stored

SMALL, TARGET = 10_000, 3
_SECONDS = 29 * 86_400
"""Both stores span the same time, so the large one has a hundred times the traffic."""
_DISTINCT = 5000
_AT_ONCE = 1000
_ROUNDS = 9
_LABELS = 100


def fill(site: Stored, count: int) -> None:
    """Records copies of a few thousand answers, as the service would."""
    patterns = list(Traffic().answers(_DISTINCT, words=15, passages=2))
    start = time.time() - _SECONDS

    def copy(number: int) -> list[object]:
        at = datetime.fromtimestamp(start + number * _SECONDS / count, UTC)
        return [replace(x, id=f"{number:032x}", time=at) for x in patterns[number % _DISTINCT]]

    for first in range(1, count + 1, _AT_ONCE):
        site.add_all(map(copy, range(first, min(first + _AT_ONCE, count + 1))))
    site.add("Where is the one zeppelin?", "In hall 2.", age=_SECONDS / 2)
    for _ in range(_LABELS):
        draw = site.get("review")
        site.put(draw["id"], "label", faithful=draw["id"][-1] > "3", ticket=draw["ticket"])
        site.put(draw["id"], "golden")


def addresses(site: Stored) -> dict[str, str]:
    words = Traffic().words
    alert = "/answers?service=depot&judge=builtin&since=6h&label=version:v2&metric=faithfulness"
    return {
        "overview": "/",
        "overview, 1h": "/?range=1h",
        "overview, 30d": "/?range=30d",
        "answers": "/answers",
        "answers, page 2": f"/answers?cursor={site.get('answers')['next']}",
        "answers, from an alert": alert,
        "answers, one old day": "/answers?since=20d&until=19d",
        "answers, by diagnosis": "/answers?diagnosis=ok",
        "answers, by document": "/answers?document=doc-7",
        "search, common word": f"/answers?q={words[0]}",
        "search, two words": f"/answers?q={words[20]}+{words[30]}",
        "search, one match": "/answers?q=zeppelin",
        "search, no match": "/answers?q=submarine",
        "search, a document": "/answers?q=doc-7",
        "search, a label": "/answers?q=version:+v2",
        "one answer": f"/traces/{SMALL // 2:032x}",
        "review": "/review",
        "accuracy": "/accuracy",
        "golden set": "/golden",
        "feedback": "/feedback",
        "metrics": "/metrics",
    }


def cpu_milliseconds(site: Stored, address: str) -> float:
    started = time.process_time()
    site.web.get(address).raise_for_status()
    return (time.process_time() - started) * 1000


def write_milliseconds(site: Stored, pages: list[str]) -> list[float]:
    """How long batches of answers take to store, while a reader asks for page after page."""
    done = threading.Event()

    def read() -> None:
        while pages and not done.is_set():
            for address in pages:
                site.web.get(address).raise_for_status()

    reader = threading.Thread(target=read)
    reader.start()
    taken, traffic = [], Traffic()
    for _ in range(200):
        batch = list(traffic.answers(5, words=15, passages=2))
        started = time.monotonic()
        site.add_all(batch)
        taken.append((time.monotonic() - started) * 1000)
        time.sleep(0.02)
    done.set()
    reader.join()
    return taken


def compare(small: Stored, large: Stored) -> None:
    few, many = addresses(small), addresses(large)
    for name in few:
        rounds = [
            (cpu_milliseconds(small, few[name]), cpu_milliseconds(large, many[name]))
            for _ in range(_ROUNDS)
        ]
        before, after = map(statistics.median, zip(*rounds, strict=True))
        print(
            f"{name:24} {before:5.1f} ms, {after:5.1f} ms:"
            f" {after / before:.2f} times (target at most {TARGET})"
        )
    for name, pages in (("alone", []), ("beside a reader", list(many.values()))):
        taken = write_milliseconds(large, pages)
        print(f"a write {name}: median {statistics.median(taken):.0f} ms, most {max(taken):.0f} ms")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100 * SMALL
    with (
        tempfile.TemporaryDirectory() as folder,
        stored(Path(folder, "small")) as small,
        stored(Path(folder, "large")) as large,
    ):
        fill(small, SMALL)
        fill(large, count)
        print(f"CPU time of a request with {SMALL:,} results, and with {count:,}")
        compare(small, large)


if __name__ == "__main__":
    main()
