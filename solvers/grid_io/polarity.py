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
_WIDE_MARGIN = 4
"""Cells of margin, on two opposite sides together, that are more than any maze's own wall."""
_MIN_CELLS_WITHIN_NARROW_MARGIN = 30
"""Smaller, a light maze in a dark margin is likelier a dark maze with a corridor all round."""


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
        self.part_sizes = self._part_sizes() if self.is_closed else []
        self.parts = len(self.part_sizes)
        self.height, self.width = len(self.rows), len(self.rows[0])

    @property
    def rank(self) -> int:
        return self.is_closed + (self.parts == 1)

    def is_certain(self) -> bool:
        """Joined corridors, with walls that branch from the border, which a margin cannot have."""
        if self.parts != 1:
            return False
        # A margin may be wider on some sides than on others.
        rows, cols = zip(*self.floor, strict=True)
        inner = [row[min(cols) : max(cols) + 1] for row in self.rows[min(rows) : max(rows) + 1]]
        ring = Counter(inner[i][j] for i, j in border_cells(inner))
        return min(ring["#"], ring["."]) > _MAX_OPENINGS

    def is_maze(self) -> bool:
        """Corridors that fill the space within the walls, as a few obstacles in a field do not."""
        height, width = self.height, self.width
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

    def is_hollow(self) -> bool:
        """An unbroken wall round a floor that is mostly one piece, as obstacles are not."""
        within = (self.height - 2) * (self.width - 2)
        is_joined = max(self.part_sizes, default=0) * 2 > len(self.floor)
        return not self.openings and is_joined and len(self.floor) * 4 >= within

    def encloses_ends(self) -> bool:
        """Whether two coloured cells lie within the wall, and none on it."""
        counts = Counter(self.table.rows[i][j] for i, j in self.floor)
        marks = [s for s, count in counts.items() if count == 1 and self.table.colours[s].hue()]
        return len(marks) == 2 and self.is_hollow()

    def excess_over(self, other: "Enclosure") -> int:
        """If one reading lies within the other, the cells of margin that are round it."""
        return max(self.height - other.height, self.width - other.width)

    def _part_sizes(self) -> list[int]:
        """Of the first few, since more than that is no maze."""
        left, sizes = set(self.floor), list[int]()
        while left and len(sizes) <= _MAX_PARTS:
            part = reachable(self.rows, min(left), ".")
            left -= part
            sizes.append(len(part))
        return sizes


def is_better(light: Enclosure, dark: Enclosure | None) -> bool:
    """Dark walls are the usual kind, so they win unless the other reading is the better maze."""
    if dark is None:
        return light.is_maze() or light.is_hollow()
    margin = dark.excess_over(light)
    if margin >= _WIDE_MARGIN:
        return light.is_hollow() or (light.is_maze() and light.rank >= dark.rank)
    if margin > 0 and light.encloses_ends():
        return True
    if not light.is_maze() or (light.excess_over(dark) >= _WIDE_MARGIN and dark.is_hollow()):
        return False
    if light.rank != dark.rank:
        return light.rank > dark.rank
    # A margin as wide as a cell looks just like a wall.
    if light.openings:
        return margin > 2 and min(light.height, light.width) >= _MIN_SIDE_WITHIN_MARGIN
    return margin > 0 and light.height * light.width >= _MIN_CELLS_WITHIN_NARROW_MARGIN
