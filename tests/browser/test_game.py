from playwright.sync_api import expect

from tests.support.browser import PHONE

HIDDEN, MINE = "#566173", "#b8320a"


def open_cell(lab, row, col):
    lab.click(row, col)
    lab.press("End")
    lab.reports("Finished")


def test_each_click_goes_on_from_the_board_so_far_even_after_a_reload(open_lab):
    lab = open_lab("/mines")
    lab.click(0, 0)
    lab.reports("Playing")
    open_cell(lab, 0, 6)
    lab.shows(calls=73)
    lab.page.wait_for_url("**step=469")
    lab.page.reload()
    lab.shows(calls=73)
    assert HIDDEN not in {lab.colour(4, 0), lab.colour(0, 7)}
    open_cell(lab, 4, 0)
    lab.says("was not hidden")


def test_a_wrong_flag_does_not_leave_the_game_stuck(open_lab):
    lab = open_lab("/mines", grid="...*/..../....")
    lab.click(2, 1, button="right")
    lab.shows(mines=0)
    open_cell(lab, 0, 0)
    assert lab.colour(2, 1) == HIDDEN
    lab.click(2, 1)
    lab.reports("has a flag")
    lab.click(2, 1, button="right")
    open_cell(lab, 2, 1)
    lab.says("You win")


def test_a_loss_ends_the_game_until_it_is_undone(open_lab):
    lab = open_lab("/mines", grid=".*./...")
    open_cell(lab, 0, 0)
    open_cell(lab, 0, 1)
    lab.says("You lose")
    lab.click(0, 2)
    lab.reports("game is over")
    lab.press("Undo")
    assert [lab.colour(0, col) == HIDDEN for col in range(2)] == [False, True]
    lab.says("Click a cell")


def test_edit_places_mines_and_peek_shows_them(open_lab):
    lab = open_lab("/mines", grid=".../...")
    lab.press("Edit")
    lab.drag((0, 1), (0, 2))
    assert lab.param("grid") == ".**/..."
    lab.press("Open")
    assert lab.colour(0, 1) == HIDDEN
    lab.view("Peek")
    assert lab.colour(0, 1) == MINE


def test_a_random_board_is_refused_with_the_most_that_fit_and_its_first_click_is_safe(open_lab):
    lab = open_lab("/mines")
    lab.fill_menu("New random board", rows=3, cols=4, mines=12)
    lab.reports("at most 11 mines")
    lab.fill_menu("New random board", mines=11)
    lab.page.reload()
    open_cell(lab, 1, 2)
    lab.says("You win")
    assert lab.param("grid") == "****/**.*/****"


def test_a_long_press_flags(open_lab):
    lab = open_lab("/mines", PHONE)
    x, y = lab.point(1, 4)
    browser = lab.page.context.new_cdp_session(lab.page)
    browser.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    lab.shows(mines=3)
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (lab.param("moves"), lab.param("click")) == ("f1,4", None)


def test_a_click_on_a_cell_that_the_flood_will_reach_finishes_the_flood(open_lab):
    lab = open_lab("/mines", step=1)
    lab.shows(calls=1)
    lab.click(7, 3)
    lab.says("one click made 177 calls")


def test_a_win_leaves_no_mine_to_find(open_lab):
    lab = open_lab("/mines", grid="..*")
    lab.shows(mines=1)
    open_cell(lab, 0, 0)
    lab.says("You win")
    lab.shows(mines=0)
    lab.press("Back")
    lab.shows(mines=1)


def test_a_refusal_in_mid_flood_fits_the_board_on_the_screen(open_lab):
    lab = open_lab("/mines", click="0,0", step=5)
    lab.shows(step=5)
    assert lab.colour(4, 0) == HIDDEN
    lab.click(4, 0, button="right")
    lab.reports("Your last click opens (4, 0) too")
    lab.press("End")
    lab.reports("Your last click")
    lab.click(4, 0, button="right")
    lab.reports("open already")

    winning = open_lab("/mines", grid="....*", click="0,0", step=5)
    winning.shows(step=5)
    winning.click(0, 4, button="right")
    winning.reports("Your last click ends the game")


def test_a_double_click_on_a_cell_is_one_move(open_lab):
    lab = open_lab("/mines")
    lab.page.mouse.dblclick(*lab.point(0, 0))
    lab.reports("Playing")
    assert (lab.param("click"), lab.param("moves")) == ("0,0", None)


def test_the_board_menu_shows_the_board_that_is_there(open_lab):
    lab = open_lab("/mines")
    lab.fill_menu("Expert")
    lab.page.locator(".board-menu summary").click()
    expect(lab.page.locator("[name=mines]")).to_have_value("99")
    lab.page.fill("[name=rows]", "50")
    lab.keys("Escape")
    expect(lab.page.locator("[name=rows]")).to_have_value("16")


def test_a_reload_during_a_flood_keeps_the_move(open_lab):
    lab = open_lab("/mines")
    lab.click(0, 0)
    lab.page.reload()
    lab.reports("Paused")
    lab.click(0, 6)
    lab.reports("Playing")
    assert lab.param("moves") == "0,0"


def test_the_other_language_goes_on_from_the_same_call(open_lab):
    lab = open_lab("/mines", click="0,0", step=100)
    lab.shows(step=100)
    calls = lab.number("calls")
    lab.press("C")
    expect(lab["code"]).to_contain_text("void reveal")
    lab.shows(calls=calls)
    lab.press("End")
    lab.reports("Finished")
    lab.press("Python")
    expect(lab["code"]).to_contain_text("def reveal")
    lab.reports("Finished")
    assert lab.colour(4, 0) != HIDDEN


def test_another_solver_starts_from_the_last_move(open_lab):
    lab = open_lab("/mines")
    open_cell(lab, 0, 0)
    lab.pick("Solver", "sweep")
    lab.says("reading order")
    assert lab.param("moves") == "0,0"
