"""Moves a team from SQLite to PostgreSQL."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from groundwatch._core.errors import UserError
from groundwatch._storage.folder import DataFolder
from groundwatch._storage.results.postgres import open_postgres
from groundwatch._storage.results.results import Results
from groundwatch._storage.results.sqlite import RESULTS_FILE, SqliteDatabase


def copy_folder(directory: Path, url: str, progress: Callable[[str, int, int], None]) -> int | None:
    """Gives the number of results, or None if the database has this very copy already."""
    if not (directory / RESULTS_FILE).is_file():
        raise UserError(f"{directory} holds no results to copy: check --data")
    with ExitStack() as opened:
        target = opened.enter_context(closing(open_postgres(url, create=True)))
        folder = DataFolder(directory)
        source = opened.enter_context(closing(SqliteDatabase(folder)))
        served = f"a groundwatch serves from {directory}: stop it, so that the copy is whole"
        opened.enter_context(folder.claimed(served))
        Results(source)  # It does the last steps of a migration.
        from groundwatch._storage.results.postgres.copying import copy_results

        return copy_results(source, target, progress)
