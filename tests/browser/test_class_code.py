"""A class on the teacher's own program."""

import re

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.class_pages import ask, join, start_class
from tests.support.code_page import CodePage
from tests.support.first_screen import MAX_CONTROLS, controls

SUM_DIGITS = """def sum_digits(n):
    if n < 10:
        return n
    return n % 10 + sum_digits(n // 10)
"""
GAME = """def fill(grid, i, j):
    if i < 2 and j < 2 and grid[i][j] == 0:
        grid[i][j] = 7000 + 41
        fill(grid, i + 1, j)
        fill(grid, i, j + 1)

print("Hello,", input("Name? "))
input("Ready? ")
fill([[0, 0], [0, 0]], 0, 0)
print("Filled")
"""


class Tap:
    """Keeps what a page asks the server for, and all that its socket is told."""

    def __init__(self):
        self.addresses, self.frames = [], []

    def __call__(self, page):
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self.hear))

    def hear(self, frame):
        self.frames.append(str(frame))


def show_to_class(page):
    page.page.click(".run-menu summary")
    page.page.get_by_role("button", name="Show to a class").click()
    page.code = page["class-code"].inner_text()


def test_a_pasted_function_has_the_room_voting_and_outlasts_a_reload(open_lab):
    teacher, tap = CodePage(open_lab("/code").page), Tap()
    teacher.write(SUM_DIGITS)
    show_to_class(teacher)
    teacher.holds("sum_digits")
    student = join(open_lab, teacher, "Ann", before=tap)
    teacher.page.locator("#entry input").fill("sum_digits(4729)")
    teacher.press("Add the call")
    CodePage(student.page).holds("sum_digits(4729)")
    student.shows(step=0)
    expect(student["code"]).to_be_visible()
    assert len(controls(teacher.page)) <= MAX_CONTROLS
    ask(teacher, "What is returned?")
    student.coaches("What does sum_digits(4729) return?")
    expect(student["code"]).to_be_visible()
    student.choose("4")
    teacher.coaches("1 of 1 have answered.")

    teacher.write("an edit would lose the run")
    teacher.page.reload()
    teacher.press("Show answers")
    teacher.holds("sum_digits(4729)")
    student.coaches("Answers: 1.")
    for page in (teacher, student):
        page.shows(calls=1)
    assert not [frame for frame in tap.frames if "accepted" in frame or "backtrack" in frame]
    teacher.press("Let the run answer")
    student.coaches("A common mistake")
    student.says("returns 22")

    teacher.press("Go on")
    ask(teacher, "Your own question")
    teacher.page.get_by_label("The question").fill("Why {n} %s?")
    teacher.page.get_by_label("Choice A").fill("<b>It shrinks</b>")
    teacher.press("Ask the class")
    expect(teacher.page.locator("#own-question")).to_contain_text("at least two choices")
    teacher.page.get_by_label("Choice C").fill("Luck")
    teacher.page.get_by_label("The right letter").fill("c")
    expect(teacher.page.get_by_label("The right letter")).not_to_have_css(
        "background-image", "none"
    )
    expect(teacher.page.locator("#own-question")).not_to_contain_text("at least two choices")
    assert violations(teacher.page) == []
    teacher.press("Ask the class")
    student.coaches("Why {n} %s?")
    student.choose("Luck")
    teacher.coaches("1 of 1 have answered.")
    teacher.press("Show answers", "Show the right answer")
    student.coaches("Right.")
    expect(student.page.locator(".coach")).to_contain_text("Why {n} %s?")
    teacher.coaches("Why {n} %s?")
    assert not [address for address in tap.addresses if "/runtime/" in address]


def test_a_class_starts_on_the_editor_and_a_link_to_it_runs_nothing(open_lab):
    teacher = CodePage(open_lab("/class").page)
    teacher.press("Start with your own code")
    teacher.write(SUM_DIGITS + "print(sum_digits(47))")
    teacher.page.locator("summary", has_text="Class").first.click()
    teacher.page.locator("[data-shares=link]").click()
    expect(teacher.page.locator("#share-link")).to_have_value(re.compile("#program="))
    program = teacher.page.input_value("#share-link").partition("#")[2]
    with teacher.page.expect_event("load"):
        teacher.page.evaluate("program => { location.hash = program }", program)
    teacher.holds("sum_digits(47)")
    teacher.wait_for_runtime()
    teacher.says("press Run")


def test_a_program_that_asks_for_input_is_followed_through_a_reload(open_lab):
    teacher, tap = CodePage(start_class(open_lab).page), Tap()
    teacher.code = teacher["class-code"].inner_text()
    student = CodePage(join(open_lab, teacher, "Ann", before=tap).page)
    teacher.pick("What the class sees", "code")
    teacher.run(GAME)
    student.prints("Name?")
    field = teacher.page.get_by_label("Program input")
    field.fill("Bo")
    field.press("Enter")
    student.prints("Ready?")

    teacher.page.reload()
    teacher.prints("Ready?")
    assert "7041" not in "".join(tap.frames)
    field.press("Enter")
    student.prints("Filled")
    student.prints("Hello, Bo")
    expect(student.board).to_be_visible()
    states = [frame for frame in tap.frames if '"state"' in frame and '"puzzle":"code"' in frame]
    assert '"look.0.7041":"marked"' in states[-1]
    assert len({frame.split('"id":"')[1][:16] for frame in states}) == 1


def test_an_example_goes_to_the_present_class_with_its_data_view(open_lab):
    teacher = start_class(open_lab)
    code, student = teacher.code, join(open_lab, teacher, "Ann")
    teacher.page.goto(teacher.page.url.replace(f"/class/{code}", "/examples/hanoi"))
    teacher.says("Press Play")
    show_to_class(teacher)
    assert teacher.code == code
    expect(teacher["code"]).to_contain_text("hanoi")
    teacher.press("Step", "Step")
    # Only the whole run shows that these are pegs, and the student has two steps of it.
    expect(student["data"].locator("[data-kind=pegs]")).to_be_attached()


def test_an_example_chosen_before_the_script_has_come_is_kept(open_lab):
    teacher, held = start_class(open_lab), []

    def hold(route):
        held.append(route)

    teacher.page.route("**/class-lab.js", hold)
    teacher.page.reload(wait_until="commit")
    expect(teacher.page.locator("#config")).to_be_attached()
    # Firefox draws the page by now. Chromium does not, so the choice is forced.
    teacher.page.select_option("#preset", "open-room", force=True)
    (script,) = held
    script.continue_()
    teacher.page.wait_for_load_state()
    teacher.next_frame()
    expect(teacher.page.locator("#preset")).to_have_value("open-room")
