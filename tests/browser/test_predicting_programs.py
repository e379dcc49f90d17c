import json
from pathlib import Path

from playwright.sync_api import expect

from solvers.examples.index import EXAMPLES
from solvers.examples.recording import record
from tests.support.access import violations
from tests.support.browser import PHONE, LabPage
from tests.support.code_page import CodePage

SAMPLES = Path(__file__).parent.parent / "samples"
SUM_DIGITS = """\
def sum_digits(n):
    if n < 10:
        return n
    return n % 10 + sum_digits(n // 10)

print(sum_digits(472))
"""


def skip_to(lab, text):
    for _ in range(10):
        expect(lab.page.locator(".option.offered").first).to_be_visible()
        asked = lab["coach"].inner_text()
        if text in asked:
            return
        lab.button("Skip").press("Enter")
        expect(lab["coach"]).not_to_have_text(asked)
    raise AssertionError(f"Never asked: {text}")


def test_a_pasted_program_is_predicted_and_its_link_begins_with_predict(open_lab):
    lab = CodePage(open_lab("/code").page)
    lab.write(SUM_DIGITS)
    lab.press("Predict")
    lab.coaches("What does sum_digits(472) return?")
    lab.press("End", "Step", "Save trace")
    lab.reports("would give away an answer")
    lab.shows(step=5, calls=1)
    expect(lab["output"]).to_be_empty()
    lab.choose("4")
    lab.coaches("Go down to the base case.")
    assert violations(lab.page) == []
    lab.choose("13")
    lab.coaches("2 + (7 + 4)")
    lab.coaches("One return unwinds every call.")
    expect(lab.page.locator(".coach-title")).to_have_text("Predict · 0 of 1 right")
    lab.press("Watch it happen")
    lab.says("returns 13")

    lab.press("Next question")
    lab.coaches("base case?")
    lab.shows(step=5)
    lab.press("Copy link")
    expect(lab.page.get_by_label("Begin with Predict")).to_be_checked()
    link = lab.page.input_value("#share-link")
    assert "/code?predict=1#program=2." in link
    lab.keys("Escape")

    lab.write(EXAMPLES["count-up"].source("python"))
    lab.coaches("then press Run")
    lab.run()
    skip_to(lab, "at which line does")
    expect(
        lab.page.locator(".cm-line[data-state=waiting], .frame.waiting .where:visible")
    ).to_have_count(0)
    lab["code"].locator("[data-line='4']").click()
    lab.coaches("Right.")

    lab.write("n = int(input())\n" + SUM_DIGITS.replace("472", "n"))
    lab.run()
    lab.coaches("The program waits for input.")
    lab.page.get_by_role("textbox", name="Program input").fill("58")
    lab.keys("Enter")
    lab.coaches("What does sum_digits(58) return?")
    lab.press("Close", "End")
    lab.prints("13")


def test_a_frozen_link_runs_nothing_until_run_and_then_asks(open_lab):
    sample = json.loads((SAMPLES / "predict-link-v1.json").read_text(encoding="utf-8"))
    lab = CodePage(open_lab(sample["link"], PHONE).page)
    lab.coaches("then press Run")
    lab.holds("sum_digits")
    lab.wait_for_runtime()
    expect(lab["stack"].locator(".frame")).to_have_count(0)
    lab.run()
    lab.coaches(sample["first question"])
    expect(lab["code"]).to_be_in_viewport()
    lab.press("Close")
    assert lab.param("predict") is None


def test_an_examples_link_begins_with_predict(open_lab):
    lab = open_lab("/examples/fibonacci")
    lab.press("Predict")
    lab.coaches("What does fib(5) return?")
    lab.press("Copy link")
    expect(lab.page.get_by_label("Begin with Predict")).to_be_checked()
    link = lab.page.input_value("#share-link")
    assert link.endswith("/examples/fibonacci?language=python&predict=1")
    lab.page.goto(link)
    lab.coaches("What does fib(5) return?")
    lab.press("Close", "Copy link")
    expect(lab.page.get_by_label("Begin with Predict")).not_to_be_checked()
    assert "predict" not in lab.page.input_value("#share-link")


def test_any_opened_trace_is_predicted_and_so_is_its_saved_page(open_lab, tmp_path):
    lab = open_lab("/replay")
    lab["trace-file"].set_input_files(SAMPLES / "maze-v1.rltrace")
    lab.press("Predict")
    skip_to(lab, "which call goes on?")
    lab.press("Close")

    trace = tmp_path / "sort.rltrace"
    trace.write_bytes(record(EXAMPLES["merge-sort"], "c"))
    lab["trace-file"].set_input_files(trace)
    expect(lab["code"]).to_contain_text("merge_sort")
    lab.press("Copy link")
    expect(lab.page.get_by_label("Begin with Predict")).not_to_be_checked()
    with lab.page.expect_download() as saving:
        lab.press("HTML file")
    saving.value.save_as(tmp_path / "sort.html")
    lab.page.goto((tmp_path / "sort.html").as_uri())
    saved = LabPage(lab.page)
    saved.press("Predict")
    saved.coaches("what is in the array a?")
    saved.choose("{1, 2, 3, 4, 5, 6}")
    saved.coaches("Right.")
