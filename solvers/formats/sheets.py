"""Excel workbooks, where walls may be values or filled cells. Each sheet is a board."""

import io
import warnings
import zipfile
from collections import Counter
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter

from solvers.formats import colours, statements
from solvers.formats.blocks import is_prose
from solvers.formats.delimited import tidy
from solvers.formats.table import BLANK, Table, check_size, note, symbol_of
from solvers.grid import MAX_SIDE, Cell
from solvers.messages import RefusalError, quoted, translatable

MAX_UNPACKED_BYTES = 20 * 1024 * 1024
MAX_SHEET_CELLS = 2_000_000

_WHITE_THEME, _BLACK_THEME = 0, 1

_END_WORDS = {"START", "END", "EXIT", "GOAL", "FINISH"}

_Look = tuple[str, str]
"""A cell's value and its fill, each a symbol."""


def read_sheets(data: bytes) -> list[Table]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks a member past its stated size.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                text = translatable("The workbook unpacks to more than the limit of {limit} MiB.")
                raise RefusalError("too-large", text, limit=MAX_UNPACKED_BYTES >> 20)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = _used_cells(book)
    except RefusalError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl raise many kinds
        text = translatable("This is not an .xlsx workbook, or it is damaged.")
        raise RefusalError("unreadable", text) from error
    return [_table(name, cells) for name, cells in sheets.items() if cells]


def _used_cells(book: Any) -> dict[str, dict[Cell, _Look]]:
    sheets: dict[str, dict[Cell, _Look]] = {}
    styles: dict[int, tuple[str, bool]] = {}
    seen = 0
    for sheet in book.worksheets:
        cells = sheets[sheet.title] = {}
        sheet.reset_dimensions()
        for i, row in enumerate(sheet.iter_rows()):
            if (seen := seen + len(row) + 1) > MAX_SHEET_CELLS:
                text = translatable("The workbook has more cells than the limit of {limit}.")
                raise RefusalError("too-large", text, limit=MAX_SHEET_CELLS)
            for j, cell in enumerate(row):
                style = getattr(cell, "_style_id", None)
                if style is None:
                    continue
                if style not in styles:
                    styles[style] = (
                        _fill(cell.fill),
                        bool(cell.border.left and cell.border.left.style),
                    )
                fill, is_ruled = styles[style]
                value = BLANK if cell.value is None else symbol_of(str(cell.value))
                if value != BLANK or fill != BLANK or is_ruled:
                    cells[i, j] = value, fill
    return sheets


def _fill(fill: Any) -> str:
    if not getattr(fill, "patternType", None):
        return BLANK
    colour = fill.fgColor
    if colour.type == "theme":
        if colour.theme == _WHITE_THEME:
            return colours.GREY if colour.tint else BLANK
        return colours.DARK if colour.theme == _BLACK_THEME else f"FILL {colour.theme}"
    if colour.type != "rgb":
        return BLANK if colour.value in {1, 9, 65} else f"FILL {colour.value}"
    red, green, blue = bytes.fromhex(colour.rgb[-6:])
    shade = BLANK if red > 245 else colours.GREY if red > 110 else colours.DARK
    return colours.hue_name(red, green, blue, 30) or shade


def _remarks(cells: dict[Cell, _Look]) -> set[Cell]:
    """Titles and notes, with a title's banner and the swatch beside a line of a key."""
    counts = Counter(value for value, _ in cells.values())
    wordy = {value for value, count in counts.items() if count < 3 and is_prose(value[:200])}
    first = min(cells)
    found: set[Cell] = set()
    for (i, j), (value, _) in cells.items():
        if value not in wordy:
            continue
        has_swatch = (i, j - 1) in cells and (i, j - 2) not in cells
        stands_apart = sum((row, j - 1) in cells for row in range(i - 3, i + 4)) < 4
        if has_swatch and stands_apart:
            found |= {(i, j), (i, j - 1)}
        elif value not in _END_WORDS:
            found.add((i, j))
            if (i, j) == first and (i + 1, j + 1) not in cells:
                found |= {cell for cell in cells if cell[0] == i}
    return found


def _table(name: str, used: dict[Cell, _Look]) -> Table:
    remarks = _remarks(used)
    cells = {cell: look for cell, look in used.items() if cell not in remarks}
    if not cells:
        return Table([], name)
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    height, width = bottom - top + 1, right - left + 1
    if max(height, width) > 2 * MAX_SIDE:
        try:
            check_size(height, width)
        except RefusalError as refusal:
            return Table([], name, fault=refusal)
    values = Counter(value for value, _ in cells.values() if value != BLANK)
    fills = Counter(fill for _, fill in cells.values() if fill != BLANK)
    # Where values tell the cells apart, any colour is decoration.
    by_value = not fills or (
        sum(n > 1 for n in values.values()) > 1 and values.total() * 2 > height * width
    )
    usual_value = next((value for value, n in values.most_common(1) if n > 4), None)

    def symbol(value: str, fill: str) -> str:
        return value if by_value or value not in {BLANK, usual_value} else fill

    rows = [
        [symbol(*cells.get((i, j), (BLANK, BLANK))) for j in range(left, right + 1)]
        for i in range(top, bottom + 1)
    ]
    table = tidy(rows) if by_value else Table(rows)
    corners = f"{get_column_letter(left + 1)}{top + 1}:{get_column_letter(right + 1)}{bottom + 1}"
    text = translatable("The grid is the cells {cells} of the sheet {name}.")
    table.notes.insert(0, note(text, cells=corners, name=quoted(name)))
    table.stated = statements.roles("\n".join(used[cell][0] for cell in remarks))
    table.name, table.merit = name, (height > 1,)
    return table
