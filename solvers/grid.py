"""Grids of symbols, and positions on them."""

import re
import unicodedata
from collections.abc import Sequence

from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable

MAX_SIDE = 256

Cell = tuple[int, int]
Grid = Sequence[str]


def find_cells(grid: Grid, symbols: str) -> list[Cell]:
    """The cells that hold one of the symbols, in reading order."""
    pattern = re.compile(f"[{re.escape(symbols)}]")
    return [(i, found.start()) for i, row in enumerate(grid) for found in pattern.finditer(row)]


def read_cell(text: str, grid: Grid, setting: str) -> Cell:
    """Read `row,col`, which must lie on the grid."""
    plain = unicodedata.normalize("NFKC", text).strip("() ")
    found = re.fullmatch(r"(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})", plain)
    if not found:
        raise RefusalError(
            "bad-cell",
            translatable("{setting} must be a row and a column, such as 0,2, not {value}."),
            setting=setting,
            value=quoted(text),
        )
    row, col = int(found[1]), int(found[2])
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
        raise RefusalError(
            "bad-cell",
            translatable(
                "{setting} {row},{col} is off the grid: "
                "rows go from 0 to {last_row}, and columns from 0 to {last_col}."
            ),
            setting=setting,
            row=row,
            col=col,
            last_row=len(grid) - 1,
            last_col=len(grid[0]) - 1,
        )
    return row, col


def border_cells(rows: Sequence[Sequence[str]]) -> list[Cell]:
    """In reading order."""
    height, width = len(rows), len(rows[0])
    return [
        (i, j)
        for i in range(height)
        for j in (range(width) if i in {0, height - 1} else sorted({0, width - 1}))
    ]


def reachable(rows: Sequence[Sequence[str]], first: Cell, symbols: str) -> set[Cell]:
    """The cells that can be walked to over those symbols."""
    seen, waiting = {first}, [first]
    for i, j in waiting:
        for row, col in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
            inside = 0 <= row < len(rows) and 0 <= col < len(rows[0])
            if inside and (row, col) not in seen and rows[row][col] in symbols:
                seen.add((row, col))
                waiting.append((row, col))
    return seen
