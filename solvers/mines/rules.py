"""From a minefield's grid to the program that opens it, and from its boards to text."""

from collections.abc import Callable

from solvers.bugs import Bug, find_bug
from solvers.errors import RefusalError
from solvers.grid import Cell, Grid, find_cells, read_cell
from solvers.grid_io.text import read_grid
from solvers.i18n import Message, translatable
from solvers.mines import programs
from solvers.mines.bugs import BUGS, ZERO_MEANS_HIDDEN
from solvers.mines.moves import read_opening
from solvers.mines.programs import flood, flood_queue
from solvers.mines.programs.given import FLAG, HIDDEN, MINE
from solvers.mines.reading import array_of
from solvers.puzzle import DEPTH_MARGIN, Options, Warn, is_in_c
from solvers.tracing.events import REVEAL
from solvers.tracing.listing import Listing, c_source, read_listing, source_of
from solvers.tracing.program import Board, Program
from solvers.tracing.roles import DRIVER, ITERATIVE

SYMBOLS = "*."

_FUNCTIONS: dict[str, tuple[Callable[..., object], ...]] = {
    "reveal": (flood.reveal, flood.count),
    "sweep": (flood.reveal, flood.count, flood.sweep),
    "reveal-queue": (flood_queue.reveal, flood_queue.is_hidden, flood.count),
}
_IMPORTS = {"reveal-queue": "from collections import deque\n\n"}
_C_PARTS = {
    "reveal": ("reveal", "count"),
    "sweep": ("reveal", "count", "sweep"),
    "reveal-queue": ("reveal-queue", "is_hidden", "count"),
}
_VALUES = {"?": HIDDEN, "F": FLAG, "*": MINE} | {str(count): count for count in range(9)}
_SYMBOL_OF = {value: symbol for symbol, value in _VALUES.items()}


def listing(solver: str, options: Options) -> Listing:
    if is_in_c(options):
        written = read_listing(c_source(programs.__name__, *_C_PARTS[solver]), "c")
    else:
        source = _IMPORTS.get(solver, "") + source_of(*_FUNCTIONS[solver])
        written = read_listing(source, "python")
    bug = _bug_of(solver, options)
    return bug.put_into(written) if bug else written


def prepare(solver: str, grid: Grid, options: Options, warn: Warn) -> Program:
    rows, cols = len(grid), len(grid[0])
    shown = _read_shown(options["shown"], grid) if "shown" in options else ["?" * cols] * rows
    click = read_cell(options["click"], grid, "click") if "click" in options else None
    if solver == "sweep":
        if click:
            warn(Message(translatable("sweep opens the whole board, so the click is not used.")))
    elif not click and "moves" not in options:
        click = _suggested_click(grid, shown)
        guess = translatable("No click was given, so this is {row},{col}. Choose with --click.")
        warn(Message(guess, {"row": click[0], "col": click[1]}))
    code = listing(solver, options)
    entry, *_ = code.names_at(DRIVER) + code.recursive + code.names_at(ITERATIVE)
    return Program(
        code,
        entry=entry if click or solver == "sweep" else None,
        arguments=click if click and solver != "sweep" else (),
        max_depth=rows * cols + DEPTH_MARGIN,
        boards=(
            _shown_board(shown, _bug_of(solver, options)),
            Board("mines", array_of(grid).cells),
        ),
        constants={"rows": rows, "cols": cols, "HIDDEN": HIDDEN, "MINE": MINE},
        opening=read_opening(options["moves"], grid) if "moves" in options else None,
        grid=grid,
        settings={"click": "{},{}".format(*click)} if click else {},
    )


def draw_board(boards: list[list[list[int]]]) -> list[str]:
    return ["".join(_SYMBOL_OF[value] for value in row) for row in boards[0]]


def _bug_of(solver: str, options: Options) -> Bug | None:
    return find_bug(BUGS, options["bug"], solver) if "bug" in options else None


def _shown_board(shown: Grid, bug: Bug | None) -> Board:
    cells = [[_VALUES[symbol] for symbol in row] for row in shown]
    if bug is not ZERO_MEANS_HIDDEN:
        return Board("shown", cells, REVEAL)
    zeroed = [[0 if cell == HIDDEN else cell for cell in row] for row in cells]
    return Board("shown", zeroed, REVEAL, seen=cells)


def _read_shown(text: str, grid: Grid) -> Grid:
    shown = read_grid(text, "".join(_VALUES))
    if (len(shown), len(shown[0])) != (len(grid), len(grid[0])):
        raise RefusalError(
            "bad-grid",
            translatable("shown must be {rows} by {cols}, as the grid is."),
            rows=len(grid),
            cols=len(grid[0]),
        )
    return shown


def _suggested_click(grid: Grid, shown: Grid) -> Cell:
    """The first hidden cell that floods, or else the first that is safe."""
    first_safe = None
    for i, j in find_cells(shown, "?"):
        if grid[i][j] != "*":
            if not _touches_mine(grid, i, j):
                return i, j
            first_safe = first_safe or (i, j)
    return first_safe or (0, 0)


def _touches_mine(grid: Grid, i: int, j: int) -> bool:
    return any("*" in row[max(j - 1, 0) : j + 2] for row in grid[max(i - 1, 0) : i + 2])
