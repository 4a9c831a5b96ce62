"""The whole path, while its parts are killed."""

from collections import Counter

from tests.kafka.helpers import TRACES, Application, faithfulness, partitions_of, two_halves
from tests.prometheus import Prometheus, scraping
from tests.running import trace_id_of
from tests.servers.collector import Collector
from tests.support import eventually

CONNECTED = "groundwatch_kafka_connected"


def test_every_trace_has_a_result_after_a_replica_is_killed_and_the_broker_restarted(
    topics, broker, tmp_path, capsys
):
    """SDK, Collector, Kafka, two replicas and Prometheus."""
    topics.create(spans=4, logs=4)
    sent = []
    with (
        Collector(tmp_path, broker, **topics.exporter()) as collector,
        topics.replica(trace_settle=2) as survivor,
        topics.replica(trace_settle=2) as victim,
        Prometheus(tmp_path, scraping(survivor, victim)) as prometheus,
        Application(tmp_path, endpoint=collector.url) as app,
    ):

        def with_traffic_until(condition):
            def ask_and_check():
                sent.extend(app("ask", 3))
                return condition()

            eventually(ask_and_check, 180)

        eventually(lambda: len(partitions_of(survivor)) == len(partitions_of(victim)) == 4)
        with_traffic_until(
            lambda: victim.total(TRACES) >= 30 and victim.total("groundwatch_queue_depth") > 0
        )
        victim.kill()
        with_traffic_until(lambda: len(partitions_of(survivor)) == 8)
        broker.kill()
        try:
            with_traffic_until(lambda: survivor.total(CONNECTED) == 0)
        finally:
            broker.start()
        with_traffic_until(lambda: survivor.total(CONNECTED) == 1)
        app("flush")

        eventually(lambda: dict(faithfulness(survivor, victim)).keys() == set(sent), 180)
        scored = len(survivor.results())
        eventually(lambda: prometheus.value(f"sum({TRACES})") == scored)
        eventually(lambda: prometheus.value("sum(groundwatch_kafka_lag)") == 0)
        assert prometheus.value('groundwatch_score_mean{metric="faithfulness"}') == 1
        results = faithfulness(survivor, victim)

    assert {score for _, score in results} == {1}
    duplicates = [each for each, count in Counter(each for each, _ in results).items() if count > 1]
    with capsys.disabled():
        print(f"\n{len(sent)} traces sent, {len(duplicates)} scored by both replicas", *duplicates)


def test_a_broker_that_is_absent_at_start_or_at_stop_loses_nothing(topics, broker, tmp_path):
    topics.create()
    head, tail = two_halves()
    topics.write([head])
    with topics.replica() as replica:
        eventually(lambda: replica.total("groundwatch_queue_depth") == 1)
        broker.kill()
        try:
            assert replica.stop() == 0
            replica.start()
            options = {"topic": topics.spans}
            app = Application(tmp_path, kafka=broker.address, kafka_options=options)
            sent = app("ask", 5)
            eventually(lambda: "Connection refused" in replica.log or "ECONNREFUSED" in replica.log)
            assert replica.total(CONNECTED) == 0
        finally:
            broker.start()
        with app:
            topics.write([tail])
            replica.wait_for_traces(6)
        assert dict(faithfulness(replica)) == dict.fromkeys([trace_id_of(head), *sent], 1)
