import pytest

from tests.llm.scripted import ScriptedServer


@pytest.fixture
def server():
    with ScriptedServer() as scripted:
        yield scripted
