"""A listing with everything that it needs to run."""

from dataclasses import dataclass, field
from typing import Any

from solvers.tracing.events import WRITE
from solvers.tracing.listing import Listing


@dataclass(frozen=True)
class Board:
    """A 2-D array that the listing knows by `name`, as it is before the run."""

    name: str
    cells: list[list[int]]
    write_kind: str = WRITE

    def copy_cells(self) -> list[list[int]]:
        return [row.copy() for row in self.cells]


@dataclass(frozen=True)
class Program:
    listing: Listing
    entry: str
    arguments: tuple[object, ...]
    max_depth: int
    boards: tuple[Board, ...] = ()
    constants: dict[str, object] = field(default_factory=dict)

    def fresh_globals(self) -> dict[str, Any]:
        return self.constants | {board.name: board.copy_cells() for board in self.boards}
