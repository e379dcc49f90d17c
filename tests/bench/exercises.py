from statistics import median

from playwright.sync_api import expect

from tests.bench.figure import Figure
from tests.bench.page import opener
from tests.bench.playground import RUN_TO_END
from tests.support.code_page import CodePage

ANSWER = "def factorial(n):\n    if n == 0:\n        return 1\n    return n * factorial(n - 1)\n"


def later_runs(open_lab, repeats):
    lab = CodePage(open_lab("/code").page)
    lab.write(f"{ANSWER}\nprint(factorial(5))\n")
    return [lab.page.evaluate(RUN_TO_END)["taken"] for _ in range(1 + repeats)][1:]


def later_checks(open_lab, repeats):
    lab = CodePage(open_lab("/exercises/factorial").page)
    lab.write(ANSWER)

    def once():
        taken = lab.page.evaluate("probes.untilVerdict()")
        expect(lab["verdict"]).to_contain_text("Passed")
        expect(lab["narration"]).to_be_visible()
        return taken

    return [once() for _ in range(1 + repeats)][1:]


def figures(tiny=False):
    repeats = 1 if tiny else 9
    with opener() as open_lab:
        run = median(later_runs(open_lab, repeats))
        check = median(later_checks(open_lab, repeats))
    basis = f"{check:.0f} ms against {run:.0f} ms, medians of {repeats}, each after a first"
    yield Figure("Check on factorial, against a second Run", check / run, "x", 3, basis)
