import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE

FIRST_LOOK = "#####/#S..#/#.###/#..E#/#####"


def test_questions_are_answered_on_the_stack_the_code_and_the_board(open_lab):
    lab = open_lab("/maze", grid=FIRST_LOOK)
    lab.practise("Predict")
    lab.coaches("When visit(1, 3) returns, which call goes on?")
    lab["stack"].locator(".frame", has_text="visit(1, 1)").click()
    lab.coaches("Which call has been waiting for this one? Try once more.")
    lab["stack"].locator(".frame", has_text="visit(1, 2)").click()
    lab.coaches("One return unwinds every call.")
    lab.says("back to visit(1, 2)")

    lab.press("Next question")
    lab.coaches("at which line does visit(1, 1) resume?")
    expect(lab["stack"].get_by_text("resumes at line")).to_be_hidden()
    lab["code"].locator("[data-line='8']").click()
    lab.coaches("It goes on there, to line 8.")
    lab.coaches("Right.")

    lab.press("Next question")
    lab.coaches("Which cell gets the next call?")
    lab.click(2, 1)
    lab.coaches("Right.")
    lab.says("call visit(2, 1)")
    expect(lab.page.locator(".coach-title")).to_have_text("Predict · 2 of 3 right")
    assert lab.param("grid") in {None, FIRST_LOOK}

    lab.press("Close")
    lab.click(2, 1)
    lab.shows(step=0)


def test_no_control_gets_past_an_open_question(open_lab):
    lab = open_lab("/maze", grid=FIRST_LOOK)
    lab.practise("Predict")
    lab.coaches("which call goes on?")
    lab.press("Step", "End", "Play")
    lab.keys("p", "f")
    lab.press("Back")
    lab.coaches("Watch closely")
    lab.press("End")
    lab.shows(step=18)
    lab.coaches("which call goes on?")
    lab.keys("a", "b", "c")
    expect(lab.button("Next question")).to_be_visible()
    expect(lab["stack"]).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_cells_of_a_flood_are_chosen_one_by_one(open_lab, device):
    lab = open_lab("/mines", device, grid="..*/.../*.*", click="0,0")
    lab.practise("Predict")
    lab.coaches("Which cells will reveal(0, 0) open")
    lab.choose("Only (0, 0)")
    for cell in [(0, 1), (2, 1), (1, 0), (1, 1), (2, 1)]:
        lab.click(*cell)
    lab.press("Answer")
    lab.coaches("Right.")
    lab.shows(calls=9, depth=0)
    assert lab.page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0


def test_a_run_with_nothing_more_to_ask_says_so(open_lab):
    lab = open_lab("/maze", grid="$")
    lab.practise("Predict")
    lab.press("Skip")
    lab.coaches("That was the last question")


def test_a_worksheet_has_the_users_grid_and_only_its_key_has_the_answers(open_lab):
    lab = open_lab("/maze", grid=FIRST_LOOK, solver="first-path")
    lab.practise("Worksheet")
    items = lab.page.locator(".paper li")
    expect(items).to_have_count(6)
    assert items.first.get_by_role("img").bounding_box()["width"] > 150
    expect(items.first.get_by_role("img")).to_have_accessible_name(
        "0: # # # # #; 1: # S x x #; 2: # . # # #; 3: # . . E #; 4: # # # # #;".replace(
            "x x #", "x . #"
        )
    )
    expect(lab.page.locator(".is-right")).to_have_count(0)
    prompts = items.locator("h2").all_inner_texts()
    lab.page.get_by_role("link", name="Answer key").click()
    expect(lab.page.locator(".is-right")).to_have_count(6)
    assert items.locator("h2").all_inner_texts() == prompts
    lab.page.emulate_media(media="print")
    expect(lab.button("Print")).to_be_hidden()
