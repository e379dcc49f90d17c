"""Rows whose cells have something between them: commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from solvers.grid_io.table import BLANK, Rows, Table, note, symbol_of
from solvers.i18n import translatable

_MARKDOWN_ROW = re.compile(r"\s*\|( *+[^\s|]{0,5}+ *+\|){2,}+\s*")
_FLOORS = set("0.O-_")
_MARKS = set("SEGFAB")


def read_delimited(lines: Sequence[str]) -> Table | None:
    delimiter = _delimiter(lines)
    if not delimiter:
        return None
    # A line at a time, so that a stray quote cannot swallow the rows after it.
    rows = (
        next(
            csv.reader(
                [line.rstrip(";") if delimiter == "," else line],
                delimiter=delimiter,
                skipinitialspace=True,
            )
        )
        for line in lines
    )
    return tidy([[symbol_of(cell) for cell in row] for row in rows])


def tidy(rows: Rows) -> Table:
    """Takes away what a spreadsheet adds round a grid: labels, and empty rows and columns."""
    packed = _without_empty_lines(rows)
    if _blanks_are_padding(packed):
        table = Table([_trimmed(row) for row in packed])
    else:
        width = max(map(len, rows), default=0)
        table = Table([row + [BLANK] * (width - len(row)) for row in rows])
    heading = [symbol for symbol in table.rows[0] if symbol != BLANK] if table.rows[1:] else []
    # An empty corner is sure evidence of labels, however few.
    has_corner = bool(heading) and table.rows[0][0] == BLANK and _are_labels(heading, 2)
    if has_corner or _are_labels(heading, 5):
        table.rows = table.rows[1:]
        table.notes.append(note(translatable("The first row was taken for column labels.")))
    if all(table.rows) and _are_labels([row[0] for row in table.rows], 2 if has_corner else 5):
        table.rows = [row[1:] for row in table.rows]
        table.notes.append(note(translatable("The first column was taken for row labels.")))
    return table


def _delimiter(lines: Sequence[str]) -> str | None:
    for delimiter in ";,":
        # A semicolon that only ends each line is no delimiter.
        if sum(delimiter in line[:-1] for line in lines) * 2 > len(lines):
            # Among walls such as `##,,##`, a comma is a symbol and no delimiter.
            pieces = [piece.strip(' "\t') for line in lines for piece in line.split(delimiter)]
            if sum(bool(re.fullmatch(r"(\W)\1+", piece)) for piece in pieces) * 8 < len(pieces):
                return delimiter
    is_sparse_sheet = all("\t" in line and len(line.strip()) < 2 for line in lines)
    if is_sparse_sheet or any("\t" in line.strip() for line in lines):
        return "\t"
    is_markdown = all(map(_MARKDOWN_ROW.fullmatch, lines))
    return "|" if is_markdown and len({line.count("|") for line in lines}) == 1 else None


def _without_empty_lines(rows: Rows) -> Rows:
    used = {col for row in rows for col, symbol in enumerate(row) if symbol != BLANK}
    kept = ([symbol for col, symbol in enumerate(row) if col in used] for row in rows)
    return [row for row in kept if set(row) - {BLANK}]


def _blanks_are_padding(rows: Rows) -> bool:
    """They are not open cells if the grid has a symbol of its own for those."""
    counts = Counter(symbol for row in rows for symbol in row)
    blanks = counts.pop(BLANK, 0)
    if blanks:
        return bool(_FLOORS & set(counts)) and blanks * 3 <= counts.total()
    return bool(_FLOORS & set(counts)) or len(set(counts) - _MARKS) > 1 or counts["E"] > 1


def _trimmed(row: list[str]) -> list[str]:
    blanks = next(
        (count for count, symbol in enumerate(reversed(row)) if symbol != BLANK), len(row)
    )
    return row[: len(row) - blanks]


def _are_labels(symbols: list[str], fewest_numbers: int) -> bool:
    """0, 1, 2 or A, B, C or C1, C2, C3. A few numbers could also be a row of the grid."""
    count = len(symbols)
    if symbols in ([str(first + n) for n in range(count)] for first in (0, 1)):
        return count >= fewest_numbers
    lettered = symbols == [chr(ord("A") + n) for n in range(count)]
    named = all(re.fullmatch(r"[^\W\d]+[ _]?\d+", symbol) for symbol in symbols)
    return count > 2 and (lettered or (named and len(set(symbols)) == count))
