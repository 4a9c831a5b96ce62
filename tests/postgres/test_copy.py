import random
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest
from filelock import FileLock
from sqlalchemy import select

from groundwatch._core.errors import UserError
from groundwatch._storage import Run, Store, copy_folder
from groundwatch._storage.results.tables import metadata
from tests.page.stored import answer, judged, stored
from tests.release import folder
from tests.release.test_data_folder import EXPECTED, assert_holds
from tests.support import run

KILLED = """
import os, signal, sys
from pathlib import Path
from groundwatch._storage import copy_folder

def progress(what, done, total):
    if what == "search terms":
        os.kill(os.getpid(), signal.SIGKILL)

copy_folder(Path(sys.argv[1]), sys.argv[2], progress)
"""


def copy(data, url):
    return copy_folder(data, url, lambda *_: None)


def rows(data, url=None):
    with Store(data, database=url) as store, store.results._database.read() as db:
        return {table.name: Counter(db.execute(select(table))) for table in metadata.sorted_tables}


def test_the_released_folder_arrives_whole_after_a_kill_and_only_once(tmp_path, postgres):
    data, url = folder.unpack(tmp_path), postgres.new_schema()
    killed = subprocess.run([sys.executable, "-c", KILLED, data, url], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert not rows(data, url)["exchanges"]

    done = run("copy", "--data", data, "--database", url)
    count = rows(data)["results"].total()
    assert f"copied {count:,} results" in done.stdout
    assert f"search terms: {count:,} of {count:,}" in done.stderr
    assert copy(data, url) is None
    assert rows(data, url) == rows(data)

    with folder.serving(data, database=url) as service:
        assert_holds(folder.read_by_api(service), EXPECTED["api"])
        service.wait_for_traces(2, service_name=folder.WAITING, outcome="scored")


def test_every_page_reads_the_same_from_the_copy(tmp_path, postgres, monkeypatch):
    chance, url, labels = random.Random(3), postgres.new_schema(), ["version", "tenant"]
    with stored(tmp_path, database=None, metric_labels=labels) as site:
        exchanges = [
            answer(
                chance.choice(("When do you open?", "有給休暇は何日？", "怎么退货？")),
                service=chance.choice(("depot", "Depot", "窓口")),
                labels={"version": chance.choice("aB_"), "tenant": chance.choice("xYé")},
                age=chance.random() ** 3 * 200_000,
            )
            for _ in range(400)
        ]
        site.add_all(
            (each, *(judged(each, chance.random(), j) for j in ("builtin", "llm")[: 1 + n % 2]))
            for n, each in enumerate(exchanges)
        )
        for category in ("b", None, "A") * 8:
            draw = site.get("review", service="depot")
            site.put(draw["id"], "label", faithful=chance.random() < 0.5, ticket=draw["ticket"])
            site.put(draw["id"], "golden", category=category)
    copy(tmp_path, url)

    paths = ("", "answers", "accuracy", "golden", "feedback", f"traces/{draw['id']}")
    queries = ("", "service=depot&range=7d", "q=休暇", "q=退货&judge=llm", "label=tenant:é")
    now, pages = time.time(), []
    monkeypatch.setattr(time, "time", lambda: now)
    for database in None, url:
        with stored(tmp_path, database=database, metric_labels=labels) as site:
            pages.append([site.web.get(f"/{p}?{q}").text for p in paths for q in queries])
    for in_sqlite, in_postgres in zip(*pages, strict=True):
        expected = in_sqlite.replace(f"--data {tmp_path}", "--database URL")
        assert in_postgres.splitlines() == expected.splitlines()


def test_numbers_go_on_past_deleted_rows_and_a_second_run_revives_nothing(tmp_path, postgres):
    url = postgres.new_schema()
    with stored(tmp_path, database=None) as site:
        first, second, last = (site.add(session_id="a\0b") for _ in range(3))
        site.put(first, "label", faithful=True)
        site.store.delete([last])
    assert copy(tmp_path, url) == 2
    with stored(tmp_path, database=url) as site:
        new = site.add(session_id="a\0b")
        site.put(new, "label", faithful=False)
        assert site.store.results.answers.latest_seq() == 4
        site.store.delete([second])
        assert copy(tmp_path, url) is None
        assert sorted(site.ids(session="a\0b")) == sorted([first, new])


def test_it_never_mixes(tmp_path, postgres):
    copied, used = postgres.new_schema(), postgres.new_schema()
    for name, url in ("one", None), ("other", None), ("replica", used):
        with stored(tmp_path / name, database=url) as site:
            site.add()
    copy(tmp_path / "one", copied)
    with stored(tmp_path / "one", database=None) as site:
        site.add()
    for name, url in ("one", used), ("one", copied), ("other", copied):
        before = rows(tmp_path, url)
        with pytest.raises(UserError, match="copy into an empty database"):
            copy(tmp_path / name, url)
        assert rows(tmp_path, url) == before


def test_a_database_without_traces_counts_as_empty_once_its_replicas_stop(tmp_path, postgres):
    url, replica = postgres.new_schema(), Run("replica", "run")
    with stored(tmp_path, database=None) as site:
        site.add()
    with stored(tmp_path, database=url) as site:
        site.store.results.replicas.beat(replica, 600, {}, ["drift"], patient=False)
        with pytest.raises(UserError, match="stop it until the copy is done"):
            copy(tmp_path, url)
        site.store.results.replicas.leave(replica, has_work=False)
    assert copy(tmp_path, url) == 1
    assert rows(tmp_path, url) == rows(tmp_path)


def test_a_folder_that_is_served_or_empty_is_refused(tmp_path, postgres):
    with pytest.raises(UserError, match="holds no results"):
        copy(tmp_path, postgres.new_schema())
    Store(tmp_path, create=True).close()
    with FileLock(tmp_path / "serve.lock"), pytest.raises(UserError, match="stop it"):
        copy(tmp_path, postgres.new_schema())
