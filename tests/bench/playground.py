from statistics import median

from playwright.sync_api import expect

from solvers.standalone import standalone_program
from tests.bench.figure import Figure
from tests.bench.games import first_prompt, later_move
from tests.bench.page import opener
from tests.bench.starting import cpp_figures, start_figures
from tests.support.code_page import CodePage
from tests.support.grids import CLASSIC_MAZE, open_room

LANGUAGES = {"Python": {}, "C": {"language": "c"}}
RUN_TO_END = "probes.runToEnd()"


def built_in(open_lab, repeats):
    def once():
        page = open_lab("/maze").page
        return page.evaluate("probes.untilShown('end', 'narration', '4 paths')")

    return median(once() for _ in range(repeats))


def own_figures(open_lab, name, options, floor, tiny):
    lab = CodePage(open_lab("/code").page)
    lab.write(standalone_program("all-paths", CLASSIC_MAZE, options))
    first = lab.page.evaluate(f"{RUN_TO_END}.then(() => performance.now())")
    later = [lab.page.evaluate(RUN_TO_END)["taken"] for _ in range(1 if tiny else 7)]
    basis = (
        f"{later[0]:.0f} ms, median of {len(later)} {median(later):.0f} ms, "
        f"against {floor:.0f} ms; the first ended {first / 1000:.1f} s after opening the page"
    )
    yield Figure(f"A second Run to its end, classic maze, {name}", later[0] / floor, "x", 3, basis)

    side, paths = (3, 12) if tiny else (5, 8512)
    lab.write(standalone_program("all-paths", open_room(side), options))
    run = lab.page.evaluate(RUN_TO_END)
    expect(lab["output"]).to_contain_text(f"Paths found: {paths}.")
    basis = f"finished in {run['taken'] / 1000:.1f} s"
    yield Figure(f"Longest frame, open {side}x{side}, {name}", run["longest"], " ms", 100, basis)

    yield later_move(lab, name, *((2, 1) if tiny else (50, 3)))
    if name == "C":
        yield first_prompt(lab, median(later))


def figures(tiny=False):
    with opener() as open_lab:
        floor = built_in(open_lab, 1 if tiny else 9)
        # Each language loads the runtime anew, which is most of a tiny run.
        languages = list(LANGUAGES.items())[: 1 if tiny else None]
        for name, options in languages:
            yield from own_figures(open_lab, name, options, floor, tiny)
        if not tiny:
            yield from start_figures(open_lab, languages)
            yield from cpp_figures(open_lab)
