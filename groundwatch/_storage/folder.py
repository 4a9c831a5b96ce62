"""What the SQLite files of a data folder share: the room on their volume, and any damage.

Deleting from SQLite is a write like any other, so a disk that is full to the last byte cannot be
freed. A margin is therefore left. New spans stop where it begins, results may take half of it so
that the queue still empties, and the rest is for deleting.
"""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ByteSize

from groundwatch._core.errors import UserError
from groundwatch._core.settings.service import ServiceSettings
from groundwatch._storage.errors import StoreDamagedError, StoreUnavailableError

FOR_ARRIVALS = 1.0
FOR_RESULTS = 0.5
"""Each is the share of the margin that such a write must leave free."""
_LARGEST_MARGIN = 64 * 2**20


class _Freeing(threading.local):
    active = False


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: str | None = None
        """What to do about the damaged file that a read or write has met."""
        self.reusable: dict[Path, int] = {}
        """The free bytes inside files that cannot shrink, as one of format 1 may not."""
        self._freeing = _Freeing()

    @contextmanager
    def claimed(self, if_served: str) -> Iterator[None]:
        """No service starts on it inside the block. `if_served` is the error when one runs."""
        lock = FileLock(self.path / "serve.lock", blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise UserError(if_served) from None
        except OSError as error:
            raise UserError(f"cannot write to {self.path}: {error.strerror}") from None
        try:
            yield
        finally:
            lock.release()

    def room(self) -> tuple[int, int]:
        """The bytes that are free on the volume, and its margin."""
        try:
            total, _, free = shutil.disk_usage(self.path)
        except OSError:
            return 0, 0  # If the folder is gone, the next write says so.
        return free, min(total // 4, _LARGEST_MARGIN)

    def has_room(self, share: float, size: int = 0) -> bool:
        free, margin = self.room()
        needed = share * margin + size
        # Some file systems give no size.
        return not margin or (free + sum(self.reusable.values()) >= needed and free >= needed / 4)

    def admit(self, share: float, size: int = 0) -> None:
        """Raises unless about `size` bytes may be written."""
        if self.damage:
            raise StoreDamagedError(self.damage)
        if share and not (self._freeing.active or self.has_room(share, size)):
            raise StoreUnavailableError(
                f"the volume of {self.path} is full: make room on it, or restart"
                " with a lower retention or retention_size"
            )

    @contextmanager
    def freeing(self) -> Iterator[None]:
        """The thread's writes inside the block may use the whole margin."""
        before, self._freeing.active = self._freeing.active, True
        try:
            yield
        finally:
            self._freeing.active = before

    def why_too_small(self, settings: ServiceSettings) -> str | None:
        """Advice, if the settings let the files outgrow the volume. The folder need not exist."""
        folder = self.path.absolute()
        total, _, free = shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists()))
        room = free + sum(file.stat().st_size for file in folder.glob("*.db"))
        limits = ["max_queue_size"] if settings.database else ["retention_size", "max_queue_size"]
        wanted = sum(getattr(settings, limit) for limit in limits)
        if not total or wanted <= room:
            return None
        return (
            f"{' and '.join(limits)} would allow {ByteSize(wanted).human_readable()}, more than the"
            f" volume has room for ({ByteSize(room).human_readable()}): allow less, or enlarge it"
        )


def way_back(damaged: Path) -> str:
    name = damaged.name
    return (
        f"{damaged} is damaged. Stop the service, and move {name}, {name}-wal and {name}-shm out of"
        " the folder. Then put a backup in its place, or start without it"
    )
