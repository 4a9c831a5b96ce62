import sys
import time

from groundwatch._cli import options
from groundwatch._core.errors import UserError

_SECONDS_BETWEEN_LINES = 5


def command(
    data: options.Data = None, database: options.Database = None, config: options.Config = None
) -> None:
    """Copy all results of a data directory into an empty PostgreSQL database.

    Stop the service first. A copy that fails leaves nothing behind, so run it again.
    """
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import copy_folder

    settings = load_settings(config, data=data, database=database)
    if not settings.database_url:
        raise UserError("name the PostgreSQL database to copy into with --database")
    next_line = 0.0

    def report(what: str, done: int, total: int) -> None:
        nonlocal next_line
        if done == total or time.monotonic() >= next_line:
            next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(f"{what}: {done:,} of {total:,}", file=sys.stderr)

    count = copy_folder(settings.data, settings.database_url, report)
    if count is None:
        print(f"{settings.data} has been copied already: nothing to do")
    else:
        print(f"copied {count:,} results and all that goes with them: now serve with --database")
