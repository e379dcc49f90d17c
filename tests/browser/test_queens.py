"""The queens' lab: its board, its questions and bugs, and a class on it."""

from playwright.sync_api import expect

from solvers.queens.presets import empty_grid
from tests.support.access import violations
from tests.support.browser import DESKTOP
from tests.support.class_pages import ask, join, start_class

NO_MOTION = DESKTOP | {"reduced_motion": "reduce"}


def square(lab, row, col):
    """As a screen reader finds it."""
    rows = lab.page.get_by_role("row").filter(has=lab.page.get_by_role("rowheader"))
    return rows.nth(row).get_by_role("cell").nth(col)


def tap(student, row, col):
    student.page.touchscreen.tap(*student.point(row, col, (4, 4)))


def test_a_board_is_stepped_solved_blocked_and_resized(open_lab):
    lab = open_lab("/queens")
    lab.press("Step", "Step")
    lab.says("(0, 0) is safe, so put a queen on it.")
    expect(square(lab, 3, 3)).to_contain_text("Attacked")
    expect(square(lab, 1, 2)).to_contain_text("Safe")
    assert lab.colour(3, 3) != lab.colour(1, 2) == "#ffffff"
    lab.press("Step", "Step")
    lab.says("(1, 0) is attacked: the queen on (0, 0) is in the same column.")
    lab.press("End")
    lab.shows(solutions=2, calls=17)
    lab.use("[data-tab=moments]")
    lab.page.locator(".tile", has_text="#2").click()
    lab.says("Solution 2: a queen in every row")
    expect(square(lab, 0, 2)).to_contain_text("Queen")
    assert violations(lab.page) == []
    lab.use("[data-tool=inspect]")
    lab.click(1, 2)
    expect(lab.page.locator(".cell-calls")).to_contain_text("is_safe(1, 2) → True")
    lab.use("[data-tool=block]")

    lab.click(0, 1)
    lab.shows(step=0)
    lab.page.reload()
    lab.press("End")
    lab.says("there is one solution")
    assert lab.param("grid") == ".#../..../..../...."

    lab.use("[data-library=export]")
    expect(lab.page.locator("dialog[open] textarea")).to_have_value(".#..\n....\n....\n....\n")
    lab.keys("Escape")

    lab.fill_menu("Resize", rows=11)
    lab.reports("from 1 to 10")
    lab.fill_menu("Resize", rows=3)
    lab.press("End")
    lab.says("this board has no solution")
    lab.fill_menu("Resize", rows=1)
    lab.press("End")
    lab.shows(solutions=1, calls=2)


def test_a_bug_is_seen_explained_and_mended_in_c(open_lab):
    lab = open_lab("/queens", bug="missed-diagonal", language="c")
    lab.press("End", "Why?")
    lab.shows(solutions=3)
    expect(lab["code"].locator("[data-note=wrong]")).to_contain_text("j < col+d")
    lab.press("Run the fix")
    lab.says("this board has no solution")
    assert lab.param("grid") == empty_grid(3)


def test_a_class_follows_votes_with_the_attacks_hidden_and_builds_a_board(open_lab):
    teacher = start_class(open_lab, device=NO_MOTION)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("queens")
    teacher.says("place the queens")
    teacher.press("Step", "Step", "Step")
    student.says("Call place(1)")
    expect(square(student, 1, 1)).to_contain_text("Attacked")

    ask(teacher, "Where does the next queen go?")
    student.coaches("Where does the next queen go?")
    for screen in (teacher, student):
        expect(square(screen, 1, 1)).to_contain_text("Free")
    tap(student, 1, 2)
    teacher.coaches("1 of 1 have answered.")
    teacher.press("Show answers")
    expect(square(student, 1, 1)).to_contain_text("Free")
    teacher.press("Let the run answer")
    student.coaches("Right.")
    expect(square(teacher, 1, 1)).to_contain_text("Attacked")
    teacher.press("Go on", "End")
    student.shows(solutions=2)

    teacher.press("Task")
    teacher.page.get_by_label("Number").fill("1")
    teacher.press("Set the task")
    student.press("Hand in")
    student.coaches("Solutions found: 2 (wanted: exactly 1)")
    tap(student, 0, 1)
    student.press("Hand in")
    student.coaches("Handed in, and right.")
