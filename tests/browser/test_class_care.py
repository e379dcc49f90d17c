"""What a class's pages say is true, and nothing is lost unasked."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import LabPage
from tests.support.class_pages import ask, choose_example, join, start_class
from tests.support.classroom import ClassWire, call

SAMPLES = Path(__file__).parents[1] / "samples"


def set_task(teacher, number, side="exactly", measure=None):
    teacher.press("Task")
    if measure:
        teacher.page.get_by_label("What is counted").select_option(label=measure)
    teacher.page.get_by_label("Exactly, or a bound").select_option(label=side)
    teacher.page.get_by_label("Number", exact=True).fill(str(number))
    teacher.press("Set the task")


def tap(student, row, col, side=9):
    student.page.touchscreen.tap(*student.point(row, col, (side, side)))


def vote(server, teacher, values):
    for number, value in enumerate(values):
        wire = ClassWire(server.url, teacher.code)
        state = wire.ask("join", token=f"{number:032}", nickname=f"S{number}")["state"]
        assert wire.ask("answer", poll=state["poll"]["id"], value=value) == {}
        wire.socket.shutdown()


def bar(lab, label):
    return lab.page.locator(".option", has_text=label)


def asks_first(lab, question):
    expect(lab.page.get_by_role("alertdialog")).to_contain_text(question)


def cancel(lab):
    lab.page.get_by_role("alertdialog").get_by_role("button", name="Cancel").click()


def test_bars_share_one_scale_and_keep_the_earlier_rounds_other_votes(open_lab, server):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    ask(teacher)
    student.coaches("which call goes on?")
    vote(server, teacher, [call(0), call(5), call(5), call(10), call(10), call(15)])
    teacher.press("Show answers")
    for lab in (teacher, student):
        expect(bar(lab, "Other")).to_be_visible()
        widths = [each.bounding_box()["width"] for each in lab.page.locator(".option").all()]
        assert len(widths) == 7
        assert max(widths) - min(widths) < 1
    expect(bar(teacher, "visit(1, 2)").locator(".votes")).to_have_text("2")
    heat = teacher.page.get_by_role("cell", name="Start, on the stack, chosen, 1")
    expect(heat).to_be_attached()
    teacher.page.reload()
    expect(heat).to_be_attached()
    teacher.press("Ask again")
    student.coaches("Click its frame")
    vote(server, teacher, [call(0)])
    teacher.press("Show answers")
    expect(bar(teacher, "Other").locator(".votes")).to_have_text("1 → 0")


def test_a_pass_stands_and_the_boards_outlast_the_task(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    set_task(teacher, 4)
    student.press("Hand in")
    student.coaches("Handed in, and right.")
    tap(student, 5, 3)
    student.press("Hand in")
    student.coaches("still counts. This one misses. Paths found: 1")
    student.page.reload()
    student.coaches("still counts. This one misses.")
    teacher.press("End the task", "See the boards", "✓ Board 1", "Reopen")
    student.coaches("This one misses.")
    teacher.press("End the task")
    teacher.page.locator(".coach").get_by_role("button", name="Close").click()
    teacher.press("Task", "Earlier boards", "✓ Board 1")
    teacher.reports("Board 1 · Paths found: 4")


def test_a_task_offers_no_other_solver(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    choose_example(teacher, "open-room")
    set_task(teacher, 4)
    student.coaches("Paths found: exactly 4.")
    student.press("End")
    student.shows(paths=8512)
    expect(student.button("Try depth-first")).to_be_hidden()


def test_a_projected_minefield_shows_its_mines_and_the_next_does_not(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("mines")
    expect(teacher.page.locator(".tool-menu .chosen")).to_have_text("Open")
    set_task(teacher, 1, "at least")
    student.press("Hand in")
    student.coaches("Handed in, and right.")
    teacher.page.get_by_label("What the class sees").select_option("maze")
    expect(teacher.page.locator(".tool-menu .chosen")).to_have_text("Wall")
    teacher.press("See the boards", "✓ Board 1")
    mine = teacher.page.get_by_role("cell", name="Mine").first
    expect(mine).to_be_attached()
    choose_example(teacher, index=2)
    expect(mine).not_to_be_attached()


def test_no_control_ends_a_vote_or_a_task_unasked(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    set_task(teacher, 1)
    student.coaches("exactly 1")
    tap(student, 5, 3)
    set_task(teacher, 2)
    asks_first(teacher, "End the present task?")
    cancel(teacher)
    teacher.press("Cancel")
    ask(teacher)
    asks_first(teacher, "Interrupt the task?")
    teacher.press("Ask now")
    student.choose("visit(4, 7)")
    teacher.coaches("1 of 1")
    for attempt in (
        lambda: ask(teacher),
        lambda: teacher.press("Close"),
        lambda: teacher.press("C"),
        lambda: set_task(teacher, 2),
    ):
        attempt()
        asks_first(teacher, "End question 1?")
        cancel(teacher)
        teacher.coaches("1 of 1 have answered.")
    teacher.press("Cancel", "Close", "End the question")
    student.press("Hand in")
    student.coaches("Handed in, and right.")


def test_a_students_board_outlasts_a_call_back_and_the_class(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.press("Set free")
    expect(student.button("End")).to_be_visible()
    tap(student, 5, 3)
    teacher.press("Call back")
    teacher.page.get_by_label("What the class sees").select_option("mines")
    expect(teacher.page.locator(".tool-menu .chosen")).to_have_text("Open")
    teacher.press("Set free")
    student.press("Back to my own board", "End")
    student.shows(paths=1)

    teacher.page.get_by_label("What the class sees").select_option("maze")
    expect(teacher.page.locator(".tool-menu .chosen")).to_have_text("Wall")
    set_task(teacher, 1)
    student.coaches("exactly 1")
    tap(student, 5, 3)
    teacher.press("Students")
    teacher.press("End the class")
    for _ in range(2):
        student.coaches("You can go on by yourself.")
        student.press("End")
        student.shows(paths=1)
        student.page.reload()


def test_a_reload_keeps_the_teachers_heat_map_on_a_run_and_on_a_trace(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    for is_trace in (False, True):
        if is_trace:
            teacher.page.get_by_label("What the class sees").select_option("trace")
            teacher["trace-file"].set_input_files(SAMPLES / "maze-v1.rltrace")
        teacher.view("Heat map")
        teacher.press("End")
        teacher.reports("Finished")
        student.shows(step=teacher.number("step"))
        teacher.page.reload()
        teacher.reports("Finished")
        teacher.press("Restart")
        student.shows(step=0)
        for lab in (teacher, student):
            expect(lab.page.get_by_label("Heat map", exact=True)).to_be_checked()


def test_a_seat_and_a_student_are_not_removed_by_one_tap_or_a_double_click(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.press("Students")
    teacher.button("Remove Ann").dblclick()
    expect(teacher.button("Sure? Remove Ann")).to_be_visible()
    student.page.click(".seat-menu summary")
    student.button("Not you? Join as someone else").dblclick()
    asks_first(student, "can then no longer be Ann")
    cancel(student)
    student.page.reload()
    student.page.click(".seat-menu summary")
    student.press("Not you? Join as someone else", "Join as someone else")
    expect(student.page.get_by_role("textbox", name="Nickname")).to_be_visible()


def test_a_second_page_of_the_teachers_learns_that_the_class_has_ended(open_lab):
    first = start_class(open_lab)
    second = LabPage(first.page.context.new_page())
    second.page.goto(first.page.url)
    first.press("Students")
    first.press("End the class")
    second.coaches("This class has ended.")
    expect(second.page.locator(".ask-menu")).to_be_hidden()
    first.press("Reopen")
    expect(second.page.locator(".ask-menu")).to_be_visible()


def test_with_the_server_down_a_board_waits_and_an_order_says_so_until_it_is_back(
    open_lab, own_server
):
    teacher = start_class(open_lab, on=own_server)
    student = join(open_lab, teacher, "Ann", on=own_server)
    set_task(teacher, 4)
    student.coaches("exactly 4")
    own_server.kill()
    student.press("Hand in")
    student.coaches("Sending")
    teacher.press("Students")
    teacher.press("End the class")
    expect(teacher.page.locator("#roster")).to_contain_text("The server did not answer.")
    teacher.keys("Escape")
    teacher.reports("The server did not answer.")
    own_server.start()
    student.coaches("Handed in, and right.")
    teacher.reports("The server is back.")
    teacher.press("End the task")
    expect(teacher["status"]).not_to_contain_text("server")


def test_a_lessons_task_says_that_a_pass_stands(open_lab):
    lesson = open_lab("/lessons/all-paths", page=7)
    for _ in range(2):
        lesson.press("Check")
        lesson.coaches("Not yet.")
    lesson.press("Show one way", "Check")
    lesson.coaches("Done.")
    lesson.press("Undo", "Check")
    lesson.coaches("still counts. This one misses.")


def test_the_teachers_own_board_is_behind_a_projected_one_after_a_reload(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.click(1, 7)
    teacher.press("Task")
    teacher.page.get_by_label("Your own words, if you like").fill("Mine")
    teacher.press("Set the task")
    student.coaches("Mine")
    tap(student, 5, 3)
    student.press("Hand in")
    student.coaches("Not yet.")
    own = [teacher.colour(*cell) for cell in ((1, 7), (5, 3))]
    teacher.press("See the boards", "✗ Board 1")
    teacher.reports("Board 1")
    teacher.press("End the task")
    expect(teacher.button("Reopen")).to_be_visible()
    teacher.page.reload()
    assert teacher.colour(5, 3) != own[1]
    teacher.press("Undo")
    assert [teacher.colour(*cell) for cell in ((1, 7), (5, 3))] == own
    teacher.press("Task")
    expect(teacher.page.get_by_label("Your own words, if you like")).to_have_value("")
