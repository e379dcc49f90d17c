"""The code page. A test goes on through several programs, since the runtime is slow to load."""

import json

import pytest
from playwright.sync_api import expect

from solvers import standalone
from solvers.examples.example import source_of
from solvers.playground.checking import skeleton
from tests.support.access import violations
from tests.support.browser import DESKTOP, PHONE
from tests.support.code_page import CodePage
from tests.support.grids import CLASSIC_MAZE
from tests.support.playground import run_own
from tests.support.server import ROOT

SAMPLES = ROOT / "tests" / "samples"
STORED = json.loads((SAMPLES / "own-code-v1.json").read_text(encoding="utf-8"))
COUNTDOWN = "def down(n):\n    if n:\n        down(n - 1)\n    print('<b>', n)\ndown(2)\n"


@pytest.fixture
def open_code(open_lab):
    return lambda path="/code", **options: CodePage(open_lab(path, **options).page)


def test_a_textbook_maze_runs_on_the_board_and_replays_from_its_trace(open_code):
    lab = open_code()
    lab.run_to_end()
    lab.shows(calls=37)
    lab.prints("(5, 5)")
    expect(lab.page.locator(".caption").first).to_have_text("maze")
    lab.scrub(29)
    lab.says("visit(1, 6) returns 0 to visit(1, 5)")
    expect(lab["output"]).to_be_empty()
    expect(lab.page.locator(".cm-line[data-state=now]")).to_contain_text("visit(i, j + 1)")

    before = lab.board.screenshot()
    lab.toggle_legend()
    lab.page.locator(".legend-menu label", has_text="2").locator("select").select_option("mine")
    lab.toggle_legend()
    lab.next_frame()
    assert lab.board.screenshot() != before

    replay = open_code("/replay")
    replay["trace-file"].set_input_files(lab.download("Save trace"))
    replay.press("End")
    replay.shows(calls=37)
    replay.prints("(5, 5)")

    for name in ("flood_fill.py", "queens.c", "factorial.c", "fibonacci.py", "hanoi.py"):
        source = source_of(name)
        wanted = run_own(source, "c" if name.endswith("c") else "python")
        lab.pick("Examples and drafts", name)
        lab.run_to_end()
        lab.shows(calls=len(wanted.calls))
        expect(lab["output"]).to_have_text(wanted.output)
        expect(lab.board).to_be_visible(visible=bool(wanted.boards))
        expect(lab.page.locator(".tree-panel")).to_be_visible(visible=not wanted.boards)


def test_faults_are_shown_at_their_line_and_damage_is_mended(open_code):
    lab = open_code()
    lab.run("int main(void) {\n    int a = 1\n    return a;\n}\n")
    lab.blames("int a = 1", "A ; seems to be missing")
    lab.run_to_end("int a[3];\nint main(void) {\n    return a[3];\n}\n")
    lab.blames("return a[3]", "The index 3 is outside a")
    lab.run_to_end("x = 0\nprint(1 / x)\n")
    lab.blames("1 / x", "ZeroDivisionError")

    lab.run("#include <stdio.h>int main(){if(0)puts(“a”)；elseprintf(“老鼠”)；}")
    expect(lab.page.locator("#repair pre")).to_contain_text('printf("老鼠");')
    lab.press("Use the repair", "End")
    lab.prints("老鼠")

    lab.run("int f(int n) {\n    return n ? n + f(n - 1) : 0;\n}\n")
    lab.page.get_by_label("The call, with values").fill("f(3)")
    lab.press("Add the call")
    lab.holds("f(3)")
    lab.press("End")
    lab.shows(calls=4)

    text = '#include <stdio.h>\nint main(){int n;scanf("%d",&n);\nprintf("迷宫%d",n*2);}'
    file = {"name": "a.c", "mimeType": "text/plain", "buffer": text.encode("gbk")}
    lab.page.locator("#program-file").set_input_files(file)
    lab.holds("迷宫")
    lab.run()
    lab.reports("input")
    lab.fill("Input", "21")
    lab.run_to_end()
    lab.prints("迷宫42")


def test_check_my_solver_opens_the_smallest_grid_that_differs(open_code):
    lab = open_code()
    lab.press("Check my solver", "all-paths, C")
    lab.holds("void visit(int i, int j) {")
    lab.press("Check my solver")
    lab.coaches("Paths found by yours: 0. By the built-in solver: 1.")
    lab.holds("rows = 1, cols = 1")
    expect(lab.board).to_be_visible()

    body = """if not (0 <= i < rows and 0 <= j < cols) or maze[i][j]:
        return
    maze[i][j] = 1
    if (i, j) == goal:
        record_path()
    else:
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            visit(i + down, j + right)
    maze[i][j] = 0"""
    lab.write(skeleton("all-paths", "python", "").replace("pass", body))
    lab.press("Check my solver")
    lab.coaches("It agrees with the built-in solver")


def test_a_failed_check_names_a_cell_and_leaves_a_phone_its_editor(open_code):
    lab = open_code(device=PHONE)
    lab.write(skeleton("reveal", "python", ""))
    lab.press("Check my solver")
    lab.coaches("Cell (0, 0) is still hidden in yours, but 0 in the built-in solver.")
    expect(lab.board).to_be_visible()
    expect(lab["code"]).to_be_in_viewport(ratio=1)
    assert lab["code"].bounding_box()["height"] >= 180
    assert lab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_link_waits_for_run_and_leaves_the_readers_draft_alone(open_code):
    author = open_code()
    author.write(COUNTDOWN)
    author.press("Copy link")
    expect(author.page.locator("#share-link")).not_to_have_value("")
    link = author.page.locator("#share-link").input_value()

    reader = open_code()
    reader.write("print('mine')\n")
    reader.page.goto(link)
    reader.holds("def down")
    reader.wait_for_runtime()
    reader.press("End")
    reader.reports("Press Run first")
    reader.shows(calls=0)
    reader.run_to_end()
    reader.prints("<b> 2")
    reader.page.goto(link.partition("#")[0])
    reader.holds("print('mine')")


def test_the_frozen_link_drafts_and_trace_open(open_code):
    lab = open_code(f"/code{STORED['link']}")
    lab.holds("回溯")
    expect(lab.page.get_by_label("Input")).to_have_value("7")
    lab.page.evaluate("(kept) => Object.assign(localStorage, kept)", STORED["storage"])
    lab.page.goto(lab.page.url.partition("#")[0])
    lab.holds("print('newer')")
    expect(lab.page.locator(".drafts option").last).to_contain_text("Python · lines: 1")
    lab.pick("Examples and drafts", "1")
    lab.holds("print('older')")

    replay = open_code("/replay")
    replay["trace-file"].set_input_files(SAMPLES / "code-v2.rltrace")
    replay.press("End")
    replay.shows(step=201, calls=37)
    replay.prints("(5, 5)")


def test_the_lab_switches_to_c_and_hands_its_program_over(open_code):
    lab = open_code("/maze")
    lab.press("C")
    lab.holds("void visit(int i, int j)")
    lab.press("End")
    lab.shows(calls=112, paths=4)
    assert lab.param("language") == "c"
    program = lab.download("Download program").read_text(encoding="utf-8")
    assert program == standalone.standalone_program("all-paths", CLASSIC_MAZE, {"language": "c"})
    lab.press("Edit this code")
    lab.page.wait_for_url("**/code*")
    lab.run_to_end()
    lab.prints("Paths found: 4.")


@pytest.mark.parametrize("device", [DESKTOP, DESKTOP | {"color_scheme": "dark"}, PHONE])
def test_axe_finds_nothing_and_nothing_spills_sideways(open_code, device):
    lab = open_code(device=device | {"reduced_motion": "reduce"})
    assert violations(lab.page) == []
    lab.run_to_end()
    lab.shows(calls=37)
    lab.scrub(40)
    lab.shows(step=40)
    assert violations(lab.page) == []
    assert lab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_legends_ticks_are_the_boards_on_show(open_code):
    lab = open_code()
    lab.run_to_end(
        "a, b, c = ([[0] * 3 for _ in range(3)] for _ in range(3))\n"
        "def f(i, j):\n    a[i][j] = b[i][j] = c[i][j] = 1\n    if i: f(i - 1, j)\nf(2, 2)"
    )
    captions = lab.page.locator(".pane:not([hidden]) .caption")
    expect(captions).to_have_text(["a", "b"])
    lab.toggle_legend()
    a, b, c = (lab.page.get_by_role("checkbox", name=name, exact=True) for name in "abc")
    c.check()
    expect(captions).to_have_text(["a", "c"])
    expect(b).not_to_be_checked()
    a.uncheck()
    expect(captions).to_have_text(["c"])
    expect(c).to_be_disabled()
