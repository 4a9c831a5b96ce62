import logging
from typing import Annotated

import typer

from groundwatch._cli import options

log = logging.getLogger(__name__)


def command(
    data: options.Data = None,
    database: options.Database = None,
    otlp_http: options.OtlpHttp = None,
    otlp_grpc: options.OtlpGrpc = None,
    web: options.Web = None,
    kafka: options.Kafka = None,
    sample: Annotated[
        float | None,
        typer.Option(metavar="FRACTION", help="The share of traces to score.", show_default="1.0"),
    ] = None,
    judge: options.Judges = None,
    fitted_model: options.FittedModel = None,
    local_model: options.LocalModel = None,
    llm_model: options.LlmModel = None,
    llm_base_url: options.LlmBaseUrl = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="N|DURATION",
            help="Drift is measured against a service's first scores.",
            show_default="24h",
        ),
    ] = None,
    false_alarms: Annotated[
        str | None,
        typer.Option(
            metavar="N|DURATION", help="At most one false drift alarm in this.", show_default="30d"
        ),
    ] = None,
    compare_labels: options.CompareLabels = None,
    notify: options.Notify = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Scoring processes.", show_default="one a core")
    ] = None,
    allow_unauthenticated: options.AllowUnauthenticated = False,
    config: options.Config = None,
) -> None:
    """Receive traces, score them, and serve /metrics and the page."""
    from groundwatch._cli.signals import stop_requested
    from groundwatch._core.memory import collect_garbage_seldom
    from groundwatch._core.settings import load_settings
    from groundwatch._service.service import Service

    settings = load_settings(
        config,
        data=data,
        database=database,
        otlp_http=otlp_http,
        otlp_grpc=otlp_grpc,
        web=web,
        kafka=kafka,
        sample=sample,
        judge=judge,
        fitted_model=fitted_model,
        local_model=local_model,
        llm_model=llm_model,
        llm_base_url=llm_base_url,
        baseline=baseline,
        false_alarms=false_alarms,
        compare_labels=compare_labels,
        notify=notify,
        workers=workers,
        allow_unauthenticated=allow_unauthenticated or None,
    )
    stop = stop_requested()
    with Service(settings) as service:
        bound = service.settings
        log.info(
            "ready: OTLP/HTTP on %s, OTLP/gRPC on %s, page and /metrics at %s, data in %s",
            *(each or "off" for each in (bound.otlp_http, bound.otlp_grpc, bound.page_url)),
            bound.data,
        )
        collect_garbage_seldom()
        stop.wait()
        log.info("stopping: scoring what is complete, for up to %g s", bound.shutdown_grace)
