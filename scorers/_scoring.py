"""From an exchange to a result, live and offline: ask the judge once, then do the arithmetic."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, NamedTuple

from groundwatch._core.messages.values import plain
from groundwatch.records import (
    Claim,
    Exchange,
    Judge,
    JudgeError,
    Metric,
    Result,
    Unscored,
    Verdicts,
)
from groundwatch.scorers._evidence import as_shown_to, of_exchange, with_offsets
from groundwatch.scorers._judges.lexical.backing import with_backing
from groundwatch.scorers._metrics.diagnosis import diagnose
from groundwatch.scorers._metrics.reference_free import REFERENCE_FREE

if TYPE_CHECKING:
    from groundwatch.scorers._judges.llm.client import LlmClient

log = logging.getLogger(__name__)

MAX_CHARACTERS = 2_000_000
"""Question, passages and answer together: several times what most models can be shown."""

Outcomes = Mapping[str, float | Unscored]


class Computed(NamedTuple):
    """A metric that needs more than the verdicts, as those of a golden row do, with its outcome."""

    name: str
    outcome: float | Unscored


def score(
    exchange: Exchange,
    judge: Judge,
    metrics: Sequence[Metric | Computed],
    *,
    sample: float = 1.0,
    verdicts: Verdicts | JudgeError | None = None,
) -> Result:
    """Never raises: a judge or metric that fails leaves its scores out, with a reason.

    `verdicts` are given where the judge was asked already, in a batch for instance.
    """
    verdicts = ask(judge, exchange) if verdicts is None else verdicts
    if isinstance(verdicts, Verdicts):
        # What fails here is a team's verdicts of the wrong shape, which the metrics then report.
        with suppress(Exception):
            if not isinstance(verdicts.claims, Unscored):
                claims = tuple(map(_mended, verdicts.claims))
                verdicts = replace(verdicts, claims=with_offsets(exchange, claims))
            verdicts = with_backing(exchange, verdicts)
    return _to_result(exchange, judge, verdicts, _compute(metrics, exchange, verdicts), sample)


def ask(judge: Judge, exchange: Exchange) -> Verdicts | JudgeError:
    """The judge's verdicts, or why there are none."""
    shown = as_shown_to(judge, exchange)
    if error := refusal(shown):
        return error
    try:
        return of_exchange(judge, exchange, judge.judge(shown))
    except JudgeError as error:
        return error
    except Exception as error:
        # The message is left out because it may quote users' text.
        log.warning("judge %s raised %s on %s", judge.name, type(error).__name__, exchange.id)
        return JudgeError("judge_crashed")


def ask_all(judge: Judge, exchanges: Sequence[Exchange]) -> list[Verdicts | JudgeError]:
    """In one call, if the judge takes a batch. If that fails each is asked alone, so that one
    exchange cannot cost the others their scores."""
    if len(exchanges) > 1 and hasattr(judge, "judge_batch"):
        shown = [as_shown_to(judge, exchange) for exchange in exchanges]
        refusals = list(map(refusal, shown))
        fit = [each for each, error in zip(shown, refusals, strict=True) if not error]
        try:
            answers = (verdicts for _, verdicts in [*zip(fit, judge.judge_batch(fit), strict=True)])
            return [
                error or of_exchange(judge, exchange, next(answers))
                for exchange, error in zip(exchanges, refusals, strict=True)
            ]
        except Exception as error:
            log.warning("judge %s raised %s on a batch", judge.name, type(error).__name__)
    return [ask(judge, exchange) for exchange in exchanges]


@contextmanager
def metered(client: "LlmClient | None") -> Iterator[Callable[[Result], Result]]:
    """Gives a function that puts on a result all that the client has spent in the block."""
    if client is None:
        yield lambda result: result
    else:
        with client.meter() as meter:
            yield lambda result: replace(result, usage=meter.usage)


def refusal(exchange: Exchange) -> JudgeError | None:
    if not exchange.response.strip():
        return JudgeError("empty_response")
    texts = (exchange.user_input, exchange.response, *(p.text for p in exchange.passages or ()))
    return JudgeError("text_too_long") if sum(map(len, texts)) > MAX_CHARACTERS else None


def _mended(claim: Claim) -> Claim:
    """Half of a surrogate pair, as in a model's reply that was cut, cannot be shown or sent on."""
    texts = {"text": claim.text, "evidence": claim.evidence, "reason": claim.reason}
    try:
        "".join(filter(None, texts.values())).encode()
    except UnicodeEncodeError:
        return replace(claim, **plain(texts))
    return claim


def _compute(
    metrics: Sequence[Metric | Computed], exchange: Exchange, verdicts: Verdicts | JudgeError
) -> Outcomes:
    return {metric.name: _compute_one(metric, exchange, verdicts) for metric in metrics}


def _compute_one(
    metric: Metric | Computed, exchange: Exchange, verdicts: Verdicts | JudgeError
) -> float | Unscored:
    if isinstance(metric, Computed):
        return metric.outcome
    if isinstance(verdicts, JudgeError):
        return Unscored(verdicts.reason)
    try:
        value: object = metric.compute(exchange, verdicts)
    except Exception as error:
        log.warning("metric %s raised %s on %s", metric.name, type(error).__name__, exchange.id)
        return Unscored("metric_crashed")
    if isinstance(value, Unscored):
        return value
    # NaN fails the comparison too. The plain types come first because the test for `Real` is slow.
    if not (isinstance(value, (float, int, Real)) and 0 <= float(value) <= 1):
        return Unscored("out_of_range")
    return int(value) if isinstance(value, int) else float(value)


def _to_result(
    exchange: Exchange,
    judge: Judge,
    verdicts: Verdicts | JudgeError,
    outcomes: Outcomes,
    sample: float,
) -> Result:
    judged = verdicts if isinstance(verdicts, Verdicts) and exchange.evidence is not None else None
    unasked = [metric for metric in REFERENCE_FREE if metric.name not in outcomes]
    return Result(
        id=exchange.id,
        judge=judge.name,
        judge_version=judge.version,
        time=exchange.time,
        service=exchange.service,
        labels=exchange.labels,
        model=exchange.model,
        sample=sample,
        scores=_numbers(outcomes),
        unscored={name: o.reason for name, o in outcomes.items() if isinstance(o, Unscored)},
        claims=judged.claims if judged and not isinstance(judged.claims, Unscored) else (),
        passages=judged.passages if judged and not isinstance(judged.passages, Unscored) else (),
        # The diagnosis must not depend on which metrics were asked for.
        diagnosis=diagnose(_numbers({**outcomes, **_compute(unasked, exchange, verdicts)})),
        usage=verdicts.usage,
    )


def _numbers(outcomes: Outcomes) -> dict[str, float]:
    return {name: value for name, value in outcomes.items() if not isinstance(value, Unscored)}
