"""Gets one judge's verdict on one exchange by a deadline."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache, partial

from prometheus_client import CollectorRegistry, Counter

from groundwatch._core import series
from groundwatch._core.coverage import gap_in
from groundwatch._core.settings import Settings
from groundwatch._service.checks.processes import CheckProcesses
from groundwatch._service.judges import Judgement, LiveJudge
from groundwatch._service.tasks import logging_failures
from groundwatch._service.worker import WorkerDiedError, WorkerUnavailableError
from groundwatch._storage import FLAGGED_FROM, RISK, Results
from groundwatch.records import Exchange, JudgeError, Result
from groundwatch.scorers import score

PASSED, FLAGGED = "passed", "flagged"
_QUICK_CHARACTERS = 20_000
_MOST_AT_ONCE = 64
"""For each judge, so that a slow one takes no place of a quick one."""


class Checker:
    def __init__(
        self,
        settings: Settings,
        judges: Sequence[LiveJudge],
        results: Results,
        registry: CollectorRegistry,
        on_first_check: Callable[[], None],
    ) -> None:
        self._begin = cache(on_first_check)
        self._settings, self._results = settings, results
        self.judges = {live.judge.name: live for live in judges}
        self._places = {name: threading.Semaphore(_MOST_AT_ONCE) for name in self.judges}
        self._processes = CheckProcesses(settings, [j.choice for j in judges if not j.queued])
        self._counted = Counter(
            "groundwatch_checks_total",
            "Answers judged for /api/check, by outcome: passed, flagged, or why it is neither.",
            ["judge", "outcome"],
            registry=registry,
        )

    async def check(
        self, live: LiveJudge, exchange: Exchange, seconds: float
    ) -> tuple[Result, str]:
        """The result, and `PASSED`, `FLAGGED` or the reason why there is no verdict."""
        self._begin()
        try:
            result, outcome, _ = await self._judgement(live, exchange, seconds)
        except JudgeError as error:
            result = score(exchange, live.judge, live.metrics, verdicts=error)
            outcome = error.reason
        if outcome == series.SCORED:
            outcome = _verdict(result)
        self._counted.labels(live.judge.name, outcome).inc()
        return result, outcome

    def close(self) -> None:
        self._processes.close()

    async def _judgement(self, live: LiveJudge, exchange: Exchange, seconds: float) -> Judgement:
        if self._is_quick(live, exchange):
            judgement = live.check(exchange)
            if judgement.seconds > seconds:
                raise JudgeError("timeout")
            return judgement
        if not self._places[live.judge.name].acquire(blocking=False):
            raise JudgeError("busy")
        pending: Future[Judgement] = Future()
        pending.set_running_or_notify_cancel()
        run = partial(self._run, pending, live, exchange, time.monotonic() + seconds)
        # Not an executor's thread, for which the interpreter would wait at exit if a judge hung.
        threading.Thread(target=run, name="check", daemon=True).start()
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(pending)
        except TimeoutError:
            raise JudgeError("timeout") from None
        except (WorkerDiedError, WorkerUnavailableError):
            raise JudgeError("judge_crashed") from None

    def _is_quick(self, live: LiveJudge, exchange: Exchange) -> bool:
        """Handing it to a process would take longer than judging it on the event loop. A team's
        own code is never run there, since it may hang or crash."""
        if live.spec.cost != "negligible" or self._settings.custom_metrics:
            return False
        texts = [passage.text for passage in exchange.evidence or ()]
        texts += (turn.text for turn in exchange.history)
        return sum(map(len, (exchange.user_input, exchange.response, *texts))) <= _QUICK_CHARACTERS

    def _run(
        self, pending: Future[Judgement], live: LiveJudge, exchange: Exchange, until: float
    ) -> None:
        try:
            judgement = self._judge(live, exchange, until)
        except Exception as error:
            pending.set_exception(error)
            return
        finally:
            self._places[live.judge.name].release()
        pending.set_result(judgement)
        if judgement.result.usage:
            with logging_failures("counting a check's tokens"):
                self._results.record.usage(judgement.result, self._settings, time.time())

    def _judge(self, live: LiveJudge, exchange: Exchange, until: float) -> Judgement:
        if live.queued:
            return live.check(exchange)
        return self._processes.check(live.judge.name, exchange, until)


def _verdict(result: Result) -> str:
    """Flagged as on the page. Only an answer that was compared with its evidence passes."""
    if RISK not in result.scores:
        return result.unscored[RISK]
    return gap_in(result) or (FLAGGED if result.scores[RISK] >= FLAGGED_FROM else PASSED)
