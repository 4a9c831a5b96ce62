"""Three replicas read Kafka into one PostgreSQL, through a kill of one and a crash of that."""

import time
from collections import Counter
from contextlib import ExitStack
from typing import NamedTuple

from tests.kafka.helpers import TRACES, partitions_of
from tests.running import MADE_UP, PASSAGE, only, rag_trace, trace_id_of
from tests.support import eventually

REPLICAS = 3
_WAVES = 10
_KILL, _RESTART_DATABASE, _RETURN = 2, 5, 7
"""The waves of traffic in which each happens."""


class Audit(NamedTuple):
    lost: int
    stored_twice: int
    wrongly_scored: int
    counted: dict[str, float]
    """Over all replicas, by outcome."""
    scores_counted: float
    by_replica: list[float]
    counters_fell: int


def run_trial(topics, postgres, count, outage_seconds):
    topics.create(spans=2 * REPLICAS, logs=0)
    url, expected, highest, fell = postgres.new_database(), {}, Counter(), 0
    with ExitStack() as stack:
        replicas = [stack.enter_context(topics.replica(database=url)) for _ in range(REPLICAS)]
        producer = stack.enter_context(topics.broker.producer())
        eventually(lambda: all(len(partitions_of(each)) == 2 for each in replicas))
        victim = next(r for r in replicas if r.total("groundwatch_lease_held", lease="alarms"))

        def counted():
            nonlocal fell
            for replica in replicas:
                if replica.process.poll() is None and replica.samples("groundwatch_info"):
                    total = replica.total(TRACES)
                    fell += total < highest[replica]
                    highest[replica] = total
            return highest.total()

        def send(wave):
            for number in range(wave, count, _WAVES):
                trace = rag_trace(answer=MADE_UP if number % 7 == 0 else PASSAGE)
                expected[trace_id_of(trace)] = float(number % 7 != 0)
                topics.send(producer, only(trace, "retrieval"))
                topics.send(producer, only(trace, "chat", "request"))
            producer.flush()

        for wave in range(_WAVES):
            before = counted()
            send(wave)
            # So that each fault meets work that is under way.
            eventually(lambda before=before: counted() > before, 300)
            if wave == _KILL:
                victim.kill()
            elif wave == _RESTART_DATABASE:
                postgres.kill()
                time.sleep(outage_seconds)
                postgres.start()
            elif wave == _RETURN:
                victim.start()
        partitions = range(2 * REPLICAS)
        eventually(lambda: sum(map(topics.committed, partitions)) == 2 * count, 600)
        eventually(lambda: all(each.total("groundwatch_database_up") for each in replicas))
        counted()
        scores = [(each["id"], each["scores"].get("faithfulness")) for each in victim.results()]
        outcomes = Counter()
        for sample in (each for replica in replicas for each in replica.samples(TRACES)):
            outcomes[sample.labels["outcome"]] += sample.value
        return Audit(
            len(expected.keys() - dict(scores)),
            len(scores) - len(dict(scores)),
            sum(score != expected[trace_id] for trace_id, score in scores),
            dict(+outcomes),
            sum(each.total("groundwatch_score_count", metric="faithfulness") for each in replicas),
            [highest[replica] for replica in replicas],
            fell,
        )


def is_clean(audit, count):
    faults = (audit.lost, audit.stored_twice, audit.wrongly_scored, audit.counters_fell)
    return not any(faults) and (audit.counted, audit.scores_counted) == ({"scored": count}, count)
