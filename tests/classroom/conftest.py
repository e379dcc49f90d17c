import pytest

from tests.support.classroom import Room


@pytest.fixture
def room(server):
    with Room(server.url) as opened:
        yield opened
