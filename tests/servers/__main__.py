"""`python -m tests.servers install` fetches PostgreSQL and Kafka and builds the Collector, unless
they are cached; `install postgres` fetches only that. `python -m tests.servers run` starts Kafka
and the Collector on free loopback ports, until Ctrl-C."""

import argparse
import contextlib
import signal
import tempfile

from tests.servers.install import install, install_postgres

parser = argparse.ArgumentParser(prog="python -m tests.servers", description=__doc__)
parser.add_argument("action", choices=["install", "run"])
parser.add_argument("only", nargs="?", choices=["postgres"])
arguments = parser.parse_args()
if arguments.action == "install":
    install_postgres()
if not arguments.only:
    install()

if arguments.action == "run":
    from tests.servers.collector import Collector
    from tests.servers.kafka import Kafka

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        contextlib.suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as folder,
        Kafka(folder) as kafka,
    ):
        kafka.create_topics(otlp_spans=4, otlp_logs=4)
        with Collector(folder, kafka) as collector:
            print(
                f"Send OTLP to {collector.url}, and run: groundwatch serve --kafka {kafka.address}"
            )
            collector.process.wait()
