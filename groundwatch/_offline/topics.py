"""The topics of a file's rows, and how the terminal shows topics."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import get_args

from groundwatch._core.errors import UserError
from groundwatch._core.rows import Row
from groundwatch._core.settings import Settings
from groundwatch._core.topics import REMEDIES, ServiceTopics, Topic
from groundwatch._offline.running import score_rows
from groundwatch._offline.scorer import Catalog
from groundwatch._offline.terminal import Table, console, one_line, print_table, with_progress
from groundwatch.records import Diagnosis, Exchange, Result
from groundwatch.scorers import TopicFinder

_METRICS = (
    *("faithfulness", "answer_relevancy", "context_relevance", "context_utilization"),
    *("abstained", "superseded_context"),
)
_TOPICS_SHOWN = 20
_DESCRIBED = 5
_EXAMPLES_SHOWN = 3


def finders_of(rows: Iterable[Row], settings: Settings, folder: Path) -> list[TopicFinder]:
    """One for each service. A row that comes with its diagnosis is not scored again."""
    finders: dict[str | None, TopicFinder] = {}
    waiting = deque[Exchange]()

    def add(exchange: Exchange, result: Result) -> None:
        if exchange.service not in finders:
            finders[exchange.service] = TopicFinder(exchange.service, settings.superseded_documents)
        finders[exchange.service].add(exchange, result)

    def unscored() -> Iterator[Row]:
        for row in rows:
            if (diagnosis := row.fields.get("diagnosis")) in get_args(Diagnosis):
                add(row.exchange, Result(id="", judge="", judge_version="", diagnosis=diagnosis))
            else:
                waiting.append(row.exchange)
                yield row

    scorer = Catalog(settings).scorer(_METRICS, folder)
    for scored in with_progress(score_rows(unscored(), scorer, processes=True), "Scoring"):
        add(waiting.popleft(), scored.result)
    if not any(finders.values()):
        raise UserError("no row has a question: topics need user_input (or question)")
    return list(finders.values())


def most_harmful_first(services: Iterable[ServiceTopics]) -> list[Topic]:
    """Each service's own order is kept."""
    queues = [deque(each.topics) for each in services]
    merged = []
    while queues := [queue for queue in queues if queue]:
        merged.append(max(queues, key=lambda q: (q[0].stands_out, q[0].excess)).popleft())
    return merged


def print_topics(found: ServiceTopics) -> None:
    out = console()
    if found.service:
        out.print(one_line(found.service), style="bold underline")
    standing_out = [topic for topic in found.topics if topic.stands_out]
    for topic in standing_out[:_DESCRIBED]:
        title = REMEDIES[topic.cause].title if topic.cause else ""
        out.print(f"{one_line(topic.name)}: {title}", style="bold")
        for line in _description(topic):
            out.print(f"  {one_line(line, 200)}", soft_wrap=True)
        out.print()
    if found.topics:
        header = ("topic", "answers", "failed", "excess", "likely cause", "trend")
        print_table(out, Table(header, list(map(_cells, found.topics[:_TOPICS_SHOWN]))))
        out.print()
    if len(found.topics) > _TOPICS_SHOWN:
        out.print(f"The first {_TOPICS_SHOWN} are shown. --format jsonl gives them all.")
    out.print(
        f"Answers: {found.answers}, of which {found.failed} failed, {found.answers - found.judged}"
        f" could not be judged, and {found.ungrouped} are in no topic. Topics: {len(found.topics)},"
        f" of which {len(standing_out) or 'none'} (*) fail beyond the service's rate and chance."
    )


def _description(topic: Topic) -> Iterator[str]:
    yield f"{topic.failed} of {topic.answers} answers failed."
    yield from (f"Q: {example.question}" for example in topic.examples[:_EXAMPLES_SHOWN])
    if topic.cause and topic.documents:
        yield f"{REMEDIES[topic.cause].documents}: {', '.join(d.id for d in topic.documents)}"


def _cells(topic: Topic) -> Sequence[str]:
    name = topic.name + " *" * topic.stands_out
    figures = str(topic.answers), str(topic.failed), f"{topic.excess:+.1f}"
    return name, *figures, (topic.cause or "-").replace("_", " "), topic.trend or "-"
