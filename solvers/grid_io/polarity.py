"""Whether a picture shows dark walls on a light ground, or light walls on a dark one.

Without its border, a maze of either kind looks much like one of the other. What tells them apart
is that true walls go all round, and true corridors join up.
"""

from collections import Counter

from solvers.grid import border_cells, reachable
from solvers.grid_io.table import Table

_MAX_OPENINGS = 4
_MAX_PARTS = 3
_MIN_SIDE_WITHIN_MARGIN = 7


class Enclosure:
    """One reading of a picture, with the commonest colour of its border taken for the wall."""

    def __init__(self, table: Table, has_light_walls: bool) -> None:
        self.table = table
        border = Counter(table.rows[i][j] for i, j in border_cells(table.rows))
        self.wall = border.most_common(1)[0][0]
        self.openings = border.total() - border[self.wall]
        self.rows = ["".join(".#"[cell == self.wall] for cell in row) for row in table.rows]
        self.floor = {
            (i, j) for i, row in enumerate(self.rows) for j, cell in enumerate(row) if cell == "."
        }
        others = Counter(table.rows[i][j] for i, j in self.floor).most_common(1)
        wall, *floor = (table.colours[s].brightness for s in (self.wall, *dict(others)))
        corners = {self.rows[i][j] for i in (0, -1) for j in (0, -1)}
        self.is_closed = (
            bool(floor)
            and (wall > floor[0]) == has_light_walls
            and self.openings <= _MAX_OPENINGS
            and corners == {"#"}
        )
        self.parts = self._count_parts() if self.is_closed else 0

    @property
    def rank(self) -> int:
        return self.is_closed + (self.parts == 1)

    def is_certain(self) -> bool:
        """Joined corridors, with walls that branch from the border, which a margin cannot have."""
        if self.parts != 1 or min(len(self.rows), len(self.rows[0])) < 3:
            return False
        inner = [row[1:-1] for row in self.rows[1:-1]]
        ring = Counter(inner[i][j] for i, j in border_cells(inner))
        return min(ring["#"], ring["."]) > _MAX_OPENINGS

    def is_maze(self) -> bool:
        """Corridors that fill the space within the walls, as a few obstacles in a field do not."""
        height, width = len(self.rows), len(self.rows[0])
        if not 0 < self.parts <= _MAX_PARTS or len(self.floor) * 4 < height * width:
            return False
        rows, cols = zip(*self.floor, strict=True)
        # A side of even length has a wall two cells thick.
        return (
            max(min(rows), min(cols)) <= 1
            and max(rows) >= height - 3 + height % 2
            and max(cols) >= width - 3 + width % 2
            and any("#" in row[1:-1] for row in self.rows[1:-1])
        )

    def _count_parts(self) -> int:
        left, parts = set(self.floor), 0
        while left and parts <= _MAX_PARTS:
            left -= reachable(self.rows, min(left), ".")
            parts += 1
        return parts


def is_better(light: Enclosure, dark: Enclosure | None) -> bool:
    """Dark walls are the usual kind, so they win unless the other reading is the better maze."""
    if not light.is_maze():
        return False
    if dark is None or light.rank != dark.rank:
        return dark is None or light.rank > dark.rank
    # If one reading lies within the other, what is round it is a margin.
    margin = len(dark.rows) - len(light.rows)
    is_large = min(len(light.rows), len(light.rows[0])) >= _MIN_SIDE_WITHIN_MARGIN
    return is_large and (margin > 2 or (margin > 0 and not light.openings))
