"""Plug-in judges that misbehave on cue."""

import os
import time
from dataclasses import replace
from pathlib import Path

from groundwatch._storage.spool import spool
from groundwatch.records import Passage
from groundwatch.scorers._judges.lexical import BuiltinJudge


class Moody:
    """Ends its process on POISON, hangs on HANG, and waits on WAIT while the file that
    `TEST_GATE` names exists."""

    name = "moody"
    version = "1"

    def __init__(self):
        self._builtin = BuiltinJudge()

    def judge(self, exchange):
        if "POISON" in exchange.user_input:
            os._exit(9)
        if "HANG" in exchange.user_input:
            time.sleep(3600)
        if "WAIT" in exchange.user_input:
            gate = Path(os.environ["TEST_GATE"])
            gate.with_suffix(".reached").touch()
            while gate.exists():
                time.sleep(0.02)
        return self._builtin.judge(exchange)


class Lenient(Moody):
    """An earlier version, which takes every answer for its own passage."""

    version = "0"

    def judge(self, exchange):
        return super().judge(replace(exchange, passages=(Passage(exchange.response),)))


class RemoteMoody(Moody):
    name = "remote"
    remote = True


class Batching(RemoteMoody):
    """Notes the size of each batch in the file that `TEST_BATCHES` names."""

    batch_size = 4

    def judge_batch(self, exchanges):
        with Path(os.environ["TEST_BATCHES"]).open("a") as sizes:
            print(len(exchanges), file=sizes)
        return list(map(self.judge, exchanges))


def crashing():
    """Ends the service in place of the spool's method that `CRASH_BEFORE` names."""
    if step := os.environ.get("CRASH_BEFORE"):
        queue, method = step.split(".")
        setattr(getattr(spool, queue), method, lambda *_, **__: os._exit(9))
    return RemoteMoody()


class Gate:
    def __init__(self, folder):
        self._file = folder / "gate"
        self._file.touch()
        self.env = {"TEST_GATE": str(self._file)}

    def reached(self):
        mark = self._file.with_suffix(".reached")
        return mark.exists() and (mark.unlink() or True)

    def open(self):
        self._file.unlink()


MOODY = "tests.service.judges:Moody"
LENIENT = "tests.service.judges:Lenient"
REMOTE = "tests.service.judges:RemoteMoody"
BATCHING = "tests.service.judges:Batching"
CRASHING = "tests.service.judges:crashing"
