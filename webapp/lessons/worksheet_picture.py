"""A worksheet's picture of one moment, which holds every cell that the answer depends on."""

from dataclasses import dataclass
from itertools import islice, pairwise

from solvers.grid import Cell
from solvers.puzzle.worksheet import WorksheetStyle
from solvers.questions.answers import CellsAnswer
from solvers.questions.question import Question
from solvers.tracing import events
from solvers.tracing.cursor import OPENING, TraceCursor, cell_of
from solvers.tracing.program import Program

USUAL_SIDE = 12
MAX_SIDE = 20
"""A larger picture would be too small to read, or wider than the page."""

_Line = tuple[Cell, Cell]


@dataclass(frozen=True)
class Picture:
    rows: range
    cols: range
    symbols: list[list[str]]
    """Of the whole board."""
    present: Cell | None
    """The present call's own cell, or else the one that it last wrote to."""
    thread: list[_Line]
    """From the cell of each waiting call to that of the call that it made."""
    shaded: list[Cell]
    """The answer, where it is a set of cells."""

    @property
    def cut_sides(self) -> list[_Line]:
        """The sides beyond which the board goes on, from corner to corner."""
        (top, bottom), (left, right) = ((each.start, each.stop) for each in (self.rows, self.cols))
        sides = [
            (top > 0, (top, left), (top, right)),
            (bottom < len(self.symbols), (bottom, left), (bottom, right)),
            (left > 0, (top, left), (bottom, left)),
            (right < len(self.symbols[0]), (top, right), (bottom, right)),
        ]
        return [(first, last) for is_cut, first, last in sides if is_cut]

    @property
    def drawn_symbols(self) -> set[str]:
        return {symbol for i in self.rows for j in self.cols for symbol in self.symbols[i][j]}


def picture_of(
    question: Question, cursor: TraceCursor, style: WorksheetStyle, program: Program
) -> Picture | None:
    """None if what the question needs does not fit on paper."""
    symbols = style.picture(program, cursor.boards)
    size = len(symbols), len(symbols[0])
    calls = [frame.cell for frame in cursor.stack if frame.cell]
    present = _wrapped(calls[-1], size) if calls else cursor.stack[-1].last_written_cell
    needed = {present or (0, 0), *_cells_read(question, cursor, size, style.read_radius)}
    rows, cols = (_window([cell[axis] for cell in needed], size[axis]) for axis in (0, 1))
    if max(len(rows), len(cols)) > MAX_SIDE:
        return None
    thread = [
        line
        for line in dict.fromkeys(each for pair in pairwise(calls) for each in _lines(*pair, size))
        if any(i in rows and j in cols for i, j in line)
    ]
    answer = question.answer.value
    shaded = list(answer.cells) if isinstance(answer, CellsAnswer) else []
    return Picture(rows, cols, symbols, present, thread, shaded)


def _cells_read(question: Question, cursor: TraceCursor, size: Cell, radius: int) -> set[Cell]:
    """Each cell that is called or looked at before the answer, and those within the radius."""
    coming = islice(cursor.ahead(), question.shown_at - cursor.step)
    calls = (event for _, event in coming if event[0] in (*OPENING, events.LOOK))
    cells = {cell for event in calls if (cell := cell_of(event[3]))}
    around = range(-radius, radius + 1)
    near = {(i + down, j + right) for i, j in cells for down in around for right in around}
    if cursor.listing.get("wraps"):
        near |= {_wrapped(cell, size) for cell in cells}
    return set(filter(cursor.contains, near))


def _wrapped(cell: Cell, size: Cell) -> Cell:
    """In Python, a negative index counts from the far edge."""
    return cell[0] + size[0] * (cell[0] < 0), cell[1] + size[1] * (cell[1] < 0)


def _lines(caller: Cell, callee: Cell, size: Cell) -> list[_Line]:
    """Two that are alike, unless the call leaves by one edge and comes in at the other."""
    down, right = callee[0] - caller[0], callee[1] - caller[1]
    first, last = _wrapped(caller, size), _wrapped(callee, size)
    return [(first, (first[0] + down, first[1] + right)), ((last[0] - down, last[1] - right), last)]


def _window(wanted: list[int], size: int) -> range:
    """Of a large board, the part around these rows or columns. A sliver is not cut off."""
    length = max(USUAL_SIDE, max(wanted) - min(wanted) + 1)
    if size <= min(length + 3, MAX_SIDE) or size <= length:
        return range(size)
    first = min(max((min(wanted) + max(wanted) + 1 - length) // 2, 0), size - length)
    return range(first, first + length)
