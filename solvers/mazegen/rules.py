"""From a size and a seed to the program that builds a maze, and to the finished maze."""

from collections.abc import Callable
from random import Random

from solvers.errors import RefusalError, read_number
from solvers.grid import Grid
from solvers.i18n import translatable
from solvers.mazegen import programs
from solvers.mazegen.programs import backtracker, division
from solvers.puzzle import DEPTH_MARGIN, Options, Warn, is_in_c
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.listing import Listing, c_source, read_listing, source_of
from solvers.tracing.program import Board, Program
from solvers.tracing.tracer import Run

OPEN, WALL = 0, 2
MAX_SEED = 999_999_999
MIN_SIDE = 3

_FUNCTIONS: dict[str, tuple[Callable[..., object], ...]] = {
    "backtracker": (backtracker.carve, backtracker.is_rock, backtracker.ways),
    "division": (division.divide, division.pick),
}


def listing(solver: str, options: Options) -> Listing:
    if is_in_c(options):
        return read_listing(c_source(programs.__name__, solver), "c")
    return read_listing(source_of(*_FUNCTIONS[solver]), "python")


def prepare(solver: str, grid: Grid, options: Options, _warn: Warn) -> Program:
    """The grid gives only the size."""
    rows, cols = len(grid), len(grid[0])
    if min(rows, cols) < MIN_SIDE:
        raise RefusalError("bad-grid", translatable("A maze to be built must be at least 3 by 3."))
    seed = read_number("seed", options.get("seed", "1"), 0, MAX_SEED)
    height, width = _last_room(rows), _last_room(cols)
    divides = solver == "division"
    cells = [
        [OPEN if divides and 0 < i <= height and 0 < j <= width else WALL for j in range(cols)]
        for i in range(rows)
    ]
    code = listing(solver, options)
    return Program(
        code,
        entry=code.recursive[0],
        arguments=(1, 1, height, width) if divides else (1, 1),
        max_depth=rows * cols + DEPTH_MARGIN,
        boards=(Board("maze", cells),),
        constants={"rows": rows, "cols": cols, "dice": Random(seed)},
        grid=grid,
        settings={"seed": str(seed)},
    )


def draw_board(boards: list[list[list[int]]]) -> list[str]:
    """Grid text, with the ends in opposite corners."""
    rows = [["#" if cell == WALL else "." for cell in row] for row in boards[0]]
    i, j = _last_room(len(rows)), _last_room(len(rows[0]))
    rows[i][j] = "E"
    rows[1][1] = "$" if (i, j) == (1, 1) else "S"
    return ["".join(row) for row in rows]


def generate(solver: str, rows: int, cols: int, seed: int, loops: int) -> list[str]:
    """The maze that the lesson builds, with one wall knocked out for each loop."""
    program = prepare(solver, ["." * cols] * rows, {"seed": str(seed)}, lambda _: None)
    cursor = TraceCursor(program.header(), Run(program).batches())
    cursor.go_to_end()
    (cells,) = cursor.boards
    between_rooms = [
        (i, j)
        for i in range(1, _last_room(rows) + 1)
        for j in range(1, _last_room(cols) + 1)
        if (i + j) % 2 and cells[i][j] == WALL
    ]
    if loops > len(between_rooms):
        text = translatable("A {rows} by {cols} maze has room for at most {most} loops.")
        raise RefusalError("bad-number", text, rows=rows, cols=cols, most=len(between_rooms))
    dice = Random(seed)
    for i, j in sorted(between_rooms, key=lambda _: dice.random())[:loops]:
        cells[i][j] = OPEN
    return draw_board([cells])


def _last_room(side: int) -> int:
    """Rooms lie at odd places, so an even side has a thick wall."""
    return (side - 1) // 2 * 2 - 1
