"""A picture of each example: one moment of its own run, in the colours of every panel."""

from collections.abc import Iterator
from math import sqrt

from markupsafe import Markup

from webapp.examples.shapes import (
    Point,
    arrow,
    board,
    box,
    cells,
    frame,
    line,
    node,
    path,
    text,
    together,
    tree,
)


def _counting(name: str, looks: str, printed: list[str], start: Point, end: Point) -> Markup:
    """Four calls, with what each prints beside it."""
    return together(
        (frame(90, 23 + 28 * row, f"{name}({3 - row})", look) for row, look in enumerate(looks)),
        (text(190, 23 + 28 * row, words, "large") for row, words in enumerate(printed)),
        arrow(start, end, look="line active"),
    )


def _factorial() -> Iterator[Markup]:
    for n in (4, 3, 2, 1):
        yield box((120, 65), (n * 52 + 8, n * 24 + 14), "", "w" if n > 1 else "n", 8)
        if n > 1:
            yield text(120 - n * 26 + 10, 65, f"{n}×", "on-waiting")
    yield text(120, 65, "1×1", "on-now")


def _sum_digits() -> Iterator[Markup]:
    for row, look in enumerate("wwwn"):
        digits = "2735"[: 4 - row]
        yield cells(40 + 12 * len(digits), 24 + 27 * row, digits, "." * (3 - row) + look)
    yield text(170, 92, "5+3+7+2", "large")


def _gcd() -> Iterator[Markup]:
    """A rectangle of 48 by 30, from which the largest square is cut again and again."""
    scale = 3.6
    for x, y, side, look in (
        (0, 0, 30, "w"),
        (30, 0, 18, "w"),
        (30, 18, 12, "w"),
        (42, 18, 6, "n"),
        (42, 24, 6, "n"),
    ):
        middle = 34 + (x + side / 2) * scale, 11 + (y + side / 2) * scale
        yield box(middle, (side * scale - 2, side * scale - 2), side, look, 3)


def _palindrome() -> Iterator[Markup]:
    for reach in (1, 2, 3):
        look = "line active" if reach > 1 else "line"
        yield path(f"M{120 - 28 * reach} 80a{28 * reach} {20 * reach} 0 0 1 {56 * reach} 0", look)
    yield cells(120, 96, "racecar", "wwn.nww", 28)


def _even_odd() -> Iterator[Markup]:
    for index, look in enumerate("wwwwwn"):
        x, y, next_y = 72 + 29 * index, *((30, 100), (100, 30))[index % 2]
        yield node(x, y, 5 - index, look)
        if index < 5:
            gap = 14 if next_y > y else -14
            yield arrow((x + 6, y + gap), (x + 23, next_y - gap), look="line active")
    yield text(32, 30, "is_even")
    yield text(29, 100, "is_odd")


def _fibonacci(looks: str) -> Markup:
    """The calls of fib(5), in the order that they are made."""
    nodes: list[tuple[float, float, object, str, int]] = []

    def add(n: int, left: float, depth: int, parent: int) -> None:
        leaves = (1, 1, 2, 3, 5, 8)
        index = len(nodes)
        nodes.append((left + 14 * leaves[n], 16 + 24.5 * depth, n, looks[index], parent))
        if n >= 2:
            add(n - 1, left, depth + 1, index)
            add(n - 2, left + 28 * leaves[n - 1], depth + 1, index)

    add(5, 8, 0, 0)
    return tree(nodes, 19)


def _hanoi() -> Iterator[Markup]:
    yield path("M8 108h224M45 108V52M120 108V52M195 108V52", "line thick")
    for x, y, size, look in ((120, 98, 2, "r"), (120, 82, 1, "r"), (195, 98, 3, "n")):
        yield box((x, y), (14 + 19 * size, 15), size, look, 7)
    yield arrow((47, 44), (193, 44), 26, "line active")
    yield from (text(45 + 75 * index, 120, name) for index, name in enumerate("ABC"))


def _sierpinski(x: float, y: float, side: float, looks: str) -> Iterator[Markup]:
    """`looks` has a letter for each of the smallest triangles, which stand on (x, y)."""
    height, third = side * sqrt(3) / 2, len(looks) // 3
    if not third:
        look = "now" if looks == "n" else "drawn"
        yield path(f"M{x:.1f} {y:.1f}h{side:g}l{-side / 2:g} {-height:.1f}z", f"solid {look}")
        return
    corners = (x, y), (x + side / 2, y), (x + side / 4, y - height / 2)
    for index, corner in enumerate(corners):
        yield from _sierpinski(*corner, side / 2, looks[index * third : (index + 1) * third])


def _fast_power() -> Iterator[Markup]:
    for row, (n, look) in enumerate(zip((10, 5, 2, 1), "wwwn", strict=True)):
        yield cells(36 + 9.5 * n, 24 + 27 * row, "2" * n, look * n, 19)
        yield text(20, 24 + 27 * row, n)


def _binary_search() -> Iterator[Markup]:
    for row, looks in enumerate(("....w....", "-----.w..", "-----n---")):
        yield cells(120, 31 + 34 * row, (2, 5, 8, 12, 16, 23, 38, 56, 72), looks, 25)


def _merge_sort() -> Iterator[Markup]:
    halves = {2: 36, 5: 60, 6: 84, 1: 156, 3: 180, 4: 204}
    for value, x in halves.items():
        yield line((x, 42), (36 + 24 * value, 88), "line active" if value < 4 else "line faint")
    yield cells(60, 30, "256", "r..")
    yield cells(180, 30, "134", "rr.")
    yield cells(120, 100, "123456", "rrn---")


def _quicksort() -> Iterator[Markup]:
    for index, (value, look) in enumerate(zip((3, 1, 2, 4, 6, 5), "...n..", strict=True)):
        height = 6 + 16 * value
        yield box((45 + 30 * index, 118 - height / 2), (25, height), "", look)
    yield text(135, 36, "p")
    yield line((16, 48), (224, 48), "line faint")


def _sum_list() -> Iterator[Markup]:
    for index, (value, look) in enumerate(zip("472", "wwn", strict=True)):
        x = 36 + 58 * index
        yield node(x, 44, value, look, 30)
        yield arrow((x + 17, 44), (x + 40, 44))
        yield text(x, 94, value, "large")
        yield text(x + 29, 94, "+", "large")
    yield box((204, 44), (16, 16), "", "-")
    yield text(204, 94, 0, "large")


def _reverse_list() -> Iterator[Markup]:
    yield from (node(33 + 58 * at, 65, at + 1, look, 30) for at, look in enumerate("wnrr"))
    yield arrow((50, 65), (73, 65))
    for x in (91, 149):
        yield arrow((x + 10, 49), (x + 48, 49), 12, "line faint")
        yield arrow((x + 48, 81), (x + 10, 81), 12, "line active")


def _tree_walk() -> Iterator[Markup]:
    places = ((152, 18, 4, "w", 0), (88, 46, 2, "w", 0), (56, 76, 1, "r", 1), (120, 76, 3, "n", 1))
    yield from (line((x, y), (x, 104), "line faint") for x, y, *_ in places[1:])
    yield tree((*places, (184, 46, 5, ".", 0)))
    yield from (text(x, 115, value, "large") for x, _, value, *_ in places[1:])


def _tree_height() -> Iterator[Markup]:
    yield path("M38 25h-6v80h6M32 65h6")
    yield from (text(20, 105 - 40 * level, level + 1) for level in range(3))
    upper = ((120, 25, "A", "n", 0), (80, 65, "B", "r", 0), (160, 65, "C", "r", 0))
    yield tree((*upper, (128, 105, "D", "r", 2), (192, 105, "E", "r", 2)), 26)


def _subsets() -> Iterator[Markup]:
    """A column for each subset, in the order that they are printed."""
    for index, look in enumerate("rrrn...."):
        for row, item in enumerate("abc"):
            is_in = not index >> (2 - row) & 1
            yield node(22 + 28 * index, 35 + 30 * row, item * is_in, look if is_in else "-")


def _permutations() -> Markup:
    nodes: list[tuple[float, float, object, str, int]] = [(120, 16, "", "w", 0)]
    for index, (items, looks) in enumerate((("abc", "rrr"), ("bac", "ww."), ("cab", "..."))):
        first, x = len(nodes), 44 + 76 * index
        nodes.append((x, 46, items[0], looks[0], 0))
        for side, rest, look in zip((-18, 18), (items[1:], items[:0:-1]), looks[1:], strict=True):
            nodes.append((x + side, 80, rest[0], look, first))
            nodes.append((x + side, 113, rest[1], look.replace("w", "n"), len(nodes) - 1))
    return tree(nodes, 21)


PICTURES = {
    "one-call": together(
        frame(62, 38, "cube(3)", "w"),
        frame(170, 92, "square(3)", "n"),
        arrow((98, 38), (170, 77), 14, "line active"),
        arrow((126, 92), (62, 53), 14),
        text(72, 98, 9, "large"),
    ),
    "countdown": _counting("countdown", "wwwn", ["3", "2", "1", "Go!"], (160, 16), (160, 114)),
    "count-up": _counting("count_up", "nrrr", ["3", "2", "1"], (160, 114), (160, 16)),
    "factorial": together(_factorial()),
    "sum-digits": together(_sum_digits()),
    "gcd": together(_gcd()),
    "palindrome": together(_palindrome()),
    "even-odd": together(_even_odd()),
    "fibonacci": _fibonacci("wrrrrrrrrrwn..."),
    "fibonacci-memo": _fibonacci("nrrrrrrc--c----"),
    "hanoi": together(_hanoi()),
    "sierpinski": together(_sierpinski(55, 121, 130, "r" * 26 + "n")),
    "fast-power": together(_fast_power()),
    "binary-search": together(_binary_search()),
    "merge-sort": together(_merge_sort()),
    "quicksort": together(_quicksort()),
    "sum-list": together(_sum_list()),
    "reverse-list": together(_reverse_list()),
    "tree-walk": together(_tree_walk()),
    "tree-height": together(_tree_height()),
    "subsets": together(_subsets()),
    "permutations": _permutations(),
    "sudoku": together(
        board(["12?4", " 423", "413 ", "2341"], "wwn. .... .... ....", 28),
        path("M120 9v112M64 65h112", "line thick"),
    ),
    "islands": board([[""] * 4] * 4, "rr## r##w ###n #.##", 28),
}
