"""A short pass of each part of the site in Firefox and WebKit. Chromium has the thorough tests."""

import gzip
from pathlib import Path

import pytest

from tests.other_browsers.page import hook

SAMPLES = Path(__file__).parents[1] / "samples"

pytestmark = [
    pytest.mark.parametrize("driver", ["firefox", "webkit"], indirect=True),
    # Selenium's own WebKitGTK class does this.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


def test_the_lab_runs_and_its_board_is_edited(page):
    page.open("/maze")
    page.draws_board()
    page.control("step", "step")
    page.shows(calls=2, depth=2)
    page.control("end")
    page.shows(paths=4)
    page.click_cell(5, 3)
    page.shows(step=0)
    page.control("end")
    page.shows(paths=1)
    page.click("[data-tab=tree]")
    page.find(".tree[data-shown]")


def test_a_lessons_question_is_answered(page):
    page.open("/lessons/dead-ends?page=3")
    page.find(hook("coach"), "at which line")
    page.click(".line", "visit(i, j + 1)")
    page.find(hook("coach"), "Right.")
    page.click(".coach-actions .primary")
    page.find(hook("coach"), "Which cell gets the next call?")


def test_programs_in_c_and_python_run(page):
    page.open("/code")
    for example, printed in (("factorial.c", "24"), ("hanoi.py", "B -> C")):
        page.click(".files-menu summary")
        page.choose_option("#programs", example)
        page.shows(step=0)
        page.click("[data-runs]")
        page.control("end")
        page.find(hook("output"), printed)


def test_a_trace_is_replayed(page):
    page.open("/replay")
    page.choose_file(SAMPLES / "maze-v1.rltrace")
    page.draws_board()
    page.control("end")
    page.find(hook("status"), "Finished")


def test_a_class_is_taught_followed_and_asked(page):
    driver = page.driver
    page.open("/class")
    page.press("Start a class")
    code, teacher = page.find(hook("class-code")).text, driver.current_window_handle
    page.control("step", "step")
    page.shows(calls=2)
    driver.switch_to.new_window("window")
    student = driver.current_window_handle
    driver.set_window_size(500, 900)
    page.join(code, "Ann")
    page.shows(calls=2)

    driver.switch_to.window(teacher)
    page.click(".ask-menu summary")
    page.click("[data-asks]")
    driver.switch_to.window(student)
    page.click(".option")
    page.find(hook("coach"), "Your answer is in.")
    page.check_errors()
    driver.close()
    driver.switch_to.window(teacher)
    page.find(hook("coach"), "1 of 1")


def test_a_run_is_saved(page, home):
    """Last, since WebKit's driver can hang after a download."""
    page.open("/maze?grid=S.E")
    page.control("end")
    page.shows(paths=1)
    page.click("[data-saves]")
    page.until(lambda: any(map(is_whole_trace, home.rglob("*.rltrace"))), "The file")
    for file in home.rglob("*.rltrace"):
        file.unlink()


def is_whole_trace(file):
    try:
        return b'"S.E"' in gzip.decompress(file.read_bytes())
    except EOFError:
        return False
