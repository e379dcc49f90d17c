"""Splits a block of lines into cells: delimited, spaced, or one character each."""

import re
from collections import Counter
from collections.abc import Sequence
from textwrap import dedent

from solvers.grid import MAX_SIDE
from solvers.grid_io.delimited import read_delimited, tidy
from solvers.grid_io.table import BLANK, Table, note, symbol_of
from solvers.grid_io.thin_walls import read_thin_walls
from solvers.grid_io.vocabulary import CELL_WORDS
from solvers.i18n import translatable

MAX_LINE_LENGTH = 40 * MAX_SIDE

_TOKEN = re.compile(r"\S|-?\d\d?(\.0*)?(e\+00)?|true|false", re.IGNORECASE)


def split_rows(lines: Sequence[str]) -> Table:
    if size := _size_if_too_large(lines):
        # Splitting it all would take long, so this is only for its size to be named.
        return Table([[BLANK] * size[1]] * size[0])
    return _split(lines)


def _size_if_too_large(lines: Sequence[str]) -> tuple[int, int] | None:
    """Judged by the number of lines, and by splitting the longest with its neighbours."""
    longest = max(map(len, lines))
    if longest > MAX_LINE_LENGTH:
        return len(lines), longest
    if len(lines) * longest <= 2 * MAX_SIDE**2 and len(lines) <= 4 * MAX_SIDE:
        return None
    # An even number starts a drawing's row of posts.
    first = max(0, min([*map(len, lines)].index(longest), len(lines) - 3)) // 2 * 2
    width = max(map(len, _split(lines[first : first + 3]).rows), default=1)
    height = sum(bool(line.strip(" \t,;")) for line in lines)
    # The sample may not show that cells are two characters wide, or that one row is labels.
    if len(lines) > 4 * MAX_SIDE or height > MAX_SIDE + 2 or width > 2 * MAX_SIDE + 2:
        return len(lines), width
    return None


def _split(lines: Sequence[str]) -> Table:
    if inside := _within_frame(lines):
        return Table([list(map(symbol_of, line)) for line in inside])
    if table := read_thin_walls(lines) or read_delimited(lines):
        return table
    words = [line.split() for line in lines]
    if _are_cells(words):
        return tidy([[symbol_of(word) for word in row] for row in words])
    flush = dedent("\n".join(line.rstrip() for line in lines)).expandtabs(4).split("\n")
    # In a Chinese console a symbol such as ■ is as wide as two spaces.
    narrowed = [line.replace("  ", " ") for line in flush]
    if not flush[0].isascii() and len(set(map(len, narrowed))) == 1 < len(set(map(len, flush))):
        return _characters(narrowed)
    if len(flush[0]) > 2 and not any(line[1::2].strip() for line in flush):
        return _characters([line[::2] for line in flush])
    # With no space inside any row, uneven indentation is not corridors.
    bare = [line.strip() for line in flush]
    is_solid = not any(BLANK in line for line in bare) and len(set(map(len, bare))) == 1
    return _characters(bare if is_solid else flush)


def _within_frame(lines: Sequence[str]) -> list[str]:
    """The rows inside a plain `+---+` box, if that is what this is."""
    top, *rows = (line.strip() for line in lines)
    is_box = len(rows) > 1 and re.fullmatch(r"\+-+\+", top) and rows.pop() == top
    return (
        [row[1:-1] for row in rows]
        if is_box and all(re.fullmatch(r"\|[^|+-]+\|", row) for row in rows)
        else []
    )


def _are_cells(words: list[list[str]]) -> bool:
    """Whether spaces lie between cells, as in `1 0 1`, and are not corridors, as in `#   #`."""
    spaced = sum(len(row) > 1 and all(map(_is_cell, row)) for row in words)
    symbols = {word for row in words for word in row}
    if spaced * 2 <= len(words) or any(re.fullmatch(r"\W{3,}", symbol) for symbol in symbols):
        return False
    has_floor = sum(not word.isalpha() for word in symbols) > 1 or bool(symbols & set("0.Oo"))
    return has_floor or len(set(map(len, words))) == 1


def _is_cell(word: str) -> bool:
    return bool(_TOKEN.fullmatch(word)) or word.upper() in CELL_WORDS


def _characters(lines: list[str]) -> Table:
    table = Table([])
    has_corridors = any(BLANK in line for line in lines)
    if has_corridors:
        lengths = Counter(map(len, lines))
        longest, (usual, share) = max(lengths), lengths.most_common(1)[0]
        # One row that sticks out past all the others is a slip, not the only one left untrimmed.
        sticks_out = (
            lengths[longest] == 1 and share > 1 and usual == len(lines[0]) == len(lines[-1])
        )
        width = usual if sticks_out else longest
        if short := [str(row) for row, line in enumerate(lines) if len(line) < width]:
            text = translatable(
                "These rows end early, and were filled out with open cells: {rows}."
            )
            table.notes.append(note(text, rows=", ".join(short[:10]) + ("…" if short[10:] else "")))
        lines = [line.ljust(width) for line in lines]
    if (has_corridors or not lines[0].isascii()) and (halved := _halved(lines)):
        lines = halved
        table.notes.append(note(translatable("Each cell was taken to be two characters wide.")))
    table.rows = [[symbol_of(character) for character in line] for line in lines]
    return table


def _halved(lines: list[str]) -> list[str] | None:
    """For a grid that is drawn two characters a cell, to look square."""
    pairs = [[line[at : at + 2] for at in range(0, len(line), 2)] for line in lines]
    kinds = {pair for row in pairs for pair in row}
    if len(pairs[0]) < 3 or not all(
        re.fullmatch(r"(.)\1|\[\]| \w|\w |[$←-↓] ", pair) for pair in kinds
    ):
        return None
    if not any(re.fullmatch(r"([^\s\w])\1|\[\]", pair) for pair in kinds):
        return None
    return [
        "".join(re.sub("[←-↓]", BLANK, pair.strip()[:1] or BLANK) for pair in row) for row in pairs
    ]
