"""What a puzzle supplies so that its grids can be imported and exported."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from solvers.grid import Grid
from solvers.grid_io.legend import Choices, ImportResult
from solvers.grid_io.table import Table
from solvers.grid_io.writing import Array


@dataclass(frozen=True)
class GridCodec:
    """How a puzzle's grids come from other programs' files, and go to them."""

    roles: Mapping[str, str]
    """What a symbol may mean, with its spelling in grid text."""
    read: Callable[[Table, Choices], ImportResult]
    array_of: Callable[[Grid], Array]
