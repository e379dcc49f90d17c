"""The tree, the timeline, the linked panels, the lists and presenting."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.grids import open_room

LIT = re.compile(r"\blit\b")


def finished(lab):
    lab.press("End")
    expect(lab["narration"]).to_contain_text("Finished")
    return lab


def test_the_tools_are_loaded_only_when_wanted(open_lab):
    responses = []

    def keep(response):
        responses.append(response)

    def scripts():
        return " ".join(each.text() for each in responses if each.url.endswith(".js"))

    lab = open_lab("/maze", before=lambda page: page.on("response", keep))
    finished(lab)
    assert not re.findall("tree-caption|image/gif|recursion-lab-trace", scripts())
    lab.tab("Tree")
    expect(lab["tree"]).to_have_attribute("data-shown", "112")
    assert "tree-caption" in scripts()


def test_the_tree_grows_and_a_click_goes_to_that_call(open_lab):
    lab = open_lab("/maze", grid="S.E", solver="first-path")
    lab.tab("Tree")
    lab.press("Step", "Step")
    expect(lab["tree"]).to_have_attribute("data-shown", "2")
    finished(lab)
    second = {"x": lab["tree"].bounding_box()["width"] / 2, "y": 60}
    lab["tree"].hover(position=second)
    expect(lab.page.locator(".tree-caption")).to_have_text("visit(0, 1) → True")
    expect(lab["code"].locator("[data-line='6']")).to_have_class(LIT)
    lab["tree"].click(position=second)
    lab.shows(calls=2, depth=2)


def test_folding_leaves_37_of_the_177_calls(open_lab):
    lab = finished(open_lab("/mines"))
    lab.tab("Tree")
    lab.page.get_by_label("Fold instant").check()
    expect(lab["tree"]).to_have_attribute("data-shown", "37")
    expect(lab["tree"]).to_have_attribute("data-style", "nodes")


def test_a_large_tree_is_an_icicle_that_zooms_down_to_nodes(open_lab):
    lab = finished(open_lab("/maze", grid=open_room(4)))
    lab.scrub(3000)
    lab.tab("Tree")
    expect(lab["tree"]).to_have_attribute("data-style", "icicle")
    lab.press(*["Zoom into the tree"] * 6)
    expect(lab["tree"]).to_have_attribute("data-style", "nodes")
    lab.press("Show the whole tree")
    expect(lab["tree"]).to_have_attribute("data-style", "icicle")


def test_pointing_lights_the_same_call_in_the_other_panels(open_lab):
    lab = open_lab("/maze", grid="S../#.#/#E#", step=11)
    lab.shows(depth=3)
    lit_frames, lit_lines = lab["stack"].locator(".lit .title"), lab["code"].locator(".lit")
    lab.page.mouse.move(*lab.point(0, 1))
    expect(lit_frames).to_have_text(["visit(0, 1)"])
    expect(lit_lines).to_have_attribute("data-line", "7")
    lab["code"].locator("[data-line='7']").hover()
    expect(lit_frames).to_have_text(["visit(0, 1)", "visit(0, 0)"])
    lab["narration"].hover()
    expect(lit_frames).to_have_count(0)
    plain = lab.board.screenshot()
    lab["stack"].get_by_text("visit(0, 0)").hover()
    expect(lit_lines).to_have_count(1)
    assert lab.board.screenshot() != plain


def test_a_click_near_a_flag_on_the_timeline_goes_to_that_path(open_lab):
    lab = finished(open_lab("/maze"))
    width = lab["timeline"].bounding_box()["width"]
    lab["timeline"].click(position={"x": width * 162 / 1108 + 3, "y": 5})
    lab.says("Path 1 is the stack")


def test_a_cell_lists_its_calls_and_takes_a_breakpoint(open_lab):
    lab = finished(open_lab("/maze"))
    lab.press("Inspect")
    lab.click(7, 7)
    calls = lab.page.locator(".call:visible")
    expect(calls).to_have_count(4)
    calls.nth(1).click()
    lab.shows(paths=1, depth=17)
    lab.press("Breakpoint", "Restart")
    lab.fill("Speed", "6")
    lab.press("Play")
    lab.reports("Breakpoint")
    lab.shows(calls=23)


def test_the_debuggers_keys_and_menu(open_lab):
    lab = open_lab("/maze")
    lab["code"].locator("[data-line='4'] .number").click()
    for key, counters in [
        ("F8", {"paths": 1, "depth": 15}),
        ("Shift+F11", {"depth": 14}),
        ("d", {"step": 202}),
        ("F11", {"depth": 17}),
        ("Shift+F", {"step": 202}),
        ("Shift+P", {"step": 162}),
    ]:
        lab.keys(key)
        lab.shows(**counters)
    lab.press("Restart", "Step")
    lab.page.get_by_text("Jump", exact=True).click()
    lab.press("Step over")
    lab.says("back to visit(1, 1), which resumes at line 7")


def test_the_heat_map_darkens_with_visits(open_lab):
    lab = finished(open_lab("/maze"))
    lab.view("Heat map")
    once, often = (int(lab.colour(*cell)[1:3], 16) for cell in ((1, 1), (7, 5)))
    assert once > often + 50


def test_the_gallery_sorts_8512_paths_with_few_elements(open_lab):
    lab = finished(open_lab("/maze", grid=open_room(5)))
    lab.tab("Moments")
    expect(lab.page.locator(".paths .summary")).to_contain_text("8,512")
    lab.page.get_by_label("Sort the paths").select_option(label="Longest first")
    tiles = lab.page.locator(".tile:visible")
    expect(tiles.first).to_contain_text("length 25")
    lab.page.locator(".paths .list").evaluate("list => list.scrollTo(0, 1e9)")
    expect(tiles.last).to_contain_text("length 9")
    assert tiles.count() < 30
    tiles.last.click()
    lab.shows(depth=9)


def test_presenting_has_large_type_chosen_panels_and_a_clicker(open_lab):
    lab = open_lab("/maze")
    lab.press("Present")
    lab.page.wait_for_function("() => document.fullscreenElement")
    lab.keys("PageDown", "PageDown", "PageUp")
    lab.shows(calls=1)
    size = lab["code"].evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
    assert size >= 20
    assert lab.page.evaluate("document.documentElement.scrollHeight") == 720
    narrow = lab.board.bounding_box()["width"]
    lab.press("Code")
    expect(lab["code"]).to_be_hidden()
    lab.next_frame()
    lab.next_frame()
    assert lab.board.bounding_box()["width"] > narrow
    lab.click(1, 2)
    lab.shows(calls=1)
    lab.press("Stop presenting")
    expect(lab["code"]).to_be_visible()


def test_the_theme_follows_the_system(open_lab):
    lab = open_lab("/maze", DESKTOP | {"color_scheme": "dark"})
    expect(lab.page.locator("body")).to_have_css("background-color", "rgb(16, 20, 26)")
    lab.page.emulate_media(color_scheme="light")
    expect(lab.page.locator("body")).to_have_css("background-color", "rgb(247, 244, 236)")
