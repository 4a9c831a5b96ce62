"""Checks of the disk, the ports and the brokers. Each may raise `UserError` for a failure."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._service.doctor.finding import Note, failed, ok, warning
from groundwatch._service.listeners import bind, check_access
from groundwatch._storage import DataFolder, check_files, check_sqlite, examine_postgres

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "9p", "fuse.sshfs", "fuse.s3fs", "fuse.gcsfuse")
_SECONDS_TO_READ_FILES = 20
_GIB = 2**30


def sqlite() -> Iterator[Note]:
    yield ok(f"version {check_sqlite()}")


def data_folder(settings: Settings) -> Iterator[Note]:
    folder = settings.data.absolute()
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(bytes(2**18))
            os.fsync(probe.fileno())
        files = [each for each in folder.glob("*") if each.is_file()]
        free = shutil.disk_usage(nearest).free
    except OSError as error:
        raise UserError(
            f"cannot write to {folder}: {error.strerror}; mend that, or choose another with --data"
        ) from None
    if locked := [each.name for each in files if not os.access(each, os.R_OK | os.W_OK)]:
        raise UserError(f"cannot write to {locked[0]} in {folder}: give this user the whole folder")
    is_read_whole = check_files(folder, _SECONDS_TO_READ_FILES)
    state = "can be written" if nearest == folder else "will be created"
    yield ok(f"{folder} {state}, with {free / _GIB:.1f} GiB free")
    if not is_read_whole:
        yield warning("too large to check whole: run `PRAGMA quick_check` on each .db file")
    if advice := DataFolder(folder).why_too_small(settings):
        yield warning(advice)
    if (kind := _file_system(nearest)).startswith(_NETWORK_FILE_SYSTEMS):
        yield failed(f"it is on {kind}, where SQLite can be corrupted: use a local disk")
    if _is_served(folder):
        yield ok("a groundwatch is serving from it")


def _file_system(folder: Path) -> str:
    """Empty where the system does not say."""
    with suppress(OSError, ValueError):
        mounts = [
            line.split() for line in os.fsdecode(Path("/proc/mounts").read_bytes()).splitlines()
        ]
        kinds = {Path(place.replace("\\040", " ")): kind for _, place, kind, *_ in mounts}
        real = folder.resolve()
        return next((kinds[each] for each in (real, *real.parents) if each in kinds), "")
    return ""


def _is_served(folder: Path) -> bool:
    with suppress(OSError):
        if (lock := folder / "serve.lock").exists():
            try:
                with FileLock(lock, blocking=False):
                    return False
            except Timeout:
                return True
    return False


def database(settings: Settings) -> Iterator[Note]:
    name, size = examine_postgres(settings.database_url or "")
    if size is not None:
        yield ok(f"{name} can be written, and holds {size / _GIB:.1f} GiB")
        return
    yield ok(f"{name} is empty, and its tables will be created")
    if (settings.data / "groundwatch.db").exists():
        yield warning(f"to keep the results in {settings.data}, run `groundwatch copy` first")


def access(settings: Settings) -> Iterator[Note]:
    check_access(settings)
    if settings.tls_cert:
        yield ok("tls_cert and tls_key are a pair")


def port(settings: Settings, name: str) -> Iterator[Note]:
    address = getattr(settings, name)
    names = ("otlp_http", "otlp_grpc", "web")
    if address.port and [getattr(settings, each) for each in names].count(address) > 1:
        raise UserError(f"{address} is given for two purposes: give each its own port")
    try:
        bind(name, address).close()
    except UserError:
        if not _is_served(settings.data):
            raise
        yield ok(f"{address} is in use, as expected while the service runs")
    else:
        yield ok(f"{address} is free")


def kafka(settings: Settings) -> Iterator[Note]:
    from groundwatch.collector import count_partitions

    spans, logs = count_partitions(settings)
    traces_topic, logs_topic = settings.kafka_traces_topic, settings.kafka_logs_topic
    yield ok(f"{traces_topic} has {spans} partitions, and {logs_topic} {logs or 'does not exist'}")
    if logs and logs != spans:
        yield warning("several replicas would part log events from their spans: make the two equal")
