"""Where a picture's cells lie, judged by where its light and dark change."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageChops

from solvers.grid import MAX_SIDE

_FITTING_SHARE = 0.96
_THINNEST_ROOM = 3.5
"""A line counts as a thin wall if its period is this many times its thickness."""

Bounds = list[float]


@dataclass(frozen=True)
class Lattice:
    columns: Bounds
    rows: Bounds
    has_thin_walls: bool = False


class _Axis:
    def __init__(self, mask: Image.Image) -> None:
        """Looks along the mask's width."""
        self.length, height = mask.size
        self.edges: dict[int, float] = {}
        if self.length > 1:
            left, right = (mask.crop((x, 0, x + self.length - 1, height)) for x in (0, 1))
            changes = ImageChops.difference(left, right).convert("F")
            shares = memoryview(changes.resize((changes.width, 1), Image.Resampling.BOX).tobytes())
            self.edges = {at: share for at, share in enumerate(shares.cast("f"), 1) if share}

    def even(self, count: int) -> Bounds | None:
        pitch = self.length / count
        # Any picture fits cells of a pixel. A large one whose lines are far apart has none.
        if pitch < 2.5 and self.length > 64 and max(self._strong_gaps(), default=0) > 16 * pitch:
            return None
        return [pitch * n for n in range(count + 1)] if self._fits(pitch, (0,), pitch) else None

    def fewest_even(self) -> Bounds | None:
        counts = range(1, min(self.length, MAX_SIDE) + 1)
        return next(filter(None, map(self.even, counts)), None)

    def thin(self) -> Bounds | None:
        wall = min(self._strong_gaps(), default=0)
        for rooms in range(2, MAX_SIDE // 2) if wall else ():
            period = (self.length - wall) / rooms
            if period >= _THINNEST_ROOM * wall and self._fits(period, (0, wall), period / 2):
                return [period * n + offset for n in range(rooms + 1) for offset in (0, wall)]
        return None

    def _strong_gaps(self) -> list[int]:
        strongest = max(self.edges.values(), default=0)
        strong = [0, *(at for at, share in self.edges.items() if share > strongest / 4)]
        return [after - before for before, after in pairwise(strong)]

    def _fits(self, period: float, offsets: tuple[float, ...], pitch: float) -> bool:
        reach = min(1.5, pitch / 6) if pitch >= 2.5 else 0.01
        spare = (1 - _FITTING_SHARE) * sum(self.edges.values())
        for at, share in self.edges.items():
            distances = ((at - offset + period / 2) % period - period / 2 for offset in offsets)
            if min(map(abs, distances)) > reach and (spare := spare - share) < 0:
                return False
        return True


def lattices(mask: Image.Image) -> Iterator[Lattice]:
    """Those that fit, the likeliest first."""
    across, down = _Axis(mask), _Axis(mask.transpose(Image.Transpose.TRANSPOSE))
    if not across.edges and not down.edges:
        return
    columns, rows = across.thin(), down.thin()
    if columns and rows:
        yield Lattice(columns, rows, has_thin_walls=True)
    for count in range(1, min(across.length, MAX_SIDE) + 1):
        tall = down.length * count / across.length
        is_square = 1 <= round(tall) <= MAX_SIDE and abs(tall - round(tall)) < 0.2
        if (
            is_square
            and count < across.length
            and (columns := across.even(count))
            and (rows := down.even(round(tall)))
        ):
            yield Lattice(columns, rows)
            return
    # Cells that are not square, or that are one pixel each.
    columns, rows = across.fewest_even(), down.fewest_even()
    if columns and rows and (columns[1] == 1 or rows[1] == 1):
        columns, rows = across.even(across.length), down.even(down.length)
    if columns and rows:
        yield Lattice(columns, rows)
