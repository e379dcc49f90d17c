from playwright.sync_api import expect


def test_a_double_click_on_play_plays(open_lab):
    lab = open_lab("/maze")
    lab.button("Play").dblclick()
    lab.reports("Playing")


def test_step_counts_every_quick_click(open_lab):
    lab = open_lab("/maze")
    lab.button("Step").dblclick()
    lab.shows(calls=2)


def test_a_double_click_on_next_turns_one_page(open_lab):
    lab = open_lab("/lessons/flood", page=2)
    lab.button("Skip").dblclick()
    lab.coaches("The fifth, to the right")
    assert lab.param("page") == "3"


def test_a_double_click_in_a_menu_does_not_reach_the_board_under_it(open_lab):
    lab = open_lab("/mines")
    lab.page.locator(".board-menu summary").dblclick()
    lab.button("Intermediate").dblclick()
    expect(lab.page.locator("[name=rows]")).to_have_value("16")
    lab.reports("Ready")
    assert lab.param("click") is None
