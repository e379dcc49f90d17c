from statistics import median

from playwright.sync_api import expect

from solvers.whole import whole_program
from tests.bench.figure import Figure
from tests.bench.page import opener
from tests.support.code_page import CodePage
from tests.support.grids import CLASSIC_MAZE, open_room

LANGUAGES = {"Python": {}, "C": {"language": "c"}}
RUN_TO_END = "probes.runToEnd()"


def built_in(open_lab):
    def once():
        page = open_lab("/maze").page
        return page.evaluate("probes.untilShown('end', 'narration', '4 paths')")

    return median(once() for _ in range(9))


def own_figures(open_lab, name, options, floor):
    lab = CodePage(open_lab("/code").page)
    lab.write(whole_program("all-paths", CLASSIC_MAZE, options))
    first = lab.page.evaluate(f"{RUN_TO_END}.then(() => performance.now())")
    later = [lab.page.evaluate(RUN_TO_END)["taken"] for _ in range(7)]
    basis = (
        f"{later[0]:.0f} ms, median of 7 {median(later):.0f} ms, against {floor:.0f} ms; "
        f"the first ended {first / 1000:.1f} s after opening the page"
    )
    yield Figure(f"A second Run to its end, classic maze, {name}", later[0] / floor, "x", 3, basis)

    lab.write(whole_program("all-paths", open_room(5), options))
    run = lab.page.evaluate(RUN_TO_END)
    expect(lab["output"]).to_contain_text("Paths found: 8512.")
    basis = f"finished in {run['taken'] / 1000:.1f} s"
    yield Figure(f"Longest frame, open 5x5, {name}", run["longest"], " ms", 100, basis)


def figures():
    with opener() as open_lab:
        floor = built_in(open_lab)
        for name, options in LANGUAGES.items():
            yield from own_figures(open_lab, name, options, floor)
