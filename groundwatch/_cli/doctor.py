from typing import Annotated

import typer

from groundwatch._cli import options
from groundwatch._cli.rows_options import Format

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "bold red"}


def command(
    data: options.Data = None,
    database: options.Database = None,
    otlp_http: options.OtlpHttp = None,
    otlp_grpc: options.OtlpGrpc = None,
    web: options.Web = None,
    kafka: options.Kafka = None,
    judge: options.Judges = None,
    fitted_model: options.FittedModel = None,
    local_model: options.LocalModel = None,
    llm_model: options.LlmModel = None,
    llm_base_url: options.LlmBaseUrl = None,
    allow_unauthenticated: options.AllowUnauthenticated = False,
    output: Annotated[
        Format, typer.Option("--format", help="jsonl gives one line a finding.")
    ] = Format.TABLE,
    config: options.Config = None,
) -> None:
    """Check the data folder, the database, the ports, Kafka and each judge. Exits 1 if any fails.

    Give it the settings of `serve`. Each judge gets eight short cases with known answers.
    """
    from rich.text import Text

    from groundwatch._core.settings import load_settings
    from groundwatch._offline.terminal import console, one_line
    from groundwatch._service.doctor import examine

    settings = load_settings(
        config,
        data=data,
        database=database,
        otlp_http=otlp_http,
        otlp_grpc=otlp_grpc,
        web=web,
        kafka=kafka,
        judge=judge,
        fitted_model=fitted_model,
        local_model=local_model,
        llm_model=llm_model,
        llm_base_url=llm_base_url,
        allow_unauthenticated=allow_unauthenticated or None,
    )
    out, any_failed = console(), False
    for finding in examine(settings):
        any_failed |= finding.status == "failed"
        if output is Format.JSONL:
            options.print_json_line(finding)
        else:
            status = (f"{finding.status:8}", _COLOURS[finding.status])
            line = Text.assemble(status, one_line(f"{finding.check}: {finding.detail}"))
            out.print(line, soft_wrap=True)
    raise typer.Exit(int(any_failed))
