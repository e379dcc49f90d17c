"""WCAG 2.2 AA, as far as axe can tell; and the site by keyboard, and without motion."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import DESKTOP, PHONE

TRACE = Path(__file__).parents[1] / "samples" / "maze-v1.rltrace"
LOOKS = {
    "light": DESKTOP | {"color_scheme": "light", "reduced_motion": "reduce"},
    "dark": DESKTOP | {"color_scheme": "dark", "reduced_motion": "reduce"},
    "phone": PHONE | {"reduced_motion": "reduce"},
}
each_look = pytest.mark.parametrize("look", LOOKS)


@each_look
def test_axe_finds_nothing_on_any_page(open_lab, look):
    lab = open_lab("/", LOOKS[look])
    site, found = lab.page.url, {}
    for path, ready in {
        "": "h1",
        "exercises": ".go-on",
        "exercises/factorial": ".cm-content",
        "lessons?lang=zh": "h1",
        "worksheet?key=1": "h1",
        "worksheet?solver=reveal": "h1",
        "replay": ".drop-zone",
        "homework/open": "h1",
        "examples": "h1",
        "examples/merge-sort?step=90": ".data-panel canvas",
        "maze?step=201": ".frame",
        "mines?step=300": ".frame",
        "queens?step=90": ".frame",
        "worksheet?solver=all-queens": "h1",
        "build?step=90": ".frame",
        "maze?bug=no-mark&step=999": ".repeats",
        "compare?step=40": ".frame",
        "compare/programs": "[data-has-run=true]",
        "lessons/one-call": ".coach",
        "lessons/w1-two-calls?page=5": ".option",
        "lessons/dead-ends?page=3": ".option",
        "lessons/flat-array?page=4": ".flat .stray",
        "lessons/flood?page=8": ".coach",
    }.items():
        lab.page.goto(site + path)
        expect(lab.page.locator(ready).first).to_be_visible()
        found[path] = violations(lab.page)
    assert {path: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize("look", ["light", "dark"])
def test_axe_finds_nothing_in_any_panel_menu_or_dialog(open_lab, look):
    lab = open_lab("/maze", LOOKS[look], step=400)
    lab.shows(step=400)
    found = {}
    for clicks, ready in [
        (["[data-tab=tree]"], ".tree[data-shown]"),
        (["[data-tab=moments]"], ".tile"),
        (["[data-list=bookmarks]", ".lead [data-adds-bookmark]"], ".rows textarea"),
        (["[data-tool=inspect]", "[data-testid=board]"], ".cell-calls"),
        ([".site-menu summary"], ".to-home"),
        ([".share-menu summary"], ".entry"),
        ([".tool-menu summary"], "[data-tool]"),
        ([".solver-menu summary"], "#solver"),
        (["[data-shares=export]"], "dialog[open]"),
        ([".jump-menu summary"], ".jump"),
        ([".board-menu summary"], ".fields"),
        (["[data-library=import]"], "dialog[open]"),
        ([".board-menu summary", "[data-library=export]"], "dialog[open]"),
        ([".board-menu summary", "[data-library=generate]"], "dialog[open]"),
        ([".board-menu summary", "[data-library=saved-grids]"], "dialog[open]"),
        (["[data-shares=link]"], "dialog[open]"),
        ([".help"], "dialog[open]"),
        ([".practice-menu summary"], "[data-predicts]"),
        (["[data-opens=bugs]"], "dialog[open]"),
        (
            ["[data-tab=stack]", ".practice-menu summary", "[data-predicts]", ".option >> nth=0"],
            ".option.wrong",
        ),
        ([".option.offered >> nth=0"], ".spent"),
        (["[data-presents=on]"], ".presenter-bar"),
    ]:
        for selector in clicks:
            lab.use(selector)
        expect(lab.page.locator(ready).first).to_be_visible()
        found[clicks[-1]] = violations(lab.page)
        if ready == "dialog[open]":
            lab.keys("Escape")
    assert {place: each for place, each in found.items() if each} == {}


def tab_to(lab, control):
    for _ in range(60):
        if control.evaluate("e => e === document.activeElement"):
            return
        lab.keys("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def press(lab, name):
    tab_to(lab, lab.button(name))
    lab.keys("Enter")


def test_lessons_on_both_puzzles_are_done_by_keyboard_alone(open_lab):
    lab = open_lab("/lessons/dead-ends", page=3)
    lab.coaches("at which line")
    tab_to(lab, lab["code"])
    lab.keys(*["ArrowUp"] * 7)
    expect(lab.page.locator("#focused-line")).to_have_text("Line 7: visit(i, j + 1)")
    lab.keys("Enter")
    lab.coaches("Right.")
    press(lab, "Next")
    lab.coaches("Which cell gets the next call?")
    tab_to(lab, lab.board)
    lab.keys("ArrowDown", "ArrowDown", "ArrowRight", "Enter")
    lab.coaches("Right.")

    lab = open_lab("/lessons/flat-array", page=7)
    tab_to(lab, lab.board)
    lab.keys("ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter")
    expect(lab.page.locator(".focused-cell")).to_have_text("Row 2, column 1: Mine")
    press(lab, "Check")
    lab.coaches("Done.")
    expect(lab.page.locator(".coach-words")).to_be_focused()


def test_a_screen_reader_gets_the_board_and_the_narration(open_lab):
    lab = open_lab("/maze", grid="S.#/..E")
    lab.press("Step", "Step")
    rows = lab.page.get_by_role("table", name="The board, cell by cell").get_by_role("row")
    cells = ["Start, on the stack", "Open cell, the present call", "Wall"]
    expect(rows.nth(1).get_by_role("cell")).to_have_text(cells)
    expect(lab["narration"]).to_have_attribute("aria-live", "polite")


def test_the_tree_and_breakpoints_are_reached_by_keyboard(open_lab):
    lab = open_lab("/replay")
    lab["trace-file"].set_input_files(TRACE)
    lab.press("Step", "Step")
    lab.shows(depth=2)
    lab.tab("Tree")
    expect(lab["tree"]).to_have_attribute("data-style", "nodes")
    tab_to(lab, lab["tree"].locator("canvas"))
    lab.keys("ArrowDown", "ArrowDown", "ArrowUp")
    lab.shows(depth=3)
    tab_to(lab, lab["code"])
    lab.keys("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "F8")
    lab.says("Cheese!")


def test_letter_shortcuts_can_be_turned_off_for_good(open_lab):
    lab = open_lab("/maze")
    lab.keys("?")
    lab.page.get_by_label("Letters and signs are shortcuts").uncheck()
    lab.page.reload()
    lab.keys("s", "s", "ArrowRight")
    lab.shows(calls=1)


def test_the_frozen_setting_keeps_shortcuts_off(open_lab):
    kept = TRACE.with_name("browser-v1.json").read_text(encoding="utf-8")
    lab = open_lab(
        "/maze", before=lambda page: page.add_init_script(f"Object.assign(localStorage, {kept})")
    )
    lab.keys("?")
    expect(lab.page.get_by_label("Letters and signs are shortcuts")).not_to_be_checked()


def test_with_reduced_motion_nothing_slides(open_lab):
    counting = "window.slides = 0; Element.prototype.animate = () => { window.slides++ }"
    slides = []
    for motion in ("no-preference", "reduce"):
        device = DESKTOP | {"reduced_motion": motion}
        lab = open_lab("/maze", device, before=lambda page: page.add_init_script(counting))
        lab.press("Step")
        lab.shows(depth=1)
        slides.append(lab.page.evaluate("slides"))
    assert slides == [1, 0]
