"""The solvers that keep a stack or a queue, held against the recursive ones."""

import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.tracing.trace_file import read_head
from tests.support.grids import CLASSIC_MAZE, empty_field, open_room
from tests.support.running import all_events, solve, untraced
from webapp.cli import main

LOOPS = ("explicit-stack", "breadth-first", "reveal-queue")
SHIFTS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
MAX_TABLED_VALUES = 200_000


@st.composite
def boards(draw, symbols):
    height, width = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    rows = [[draw(st.sampled_from(symbols)) for _ in range(width)] for _ in range(height)]
    return rows, st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))


@st.composite
def mazes(draw):
    rows, cells = draw(boards("...#"))
    options = {"order": "".join(draw(st.permutations("RDLU")))}
    for end in ("start", "exit"):
        i, j = draw(cells)
        rows[i][j], options[end] = ".", f"{i},{j}"
    return "/".join(map("".join, rows)), options


@st.composite
def games(draw):
    rows, cells = draw(boards("......*"))
    moves = draw(st.lists(st.tuples(st.sampled_from(["", "f"]), cells), min_size=1, max_size=5))
    spelled = "_".join(f"{flag}{i},{j}" for flag, (i, j) in moves)
    return "/".join(map("".join, rows)), {"moves": spelled}


def events_of(solver, grid, options):
    return all_events(catalogue.prepare(solver, grid, options))


def piles(events):
    """The cells of the call stack, or of the list, after each change until a path is found."""
    pile = []
    for kind, _, *fields in events:
        if kind == "solution":
            return
        if kind == "visit":
            pile.append(fields[1])
        elif kind == "backtrack":
            pile.pop()
        elif kind == "splice":
            _, start, removed, added = fields
            pile[start : start + removed] = [entry[:2] for entry in added]
        else:
            continue
        yield tuple(pile)


def distances(grid, start, order):
    """Of each cell within reach, ring by ring, in the order that a queue meets them."""
    rows = grid.split("/")
    free = {(i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell != "#"}
    found, ring = {start: 0}, [start]
    while ring:
        far = found[ring[0]] + 1
        around = ((i + SHIFTS[way][0], j + SHIFTS[way][1]) for i, j in ring for way in order)
        ring = [cell for cell in dict.fromkeys(around) if cell in free and cell not in found]
        found |= dict.fromkeys(ring, far)
    return found


@given(mazes())
def test_the_list_holds_the_call_stacks_cells_at_every_change(maze):
    recursion, loop = (events_of(name, *maze) for name in ("depth-first", "explicit-stack"))
    assert list(piles(loop)) == list(piles(recursion))


@given(mazes())
def test_explicit_stack_finds_what_depth_first_does(maze):
    grid, options = maze
    recursion, loop = (solve(name, grid, **options) for name in ("depth-first", "explicit-stack"))
    assert (loop.paths, loop.boards) == (recursion.paths, recursion.boards)
    assert (loop.cells_entered, loop.max_waiting) == (recursion.calls, recursion.max_depth)


@given(mazes())
def test_breadth_first_enters_the_nearest_cells_first_and_finds_a_shortest_path(maze):
    program = catalogue.prepare("breadth-first", *maze)
    start, goal = program.arguments, program.constants["goal"]
    far = distances(maze[0], start, maze[1]["order"])
    marked = [event[3:5] for event in all_events(program) if event[0] == "write"]
    paths = solve("breadth-first", maze[0], **maze[1]).paths
    assert marked == list(far)[: len(marked) if goal in far else None]
    assert [(path[0], path[-1]) for path in paths] == [(start, goal)] * (goal in far)
    for path in paths:
        assert [far[cell] for cell in path] == list(range(far[goal] + 1))
        assert all(abs(i - r) + abs(j - c) == 1 for (i, j), (r, c) in pairwise(path))


@given(mazes())
def test_the_traces_path_is_the_one_in_the_programs_own_table(maze):
    tables, program = [], catalogue.prepare("breadth-first", *maze)
    untraced(program, tables.append)[1]()
    for path, added_by in zip(
        solve("breadth-first", maze[0], **maze[1]).paths, tables, strict=True
    ):
        assert [added_by[cell] for cell in path[1:]] == path[:-1]


@given(games())
def test_a_game_by_queue_leaves_the_board_that_recursion_does(game):
    recursion, loop = (solve(name, game[0], **game[1]) for name in ("reveal", "reveal-queue"))
    assert loop.boards == recursion.boards
    assert loop.cells_entered == sum(cell >= 0 for row in loop.boards[0] for cell in row)


@settings(max_examples=25)
@given(st.tuples(st.sampled_from(LOOPS[:2]), mazes()) | st.tuples(st.just(LOOPS[2]), games()))
def test_c_moves_the_same_entries_as_python(case):
    solver, (grid, options) = case

    def story(language):
        events = events_of(solver, grid, options | {"language": language})
        return [(e[0], *e[2:]) for e in events if e[0] not in {"line", "local", "global"}]

    assert story("c") == story("python")


def test_the_longest_search_needs_no_more_distinct_entries_than_a_trace_may_have():
    side = 32
    walled_in = open_room(side)[: -side - 2] + "#/" + "." * (side - 2) + "#E"
    events = events_of("explicit-stack", walled_in, {})
    entries = {e[3][1] for e in events if e[0] == "set"}
    entries |= {entry for e in events if e[0] == "splice" for entry in e[5]}
    assert side**2 < len(entries) < side**2 * MAX_TABLED_VALUES / 256**2


@pytest.mark.parametrize(
    ("solver", "grid", "totals"),
    [
        ("explicit-stack", "S../.#./..E", (5, 5)),
        ("breadth-first", "S../.#./..E", (8, 2)),
        ("breadth-first", "$", (1, 1)),
        ("reveal-queue", empty_field(3), (9, 5)),
    ],
)
def test_the_command_counts_cells_and_writes_version_3(solver, grid, totals, tmp_path, capsys):
    file, trace = tmp_path / "grid.txt", tmp_path / "run.rltrace"
    file.write_text(grid.replace("/", "\n"), encoding="utf-8")
    assert main(["solve", str(file), "--solver", solver, "--json", "--trace", str(trace)]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["cells_entered"], printed["max_waiting"]) == totals
    assert read_head(trace.read_bytes())["version"] == 3


def test_a_bug_is_refused_with_the_reason():
    with pytest.raises(RefusalError, match="breadth-first has no bugs"):
        solve("breadth-first", CLASSIC_MAZE, bug="no-mark")
