"""Whether each page answers as fast with a million stored results as with ten thousand.

python -m benchmarks.page_scaling [sqlite|postgres] [RESULTS]

It needs 2 GB in the temporary folder and three minutes of CPU time; PostgreSQL needs three times
both, and Linux.
"""

import argparse
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.page_filling import SECONDS, fill
from benchmarks.page_traffic import Traffic
from tests.page.stored import Stored, stored
from tests.servers.postgres import USER, Postgres

SMALL, TARGET = 10_000, 3
_ROUNDS = 9
_LABELS = 100


def add_rarities(site: Stored) -> None:
    site.add("Where is the one zeppelin?", "In hall 2.", age=SECONDS / 2)
    site.add("飛艇在哪里？", "在二号厅。", age=SECONDS / 2)
    for _ in range(_LABELS):
        draw = site.get("review")
        site.put(draw["id"], "label", faithful=draw["id"][-1] > "3", ticket=draw["ticket"])
        site.put(draw["id"], "golden")


def addresses(site: Stored) -> dict[str, str]:
    words = Traffic().words
    japanese = next(word for word in Traffic(japanese=True).words if len(word) > 1)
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
        "search, Japanese": f"/answers?q={japanese}",
        "search, one in Chinese": "/answers?q=飛艇",
        "search, never together": f"/answers?q={words[0]}+{japanese}",
        "one answer": f"/traces/{SMALL // 2:032x}",
        "review": "/review",
        "accuracy": "/accuracy",
        "golden set": "/golden",
        "feedback": "/feedback",
        "metrics": "/metrics",
    }


def cpu_clock(server: Postgres | None) -> Callable[[], float]:
    """Of this process, and of the server's processes that are connected to it by now."""
    query = f"SELECT pid FROM pg_stat_activity WHERE usename = '{USER}'"
    files = [Path(f"/proc/{pid}/schedstat") for (pid,) in (server.sql(query) if server else ())]
    return lambda: time.process_time() + sum(int(f.read_bytes().split()[0]) for f in files) / 1e9


def cpu_milliseconds(site: Stored, address: str, clock: Callable[[], float]) -> float:
    started = clock()
    site.web.get(address).raise_for_status()
    return (clock() - started) * 1000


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


def compare(small: Stored, large: Stored, clock: Callable[[], float]) -> None:
    few, many = addresses(small), addresses(large)
    for name in few:
        rounds = [
            (cpu_milliseconds(small, few[name], clock), cpu_milliseconds(large, many[name], clock))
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", nargs="?", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("results", nargs="?", type=int, default=100 * SMALL)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder, server, sites = stack.enter_context(tempfile.TemporaryDirectory()), None, []
        if arguments.database == "postgres":
            server = stack.enter_context(Postgres(folder, max_wal_size="4GB"))
        for name, count in ("small", SMALL), ("large", arguments.results):
            site = stored(Path(folder, name), database=server and server.new_schema())
            sites.append(stack.enter_context(site))
            fill(sites[-1], count)
            add_rarities(sites[-1])
        print(f"CPU time of a request with {SMALL:,} results, and with {arguments.results:,}")
        compare(*sites, cpu_clock(server))


if __name__ == "__main__":
    main()
