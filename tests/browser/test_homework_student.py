"""A student does homework: on the teacher's server, which comes and goes, or by files alone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import PHONE, LabPage, address
from tests.support.code_page import CodePage
from tests.support.first_screen import MAX_CONTROLS, controls
from tests.support.homework import Teacher
from tests.support.touch import too_small

SAMPLES = Path(__file__).parents[1] / "samples"
BASE_CASE = "def factorial(n):\n    # Ann wrote this\n    if n == 0:\n        return 1\n"
DROPS = f"{BASE_CASE}    n * factorial(n - 1)\n"
RIGHT = f"{BASE_CASE}    return n * factorial(n - 1)\n"
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size = Math.floor(size / 2) }
  }
}"""


def look(lab):
    """Every screen passes axe and is not crowded, and on a phone it suits a finger."""
    lab.next_frame()
    assert violations(lab.page) == []
    assert len(controls(lab.page)) <= MAX_CONTROLS
    if lab.page.viewport_size == PHONE["viewport"]:
        assert too_small(lab.page) == []
        assert lab.page.evaluate("document.documentElement.scrollWidth") == 390


def join(lab, name, button="Join"):
    lab.page.get_by_label("Your name or student number").fill(name)
    lab.button(button).dblclick()


def resume(lab, personal_code):
    lab.press("Use my personal code")
    lab.page.get_by_role("textbox", name="Your personal code").fill(personal_code)
    lab.keys("Enter")


def factorial(lab):
    return lab.page.get_by_role("link", name="Factorial")


def open_factorial(lab):
    factorial(lab).click()
    editor = lab.page.locator(".cm-content")
    expect(editor).to_contain_text("def factorial")
    return editor


def check(lab, source, verdict):
    CodePage(lab.page).write(source)
    lab.press("Check")
    expect(lab["verdict"]).to_contain_text(verdict)


def leave(lab):
    lab.press("Not you?", "Leave")
    expect(lab.page.get_by_label("Your name or student number")).to_have_value("")


def tries(teacher, name):
    return teacher.rows()[name]["progress"]["factorial"]["tries"]


def test_each_check_is_handed_in_once_through_a_stopped_server_and_a_change_of_student(
    open_lab, own_server
):
    teacher = Teacher(own_server.url)
    teacher.save()
    lab = open_lab("/join", PHONE, on=own_server)
    lab.page.get_by_role("textbox").fill(teacher.code.lower())
    lab.keys("Enter")
    expect(lab.page.get_by_role("heading", name="Week 1")).to_be_visible()
    look(lab)
    join(lab, "Ann")
    expect(lab["personal-code"]).to_be_visible()
    personal_code = lab["personal-code"].inner_text()
    other_tab = LabPage(lab.page.context.new_page())
    other_tab.page.goto(lab.page.url)
    open_factorial(lab)
    # The server may go at any time, so the player's panels must have come before a check.
    lab.page.wait_for_load_state("networkidle")
    asked_late = []
    lab.page.on("request", lambda request: asked_late.append(request.url))
    check(lab, DROPS, "factorial(1)")
    expect(lab["hand-in"]).to_have_text("✓ Handed in")
    assert tries(teacher, "Ann") == 1

    own_server.kill()
    check(lab, RIGHT, "Passed")
    expect(lab["hand-in"]).to_contain_text("Not handed in yet. The server cannot be reached.")
    assert [url for url in asked_late if "/view-" in url] == []
    look(lab)
    saved = json.loads(lab.download("Save work file").read_text(encoding="utf-8"))
    assert [each["source"] for each in saved["attempts"]] == [DROPS, RIGHT]
    expect(factorial(other_tab)).to_contain_text("Not handed in yet")
    look(other_tab)
    other_tab.press("Not you?")
    expect(other_tab.page.get_by_role("dialog")).to_contain_text(personal_code)
    look(other_tab)
    other_tab.press("Leave")
    expect(lab.page.get_by_text("Ann wrote this")).to_be_hidden()
    lab.page.close()

    lab = other_tab
    with lab.page.expect_response("**/hand-in*"):
        own_server.start()
        lab.page.reload()
    assert tries(teacher, "Ann") == 2
    join(lab, "ann")
    expect(lab.page.get_by_role("alert")).to_contain_text("has joined already")
    join(lab, "Bo")
    expect(factorial(lab)).not_to_contain_text("Passed")
    expect(open_factorial(lab)).not_to_contain_text("Ann wrote this")
    assert "Ann wrote this" not in lab.page.evaluate("JSON.stringify(localStorage)")

    home = open_lab(f"/homework/{teacher.code}", on=own_server)
    resume(home, personal_code.lower())
    expect(factorial(home)).to_contain_text("✓ Passed Handed in")
    look(home)
    expect(open_factorial(home)).to_contain_text("return n * factorial(n - 1)")
    look(home)


def test_a_removed_student_and_a_deleted_assignment_lose_nothing(open_lab, server):
    teacher = Teacher(server.url)
    teacher.save()
    stored = (SAMPLES / "homework-browser-v1.json").read_text(encoding="utf-8")
    lab = open_lab(f"/homework/{teacher.code}", PHONE)
    # The server does not know the sample's token, just as if its student had been removed.
    keep = "items => Object.entries(items).forEach((item) => localStorage.setItem(...item))"
    lab.page.evaluate(keep, json.loads(stored.replace("K7M2QX", teacher.code)))
    lab.page.reload()
    expect(lab["hand-in"]).to_contain_text("removed you")
    expect(factorial(lab)).to_contain_text("Not handed in")
    look(lab)
    lab.press("Join again")
    expect(lab["hand-in"]).to_contain_text("Everything that you have checked is handed in")
    assert tries(teacher, "Ann") == 2

    teacher.post("delete")
    # A page of its own, since the browser logs this one's 404 as an error.
    lab = LabPage(lab.page.context.new_page())
    lab.page.goto(address(server, f"/homework/{teacher.code}/factorial"))
    expect(lab["hand-in"]).to_contain_text("has deleted this assignment")
    look(lab)
    saved = json.loads(lab.download("Save work file").read_text(encoding="utf-8"))
    assert len(saved["attempts"]) == 2
    lab.page.goto(address(server, "/homework/NOSUCH"))
    expect(lab.page.get_by_text("No assignment has the code NOSUCH")).to_be_visible()


def test_work_travels_by_file_even_from_a_browser_with_no_room(open_lab, tmp_path):
    work = json.loads((SAMPLES / "work-v1.json").read_text(encoding="utf-8"))
    assignment = tmp_path / "week-1.assignment.json"
    envelope = {"format": "recursion-lab-assignment", "version": 1}
    assignment.write_text(json.dumps(envelope | work["assignment"]))
    methods = set()
    lab = open_lab("/homework/open#assignment=1.cut", PHONE)
    lab.page.on("request", lambda request: methods.add(request.method))
    expect(lab.page.get_by_role("alert")).to_contain_text("cut short")
    look(lab)
    lab.page.evaluate(FILL_STORAGE)
    lab.page.get_by_label("Choose a file").set_input_files(assignment)
    join(lab, "Ann", "Begin")
    expect(lab.page.get_by_text("storage is full")).to_be_visible()
    open_factorial(lab)
    check(lab, RIGHT, "Passed")
    expect(lab["hand-in"]).to_contain_text("Not handed in yet")
    look(lab)
    lab.page.get_by_role("link", name="Week 1").click()
    leave(lab)
    join(lab, "Ann", "Begin")
    look(lab)
    lab.press("Yes, go on with it")
    look(lab)
    with lab.page.expect_download() as download:
        lab.button("Save work file").last.click()
    expect(lab["hand-in"]).to_contain_text("has all your work")
    assert download.value.suggested_filename == "Ann-Week-1.work.json"
    assert methods == {"GET"}

    home = open_lab("/homework/open")
    home.page.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(factorial(home)).to_contain_text("Passed")
    look(home)
    expect(open_factorial(home)).to_contain_text("Ann wrote this")
