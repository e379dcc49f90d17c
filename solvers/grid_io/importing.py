"""The one way from a file to a grid, for the page, `convert` and `solve`."""

from dataclasses import dataclass

from solvers.grid_io import finding, statements, writing
from solvers.grid_io.legend import Choices, Reading
from solvers.grid_io.table import Table
from solvers.grid_io.text import read_grid
from solvers.i18n import RefusalError
from solvers.puzzle import Exchange


@dataclass(frozen=True)
class Imported:
    boards: list[Table]
    number: int
    reading: Reading


def import_grid(data: bytes, exchange: Exchange, choices: Choices) -> Imported:
    """A fault in the chosen board comes back in its reading, so that another can be offered."""
    boards = finding.find_tables(data)
    number, table = finding.choose(boards, choices.board)
    try:
        table.check()
        statements.apply(table)
        reading = exchange.read(table, choices)
    except RefusalError as refusal:
        reading = Reading([], {}, [], refusal)
    reading.notes[:0] = table.notes
    return Imported(boards, number, reading)


def export_grid(text: str, exchange: Exchange, form: str) -> bytes:
    grid = read_grid(text, "".join(exchange.roles.values()))
    return writing.write(form, grid, exchange.array_of(grid))
