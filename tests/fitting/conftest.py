import pytest

from tests.fitting.traffic import fitted_on, rows
from tests.page.stored import stored


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.json"
    fitted_on(rows(300)).model.write(path)
    return path


@pytest.fixture
def site(tmp_path, each_database):
    with stored(tmp_path / "data") as site:
        yield site
