import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from groundwatch._cli import options
from groundwatch._core.errors import UserError
from groundwatch._core.trace_ids import normal_trace_id

if TYPE_CHECKING:
    from groundwatch._storage import Results


def command(
    trace: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A trace id, in hex. Repeatable.")
    ] = None,
    session: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A session id. Repeatable.")
    ] = None,
    label: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME:VALUE", help="The stored answers with this label. Repeatable."),
    ] = None,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Delete all that is stored about traces or sessions, also while the service runs."""
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import Store
    from groundwatch.collector import session_of

    if not (trace or session or label):
        raise UserError("name what to delete with --trace, --session or --label")
    trace_ids = list(map(_trace_id, trace or ()))
    labels = options.filters(label=label).label
    settings = load_settings(config, data=data, database=database)
    with Store.of(settings) as store:
        trace_ids += (each for one in labels for each in _with_label(store.results, one))
        deleted = store.delete(trace_ids, session or (), partial(session_of, settings))
        unattributed = session and store.results.deletion.unattributed_comments()
    print(f"deleted {deleted} trace{'' if deleted == 1 else 's'}", file=sys.stderr)
    if unattributed:
        print(
            f"comments that stay, since their session is not known: {unattributed}. See /feedback,"
            " and send `session_id` with feedback",
            file=sys.stderr,
        )


def _trace_id(given: str) -> str:
    if trace_id := normal_trace_id(given):
        return trace_id
    raise UserError(f"{given!r} is not a trace id: expected 32 hex digits")


def _with_label(results: "Results", label: str) -> Iterator[str]:
    from groundwatch._storage import Filters
    from groundwatch.exporters import newest_first, reviewed

    name, _, given = label.partition(":")
    for value in results.pseudonyms.spellings(given):
        having = Filters(label=[f"{name}:{value}"])
        copies = (reviewed(results, selection, having) for selection in ("labelled", "golden"))
        for entry in chain(newest_first(results, having), *copies):
            # A filter also finds those that are only counted under the value.
            if entry.exchange.labels.get(name) == value:
                yield entry.exchange.id
