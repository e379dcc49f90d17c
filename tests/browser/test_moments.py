"""A moment that is shared, reloaded or left is the same moment when it comes back."""

import base64
import json
import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, LabPage
from tests.support.server import ROOT

SAMPLES = ROOT / "tests" / "samples"
LONG_NOTES = {
    "en": ("The caller waits here, and then goes on. " * 13)[:500],
    "zh": "回溯之后，" * 100,
}


def follow_link(lab):
    lab.press("Copy link")
    expect(lab.page.locator("#share")).to_be_visible()
    lab.page.goto(lab.page.locator("#share-link").input_value())


def add_note(lab, note):
    lab.keys("b")
    lab.page.locator("textarea:focus").fill(note)
    lab.keys("Enter")


def shows_heat_and_tree(lab):
    expect(lab.page.locator(".heat-key")).to_be_visible()
    expect(lab["tree"]).to_be_visible()
    lab.shows(step=202)


def test_the_link_the_html_file_and_a_reload_keep_the_view(open_lab, tmp_path):
    lab = open_lab("/maze", step=202)
    lab.shows(step=202)
    lab.view("Heat map")
    lab.tab("Tree")
    lab.page.wait_for_url("**view=heat,tree")
    lab.page.reload()
    shows_heat_and_tree(lab)
    follow_link(lab)
    shows_heat_and_tree(lab)
    saved = lab.download("Export", "HTML file").rename(tmp_path / "run.html")
    lab.page.goto(saved.as_uri())
    shows_heat_and_tree(LabPage(lab.page))


def test_a_wrong_view_is_named_and_the_rest_of_the_link_is_used(open_lab):
    lab = open_lab("/maze", step=9, view="heat,nope")
    lab.reports("view must be one of")
    lab.shows(step=9)


def test_a_link_from_a_replay_keeps_the_last_flag(open_lab):
    live = open_lab("/mines", moves="0,0_f1,4", language="c")
    mines = live.number("mines")
    lab = open_lab("/replay")
    lab["trace-file"].set_input_files(live.download("Save trace"))
    lab.press("End")
    lab.shows(mines=mines)
    follow_link(lab)
    lab.shows(mines=mines)
    assert (lab.param("moves"), lab.param("language")) == ("0,0_f1,4", "c")


def test_a_gif_made_at_the_end_ends_there(open_lab):
    lab = open_lab("/maze", step=1108)
    lab.reports("Finished")
    lab.press("Copy link")
    expect(lab.page.get_by_label("To step")).to_have_value("1108")


def test_a_link_says_what_it_leaves_out(open_lab):
    lab = open_lab("/maze", step=9)
    lab.shows(step=9)
    add_note(lab, "here")
    lab.press("Copy link")
    expect(lab.page.locator("#share")).to_contain_text("leaves out your bookmarks")

    program = open_lab("/replay")
    program["trace-file"].set_input_files(SAMPLES / "code-v2.rltrace")
    program.press("End")
    program.reports("Finished")
    program.press("Copy link")
    expect(program.page.get_by_label("Link to this program and its input")).to_be_visible()
    expect(program.page.locator("#share")).to_contain_text("opens before the run")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("language", LONG_NOTES)
def test_the_longest_note_is_presented_whole(open_lab, device, language):
    lab = open_lab("/maze", device, step=1)
    lab.shows(step=1)
    add_note(lab, LONG_NOTES[language])
    lab.press("Step")
    if device is PHONE:
        lab.tab("More")
    lab.press("Present", "Back")
    lab.says(LONG_NOTES[language])
    note, words = lab["narration"].bounding_box(), lab["narration"].locator("span").bounding_box()
    assert words["height"] <= note["height"] + 1
    board = lab.board.bounding_box()
    assert board["y"] + board["height"] <= note["y"]
    if device is DESKTOP:
        assert note["y"] + note["height"] <= lab.button("Step").bounding_box()["y"]


def test_a_long_note_takes_several_lines_of_a_slide(open_lab):
    lab = open_lab("/maze", step=9)
    lab.shows(step=9)
    add_note(lab, LONG_NOTES["en"])
    slide = Image.open(lab.download("Export", "PNG picture")).convert("RGB")
    edge = slide.crop((28, 0, 29, 1080))
    bar = ImageChops.difference(edge, Image.new("RGB", edge.size, "#c0188e")).convert("L")
    assert bar.histogram()[0] >= 4 * 26 * 1.5


def test_a_removed_bookmark_and_cleared_breakpoints_come_back(open_lab):
    lab = open_lab("/maze", step=9)
    lab.shows(step=9)
    add_note(lab, "keep me")
    undo = lab.page.locator(".status").get_by_role("button", name="Undo")
    lab.press("Remove this bookmark")
    undo.click()
    expect(lab.page.get_by_label("Note")).to_have_value("keep me")

    lab.keys("F9")
    lab.page.locator(".jump-menu summary").click()
    lab.press("Clear the breakpoints")
    expect(lab.page.locator(".line.breaks")).to_have_count(0)
    undo.click()
    expect(lab.page.locator(".line.breaks")).to_have_count(1)


def test_replay_keeps_its_trace_step_and_bookmarks_in_the_other_language(open_lab):
    lab = open_lab("/replay")
    lab["trace-file"].set_input_files(SAMPLES / "maze-v1.rltrace")
    lab.press("Step", "Step")
    lab.shows(calls=2)
    add_note(lab, "not saved yet")
    lab.use(".language")
    expect(lab.button("下一步")).to_be_visible()
    lab.shows(calls=2)
    expect(lab.page.locator(".solver-name")).to_contain_text("maze-v1.rltrace")
    expect(lab.page.locator(".bookmarks [aria-current=true] textarea")).to_have_value(
        "not saved yet"
    )


def test_a_kept_replay_of_version_1_opens(open_lab):
    lab = open_lab("/replay")
    kept = json.loads((SAMPLES / "kept-replay-v1.json").read_text(encoding="utf-8"))
    file = base64.b64encode((SAMPLES / "maze-v1.rltrace").read_bytes()).decode()
    kept["recursion-lab-replay-file.1"] = file
    lab.page.evaluate("(kept) => Object.assign(sessionStorage, kept)", kept)
    lab.page.reload()
    lab.shows(step=9)
    expect(lab.page.get_by_label("Note")).to_have_value("回溯")
    expect(lab.page.locator(".heat-key")).to_be_visible()


def test_compare_keeps_its_step_over_a_reload(open_lab):
    lab = open_lab("/compare")
    lab.press("Step", "Step", "Step")
    lab.page.wait_for_url("**step=3")
    lab.page.reload()
    expect(lab["first-run"].locator("[data-counter=calls]")).to_have_text("3")


def test_a_call_of_another_function_is_a_difference(open_lab):
    lab = open_lab("/compare", bug="wrong-function")
    lab.press("Step", "Step")
    lab.reports("This is the first difference.")


def test_a_lessons_compare_leads_back_to_its_page(open_lab):
    lab = open_lab("/lessons/all-paths", page=6)
    lab.press("Compare")
    lab.press("First difference")
    lab.page.wait_for_url("**step=*")
    lab.page.get_by_role("link", name="Back to the lesson").click()
    lab.coaches("second branch")


def test_a_finished_page_is_not_offered_to_skip(open_lab):
    lab = open_lab("/lessons/flood", page=3)
    for option in (0, 1):
        lab.page.locator(".option").nth(option).click()
    lab.press("Next", "Previous")
    lab.coaches("The fifth, to the right")
    expect(lab.button("Next")).to_be_visible()
    expect(lab.button("Skip")).to_have_count(0)


@pytest.mark.parametrize("letter", "ABCD")
def test_feedback_on_a_set_of_cells_names_just_the_marks_that_are_drawn(open_lab, letter):
    lab = open_lab("/lessons/flood", page=5)
    lab.coaches("Which cells")
    counts = {}
    for option in lab.page.locator(".option").all():
        mark, label = option.locator("span").all_inner_texts()
        counts[mark] = 1 if label.startswith("Only") else int(label.split()[0])
    lab.keys(letter)
    lab.press("Answer")
    lab.coaches(re.compile("Right|Try once more"))
    if lab.button("Answer").count():
        lab.press("Answer")
    right = int(lab.page.locator(".option.right span").nth(1).inner_text().split()[0])
    words = lab["coach"].inner_text()
    assert ("Green rings" in words) == (counts[letter] < right)
    assert ("A red ✗" in words) == (counts[letter] > right)
