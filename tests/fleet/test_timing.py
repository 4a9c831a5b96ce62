"""What needs no database: mixed versions in a replay, and shedding around an outage."""

from collections import deque

import pytest

from groundwatch._service.shedding import BacklogLimit
from tests.drift.streams import COUNTS, HOUR, Feed


def test_a_replay_moves_to_a_new_version_once_and_back_when_it_has_fallen_silent():
    feed = Feed(**COUNTS).send([1] * 50)
    for _ in range(20):
        feed.send([0.5], judge_version="2").send([1] * 3)
    assert (feed.baseline.count, feed.baseline.mean) == (20, 0.5)
    feed.send([1] * 100, every=HOUR / 60)
    assert feed.baseline.mean == 1


def test_an_idle_replica_on_an_old_version_does_not_blind_the_detector():
    feed = Feed(**COUNTS).send([1] * 50)
    feed.detector.running = {"builtin": {"1", "2"}}
    assert feed.send([0.5] * 59, every=HOUR / 60, judge_version="2").baseline.mean == 1
    assert feed.send([0.5] * 5, every=HOUR / 60, judge_version="2").baseline.mean == 0.5


def shed_after_an_outage(limit, waiting, arrivals, capacity):
    """Those that were shed in two hours, by the second in which they came."""
    limit.note_outage(0, 1)
    queue, shed = deque([0] * waiting), []
    for now in range(2 * HOUR):
        queue += [now] * arrivals
        cutoff = limit.cutoff(queue[0], now)
        while queue[0] < cutoff:
            shed.append(queue.popleft())
        for _ in range(min(capacity, len(queue))):
            queue.popleft()
    return shed


@pytest.mark.parametrize("capacity", [5, 6, 20])
def test_a_service_that_keeps_up_sheds_nothing_after_an_outage(capacity):
    limit = BacklogLimit(60)
    assert shed_after_an_outage(limit, 4 * 1500, 4, capacity) == []
    assert limit.cutoff(2 * HOUR, 2 * HOUR) == 2 * HOUR - 60


def test_one_that_does_not_sheds_again_but_nothing_of_the_outage():
    limit = BacklogLimit(60)
    assert min(shed_after_an_outage(limit, 3000, 4, 3)) > 0
    assert limit.cutoff(2 * HOUR - 60, 2 * HOUR) == 2 * HOUR - 60


def test_a_judges_queue_is_spared_while_the_outages_traces_still_reach_it():
    traces = BacklogLimit(60)
    jobs = BacklogLimit(60, fed_by=traces)
    traces.note_outage(0, 1), jobs.note_outage(0, 1)
    traces.cutoff(0, 500)
    assert jobs.cutoff(499, 2000) < 499
