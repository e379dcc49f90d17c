"""The gallery and an example's page, as a reader uses them."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.code_page import CodePage
from tests.support.first_screen import MAX_CONTROLS, controls

STILL = {"reduced_motion": "reduce"}


def test_a_reader_plays_answers_and_edits_an_example(open_lab):
    asked = []

    def watch(page):
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url))

    lab = CodePage(open_lab("/examples", DESKTOP | STILL, before=watch).page)
    page, language = lab.page, lab.page.get_by_label("Programming language")
    page.get_by_role("link", name="Factorial").click()
    lab.press("End")
    lab.prints("24")

    lab.button("What does factorial(3) return?").focus()
    lab.keys("Enter")
    lab.coaches("What does factorial(3) return?")
    expect(lab["output"]).to_be_empty()
    language.select_option("c")
    lab.holds("int factorial(int n)")
    lab.choose("6")
    expect(page.locator(".option.right")).to_contain_text("6")
    lab.press("More questions")
    expect(page.locator(".option.offered").first).to_be_visible()
    page.locator(".coach").get_by_role("button", name="Close").press("Enter")
    expect(lab.button("What does factorial(3) return?")).to_be_focused()

    page.get_by_role("link", name="Next example: Sum of digits").click()
    lab.holds("int sum_digits(int n)")
    lab.scrub(12)
    expect(page).to_have_url(re.compile(r"/examples/sum-digits\?language=c&step=12$"))
    page.reload()
    lab.shows(step=12)
    page.locator(".share-menu summary").click()
    page.locator("[data-shares=link]").click()
    expect(page.locator("#share-link")).to_have_value(page.url)
    expect(page.locator("#share-snippet")).to_have_value(re.compile("step=12&amp;embed=1"))
    lab.keys("Escape")
    assert [url for url in asked if "/runtime/" in url or "socket.io" in url] == []

    lab.press("Edit this code")
    expect(page.get_by_role("textbox", name="Your code")).to_contain_text("int sum_digits(int n)")
    lab.pick("Examples and drafts", "quicksort.py")
    lab.holds("def partition(")
    lab.pick("Examples and drafts", "gallery")
    page.get_by_role("link", name="Count up").click()
    lab.holds("void count_up(int n)")


def test_a_link_opens_its_moment_on_a_phone_and_a_wrong_part_is_named(open_lab):
    lab = CodePage(open_lab("/examples/sudoku", PHONE | STILL, language="c", step=40).page)
    lab.shows(step=40)
    lab.holds("bool solve(")
    assert len(controls(lab.page)) <= MAX_CONTROLS
    assert lab.page.evaluate("localStorage.length") == 0
    lab.page.get_by_role("link", name="Next example").click()
    lab.holds("void mark(")
    lab.press("How many calls does the first island take?")
    expect(lab["code"].locator(".line", has_text="mark(row, col + 1)")).to_be_in_viewport()

    site = lab.page.url.partition("/examples")[0]
    lab.page.goto(f"{site}/examples/gcd?language=java&step=9&embed=1")
    lab.reports("language must be one of python, c")
    lab.shows(step=9)
    with lab.page.context.expect_page() as opened:
        lab.press("Edit this code")
    CodePage(opened.value).holds("def gcd(a, b)")
