"""What the servers have in common."""

import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support import eventually


class Server:
    """A process that is ready once `_ready` holds. After `kill`, `start` brings it back."""

    def __init__(self, folder):
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def _launch(self, command, ready, **options):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **options)

        def alive_and_ready():
            assert self.process.poll() is None, self.log
            return ready()

        try:
            eventually(alive_and_ready, 180)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")


def listens(address):
    host, port = address.split(":")
    with socket.create_connection((host, int(port))):
        return True
