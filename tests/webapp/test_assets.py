import re

import pytest

from tests.support.app import make_app


@pytest.fixture(scope="module")
def client():
    return make_app().test_client()


def test_the_files_that_a_page_names_are_kept_for_good(client):
    files = set(re.findall(r'"(/static/[^"]+)"', client.get("/maze").text))
    assert len(files) == 3
    for path in files:
        assert "immutable" in client.get(path).headers["Cache-Control"]


@pytest.mark.parametrize("folder", ["/static", "/static/0123456789ab"])
def test_a_file_asked_for_under_no_version_or_an_old_one_is_served_but_not_kept(client, folder):
    response = client.get(f"{folder}/THIRD-PARTY-NOTICES.txt")
    assert "socket.io-client" in response.text
    assert response.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["nothing.js", "lab.js.gz", "runtime/worker.js"])
def test_a_file_that_the_pages_do_not_use_is_not_found(client, path):
    assert client.get(f"/static/{path}").status_code == 404
