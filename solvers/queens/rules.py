"""From a grid of free and blocked squares to the program that places queens on it."""

from solvers.bugs import find_bug
from solvers.errors import RefusalError
from solvers.grid import Grid
from solvers.i18n import translatable
from solvers.puzzle import DEPTH_MARGIN, Options, Warn, is_in_c
from solvers.queens import programs
from solvers.queens.bugs import BUGS
from solvers.queens.programs import all_queens, first_queens, given
from solvers.tracing.listing import Listing, c_source, read_listing, source_of
from solvers.tracing.program import Board, Program

SYMBOLS = "#."
FREE, QUEEN, BLOCKED = 0, 1, 2
MAX_SIZE = 10

_FUNCTIONS = {"all-queens": all_queens.place, "first-queens": first_queens.place}


def listing(solver: str, options: Options) -> Listing:
    if is_in_c(options):
        written = read_listing(c_source(programs.__name__, solver, "is_safe"), "c")
    else:
        written = read_listing(source_of(_FUNCTIONS[solver], given.is_safe), "python")
    if "bug" in options:
        return find_bug(BUGS, options["bug"], solver).put_into(written)
    return written


def prepare(solver: str, grid: Grid, options: Options, _warn: Warn) -> Program:
    if error := size_error(grid):
        raise error
    code = listing(solver, options)
    return Program(
        code,
        entry=code.recursive[0],
        arguments=(0,),
        max_depth=len(grid) + DEPTH_MARGIN,
        boards=(Board("board", cells_of(grid)),),
        constants={"n": len(grid)},
        grid=grid,
    )


def cells_of(grid: Grid) -> list[list[int]]:
    return [[BLOCKED if symbol == "#" else FREE for symbol in row] for row in grid]


def size_error(grid: Grid) -> RefusalError | None:
    rows, cols = len(grid), len(grid[0])
    if rows == cols <= MAX_SIZE:
        return None
    text = translatable(
        "The grid is {rows} by {cols}. Queens need a square one, of at most {limit} by {limit}."
    )
    return RefusalError("bad-grid", text, rows=rows, cols=cols, limit=MAX_SIZE)


def draw_board(board: list[list[int]]) -> list[str]:
    return ["".join(".Q#"[cell] for cell in row) for row in board]
