import logging
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from groundwatch._cli import options
from groundwatch._core.errors import UserError


def command(
    seconds: Annotated[
        float | None,
        typer.Option(metavar="N", help="How long to run.", show_default="until Ctrl-C"),
    ] = None,
    web: Annotated[
        str | None,
        typer.Option(
            metavar="HOST:PORT",
            help="The page and /metrics.",
            show_default="127.0.0.1:9464, or a free port",
        ),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep the results in this new directory.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Keep them in this empty PostgreSQL database.")
    ] = None,
    llm_model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            envvar="GROUNDWATCH_LLM_MODEL",
            help="Have this model write the answers, one a second, instead of quoting.",
        ),
    ] = None,
    llm_base_url: options.LlmBaseUrl = None,
) -> None:
    """Watch a sample RAG application start to make things up after a bad deploy."""
    from groundwatch._cli.signals import stop_requested
    from groundwatch._core.settings import load_settings
    from groundwatch._demo.run import run_demo

    if seconds is not None and not seconds > 0:
        raise UserError("--seconds must be above 0")
    if data and (data / "groundwatch.db").exists():
        raise UserError(f"{data} holds results already: give the demo a new directory")
    if database:
        _check_unused(database)
    # The view shows the alarms itself, and a terminal that lacks Japanese must not end the demo.
    logging.getLogger("groundwatch.exporters").setLevel(logging.ERROR)
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    endpoint = load_settings(llm_base_url=llm_base_url).llm_base_url if llm_model else None
    with tempfile.TemporaryDirectory(prefix="groundwatch-demo-") as scratch:
        run_demo(
            seconds=seconds,
            data=data or Path(scratch),
            database=database,
            web=web,
            llm_model=llm_model,
            llm_base_url=str(endpoint) if endpoint else None,
            stop=stop_requested(),
        )


def _check_unused(database: str) -> None:
    from groundwatch._storage import examine_postgres

    name, size = examine_postgres(database)
    if size is not None:
        raise UserError(f"{name} is in use already: give the demo an empty database")
