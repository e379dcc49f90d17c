"""The parts of the gallery's pictures, as SVG in a box 240 wide and 130 high.

A look is a class of static/src/features/examples/gallery.css: `now`, `waiting`, `returned`,
`plain`, `cached` or `absent`.
"""

from collections.abc import Iterable, Sequence
from math import atan2, cos, sin

from markupsafe import Markup

Point = tuple[float, float]

CHARACTER_WIDTH = 7.3
CELL = 24
_LOOKS = {
    "n": "now",
    "w": "waiting",
    "r": "returned",
    ".": "plain",
    "c": "cached",
    "-": "absent",
    "#": "wall",
}


def together(*parts: Markup | Iterable[Markup]) -> Markup:
    return Markup().join(part if isinstance(part, str) else together(*part) for part in parts)


def text(x: float, y: float, words: object, look: str = "") -> Markup:
    return Markup('<text class="{}" x="{:g}" y="{:g}">{}</text>').format(look, x, y + 4, words)


def path(outline: str, look: str = "line") -> Markup:
    return Markup('<path class="{}" d="{}"/>').format(look, outline)


def line(start: Point, end: Point, look: str = "line") -> Markup:
    return path("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*start, *end), look)


def arrow(start: Point, end: Point, bend: float = 0, look: str = "line") -> Markup:
    """`bend` is how far it bows to its own left."""
    (x1, y1), (x2, y2) = start, end
    straight = atan2(y2 - y1, x2 - x1)
    x, y = (x1 + x2) / 2 + 2 * bend * sin(straight), (y1 + y2) / 2 - 2 * bend * cos(straight)
    last = atan2(y2 - y, x2 - x)
    barbs = (
        f"M{x2} {y2}l{-6 * cos(last + by):.1f} {-6 * sin(last + by):.1f}" for by in (-0.5, 0.5)
    )
    return path(f"M{x1} {y1}Q{x:.1f} {y:.1f} {x2} {y2}{''.join(barbs)}", look)


def box(middle: Point, size: Point, words: object, look: str, rounding: float = 4) -> Markup:
    """`look` is one letter, as in `cells`."""
    (x, y), (width, height) = middle, size
    shape = '<g class="{}"><rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="{:g}"/>{}</g>'
    corner = x - width / 2, y - height / 2
    label = text(x, y, words) if words != "" else ""
    return Markup(shape).format(_LOOKS[look], *corner, *size, rounding, label)  # noqa: S704


def frame(x: float, y: float, words: str, look: str) -> Markup:
    return box((x, y), (len(words) * CHARACTER_WIDTH + 12, 20), words, look)


def node(x: float, y: float, words: object, look: str, across: float = 22) -> Markup:
    return box((x, y), (across, across), words, look, across / 2)


def cells(x: float, y: float, items: Sequence[object], looks: str, side: float = CELL) -> Markup:
    """A row about (x, y). `looks` has a letter for each item: its look's first, or `.` if plain."""
    first = x - (len(items) - 1) * side / 2
    return together(
        box((first + index * side, y), (side - 2, side - 2), item, look, 3)
        for index, (item, look) in enumerate(zip(items, looks, strict=True))
    )


def board(rows: Sequence[Sequence[object]], looks: str, side: float) -> Markup:
    """In the middle of the picture. `looks` has a word for each row."""
    first = 65 - (len(rows) - 1) * side / 2
    return together(
        cells(120, first + index * side, row, row_looks, side)
        for index, (row, row_looks) in enumerate(zip(rows, looks.split(), strict=True))
    )


def tree(nodes: Sequence[tuple[float, float, object, str, int]], across: float = 22) -> Markup:
    """Each node is its place, its label, its look and its parent's index. The root is its own."""
    edges = {"n": "line active", "w": "line active", "-": "line faint"}
    return together(
        (line((x, y), nodes[up][:2], edges.get(look, "line")) for x, y, _, look, up in nodes[1:]),
        (node(x, y, label, look, across) for x, y, label, look, _ in nodes),
    )
