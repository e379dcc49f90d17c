import re

import pytest
from playwright.sync_api import expect

from tests.support.grids import CLASSIC_5X5, empty_field, open_room

NOW, ON_STACK, RETURNED, OPEN = "#ffc531", "#2470d0", "#b9c0ca", "#ffffff"


def test_the_first_look_plays_from_the_home_page_to_its_end(open_lab):
    lab = open_lab("/")
    lab.page.get_by_role("link", name="First look").click()
    lab.reports("Ready")
    lab.fill("Speed", "5")
    lab.press("Play")
    lab.reports("Finished")
    lab.shows(calls=7, depth=0, paths=1)
    expect(lab.button("Play")).to_be_visible()


@pytest.mark.parametrize(("lesson", "calls"), [("Maze", 112), ("Minesweeper", 177)])
def test_each_lesson_is_one_click_away_and_runs_to_its_end(open_lab, lesson, calls):
    lab = open_lab("/")
    lab.page.get_by_role("heading", name=lesson).click()
    lab.press("End")
    lab.shows(calls=calls, depth=0)
    lab.press("Restart")
    lab.shows(step=0, calls=0)


def test_unmarking_and_returning_are_separate_steps_in_every_panel(open_lab):
    lab = open_lab("/maze", grid="S../#.#/#E#")
    lab.press("Step", "Step", "Step")
    lab.shows(depth=3)
    assert [lab.colour(0, col) for col in range(3)] == [ON_STACK, ON_STACK, NOW]
    lab.press("Step")
    lab.says("unmark (0, 2)")
    lab.shows(depth=3)
    expect(lab["code"].locator("[aria-current=step]")).to_contain_text("maze[i][j] = 0")
    lab.press("Step")
    lab.says("Dead end: back to visit(0, 1), which resumes at line 7.")
    assert [lab.colour(0, col) for col in range(3)] == [ON_STACK, NOW, RETURNED]
    expect(lab["stack"].locator(".frame")).to_have_text(
        ["visit(0, 2)returned", "visit(0, 1)now at line 7", "visit(0, 0)resumes at line 7"]
    )
    lab.press("Back", "Back", "Back")
    lab.shows(calls=2, depth=2)
    assert lab.colour(0, 2) == OPEN


def test_keys_and_the_scrubber(open_lab):
    lab = open_lab("/maze")
    for key, counters in [
        ("ArrowRight", {"step": 1}),
        ("l", {}),
        ("ArrowRight", {"step": 2}),
        ("End", {"step": 1108, "paths": 4}),
        ("ArrowLeft", {"step": 1107}),
        ("Home", {"step": 0}),
    ]:
        lab.page.keyboard.press(key)
        lab.shows(**counters)
    lab.scrub(202)
    lab.shows(step=202, depth=16)
    lab.page.keyboard.press(" ")
    lab.reports("Playing")
    lab.page.keyboard.press(" ")
    lab.reports("Paused")
    lab.page.keyboard.press("?")
    expect(lab.page.get_by_role("dialog")).to_contain_text("Slower or faster")


def test_keys_still_play_after_a_control_was_clicked(open_lab):
    lab = open_lab("/maze")
    lab.press("Play")
    lab.use(".switch-lines")
    lab.page.keyboard.press(" ")
    lab.reports("Paused")
    expect(lab.page.get_by_label("Line by line")).to_be_checked()


def test_the_solver_and_order_change_the_code_that_is_shown_and_run(open_lab):
    lab = open_lab("/maze")
    lab.pick("Solver", "first-path")
    lab.pick("Order", "DRUL")
    expect(lab["code"].locator("[data-line='6']")).to_contain_text("and visit(i + 1, j):")
    lab.press("End")
    lab.shows(calls=13, paths=1)


def test_two_runs_never_draw_at_once(open_lab):
    lab = open_lab("/maze", grid="S....E")
    lab.press("Step", "Step", "Step", "Step", "Play", "Restart", "Play", "Pause", "Restart", "Step")
    lab.shows(step=1, calls=1, depth=1)
    assert [lab.colour(0, col) for col in range(1, 5)] == [OPEN] * 4


def test_an_explosion_is_explained_and_can_be_stopped_and_left(open_lab):
    lab = open_lab("/maze", grid=open_room(9))
    lab.press("End")
    lab.reports("explosion")
    lab.press("Pause")
    stopped_at = lab.number("step")
    lab.press("Back")
    assert 0 < lab.number("step") < stopped_at
    lab.press("Try depth-first", "End")
    lab.shows(calls=17, paths=1)


def test_the_step_limit_keeps_the_steps_and_says_what_to_try(open_lab):
    def lower_the_limit(page):
        def relay(route):
            server = route.connect_to_server()
            limited = '"start",{"max_steps":300,'
            route.on_message(lambda message: server.send(message.replace('"start",{', limited)))

        page.route_web_socket(re.compile("socket.io"), relay)

    lab = open_lab("/maze", before=lower_the_limit)
    lab.press("End")
    lab.reports("limit of 300 steps, when the calls had grown to")
    lab.reports("try depth-first")
    lab.press("Back")
    assert 290 < lab.number("step") <= 300


def test_the_largest_minefield_finishes_in_the_page(open_lab):
    lab = open_lab("/mines", grid=empty_field(256))
    lab.press("End")
    expect(lab["narration"]).to_contain_text("You win", timeout=180_000)
    lab.shows(calls=524_289)


def test_calls_that_return_at_once_can_be_skipped(open_lab):
    lab = open_lab("/mines")
    expect(lab["code"]).to_contain_text("def count(")
    lab.press("Step", "Step", "Step", "Step")
    lab.says("Off the board")
    lab.turn_on("Skip instant returns")
    lab.press("Step")
    lab.says("reveal(0, 1)")
    lab.shows(calls=6)


def test_a_click_that_does_not_recurse_says_why(open_lab):
    lab = open_lab("/mines", grid=CLASSIC_5X5)
    lab.click(2, 1)
    lab.says("No recursion: (2, 1) counts 3")


def test_the_array_view_has_both_arrays_and_the_flat_index(open_lab):
    lab = open_lab("/mines", click="2,3", step=1)
    lab.view("Array")
    expect(lab.page.locator(".caption")).to_have_text(["shown", "mines"])
    lab.page.get_by_label("Flat index").check()
    expect(lab.page.locator(".formula")).to_have_text("row * width + col = 2 * 8 + 3 = 19")
