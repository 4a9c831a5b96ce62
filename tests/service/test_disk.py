"""A data folder that is full, damaged, or crowded with what is not an answer."""

import random
import shutil
import sqlite3
import time
import uuid
from contextlib import closing

import pytest

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._storage import (
    ClosedTrace,
    Feedback,
    Fragment,
    OpenTrace,
    RefusedTrace,
    Root,
    Store,
    StoreUnavailableError,
)
from tests.page.stored import answer, judged, scored
from tests.running import Service, rag_trace, spans_of, trace_id_of
from tests.service.disks import filled, small_volume
from tests.service.judges import MOODY, Gate
from tests.support import eventually, run

pytestmark = pytest.mark.sqlite_only

MIB = 2**20


def prose(chance, words):
    return " ".join(f"{chance.getrandbits(24):x}" for _ in range(words))


def add_answers(store, count, words=20, now=None):
    chance = random.Random()
    answers = [answer(passages=[prose(chance, words)]) for _ in range(count)]
    traces = [scored(each, judged(each)) for each in answers]
    store.results.record.traces(traces, Settings(), now or time.time())
    return [each.id for each in answers]


def trim(store, later=0, **settings):
    steps = store.trim, store.trim_spool
    while any(step(Settings(**settings), time.time() + later) for step in steps):
        pass


def rows(path, table, column="trace_id"):
    with closing(sqlite3.connect(path)) as db:
        return [value for (value,) in db.execute(f"SELECT {column} FROM {table} ORDER BY seq")]


def test_health_checks_and_the_queue_take_no_answers_room(tmp_path):
    with Store(tmp_path, create=True) as store:
        kept = add_answers(store, 100)
        checks = [ClosedTrace(uuid.uuid4().hex, "depot", "no_generation") for _ in range(12_000)]
        store.results.record.traces(checks, Settings(), time.time())
        with store.spool.receiving() as arrivals:
            for check in checks:
                arrivals.refuse(RefusedTrace(*check[:3]), time.time())
            for _ in range(1000):
                fragment = Fragment(uuid.uuid4().hex, "traces", bytes(2100), 1, "depot", Root.NONE)
                arrivals.add_fragment(fragment)
                arrivals.save([OpenTrace(fragment.trace_id, "depot", 0, 0, 0, 1, 2100)])
        assert store.results.bytes_used() > MIB
        trim(store, retention_size=MIB)
        assert rows(tmp_path / "groundwatch.db", "exchanges") == kept
        trim(store, later=7200, retention_size=MIB)
        assert rows(tmp_path / "groundwatch.db", "exchanges") == kept
        newest = [check.trace_id for check in checks[-50:]]
        for file, table in ("groundwatch.db", "outcomes"), ("spool.db", "closed_traces"):
            remembered = rows(tmp_path / file, table)
            assert (len(remembered) < 300, remembered[-50:]) == (True, newest)


def test_past_the_size_the_oldest_go_first_whatever_they_are(tmp_path):
    with Store(tmp_path, create=True) as store:
        add_answers(store, 20, now=time.time() - 200)
        comments = [Feedback(uuid.uuid4().hex, "1", "depot", 0, "x" * 1000) for _ in range(2000)]
        store.results.feedback.add(comments, Settings(), time.time() - 100)
        new = add_answers(store, 20)
        trim(store, retention_size=MIB)
        assert store.results.bytes_used() <= MIB
    assert rows(tmp_path / "groundwatch.db", "exchanges") == new


@pytest.mark.parametrize("can_shrink", [True, False], ids=["new file", "file of format 1"])
def test_a_disk_that_the_service_filled_can_be_freed(tmp_path, can_shrink):
    with small_volume(tmp_path, 12) as volume:
        data, ids = volume / "data", []
        Store(data, create=True).close()
        if not can_shrink:
            with closing(sqlite3.connect(data / "groundwatch.db")) as db:
                db.executescript("PRAGMA auto_vacuum = NONE; VACUUM")

        def fill(store):
            while True:
                ids.extend(add_answers(store, 10, words=1500, now=time.time() - 3600))

        with Store(data) as store:
            with pytest.raises(StoreUnavailableError, match="lower retention"):
                fill(store)
            assert store.failing
        deleted = run("delete", "--data", data, "--trace", ids[0])
        assert (deleted.returncode, deleted.stderr) == (0, "deleted 1 trace\n")
        with Service(tmp_path, data=str(data), retention=600) as service:
            assert "more than the volume has room for" in service.log
            # Deleting takes room before it gives any, so a sender may have to try again.
            trace = rag_trace()
            eventually(lambda: service.post(trace).status_code == 200)
            eventually(lambda: rows(data / "groundwatch.db", "exchanges") == [trace_id_of(trace)])
            if can_shrink:
                eventually(lambda: shutil.disk_usage(volume).free > 9 * MIB)


def test_spans_stop_before_the_disk_is_full_and_the_queue_still_empties(tmp_path):
    def large_trace():
        trace = rag_trace("WAIT")
        spans_of(trace)[0].trace_state = "x" * 700_000
        return trace

    gate, taken = Gate(tmp_path), 0
    with (
        small_volume(tmp_path, 12) as volume,
        Service(tmp_path, data=str(volume / "data"), judge=[MOODY], env=gate.env) as service,
    ):
        while service.post(large_trace()).status_code == 200:
            taken += 1
        assert taken > 8
        assert "is full: make room on it" in service.log
        gate.open()
        service.wait_for_traces(taken, outcome="scored")
        eventually(lambda: service.post(large_trace()).status_code == 200)


def test_a_disk_that_another_program_filled_is_named_as_the_cause(tmp_path):
    with small_volume(tmp_path, 4) as volume:
        Store(volume, create=True).close()
        with filled(volume), pytest.raises(UserError, match="volume is full"):
            Store(volume)


def zero_first_page_of(table, path):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,), (size,) = db.execute(query, (table,)).fetchone(), *db.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.mark.parametrize(
    ("file", "table"), [("groundwatch.db", "levels"), ("spool.db", "fragments")]
)
def test_a_damaged_file_stops_the_service_and_the_logged_way_back_works(tmp_path, file, table):
    service = Service(tmp_path)
    Store(service.data, create=True).close()
    zero_first_page_of(table, service.data / file)
    with service:
        taken = service.post(rag_trace()).status_code == 200
        eventually(lambda: "damaged" in service.web.get("/readyz").text)
        assert service.web.get("/readyz").status_code == 503
        assert service.post(rag_trace()).status_code == 503
        assert service.total("groundwatch_store_writable") == 0
        assert service.total("groundwatch_traces_total") == 0
        assert f"{service.data / file} is damaged. Stop the service, and move" in service.log
        assert service.stop() == 0
        for path in service.data.glob(f"{file}*"):
            path.unlink()
        service.start().send(rag_trace())
        service.wait_for_traces(1 + taken, outcome="scored")


def test_commands_name_the_damage(tmp_path):
    with Store(tmp_path, create=True) as store:
        add_answers(store, 1)
    zero_first_page_of("results", tmp_path / "groundwatch.db")
    exported = run("export", "--data", tmp_path)
    assert (exported.returncode, exported.stderr.count("\n")) == (2, 1)
    assert "groundwatch.db is damaged" in exported.stderr
    (tmp_path / "groundwatch.db").write_bytes(bytes(8192))
    with pytest.raises(UserError, match="put a backup in its place"):
        Store(tmp_path)
