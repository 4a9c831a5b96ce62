"""A real PostgreSQL on loopback.

    with Postgres(tmp_path) as server:
        url = server.new_database()
        server.stop()
        server.start()

A test that leaves the server running takes the fixture `postgres` instead, which is shared.
"""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.servers.install import POSTGRES
from tests.servers.server import Server
from tests.support import free_port, missing

USER = "groundwatch"
PASSWORD = "open-sesame"
_SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    # What is written outlives a killed server all the same.
    "fsync": "off",
    "max_connections": 200,
    "scram_iterations": 1,
}


class Postgres(Server):
    """`USER` has a password and no special rights. Keywords are the server's settings."""

    def __init__(self, folder=None, **settings):
        self._programs = Path(os.environ.get("GROUNDWATCH_TEST_POSTGRES_BIN") or POSTGRES / "bin")
        if not (self._programs / "postgres").exists():
            missing("needs PostgreSQL: run `python -m tests.servers install postgres`")
        super().__init__(folder)
        self.port = free_port()
        self._names = (f"test{number}" for number in itertools.count())
        # PostgreSQL refuses to run as root, and no other user may enter pytest's folders.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._home = Path(tempfile.mkdtemp(prefix="groundwatch-postgres-"))
        if self._user:
            shutil.chown(self._home, self._user)
        self._data = self._home / "data"
        self._initialize({**_SETTINGS, "port": self.port, **settings})

    def _initialize(self, settings):
        command = [self._programs / "initdb", "--no-sync", "--encoding=UTF8", "--locale=C"]
        command += ["--username=postgres", "--auth=reject", self._data]
        done = subprocess.run(command, user=self._user, cwd="/", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        if int((self._data / "PG_VERSION").read_text(encoding="utf-8")) < 16:
            del settings["scram_iterations"]
        lines = "".join(f"{name} = '{value}'\n" for name, value in settings.items())
        (self._data / "postgresql.auto.conf").write_text(lines, encoding="utf-8")
        (self._data / "pg_hba.conf").write_text(
            "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n",
            encoding="utf-8",
        )

    def start(self):
        is_new = self.process is None
        command = [self._programs / "postgres", "-D", self._data]
        self._launch(command, self._ready, user=self._user, cwd="/")
        if is_new:
            self.sql(f"CREATE ROLE {USER} LOGIN PASSWORD '{PASSWORD}'")
            self.sql(f"CREATE DATABASE {USER} OWNER {USER}")
        return self

    def _ready(self):
        try:
            return self.sql("SELECT 1")
        except psycopg.OperationalError:
            return False

    def stop(self):
        """As for maintenance: open transactions are rolled back."""
        self._end(signal.SIGINT)

    def kill(self):
        """As in a crash: the next start replays the log."""
        self._end(signal.SIGQUIT)

    def _end(self, how):
        if self.process:
            self.process.send_signal(how)
            self.process.wait()

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._home)

    def sql(self, statement, database="postgres"):
        """As the superuser. Gives the rows, if there are any."""
        place = {"host": "127.0.0.1", "port": self.port, "user": "postgres", "dbname": database}
        with psycopg.connect(**place, autocommit=True) as db:
            cursor = db.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def url(self, database=USER, user=USER, password=PASSWORD):
        return f"postgresql://{user}:{password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = next(self._names)
        self.sql(f"CREATE DATABASE {name} OWNER {USER} {options}")
        return self.url(name)

    def new_schema(self):
        """The URL of an empty schema, which is made much faster."""
        name = next(self._names)
        self.sql(f"CREATE SCHEMA {name} AUTHORIZATION {USER}", USER)
        return f"{self.url()}?options=-csearch_path%3D{name}"
