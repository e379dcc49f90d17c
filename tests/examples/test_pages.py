import json
import re
from pathlib import Path

import pytest

from solvers.examples.index import EXAMPLES, GALLERY
from tests.support.app import make_app
from webapp.examples.pictures import PICTURES

ADDRESSES = Path(__file__).parents[1] / "samples" / "example-names-v1.json"


@pytest.fixture(scope="module")
def client():
    return make_app().test_client()


def test_the_gallery_leads_to_each_example_under_a_picture_of_its_own(client):
    page = client.get("/examples").text
    assert re.findall(r'<a href="/examples/([\w-]+)">\s*<svg', page) == list(GALLERY)
    assert len({PICTURES[name] for name in GALLERY}) == len(GALLERY) >= 20
    assert all(PICTURES[name] in page for name in GALLERY)


def test_next_leads_through_every_example_and_back_to_the_gallery(client):
    address, seen = f"/examples/{next(iter(GALLERY))}", []
    while address != "/examples":
        page = client.get(address).text
        previous = re.search(r'rel="prev" href="([^"]+)"', page)[1]
        assert previous == (seen[-1] if seen else "/examples")
        seen.append(address)
        address = re.search(r'rel="next" href="([^"]+)"', page)[1]
    assert seen == [f"/examples/{name}" for name in GALLERY]


def test_a_released_name_stays():
    assert set(json.loads(ADDRESSES.read_text(encoding="utf-8"))) <= set(GALLERY)


@pytest.mark.parametrize("name", ["nothing", "gcd.c", *sorted(set(EXAMPLES) - set(GALLERY))[:1]])
def test_an_unknown_name_gets_the_sites_own_page(client, name):
    response = client.get(f"/examples/{name}")
    assert (response.status_code, 'class="masthead"' in response.text) == (404, True)


def test_only_an_embedded_example_may_be_framed(client):
    policies = [
        client.get(f"/examples/gcd{query}").headers["Content-Security-Policy"]
        for query in ("", "?embed=1")
    ]
    assert ["frame-ancestors" in policy for policy in policies] == [True, False]
