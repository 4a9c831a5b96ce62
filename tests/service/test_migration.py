"""Migrating format 1, when that does not go smoothly."""

import re
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import pytest
from filelock import FileLock
from sqlalchemy import delete, select

from groundwatch._core.errors import UserError
from groundwatch._core.serialization import exchange_from_json, result_from_json
from groundwatch._storage import OpenTrace, Store
from groundwatch._storage.results import repacking, rollups, sqlite, tables
from tests.release import folder
from tests.service.disks import small_volume


def in_format_1(data):
    with closing(sqlite3.connect(data / "groundwatch.db")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        return {queue: size for queue, *size in db.execute("SELECT * FROM queue_sizes")}


def in_spool(data):
    with Store(data) as store:
        return {"traces": list(store.spool.traces.size()), "jobs": list(store.spool.jobs.size())}


def test_a_migration_cut_off_after_the_copy_loses_and_repeats_nothing(tmp_path, monkeypatch):
    def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    data = folder.unpack(tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr(sqlite, "migrate", full_disk)
        with pytest.raises(UserError, match="disk is full"):
            Store(data)
    assert (data / "spool.db").exists()
    waiting = in_format_1(data)
    assert all(items for items, _ in waiting.values())
    assert in_spool(data) == waiting


def test_data_that_the_old_release_still_serves_is_left_alone(tmp_path):
    data = folder.unpack(tmp_path)
    with FileLock(data / "serve.lock"), pytest.raises(UserError, match="an older groundwatch"):
        Store(data)
    waiting = in_format_1(data)
    assert in_spool(data) == waiting


def test_a_folder_that_is_served_with_a_database_and_no_copy_keeps_its_spool(tmp_path, postgres):
    data = folder.unpack(tmp_path)
    waiting = in_format_1(data)
    with Store(data, database=postgres.new_schema(), create=True) as store:
        assert list(store.spool.traces.size()) == waiting["traces"]
        with store.spool.receiving() as arrivals:
            arrivals.save([OpenTrace("1" * 32, "depot", 0, 0, 0, 1, 1)])
    # As `export --data` opens it, for the old results.
    with Store(data) as store:
        assert store.spool.traces.is_open("1" * 32)


def test_the_last_two_days_come_apart_by_judge_version_as_they_would_be_recorded(tmp_path):
    data = folder.unpack(tmp_path)
    with closing(sqlite3.connect(data / "groundwatch.db")) as db, db:
        db.execute("UPDATE exchanges SET stored = ?1, time = ?1 - seq * 60", (time.time(),))
        db.execute("UPDATE indexed SET seq = seq - 3")

    def sums(db):
        return {row[:6]: row[6:] for row in db.execute(select(tables.scores_by_version))}

    with Store(data) as store:
        entries = list(store.results.answers.all_entries())
        with store.results._database.write() as db:
            migrated = sums(db)
            db.execute(delete(tables.scores_by_version))
            rollups.change(db, entries, entries, 1, time.time())
            assert migrated == {key: pytest.approx(row) for key, row in sums(db).items()} != {}


def test_every_result_is_counted_once_for_the_lists_total(tmp_path):
    data = folder.unpack(tmp_path)
    with closing(sqlite3.connect(data / "groundwatch.db")) as db, db:
        db.execute("UPDATE indexed SET seq = seq - 3")
    with Store(data) as store:
        stored = Counter(
            (each.series["service_name"], each.result.judge, each.result.diagnosis or "")
            for each in store.results.answers.all_entries()
        )
    counted = query(data, "SELECT service, judge, diagnosis, count FROM levels WHERE metric = ''")
    assert {row[:3]: row[3] for row in counted} == stored != {}


KILLED = """
import os, sys
from pathlib import Path
from groundwatch._storage import Store
from groundwatch._storage.results import repacking

repacking._CHUNK_ANSWERS, real, calls = 20, getattr(repacking, sys.argv[2]), []

def dying(*arguments):
    calls.append(real(*arguments) if sys.argv[2] == "_repack_answers" else os._exit(9))
    if len(calls) == 3:
        os._exit(9)

setattr(repacking, sys.argv[2], dying)
Store(Path(sys.argv[1]))
"""


def query(data, sql):
    with closing(sqlite3.connect(data / "groundwatch.db")) as db:
        return db.execute(sql).fetchall()


def answers_of_format_1(data):
    sql = "SELECT e.body, r.body FROM results r JOIN exchanges e USING (trace_id) ORDER BY r.seq"
    return [(exchange_from_json(e), result_from_json(r)) for e, r in query(data, sql)]


def answers_now(data):
    with Store(data) as store:
        return [(each.exchange, each.result) for each in store.results.answers.all_entries()]


@pytest.mark.parametrize("step", ["_repack_answers", "_give_space_back"])
def test_repacking_goes_on_after_a_kill_and_gives_the_space_back(tmp_path, step):
    data = folder.unpack(tmp_path)
    with closing(sqlite3.connect(data / "groundwatch.db")) as db, db:
        # The frozen passages are too short to be shared.
        first = "'$.passages[0].text'"
        longer = f"json_extract(body, {first}) || printf('%200s', '.')"
        db.execute(f"UPDATE exchanges SET body = json_replace(body, {first}, {longer})")
    before, size = answers_of_format_1(data), (data / "groundwatch.db").stat().st_size
    assert subprocess.run([sys.executable, "-c", KILLED, data, step], check=False).returncode == 9
    assert answers_now(data) == before
    assert (data / "groundwatch.db").stat().st_size < size
    assert query(data, "SELECT * FROM pragma_auto_vacuum, pragma_freelist_count") == [(2, 0)]
    assert query(data, "SELECT count(*) FROM passages") > [(0,)]
    with Store(data) as store:
        store.delete(trace_id for (trace_id,) in query(data, "SELECT trace_id FROM exchanges"))
    assert query(data, "SELECT * FROM passages") == []


def test_a_long_migration_tells_its_progress(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(repacking, "_CHUNK_BYTES", 20_000)
    monkeypatch.setattr(repacking, "_REPORT_SECONDS", 0)
    with caplog.at_level("INFO", "groundwatch"):
        Store(folder.unpack(tmp_path)).close()
    shares = [int(share) for share in re.findall(r"(\d+) % of the answers", caplog.text)]
    assert (shares, shares[-1], len(shares) > 2) == (sorted(shares), 100, True)


def test_a_damaged_row_stops_no_migration(tmp_path):
    data = folder.unpack(tmp_path)
    before = answers_of_format_1(data)
    lost = before[0][0].id
    with closing(sqlite3.connect(data / "groundwatch.db")) as db, db:
        db.execute("UPDATE exchanges SET body = '{\"id' WHERE trace_id = ?", (lost,))
    assert answers_now(data) == [each for each in before if each[0].id != lost]
    with Store(data) as store:
        assert store.delete([lost]) == 1


def test_a_migration_that_fills_the_volume_loses_nothing(tmp_path):
    before, stopped = answers_of_format_1(folder.unpack(tmp_path)), 0
    with small_volume(tmp_path, 8) as volume:
        data, filler = folder.unpack(volume), volume / "filler"
        # A little more room each time, so that it runs out at every stage in turn.
        for room in range(2**17, 2**22, 2**17):
            filler.unlink(missing_ok=True)
            filler.write_bytes(bytes(max(shutil.disk_usage(volume).free - room, 0)))
            try:
                Store(data).close()
                break
            except UserError:
                stopped += 1
        filler.unlink()
        assert (answers_now(data), stopped > 0) == (before, True)
