"""Nothing on the code page loses a student's program."""

import json

import pytest
from playwright.sync_api import expect

from solvers.standalone import standalone_program
from tests.support.code_page import CodePage

KEY = "recursion-lab-drafts.1"
RIGHT = "# exercise: all-paths\n" + standalone_program("all-paths", "S....../.#####./......E", {})
WRONG = RIGHT.replace("    maze[i][j] = 0\n", "    maze[i][j] = 1\n")


@pytest.fixture
def lab(open_lab):
    return CodePage(open_lab("/code").page)


def stored(lab):
    drafts = json.loads(lab.page.evaluate("localStorage['recursion-lab-drafts.2']"))
    return [draft["files"][0]["text"] for draft in drafts]


def store(lab, sources):
    drafts = json.dumps([{"source": source, "input": ""} for source in sources])
    lab.page.evaluate(f"(drafts) => localStorage['{KEY}'] = drafts", drafts)
    lab.page.reload()


def fails_check(lab):
    lab.button("Check my solver").dblclick()
    lab.coaches("It differs on this grid")
    lab.holds("rows = 2")


def add_after(lab, line, text):
    lab.page.locator(".cm-line", has_text=line).last.click()
    lab.keys("End")
    lab.page.keyboard.insert_text(text)


def test_a_failed_check_only_lends_its_grid(lab):
    lab.page.set_viewport_size({"width": 1280, "height": 1600})
    lab.write(WRONG)
    fails_check(lab)
    assert stored(lab) == [WRONG]
    lab.button("Back to my grid").dblclick()
    lab.holds("cols = 7")

    fails_check(lab)
    add_after(lab, "maze[i][j] = 1", " - 1")
    lab.coaches("Your own grid is kept")
    [mended] = stored(lab)
    assert mended == RIGHT.replace("maze[i][j] = 0\n", "maze[i][j] = 1 - 1\n")
    lab.press("Check my solver")
    lab.coaches("It agrees")
    lab.holds("cols = 7")
    assert stored(lab) == [mended]

    add_after(lab, "1 - 1", " + 1")
    [broken] = stored(lab)
    fails_check(lab)
    add_after(lab, "rows = 2", " # mine now")
    taken_over, kept = stored(lab)
    assert ("rows = 2 # mine now" in taken_over, kept) == (True, broken)


def test_a_reload_opens_what_was_chosen(lab):
    store(lab, ["print('newer')", "print('older')"])
    lab.page.goto(f"{lab.page.url}#program=1.WyJsaW5rZWQiLCIiXQ")
    lab.holds("linked")
    for choice, text in [("hanoi.py", "def hanoi"), ("1", "older")]:
        lab.pick("Examples and drafts", choice)
        lab.page.reload()
        lab.holds(text)
    assert lab.page.evaluate("Object.keys(localStorage)") == [KEY]
    add_after(lab, "older", " # more")
    assert stored(lab) == ["print('older') # more", "print('newer')"]


def test_the_draft_that_makes_room_can_be_brought_back(lab):
    old = [f"def f{n}():\n    pass" for n in range(20)]
    store(lab, old)
    lab.write("print('one more')")
    lab.coaches("the oldest draft was removed: f19")
    lab.button("Undo").dblclick()
    add_after(lab, "one more", " # on")
    assert stored(lab) == ["print('one more') # on", *old]
    expect(lab.page.locator(".coach")).to_be_hidden()


def test_a_double_click_does_each_thing_once(lab):
    lab.use(".files-menu summary")
    lab.button("Check my solver").dblclick()
    lab.button("reveal, Python").dblclick()
    lab.holds("def reveal")
    assert len(stored(lab)) == 1

    lab.write("def f(n):\n    return n and f(n - 1)\n")
    lab.button("Run").dblclick()
    lab.page.get_by_label("The call, with values").fill("f(3)")
    lab.button("Add the call").dblclick()
    lab.holds("print(f(3))")
    lab.button("End").dblclick()
    lab.shows(calls=4)
    assert stored(lab)[0].count("print") == 1

    lab.run("print(“a”)\nprint(“b”)")
    lab.button("Use the repair").dblclick()
    lab.holds('print("b")')
    lab.press("End")
    expect(lab["output"]).to_have_text("a\nb\n")
    expect(lab.button("Stop")).to_be_hidden()
