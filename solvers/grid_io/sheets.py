"""Finds the grid on each sheet of a workbook, where walls may be values or filled cells."""

from collections import Counter

from openpyxl.utils import get_column_letter

from solvers.errors import RefusalError, quoted
from solvers.grid import MAX_SIDE, Cell
from solvers.grid_io import statements
from solvers.grid_io.blocks import is_prose
from solvers.grid_io.colours import BLACK, Colour
from solvers.grid_io.delimited import tidy
from solvers.grid_io.fills import UNCOLOURED
from solvers.grid_io.table import BLANK, Note, Table, check_size, note
from solvers.grid_io.vocabulary import CELL_WORDS, EXITS, STARTS
from solvers.grid_io.workbooks import UNCALCULATED, Sheet, SheetCell, read_workbook
from solvers.i18n import translatable

_UNUSED = SheetCell()


def read_sheets(data: bytes) -> list[Table]:
    return [_table(name, cells) for name, cells in read_workbook(data).items()]


def _table(name: str, used: Sheet) -> Table:
    sound = {place: cell for place, cell in used.items() if not cell.is_error}
    remarks = _remarks(sound)
    cells, notes = _with_uncoloured_settled({p: c for p, c in sound.items() if p not in remarks})
    if not cells:
        return Table([], name, error=_error_among(used, list(used)))
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    height, width = bottom - top + 1, right - left + 1
    # An error beside the grid may be what is left of its first or last row or column.
    near = [(i, j) for i, j in used if top - 1 <= i <= bottom + 1 and left - 1 <= j <= right + 1]
    if error := _error_among(used, near):
        return Table([], name, merit=(height > 1,), error=error)
    if max(height, width) > 2 * MAX_SIDE:
        try:
            check_size(height, width)
        except RefusalError as refusal:
            return Table([], name, error=refusal)
    table = _symbols(cells, range(top, bottom + 1), range(left, right + 1))
    corners = f"{_address((top, left))}:{_address((bottom, right))}"
    text = translatable("The grid is the cells {cells} of the sheet {name}.")
    table.notes[:0] = [note(text, cells=corners, name=quoted(name)), *notes]
    table.stated = statements.roles("\n".join(used[place].value for place in remarks))
    table.name, table.merit = name, (height > 1,)
    return table


def _symbols(cells: Sheet, rows: range, cols: range) -> Table:
    """Each cell stands for its value or for its colour."""
    values = Counter(cell.value for cell in cells.values() if cell.value != BLANK)
    fills = Counter(cell.fill for cell in cells.values() if cell.fill)
    repeated = sum(count > 1 for count in values.values())
    # Where values tell the cells apart, colour is decoration, unless it picks out the ends.
    by_value = (
        not fills
        or (repeated > 1 and values.total() * 2 > len(rows) * len(cols))
        or (repeated > 0 and fills.total() <= 2)
    )
    usual_value = next((value for value, count in values.most_common(1) if count > 4), None)
    marks = {fill for fill, count in fills.items() if count == 1 and fill.hue()}
    if len(marks) > 2 or 1 in values.values():
        marks = set()
    colours: dict[Colour, str] = {}

    def symbol(cell: SheetCell) -> str:
        if cell.fill not in marks and (by_value or cell.value not in {BLANK, usual_value}):
            return cell.value
        if cell.fill and cell.fill not in colours:
            colours[cell.fill] = cell.fill.symbol
        return colours[cell.fill] if cell.fill else BLANK

    symbols = [[symbol(cells.get((i, j), _UNUSED)) for j in cols] for i in rows]
    table = tidy(symbols) if by_value else Table(symbols)
    table.colours = {symbol: colour for colour, symbol in colours.items()}
    return table


def _with_uncoloured_settled(cells: Sheet) -> tuple[Sheet, list[Note]]:
    """A solid fill with no colour is white, unless nothing else could be the walls."""
    places = [place for place, cell in cells.items() if cell.fill == UNCOLOURED]
    if not places:
        return cells, []
    looks = Counter((c.value, None if c.fill == UNCOLOURED else c.fill) for c in cells.values())
    has_walls = any(
        count > 1 or (fill and not fill.hue())
        for (value, fill), count in looks.items()
        if fill or value != BLANK
    )
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    leaves_room = len(cells) < (bottom - top + 1) * (right - left + 1)
    fill = BLACK if leaves_room and not has_walls else None
    settled = cells | {place: cells[place]._replace(fill=fill) for place in places}
    text = translatable(
        "Some cells have a fill with no colour. Nothing else could be the walls, "
        "so it was taken for black."
    )
    return settled, [note(text)] if fill else []


def _error_among(sheet: Sheet, places: list[Cell]) -> RefusalError | None:
    place = next((place for place in places if sheet[place].is_error), None)
    if place is None:
        return None
    if sheet[place].value == UNCALCULATED:
        text = translatable(
            "Cell {cell} holds a formula with no result. Open the workbook, and save it again."
        )
        return RefusalError("bad-grid", text, cell=_address(place))
    text = translatable("Cell {cell} holds the error {error}. Correct it, and save the workbook.")
    return RefusalError("bad-grid", text, cell=_address(place), error=quoted(sheet[place].value))


def _address(place: Cell) -> str:
    return f"{get_column_letter(place[1] + 1)}{place[0] + 1}"


def _remarks(cells: Sheet) -> set[Cell]:
    """Titles and notes, with a title's banner and the swatch beside a line of a key."""
    counts = Counter(cell.value for cell in cells.values())
    wordy = {
        value
        for value, count in counts.items()
        if count < 3 and (value in CELL_WORDS or is_prose(value[:200]))
    }
    first = min(cells, default=None)
    found: set[Cell] = set()
    for (i, j), cell in cells.items():
        if cell.value not in wordy:
            continue
        has_swatch = (i, j - 1) in cells and (i, j - 2) not in cells
        # In a small grid, the second column also has few cells to its left, and none beyond.
        stands_apart = sum((row, j - 1) in cells for row in range(i - 3, i + 4)) < 4 and not (
            cell.value in CELL_WORDS and (i, j + 1) in cells
        )
        is_among_cells = cell.value in CELL_WORDS and {(i, j - 1), (i, j + 1)} & cells.keys()
        if has_swatch and stands_apart:
            found |= {(i, j), (i, j - 1)}
        elif cell.value not in {*STARTS, *EXITS} and not is_among_cells:
            found.add((i, j))
            if (i, j) == first and (i + 1, j + 1) not in cells:
                found |= {place for place in cells if place[0] == i}
    return found
