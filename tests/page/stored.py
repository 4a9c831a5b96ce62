"""Answers put straight into a store, and the web port's application over it in this process."""

import socket
import threading
import time
import uuid
from contextlib import contextmanager
from datetime import UTC, datetime

import uvicorn
from fastapi.testclient import TestClient
from prometheus_client import CollectorRegistry

from groundwatch._core.settings import Settings
from groundwatch._storage import ClosedTrace, JudgeOutcome, Store
from groundwatch.exporters._drift.monitor import DriftMonitor
from groundwatch.exporters._prometheus import StoredSeries
from groundwatch.exporters._web.app import add_page
from groundwatch.exporters._web.server import web_app
from groundwatch.records import Claim, Exchange, Passage, PassageVerdict, Result
from groundwatch.scorers import SPECS
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE
from tests.running import PASSAGE, QUESTION
from tests.support import DATABASES


def answer(question=QUESTION, response=PASSAGE, passages=(PASSAGE,), *, age=1, **more):
    """`age` is in seconds. A passage is a string or a `Passage`."""
    return Exchange(
        **{"id": uuid.uuid4().hex, "service": "depot", **more},
        user_input=question,
        response=response,
        passages=tuple(Passage(p) if isinstance(p, str) else p for p in passages),
        time=datetime.fromtimestamp(time.time() - age, UTC),
    )


def judged(exchange, risk=0.1, judge="builtin", **more):
    """A result in which the whole answer is one claim, unsupported from a risk of one half."""
    supported, passages = risk < 0.5, exchange.passages
    claim = Claim(
        start=0,
        end=len(exchange.response),
        text=exchange.response,
        supported=supported,
        context=0 if passages else None,
        evidence=passages[0].text if passages else None,
    )
    ratings = dict.fromkeys(("answer_relevancy", "context_relevance", "context_utilization"), 1)
    usual = {
        "scores": {"faithfulness": int(supported), "hallucination_risk": risk, "abstained": 0}
        | ratings,
        "claims": (claim,),
        "passages": tuple(PassageVerdict(useful=True, relevance=0.9) for _ in passages),
        "diagnosis": "ok" if supported else "generation",
    }
    return Result(
        id=exchange.id,
        judge=judge,
        judge_version="1",
        time=exchange.time,
        service=exchange.service,
        labels=exchange.labels,
        model=exchange.model,
        **{**usual, **more},
    )


def scored(exchange, *results):
    """A trace as the service records it."""
    references = {name for name, spec in SPECS.items() if spec.is_reference}
    judges = [JudgeOutcome(r.judge, "scored", r, 0.01, r.judge in references) for r in results]
    return ClosedTrace(exchange.id, exchange.service, "scored", judges, exchange)


class Stored:
    def __init__(self, store, settings):
        self.store, self.settings = store, settings
        self.registry = CollectorRegistry()
        self.registry.register(StoredSeries(store.results, settings))
        metrics = {metric.name: metric for metric in REFERENCE_FREE}
        self.drift = DriftMonitor(store.results, settings, metrics, backlog_pause=0)
        app = web_app(self.registry, settings, lambda: None)
        add_page(app, store, settings, self.registry, metrics, self.drift)
        self.web = TestClient(app, "http://127.0.0.1")

    def record(self, *traces):
        self.store.results.record.traces(traces, self.settings, time.time())

    def add_all(self, answers):
        """Each is an exchange followed by its results. Gives the ids."""
        settings, pseudonyms = self.settings, self.store.results.pseudonyms
        policy = pseudonyms.policy(settings.store_text, settings.redact_patterns)
        traces = [
            scored(policy.exchange(exchange), *(policy.result(r, exchange) for r in results))
            for exchange, *results in answers
        ]
        self.record(*traces)
        return [trace.trace_id for trace in traces]

    def add(self, *texts, risk=0.1, **more):
        exchange = answer(*texts, **more)
        return self.add_all([(exchange, judged(exchange, risk))])[0]

    @contextmanager
    def listening(self):
        """On a real port, for a browser. Gives the address."""
        server = uvicorn.Server(uvicorn.Config(self.web.app, log_config=None, lifespan="off"))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                thread.join()

    def keep_house(self, later=0):
        """What the service does in the background, `later` seconds from now."""
        while self.store.trim(self.settings, time.time() + later):
            pass

    def get(self, path, **query):
        return self.web.get(f"/api/{path}", params=query).raise_for_status().json()

    def put(self, trace_id, what, **body):
        return self.web.put(f"/api/traces/{trace_id}/{what}", json=body).raise_for_status().json()

    def items(self, path="answers", **query):
        """Of every page."""
        found, cursor = [], {}
        while True:
            page = self.get(path, **query, **cursor)
            found += page["items"]
            if not page["next"]:
                return found
            cursor = {"cursor": page["next"]}

    def ids(self, path="answers", **query):
        return [item["id"] for item in self.items(path, **query)]

    def value(self, series, **labels):
        return self.registry.get_sample_value(series, {"service_name": "depot", **labels})


def new_store(folder):
    return Store(folder, **DATABASES.setting(folder, {}), create=True)


@contextmanager
def stored(folder, **settings):
    settings = Settings(data=folder, **settings | DATABASES.setting(folder, settings))
    with Store.of(settings, create=True) as store:
        site = Stored(store, settings)
        with site.web:
            yield site
