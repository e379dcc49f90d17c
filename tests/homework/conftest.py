import pytest

from tests.support.app import make_app
from tests.support.homework import Teacher


@pytest.fixture(scope="module")
def app():
    return make_app()


@pytest.fixture
def teacher(app):
    """With an assignment of two exercises, on a site whose rates are fresh."""
    app.extensions.pop("homework_rates", None)
    found = Teacher(app)
    found.save()
    return found
