"""One board each: which of the program's objects it is made of, and the cells that they give."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from solvers.grid import MAX_SIDE
from solvers.playground.boards import Cells, code_of
from solvers.playground.python.values import attributes_of

CELL_TYPES = frozenset({int, bool, str, float, type(None)})
_ROW_TYPES = (list, str, tuple)

Change = tuple[int, int, int]
"""A row, a column, and what that cell holds now."""


def code_for(value: object) -> int:
    return code_of(value if type(value) in CELL_TYPES else object())


class Watch:
    """A list of rows."""

    kind: str | None = None
    """What the source is, if it is no array."""

    def __init__(self, name: str, source: Any) -> None:
        self.name, self.source = name, source
        self.rows_by_part: dict[int, list[int]] = {}
        """The rows that each object within the source gives, by its identity."""
        self.parts: list[Any] = []
        """Those objects, kept so that no other can take an identity of theirs."""

    def row(self, i: int) -> list[int]:
        row = self.source[i]
        return list(map(code_for, row[:MAX_SIDE])) if type(row) in _ROW_TYPES else []

    def cells(self) -> Cells:
        return [self.row(i) for i in range(min(len(self.source), MAX_SIDE))]

    def parts_of(self, i: int) -> list[Any]:
        return [self.source[i]] if type(self.source[i]) is list else []

    def find_parts(self) -> None:
        rows, self.parts = defaultdict(list), []
        for i in range(min(len(self.source), MAX_SIDE)):
            for part in self.parts_of(i):
                rows[id(part)].append(i)
                self.parts.append(part)
        self.rows_by_part = dict(rows)

    def changes(self, target: Any, key: object, operation: str) -> Iterable[Change]:
        """The cells that may have changed, after that was done to the source or a part of it."""
        rows = self.rows_by_part.get(id(target))
        is_one = operation == "store" and type(key) is int and -len(target) <= key < len(target)
        if rows and is_one:
            assert isinstance(key, int)
            return [(i, key % len(target), code_for(target[key])) for i in rows]
        if is_one:
            assert isinstance(key, int)
            rows = [key % len(target)]
        return self.changes_in(rows) if rows else self.all_changes()

    def changes_in(self, rows: list[int]) -> Iterable[Change]:
        present = (i for i in rows if i < len(self.source))
        return [(i, j, code) for i in present for j, code in enumerate(self.row(i))]

    def all_changes(self) -> Iterable[Change]:
        return [(i, j, code) for i, row in enumerate(self.cells()) for j, code in enumerate(row)]


class FlatWatch(Watch):
    """A list that is indexed as `row * width + col`."""

    def __init__(self, name: str, source: list[Any], width: int) -> None:
        super().__init__(name, source)
        self._width = width

    def cells(self) -> Cells:
        firsts = range(0, len(self.source), self._width)[:MAX_SIDE]
        width = min(self._width, MAX_SIDE)
        return [list(map(code_for, self.source[first : first + width])) for first in firsts]

    def find_parts(self) -> None:
        """It has none."""

    def changes(self, target: Any, key: object, operation: str) -> Iterable[Change]:
        if operation == "store" and type(key) is int:
            return [(*divmod(key % len(target), self._width), code_for(target[key]))]
        return self.all_changes()


class AttributeWatch(Watch):
    """One attribute of each object in a grid."""

    def __init__(self, name: str, source: list[Any], attribute: str) -> None:
        super().__init__(name, source)
        self._attribute = attribute

    def row(self, i: int) -> list[int]:
        cells = self.parts_of(i)[1:]
        return [code_for(attributes_of(cell).get(self._attribute)) for cell in cells]

    def parts_of(self, i: int) -> list[Any]:
        row = self.source[i]
        return [row, *row[:MAX_SIDE]] if type(row) is list else []

    def changes(self, target: Any, _key: object, _operation: str) -> Iterable[Change]:
        rows = self.rows_by_part.get(id(target))
        return self.changes_in(rows) if rows else self.all_changes()


class CellsWatch(Watch):
    """A set of cells, or a dict whose keys are cells, beside a board of that size."""

    def __init__(self, name: str, source: Any, size: tuple[int, int]) -> None:
        super().__init__(name, source)
        self._size, self.kind = size, type(source).__name__

    def cells(self) -> Cells:
        rows, cols = self._size
        cells = self.blank()
        for key in self.source:
            if is_cell(key) and 0 <= key[0] < rows and 0 <= key[1] < cols:
                cells[key[0]][key[1]] = self._code_at(key)
        return cells

    def blank(self) -> Cells:
        code = 0 if type(self.source) is set else code_for(None)
        return [[code] * self._size[1] for _ in range(self._size[0])]

    def find_parts(self) -> None:
        """It has none."""

    def changes(self, _target: Any, key: Any, operation: str) -> Iterable[Change]:
        if operation in {"store", "add", "remove", "discard", "pop", "setdefault"} and is_cell(key):
            return [(key[0], key[1], self._code_at(key))]
        return self.all_changes()

    def _code_at(self, cell: tuple[int, int]) -> int:
        source = self.source
        return int(cell in source) if type(source) is set else code_for(source.get(cell))


def is_cell(value: Any) -> bool:
    return type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int
