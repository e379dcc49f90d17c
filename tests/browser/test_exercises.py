"""A student works through exercises: verdicts, the run that shows a mistake, and what is kept."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import PHONE
from tests.support.code_page import CodePage
from tests.support.first_screen import MAX_CONTROLS, controls
from tests.support.touch import too_small

SAMPLE = Path(__file__).parents[1] / "samples/exercise-progress-v1.json"
BASE_CASE = "def factorial(n):\n    if n == 0:\n        return 1\n"
DROPS = f"{BASE_CASE}    n * factorial(n - 1)\n"
RIGHT = f"{BASE_CASE}    return n * factorial(n - 1)\n"
ENDLESS = "def factorial(n):\n    while n >= 0:\n        n += 1\n"


def check(lab, source, verdict):
    lab.write(source)
    lab.press("Check")
    expect(lab["verdict"]).to_contain_text(verdict)


def test_a_student_is_shown_their_mistake_mends_it_and_goes_on(open_lab):
    lab = CodePage(open_lab("/exercises/factorial").page)
    check(lab, "def factorial(n)\n    return 1\n", "Line 1")
    expect(lab.page.locator(".cm-line.failed")).to_contain_text("def factorial(n)")

    check(lab, DROPS, "Drops the recursive call's result")
    expect(lab["verdict"].locator("dd")).to_have_text(["factorial(1)", "1", "None"])
    lab.blames("n * factorial(n - 1)", "Drops")
    lab.says("factorial(1) returns None to Check.")
    expect(lab.page.locator(".cm-line[data-state=now]")).to_contain_text("n * factorial(n - 1)")
    expect(lab.page.get_by_text(re.compile(r"<module>|repr|test code"))).to_have_count(0)
    moment = lab.number("step")
    assert violations(lab.page) == []
    assert len(controls(lab.page)) <= MAX_CONTROLS
    lab.press("Restart")
    lab.shows(step=0)
    lab.press("Back to the moment")
    lab.shows(step=moment)

    lab.write(ENDLESS)
    expect(lab.page.get_by_text("You have changed the code since")).to_be_visible()
    expect(lab["narration"]).to_be_hidden()
    lab.press("Check")
    expect(lab["verdict"]).to_contain_text("It did not finish")

    check(lab, RIGHT, "Passed")
    expect(lab["narration"]).to_be_visible()
    lab.page.get_by_role("link", name="Next exercise").click()
    expect(lab.page.locator("#brief-title")).not_to_have_text("Factorial")
    lab.page.get_by_role("link", name="All exercises").click()
    expect(lab.page.locator("[data-exercise=factorial]")).to_contain_text("Passed")


def test_code_and_hints_survive_a_reload_in_each_language(open_lab):
    lab = CodePage(open_lab("/exercises").page)
    keep = "text => localStorage.setItem('recursion-lab-exercises.1', text)"
    lab.page.evaluate(keep, SAMPLE.read_text(encoding="utf-8"))
    lab.page.reload()
    expect(lab.page.locator("[data-exercise=fibonacci]")).to_contain_text("Begun")
    lab.page.click("[data-exercise=factorial] a")
    lab.holds("我的答案")
    hints = lab.page.locator(".hints li")
    expect(hints).to_have_count(1)
    lab.button("Next hint").dblclick()
    expect(hints).to_have_count(2)

    lab.press("C")
    lab.holds("return n;")
    lab.write("int mine;")
    lab.press("Start again")
    lab.holds("factorial(int n)")
    lab.press("Undo")
    lab.page.reload()
    lab.holds("int mine;")
    expect(hints).to_have_count(2)
    lab.press("Python")
    lab.holds("我的答案")
    lab.page.get_by_role("textbox", name="Your code").press("ControlOrMeta+z")
    lab.holds("我的答案")


def test_a_verdict_on_c_comes_into_view_on_a_phone(open_lab):
    lab = CodePage(open_lab("/exercises/factorial", PHONE, language="c").page)
    source = "long long factorial(int n) {\n    return n * factorial(n - 1);\n}\n"
    check(lab, source, "Never reaches a base case")
    expect(lab["narration"]).to_be_visible()
    expect(lab["verdict"]).to_be_in_viewport(ratio=1)
    assert too_small(lab.page) == []
    assert violations(lab.page) == []
