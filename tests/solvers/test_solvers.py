import hashlib
import inspect
import json
from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.maze.programs import all_paths
from solvers.mines.rules import draw_board
from tests.support.grids import CLASSIC_5X5, CLASSIC_MAZE, CLASSIC_MINES, empty_field, open_room
from tests.support.running import all_events, solve, untraced

SHIFTS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
ORDERS = st.sampled_from(["".join(order) for order in permutations("RDLU")])


@st.composite
def grids(draw, symbols, side):
    height, width = draw(st.integers(1, side)), draw(st.integers(1, side))
    rows = [[draw(st.sampled_from(symbols)) for _ in range(width)] for _ in range(height)]
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    return rows, draw(cells), draw(cells)


RECURSIVE = ("all-paths", "first-path", "depth-first")


def text(rows):
    return "/".join(map("".join, rows))


def simple_paths(rows, start, goal, order):
    """Every path in the order of directions, found breadth first and then sorted."""
    free = {(i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell == "."}
    growing, found = [((), [start])], []
    for turns, path in growing:
        if path[-1] == goal:
            found.append((turns, path))
            continue
        for turn, letter in enumerate(order):
            cell = (path[-1][0] + SHIFTS[letter][0], path[-1][1] + SHIFTS[letter][1])
            if cell in free and cell not in path:
                growing.append(((*turns, turn), [*path, cell]))
    return [path for _, path in sorted(found)], len(growing)


def flooded(rows, click):
    cells = set(product(range(len(rows)), range(len(rows[0]))))

    def near(cell):
        return {c for c in cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1}

    def face(cell):
        count = sum(rows[i][j] == "*" for i, j in near(cell))
        return "*" if rows[cell[0]][cell[1]] == "*" else str(count)

    shown = {click}
    while more := {n for cell in shown if face(cell) == "0" for n in near(cell)} - shown:
        shown |= more
    return [
        "".join(face((i, j)) if (i, j) in shown else "?" for j in range(len(rows[0])))
        for i in range(len(rows))
    ]


@given(grids("...#", 4), ORDERS)
def test_maze_solvers_agree_with_a_search_that_does_not_recurse(drawn, order):
    rows, start, goal = drawn
    for i, j in (start, goal):
        rows[i][j] = "."
    options = {"order": order, "start": "{},{}".format(*start), "exit": "{},{}".format(*goal)}
    paths, prefixes = simple_paths(rows, start, goal, order)
    every, first, deep = (solve(name, text(rows), **options) for name in RECURSIVE)
    assert (every.paths, every.calls) == (paths, prefixes)
    assert first.paths == deep.paths == paths[:1]
    assert deep.calls <= text(rows).count(".")
    marked = {(i, j) for i, row in enumerate(first.boards[0]) for j, v in enumerate(row) if v == 1}
    assert marked == set(paths[0] if paths else ())


@given(grids("......*", 7))
def test_reveal_agrees_with_a_flood_that_does_not_recurse(drawn):
    rows, click, _ = drawn
    outcome = solve("reveal", text(rows), click="{},{}".format(*click))
    board = draw_board(outcome.boards)
    assert board == flooded(rows, click)
    assert outcome.calls == 1 + 8 * "".join(board).count("0")


@pytest.mark.parametrize("solver", catalogue.SOLVERS)
def test_tracing_changes_nothing_that_the_plain_function_does(solver):
    puzzle = catalogue.SOLVERS[solver]
    for preset in puzzle.presets:
        program, found = catalogue.prepare(solver, preset.grid, {}), []
        names, run = untraced(program, lambda *_, found=found: found.append(None))
        run()
        outcome = solve(solver, preset.grid)
        assert outcome.boards == [names[board.name] for board in program.boards]
        assert len(outcome.paths) == len(found)


def test_the_listing_is_the_source_file_and_an_order_edits_it():
    listing = catalogue.listing_of("all-paths", {})
    assert listing.annotated().startswith(inspect.getsource(all_paths.visit))
    assert "role" not in listing.source
    lines = catalogue.listing_of("all-paths", {"order": "uldr"}).source.splitlines()
    assert [line.strip() for line in lines[5:7]] == ["if is_open(i - 1, j):", "visit(i - 1, j)"]


@pytest.mark.parametrize(
    ("solver", "grid", "calls", "depth", "paths"),
    [
        ("all-paths", CLASSIC_MAZE, 112, 27, 4),
        ("first-path", CLASSIC_MAZE, 23, 15, 1),
        ("all-paths", open_room(4), 1271, 15, 184),
        ("reveal", CLASSIC_MINES, 177, 23, 0),
        ("sweep", CLASSIC_MINES, 260, 23, 0),
        ("sweep", CLASSIC_5X5, 25, 1, 0),
    ],
)
def test_the_classic_figures(solver, grid, calls, depth, paths):
    outcome = solve(solver, grid)
    assert (outcome.calls, outcome.max_depth, len(outcome.paths)) == (calls, depth, paths)


@pytest.mark.parametrize("name", ["steps-v1.json", "steps-of-bugs-and-c-v1.json"])
def test_released_step_numbers_never_move(name):
    """Links name a step by its number."""
    sample = Path(__file__).parents[1] / "samples" / name
    for case in json.loads(sample.read_text(encoding="utf-8")):
        events = all_events(
            catalogue.prepare(case["solver"], case["grid"], case.get("settings", {}))
        )
        digest = hashlib.sha256(json.dumps(events).encode()).hexdigest()
        assert (len(events), digest) == (case["steps"], case["sha256"])


def test_a_flood_goes_on_from_the_board_so_far_and_leaves_flags():
    outcome = solve("reveal", "...*/..../....", click="0,0", shown="????/????/?F?0")
    assert draw_board(outcome.boards) == ["001?", "0011", "0F00"]


def test_start_equals_exit():
    outcome = solve("all-paths", ".../.$./...")
    assert (outcome.paths, outcome.calls) == ([[(1, 1)]], 1)


@pytest.mark.parametrize(
    ("start", "cause"), [("0,0", "0,0 is inside a wall"), ("3,1", "3,1 is off")]
)
def test_an_end_in_a_wall_or_off_the_grid_is_named(start, cause):
    with pytest.raises(RefusalError, match=cause):
        solve("all-paths", "###/#.#/###", start=start)


@pytest.mark.parametrize("grid", ["S.#E/..#.", ".#./S#E/.#."])
@pytest.mark.parametrize("solver", catalogue.MAZE.solvers)
def test_no_path_ends_and_nothing_wraps_round(solver, grid):
    outcome = solve(solver, grid)
    assert (outcome.status, outcome.paths) == ("done", [])


def test_counts_do_not_wrap_round():
    assert draw_board(solve("sweep", "...*/..../....").boards) == ["001*", "0011", "0000"]


def test_the_largest_empty_minefield_finishes():
    outcome = solve("reveal", empty_field(256), click="0,0")
    assert (outcome.status, outcome.calls, outcome.max_depth) == ("done", 524_289, 65_536)
    assert set(draw_board(outcome.boards)) == {"0" * 256}


def test_a_whole_game_is_one_run():
    outcome = solve("reveal", "...*/..../....", moves="f2,1_f0,3_0,0_f0,0_f2,1", click="2,1")
    assert draw_board(outcome.boards) == ["001F", "0011", "0000"]
    assert solve("reveal", ".*.", moves="0,0").calls == 1
