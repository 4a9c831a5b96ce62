"""Runs the service and the assistant together, and deploys the bad version partway."""

import math
import random
import socket
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import groundwatch as gw
from groundwatch._core.settings import Settings, validate_settings
from groundwatch._demo.app import Assistant, answer
from groundwatch._demo.search import load
from groundwatch._demo.view import View
from groundwatch._service.service import Service

_REQUESTS_A_SECOND = 15
_LATEST_DEPLOY_SECONDS = 20
_USUAL_WEB_PORT = 9464


def run_demo(
    *,
    seconds: float | None,
    data: Path,
    database: str | None,
    web: str | None,
    llm_model: str | None,
    llm_base_url: str | None,
    stop: threading.Event,
) -> None:
    good, rate = answer, float(_REQUESTS_A_SECOND)
    if llm_model:
        from groundwatch._demo.llm import llm_writer

        # Slowly, since each answer may cost money.
        good, rate = replace(good, model=llm_model, write=llm_writer(llm_model, llm_base_url)), 1
    length = seconds or math.inf
    healthy_seconds = min(0.45 * length, _LATEST_DEPLOY_SECONDS * (3 if llm_model else 1))
    healthy_requests = math.ceil(healthy_seconds * rate)
    settings = _settings(data, database, web, baseline=min(healthy_requests, 150))
    with Service(settings) as service:
        gw.setup("hr-bot", f"http://{service.settings.otlp_http}", protocol="http/protobuf")
        view = View(service)
        view.welcome()
        sent = _send_traffic(good, view, rate, healthy_requests, length, stop)
        gw.flush(timeout=5)
        deadline = time.monotonic() + 5
        while view.scored < sent and time.monotonic() < deadline:
            time.sleep(0.1)
            view.update()
        view.summarize()


def _settings(data: Path, database: str | None, web: str | None, baseline: int) -> Settings:
    """Not from the environment, which may point at a real service's data or Kafka group."""
    return validate_settings(
        {
            "data": data,
            "database": database,
            "web": web or _usual_or_any_port(),
            "otlp_http": 0,
            "otlp_grpc": "off",
            "workers": 1,
            "trace_settle": 0.3,
            "window": 60,
            "baseline": max(baseline, 50),
            "false_alarms": 10_000,
        }
    )


def _usual_or_any_port() -> int:
    try:
        socket.create_server(("127.0.0.1", _USUAL_WEB_PORT)).close()
    except OSError:
        return 0
    return _USUAL_WEB_PORT


def _send_traffic(
    assistant: Assistant,
    view: View,
    rate: float,
    healthy_requests: int,
    length: float,
    stop: threading.Event,
) -> int:
    started, next_line, sent = time.monotonic(), 2.0, 0
    for question in _questions():
        elapsed = time.monotonic() - started
        if elapsed >= length or stop.wait(max(sent / rate - elapsed, 0)):
            break
        if sent == healthy_requests:
            assistant = replace(assistant, version="v2", alters_facts=True)
            view.announce_deploy(assistant.version)
        assistant(question)
        sent += 1
        view.update()
        if elapsed >= next_line:
            view.show_scores(elapsed)
            # After a minute the story is told, and the links should stay on the screen.
            next_line = elapsed + (2 if elapsed < 60 else 30)
    return sent


def _questions() -> Iterator[str]:
    questions: list[str] = load("questions.json")
    order = random.Random(0)
    while True:
        yield from order.sample(questions, len(questions))
