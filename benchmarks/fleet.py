"""Three replicas read Kafka into one PostgreSQL. The one with the detector is killed and comes
back, and PostgreSQL crashes for 20 s. Exits 1 if a trace was lost, or stored or counted twice.

python -m benchmarks.fleet [TRACES]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.fleet.trial import is_clean, run_trial
from tests.kafka.helpers import Topics
from tests.servers.kafka import Kafka
from tests.servers.postgres import Postgres


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 5000
    folder = Path(tempfile.mkdtemp(prefix="groundwatch-fleet-"))
    print(f"logs are in {folder}", file=sys.stderr)
    with Kafka(folder) as broker, Postgres(folder) as postgres:
        audit = run_trial(Topics(broker, folder), postgres, count, outage_seconds=20)
    print(f"{count} traces; target: none lost, none stored or counted twice")
    for name, value in audit._asdict().items():
        print(f"{name.replace('_', ' ')}: {value}")
    if not is_clean(audit, count):
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
