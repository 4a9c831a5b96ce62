"""The service's judges, each with its metrics and its share of the traces."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Gauge

from groundwatch._core import series
from groundwatch._core.errors import UserError
from groundwatch._core.sampling import Sampler
from groundwatch._core.settings import Settings
from groundwatch._core.settings.judging import JudgeChoice
from groundwatch._core.state import StateStore
from groundwatch.records import Exchange, JudgeError, Result
from groundwatch.scorers import Resources, ask_all, live_metrics, load_judge, metered, score


class Judgement(NamedTuple):
    result: Result
    outcome: str
    seconds: float


class LiveJudge:
    def __init__(
        self, choice: JudgeChoice, settings: Settings, state: StateStore | None = None
    ) -> None:
        self.choice = choice
        loaded = load_judge(choice.name, Resources(settings, state))
        self.judge, self.spec, self.client = loaded.judge, loaded.spec, loaded.client
        self.caveat = loaded.caveat
        self.metrics = [*live_metrics(settings, self.client), *self.spec.metrics]
        self.sample = settings.sample * choice.fraction
        """The chance that a trace gets to this judge."""
        # A salt of its own makes each judge's draw independent of the first and of the others.
        self._sampler = Sampler(choice.fraction, f"{settings.sample_salt}/{self.judge.name}")

    @property
    def queued(self) -> bool:
        """It is slow, so it takes its answers from a queue of its own."""
        return self.spec.is_queued

    def draws(self, trace_id: str) -> bool:
        return self._sampler.keeps(bytes.fromhex(trace_id))

    def score(self, exchanges: Sequence[Exchange], samples: Sequence[float]) -> list[Judgement]:
        """`samples` are the chances with which the exchanges were drawn."""
        size = self.spec.batch_size
        return [
            judgement
            for at in range(0, len(exchanges), size)
            for judgement in self._score_batch(exchanges[at : at + size], samples[at : at + size])
        ]

    def check(self, exchange: Exchange) -> Judgement:
        return self._score_batch([exchange], [1])[0]

    def _score_batch(
        self, exchanges: Sequence[Exchange], samples: Sequence[float]
    ) -> list[Judgement]:
        started = time.perf_counter()
        # Metrics for agents make calls of their own, which belong to this answer's bill.
        with metered(self.client) as billed:
            asked = ask_all(self.judge, exchanges)
            results = [
                billed(score(exchange, self.judge, self.metrics, sample=sample, verdicts=verdicts))
                for exchange, sample, verdicts in zip(exchanges, samples, asked, strict=True)
            ]
        seconds = (time.perf_counter() - started) / len(exchanges)
        outcomes = [v.reason if isinstance(v, JudgeError) else series.SCORED for v in asked]
        return [Judgement(*pair, seconds) for pair in zip(results, outcomes, strict=True)]


def live_judges(settings: Settings, state: StateStore) -> list[LiveJudge]:
    judges = [LiveJudge(choice, settings, state) for choice in settings.judge]
    if len({each.judge.name for each in judges}) < len(judges):
        raise UserError("two judges have the same name")
    return judges


def versions_of(judges: Sequence[LiveJudge]) -> dict[str, str]:
    return {live.judge.name: live.judge.version for live in judges}


def export_budget(judges: Sequence[LiveJudge], registry: CollectorRegistry) -> None:
    paid = next((each for each in judges if each.client), None)
    if paid and (client := paid.client) and client.budget_remaining() is not None:
        Gauge(
            "groundwatch_judge_budget_remaining_tokens",
            "What the judge may still spend of its daily tokens.",
            ["judge"],
            registry=registry,
        ).labels(paid.judge.name).set_function(lambda: client.budget_remaining() or 0)
