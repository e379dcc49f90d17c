"""Drawings whose walls are lines between rooms. Rooms, walls and posts each become a cell."""

import re
from collections.abc import Sequence
from math import gcd
from textwrap import dedent

from solvers.grid_io.table import BLANK, Rows, Table, note, symbol_of
from solvers.i18n import translatable

_WALL = "#"
_TO_ASCII = (
    dict.fromkeys(range(0x2500, 0x2580), ord("+"))
    | dict.fromkeys(map(ord, "─━═"), ord("-"))
    | dict.fromkeys(map(ord, "│┃║"), ord("|"))
)
_POSTS = "+oO*.·"


def read_thin_walls(lines: Sequence[str]) -> Table | None:
    text = dedent("\n".join(line.rstrip() for line in lines)).translate(_TO_ASCII)
    if "|" not in text:
        return None
    width = max(map(len, text.split("\n")))
    padded = [line.ljust(width) for line in text.split("\n")]
    rows = _with_posts(padded) or _with_underscores(padded)
    if not rows:
        return None
    said = translatable("The drawing's {rows} by {cols} rooms became cells, and so did its walls.")
    notes = [note(said, rows=len(rows) // 2, cols=len(rows[0]) // 2)]
    return Table(rows, notes=notes, stated={"wall": _WALL})


def _with_posts(lines: list[str]) -> Rows | None:
    """`+--+--+`, in turn with `|  |  |`."""
    if len(lines) < 3 or len(lines) % 2 == 0 or "-" not in lines[0] or lines[0][0] not in _POSTS:
        return None
    if any("-" in line for line in lines[1::2]):
        return None
    posts = {
        at for line in lines[::2] for at, mark in enumerate(line) if mark in (lines[0][0], "+")
    }
    bars = {at for line in lines for at, mark in enumerate(line) if mark == "|"}
    pitch = gcd(len(lines[0]) - 1, *posts, *bars)
    if pitch < 2:
        return None
    rows = []
    for number, line in enumerate(lines):
        row = []
        for at in range(0, len(line), pitch):
            between = line[at + 1 : at + pitch]
            row.append(_WALL if number % 2 == 0 or line[at] == "|" else symbol_of(line[at]))
            if between:
                row.append(_WALL if "-" in between else symbol_of(between))
        rows.append(row)
    return rows


def _with_underscores(lines: list[str]) -> Rows | None:
    """` _ _ ` above `|_  |`: each line holds a row of rooms, with their floors."""
    fits = all(re.fullmatch(r"([|_ .][_ A-Za-z])+[|_ .]", line) for line in lines)
    if not fits or "_" not in lines[0] or "|" in lines[0]:
        return None
    rows = []
    for line in lines:
        rows.append([_WALL if mark == "|" else symbol_of(mark.strip("_.")) for mark in line])
        rows.append([BLANK if at % 2 and mark != "_" else _WALL for at, mark in enumerate(line)])
    return rows[1:]
