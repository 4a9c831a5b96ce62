import sys
import time
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from groundwatch._cli import options
from groundwatch._core.errors import UserError

if TYPE_CHECKING:
    from groundwatch.exporters import BaselineStatus


class Action(StrEnum):
    SHOW = "show"
    PIN = "pin"
    RESET = "reset"


class BaselineFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


def _only(what: str) -> Any:
    return typer.Option(metavar="NAME", help=f"Only this {what}.", show_default="all")


def command(
    action: Annotated[
        Action,
        typer.Argument(help="pin makes a past period the baseline; reset starts a new one now."),
    ] = Action.SHOW,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="TIME",
            help="Where the period starts: 2026-03-04, 2026-03-04T09:00+09:00, or 7d for that long"
            " ago. UTC unless it has an offset.",
        ),
    ] = None,
    end: Annotated[
        str | None, typer.Option("--to", metavar="TIME", help="Where it ends.", show_default="now")
    ] = None,
    service: Annotated[str | None, _only("service")] = None,
    judge: Annotated[str | None, _only("judge")] = None,
    metric: Annotated[str | None, _only("metric")] = None,
    format: Annotated[
        BaselineFormat, typer.Option(help="How baselines are printed.")
    ] = BaselineFormat.TABLE,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Show, pin or reset the baselines of the drift alarms, also while the service runs."""
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import Store, StoreUnavailableError
    from groundwatch.exporters import (
        BaselineSelection,
        pin_baselines,
        reset_baselines,
        show_baselines,
    )

    if action is not Action.PIN and (start or end):
        raise UserError("--from and --to go with `groundwatch baseline pin`")
    period = _period(start, end) if action is Action.PIN else None
    selection = BaselineSelection(service, judge, metric)
    settings = load_settings(config, data=data, database=database)
    with Store.of(settings) as store:
        try:
            if action is Action.RESET:
                count = len(reset_baselines(store.results, selection))
                print(f"reset {count} series: the next scores form the baseline", file=sys.stderr)
                return
            if period:
                count = len(pin_baselines(store.results, settings, selection, *period))
                print(f"pinned {count} series", file=sys.stderr)
        except StoreUnavailableError as error:
            raise UserError(str(error)) from None
        _print(show_baselines(store.results, selection), format)


def _period(start: str | None, end: str | None) -> tuple[float, float]:
    if not start:
        raise UserError("say where the period starts, as in --from 2026-03-04 or --from 24h")
    now = time.time()
    period = _moment("--from", start, now), _moment("--to", end, now) if end else now
    if period[0] >= period[1]:
        raise UserError("--from must be earlier than --to, which is now by default")
    return period


def _moment(flag: str, text: str, now: float) -> float:
    from groundwatch._core.settings.types import parse_duration

    try:
        if text.endswith(tuple("smhdw")) and isinstance(ago := parse_duration(text), float):
            return now - ago
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise UserError(
            f"{flag} {text!r} is neither a time such as 2026-03-04T09:00 nor a duration such as 24h"
        ) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _print(baselines: "list[BaselineStatus]", format: BaselineFormat) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from groundwatch.exporters import printable

    if not baselines:
        print("no baselines yet: one starts with a service's first score", file=sys.stderr)
    elif format is BaselineFormat.JSONL:
        for each in baselines:
            options.print_json_line(each)
    else:
        headings = ("service", "judge", "metric", "mean", "scores", "baseline", "alarm")
        table = Table(*(Column(name, overflow="fold") for name in headings), box=None)
        for each in baselines:
            table.add_row(
                *map(printable, (each.service, each.judge, each.metric)),
                f"{each.mean:.3f}",
                str(each.count),
                "pinned" if each.pinned else "forming" if each.forming else "formed",
                "ringing" if each.ringing else "",
            )
        Console(markup=False, emoji=False, width=None if sys.stdout.isatty() else 400).print(table)
