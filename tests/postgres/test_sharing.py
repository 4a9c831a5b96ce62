"""Several replicas on one database, and a database that goes away."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from groundwatch._core.settings import Settings
from groundwatch._storage import Store, StoreError, StoreUnavailableError
from groundwatch._storage.results.postgres import connections
from groundwatch._storage.results.postgres import database as postgres_database
from tests.page.stored import answer, judged, scored
from tests.servers.postgres import Postgres
from tests.support import eventually


@pytest.fixture
def replica(tmp_path, postgres):
    """Each call gives the results as one more replica has them."""
    shared = postgres.new_schema()
    with ExitStack() as stores:
        yield (
            lambda url=shared: (
                stores.enter_context(Store(tmp_path, database=url, create=True)).results
            )
        )


@pytest.fixture
def impatient(monkeypatch):
    """Turns of a second."""
    seconds = postgres_database._SILENCE_SECONDS
    for name in ("_BEGIN_WRITE", "_END_SILENT_WRITER"):
        sql = getattr(postgres_database, name).replace(f"'{seconds}s'", "'1s'")
        monkeypatch.setattr(postgres_database, name, sql.replace(f"'{seconds + 5}s'", "'3s'"))


def record(results, *exchanges):
    traces = [scored(each, judged(each)) for each in exchanges]
    return results.record.traces(traces, Settings(), time.time())


def stored_ids(results):
    return [each.result.id for each in results.answers.all_results()]


def test_a_follower_of_concurrent_writers_skips_nothing_and_each_trace_counts_once(replica):
    exchanges, follower, seen = [answer() for _ in range(150)], replica(), []

    def write(results, seed):
        chance = random.Random(seed)
        waiting = chance.sample(exchanges, len(exchanges))
        while waiting:
            record(results, *(waiting.pop() for _ in range(chance.choice((1, 12))) if waiting))

    with ThreadPoolExecutor(4) as threads:
        writers = [threads.submit(write, replica(), seed) for seed in range(4)]
        while True:
            finished = all(each.done() for each in writers)
            seen += follower.answers.results_after(seen[-1].seq if seen else 0, 1000)
            if finished:
                break
            time.sleep(0.005)
    assert [each.result() for each in writers] == [None] * 4
    assert sorted(each.result.id for each in seen) == sorted(each.id for each in exchanges)
    assert follower.rollups.sums(*follower.rollups.judges())["sample"].count == len(exchanges)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("mid_statement", [False, True])
def test_a_frozen_writer_loses_its_turn_and_its_rows(replica, mid_statement):
    frozen, other = replica(), replica()

    def other_has_written():
        try:
            other.state.save_state("other", 1)
        except StoreUnavailableError:
            return False
        return True

    def freeze():
        with frozen._database.write() as db, ExitStack() as statement:
            db.driver.execute("INSERT INTO state VALUES ('frozen', '1')")
            if mid_statement:
                statement.enter_context(db.driver.cursor().copy("COPY state FROM STDIN"))
            eventually(other_has_written)

    with pytest.raises(StoreUnavailableError):
        freeze()
    assert [frozen.state.load_state(key) for key in ("frozen", "other")] == [None, 1]


def test_a_server_that_does_not_reply_is_given_up(replica, monkeypatch):
    results = replica()
    with monkeypatch.context() as patched:
        patched.setattr(connections, "_REPLY_SECONDS", 1)
        with pytest.raises(StoreUnavailableError, match="no reply"), results._database.read() as db:
            db.driver.execute("SELECT pg_sleep(20)")
    assert results.answers.latest_seq() == 0


def test_an_outage_is_passing_and_a_restart_goes_unnoticed(replica, tmp_path):
    first, second, third = answer(), answer(), answer()
    with Postgres(tmp_path) as server:
        results = replica(server.url())
        record(results, first)
        server.stop()
        server.start()
        record(results, second)
        assert stored_ids(results) == [first.id, second.id]

        server.kill()
        for attempt in (lambda: record(results, third), results.bytes_used, results.probe):
            with pytest.raises(StoreUnavailableError):
                attempt()
        assert results.failing
        server.start()
        results.probe()
        assert not results.failing

        for fault, remedy in {
            "ALTER ROLE groundwatch SET default_transaction_read_only = on": "RESET ALL",
            "ALTER ROLE groundwatch NOLOGIN": "LOGIN",
        }.items():
            server.sql(fault)
            results.close()
            with pytest.raises(StoreUnavailableError):
                record(results, third)
            server.sql(f"ALTER ROLE groundwatch {remedy}")
        record(results, third)
        assert stored_ids(results) == [first.id, second.id, third.id]


def test_rows_that_cannot_be_stored_are_no_outage_and_are_not_quoted(replica):
    results = replica()
    with pytest.raises(StoreError) as raised, results._database.write() as db:
        db.driver.execute("INSERT INTO state VALUES (%s, NULL)", ("private",))
    assert (type(raised.value), results.failing) == (StoreError, False)
    assert "private" not in str(raised.value)


def test_connections_are_few_and_keep_nothing_between_transactions(replica):
    results, together = replica(), threading.Barrier(20)

    def session(_):
        together.wait()
        with results._database.read() as db:
            return db.driver.execute("SELECT pg_backend_pid(), pg_sleep(0.1)").fetchone()[0]

    with ThreadPoolExecutor(20) as threads:
        assert 1 < len(set(threads.map(session, range(20)))) <= 7
    for _ in range(10):
        record(results, answer())
    with results._database.write() as db:
        session = db.driver
    left = session.execute(
        """SELECT name FROM pg_settings WHERE source = 'session'
           UNION ALL SELECT name FROM pg_prepared_statements
           UNION ALL SELECT mode FROM pg_locks WHERE locktype = 'advisory'"""
    )
    assert left.fetchall() == []
