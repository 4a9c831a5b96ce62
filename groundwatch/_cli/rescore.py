import math
import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from groundwatch._cli import options
from groundwatch._core.errors import UserError
from groundwatch.records import Usage

if TYPE_CHECKING:
    from groundwatch._service.rescoring import Rescored

_FAILURES_IN_A_ROW = 20
_SECONDS_BETWEEN_LINES = 10


def command(
    judge: Annotated[
        str | None,
        typer.Option(
            metavar="NAME[:FRACTION]",
            help="As for serve. llm:0.05 judges a random twentieth.",
            show_default="builtin",
        ),
    ] = None,
    since: options.Since = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="Only answers before this time.")
    ] = None,
    service: options.OnlyService = None,
    outdated: Annotated[
        bool, typer.Option("--outdated", help="Only what another version of this judge scored.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only count the answers and estimate the cost.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before spending.")] = False,
    fitted_model: options.FittedModel = None,
    local_model: options.LocalModel = None,
    llm_model: options.LlmModel = None,
    llm_base_url: options.LlmBaseUrl = None,
    data: options.Data = None,
    database: options.Database = None,
    config: options.Config = None,
) -> None:
    """Judge stored answers again, also while the service runs.

    The page shows the results beside the old ones. Scores in /metrics and alarms are left alone.
    Answers that this version of the judge has scored are skipped, so run it again to resume.
    """
    from groundwatch._core.settings import load_settings
    from groundwatch._service.judges import LiveJudge
    from groundwatch._service.rescoring import Rescorer
    from groundwatch._storage import Store

    settings = load_settings(
        config,
        judge=judge,
        fitted_model=fitted_model,
        local_model=local_model,
        llm_model=llm_model,
        llm_base_url=llm_base_url,
        data=data,
        database=database,
    )
    if len(settings.judge) > 1:
        raise UserError("the settings name several judges: choose one with --judge")
    period = options.filters(since=since, until=until)
    live = LiveJudge(settings.judge[0], settings)
    name, version = live.judge.name, live.judge.version
    with Store.of(settings) as store:
        services = sorted({stream.service for stream in store.results.rollups.judges()})
        if service and service not in services:
            raise UserError(f"no answers of {service!r} are stored: there are {services}")
        found = store.results.rescoring.candidates(
            name, period.since or 0, period.until or math.inf
        )
        chosen = [
            each
            for each in found
            if service in (None, each.service)
            and (each.judge_version or not outdated)
            and live.draws(each.trace_id)
        ]
        to_do = [each.trace_id for each in chosen if each.judge_version != version]
        done = len(chosen) - len(to_do)
        _say(f"{name} {version}: {len(to_do)} answers to judge, {done} done already")
        rescorer = Rescorer(store.results, settings, live)
        if to_do and (estimate := getattr(live.judge, "estimate", None)):
            texts = (each for each in rescorer.exchanges(to_do) if each.response.strip())
            _say(f"estimated cost: about {_spent(list(map(estimate, texts)))}")
            if not (dry_run or yes) and sys.stdin.isatty() and sys.stderr.isatty():
                typer.confirm("Go on?", abort=True, err=True)
        if to_do and not dry_run:
            _follow(rescorer.run(to_do), len(to_do))


def _follow(run: "Iterable[Rescored]", total: int) -> None:
    from groundwatch._core.series import SCORED
    from groundwatch._offline.summary import counts_text
    from groundwatch._offline.terminal import with_progress
    from groundwatch._service.rescoring import NO_TEXT

    outcomes, usages, failures = Counter[str](), [], 0
    next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
    try:
        for outcome, usage in with_progress(run, "Judging", total):
            outcomes[outcome] += 1
            usages += [usage] if usage else []
            failures = 0 if outcome == SCORED else failures + (outcome != NO_TEXT)
            if failures >= _FAILURES_IN_A_ROW:
                break
            if time.monotonic() >= next_line and not sys.stderr.isatty():
                next_line += _SECONDS_BETWEEN_LINES
                _say(f"{outcomes.total()} of {total}")
    finally:
        scored, textless = outcomes.pop(SCORED, 0), outcomes.pop(NO_TEXT, 0)
        print(
            f"rescored {scored} of {total} answers" + (f", for {_spent(usages)}" if usages else "")
        )
        if textless:
            _say(f"{textless} have no stored text to judge: see `store_text`")
        if outcomes:
            _say(f"failed: {counts_text(outcomes)}")
        if scored + textless < total:
            _say("run the same command again to resume")
    if outcomes or not scored:
        raise typer.Exit(1)


def _spent(usages: Sequence[Usage]) -> str:
    read, written = sum(u.input_tokens for u in usages), sum(u.output_tokens for u in usages)
    cost = sum(usage.cost for usage in usages)
    price = f"{cost:.{2 if cost >= 0.1 else 4}f} at your prices"
    unpriced = "set llm_input_price and llm_output_price to see that in money"
    return f"{read:,} tokens in and {written:,} out ({price if cost else unpriced})"


def _say(line: str) -> None:
    print(line, file=sys.stderr)
