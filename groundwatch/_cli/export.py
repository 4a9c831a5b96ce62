import sys
from enum import StrEnum
from typing import Annotated

import typer

from groundwatch._cli import options


class ExportFormat(StrEnum):
    RESULTS = "results"
    GOLDEN = "golden"
    CSV = "csv"


class Answers(StrEnum):
    ALL = "all"
    LABELLED = "labelled"
    RANDOM = "random"
    DISPUTED = "disputed"
    GOLDEN = "golden"


def _filter(metavar: str, help: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel="Filters")


def command(
    output: Annotated[
        ExportFormat,
        typer.Option("--format", help="Results or golden rows as JSON lines, or a spreadsheet."),
    ] = ExportFormat.RESULTS,
    answers: Annotated[
        Answers | None,
        typer.Option(
            help="All, those with a label, those labelled in the review queue, those whose labels"
            " differ, or the golden set.",
            show_default="golden with --format golden, else all",
        ),
    ] = None,
    redact: Annotated[
        bool,
        typer.Option(
            "--redact", help="Hide e-mail addresses, phone and card numbers, and redact_patterns."
        ),
    ] = False,
    service: Annotated[str | None, _filter("NAME", "Only this service.")] = None,
    judge: Annotated[str | None, _filter("NAME", "Only this judge.")] = None,
    since: Annotated[
        str | None, _filter("TIME", "An ISO time, seconds since 1970, or a duration such as 24h.")
    ] = None,
    until: Annotated[str | None, _filter("TIME", "Only requests before this time.")] = None,
    label: Annotated[list[str] | None, _filter("NAME:VALUE", "As version:v2. Repeatable.")] = None,
    diagnosis: Annotated[str | None, _filter("NAME", "A diagnosis, or not_ok.")] = None,
    document: Annotated[str | None, _filter("ID", "Answers that retrieved this document.")] = None,
    session: Annotated[str | None, _filter("ID", "Answers of this session.")] = None,
    search: Annotated[str | None, _filter("WORDS", "Words in the question or the answer.")] = None,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Print the stored results as JSON lines, also while the service runs.

    `--format golden` prints the golden set, as rows that `gate` and `agreement` read.
    """
    from pydantic import ValidationError

    from groundwatch._core.errors import UserError, describe
    from groundwatch._core.settings import load_settings
    from groundwatch._storage import Store
    from groundwatch.exporters import Export, exported

    settings = load_settings(config, data=data, database=database)
    try:
        export = Export.model_validate(
            {"format": output.value, "answers": answers and answers.value, "redact": redact}
            | {"service": service, "judge": judge, "since": since, "until": until, "label": label}
            | {"diagnosis": diagnosis, "document": document, "session": session, "q": search}
        )
    except ValidationError as error:
        raise UserError(f"bad filter {describe(error)}") from None
    with Store.of(settings) as store:
        written = sum(
            map(sys.stdout.buffer.write, exported(store.results, export, settings.redact_patterns))
        )
    if not written and export.selection == "golden":
        print(
            "no golden rows: add answers on the page, or pass --answers labelled or --answers all",
            file=sys.stderr,
        )
