"""Finds a Python program's boards while it runs, and reports what is written to them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from solvers.grid import MAX_SIDE
from solvers.playground import boards
from solvers.playground.python.analysis import SourceAnalysis
from solvers.playground.python.heap import Heap
from solvers.playground.python.recorder import Recorder
from solvers.playground.python.values import attributes_of, cut, is_own
from solvers.playground.python.watches import (
    CELL_TYPES,
    AttributeWatch,
    CellsWatch,
    Change,
    FlatWatch,
    Watch,
    is_cell,
)
from solvers.tracing import events

_MAX_OBJECTS = 1024
_POSITIONS = ("x", "y", "i", "j", "r", "c", "row", "col", "column")

Scopes = Iterable[Mapping[str, Any]]


class Watched:
    def __init__(
        self, analysis: SourceAnalysis, recorder: Recorder, heap: Heap, scopes: Callable[[], Scopes]
    ) -> None:
        """`scopes` gives the variables of the present call."""
        self.flat_width = 0
        self.is_in_use = False
        self._analysis, self._recorder, self._heap = analysis, recorder, heap
        self._scopes = scopes
        self._found, self._emit = recorder.job.boards, recorder.pending.append
        self._watches: dict[int, Watch] = {}
        """By the board's number."""
        self._refused: set[int] = set()
        """The objects of the heap that were tried as a set of cells."""

    def look_in(self, *scopes: Mapping[str, Any]) -> None:
        named = [pair for scope in scopes for pair in _with_attributes(scope)]
        numbers = {name: value for name, value in named if type(value) is int}
        widths = [numbers.get(w, 0) if isinstance(w, str) else w for w in self._analysis.widths]
        grids = {id(value) for name, value in named if self._may_be_grid(name)}
        memos = {id(value) for name, value in named if self._is_memo(name)}
        for name, value in named:
            if type(value) not in (list, tuple) or not value or id(value) in self._heap.names:
                continue
            if id(value) in memos:
                continue
            if id(value) in grids and _is_table(value):
                self._declare(name, Watch(name, value))
            elif attributes := id(value) in grids and _attributes_of(value):
                for attribute in attributes:
                    self._declare(f"{name}.{attribute}", AttributeWatch(name, value, attribute))
            elif type(value) is list:
                fitting = (w for w in widths if w > 1 and boards.is_flat_board(len(value), w))
                width = next(fitting, 0)
                is_flat = width and CELL_TYPES.issuperset(map(type, value))
                if is_flat and self._declare(name, FlatWatch(name, value, width)):
                    self.flat_width = width
        for name, value in named if self.is_in_use else ():
            if type(value) in (set, dict) and len(value) > 1 and self._holds_cells(name, value):
                self._declare(name, CellsWatch(name, value, self._size()))

    def touched(self, target: Any, key: object, operation: str) -> None:
        """Takes each change that the program makes to any object."""
        for number, watch in self._watches.items():
            if target is watch.source or id(target) in watch.rows_by_part:
                self._write(number, watch.changes(target, key, operation))
                is_row = target is not watch.source and type(target) is list
                if target is watch.source or (is_row and type(watch) is AttributeWatch):
                    self._take_parts(watch)
        if type(target) in (set, dict) and is_cell(key):
            self._try_cells(target, key)

    def refresh_all(self) -> None:
        for number, watch in self._watches.items():
            self._write(number, watch.all_changes())
            self._take_parts(watch)

    def move(self, replacements: dict[int, Any], reached: Collection[int]) -> bool:
        """Watches a replay's objects instead. Returns whether their cells are the same.

        A board that was out of reach is dropped, until a recursion meets it again.
        """
        old, self._watches = self._watches, {}
        names = self._heap.names
        self._heap.names = {id(replacements[k]): names[k] for k in names.keys() & replacements}
        for number, watch in old.items():
            if id(watch.source) in reached:
                if id(watch.source) not in replacements:
                    return False
                watch.source = replacements[id(watch.source)]
                if any(self._found.differs(number, *change) for change in watch.all_changes()):
                    return False
                self._watches[number], watch.parts = watch, []
                self._take_parts(watch)
        return True

    def _may_be_grid(self, name: str) -> bool:
        return name in self._analysis.grids or name in boards.SURELY_BOARDS

    def _is_memo(self, name: str) -> bool:
        return name in self._analysis.memos and name not in boards.SURELY_BOARDS

    def _size(self) -> tuple[int, int]:
        cells = self._found.declared[0]["cells"]
        return len(cells), len(cells[0])

    def _holds_cells(self, name: str, value: Any) -> bool:
        rows, cols = self._size()
        if id(value) in self._heap.names or name in self._analysis.memos:
            return False
        if not all(is_cell(key) and 0 <= key[0] < rows and 0 <= key[1] < cols for key in value):
            return False
        return type(value) is set or CELL_TYPES.issuperset(map(type, value.values()))

    def _try_cells(self, target: Any, cell: Any) -> None:
        """A set is known to hold cells only once it has one."""
        shadow = self._heap.shadows.get(id(target))
        if not shadow or not target or shadow.number in self._refused:
            return
        self._refused.add(shadow.number)
        named = (pair for scope in self._scopes() for pair in _with_attributes(scope))
        name = next((name for name, value in named if value is target), None)
        if not (name and self._holds_cells(name, target)):
            return
        watch, pending = CellsWatch(name, target, self._size()), self._recorder.pending
        last, first = len(pending) - 1, watch.cells()
        head = (events.SPLICE, self._recorder.line, shadow.number)
        is_added = last >= 0 and pending[last][:3] == head and cell in target
        if is_added:
            first[cell[0]][cell[1]] = watch.blank()[0][0]
        # The board's write reports the new cell, so the object's own event would be a second.
        if self._declare(name, watch, first) and is_added:
            del pending[last]

    def _declare(self, name: str, watch: Watch, first: boards.Cells | None = None) -> bool:
        number = self._found.declare(name, first or watch.cells(), self._emit, watch.kind)
        if number is None:
            return False
        if old := self._watches.get(number):
            for part in (old.source, *old.parts):
                self._heap.names.pop(id(part), None)
        self._watches[number], self.is_in_use = watch, True
        self._take_parts(watch)
        if self._heap.is_wary:  # A field that held it has been shown as `[…]`.
            self._heap.refresh_all()
        if first:
            self._write(number, watch.all_changes())
        return True

    def _take_parts(self, watch: Watch) -> None:
        """A board and its rows are shown by name, in place of objects."""
        old = {id(part) for part in watch.parts}
        watch.find_parts()
        for key in old - watch.rows_by_part.keys():
            self._heap.names.pop(key, None)
        self._heap.name(watch.source, cut(watch.name))
        for row in watch.parts:
            if type(row) is list:
                self._heap.name(row, cut(f"{watch.name}[…]"))

    def _write(self, number: int, changes: Iterable[Change]) -> None:
        line = self._recorder.line
        for i, j, code in changes:
            if self._found.differs(number, i, j, code):
                self._found.write((line, number, i, j), code, self._emit)


def _with_attributes(scope: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in list(scope.items()):
        yield name, value
        if is_own(type(value)):
            yield from list(attributes_of(value).items())


def _is_table(rows: Any) -> bool:
    """Rows that are tuples are left out: a list of them is a list of cells or of steps."""
    if not all(type(row) in (list, str) and len(row) == len(rows[0]) for row in rows):
        return False
    return all(CELL_TYPES.issuperset(map(type, row[:MAX_SIDE])) for row in rows[:MAX_SIDE])


def _attributes_of(rows: Any) -> list[str]:
    """Of a grid of the program's own objects: those that a cell can show."""
    if not all(type(row) is list and row and len(row) == len(rows[0]) for row in rows):
        return []
    kind = type(rows[0][0])
    if not is_own(kind) or len(rows) * len(rows[0]) > _MAX_OBJECTS:
        return []
    if any(type(cell) is not kind for row in rows for cell in row):
        return []
    return [
        name
        for name, value in attributes_of(rows[0][0]).items()
        if type(value) in CELL_TYPES and name not in _POSITIONS
    ]
