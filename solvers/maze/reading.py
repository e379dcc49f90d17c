"""From a table to a maze with one start and one exit, and from a maze to its array."""

from solvers.errors import RefusalError
from solvers.grid import Cell, Grid, border_cells, find_cells, reachable
from solvers.grid_io.legend import (
    Choices,
    ImportResult,
    chosen_roles,
    count_symbols,
    spelled,
    stray_error,
)
from solvers.grid_io.table import Note, Table, note
from solvers.grid_io.writing import Array
from solvers.i18n import translatable
from solvers.maze import rules
from solvers.maze.symbols import Roles, guess_roles

ROLES = {"wall": "#", "open": ".", "start": "S", "exit": "E", "both": "$"}

_BY_FILE = {
    "start": translatable("The start is {row},{col}, as the text beside the grid says."),
    "exit": translatable("The exit is {row},{col}, as the text beside the grid says."),
}
_BY_OPENING = {
    "start": translatable("No start is marked, so it is the opening in the border at {row},{col}."),
    "exit": translatable("No exit is marked, so it is the opening in the border at {row},{col}."),
}
_BY_ORDER = {
    "start": translatable("No start is marked, so it is the first open cell, {row},{col}."),
    "exit": translatable("No exit is marked, so it is the last open cell, {row},{col}."),
}


def read(table: Table, choices: Choices) -> ImportResult:
    counts = count_symbols(table)
    roles, notes = guess_roles(table, counts, chosen_roles(table, counts, choices, "wall"))
    reading = ImportResult(spelled(table, roles, ROLES), roles, notes, stray_error(table, roles))
    if not reading.error:
        try:
            start, goal = _ends(table, reading, choices)
        except RefusalError as refusal:
            reading.error = refusal
        else:
            reading.grid = rules.with_ends(reading.grid, start, goal)
            if choices.swap_ends:
                _swap_ends(reading, start, goal)
    if reading.error and choices.swap_ends:
        reading.roles = _swapped(reading.roles)
    return reading


def _swap_ends(reading: ImportResult, start: Cell, goal: Cell) -> None:
    """The notes on how the ends were found are no longer true, so one takes their place."""
    reading.grid = rules.with_ends(reading.grid, goal, start)
    reading.roles = _swapped(reading.roles)
    text = translatable("The ends were swapped: the start is {start}, and the exit is {exit}.")
    reading.notes = [each for each in reading.notes if each.flag not in {"--start", "--exit"}]
    reading.notes.append(note(text, start="{},{}".format(*goal), exit="{},{}".format(*start)))


def _swapped(roles: Roles) -> Roles:
    other: dict[str | None, str] = {"start": "exit", "exit": "start"}
    return {symbol: other.get(role, role) for symbol, role in roles.items()}


def array_of(grid: Grid) -> Array:
    places = {"start": rules.marked_end(grid, "start"), "goal": rules.marked_end(grid, "exit")}
    return Array("maze", rules.cells_of(grid), f"{rules.WALL} = wall, {rules.OPEN} = open", places)


def _ends(table: Table, reading: ImportResult, choices: Choices) -> tuple[Cell, Cell]:
    grid, notes = reading.grid, reading.notes
    ends = {end: rules.given_end(grid, end, text) for end, text in choices.ends.items()}
    floor = find_cells(grid, ".SE$")
    if not floor:
        raise RefusalError("bad-grid", translatable("The maze has no open cell."))
    if "start" not in ends and find_cells(grid, "S$"):
        ends["start"] = rules.marked_end(grid, "start")
    exits = [] if "exit" in ends else find_cells(grid, "E$")
    if len(exits) == 1:
        ends["exit"] = exits[0]
    for end, (row, col) in _stated_ends(table, set(floor)).items():
        if end in ends or (end == "exit" and exits):
            continue
        if (row, col) in floor:
            ends[end] = (row, col)
            notes.append(note(_BY_FILE[end], f"--{end}", row=row, col=col))
        else:
            text = translatable(
                "The text beside the grid names {row},{col}, which is not an open cell."
            )
            notes.append(note(text, f"--{end}", row=row, col=col))
    if "start" not in ends:
        ends["start"] = _unmarked(grid, "start", floor, [*ends.values(), *exits], notes)
    if len(exits) > 1:
        within_reach = reachable(grid, ends["start"], ".SE$")
        row, col = ends["exit"] = next((cell for cell in exits if cell in within_reach), exits[0])
        text = translatable("There are {count} exits, and the one at {row},{col} is used.")
        notes.append(note(text, "--exit", count=len(exits), row=row, col=col))
    if "exit" not in ends:
        ends["exit"] = _unmarked(grid, "exit", floor, [ends["start"]], notes)
    return ends["start"], ends["exit"]


def _stated_ends(table: Table, floor: set[Cell]) -> dict[str, Cell]:
    """A file may put the column first, or count from 1. The reading that fits its maze is taken."""
    readings = (
        {
            end: (a - base, b - base) if by_row else (b - base, a - base)
            for end, (a, b) in table.ends.items()
        }
        for base in (0, 1)
        for by_row in (True, False)
    )
    return next((ends for ends in readings if set(ends.values()) <= floor), table.ends)


def _unmarked(
    grid: Grid, end: str, floor: list[Cell], taken: list[Cell], notes: list[Note]
) -> Cell:
    used = set(taken)
    openings = [(i, j) for i, j in border_cells(grid) if grid[i][j] != "#" and (i, j) not in used]
    # A maze is entered from the top or the left, even if an opening on the right is higher up.
    openings.sort(key=lambda cell: cell[0] > 0 and (cell[1] > 0 or cell[0] == len(grid) - 1))
    # A maze's only opening, if it is in the lower half, is its way out.
    if end == "start" and not taken and len(openings) == 1 and openings[0] > floor[len(floor) // 2]:
        openings = []
    cells = openings or [cell for cell in floor if cell not in used] or floor
    row, col = cells[0 if end == "start" else -1]
    notes.append(note((_BY_OPENING if openings else _BY_ORDER)[end], f"--{end}", row=row, col=col))
    return row, col
