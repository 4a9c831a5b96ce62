"""Runs one suite on both databases.

A test that takes `database`, itself or through a fixture such as `site`, runs once on each. With
GROUNDWATCH_TEST_DATABASE=postgres, every other `Service` and `stored` is on PostgreSQL too, but for
tests marked `sqlite_only`.
"""

import os

import pytest

from tests.servers.postgres import Postgres
from tests.support import DATABASES

_EVERYWHERE = os.environ.get("GROUNDWATCH_TEST_DATABASE") == "postgres"
_KINDS = ["postgres"] if _EVERYWHERE else ["sqlite", "postgres"]


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """Shared, so no test may stop it."""
    with Postgres(tmp_path_factory.mktemp("postgres")) as server:
        DATABASES.server = server
        yield server


def _url(request):
    return request.getfixturevalue("postgres").new_schema() if request.param == "postgres" else None


@pytest.fixture
def database(request):
    """The setting of that name: None, or the URL of an empty schema."""
    return _url(request)


@pytest.fixture(scope="module", params=_KINDS)
def new_database(request):
    """Gives such a setting at each call, also to a fixture of a module."""
    return lambda: _url(request)


@pytest.fixture(scope="session", autouse=_EVERYWHERE)
def _shared_server(postgres):
    pass


def pytest_generate_tests(metafunc):
    own = [mark.args[0] for mark in metafunc.definition.iter_markers("parametrize")]
    if "database" in metafunc.fixturenames and "database" not in own:
        kinds = ["sqlite"] if metafunc.definition.get_closest_marker("sqlite_only") else _KINDS
        metafunc.parametrize("database", kinds, indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    DATABASES.by_default = _EVERYWHERE and not item.get_closest_marker("sqlite_only")
