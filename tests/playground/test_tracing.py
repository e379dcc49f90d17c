from pathlib import Path

import pytest

from solvers.playground import checking
from solvers.playground.project import Project
from solvers.standalone import standalone_program
from solvers.tracing.events import CHARACTER
from tests.support.playground import run_own

C_PROGRAMS = Path(__file__).parents[1] / "c" / "programs"


def python(source, **options):
    return run_own(source, "python", **options)


def cells(ran, name):
    names = [each.name for each in ran.listing.outline]
    return [call[4] if call[4:] else call[3][:2] for call in ran.calls if names[call[2]] == name]


def final_board(ran, number=0):
    board = [row.copy() for row in ran.boards[number]["cells"]]
    for kind, _, *fields in ran.events:
        if kind == "write" and fields[0] == number:
            _, i, j, old, new = fields
            assert board[i][j] == old
            board[i][j] = new
    return board


def test_calls_count_the_programs_own_functions_and_not_main():
    ran = python(
        "import functools\n@functools.cache\ndef fib(n):\n    return n if n < 2 else sum(fib(n - k) for k in (1, 2))\n"
        "def main():\n    print(fib(int(input('n? '))))\nif __name__ == '__main__':\n    main()",
        typed="10\n",
    )
    assert (ran.status, ran.output, len(ran.calls)) == ("done", "n? 55\n", 19)


def test_locals_and_output_come_in_step_with_the_run():
    for ran in (
        python("def f(n):\n    half = n // 2\n    print(half)\n    return half\nf(8)"),
        run_own(
            'int f(int n) {\nint half = n / 2;\nprintf("%d\\n", half);\nreturn half; }\nmain() { f(8); }'
        ),
    ):
        payload = [event for event in ran.events if event[0] in {"local", "output", "backtrack"}]
        assert payload == [("local", 2, "half", 4), ("output", 3, "4\n"), ("backtrack", 4, 4)]


def test_an_error_leaves_its_frames_on_show_and_a_caught_one_unwinds_them():
    source = "def f(n):\n    return 1 // n + f(n - 1)\n"
    failed, caught = (
        python(source + "f(2)"),
        python(source + "try:\n    f(2)\nexcept Exception:\n    print('ok')"),
    )
    returns = [sum(event[0] == "backtrack" for event in ran.events) for ran in (failed, caught)]
    assert (failed.status, failed.line, returns, caught.output) == ("error", 2, [0, 3], "ok\n")
    assert failed.error.startswith("ZeroDivisionError")


@pytest.mark.parametrize(
    ("language", "source", "status", "cause"),
    [
        ("python", "while True: pass", "step-limit", "a loop has run"),
        ("c", "main() { for (;;); }", "step-limit", "a loop has run"),
        ("python", "def f(): pass\nwhile True: f()", "step-limit", "limit of 100,000 steps"),
        ("python", "def f(n): f(n + 1)\nf(0)", "depth-limit", "past 500 frames"),
        ("c", "void f(int n) { f(n + 1); } main() { f(0); }", "depth-limit", "past 500 frames"),
        ("python", "while True: print('x' * 10**5)", "error", "printed more than"),
        ("c", 'main() { while (1) printf("%9999d", 1); }', "error", "printed more than"),
    ],
)
def test_an_endless_program_ends_with_a_reason(language, source, status, cause):
    ran = run_own(source, language, max_steps=100_000, max_depth=500, max_idle_steps=20_000)
    assert (ran.status, cause in ran.error) == (status, True)


def test_a_program_leaves_python_as_it_found_it():
    python("import builtins, sys\nbuiltins.len = None\nsys.stdout = None\nabs(1)")
    assert python("print(len('ab'))").output == "2\n"


def test_a_textbook_maze_gets_its_board_and_each_call_its_cell():
    ran = run_own((C_PROGRAMS / "maze.c").read_text(encoding="utf-8"))
    assert ([board["name"] for board in ran.boards], len(ran.calls)) == (["maze"], 112)
    assert cells(ran, "visit")[:2] == [(1, 1), (1, 2)]
    assert final_board(ran) == ran.boards[0]["cells"]


def test_flat_arrays_with_a_width_are_boards_and_a_table_of_steps_is_not():
    ran = run_own((C_PROGRAMS / "mines.c").read_text(encoding="utf-8"))
    assert [board["name"] for board in ran.boards] == ["field", "seen"]
    assert cells(ran, "open_up")[:2] == [(0, 0), (-1, -1)]
    rows = [" ".join(chr(cell - CHARACTER) for cell in row) for row in final_board(ran, 1)]
    assert rows == ran.output.splitlines()


@pytest.mark.parametrize(
    ("language", "source"),
    [
        (
            "python",
            "def go(g, x, y):\n g[y][x] = 1\n if y < 2: go(g, x, y + 1)\ngo([[0] * 3 for _ in range(3)], 1, 0)",
        ),
        (
            "python",
            "g = [[0] * 3 for _ in range(3)]\ndef go(at):\n r, c = at\n g[r][c] = 1\n if r < 2: go((r + 1, c))\ngo((0, 1))",
        ),
        (
            "python",
            "W = 3\ng = [0] * 9\ndef go(at):\n g[at] = 1\n if at // W < 2: go(at + W)\ngo(1)",
        ),
        (
            "python",
            "class M:\n def __init__(self): self.g = [[0] * 3 for _ in range(3)]\n def go(self, n, r, c):\n  self.g[r][c] = 1\n  if r < n: self.go(n, r + 1, c)\nM().go(2, 0, 1)",
        ),
        (
            "c",
            "typedef struct { int x, y; } P; void go(int g[][3], P p) { g[p.y][p.x] = 1; if (p.y++ < 2) go(g, p); } main() { int g[3][3] = {0}; P p = {1, 0}; go(g, p); }",
        ),
        (
            "c",
            "int g[3][3]; void mark(int r, int c) { g[r][c] = 1; } void go(int n, int r, int c) { mark(r, c); if (r < n) go(n, r + 1, c); } main() { go(2, 0, 1); }",
        ),
    ],
)
def test_the_arguments_that_index_a_board_place_the_call(language, source):
    ran = run_own(source, language)
    assert cells(ran, "go") == [(0, 1), (1, 1), (2, 1)]
    assert final_board(ran) == [[0, 1, 0]] * 3


def check(source, language):
    return checking.check(Project.of_source(source, language))


def solved(solver, language, **options):
    grid = "..*/..." if solver == "reveal" else "SE"
    return f"{'//' if language == 'c' else '#'} exercise: {solver}\n" + standalone_program(
        solver, grid, {"language": language, **options}
    )


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize("solver", checking.CHECKS)
def test_a_right_solver_passes_in_any_order_and_its_skeleton_does_not(solver, language):
    order = {} if solver == "reveal" else {"order": "ULDR"}
    results = list(check(solved(solver, language, **order), language))
    assert (len(results) > 25, set(results)) == (True, {None})
    assert next(check(checking.skeleton(solver, language, "hint"), language))


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize(
    ("solver", "bug", "cause", "size"),
    [
        ("all-paths", "no-unmark", "by yours: 1. By the built-in solver: 2", 4),
        ("first-path", "ignored-result", "wrong answer", 2),
        ("reveal", "zero-means-hidden", "in the built-in solver", 2),
        ("reveal", "count-precedence", "in the built-in solver", 2),
    ],
)
def test_a_bug_is_found_on_the_smallest_grid_that_shows_it(solver, bug, cause, size, language):
    *_, difference = check(solved(solver, language, bug=bug), language)
    rows, cols = (int(difference.source.split(f"{name} = ")[1][0]) for name in ("rows", "cols"))
    assert (cause in difference.reason.localize(), rows * cols <= size) == (True, True), difference


_WALK = "void go({}int r, int c) {{ if (r > 2) return; {} = 7; go({}r + 1, c + 1); }}\n"
_ROWS = "int **a = malloc(3 * sizeof(int *)); for (int i = 0; i < 3; i++) a[i] = calloc(4, 4);"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a",
            _WALK.format("int *a, int w, ", "a[r * w + c]", "a, w, ")
            + "int main() { int a[12] = {0}; go(a, 4, 0, 0); }",
        ),
        (
            "a",
            _WALK.format("int *a, int w, ", "*(a + r * w + c)", "a, w, ")
            + "int main() { go(calloc(12, sizeof(int)), 4, 0, 0); }",
        ),
        (
            "a",
            _WALK.format("int **a, ", "a[r][c]", "a, ") + f"int main() {{ {_ROWS} go(a, 0, 0); }}",
        ),
        (
            "a.open",
            "struct Cell { int mine, open; } a[3][4];"
            + _WALK.format("", "a[r][c].open", "")
            + "int main() { go(0, 0); }",
        ),
        (
            "a.cells",
            "struct Maze { int size; int cells[3][4]; } a;"
            + _WALK.format("", "a.cells[r][c]", "")
            + "int main() { go(0, 0); }",
        ),
        (
            "a.open",
            "class Cell:\n    def __init__(self):\n        self.mine = self.open = 0\n"
            "a = [[Cell() for _ in range(4)] for _ in range(3)]\n"
            "def go(r, c):\n    if r < 3:\n        a[r][c].open = 7\n        go(r + 1, c + 1)\n"
            "go(0, 0)\n",
        ),
    ],
)
def test_grids_behind_pointers_and_in_structs_and_objects_are_boards(name, source):
    ran = run_own(source, "python" if "def " in source else "c")
    number = [board["name"] for board in ran.boards].index(name)
    assert ran.boards[number]["cells"] == [[0] * 4] * 3
    writes = [tuple(event[2:]) for event in ran.events if event[0] == "write"]
    assert writes == [(number, n, n, 0, 7) for n in range(3)]


def test_a_program_that_asks_for_more_depth_than_there_is_is_not_blamed():
    source = "import sys\nsys.setrecursionlimit(9999)\ndef f(n): return n and f(n - 1)\nf(500)"
    assert "whatever setrecursionlimit says" in run_own(source, "python", max_depth=100).error
    assert run_own(source, "python").status == "done"
