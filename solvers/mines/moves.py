"""A game so far, as a link spells it: `0,0_f1,4` opens one cell, then flags another."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from solvers.errors import RefusalError
from solvers.grid import Cell, Grid, read_cell
from solvers.i18n import translatable
from solvers.mines.programs.given import FLAG, HIDDEN
from solvers.tracing.program import Call, Opening, Write

MAX_MOVES = 10_000

_TOGGLED = {HIDDEN: FLAG, FLAG: HIDDEN}


def read_opening(text: str, grid: Grid) -> Opening:
    for count, _ in enumerate(_moves(text, grid), 1):
        if count > MAX_MOVES:
            too_long = translatable("A game may have up to {limit} moves.")
            raise RefusalError("too-large", too_long, limit=MAX_MOVES)
    return partial(_play, text, grid)


def _moves(text: str, grid: Grid) -> Iterator[tuple[bool, Cell]]:
    for found in re.finditer("[^_]+", text):
        yield found[0].startswith("f"), read_cell(found[0].removeprefix("f"), grid, "moves")


def _play(text: str, grid: Grid, names: dict[str, Any], write: Write) -> Iterator[Call]:
    for is_flag, (i, j) in _moves(text, grid):
        row = names["shown"][i]
        if not is_flag:
            yield "reveal", (i, j)
        elif row[j] in _TOGGLED:
            write(0, _TOGGLED[row[j]], row, j)
