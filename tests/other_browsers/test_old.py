"""The oldest Firefox that must follow a class, and one that is too old to save or run code."""

from pathlib import Path

import pytest

from tests.other_browsers.page import hook
from tests.support.classroom import Room
from tests.support.grids import open_room

SAMPLES = Path(__file__).parents[1] / "samples"

in_firefox_100 = pytest.mark.parametrize("driver", ["firefox-100"], indirect=True)
in_firefox_110 = pytest.mark.parametrize("driver", ["firefox-110"], indirect=True)


@in_firefox_100
def test_a_student_follows_and_votes_by_letter_and_on_the_board(page, server):
    page.driver.set_window_size(450, 900)
    with Room(server.url) as room:
        page.join(room.code, "Ann")
        poll = room.ask()
        page.click(".option", "visit(4, 7)")
        page.find(hook("coach"), "Your answer is in.")
        page.draws_board()
        page.click_cell(1, 1)
        page.find(".option.chosen", "visit(1, 1)")
        page.find(hook("coach"), "Your answer is in.")
        assert room.advance(poll, "shown")["results"]["count"] == 1


@in_firefox_100
def test_a_student_keeps_up_with_a_long_run(page, server):
    with Room(server.url) as room:
        room.show(open_room(5))
        page.join(room.code, "Ann")
        for step in (6, 300, 50_000):
            room.step(step)
            page.shows(step=step)


@in_firefox_110
def test_saving_names_the_browser_that_it_needs(page):
    page.open("/maze?step=20")
    page.shows(step=20)
    page.click("[data-saves]")
    page.find(hook("status"), "Firefox 113")


@in_firefox_110
def test_replaying_names_the_browser_that_it_needs(page):
    page.open("/replay")
    page.choose_file(SAMPLES / "maze-v1.rltrace")
    page.find(hook("status"), "Firefox 113")


@in_firefox_110
def test_the_code_page_names_the_browser_that_it_needs_at_once_and_on_run(page):
    page.open("/code")
    page.find(hook("status"), "Firefox 114")
    page.click(".status .close")
    page.click("[data-runs]")
    page.find(hook("status"), "Firefox 114")
