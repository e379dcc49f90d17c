import json

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.first_screen import MAX_CONTROLS, controls
from tests.support.server import ROOT

SAMPLE = json.loads((ROOT / "tests/samples/compare-programs-v1.json").read_text(encoding="utf-8"))


def sides(lab):
    return lab["first-run"], lab["second-run"]


def write(side, source):
    side.get_by_role("textbox", name="Your code").focus()
    side.page.keyboard.press("ControlOrMeta+a")
    side.page.keyboard.insert_text(source)


def watching(addresses):
    return lambda page: page.on("request", lambda request: addresses.append(request.url))


def test_an_example_meets_its_partner_and_the_ready_pairs_need_no_runtime(open_lab):
    asked = []
    lab = open_lab("/examples/fibonacci", before=watching(asked))
    lab.page.locator(".run-menu summary").click()
    lab.page.locator("[data-compares]").click()
    a, b = sides(lab)
    lab.reports("Press Play")
    assert len(controls(lab.page)) <= MAX_CONTROLS
    lab.press("First difference")
    lab.reports("a cache hit. In A, fib(2) calls fib(1). In B, fib(2) finds 1 in the cache.")
    expect(b.get_by_test_id("narration")).to_contain_text("finds its answer in the cache")
    lab.page.wait_for_url("**&step=*")
    lab.page.reload()
    lab.reports("a cache hit")
    lab.keys("End")
    lab.reports("Same result: 5. Same output.Calls: 15 in A, 9 in B.")

    lab.page.get_by_label("Ready pairs").select_option(label="Wrong and mended")
    b.get_by_label("Examples and drafts").select_option("sum-digits.c")
    lab.reports("Press Play")
    lab.page.get_by_label("What is shown of each run").select_option("stack")
    lab.press("First difference")
    lab.reports("In A, sum_digits(2) returns 0. In B, sum_digits(2) returns 2.")
    expect(a.get_by_test_id("stack")).to_contain_text("sum_digits(27)")
    assert not [address for address in asked if "/runtime/" in address]

    lab.page.locator(".options summary").click()
    lab.page.get_by_role("link", name="Compare two solvers on a board").click()
    expect(lab.page.locator('main a[href$="/compare/programs"]')).to_have_count(1)


def test_a_link_waits_for_run_and_then_its_programs_are_compared_and_plotted(open_lab):
    asked = []
    lab = open_lab(SAMPLE["link"], before=watching(asked))
    a, b = sides(lab)
    lab.reports("Press Run")
    lab.keys("End")
    assert not [address for address in asked if "/runtime/" in address]
    lab.press("Run")
    expect(b.get_by_test_id("calls")).to_have_text("1")
    lab.press("End")
    lab.reports("Different results. In A, total(3) returns 6. In B, sum(3) returns 7.")

    plot, rows = lab["plot"], lab["plot"].locator("tbody tr")
    lab.press("Plot against n")
    expect(rows).to_have_text(["23535", "34747", "45959"])
    plot.get_by_label("The call for A").fill("total(6 // (n - 3) + 6)")
    lab.keys("Enter")
    expect(rows).to_have_text(["21515", "3failed7failed7", "4139139"])
    expect(plot).to_contain_text("A first failed at n = 3. ZeroDivisionError")
    expect(plot.locator(".chart").first.locator(".series-a .mark")).to_have_count(2)
    plot.get_by_label("Log scale").check()
    expect(plot.locator(".chart").first.locator(".up:not(.end)")).to_have_text(["1", "10", "100"])
    plot.get_by_text("The numbers as a table").click()
    assert violations(lab.page) == []
    lab.keys("Escape")

    write(a, "def twice(n):\n    return 2 * n")
    write(b, "print(2 * int(input()))")
    lab.press("Run")
    lab.reports("A cannot run yet")
    a.get_by_role("button", name="Add twice(").click()
    lab.reports("Press Play")
    lab.press("End")
    lab.reports("B did not finish: the program waits for input.")
    b.get_by_label("Input", exact=True).fill("21")
    lab.press("Run")
    lab.reports("Press Play")
    lab.press("End")
    expect(b.get_by_test_id("output")).to_contain_text("42")
    lab.page.reload()
    expect(a.get_by_test_id("code")).to_contain_text("print(twice(")
    expect(b.get_by_label("Input", exact=True)).to_have_value("21")


def test_back_brings_back_a_typed_program_that_a_choice_replaced(open_lab):
    lab = open_lab("/compare/programs")
    _, b = sides(lab)
    write(b, "print('mine')")
    for menu, choice, source in (
        (lab.page.get_by_label("Ready pairs"), "Wrong and mended", "sum_digits"),
        (b.get_by_label("Examples and drafts"), "Factorial · Python", "factorial"),
    ):
        menu.select_option(label=choice)
        expect(b.get_by_test_id("code")).to_contain_text(source)
        with lab.page.expect_event("load"):
            lab.page.evaluate("history.back()")
        expect(b.get_by_test_id("code")).to_contain_text("print('mine')")
