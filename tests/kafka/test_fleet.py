from tests.fleet.trial import is_clean, run_trial
from tests.servers.postgres import Postgres


def test_a_fleet_loses_nothing_and_counts_nothing_twice(topics, tmp_path):
    with Postgres(tmp_path) as postgres:
        audit = run_trial(topics, postgres, 300, outage_seconds=1)
    assert is_clean(audit, 300), audit
