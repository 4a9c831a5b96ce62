import pytest

from tests.page.browsing import chromium
from tests.page.stored import stored


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def site(tmp_path, each_database):
    with stored(tmp_path) as running:
        yield running
