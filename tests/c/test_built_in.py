"""Each built-in solver and bug, in C and as a whole program."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import catalogue
from solvers.standalone import standalone_program
from tests.support.playground import run_own, under_gcc
from tests.support.running import all_events, solve

CASES = [(solver, puzzle.presets[0].grid, {}) for solver, puzzle in catalogue.SOLVERS.items()]
CASES += [
    (s, bug.grid, {**bug.options, "bug": bug.name})
    for p in catalogue.PUZZLES
    for bug in p.bugs
    for s in bug.solvers
]
CASES += [
    ("first-path", "S../.../..E", {"order": "ULDR"}),
    ("all-queens", "#...../....../..#.../....../....../.....#", {}),
    ("sweep", "..*/...", {"moves": "f0,2_1,0"}),
    ("division", "/".join(["." * 9] * 14), {"seed": "987654321"}),
]
each_case = pytest.mark.parametrize(
    ("solver", "grid", "options"),
    CASES,
    ids=lambda x: x.get("bug", "") if isinstance(x, dict) else x[:12],
)


def story(solver, grid, options):
    """The calls, returns, writes, paths and ending, without their lines."""
    payload = [
        e
        for e in all_events(catalogue.prepare(solver, grid, options))
        if e[0] not in {"line", "look", "local", "global"}
    ]
    return [
        (e[0], bool(e[2]))
        if e[0] in {"backtrack", "return"}
        else (e[0], *e[2 : 3 if e[0] == "end" else None])
        for e in payload
    ]


@each_case
def test_c_makes_the_same_calls_and_writes_as_python(solver, grid, options):
    python, c = story(solver, grid, options), story(solver, grid, options | {"language": "c"})
    if options.get("bug") == "no-bounds-check":
        assert c[:-1] == python[: len(c) - 1]
        assert "index -1 is outside" in solve(solver, grid, **options, language="c").detail["error"]
    else:
        assert c == python


@given(st.text("...#", min_size=10, max_size=10), st.permutations("RDLU"))
def test_so_it_does_on_any_maze_in_any_order(cells, order):
    grid, options = f"S{cells[:3]}/{cells[3:7]}/{cells[7:]}E", {"order": "".join(order)}
    assert story("all-paths", grid, options | {"language": "c"}) == story(
        "all-paths", grid, options
    )


@each_case
def test_a_whole_program_prints_the_same_answer_in_either_language(solver, grid, options, tmp_path):
    options = {name: value for name, value in options.items() if name != "moves"}
    python, c = (
        standalone_program(solver, grid, options | {"language": each}) for each in ("python", "c")
    )
    outcome, puzzle = solve(solver, grid, **options), catalogue.SOLVERS[solver]
    if outcome.status != "done":
        assert (
            run_own(python, "python").status == run_own(c, max_depth=500).status == outcome.status
        )
        return
    printed = subprocess.check_output([sys.executable, "-c", python], text=True)
    strict = ("-Wall", "-Werror") if "bug" not in options else ()
    assert (
        printed
        == under_gcc(c, tmp_path, flags=strict)
        == run_own(c).output
        == run_own(python, "python").output
    )
    if puzzle.name == "queens":
        assert printed.count("Solution ") == outcome.solutions
        assert f"Solutions found: {outcome.solutions}." in printed
    elif puzzle.result.solutions:
        assert f"Paths found: {len(outcome.paths)}." in printed
        assert "bug" in options or all(
            f"Path {n}, length {len(p)}:" in printed for n, p in enumerate(outcome.paths, 1)
        )
    elif options.get("bug") != "zero-means-hidden":
        rows = [
            row.replace("S", ".").replace("E", ".")
            for row in puzzle.result.final_fields(outcome)["board"]
        ]
        assert printed.replace("Row:", "").replace(" ", "").split() == rows
