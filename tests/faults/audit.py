"""Compares what was acknowledged with the stores, and the stores with the counters."""

import contextlib
import sqlite3
from collections import Counter
from dataclasses import dataclass, field

from groundwatch._storage import QUEUED
from tests.faults.traffic import KAFKA
from tests.page.stored import new_store
from tests.support import eventually

MAX_BACKLOG = 5
CLOCK_STEP = 1800
_UNNOTICED_SECONDS = 2
"""The service takes a shorter freeze for being busy."""
_NO_OUTCOME = (None, QUEUED, "other_replica")


@dataclass
class Audit:
    outcomes: Counter = field(default_factory=Counter)
    twice: int = 0
    """Traces from Kafka that two replicas counted, which the manual allows."""
    violations: list = field(default_factory=list)


def audit(replicas, sent):
    found = Audit()
    with contextlib.ExitStack() as stack:
        stores = [stack.enter_context(new_store(replica.data)) for replica in replicas]
        waiting = set(sent)

        def is_settled():
            for store in stores:
                waiting.difference_update(_outcomes(store, waiting))
            busy = ("groundwatch_queue_depth", "groundwatch_kafka_lag")
            return not waiting and not any(r.total(name) for r in replicas for name in busy)

        with contextlib.suppress(AssertionError):
            eventually(is_settled, 300)
        outcomes = [_outcomes(store, sent) for store in stores]
    for trace_id, trace in sent.items():
        counted = [each[trace_id] for each in outcomes if trace_id in each]
        found.outcomes.update(counted[:1])
        found.twice += len(counted) > 1
        if not counted or (len(counted) > 1 and trace.route != KAFKA):
            found.violations.append(f"{trace_id} was counted {len(counted)} times: {trace}")
    for replica, its_outcomes in zip(replicas, outcomes, strict=True):
        results = replica.results()
        found.violations += _untrue(replica, its_outcomes, results, sent)
        found.violations += _miscounted(replica, its_outcomes, results)
        found.violations += (line for line in replica.log.splitlines() if " raised " in line)
    return found


def _outcomes(store, trace_ids):
    outcomes = {each: store.outcome_of(each) for each in trace_ids}
    return {each: outcome for each, outcome in outcomes.items() if outcome not in _NO_OUTCOME}


def _untrue(replica, outcomes, results, sent):
    with contextlib.closing(sqlite3.connect(replica.data / "spool.db")) as db:
        closed = dict(db.execute("SELECT trace_id, closed FROM closed_traces"))
    for trace_id, outcome in outcomes.items():
        trace = sent[trace_id]
        if outcome == "shed" and trace.route != KAFKA:
            if (waited := _working_time(replica, trace.at, closed[trace_id])) < MAX_BACKLOG:
                yield f"{trace_id} was shed after {waited:.1f} s of work: {trace}"
        elif outcome != trace.outcome:
            yield f"{trace_id} is {outcome}: {trace}"
    for result in results:
        if (score := result["scores"].get("faithfulness")) != sent[result["id"]].faithfulness:
            yield f"{result['id']} got {score} from {result['judge']}: {sent[result['id']]}"
    scored = sorted(each for each, outcome in outcomes.items() if outcome == "scored")
    if scored != sorted(result["id"] for result in results if result["judge"] == "quick"):
        yield "the traces counted as scored are not those that have a result"


def _working_time(replica, start, end):
    """`end` is by the replica's clock, which may have been set."""
    end -= round((end - start) / CLOCK_STEP) * CLOCK_STEP
    stalled, reached = 0, start
    for begin, finish in sorted(replica.stalls):
        if finish - begin > _UNNOTICED_SECONDS:
            stalled += max(min(finish, end) - max(begin, reached), 0)
            reached = max(reached, finish)
    return end - start - stalled


def _miscounted(replica, outcomes, results):
    def differs(expected, name, **labels):
        if (value := replica.total(f"groundwatch_{name}", **labels)) != expected:
            yield f"{name}{labels} is {value}, and the store has {expected}"

    counts = Counter(outcomes.values())
    yield from differs(len(outcomes), "traces_total")
    for outcome, count in counts.items():
        yield from differs(count, "traces_total", outcome=outcome)
    for judge in ("quick", "queued"):
        scores = [each["scores"].get("faithfulness") for each in results if each["judge"] == judge]
        faithfulness = {"judge": judge, "metric": "faithfulness"}
        yield from differs(len(outcomes) - counts["no_generation"], "judgements_total", judge=judge)
        yield from differs(len(scores), "judgements_total", judge=judge, outcome="scored")
        yield from differs(len(scores), "score_count", **faithfulness)
        yield from differs(sum(filter(None, scores)), "score_sum", **faithfulness)
