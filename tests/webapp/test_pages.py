import gzip
import mimetypes
import re

import pytest

from tests.support.app import make_app


@pytest.fixture
def get():
    client = make_app().test_client()
    return lambda path, **headers: client.get(path, headers=headers, buffered=True)


@pytest.mark.parametrize(
    "path", ["/", "/maze", "/mines", "/queens", "/build", "/replay", "/healthz", "/nowhere"]
)
def test_every_answer_has_a_strict_policy(get, path):
    response = get(path)
    assert response.status_code == (404 if path == "/nowhere" else 200)
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|http", policy)


def test_only_an_embedded_page_may_be_framed_elsewhere(get):
    assert "frame-ancestors 'self'" in get("/maze").headers["Content-Security-Policy"]
    assert "frame-ancestors" not in get("/maze?embed=1").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "accepted", "tag"),
    [
        ("/", "zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"),
        ("/", "fr,zh-TW;q=0.5", "zh-Hans"),
        ("/", "en-GB,zh;q=0.5", "en"),
        ("/", "fr", "en"),
        ("/", "fr,zh;q=0", "en"),
        ("/maze?lang=en", "zh", "en"),
        ("/nowhere?lang=zh", "en", "zh-Hans"),
    ],
)
def test_the_language_follows_the_address_then_the_browser(get, path, accepted, tag):
    assert f'<html lang="{tag}">' in get(path, **{"Accept-Language": accepted}).text


def test_an_unknown_language_is_named_as_text(get):
    page = get("/?lang=<b>x").text
    assert "There is no language &#34;&lt;b&gt;x&#34;" in page
    assert "<b>x" not in page


def test_scripts_keep_their_type_whatever_the_registry_says(get, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    plain, packed = get("/static/lab.js"), get("/static/lab.js", **{"Accept-Encoding": "gzip"})
    assert plain.mimetype == packed.mimetype == "text/javascript"
    assert gzip.decompress(packed.data) == plain.data


@pytest.mark.parametrize("path", ["/maze", "/static/lab.js"])
def test_a_response_is_compressed_for_those_who_ask_and_says_so(get, path):
    packed, plain = (get(path, **{"Accept-Encoding": wish}) for wish in ("gzip", "gzip;q=0"))
    assert gzip.decompress(packed.data) == plain.data
    assert (packed.content_encoding, plain.content_encoding) == ("gzip", None)
    assert "Accept-Encoding" in packed.vary
    assert "Accept-Encoding" in plain.vary


def test_nothing_outside_the_bundle_is_served(get):
    assert get("/static/../package.json").status_code == 404
    assert get("/static/%2e%2e/package.json").status_code == 404
