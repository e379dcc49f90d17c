"""The one way from a file to a grid, for the page, `convert` and `solve`."""

from dataclasses import dataclass

from solvers.errors import RefusalError
from solvers.grid_io import finding, statements, writing
from solvers.grid_io.codec import GridCodec
from solvers.grid_io.legend import Choices, ImportResult
from solvers.grid_io.table import Table
from solvers.grid_io.text import read_grid


@dataclass(frozen=True)
class Imported:
    boards: list[Table]
    number: int
    reading: ImportResult


def import_grid(data: bytes, codec: GridCodec, choices: Choices) -> Imported:
    """An error in the chosen board comes back in its reading, so that another can be offered."""
    boards = finding.find_tables(data)
    number, table = finding.choose(boards, choices.board)
    try:
        table.check()
        statements.apply(table)
        reading = codec.read(table, choices)
    except RefusalError as refusal:
        reading = ImportResult([], {}, [], refusal)
    reading.notes[:0] = table.notes
    return Imported(boards, number, reading)


def export_grid(text: str, codec: GridCodec, form: str) -> bytes:
    grid = read_grid(text, "".join(codec.roles.values()))
    return writing.write(form, grid, codec.array_of(grid))
