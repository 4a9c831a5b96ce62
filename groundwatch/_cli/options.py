"""Options and output that several commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from groundwatch._core.errors import UserError, describe
from groundwatch._core.serialization import to_json

if TYPE_CHECKING:
    from groundwatch._storage import Filters


def _address(what: str, default: str) -> Any:
    return typer.Option(metavar="HOST:PORT", help=f"{what}, or off.", show_default=default)


Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", envvar="GROUNDWATCH_CONFIG", help="A YAML file of settings."),
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The data directory.", show_default="groundwatch-data"),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Results are in this PostgreSQL: postgresql://USER@HOST/NAME.",
        show_default="SQLite in the data directory",
    ),
]
OneJudge = Annotated[
    str | None,
    typer.Option(
        "--judge",
        metavar="NAME",
        help="builtin, fitted, local, llm, or an import path.",
        show_default="builtin",
    ),
]
FittedModel = Annotated[
    Path | None, typer.Option(metavar="FILE", help="What `fit` wrote, for --judge fitted.")
]
LocalModel = Annotated[
    str | None,
    typer.Option(metavar="NAME_OR_FOLDER", help="The local judge's model, if not from the hub."),
]
LlmModel = Annotated[str | None, typer.Option(metavar="NAME", help="The LLM judge's model.")]
LlmBaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="An OpenAI-compatible endpoint. The key is OPENAI_API_KEY."),
]
OtlpHttp = Annotated[str | None, _address("OTLP over HTTP", "127.0.0.1:4318")]
OtlpGrpc = Annotated[str | None, _address("OTLP over gRPC", "127.0.0.1:4317")]
Web = Annotated[str | None, _address("/metrics and the page", "127.0.0.1:9464")]
Kafka = Annotated[
    str | None,
    typer.Option(metavar="HOST:PORT", help="Also read traces from these Kafka brokers."),
]
Judges = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME[:FRACTION]",
        help="builtin, fitted, local, llm or an import path."
        " Repeat it: --judge builtin --judge local:0.1",
        show_default="builtin",
    ),
]
AllowUnauthenticated = Annotated[
    bool, typer.Option("--allow-unauthenticated", help="Listen beyond loopback with no token.")
]
Notify = Annotated[
    list[str] | None,
    typer.Option(metavar="ADDRESS", help="An Apprise address that is told of alarms. Repeatable."),
]
CompareLabels = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAMES",
        help="Labels whose values are each compared with the rest of the service.",
        show_default="version,model",
    ),
]
OnlyService = Annotated[
    str | None, typer.Option("--service", metavar="NAME", help="Only this service's answers.")
]
Since = Annotated[
    str | None,
    typer.Option(metavar="TIME", help="Only answers from then on: 7d, or an ISO time."),
]


def filters(**given: str | list[str] | None) -> "Filters":
    from pydantic import ValidationError

    from groundwatch._storage import Filters

    try:
        return Filters.model_validate(given)
    except ValidationError as error:
        raise UserError(f"--{describe(error)}") from None


def print_json_line(value: object) -> None:
    """Writes UTF-8 whatever the locale, as JSON Lines requires."""
    sys.stdout.buffer.write(to_json(value) + b"\n")
