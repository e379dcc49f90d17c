"""Splits a block of lines into cells: delimited, spaced, or one character each."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from textwrap import dedent

from solvers.formats.table import BLANK, Rows, Table, note, symbol_of
from solvers.formats.thin_walls import read_thin_walls
from solvers.grid import MAX_SIDE
from solvers.messages import translatable

_TOKEN = re.compile(r"\S|-?\d\d?(\.0*)?(e\+00)?|true|false", re.IGNORECASE)


def split_rows(lines: Sequence[str]) -> Table:
    if len(lines) > 4 * MAX_SIDE or max(map(len, lines)) > 40 * MAX_SIDE:
        # Too large however it is split, so this is only for its size to be named.
        return Table([[BLANK] * len(lines[0])] * len(lines))
    if drawing := read_thin_walls(lines):
        return drawing
    if delimiter := _delimiter(lines):
        parts = (
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        )
        return tidy([[symbol_of(cell) for cell in row] for row in parts])
    words = [line.split() for line in lines]
    flush = dedent("\n".join(line.rstrip() for line in lines)).expandtabs(4).split("\n")
    spaced = [row for row in words if len(row) > 1 and all(map(_TOKEN.fullmatch, row))]
    symbols = {word for row in words for word in row}
    has_floor = len({word for word in symbols if not word.isalpha()}) > 1 or symbols & set("0.Oo")
    if len(spaced) * 2 > len(words) and (has_floor or len(set(map(len, words))) == 1):
        return tidy([[symbol_of(word) for word in row] for row in words])
    if len(flush[0]) > 2 and not any(line[1::2].strip() for line in flush):
        return _characters([line[::2] for line in flush])
    if (
        not any(BLANK in line.strip() for line in flush)
        and len({len(line.strip()) for line in flush}) == 1
    ):
        return _characters([line.strip() for line in flush])
    return _characters(flush)


def tidy(rows: Rows) -> Table:
    """Takes away what a spreadsheet adds round a grid: labels, and empty rows and columns."""
    table = Table(rows)
    solid = _without_empty_lines(rows)
    symbols = {symbol for row in solid for symbol in row}
    inner = {symbol for row in solid[1:] for symbol in _trimmed(row)}
    if BLANK not in inner and len(symbols - {BLANK}) > 1 and _is_mostly_full(solid):
        table.rows = [row[: len(row) - _trailing_blanks(row)] for row in solid]
    else:
        width = max(map(len, rows), default=0)
        table.rows = [row + [BLANK] * (width - len(row)) for row in rows]
    if len(table.rows) > 1 and _is_labels([s for s in table.rows[0] if s != BLANK]):
        table.rows = table.rows[1:]
        table.notes.append(note(translatable("The first row was taken for column labels.")))
    if all(table.rows) and _is_labels([row[0] for row in table.rows]):
        table.rows = [row[1:] for row in table.rows]
        table.notes.append(note(translatable("The first column was taken for row labels.")))
    return table


def _delimiter(lines: Sequence[str]) -> str | None:
    for delimiter in ";,":
        if sum(delimiter in line for line in lines) * 2 > len(lines):
            # Among walls such as `#,,,#`, a comma is a symbol and no delimiter.
            pieces = [piece.strip(' "\t') for line in lines for piece in line.split(delimiter)]
            if sum(bool(re.fullmatch(r"(\W)\1+", piece)) for piece in pieces) * 8 < len(pieces):
                return delimiter
    if any("\t" in line.strip() for line in lines) or all(
        line.count("\t") > 1 and len(line.split()) < 2 and len(line.strip()) < 2 for line in lines
    ):
        return "\t"
    is_markdown = all(
        re.fullmatch(r"\s*\|( *+[^\s|]{0,5}+ *+\|){2,}+\s*", line[:3000]) for line in lines
    )
    return "|" if is_markdown and len({line.count("|") for line in lines}) == 1 else None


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


def _without_empty_lines(rows: Rows) -> Rows:
    used = {col for row in rows for col, symbol in enumerate(row) if symbol != BLANK}
    kept = ([symbol for col, symbol in enumerate(row) if col in used] for row in rows)
    return [row for row in kept if set(row) - {BLANK}]


def _is_mostly_full(rows: Rows) -> bool:
    cells = [symbol for row in rows for symbol in row]
    floors = {"0", ".", "O", "-", "_", "E"} & {
        s for s, n in Counter(cells).items() if n > 1 or s != "E"
    }
    return cells.count(BLANK) * 4 <= len(cells) and (
        bool(floors) or (BLANK not in cells and len(set(cells) - set("SEGFAB")) > 1)
    )


def _trailing_blanks(row: list[str]) -> int:
    return next((count for count, symbol in enumerate(reversed(row)) if symbol != BLANK), len(row))


def _trimmed(row: list[str]) -> list[str]:
    return row[: len(row) - _trailing_blanks(row)]


def _is_labels(symbols: list[str]) -> bool:
    """0, 1, 2, 3, 4 or A, B, C or C1, C2, C3. Fewer numbers could be a row of the grid."""
    count = len(symbols)
    if symbols in ([str(first + n) for n in range(count)] for first in (0, 1)):
        return count > 4
    lettered = symbols == [chr(ord("A") + n) for n in range(count)]
    named = all(re.fullmatch(r"[^\W\d]+[ _]?\d+", symbol) for symbol in symbols)
    return count > 2 and (lettered or (named and len(set(symbols)) == count))
