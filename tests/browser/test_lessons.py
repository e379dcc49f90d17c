import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solvers import catalogue
from solvers.lessons.program_page import ProgramPage
from tests.support.browser import DESKTOP, PHONE
from webapp.lessons.lesson_index import read_index

SAMPLES = Path(__file__).parents[1] / "samples"
LESSONS = read_index(SAMPLES).lessons
STILL = {"reduced_motion": "reduce"}


def build(lab, page):
    """Turns the task's grid into its example, by clicking."""
    given, wanted = page.grid.split("/"), page.example.split("/")
    cells = [(i, j) for i in range(len(given)) for j in range(len(given[0]))]
    for i, j in cells:
        if wanted[i][j] == "E" != given[i][j]:
            for tool in ("exit", None, "wall"):
                lab.page.click(f"[data-tool={tool}]") if tool else lab.click(i, j)
    for i, j in cells:
        if wanted[i][j] != "E" and (wanted[i][j] in "#*") != (given[i][j] in "#*"):
            lab.click(i, j)


def do(lab, page):
    primary = lab.page.locator(".coach-actions .primary")
    if page.typed:
        lab.page.locator(".option").nth(page.typed.answer).click()
    elif isinstance(page, ProgramPage) and not page.until:
        # The page makes this question itself. Two tries end it, whichever is right.
        lab.page.locator(".option").first.click()
        lab.next_frame()
        if not lab.page.locator(".option.right").count():
            lab.page.locator(".option.offered").first.click()
        expect(lab.page.locator(".option.right").first).to_be_visible()
        return
    elif page.until:
        lab.page.click("[data-control=end]")
    elif page.question:
        place = page.question.choices.index(page.question.answer)
        lab.page.locator(".option").nth(place).click()
        if page.question.picks == "cells":
            primary.click()
    elif page.task:
        build(lab, page)
        primary.click()
    elif page.is_hunt:
        listing = page.program().listing
        guilty = catalogue.bug_of(page.solver, page.options).guilty_lines(listing)[0]
        lab["code"].locator(f"[data-line='{guilty}']").click()
        primary.click()
    if page.typed or page.until or page.question or page.task or page.is_hunt:
        expect(lab.page.locator(".coach")).to_have_attribute("data-tone", "right")


READERS = {"en": (DESKTOP, "python"), "zh": (PHONE, "c")}
# course.test.ts checks every page of a program in both, so here those lessons take turns.
PLAYS = [
    (name, lang)
    for place, (name, lesson) in enumerate(LESSONS.items())
    for lang in READERS
    if not isinstance(lesson.pages[0], ProgramPage) or lang == list(READERS)[place % 2]
]


@pytest.mark.parametrize(("name", "lang"), PLAYS)
def test_a_lesson_is_played_to_its_end(open_lab, name, lang):
    lesson, (device, language) = LESSONS[name], READERS[lang]
    lab = open_lab(f"/lessons/{name}", device | STILL, lang=lang, language=language)
    for number, page in enumerate(lesson.versions[language], 1):
        expect(lab.page.locator(".coach-title")).to_contain_text(f"{lesson.title[lang]} · {number}")
        lab.coaches(page.text[lang].replace("**", "").replace("`", ""))
        if isinstance(page, ProgramPage):
            do(lab, page)
        else:
            lab.shows(step=page.step)
            do(lab, page)
            expect(lab.board).to_be_in_viewport(ratio=1)
        last = number == len(lesson.pages)
        lab.press({"en": ("Next", "Finish"), "zh": ("下一页", "完成")}[lang][last])
    expect(lab.page.locator(f"[data-lesson={name}]")).to_have_attribute("data-state", "finished")


def test_c_is_chosen_once_and_each_lesson_leads_to_the_next(open_lab):
    requests = []
    lab = open_lab("/lessons", DESKTOP | STILL, before=lambda p: p.on("request", requests.append))
    lab.press("C")
    lab.page.get_by_role("link", name="Start: One call").click()
    expect(lab["code"]).to_contain_text("int square(int n)")
    expect(lab["stack"]).to_be_hidden()
    lab.press("Step", "Step", "Next", "Skip")
    lab.choose("At the start of cube")
    lab.coaches("Who asked for this 9")
    expect(lab.page.locator(".option.right")).to_have_count(0)
    lab.choose("In cube, where it waits")
    lab.coaches("A call returns to its caller")
    lab.press("Next", "Skip")
    lab.choose("27")
    lab.press("Next lesson")
    expect(lab["code"]).to_contain_text("void countdown")
    lab.page.goto(lab.page.url.replace("w1-base-case", "flood"))
    expect(lab["code"]).to_contain_text("void reveal")
    lab.press("Python")
    expect(lab["code"]).to_contain_text("def reveal")
    lab.use("a[href='/lessons']")
    lab.page.get_by_role("link", name="Go on: One call").click()
    expect(lab.page.locator(".coach-title")).to_contain_text("2 of 5")
    expect(lab["code"]).to_contain_text("def square")
    assert not [each.url for each in requests if "/runtime/" in each.url]


def test_a_teachers_program_runs_only_on_run_and_its_mistakes_are_named(open_lab, own_server):
    folder = own_server.data_dir / "lessons"
    folder.mkdir()
    sample = (SAMPLES / "lesson-v2.toml").read_text(encoding="utf-8")
    mistakes = """
[[page]]
source.python = "def f(:"
text = "x"
[[page]]
source.python = "1 / 0"
text = "x"
at = "call 2"
"""
    (folder / "digits.toml").write_text(
        sample.replace("\n[[page]]\ngrid", mistakes + "[[page]]\ngrid"), encoding="utf-8"
    )
    lab = open_lab("/lessons/digits", DESKTOP | STILL, on=own_server, page=2)
    expect(lab["code"]).to_contain_text("def total")
    expect(lab["code"].locator(".comment")).to_have_count(0)
    lab.press("Step")
    lab.shows(step=0)
    assert not lab.page.workers
    lab.press("Run")
    expect(lab["coach"]).to_contain_text("What does total(47) return?", timeout=90_000)
    lab.choose("11")
    lab.press("Next")
    lab.coaches("What is <printed>?")
    lab.choose("13")
    expect(lab["output"]).to_contain_text("13")
    lab.press("Next", "Run")
    lab.coaches("The program could not be run. Line 1:")
    lab.press("Skip", "Run")
    lab.coaches('The run does not come to "call 2".')
    lab.coaches("ZeroDivisionError")


def test_a_wrong_answer_gets_a_hint_and_another_try_and_a_wrong_grid_its_number(open_lab):
    lab = open_lab("/lessons/dead-ends", page=3)
    lab.choose("Line 2")
    lab.coaches("Which line could have made this call? Try once more.")
    expect(lab.page.locator(".option.right")).to_have_count(0)
    lab.choose("Line 7")
    lab.coaches("Recursion is a loop that jumps back to the top.")
    lab = open_lab("/lessons/all-paths", page=8)
    for _ in range(2):
        lab.press("Check")
        lab.coaches("Paths found: 2 (wanted: exactly 3).")
    lab.press("Show one way", "Check")
    lab.coaches("Done.")


def test_a_hunt_names_no_bug_and_hints_and_then_offers_the_line(open_lab):
    lab = open_lab("/lessons/bug-hunt")
    for line in (2, 7):
        lab["code"].locator(f"[data-line='{line}']").click()
        lab.coaches(f"Line {line} is innocent.")
    lab.coaches("Look at lines 12 to 15.")
    assert "no-unmark" not in lab.page.url + lab.page.inner_text("body")
    lab.press("Show the line")
    lab.coaches("Line 14 is to blame.")


def test_progress_of_version_1_is_taken_up_with_its_draft(open_lab):
    lab = open_lab("/lessons")
    stored = (SAMPLES / "lesson-progress-v1.json").read_text()
    lab.page.evaluate("text => localStorage.setItem('recursion-lab-lessons.1', text)", stored)
    lab.page.reload()
    lab.page.get_by_role("link", name="3 of 9 pages").click()
    lab.press("Check")
    lab.coaches("Done.")
    lab.click(3, 0)
    lab.page.reload()
    assert lab.colour(3, 0) == "#ffffff"


def test_a_teachers_lesson_appears_without_a_restart_and_a_faulty_one_is_named(
    open_lab, own_server
):
    folder = own_server.data_dir / "lessons"
    folder.mkdir()
    shutil.copy(SAMPLES / "lesson-v1.toml", folder / "9 岔路.toml")
    (folder / "broken.toml").write_text("version = 1\ntitle = 'x'\n[[page]]\ntext = 'y'")
    lab = open_lab("/lessons", on=own_server)
    expect(lab.page.locator(".error")).to_contain_text("broken.toml was left out. Page 1: solver")
    lab.page.get_by_role("link", name="Forks <b>").click()
    lab.press("End")
    lab.coaches("It returned.")


def test_a_phone_scrolls_the_code_to_the_lines_that_a_question_offers(open_lab):
    lab = open_lab("/lessons/flood", PHONE, page=3)
    offered = lab["code"].locator(".line:has(.note:not(:empty))")
    expect(offered).to_have_count(3)
    for line in offered.all()[1:]:
        expect(line).to_be_in_viewport()


def test_a_lessons_last_page_leads_to_its_exercises(open_lab):
    lab = open_lab("/lessons/w1-values", DESKTOP | STILL, page=6, language="c")
    lab.press("End", "Exercise")
    expect(lab.page.get_by_role("heading", level=1)).to_have_text("A pile of oranges")
    expect(lab.button("C")).to_have_attribute("aria-pressed", "true")
