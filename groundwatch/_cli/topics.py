import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from groundwatch._cli import options
from groundwatch._cli.rows_options import Encoding, Format
from groundwatch._core.errors import UserError

if TYPE_CHECKING:
    from groundwatch._core.settings import Settings
    from groundwatch._storage import Filters
    from groundwatch.scorers import TopicFinder

log = logging.getLogger(__name__)


def command(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="Rows to score. Without it, the stored answers."),
    ] = None,
    output: Annotated[
        Format, typer.Option("--format", help="jsonl gives a line a topic, with its ids.")
    ] = Format.TABLE,
    data: options.Data = None,
    database: options.Database = None,
    service: options.OnlyService = None,
    since: options.Since = None,
    judge: options.OneJudge = None,
    fitted_model: options.FittedModel = None,
    local_model: options.LocalModel = None,
    llm_model: options.LlmModel = None,
    llm_base_url: options.LlmBaseUrl = None,
    topics_model: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_FOLDER", help="A sentence model, or none for words alone."),
    ] = None,
    embedding_model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Or a model at the embeddings endpoint.")
    ] = None,
    encoding: Encoding = None,
    config: options.Config = None,
) -> None:
    """Group the questions into topics, and say which cause the most failed answers, and why."""
    from groundwatch._core.rows import read_rows
    from groundwatch._core.settings import load_settings
    from groundwatch._offline.topics import finders_of, most_harmful_first, print_topics
    from groundwatch.scorers import load_embeddings

    if file and (data or database or service or since):
        raise UserError("give a file, or --data with its --service and --since")
    settings = load_settings(
        config,
        data=data,
        database=database,
        judge=judge if file else None,
        fitted_model=fitted_model,
        local_model=local_model,
        llm_model=llm_model,
        llm_base_url=llm_base_url,
        topics_model=topics_model,
        embedding_model=embedding_model,
        encoding=encoding,
    )
    embeddings = load_embeddings(settings)
    if file:
        finders = finders_of(read_rows(file, settings.encoding), settings, file.absolute().parent)
    else:
        finders = _stored(settings, options.filters(service=service, since=since, judge=judge))
    if embeddings:
        log.info("grouping with the embeddings of %s", embeddings.name)
    services = [finder.find(embeddings=embeddings) for finder in finders if finder]
    if output is Format.JSONL:
        for topic in most_harmful_first(services):
            options.print_json_line(topic)
    else:
        for found in services:
            print_topics(found)


def _stored(settings: "Settings", filters: "Filters") -> "list[TopicFinder]":
    from groundwatch._service.survey import Gathering
    from groundwatch._storage import Store

    with Store.of(settings) as store:
        gathering = Gathering(store.results, settings, filters)
        for entry in store.results.answers.all_entries(newest_first=True):
            gathering.add(entry)
    if not gathering.seqs:
        raise UserError("no stored answer matches: check --data, --service, --since and --judge")
    if not any(gathering.finders.values()):
        raise UserError("the stored answers have no text, since store_text was none")
    if gathering.left_out:
        log.warning("only the latest are grouped: %d answers are left out", gathering.left_out)
    return list(gathering.finders.values())
