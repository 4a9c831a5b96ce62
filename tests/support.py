"""What many tests need: the command, outside data and programs, ports and patience."""

import contextlib
import itertools
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from groundwatch.records import Exchange, Passage
from tests import forking

ROOT = Path(__file__).parent.parent
SHARED = Path(os.environ.get("GROUNDWATCH_TEST_DATA", ROOT.parent / "shared"))
TOOLS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "groundwatch/tools"
COMMAND = [sys.executable, "-m", "groundwatch"]
# Each test process counts up from a place of its own.
_PORTS = (10_000 + n % 22_000 for n in itertools.count(os.getpid() * 1999))


def shared(relative):
    """A path in the data that is kept outside the repository, or a skip."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"needs {relative}: set GROUNDWATCH_TEST_DATA to the folder that holds it")
    return path


def missing(what):
    """CI installs every server, so there its absence is a failure."""
    if os.environ.get("CI"):
        pytest.fail(what)
    pytest.skip(what)


def program(name, install):
    return shutil.which(name) or missing(f"needs {name}: {install}")


def tool(name):
    return shutil.which(name, path=TOOLS / "bin") or program(name, "run .ci/install-tools")


class _Databases:
    """Which data folders have their results in PostgreSQL. See tests/databases.py."""

    def __init__(self):
        self.server, self.by_default, self._urls = None, False, {}

    def setting(self, folder, settings):
        """Chooses `database` for a folder, unless the settings or its files have."""
        if "database" in settings:
            self._urls[str(folder)] = settings["database"]
        elif self.by_default and not (self.of(folder) or Path(folder, "groundwatch.db").exists()):
            self._urls[str(folder)] = self.server.new_schema()
        return {"database": url} if (url := self.of(folder)) else {}

    def of(self, folder):
        return self._urls.get(str(folder))

    def environment(self, arguments):
        """Lets a command with `--data` find the results of that folder."""
        urls = [self.of(value) for flag, value in itertools.pairwise(arguments) if flag == "--data"]
        return {"GROUNDWATCH_DATABASE": urls[0]} if any(urls) else {}


DATABASES = _Databases()


def run(*arguments, env=None, timeout=300, **options):
    whole_env = {**os.environ, **DATABASES.environment(arguments), **(env or {})}
    if forking.suits(env) and options.keys() <= {"cwd"}:
        return _run_forked(arguments, whole_env, options.get("cwd") or Path.cwd(), timeout)
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=whole_env,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        check=False,
        **options,
    )


def _run_forked(arguments, env, cwd, timeout):
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / name for name in ("stdout", "stderr")]
        process = forking.ForkedCommand(arguments, env, cwd, *files)
        try:
            code = process.wait(timeout)
        finally:
            process.kill()
        output = (file.read_text(encoding="utf-8") for file in files)
        return subprocess.CompletedProcess(arguments, code, *output)


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line.strip()]


def labelled_rows(name):
    return json_lines(shared(f"labelled/{name}.jsonl").read_text(encoding="utf-8"))


def exchange(question, passages, response, **more):
    texts = None if passages is None else tuple(Passage(text) for text in passages)
    return Exchange(**{"id": "1", **more}, user_input=question, passages=texts, response=response)


def free_port():
    """Below the ephemeral range, where no outgoing connection takes it while a server restarts."""
    while True:
        port = next(_PORTS)
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def eventually(check, seconds=90):
    """Polls until `check` returns something true, and returns that. Refused connections count as
    "not yet". The deadline is generous, since it only bounds a failure."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if outcome := check():
                return outcome
        except OSError as error:
            outcome = error
        assert time.monotonic() < deadline, f"still {outcome!r} after {seconds} s"
        time.sleep(0.1)
