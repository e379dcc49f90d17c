import pytest
from hypothesis import settings

from tests.support import services
from tests.support.server import COMMAND, WATCHED, Server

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


@pytest.fixture(scope="session")
def school():
    """Two processes of one site, on real PostgreSQL and Redis."""
    with services.postgres() as database, services.redis() as queue:
        command = (*COMMAND, "--database", database, "--redis", queue, "--behind-proxy")
        with Server(command) as first, Server(command) as second:
            yield first, second
            assert "Traceback" not in first.errors() + second.errors()
