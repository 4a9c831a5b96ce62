import pytest

from tests.kafka.helpers import Topics
from tests.servers.kafka import Kafka


@pytest.fixture(scope="session")
def broker(tmp_path_factory):
    with Kafka(tmp_path_factory.mktemp("kafka")) as kafka:
        yield kafka


@pytest.fixture
def topics(broker, tmp_path):
    return Topics(broker, tmp_path)
