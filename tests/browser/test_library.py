"""Importing, exporting, generating and keeping grids."""

import json
import re

from playwright.sync_api import expect

from solvers.mazegen.rules import generate
from tests.support.browser import PHONE
from tests.support.files import picture_of, read, saved, workbook
from tests.support.server import ROOT

SAMPLE = ROOT / "tests" / "samples" / "my-grids-v1.json"


def paste(lab, text):
    lab.page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )
    return lab.page.get_by_role("dialog")


def accept(lab):
    lab.press("Use this grid")
    expect(lab.page.get_by_role("dialog")).to_be_hidden()
    return lab.param("grid")


def test_a_paste_is_previewed_swapped_accepted_and_undone(open_lab):
    lab = open_lab("/maze", grid="S.E")
    dialog = paste(lab, "int m[2][3] = {{0,1,1},{0,0,1}};")
    expect(dialog).to_contain_text('Walls are "1"')
    assert lab.param("grid") == "S.E"
    lab.press("Swap 0 and 1")
    assert accept(lab) == "#S./##E"
    lab.press("Undo")
    assert lab.param("grid") == "S.E"


def test_a_stray_is_named_and_the_legend_gives_it_a_meaning(open_lab):
    lab = open_lab("/maze", PHONE, grid="S.E")
    dialog = paste(lab, "####\nS.<E\n#..#")
    expect(dialog.get_by_role("alert")).to_contain_text('Row 1, column 2 holds "<"')
    expect(lab.button("Use this grid")).to_be_disabled()
    dialog.get_by_label("<").select_option("wall")
    assert accept(lab) == "####/S.#E/#..#"


def test_another_board_of_the_file_can_be_chosen_and_cancel_changes_nothing(open_lab):
    lab = open_lab("/mines", grid="..")
    text = "2 2\n*.\n..\n1 3\n.*.\n0 0"
    paste(lab, text)
    lab.press("Cancel")
    assert lab.param("grid") == ".."
    paste(lab, text).get_by_label("Which grid").select_option("2")
    assert accept(lab) == ".*."


def test_a_picture_is_chosen_and_then_exported_as_c(open_lab):
    maze = "/".join(generate("division", 7, 9, 1, 1))
    lab = open_lab("/maze")
    lab.fill_menu("Import…")
    with lab.page.expect_file_chooser() as chooser:
        lab.press("Choose a file")
    chooser.value.set_files(
        {"name": "m", "mimeType": "image/png", "buffer": saved(picture_of(maze, 9))}
    )
    assert accept(lab) == maze
    lab.fill_menu("Export…")
    lab.page.get_by_label("Form").select_option("c")
    assert read(lab.download("Download").read_bytes()) == maze


def test_a_generated_maze_is_the_one_that_the_lesson_builds(open_lab):
    lab = open_lab("/maze")
    lab.fill_menu("Generate a maze…")
    dialog = lab.page.get_by_role("dialog")
    dialog.get_by_label("Loops").fill("999")
    expect(dialog.get_by_role("alert")).to_contain_text("at most 16 loops")
    dialog.get_by_label("Loops").fill("0")
    dialog.get_by_label("Seed").fill("7")
    dialog.get_by_label("Method").select_option("division")
    generated = accept(lab)
    lab.fill_menu("Generate a maze…")
    dialog.get_by_role("link", name="Watch it being built").click()
    lab.page.wait_for_url(re.compile("/build"))
    lab.press("Step")
    lab.says("divide(1, 1, 9, 9) takes the yellow room")
    lab.press("End", "Solve it")
    lab.page.wait_for_url(re.compile("/maze"))
    assert lab.param("grid") == generated


def test_a_builders_run_is_saved_and_replayed(open_lab):
    file = open_lab("/build").download("Save trace")
    lab = open_lab("/replay")
    lab["trace-file"].set_input_files(file)
    lab.press("End")
    lab.shows(calls=25)


def test_the_expert_level(open_lab):
    lab = open_lab("/mines")
    lab.fill_menu("Expert")
    lab.shows(mines=99)
    assert [len(row) for row in lab.param("grid").split("/")] == [30] * 16


def test_my_grids_survive_a_reload_and_a_removal_can_be_undone(open_lab):
    lab = open_lab("/maze", grid="S#E")
    lab.fill_menu("My grids…")
    lab.page.get_by_label("A name").fill("Blocked")
    lab.press("Keep it", "Remove Blocked", "Undo the removal")
    lab.page.goto(lab.page.url.split("?")[0])
    lab.fill_menu("My grids…")
    lab.press("Blocked")
    assert lab.param("grid") == "S#E"


def test_released_grids_open_from_storage_and_from_a_file_and_none_is_replaced(open_lab):
    lab = open_lab("/maze")
    stored = SAMPLE.read_text(encoding="utf-8")
    lab.page.evaluate("text => localStorage.setItem('recursion-lab-grids', text)", stored)
    lab.fill_menu("My grids…")
    expect(lab.button("第一周 <b>")).to_be_visible()
    dialog = lab.page.get_by_role("dialog")
    for text, answer in [
        (stored.replace('"version": 1', '"version": 2'), "newer version"),
        (stored.replace("S.#", "S.x"), "Row 0, column 2"),
        (stored.replace("S.#", "S##"), "Imported: 1 here, and 1"),
    ]:
        file = {"name": "grids.json", "mimeType": "text/plain", "buffer": text.encode()}
        dialog.locator("[type=file]").set_input_files(file)
        expect(dialog).to_contain_text(answer)
    names = [grid["name"] for grid in json.loads(lab.download("Export all").read_bytes())["grids"]]
    assert names == ["第一周 <b>", "Corner", "第一周 <b> (2)"]


def test_the_ends_are_swapped_in_the_preview_and_stay_so_when_the_legend_changes(open_lab):
    lab = open_lab("/maze", grid="S.E")
    dialog = paste(lab, "#####\nA.#.B\n#...#")
    lab.press("Swap start and exit")
    expect(dialog).to_contain_text("the start is 1,4, and the exit is 1,0")
    expect(dialog.get_by_role("combobox", name="A", exact=True)).to_have_value("exit")
    dialog.get_by_role("combobox", name="#").select_option("open")
    assert accept(lab) == "...../E...S/....."


def test_a_workbooks_colours_are_named_in_words_and_can_be_swapped(open_lab):
    lab = open_lab("/maze", grid="S.E")
    lab.fill_menu("Import…")
    fills = {"#": "1F3864", ".": "BDD7EE", "S": "00B050", "E": "FF0000"}
    file = {"name": "m", "mimeType": "text/plain", "buffer": workbook(["S##", "..E"], fills=fills)}
    dialog = lab.page.get_by_role("dialog")
    dialog.locator("[type=file]").set_input_files(file)
    expect(dialog).to_contain_text("Walls are dark blue, and open cells are light blue.")
    lab.press("Swap dark and light")
    expect(dialog.get_by_label("light blue")).to_have_value("wall")
    assert accept(lab) == "S../##E"


def kept_names(lab):
    stored = lab.page.evaluate("localStorage.getItem('recursion-lab-grids')")
    return [grid["name"] for grid in json.loads(stored)["grids"]]


def keep(lab, *names):
    lab.fill_menu("My grids…")
    for name in names:
        lab.page.get_by_label("A name").fill(name)
        lab.button("Keep it").dblclick()


def test_a_double_click_removes_one_grid_and_undo_puts_each_back_after_a_reload(open_lab):
    lab = open_lab("/maze", grid="S#E")
    keep(lab, "A", "B", "C")
    lab.page.get_by_label("A name").press("Enter")
    assert kept_names(lab) == ["A", "B", "C"]
    lab.button("Remove A").dblclick()
    assert kept_names(lab) == ["B", "C"]
    lab.press("Remove B")
    lab.page.reload()
    lab.fill_menu("My grids…")
    lab.button("Undo the removal").dblclick()
    assert kept_names(lab) == ["B", "C"]
    lab.press("Undo the removal")
    assert kept_names(lab) == ["A", "B", "C"]
    expect(lab.button("Undo the removal")).to_be_hidden()


def test_an_undo_that_finds_no_room_can_be_tried_again(open_lab):
    lab = open_lab("/maze", grid="S#E")
    keep(lab, "A")
    lab.press("Remove A")
    lab.page.evaluate(
        """() => {
          const { setItem } = Storage.prototype;
          Storage.prototype.setItem = () => {
            Storage.prototype.setItem = setItem;
            throw new DOMException("", "QuotaExceededError");
          };
        }"""
    )
    lab.press("Undo the removal")
    expect(lab.page.get_by_role("dialog")).to_contain_text("no room")
    lab.press("Undo the removal")
    assert kept_names(lab) == ["A"]


def test_a_double_click_on_accept_or_on_a_kept_grid_is_one_edit(open_lab):
    lab = open_lab("/maze", grid="S.../..../...E")
    keep(lab, "Room")
    lab.press("Close")
    paste(lab, "S#\n.E")
    lab.button("Use this grid").dblclick()
    expect(lab.page.get_by_role("dialog")).to_be_hidden()
    assert lab.param("grid") == "S#/.E"
    lab.fill_menu("My grids…")
    lab.button("Room").dblclick()
    assert lab.param("grid") == "S.../..../...E"
    lab.press("Undo")
    assert lab.param("grid") == "S#/.E"


def test_a_maze_that_arrives_after_cancel_replaces_nothing(open_lab):
    lab = open_lab("/maze", grid="S.E")
    held = []
    lab.page.route("**/grids/generate*", lambda route: held.append(route))  # noqa: PLW0108
    with lab.page.expect_request("**/grids/generate*"):
        lab.fill_menu("Generate a maze…")
    lab.press("Use this grid", "Cancel")
    held[0].continue_()
    expect(lab.page.locator("#generate .watch")).to_have_attribute("href", re.compile("/build"))
    assert lab.param("grid") == "S.E"
