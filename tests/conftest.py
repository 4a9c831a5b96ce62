import os

import pytest
from hypothesis import HealthCheck, settings

from tests import forking

pytest_plugins = ["tests.databases"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The slowest folders, which would otherwise run alone at the end.
_START_FIRST = ("deploy", "kafka", "service")
# These start the command as a user does, so that a fault in its imports or its exit shows.
_START_AFRESH = ("evaluation", "release", "test_cli", "test_packaging")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keeps a folder's tests in one process, so that they share their servers."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group_of(item)))
    items.sort(key=lambda item: _group_of(item) not in _START_FIRST)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    forking.allowed = _group_of(item) not in _START_AFRESH


def _group_of(item):
    return item.path.stem if item.path.parent.name == "tests" else item.path.parent.name


@pytest.fixture(autouse=True, scope="session")
def _clean_environment():
    """A developer's own keys and endpoints must not steer a test off loopback."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            ours = name.startswith(("GROUNDWATCH_", "OTEL_", "OPENAI_", "AZURE_OPENAI_"))
            if ours and not name.startswith("GROUNDWATCH_TEST_"):
                patch.delenv(name)
        yield
