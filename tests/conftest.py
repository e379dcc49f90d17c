import pytest
from hypothesis import settings

from tests.support.server import WATCHED, Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_terminal(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.errors()


@pytest.fixture
def own_server():
    """A server for one test to watch, or to kill."""
    with Server(WATCHED) as running:
        yield running
        assert "Traceback" not in running.errors()
