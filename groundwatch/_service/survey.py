"""Reads the stored answers once, for their topics and for the counts of their documents."""

import logging
import time
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, datetime

from groundwatch._core.errors import UserError
from groundwatch._core.settings import Settings
from groundwatch._service.document_counts import DocumentCounter
from groundwatch._storage import (
    Entry,
    Filters,
    Results,
    ServiceJudge,
    Survey,
    TopicRow,
    TopicsState,
)
from groundwatch.scorers import TopicFinder, load_embeddings

log = logging.getLogger(__name__)

_MOST_OF_A_SERVICE = 100_000
_MOST_OF_ALL = 200_000
_FEWEST_OF_A_SERVICE = 2_000
_TOPICS_KEPT = 100


class Gathering:
    """The latest answers of each service, each by one judge."""

    def __init__(self, results: Results, settings: Settings, only: Filters | None = None) -> None:
        """Without filters, those of each service's `topics_window`."""
        self._superseded = settings.superseded_documents
        self._window = None if only else settings.topics_window
        only = only or Filters()
        self._passes = only.test()
        services = {only.service or each.service for each in results.rollups.judges()}
        share = _MOST_OF_ALL // max(len(services), 1)
        self._most = min(max(share, _FEWEST_OF_A_SERVICE), _MOST_OF_A_SERVICE)
        self._newest: dict[str, float] = {}
        self.finders: dict[str, TopicFinder] = {}
        self.seqs: dict[str, int] = {}
        self.left_out = 0
        """For want of room."""

    def add(self, entry: Entry) -> None:
        """The latest stored first."""
        service, exchange = entry.series["service_name"], entry.exchange
        # Of an answer's results the last counts, since a better judge is a slower one.
        if exchange.id in self.seqs or not self._passes(entry):
            return
        newest = self._newest[service] = max(self._newest.get(service, 0), entry.time)
        if self._window and entry.time < newest - self._window:
            return
        if service not in self.finders:
            self.finders[service] = TopicFinder(service, self._superseded)
        if len(self.finders[service]) >= self._most:
            self.left_out += 1
            return
        self.seqs[exchange.id] = entry.seq
        if exchange.time is None or exchange.time.timestamp() > entry.time + 1:
            exchange = replace(exchange, time=datetime.fromtimestamp(entry.time, UTC))
        self.finders[service].add(exchange, entry.result)


def survey(results: Results, settings: Settings) -> Survey:
    now, began = time.time(), time.monotonic()
    latest, count = results.answers.latest_seq(), results.rollups.count_all()
    gathering = Gathering(results, settings)
    counters = defaultdict[ServiceJudge, DocumentCounter](DocumentCounter)
    for entry in results.answers.all_entries(newest_first=True):
        counters[ServiceJudge(entry.series["service_name"], entry.result.judge)].add(entry)
        if settings.store_text != "none":
            gathering.add(entry)
    documents = [(of, *table) for of, each in counters.items() for table in each.tables(now)]
    try:
        rows, state = _topics(results, gathering, settings)
    except UserError as error:
        log.warning("topics are grouped by words alone: %s", error)
        words_alone = settings.model_copy(update={"topics_model": "none"})
        rows, state = _topics(results, gathering, words_alone)
        state = replace(state, problem=f"Grouped by words alone: {error}")
    seconds = time.monotonic() - began
    state = replace(state, computed=now, seconds=seconds, latest=latest, results=count)
    return Survey(state, rows, documents)


def _topics(
    results: Results, gathering: Gathering, settings: Settings
) -> tuple[list[TopicRow], TopicsState]:
    has_questions = any(gathering.finders.values())
    embeddings = load_embeddings(settings, results.state) if has_questions else None
    rows: list[TopicRow] = []
    services = {}
    with embeddings.one_run() if embeddings else nullcontext():
        every = {name: f.find(_TOPICS_KEPT, embeddings) for name, f in gathering.finders.items()}
    for service, found in every.items():
        rows += (results.topics.row_of(t, n, gathering.seqs) for n, t in enumerate(found.topics))
        services[service] = replace(found, topics=())
    return rows, TopicsState(embeddings=embeddings.name if embeddings else None, services=services)
