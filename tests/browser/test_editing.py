import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.grids import CLASSIC_MAZE, open_room

WALL, OPEN = "#1b212b", "#ffffff"


def test_click_drag_undo_redo_and_reload(open_lab):
    lab = open_lab("/maze", grid="S..../...../....E")
    lab.click(0, 2)
    assert lab.param("grid") == "S.#../...../....E"
    lab.drag((1, 0), (1, 3))
    lab.drag((2, 4), (2, 0))
    assert lab.param("grid") == "S.#../####./E...."
    lab.press("Undo", "Undo")
    assert lab.param("grid") == "S.#../...../....E"
    lab.page.keyboard.press("Control+y")
    lab.page.reload()
    assert [lab.colour(1, col) for col in (3, 4)] == [WALL, OPEN]


def test_an_end_and_a_wall_never_share_a_cell(open_lab):
    lab = open_lab("/maze", grid="SE#")
    lab.drag((0, 1), (0, 2))
    lab.click(0, 2)
    lab.reports("cannot be walls")
    lab.drag((0, 1), (0, 2))
    lab.click(0, 1)
    assert lab.param("grid") == "S.E"
    lab.press("End")
    lab.shows(calls=3, paths=1)


@pytest.mark.parametrize(("control", "state"), [("Play", "Playing"), ("End", "Finished")])
def test_an_edit_clears_the_trace(open_lab, control, state):
    lab = open_lab("/maze", grid="S..../####./E....")
    lab.press(control)
    lab.reports(state)
    lab.click(1, 4)
    lab.shows(step=0, calls=0, paths=0)
    assert lab.colour(0, 1) == OPEN
    lab.press("End")
    lab.says("no path")


@pytest.mark.parametrize("ratio", [1.25, 2])
def test_clicks_land_under_the_pointer_when_scaled_and_scrolled(open_lab, ratio):
    device = {"viewport": {"width": 500, "height": 520}, "device_scale_factor": ratio}
    lab = open_lab("/maze", device, grid=open_room(7))
    lab.page.evaluate("scrollTo(0, 70)")
    assert lab.page.evaluate("scrollY") == 70
    box = lab.board.bounding_box()
    assert lab.board.evaluate("canvas => canvas.width") == pytest.approx(
        box["width"] * ratio, abs=1
    )
    side = box["width"] / 7
    lab.page.mouse.click(box["x"] + 3 * side + 2, box["y"] + 3 * side - 2)
    assert lab.param("grid").replace("/", "").index("#") == 2 * 7 + 3
    assert lab.param("grid").count("#") == 1


def test_painting_stops_when_the_button_is_released_outside(open_lab):
    lab = open_lab("/maze", grid="S../.../..E")
    mouse = lab.page.mouse
    mouse.move(*lab.point(1, 0))
    mouse.down()
    mouse.move(-50, lab.point(1, 0)[1])
    mouse.up()
    mouse.move(*lab.point(1, 1), steps=3)
    mouse.move(*lab.point(1, 2))
    assert lab.param("grid") == "S../#../..E"
    assert lab.colour(1, 1) == OPEN


def test_the_keyboard_edits(open_lab):
    lab = open_lab("/maze", grid="S../..E")
    lab.board.focus()
    for key in ("ArrowRight", "Enter", "ArrowDown", "s", "ArrowLeft", "e"):
        lab.page.keyboard.press(key)
    assert lab.param("grid") == ".#./ES."
    expect(lab.page.locator(".focused-cell")).to_have_text("Row 1, column 0: Exit")


def touch(lab, *fingers):
    """Each finger is the points that it passes through."""
    browser = lab.page.context.new_cdp_session(lab.page)
    for moment, points in enumerate(zip(*fingers, strict=True)):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        kind = "touchMove" if moment else "touchStart"
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        lab.next_frame()
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    lab.next_frame()


def test_a_finger_taps_and_paints_only_when_asked_to(open_lab):
    lab = open_lab("/maze", PHONE, grid="S../.../..E")
    lab.page.touchscreen.tap(*lab.point(0, 2))
    column = [lab.point(row, 1) for row in range(3)]
    touch(lab, column)
    assert lab.param("grid") == "S.#/.../..E"
    lab.press("Drag")
    touch(lab, column)
    assert lab.param("grid") == "S##/.#./.#E"


def test_a_finger_can_always_carry_an_end(open_lab):
    lab = open_lab("/maze", PHONE, grid="S../.../..E")
    touch(lab, [lab.point(row, 0) for row in range(3)])
    assert lab.param("grid") == ".../.../S.E"


def test_the_click_that_closes_the_menu_edits_nothing(open_lab):
    lab = open_lab("/maze", grid="S../.../..E")
    lab.page.locator(".board-menu summary").click()
    lab.click(2, 0)
    expect(lab.button("Resize")).to_be_hidden()
    assert lab.param("grid") == "S../.../..E"


def test_two_fingers_zoom_and_edit_nothing(open_lab):
    lab = open_lab("/maze", PHONE, grid=open_room(20))
    x, y = lab.point(10, 10)
    touch(lab, [(x - gap, y) for gap in (20, 40, 80)], [(x + gap, y) for gap in (20, 40, 80)])
    expect(lab.page.locator(".stage")).to_have_attribute("data-holds-touch", "true")
    assert lab.param("grid") == open_room(20)


def test_a_large_grid_zooms_and_pans_and_survives_a_reload(open_lab):
    lab = open_lab("/maze", grid="SE")
    lab.fill_menu("Resize", rows=256, cols=256)
    lab.press(*["Zoom in"] * 4, "Drag to move the view")
    lab.next_frame()
    box = lab.board.bounding_box()
    for _ in range(8):
        lab.page.mouse.move(box["x"] + 5, box["y"] + 5)
        lab.page.mouse.down()
        lab.page.mouse.move(1200, 719)
        lab.page.mouse.up()
    lab.press("Drag to move the view")
    cell = min(box["width"], box["height"]) / 16
    lab.page.mouse.click(box["x"] + 2.5 * cell, box["y"] + 1.5 * cell)
    assert lab.param("grid") is None
    lab.page.reload()
    lab.fill_menu("Resize", rows=2, cols=4)
    assert lab.param("grid") == "SE../..#."


def test_presets_clear_and_a_bad_size(open_lab):
    lab = open_lab("/maze", DESKTOP, grid="S#E")
    lab.fill_menu("Resize", rows=300)
    lab.reports('Rows must be a whole number from 1 to 256, not "300"')
    assert lab.param("grid") == "S#E"
    lab.fill_menu("Clear the walls")
    assert lab.param("grid") == "S.E"
    lab.page.get_by_label("Example").select_option("classic")
    assert lab.param("grid") == CLASSIC_MAZE


def test_a_bad_link_is_explained_as_text_and_left_to_be_corrected(open_lab):
    lab = open_lab("/maze", grid="S.E", solver="<img src=x>")
    lab.reports('There is no solver named "<img src=x>"')
    lab.press("End")
    lab.shows(calls=3)
    assert lab.param("solver") == "<img src=x>"
