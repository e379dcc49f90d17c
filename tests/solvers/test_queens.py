"""The queens solvers against known counts and a brute force, their bugs, and their grids."""

import json
import random
from itertools import combinations, permutations

import pytest

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.grid_io.importing import export_grid, import_grid
from solvers.grid_io.legend import Choices
from solvers.grid_io.writing import FORMS
from solvers.puzzle import LANGUAGES
from solvers.queens import QUEENS
from solvers.queens.presets import empty_grid
from solvers.standalone import standalone_program
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.tracer import Run
from tests.support.playground import under_gcc
from tests.support.running import solve
from webapp.cli import main

KNOWN_COUNTS = {1: 1, 2: 0, 3: 0, 4: 2, 5: 10, 6: 4, 7: 40, 8: 92, 9: 352, 10: 724}
PRESETS = {preset.name: preset for preset in QUEENS.presets}


def brute_force(grid):
    """Tries every order of the columns, which come in the order that the solver finds them."""
    rows = grid.split("/")
    return [
        list(columns)
        for columns in permutations(range(len(rows)))
        if all(rows[i][j] == "." for i, j in enumerate(columns))
        and all(abs(j - b) != a - i for (i, j), (a, b) in combinations(enumerate(columns), 2))
    ]


def solutions_of(solver, grid, **options):
    program = catalogue.prepare(solver, grid, options)
    cursor = TraceCursor(program.header(), Run(program).batches())
    return [QUEENS.result.solutions.value(cursor) for _ in iter(cursor.go_to_solution, False)]


def random_grid(seed):
    dice = random.Random(seed)
    size, share = dice.choice([1, 3, 4, 5, 5, 6, 7]), dice.choice([0.05, 0.1, 0.25])
    return "/".join("".join(dice.choices("#.", (share, 1), k=size)) for _ in range(size))


@pytest.mark.parametrize("size", range(1, 9))
def test_an_empty_board_has_the_known_number_of_solutions(size):
    assert solve("all-queens", empty_grid(size)).solutions == KNOWN_COUNTS[size]


def test_gcc_counts_the_largest_board_as_is_known(tmp_path):
    source = standalone_program("all-queens", empty_grid(10), {"language": "c"})
    assert under_gcc(source, tmp_path).endswith(f"Solutions found: {KNOWN_COUNTS[10]}.\n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_solvers_agree_with_a_brute_force_on_blocked_boards(language):
    counts = set()
    for grid in map(random_grid, range(30)):
        expected = brute_force(grid)
        assert solutions_of("all-queens", grid, language=language) == expected, grid
        assert solutions_of("first-queens", grid, language=language) == expected[:1], grid
        counts.add(len(expected))
    assert len(counts) > 5


def test_each_preset_is_what_its_title_says():
    counts = {
        name: len(brute_force(each.grid)) for name, each in PRESETS.items() if name != "eight"
    }
    assert counts == {"four": 2, "three": 0, "five": 10, "blocked": 1, "six": 4}
    assert PRESETS["eight"].grid == empty_grid(8)
    never_backtracks = solve(PRESETS["five"].solver, PRESETS["five"].grid)
    assert never_backtracks.calls == never_backtracks.max_depth


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "real", "found", "line"),
    [("no-undo", 2, 0, "= 1"), ("missed-diagonal", 0, 3, "for "), ("early-return", 2, 0, "return")],
)
def test_each_bug_has_its_symptom_and_one_guilty_line(name, real, found, line, language):
    options = {"bug": name, "language": language}
    bug = next(bug for bug in QUEENS.bugs if bug.name == name)
    assert len(brute_force(bug.grid)) == real
    assert len(solutions_of(bug.solvers[0], bug.grid, **options)) == found
    for solver in bug.solvers:
        listing = catalogue.listing_of(solver, options)
        [guilty] = bug.guilty_lines(listing)
        assert line in listing.source.split("\n")[guilty - 1]


def test_the_command_lists_solutions_as_columns_and_draws_them(tmp_path, capsys):
    file = tmp_path / "board.txt"
    file.write_text(".#..\n....\n....\n....\n", encoding="utf-8")
    assert main(["solve", str(file), "--solver", "all-queens", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["solutions"] == [[2, 0, 3, 1]]
    assert main(["solve", str(file), "--solver", "all-queens"]) == 0
    assert "Solution 1:\n. # Q .\nQ . . .\n. . . Q\n. Q . .\n" in capsys.readouterr().out


@pytest.mark.parametrize("grid", ["../../..", empty_grid(11)])
def test_a_grid_that_is_not_square_or_is_too_large_is_refused(grid):
    with pytest.raises(RefusalError, match="square one, of at most 10 by 10"):
        solve("all-queens", grid)
    reading = import_grid(grid.replace("/", "\n").encode(), QUEENS.codec, Choices()).reading
    assert reading.error.code == "bad-grid"


@pytest.mark.parametrize("form", FORMS)
def test_an_exported_grid_reads_back(form):
    for grid in [".", "#", "##/##", empty_grid(4), "###/#.#/###", *map(random_grid, range(6))]:
        data = export_grid(grid, QUEENS.codec, form)
        reading = import_grid(data, QUEENS.codec, Choices()).reading
        assert ("/".join(reading.grid), reading.error) == (grid, None)


@pytest.mark.parametrize(
    "text",
    [
        "0 1 0\n0 0 0\n0 0 0",
        "int board[3][3] = {{1, 2, 0}, {0, 0, 1}, {0, 0, 0}};",
        "Q X .\n. . Q\n. . .",
        "-,B,-\n-,-,-\n-,-,-",
    ],
)
def test_other_spellings_are_read_with_a_note_and_queens_are_left_off(text):
    reading = import_grid(text.encode(), QUEENS.codec, Choices()).reading
    assert (reading.grid, reading.error) == ([".#.", "...", "..."], None)
    assert "Blocked squares are" in reading.notes[-1].message.localize()
