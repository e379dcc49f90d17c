"""Check my solver fails each wrong solver, and passes each right one."""

import os
import random
import shutil

import pytest

from solvers import catalogue
from solvers.playground.boards import Boards
from solvers.playground.checking import CHECKS, check, check_case, skeleton
from solvers.playground.project import Project
from solvers.standalone import standalone_program
from tests.support.mutants import c_runners, mutants, python_runners

BOARDS = 400


def seeded_programs(solver):
    """Boards that the check has never seen, from crowded to nearly empty."""
    generator = random.Random(solver)
    for _ in range(BOARDS):
        is_field = solver == "reveal"
        rows, cols = (generator.randint(1, 7 if is_field else 5) for _ in range(2))
        share = generator.choice([0.05, 0.15, 0.3, 0.8] if is_field else [0.1, 0.25, 0.4])
        share = share if is_field or rows * cols <= 16 else 0.35
        cells = [["#*"[is_field] if generator.random() < share else "." for _ in range(cols)]
                 for _ in range(rows)]  # fmt: skip
        options = {}
        for name in ["click"] if is_field else ["start", "exit"]:
            i, j = generator.randrange(rows), generator.randrange(cols)
            options[name], cells[i][j] = f"{i},{j}", cells[i][j] if is_field else "."
        yield catalogue.prepare(solver, "/".join(map("".join, cells)), options)


def exercise(solver, language, code=None):
    grid = catalogue.puzzle_of(solver).presets[0].grid
    text = standalone_program(solver, grid, {"language": language}, code)
    return f"{'//' if language == 'c' else '#'} exercise: {solver}\n{text}"


def with_results(solver, programs):
    """Each with its right board and its every path."""
    complete = "reveal" if solver == "reveal" else "all-paths"
    [run] = python_runners([catalogue.listing_of(complete, {}).source], complete, None)
    return [(program, *run(program)[:2]) for program in programs]


def is_right(solver, run, program, right_board, right_paths):
    if not (result := run(program)):
        return False
    board, paths, answer = result
    if solver == "reveal":
        return board == right_board
    if solver == "all-paths":
        return sorted(paths) == sorted(right_paths)
    is_one_of_them = len(paths) == 1 and paths[0] in right_paths
    return answer == bool(right_paths) and (is_one_of_them if answer else not paths)


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize("solver", CHECKS)
def test_every_one_line_mutant_that_changes_a_result_is_caught(solver, language, tmp_path):
    if language == "c" and not shutil.which("gcc"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("gcc is not installed")
    original = catalogue.listing_of(solver, {"language": language}).source
    codes = mutants(original, language)
    runners = c_runners if language == "c" else python_runners
    unchanged, *runs = runners([original, *codes.values()], solver, tmp_path)
    seeded, cases = with_results(solver, seeded_programs(solver)), CHECKS[solver].cases()
    tried = with_results(solver, (catalogue.prepare(solver, *case) for case in cases))
    assert all(is_right(solver, unchanged, *each) for each in seeded)

    wrong, missed = 0, []
    for (name, code), run in zip(codes.items(), runs, strict=True):
        if all(is_right(solver, run, *each) for each in seeded):
            continue
        wrong += 1
        # The check is slow, so it is given only the grids where the mutant is known to go wrong.
        telling = (
            case
            for case, each in zip(cases, tried, strict=True)
            if not is_right(solver, run, *each)
        )
        source = exercise(solver, language, code)
        if not any(check_case(source, language, solver, case) for case in telling):
            missed.append(name)
    print(f"{solver}, {language}: {wrong} of {len(codes)} are wrong; {len(cases)} grids")
    assert missed == []
    assert wrong > 0.8 * len(codes) > 100


def reasons(source, language):
    return [each.reason.localize() for each in check(Project.of_source(source, language)) if each]


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize("solver", CHECKS)
def test_what_a_right_solver_prints_does_not_count(solver, language):
    head, rest = catalogue.listing_of(solver, {"language": language}).source.split("\n", 1)
    noise = r'"Path 1:\nRow: o\nAnswer: a path.\n"'
    printing = (
        f'printf({noise}); printf("%d %d ", i, j);'
        if language == "c"
        else f'print({noise}, i, j, end=" ")'
    )
    assert reasons(exercise(solver, language, f"{head}\n    {printing}\n{rest}"), language) == []


@pytest.mark.parametrize(
    ("solver", "body", "reason"),
    [
        ("all-paths", r'print("Path 1:\no")', "Paths found by yours: 0."),
        ("reveal", 'print("Row: 0"); exit()', "Cell (0, 0) is still hidden in yours, but 0 in"),
        ("reveal", "shown[i][j] = -3", "is -3 in yours"),
        ("reveal", 'shown[i][j] = "0"; exit()', "is something other than a count in yours"),
    ],
)
def test_printing_the_right_result_does_not_pass(solver, body, reason):
    [found] = reasons(skeleton(solver, "python", "").replace("pass", body), "python")
    assert reason in found


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        (
            "reveal(i + 1, j + 1)",
            "pass",
            "Cell (1, 1) is still hidden in yours, but 3 in the built-in solver.",
        ),
        (
            "shown[i][j] = MINE",
            "shown[i][j] = 1",
            "Cell (0, 0) is 1 in yours, but an opened mine in the built-in solver.",
        ),
        ("def print_board", "shown = [[0] * 3] * 3\ndef print_board", "shown must be 1 by 1"),
    ],
)
def test_a_wrong_board_is_told_by_its_first_cell_that_differs(right, wrong, reason):
    [found] = reasons(exercise("reveal", "python").replace(right, wrong), "python")
    assert found.startswith(reason)


@pytest.mark.parametrize("solver", CHECKS)
def test_an_exercises_boards_are_drawn_however_small(solver):
    boards = Boards()
    for board in catalogue.prepare(solver, *CHECKS[solver].cases()[0]).boards:
        assert boards.declare(board.name, board.cells, print) is not None


WITHOUT_RECURSION = """def reveal(i, j):
    global shown
    shown, todo = [row[:] for row in shown], [(i, j)]
    for i, j in todo:
        near = [(r, c) for r in range(rows) for c in range(cols) if abs(r - i) < 2 > abs(c - j)]
        shown[i][j] = MINE if mines[i][j] else sum(mines[r][c] for r, c in near)
        todo += [cell for cell in near if cell not in todo and shown[i][j] == 0]"""
WITH_A_HELPER = """bool visit(int i, int j) {
    maze[i][j] = 1;
    if (i == goal_i && j == goal_j) { record_path(); return true; }
    return go(i, j + 1) || go(i + 1, j) || go(i, j - 1) || go(i - 1, j);
}
bool go(int i, int j) {
    if (i < 0 || j < 0 || i >= rows || j >= cols || maze[i][j]) return false;
    int *cell = &maze[i][j];
    *cell = 1;
    if (i == goal_i && j == goal_j) { record_path(); return true; }
    if (go(i, j + 1) || go(i + 1, j) || go(i, j - 1) || go(i - 1, j)) return true;
    *cell = 3;
    return false;
}"""


@pytest.mark.parametrize(
    ("source", "language"),
    [
        (exercise("reveal", "python", WITHOUT_RECURSION), "python"),
        (exercise("first-path", "c", WITH_A_HELPER), "c"),
        (exercise("first-path", "python").replace("visit(", "solve("), "python"),
        (exercise("first-path", "python").replace("return False", "return None"), "python"),
        (exercise("all-paths", "python").replace("print(", "list(zip()) and print("), "python"),
    ],
    ids=["without recursion", "with a helper", "renamed", "None for False", "silent"],
)
def test_a_right_solver_of_another_shape_passes(source, language):
    assert reasons(source, language) == []
