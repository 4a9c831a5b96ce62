"""What happens before the first trace: the URL, the rights, the tables and the commands."""

import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from sqlalchemy import select
from typer.main import get_command
from typer.testing import CliRunner

from groundwatch._cli import app
from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings, load_settings
from groundwatch._service.doctor import machine
from groundwatch._storage import Store
from groundwatch._storage.results.tables import metadata
from tests.page.stored import stored
from tests.running import Service, rag_trace
from tests.servers.postgres import PASSWORD, USER
from tests.support import free_port, run

ODD = "s3cr@t/w:th?&#% ünd'\\\"=秘密"


def refusal(tmp_path, url, create=True):
    """With the traceback, which a log would have."""
    with pytest.raises(UserError) as raised:
        Store(tmp_path / "data", database=url, create=create)
    assert not (tmp_path / "data").exists()
    return "".join(traceback.format_exception(raised.value))


def name_in(url):
    return url.rpartition("/")[2]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:first@second@127.0.0.1:{port}/db",
        "postgresql://me:first/second@127.0.0.1:{port}/db",
        "postgresql://me:1/second@127.0.0.1:{port}/db",
        "postgresql://me:first%zzsecond@127.0.0.1:{port}/db",
        "postgresql://me:first%00second@127.0.0.1:{port}/db",
        "postgresql://me:first\udcffsecond@127.0.0.1:{port}/db",
        "postgresql://me:first second@127.0.0.1:{port}/db",
        "postgresql://me:first?second#@127.0.0.1:{port}/db",
        "postgresql://me:first/db",
        "postgresql://me:first@[::1:{port}/db",
        "postgresql://127.0.0.1:{port}/db?password=first&second",
        "postgresql://127.0.0.1:{port}/db?password=first&second=1",
        "postgresql://127.0.0.1:{port}?password=first@second",
        "postgresql://127.0.0.1:{port}/db?password=first&sslmode=wrong",
        "postgresql:/me:first@127.0.0.1:{port}/db",
        "mysql://me:first@127.0.0.1:{port}/db",
        "host=127.0.0.1 port={port} password=first",
    ],
)
def test_no_part_of_a_mistyped_password_is_shown(tmp_path, postgres, url):
    said = refusal(tmp_path, url.format(port=postgres.port))
    assert "first" not in said
    assert "second" not in said


def test_each_spelling_of_a_password_works(tmp_path, postgres):
    literal, encoded = ODD.replace("'", "''"), quote(ODD, safe="")
    postgres.sql(f"CREATE ROLE odd LOGIN PASSWORD '{literal}'")
    postgres.sql("CREATE DATABASE odd OWNER odd")
    for url in (
        f" postgres://odd:{encoded}@127.0.0.1:{postgres.port}/odd\n",
        f"postgresql+psycopg://odd@127.0.0.1:{postgres.port}/odd?password={encoded}",
    ):
        settings = Settings(data=tmp_path, database=url)
        with Store.of(settings, create=True) as store:
            assert store.results.answers.latest_seq() == 0
            assert "s3cr" not in repr((settings, vars(store.results._database._writer)))


def test_what_is_wrong_with_the_database_is_named(tmp_path, postgres):
    foreign, not_ours = postgres.new_database(), postgres.new_database()
    postgres.sql("CREATE TABLE feedback (stars int)", name_in(foreign))
    postgres.sql(f"ALTER DATABASE {name_in(not_ours)} OWNER TO postgres")
    postgres.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC", name_in(not_ours))
    for url, cause in {
        postgres.url(password=f"{PASSWORD}2"): "password authentication failed",
        postgres.url("absent"): 'database "absent" does not exist',
        postgres.url().replace(str(postgres.port), str(free_port())): "Connection refused",
        postgres.new_database("ENCODING LATIN1 TEMPLATE template0"): "the encoding LATIN1",
        postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0"): "the encoding SQL_ASCII",
        f"{postgres.url()}?options=-csearch_path%3Dabsent": "any schema of the search_path",
        not_ours: "permission denied to create tables in the schema public",
        foreign: "a table named feedback that is not groundwatch's",
    }.items():
        said = refusal(tmp_path, url)
        assert cause in said
        assert PASSWORD not in said
    assert "holds no groundwatch data" in refusal(tmp_path, postgres.new_schema(), create=False)


def test_a_command_says_so_and_exits_2(tmp_path, postgres):
    done = run("export", "--database", postgres.url(password="mistyped"), cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "mistyped" not in done.stderr


def test_a_url_in_place_of_the_folder_is_refused(postgres):
    with pytest.raises(UserError, match="as --database") as raised:
        load_settings(data=postgres.url())
    assert PASSWORD not in str(raised.value)


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "groundwatch[postgres]" in refusal(tmp_path, "postgresql://127.0.0.1:1/db")


def test_a_user_who_may_only_read_can_export_but_not_serve(tmp_path, postgres):
    url = postgres.new_database()
    with stored(tmp_path / "first", database=url) as site:
        trace_id = site.add()
    postgres.sql(f"CREATE ROLE reader LOGIN PASSWORD '{PASSWORD}' IN ROLE pg_read_all_data")
    url = postgres.url(name_in(url), "reader")
    assert trace_id in CliRunner().invoke(app, ["export", "--database", url]).stdout
    assert "permission denied for reader to change" in refusal(tmp_path, url)


def test_a_newer_format_is_refused_also_by_a_replica_that_runs(tmp_path, postgres):
    url = postgres.new_schema()
    with stored(tmp_path / "first", database=url) as site:
        postgres.sql(f"UPDATE {url.rpartition('%3D')[2]}.groundwatch_format SET format = 99", USER)
        with pytest.raises(Exception, match="upgrade groundwatch"):
            site.add()
        assert site.store.stalled
    assert "upgrade groundwatch" in refusal(tmp_path, url)


def test_replicas_that_start_together_get_the_tables_of_a_new_sqlite_file(tmp_path, postgres):
    def first_rows(number, url):
        with (
            Store(tmp_path / str(number), database=url, create=True) as store,
            store.results._database.read() as db,
        ):
            return {t.name: db.execute(select(t)).fetchall() for t in metadata.sorted_tables}

    with ThreadPoolExecutor(6) as threads:
        first, *others = threads.map(first_rows, range(6), [postgres.new_schema()] * 6)
    assert others == [first] * 5
    in_sqlite = first_rows("sqlite", None)
    assert len(first.pop("draw_key")[0][0]) == len(in_sqlite.pop("draw_key")[0][0])
    assert first == in_sqlite


def test_every_command_with_data_takes_database():
    commands = get_command(app).commands
    names = {name: {each.name for each in command.params} for name, command in commands.items()}
    assert [name for name, has in names.items() if "data" in has and "database" not in has] == []


def test_commands_need_and_leave_no_folder(tmp_path, postgres, monkeypatch):
    url = postgres.new_schema()
    with stored(tmp_path / "elsewhere", database=url) as site:
        trace_id = site.add()
        (tmp_path / "here").mkdir()
        monkeypatch.chdir(tmp_path / "here")
        for command in ("export", "baseline", "rescore", f"delete --trace {trace_id}"):
            done = CliRunner().invoke(app, [*command.split(), "--database", url])
            assert done.exit_code == 0, done.output
        assert site.ids() == []
    assert list((tmp_path / "here").iterdir()) == []


def test_the_doctor_changes_nothing_and_points_to_the_copy(tmp_path, postgres):
    settings = Settings(data=tmp_path, database=postgres.new_schema())
    Store(tmp_path, create=True).close()
    for _ in range(2):
        empty, advice = machine.database(settings)
        assert "is empty" in empty[1]
        assert "groundwatch copy" in advice[1]
    Store.of(settings, create=True).close()
    ((status, detail),) = machine.database(settings)
    assert (status, PASSWORD in detail) == ("ok", False)


def test_the_service_scores_into_it_and_shows_the_password_nowhere(tmp_path, postgres):
    with Service(tmp_path, env={"GROUNDWATCH_DATABASE": postgres.new_schema()}) as service:
        (trace_id,) = service.send(rag_trace())
        service.wait_for_traces(1, outcome="scored")
        paths = ("/", "/accuracy", "/metrics", f"/traces/{trace_id}")
        pages = "".join(service.web.get(path).raise_for_status().text for path in paths)
        assert PASSWORD not in pages + service.log
        assert not (service.data / "groundwatch.db").exists()


def test_a_url_without_its_flag_is_not_echoed():
    done = run("copy", "folder", f"postgresql://me:s3cret@127.0.0.1:{free_port()}/db")
    assert (done.returncode, done.stderr) == (
        2,
        "groundwatch: give a PostgreSQL URL as --database\n",
    )
