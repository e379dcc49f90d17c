from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support import services
from tests.support.access import violations
from tests.support.browser import DESKTOP, HOST, PHONE, LabPage
from tests.support.class_pages import ask, choose_example, join, start_class
from tests.support.server import Server

SAMPLES = Path(__file__).parents[1] / "samples"


def alike(teacher, student):
    student.shows(**{name: teacher.number(name) for name in ("step", "calls", "depth")})


def tap(student, row, col, side=9):
    student.page.touchscreen.tap(*student.point(row, col, (side, side)))


def test_students_follow_steps_edits_and_puzzles_and_come_back_as_themselves(open_lab):
    teacher = start_class(open_lab)
    for name in ("Play", "Step", "Back", "Restart", "End", "Save trace"):
        expect(teacher.button(name)).to_be_in_viewport(ratio=1)
    assert teacher.page.evaluate("document.documentElement.scrollHeight") == 720
    student = join(open_lab, teacher, "<b>Ann</b>")
    teacher.press("Step", "Step", "Step", "Back")
    student.shows(step=6, calls=2)
    student.keys("ArrowRight", "Home")
    tap(student, 5, 3)
    student.shows(step=6)
    teacher.press("End")
    student.shows(paths=4)
    teacher.click(5, 3)
    student.shows(step=0)
    teacher.press("End")
    student.shows(paths=1)

    teacher.page.get_by_label("What the class sees").select_option("mines")
    expect(teacher.page.locator(".tool-menu .chosen")).to_have_text("Open")
    teacher.press("End")
    student.says("one click made 177 calls")
    for page in (student.page, teacher.page):
        page.reload()
    teacher.shows(calls=177)
    alike(teacher, student)
    teacher.press("Students")
    expect(teacher.page.locator("#roster bdi")).to_have_text(["<b>Ann</b>"])


def test_a_late_student_lands_far_into_a_long_run(open_lab):
    teacher = start_class(open_lab)
    choose_example(teacher, "open-room")
    teacher.press("End")
    teacher.shows(paths=8512)
    join(open_lab, teacher, "Late").shows(step=875_574, paths=8512)


def test_students_follow_a_saved_game_and_the_teacher_can_reload(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("trace")
    teacher["trace-file"].set_input_files(SAMPLES / "game-v1.rltrace")
    teacher.press("End")
    teacher.reports("Finished")
    alike(teacher, student)
    expect(student["narration"]).to_have_text(teacher["narration"].inner_text())
    step = teacher.number("step")
    teacher.page.reload()
    teacher.shows(step=step)
    teacher.press("Restart", "Step")
    student.shows(step=1)


def test_a_class_follows_a_program_with_its_legend_and_may_go_through_it_alone(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("trace")
    teacher["trace-file"].set_input_files(SAMPLES / "code-v2.rltrace")
    teacher.press("End")
    teacher.reports("Finished")
    last, printed = teacher.number("step"), teacher["output"].inner_text()
    alike(teacher, student)
    expect(student["output"]).to_have_text(printed)
    expect(student.board).to_be_visible()

    teacher.press("Restart", "Step")
    alike(teacher, student)
    expect(student["output"]).to_be_empty()
    student.page.evaluate(
        "window.before = document.querySelector('[data-testid=board]').toDataURL()"
    )
    teacher.toggle_legend()
    teacher.page.locator(".legend-menu select").first.select_option("mine")
    student.page.wait_for_function(
        "() => document.querySelector('[data-testid=board]').toDataURL() !== window.before"
    )

    teacher.page.reload()
    teacher.toggle_legend()
    expect(teacher.page.locator(".legend-menu select").first).to_have_value("mine")
    student.page.reload()
    teacher.press("Set free")
    student.press("End")
    student.shows(step=last)
    teacher.press("Call back")
    alike(teacher, student)
    teacher.press("Set free")
    expect(student.button("End")).to_be_visible()
    teacher.page.get_by_label("What the class sees").select_option("maze")
    expect(student["output"]).to_be_hidden()
    student.press("End")
    student.shows(paths=4)


def test_a_free_students_own_board_outlasts_a_reload_until_they_are_called_back(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.press("Set free")
    expect(student.button("End")).to_be_visible()
    tap(student, 5, 3)
    teacher.page.get_by_label("What the class sees").select_option("mines")
    teacher.press("End")
    teacher.shows(calls=177)
    student.page.reload()
    student.press("End")
    student.shows(paths=1)
    teacher.press("Call back")
    student.shows(calls=177)
    teacher.press("Set free")
    expect(student.button("Flag")).to_be_visible()


def test_a_vote_is_counted_shown_asked_again_and_answered_by_the_run(open_lab):
    teacher = start_class(open_lab)
    ann, bo = (join(open_lab, teacher, name) for name in ("Ann", "Bo"))
    ask(teacher)
    ann.coaches("When visit(5, 7) returns")
    teacher.press("Step", "End")
    tap(ann, 1, 1)
    bo.choose("visit(4, 7)")
    teacher.coaches("2 of 2 have answered.")
    expect(teacher.page.locator(".votes")).to_have_count(0)
    ann.page.reload()
    ann.coaches("Your answer is in.")
    ann.shows(step=62)

    teacher.press("Show answers")
    expect(teacher.page.locator(".option", has_text="visit(1, 1)").locator(".votes")).to_have_text(
        "1"
    )
    expect(teacher.page.get_by_role("cell", name="Start, on the stack, chosen, 1")).to_be_attached()
    teacher.press("Ask again")
    teacher.coaches("0 of 2")
    for student, label in ((ann, "visit(4, 7)"), (bo, "visit(1, 1)")):
        student.coaches("Click its frame")
        student.choose(label)
    teacher.coaches("2 of 2")
    teacher.press("Show answers", "Let the run answer")
    ann.coaches("Right.")
    bo.coaches("One return unwinds every call.")
    bo.says("back to visit(4, 7)")
    teacher.press("Go on", "End")
    bo.shows(paths=4)


def test_only_a_set_of_cells_that_was_sent_is_judged(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("mines")
    expect(teacher.page.locator(".tool-menu .chosen")).to_have_text("Open")
    ask(teacher, "Which cells will open?")
    student.page.get_by_role("button", name="37 cells").click()
    student.coaches("Not sent yet")
    teacher.press("Show answers", "Let the run answer")
    student.coaches("Each 0 calls all 8 neighbours.")
    expect(student["coach"]).not_to_contain_text("Right.")


def test_a_second_page_of_the_teachers_does_not_end_the_firsts_question(open_lab):
    first = start_class(open_lab)
    second = LabPage(first.page.context.new_page())
    second.page.goto(first.page.url)
    student = join(open_lab, first, "Ann")
    choose_example(first, "first-look")
    ask(first)
    second.coaches("Students do not see this one.")
    second.press("Step", "Catch up")
    student.choose("visit(1, 2)")
    second.coaches("1 of 1 have answered.")


def test_students_are_set_free_given_a_task_and_called_back(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.press("Step", "Set free")
    student.press("End")
    student.shows(paths=4)
    teacher.press("Call back")
    student.shows(step=1)

    teacher.press("Task")
    teacher.page.get_by_label("Number").fill("many")
    teacher.press("Set the task")
    expect(teacher.page.locator("#task")).to_contain_text("must be a whole number")
    teacher.page.get_by_label("Number").fill("1")
    teacher.press("Set the task")
    student.press("Hand in")
    student.coaches("Paths found: 4 (wanted: exactly 1)")
    tap(student, 5, 3)
    student.page.reload()
    student.press("Hand in")
    student.coaches("Handed in, and right.")
    teacher.coaches("1 of 1 have handed in. Right: 1.")
    teacher.press("See the boards", "✓ Board 1", "End")
    teacher.shows(paths=1)
    assert "Ann" not in teacher.page.inner_text("body")
    teacher.press("See the boards")
    teacher.page.get_by_label("Show names").check()
    teacher.press("✓ Ann")
    teacher.reports("Ann")


def test_every_page_comes_back_by_itself_after_the_server_is_killed_in_mid_vote(
    open_lab, own_server
):
    teacher = start_class(open_lab, on=own_server)
    ann, bo = (join(open_lab, teacher, name, on=own_server) for name in ("Ann", "Bo"))
    ask(teacher, "Which cell is next?")
    ann.choose("(1, 2)")
    ann.coaches("Your answer is in.")
    own_server.kill()
    bo.reports("connection to the server is lost")
    bo.choose("(1, 2)")
    bo.coaches("Sending")
    own_server.start()
    bo.coaches("Your answer is in.")
    teacher.coaches("2 of 2 have answered.")
    teacher.press("Show answers")
    teacher.coaches("Answers: 2.")
    teacher.press("Close", "End")
    ann.shows(paths=4)


def test_a_phone_that_slept_lands_on_the_present_step(open_lab):
    teacher, asleep, lines = start_class(open_lab), [], []

    def relay(phone):
        server = phone.connect_to_server()
        lines.append(phone)
        server.on_message(lambda message: phone in asleep or phone.send(message))

    student = join(
        open_lab,
        teacher,
        "Ann",
        before=lambda page: page.route_web_socket("**/socket.io/**", relay),
    )
    asleep += lines
    teacher.press("End")
    teacher.shows(paths=4)
    student.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    student.shows(paths=4)


def test_a_student_is_removed_and_the_class_ended_and_deleted(open_lab):
    teacher = start_class(open_lab)
    ann, bo = (join(open_lab, teacher, name) for name in ("Ann", "Bo"))
    teacher.press("Students")
    teacher.press("Remove Ann", "Sure? Remove Ann")
    expect(ann.page.locator(".join-error")).to_have_text(
        "The teacher has removed you from this class."
    )
    teacher.press("End the class")
    bo.press("End")
    bo.shows(paths=4)
    teacher.page.get_by_text("Delete", exact=True).click()
    teacher.press("Delete for good")
    expect(bo.page.locator(".join-error")).to_contain_text("No class has the code")
    expect(teacher.page.locator(".classes li")).to_have_count(0)


def test_a_wrong_code_says_so_and_can_be_corrected(browser, server, open_lab):
    teacher = start_class(open_lab)
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}/join/nope")
        expect(page.get_by_role("alert")).to_contain_text("No class has the code NOPE.")
        page.get_by_role("textbox").fill(f" {teacher.code[:3].lower()} {teacher.code[3:]}")
        page.keyboard.press("Enter")
        expect(page.get_by_role("textbox", name="Nickname")).to_be_visible()


def test_a_seat_of_version_1_is_taken_up(open_lab):
    with Server(data=SAMPLES / "classes-v1.sqlite3") as server:
        keep = (
            f"localStorage.setItem('recursion-lab-seat.1.ACDEFH', '{{\"token\":\"{'s' * 32}\"}}')"
        )
        student = open_lab(
            "/join/ACDEFH", PHONE, on=server, before=lambda page: page.add_init_script(keep)
        )
        student.shows(step=62)
        student.coaches("Your answer is in.")


def test_a_class_runs_behind_nginx_under_a_prefix(open_lab, school):
    with services.nginx(*(server.port for server in school)) as port:
        where = {"root": "/recursion", "on": SimpleNamespace(port=port)}
        teacher = start_class(open_lab, **where)
        teacher.coaches(f"{HOST}:{port}/recursion/join/{teacher.code}")
        expect(teacher.page.locator(".coach img")).not_to_have_js_property("naturalWidth", 0)
        student = join(open_lab, teacher, "Ann", **where)
        ask(teacher)
        student.choose("visit(4, 7)")
        teacher.coaches("1 of 1 have answered.")
        lesson = open_lab("/recursion/lessons/all-paths", on=where["on"], page=7)
        lesson.press("Check")
        lesson.coaches("Not yet.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_class(open_lab, own_server, scheme):
    look = {"color_scheme": scheme, "reduced_motion": "reduce"}
    teacher = start_class(open_lab, device=DESKTOP | look, on=own_server)
    student = open_lab("/join", PHONE | look, on=own_server)
    found = violations(student.page) + violations(teacher.page)
    student.page.goto(f"{student.page.url}/{teacher.code}")
    student.page.get_by_role("textbox", name="Nickname").fill("Ann")
    found += violations(student.page)
    student.press("Join")
    for opener in (
        ".ask-menu summary",
        ".class-menu summary",
        "[data-opens=roster]",
        "[data-opens=task]",
    ):
        teacher.use(opener)
        found += violations(teacher.page)
        teacher.keys("Escape")
    ask(teacher)
    student.choose("visit(1, 1)")
    teacher.coaches("1 of 1")
    teacher.press("Show answers", "Let the run answer")
    student.coaches("Not quite.")
    found += violations(student.page) + violations(teacher.page)
    teacher.page.goto(teacher.page.url.split("/class/")[0] + "/class")
    expect(teacher.page.locator(".classes li")).to_be_visible()
    assert found + violations(teacher.page) == []
