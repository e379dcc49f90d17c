import re

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import PHONE
from tests.support.code_page import CodePage
from tests.support.data_programs import write_trace
from tests.support.sheet_programs import PROGRAMS
from tests.support.touch import too_small


def choose_worksheet(lab):
    lab.page.locator(".run-menu summary").click()
    lab.page.locator("[data-opens-worksheet]").dblclick()
    return lab.page.get_by_role("dialog", name="Worksheet")


def open_trace(lab, path):
    events = write_trace(path, PROGRAMS[path.name])
    lab["trace-file"].set_input_files(path)
    lab.press("End")
    lab.shows(step=len(events))


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_a_teacher_prints_a_sheet_and_its_key_and_comes_back_to_the_run(open_lab, tmp_path):
    lab = open_lab("/replay")
    open_trace(lab, tmp_path / "fib.py")
    lab.scrub(20)
    sheet = choose_worksheet(lab)
    expect(sheet.locator("tbody tr")).to_have_count(15)
    assert set(sheet.locator(".answer").all_text_contents()) == {""}
    assert "fib(4)" not in sheet.inner_html()
    assert violations(lab.page) == []
    assert [pages_in(lab.page.pdf(format=size)) for size in ("A4", "Letter")] == [2, 2]

    lab.press("Answer key")
    expect(sheet.locator("tbody tr").nth(1).locator("td")).to_have_text(["4", "3"])
    expect(sheet.locator("svg")).to_contain_text("fib(4)")
    expect(sheet.locator(".ruled.answer")).to_have_text("5")
    sheet.get_by_label("Trace the calls").uncheck()
    expect(sheet.locator("h2")).to_have_text(["1. Fill in the tree", "2. Give the output"])
    assert pages_in(lab.page.pdf(format="Letter")) == 1

    lab.page.go_back()
    expect(sheet).to_have_count(0)
    lab.shows(step=20)
    choose_worksheet(lab).get_by_role("button", name="Close").click()
    expect(lab.page.locator(".run-menu summary")).to_be_focused()

    open_trace(lab, tmp_path / "two.py")
    choose_worksheet(lab).get_by_label("Start from").select_option("fib")
    expect(sheet.locator("h1")).to_have_text("fib · Worksheet")
    lab.keys("Escape")

    open_trace(lab, tmp_path / "chance.py")
    choose_worksheet(lab)
    lab.reports("Line 5 depends on chance")


def test_an_examples_sheet_suits_a_phone(open_lab):
    lab = open_lab("/examples/hanoi", PHONE)
    expect(choose_worksheet(lab)).to_contain_text("Fill in the tree")
    assert too_small(lab.page) == []


def test_code_that_has_not_run_is_run_and_its_input_is_printed(open_lab):
    code = CodePage(open_lab("/code").page)
    asks = "def ask():\n    print('<b>', fib(int(input('n? '))))\nask()"
    code.write(PROGRAMS["silent.py"].replace("fib(3)", asks))
    choose_worksheet(code)
    code.reports("The program waits for input")
    code.page.get_by_role("textbox", name="Program input").fill("3")
    code.keys("Enter")
    sheet = choose_worksheet(code)
    expect(sheet.locator(".given > div").last).to_have_text("What is typed3")
    code.press("Answer key")
    expect(sheet.locator(".ruled.answer")).to_have_text(["n?", "<b> 2"])
    code.keys("Escape")
    code.holds("input('n? ')")
