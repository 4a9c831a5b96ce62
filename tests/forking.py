"""Runs the `groundwatch` command in a process forked from one that has made its imports.

Those take two seconds, and the tests start it hundreds of times. It is still a process of its own,
with its signals, workers and exit code.
"""

import multiprocessing
import os
import subprocess
import sys
import threading
import time

allowed = False
"""Set for each test. Benchmarks, which measure start-up and memory, never fork."""

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["groundwatch._cli", "groundwatch._service.service", __name__])
_lock = threading.Lock()


def suits(env):
    """Other variables may be meant for the interpreter, which has started already."""
    return allowed and all(name.startswith(("GROUNDWATCH_", "TEST_")) for name in env or ())


class ForkedCommand:
    """What the tests use of `subprocess.Popen`. It leads a session, and appends to two files."""

    def __init__(self, arguments, env, cwd, stdout, stderr):
        self._arguments = list(map(str, arguments))
        self._process = _context.Process(
            target=_run, args=(self._arguments, env, cwd, stdout, stderr), daemon=True
        )
        with _lock:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _lock:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        started = time.monotonic()
        while (code := self.poll()) is None:
            if timeout is not None and time.monotonic() - started > timeout:
                raise subprocess.TimeoutExpired(self._arguments, timeout)
            time.sleep(0.01)
        return code

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def _run(arguments, env, cwd, stdout, stderr):
    from groundwatch._cli import main

    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, file in (1, stdout), (2, stderr):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), number)
    multiprocessing.current_process().daemon = False  # A daemon may start no workers.
    sys.argv = ["groundwatch", *arguments]
    main()
