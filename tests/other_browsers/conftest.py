import pytest

from tests.other_browsers import drivers
from tests.other_browsers.page import Page
from tests.support.browser import HOST


@pytest.fixture(scope="module", autouse=True)
def _selenium_downloads_nothing():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        yield


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def driver(request, home):
    """The parameter is `webkit`, `firefox`, or an old one such as `firefox-100`."""
    name, _, version = request.param.partition("-")
    with drivers.webkit(home) if name == "webkit" else drivers.firefox(home, version) as started:
        yield started


@pytest.fixture
def page(driver, server):
    """Fails the test if a script throws once its page has loaded."""
    # WebKit cannot be told a made-up name.
    host = HOST if driver.name == "firefox" else "127.0.0.1"
    driver.set_window_size(1300, 860)
    page = Page(driver, f"http://{host}:{server.port}")
    yield page
    page.check_errors()
