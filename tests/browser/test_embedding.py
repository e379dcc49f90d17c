"""Only an embedded page may be framed, so whatever leads to another page opens a new tab."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.server import ROOT

FRAME = DESKTOP | {"viewport": {"width": 900, "height": 800}}
PRACTISE = ["[data-tab=choices]", ".practice-menu summary"]


@pytest.mark.parametrize(
    ("path", "params", "clicks", "destination"),
    [
        ("/maze", {}, ["[data-tab=code]", "text=Edit this code"], "/code"),
        ("/maze", {}, [*PRACTISE, ".compares"], "/compare"),
        ("/maze", {}, [*PRACTISE, ".prints"], "/worksheet"),
        ("/maze", {"bug": "no-mark"}, [".coach-actions >> text=Compare"], "/compare"),
        ("/compare", {}, ["text=Edit the board"], "/maze"),
    ],
)
def test_another_page_opens_in_a_new_tab(open_lab, path, params, clicks, destination):
    page = open_lab(path, FRAME, embed=1, **params).page
    with page.context.expect_page() as opened:
        for selector in clicks:
            page.click(selector)
    expect(opened.value.locator(".masthead")).to_be_visible()
    assert urlsplit(opened.value.url).path == destination
    assert urlsplit(page.url).path == path


def test_a_download_opens_no_tab(open_lab):
    lab = open_lab("/maze", embed=1)
    assert "def visit" in lab.download("Download program").read_text(encoding="utf-8")
    assert lab.page.context.pages == [lab.page]


def test_no_script_leaves_its_page_but_through_open_page():
    source = ROOT / "static" / "src"
    leaving = {
        file.name
        for file in source.rglob("*.ts")
        if "location.assign(" in file.read_text(encoding="utf-8")
    }
    # The teacher's pages are never embedded.
    assert leaving <= {"navigation.ts", "teacher-page.ts"}
