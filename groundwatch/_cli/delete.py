import re
import sys
from typing import Annotated

import typer

from groundwatch._cli import options
from groundwatch._core.errors import UserError


def command(
    trace: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A trace id, in hex. Repeatable.")
    ] = None,
    session: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A session id. Repeatable.")
    ] = None,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Delete all that is stored about traces or sessions, also while the service runs."""
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import Store

    if not (trace or session):
        raise UserError("name what to delete with --trace or --session")
    for trace_id in trace or ():
        if not re.fullmatch(r"[0-9a-fA-F]{32}", trace_id):
            raise UserError(f"{trace_id!r} is not a trace id: expected 32 hex digits")
    with Store.of(load_settings(config, data=data, database=database)) as store:
        deleted = store.delete(map(str.lower, trace or ()), session or ())
    print(f"deleted {deleted} trace{'' if deleted == 1 else 's'}", file=sys.stderr)
