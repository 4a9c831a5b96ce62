"""The `groundwatch` command. Each module here holds one subcommand, and imports its work lazily."""

import re
import sys
from itertools import pairwise
from typing import Annotated

import typer

from groundwatch._cli import (
    agreement,
    baseline,
    compare,
    copy,
    delete,
    demo,
    doctor,
    drift,
    export,
    extract,
    fit,
    gate,
    labels,
    metrics,
    notify,
    rescore,
    score,
    serve,
    topics,
)
from groundwatch._core.errors import UserError
from groundwatch._core.logs import configure_logging
from groundwatch._core.version import __version__
from groundwatch._storage import StoreError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"groundwatch {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find the answers of a RAG service that its documents do not support.

    Start with `groundwatch demo`. Every setting is also a YAML key (--config) and a
    `GROUNDWATCH_*` variable.
    """


for _panel, _modules in {
    "Watch a service": (demo, serve, topics, doctor, extract, export, delete, copy),
    "Alarms": (drift, baseline, compare, notify),
    "Teach the judge": (labels, fit, rescore),
    "Score files": (score, gate, agreement, metrics),
}.items():
    for _module in _modules:
        app.command(_module.__name__.rpartition(".")[2], rich_help_panel=_panel)(_module.command)


def _refuse_misplaced_url(arguments: list[str]) -> None:
    """The parser's own complaint would quote it, with its password."""
    for before, argument in pairwise(arguments):
        if before != "--database" and re.match(r"postgres[\w+]*://", argument, re.IGNORECASE):
            raise UserError("give a PostgreSQL URL as --database")


def main() -> None:
    configure_logging()
    try:
        _refuse_misplaced_url(sys.argv)
        app(prog_name="groundwatch")
    except (UserError, StoreError) as error:
        print(f"groundwatch: {error}", file=sys.stderr)
        sys.exit(2)
