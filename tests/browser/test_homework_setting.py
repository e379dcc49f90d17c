import base64
import json
import re
import zlib

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import HOST, PHONE
from tests.support.first_screen import MAX_CONTROLS, controls
from tests.support.server import ROOT

SECRET = "only_teachers_see"
SKELETON = "def sevens(n):\n    pass\n"
MODEL = f"""def sevens(n):
    {SECRET} = 1 if n % 10 == 7 else 0
    return {SECRET} + sevens(n // 10) if n else 0
"""
FLAWED_MODELS = {
    "def sevens(n)\n    return 0\n": "cannot run. Line 1",
    "def sevens(n):\n    return sevens(n // 10) + 1 // (n - 7) if n else 0\n": "fails on sevens(7)",
    "def sevens(n):\n    return str(n).count('7')\n": "does not recurse",
    "import random\n" + MODEL.replace("1 if", "random.randrange(10**9) if"): "chance",
}


def write_code(page, label, source):
    page.get_by_role("textbox", name=label, exact=True).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(source)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def lose_reply(route):
    """The server gets the request. Only the browser knows the made-up host."""
    request = route.request
    route.fetch(url=request.url.replace(HOST, "127.0.0.1"), headers=request.all_headers())
    route.abort()


def unpacked(link):
    data = link.split(".")[-2]
    return zlib.decompress(base64.urlsafe_b64decode(f"{data}=="), wbits=-15).decode()


def test_five_exercises_are_set_with_a_roster_shared_again_and_deleted(open_lab):
    lab = open_lab("/homework")
    page = lab.page
    follow(page, "New assignment")
    lab.press("Set the assignment")
    expect(page.get_by_role("alert")).to_have_text("Tick at least one exercise.")
    for week, count in ("Week 3", 2), ("Week 1", 3):
        page.get_by_role("button", name=week).click()
        for index in range(count):
            page.get_by_role("checkbox").nth(index).check()
    page.get_by_role("textbox", name="Title").fill("<b>Friday</b>")
    lab.press("Add a roster")
    roster = {"name": "a.csv", "mimeType": "text/csv", "buffer": "学号,姓名\n007,李明\n".encode()}
    lab["roster-file"].set_input_files(roster)
    expect(lab["roster-preview"].get_by_role("cell")).to_have_text(["007", "李明"])
    page.get_by_label("Paste names").fill("007\t李明\n008\tAda")
    expect(lab["roster-preview"]).to_contain_text("Students: 2")
    assert violations(page) == []

    page.reload()
    expect(lab["picked"].get_by_role("listitem")).to_have_count(5)
    assert violations(page) == []
    assert len(controls(page)) <= MAX_CONTROLS
    page.route("**/api/save*", lose_reply, times=1)
    lab.press("Set the assignment")
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    lab.button("Set the assignment").dblclick()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")
    expect(page.get_by_text("Students cannot reach this computer yet")).to_be_visible()
    assert violations(page) == []

    follow(page, "Your assignments")
    expect(page.get_by_role("listitem")).to_contain_text(["5 · Joined: 0 · On the roster: 2"])
    expect(page.get_by_role("listitem")).to_have_count(1)
    assert violations(page) == []
    follow(page, "Share")
    lab.press("Roster")
    expect(page.get_by_label("Paste names")).to_have_value(re.compile("007\t李明"))
    page.get_by_label("Paste names").fill("007\t李明\n008\tAda\n009\tLate")
    lab.press("Done")
    expect(lab["roster-preview"]).to_be_hidden()
    lab.fill("The Recursion Lab that the link opens", "school.example/lab/lessons")
    link = lab["travelling-link"].input_value()
    assert link.startswith("https://school.example/lab/homework/open#assignment=1.")
    assert len(json.loads(unpacked(link))["exercises"]) == 5

    page.go_back()
    expect(page.get_by_role("listitem")).to_contain_text(["On the roster: 3"])
    lab.press("Delete", "Cancel", "Delete")
    expect(page.get_by_role("alertdialog")).to_contain_text("all their work")
    lab.press("Delete for good")
    expect(page.get_by_role("listitem")).to_have_count(0)


def test_a_written_exercise_is_tried_and_its_model_answer_stays_with_the_teacher(open_lab):
    lab = open_lab("/homework#write")
    page, sent = lab.page, []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    lab.press("Try it")
    expect(lab["trial"]).to_contain_text("Give the exercise a title.")
    page.get_by_role("textbox", name="Title").fill("Sevens")
    page.get_by_role("textbox", name="Statement").fill("Count the 7s in `n`.")
    page.get_by_role("textbox", name="Inputs").fill("sevens(0)\n\nsevens(7)\nsevens(717);\n")
    write_code(page, "Skeleton", MODEL)
    for model, said in {**FLAWED_MODELS, MODEL: "The skeleton already passes"}.items():
        write_code(page, "Model answer", model)
        lab.press("Try it")
        expect(lab["trial"]).to_contain_text(said)
        expect(lab.button("Add to the assignment")).to_be_hidden()
    write_code(page, "Skeleton", SKELETON)

    page.reload()
    lab.press("Try it")
    results = ["sevens(0)", "0", "sevens(7)", "1", "sevens(717)", "2"]
    expect(lab["trial"].get_by_role("cell")).to_have_text(results)
    saved = json.loads(lab.download("Save as a file").read_text(encoding="utf-8"))
    assert saved["model"] == {"language": "python", "source": MODEL}
    assert violations(page) == []
    lab.press("Add to the assignment", "Set the assignment")

    file = lab.download("Save the assignment as a file")
    link = lab["travelling-link"].input_value()
    student = open_lab(f"/homework/{lab['assignment-code'].text_content()}").page
    student.get_by_label("Your name or student number").fill("Ann")
    student.keyboard.press("Enter")
    expect(student.get_by_role("link", name="Sevens")).to_be_visible()
    on_this_site = student.content()
    student.goto(link)
    expect(student.get_by_role("heading", level=1)).to_contain_text("Homework, ")
    for_students = [
        file.read_text(encoding="utf-8"),
        unpacked(link),
        on_this_site,
        # The server cannot give out what it was never sent.
        "\n".join(sent),
    ]
    for text in for_students:
        assert "Sevens" in text
        assert SECRET not in text


def test_an_exercise_file_opens_again_and_a_wrong_file_loses_nothing(open_lab):
    lab = open_lab("/homework#new", PHONE)
    page, samples = lab.page, ROOT / "tests/samples"
    page.get_by_role("button", name="Your own").click()
    lab["exercise-file"].set_input_files(samples / "exercise-v1.json")
    title = page.get_by_role("textbox", name="Title")
    expect(page.get_by_role("textbox", name="Model answer")).to_contain_text("sevens(n // 10)")
    title.fill("Changed")

    follow(page, "New assignment")
    lab["exercise-file"].set_input_files(samples / "assignment-v1.json")
    expect(page.get_by_role("alert")).to_contain_text("is an assignment for students")
    lab["exercise-file"].set_input_files(samples / "exercise-v1.json")
    lab.press("Cancel")
    follow(page, "Go on writing")
    expect(title).to_have_value("Changed")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
