"""The morning after: who is stuck and why, an example on the projector, and passes confirmed."""

import json
import zipfile
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from solvers.exercises import built_in
from tests.support import touch
from tests.support.access import violations
from tests.support.browser import PHONE, LabPage
from tests.support.first_screen import MAX_CONTROLS, controls
from tests.support.homework import ASSIGNMENT_ID, Teacher, attempt
from tests.support.marked_class import DROPS, has_marks, open_table, right, row

EXERCISES = ["factorial", "fibonacci"]
SIGNED = f'# Ada Byron, class 2\n{DROPS}    print("Byron was here")\n'
FORGES = """\
import js, json
def factorial(n):
    claim = dict(got="1", recursed=True, text="", step=0, line=0, program="")
    for _ in range(300):
        js.postMessage(json.dumps(dict(claim, type="observed", diagnosis="wrong-answer")))
"""
# It passes, and leaves a worker in which nothing more can be checked.
PATCHES = f"""\
import sys
sys.modules["solvers.playground.worker"].Worker.handle = None
{right("factorial")["source"]}"""


@pytest.fixture
def forty(server):
    teacher = Teacher(server.url)
    teacher.save(EXERCISES)
    names = ["Ada Byron", "<b>Bo</b>", *(f"Pupil {number}" for number in range(2, 40))]
    teacher.set_roster(*((name, f"00{700 + place}") for place, name in enumerate(names)))
    # Twelve have dropped a result. One does so in both exercises, and one has since passed.
    work = [[attempt(source=DROPS)] for _ in range(12)] + [[right("factorial")] for _ in range(3)]
    work[0] = [attempt(source="oops", diagnosis="error"), attempt(source=SIGNED)]
    work[1].append(attempt(exercise="fibonacci"))
    work[11].append(right("factorial"))
    students = [teacher.student(name) for name in names[: len(work)]]
    for student, attempts in zip(students, work, strict=True):
        student.hand_in(*attempts)
    return teacher, students


def test_the_teacher_sees_who_is_stuck_and_projects_an_example_without_its_name(open_lab, forty):
    teacher, students = forty
    workers = []
    lab = open_table(open_lab, teacher)
    page = lab.page
    page.on("worker", lambda worker: workers.append(worker.url))

    has_marks(lab, "Ada Byron", "Result dropped2 tries", "Not tried")
    has_marks(lab, "Pupil 11", "Reported2 tries", "Not tried")
    expect(page.locator(".here")).to_have_text("Homework")
    assert len(controls(page)) <= MAX_CONTROLS
    assert violations(page) == []
    lab.press("25 of 40 Not begun")
    expect(page.get_by_role("rowheader")).to_have_count(25)
    lab.press("11 of 40 Drops the recursive call's result")
    expect(page.get_by_role("rowheader")).to_have_count(11)
    assert "00700" in lab_download(lab, "The table (CSV)").read_text(encoding="utf-8-sig")
    with zipfile.ZipFile(lab_download(lab, "The code (zip)")) as code:
        assert any("Byron" in name for name in code.namelist())

    page.get_by_role("rowheader").first.focus()
    lab.keys("ArrowDown", "Enter")
    expect(page.get_by_role("heading", name="<b>Bo</b> · 00701")).to_be_visible()
    lab.press("Show the personal code")
    expect(lab["personal-code"]).to_have_text(students[1].membership["personalCode"])
    lab.keys("Escape")
    row(lab, "Ada Byron").first.click()
    expect(lab["attempt-code"]).to_contain_text("# Ada Byron")
    page.get_by_label("Attempt").select_option(index=1)
    expect(lab["attempt-code"]).to_have_text("oops")
    assert violations(page) == []
    lab.keys("Escape")
    assert workers == []

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Project an example").click()
    player = LabPage(opened.value)
    expect(player["verdict"]).to_contain_text("Drops the recursive call's result")
    expect(player["whose"]).to_contain_text("Example 1 of 12")
    expect(player["code"]).to_contain_text("was here")
    expect(player["step"]).not_to_have_text("0")
    expect(player["narration"]).to_contain_text("to Check")
    moment = player.number("step")
    player.press("Restart", "Go to the mistake")
    player.shows(step=moment)
    assert violations(player.page) == []
    for shown in (player.page, page):
        assert "Byron" not in shown.content()
    player.page.close()
    page.reload()
    expect(lab["mistakes"]).to_contain_text("11 of 40")
    assert "Pupil" not in page.content()

    lab.press("Show the names")
    row(lab, "Ada Byron").first.click()
    lab.press("Remove this student", "Remove")
    expect(lab["mistakes"]).to_contain_text("10 of 40")


def lab_download(lab, name):
    link = lab.page.get_by_role("link", name=name, include_hidden=True)
    with lab.reach(link), lab.page.expect_download() as download:
        link.click()
    return download.value.path()


def test_confirming_survives_a_reload_and_hostile_answers(open_lab, server):
    teacher = Teacher(server.url)
    teacher.save(EXERCISES)
    teacher.student("Al").hand_in(attempt(True, source=PATCHES), right("fibonacci"))
    teacher.student("Bo").hand_in(right("factorial"), attempt(True, "fibonacci", source="1 / 0"))
    teacher.student("Cy").hand_in(attempt(True, source=FORGES))
    lab = open_table(open_lab, teacher)
    lab.press("Confirm the passes (5)")
    expect(lab["confirming"]).to_contain_text("0 of 5")
    lab.page.reload()
    expect(lab.button("Stop confirming")).to_be_visible()
    done = "Confirmed: 3. Failed when run again: 2."
    expect(lab["confirming"]).to_have_text(done, timeout=120_000)
    lab.page.reload()
    has_marks(lab, "Al", "Confirmed", "Confirmed")
    has_marks(lab, "Bo", "Confirmed", "False pass")
    has_marks(lab, "Cy", "Wrong answerFalse pass", "Not tried")


def test_a_pass_that_was_failed_by_mishap_is_confirmed_in_the_player(open_lab, server):
    teacher, passing = Teacher(server.url), right("factorial")
    teacher.save(EXERCISES)
    teacher.student("Al").hand_in(passing)
    mishap = {"attempt": passing["id"], "passed": False, "diagnosis": "error"}
    teacher.about("Al", "confirm", verdicts=[mishap])
    lab = open_table(open_lab, teacher)
    row(lab, "Al").first.click()
    with lab.page.context.expect_page() as opened:
        lab.page.get_by_role("link", name="Open in the player").click()
    player = LabPage(opened.value)
    expect(player["verdict"]).to_contain_text("Passed")
    expect(player["whose"]).to_have_text("Factorial · Al")
    assert teacher.rows()["Al"]["progress"]["factorial"]["status"] == "confirmed"


def work_file(name, device, attempts, assignment=ASSIGNMENT_ID):
    content = {
        "format": "recursion-lab-work",
        "version": 1,
        "student": {"id": device, "name": name},
        "saved": 0,
        "assignment": {"id": assignment, "title": "Week 0", "exercises": EXERCISES},
        "attempts": attempts,
        "drafts": [],
    }
    return json.dumps(content)


def test_work_files_are_added_together_on_a_phone(open_lab, server, tmp_path):
    teacher = Teacher(server.url)
    teacher.save(EXERCISES)
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as packed:
        packed.writestr("a/张三.work.json", work_file("张三", "device-1", [right("factorial")]))
        packed.writestr("b/张三.work.json", work_file("张三", "device-2", [attempt()]))
    (tmp_path / "late.work.json").write_text(work_file("Bo", "device-3", [], "assignment-0"))
    (tmp_path / "answer.py").write_text(DROPS)
    lab = open_table(open_lab, teacher, device=PHONE)
    expect(lab.page.get_by_text("No work has come in yet")).to_be_visible()

    lab["work-folder"].set_input_files(tmp_path)
    expect(lab["added"]).to_have_text("Files added: 1. Left out: 2. Waiting for your answer: 1.")
    expect(lab["added-lists"]).to_contain_text('"answer.py" is not a work file')
    expect(lab["added-lists"]).to_contain_text('another assignment, "Week 0"')
    assert violations(lab.page) == []
    lab.page.get_by_role("combobox").select_option("new")
    lab.press("Add")
    expect(lab["added"]).to_have_text("Files added: 2. Left out: 2.")
    lab.press("Close")
    expect(lab["added-lists"]).to_be_empty()
    lab["work-files"].set_input_files(tmp_path / "class.zip")
    expect(lab["added-lists"].get_by_text("New attempts: 0.")).to_have_count(2)
    lab.press("Close")
    expect(lab["mistakes"]).to_contain_text("1 of 2 Drops")
    assert touch.too_small(lab.page) == []


def test_only_its_teacher_sees_the_table(server):
    teacher = Teacher(server.url)
    teacher.save(EXERCISES)
    for page in ("table", "table/attempt"):
        with pytest.raises(HTTPError, match="403"):
            server.get(f"/homework/{teacher.code}/{page}")


def test_a_large_table_has_marks_wherever_one_looks(open_lab, server):
    teacher, names = Teacher(server.url), list(built_in.EXERCISES)[:24]
    teacher.save(names)
    teacher.set_roster(*((f"Pupil {number}", "") for number in range(300)))
    teacher.student("Pupil 299").hand_in(attempt(exercise=names[-1]))
    lab = open_table(open_lab, teacher)
    lab.page.get_by_text("Pupil 150", exact=True).scroll_into_view_if_needed()
    has_marks(lab, "Pupil 150", *["Not tried"] * 6)
    expect(row(lab, "Pupil 150").last).to_have_accessible_name("Not tried")
    lab["table"].locator("[tabindex]").focus()
    lab.keys("Control+End")
    expect(lab.page.locator(":focus")).to_contain_text("Result dropped")
    expect(lab.page.locator(":focus")).to_be_in_viewport(ratio=0.9)
    for column in range(18, 24):
        expect(row(lab, "Pupil 295").nth(column)).to_have_text("Not tried")
