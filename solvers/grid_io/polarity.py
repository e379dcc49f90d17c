"""Whether a picture shows dark walls on a light ground, or light walls on a dark one.

Without its border, a maze of either kind looks much like one of the other. What tells them apart
is that true walls go all round, and true corridors join up.
"""

import re
from collections import Counter
from itertools import chain

from solvers.grid import border_cells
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
        self.floor = Counter(chain.from_iterable(table.rows))
        """How many cells have each colour but the wall's."""
        signs = {symbol: ".#"[symbol == self.wall] for symbol in self.floor}
        del self.floor[self.wall]
        self.rows = ["".join(map(signs.__getitem__, row)) for row in table.rows]
        others = self.floor.most_common(1)
        wall, *floor = (table.colours[s].brightness for s in (self.wall, *dict(others)))
        corners = {self.rows[i][j] for i in (0, -1) for j in (0, -1)}
        self.is_closed = (
            bool(floor)
            and (wall > floor[0]) == has_light_walls
            and self.openings <= _MAX_OPENINGS
            and corners == {"#"}
        )
        self.part_sizes = _part_sizes(self.rows) if self.is_closed else []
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
        top, left, bottom, right = self._floor_bounds()
        inner = [row[left : right + 1] for row in self.rows[top : bottom + 1]]
        ring = Counter(inner[i][j] for i, j in border_cells(inner))
        return min(ring["#"], ring["."]) > _MAX_OPENINGS

    def is_maze(self) -> bool:
        """Corridors that fill the space within the walls, as a few obstacles in a field do not."""
        height, width = self.height, self.width
        if not 0 < self.parts <= _MAX_PARTS or self.floor.total() * 4 < height * width:
            return False
        top, left, bottom, right = self._floor_bounds()
        # A side of even length has a wall two cells thick.
        return (
            max(top, left) <= 1
            and bottom >= height - 3 + height % 2
            and right >= width - 3 + width % 2
            and any("#" in row[1:-1] for row in self.rows[1:-1])
        )

    def is_hollow(self) -> bool:
        """An unbroken wall round a floor that is mostly one piece, as obstacles are not."""
        within = (self.height - 2) * (self.width - 2)
        is_joined = max(self.part_sizes, default=0) * 2 > self.floor.total()
        return not self.openings and is_joined and self.floor.total() * 4 >= within

    def encloses_ends(self) -> bool:
        """Whether two coloured cells lie within the wall, and none on it."""
        marks = [s for s, count in self.floor.items() if count == 1 and self.table.colours[s].hue()]
        return len(marks) == 2 and self.is_hollow()

    def excess_over(self, other: "Enclosure") -> int:
        """If one reading lies within the other, the cells of margin that are round it."""
        return max(self.height - other.height, self.width - other.width)

    def _floor_bounds(self) -> tuple[int, int, int, int]:
        """Its first row and column, and its last."""
        rows = {i: row for i, row in enumerate(self.rows) if "." in row}
        left = min(row.index(".") for row in rows.values())
        return min(rows), left, max(rows), max(row.rindex(".") for row in rows.values())


def _part_sizes(rows: list[str]) -> list[int]:
    """Of the first few pieces of floor, since more than that is no maze.

    Stretches of a row are joined, since walking 65,000 cells would take longer than reading them.
    """
    parents: list[int] = []
    lengths: list[int] = []

    def root(stretch: int) -> int:
        while parents[stretch] != stretch:
            parents[stretch] = stretch = parents[parents[stretch]]
        return stretch

    above: list[int | None] = [None] * len(rows[0])
    for row in rows:
        present: list[int | None] = [None] * len(row)
        for found in re.finditer(r"[.]+", row):
            (first, end), stretch = found.span(), len(parents)
            parents.append(stretch)
            lengths.append(end - first)
            present[first:end] = [stretch] * (end - first)
            for touching in set(above[first:end]):
                if touching is not None:
                    parents[root(touching)] = stretch
        above = present
    sizes: Counter[int] = Counter()
    for stretch, length in enumerate(lengths):
        sizes[root(stretch)] += length
    return list(sizes.values())[: _MAX_PARTS + 1]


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
