import pytest


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    """The cache of LLM replies is made in the current folder."""
    monkeypatch.chdir(tmp_path)
