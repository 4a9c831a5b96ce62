"""Runs one suite on both databases.

A test that uses `each_database`, itself or through a fixture such as `site`, runs once on each:
`stored`, `new_store`, `Service` and `run` follow it. With GROUNDWATCH_TEST_DATABASE=postgres they
are on PostgreSQL in every test, but for those marked `sqlite_only`.
"""

import os

import pytest

from tests.servers.postgres import Postgres
from tests.support import DATABASES

_EVERYWHERE = os.environ.get("GROUNDWATCH_TEST_DATABASE") == "postgres"


@pytest.fixture(scope="session", autouse=_EVERYWHERE)
def postgres(tmp_path_factory):
    """Shared, so no test may stop it."""
    with Postgres(tmp_path_factory.mktemp("postgres")) as server:
        DATABASES.server = server
        yield server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def each_database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return request.param


@pytest.fixture(scope="module")
def new_database(each_database):
    """Each call gives the setting `database`: None, or the URL of an empty schema."""
    return lambda: DATABASES.server.new_schema() if each_database == "postgres" else None


@pytest.fixture
def database(new_database):
    return new_database()


def _chosen(item):
    if item.get_closest_marker("sqlite_only"):
        return "sqlite"
    return "postgres" if _EVERYWHERE else None


def _parameter(item):
    return item.callspec.params.get("each_database") if hasattr(item, "callspec") else None


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if len({_parameter(item), _chosen(item)} - {None}) < 2]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    DATABASES.by_default = (_parameter(item) or _chosen(item)) == "postgres"
