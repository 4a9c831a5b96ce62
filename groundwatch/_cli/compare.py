from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from groundwatch._cli import options
from groundwatch._cli.drift import directions

if TYPE_CHECKING:
    from groundwatch.exporters import Comparison


class CompareFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    JSONL = "jsonl"


def command(
    label: Annotated[str, typer.Argument(metavar="LABEL=VALUE", help="Such as version=v2.")],
    service: Annotated[
        str | None, typer.Option(metavar="NAME", help="Needed when there are several.")
    ] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="NAME", show_default="the one with the most results")
    ] = None,
    metric: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Repeat it for several.", show_default="compare_metrics"),
    ] = None,
    margin: Annotated[
        float | None,
        typer.Option(
            metavar="X", help="A mean score may be this much worse, and pass.", show_default="0.05"
        ),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="Such as 2026-03-04T09:00Z, or 2h.", show_default="48h"),
    ] = None,
    format: Annotated[CompareFormat, typer.Option(help="How it is printed.")] = CompareFormat.TABLE,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Is a version or tenant worse than the rest? Exits 0 if not, 1 if so, 3 if it is too early."""
    from pydantic import ValidationError

    from groundwatch._core.errors import UserError, describe
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import Store
    from groundwatch.exporters import EXIT_CODES, Question, compare

    settings = load_settings(config, data=data, database=database)
    asked = {"service": service, "label": label, "judge": judge, "margin": margin, "since": since}
    try:
        question = Question.model_validate({**asked, "metric": metric or []})
    except ValidationError as error:
        raise UserError(describe(error)) from None
    with Store.of(settings) as store:
        found = compare(store.results, settings, directions(settings), question)
    if format is CompareFormat.TABLE:
        _print(found)
    else:
        options.print_json_line(found)
    raise typer.Exit(EXIT_CODES[found.verdict])


def _print(found: "Comparison") -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, emoji=False, highlight=False, width=400)
    console.print(found.summary, soft_wrap=True)
    headings = ("metric", "scores", "mean", "rest", "difference", "95 % interval", "verdict")
    table = Table(*headings, box=None)
    for each in found.metrics:
        table.add_row(
            each.metric,
            str(each.scores),
            *(f"{mean:.3f}" for mean in (each.mean, each.rest_mean)),
            f"{each.difference:+.3f}",
            f"{each.lower:+.3f} to {each.upper:+.3f}",
            each.verdict.replace("_", " "),
        )
    if found.metrics:
        console.print(table)
