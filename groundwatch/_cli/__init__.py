"""The `groundwatch` command. Each module here holds one subcommand, and imports its work lazily."""

import importlib
import pkgutil
import sys
from typing import Annotated

import typer

from groundwatch._errors import UserError
from groundwatch._logs import configure_logging
from groundwatch._version import __version__

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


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

    Start with `groundwatch demo`. Every setting is also a YAML key (--config) and a GROUNDWATCH_*
    variable.
    """


for _module in pkgutil.iter_modules(__path__):
    if _command := getattr(importlib.import_module(f"{__name__}.{_module.name}"), "command", None):
        app.command(_module.name)(_command)


def main() -> None:
    configure_logging()
    try:
        app(prog_name="groundwatch")
    except UserError as error:
        print(f"groundwatch: {error}", file=sys.stderr)
        sys.exit(2)
