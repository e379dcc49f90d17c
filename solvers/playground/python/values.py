"""Python's values, as frames and boards show them. None of this calls the student's code."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from solvers.grid import MAX_SIDE
from solvers.playground import boards
from solvers.playground.boards import Boards
from solvers.playground.python.imports import ProgramModule
from solvers.tracing.events import Emit

_MAX_VALUE_LENGTH = 28
_MAX_OBJECTS = 1024
_MAX_PATH = 5
_MAX_PARTS = 8
_POSITIONS = ("x", "y", "i", "j", "r", "c", "row", "col", "column")
_CELL_TYPES = (int, bool, str, float, type(None))
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}"}

_Path = tuple[object, ...]
"""The number of a scope, a name in it, and any attributes, keys or indexes after that."""


def is_own(kind: type) -> bool:
    """Whether one of the program's files defines the class."""
    return type(sys.modules.get(kind.__module__)) is ProgramModule


def shown(value: object) -> object:
    """A small number, a truth value or None as it is; anything else as short text."""
    if value is None or type(value) is bool or (type(value) is int and abs(value) < 2**53):
        return value
    text = _spelled(value, 2)
    return text if len(text) <= _MAX_VALUE_LENGTH else text[: _MAX_VALUE_LENGTH - 1] + "…"


def _spelled(value: Any, depth: int) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 1000 else "…"
    if kind in (str, float, bool, range) or value is None:
        return repr(value[:_MAX_VALUE_LENGTH] if kind is str else value)
    if kind in _BRACKETS or kind is dict:
        opening, closing = list(_BRACKETS.get(kind, "{}"))
        items = islice(value, 9 * bool(depth))
        parts = [
            _spelled(i, depth - 1) + (f": {_spelled(value[i], depth - 1)}" if kind is dict else "")
            for i in items
        ]
        return opening + ", ".join(parts + ["…"] * (len(value) > len(parts))) + closing
    if isinstance(value, tuple):
        return _spelled(tuple(value), depth)
    if kind is type(shown):
        return str(value.__name__)
    return f"{kind.__name__}({_first_held(value)}…)"


def _first_held(value: object) -> str:
    """What tells one node of a list or a tree from the next."""
    kind = type(value)
    if not is_own(kind) or not kind.__dictoffset__:
        return ""
    held = islice(object.__getattribute__(value, "__dict__").values(), 9)
    return next((f"{_spelled(each, 0)}, " for each in held if type(each) in (int, str)), "")


class _Watch:
    def __init__(self, number: int, array: list[Any], width: int) -> None:
        self.number, self.array, self._width = number, array, width
        self._seen = self._copy()

    @property
    def source(self) -> list[Any]:
        """The program's own list."""
        return self.array

    def move_to(self, source: list[Any]) -> bool:
        """Watches a replay's list instead. Returns whether its cells are the same."""
        old, self.array = self.array, source
        self._seen = self._copy()
        return _codes_of(old, self._width) == _codes_of(source, self._width)

    def report(self, line: int, found: Boards, emit: Emit) -> None:
        # Comparing lists is done in C, so is cheaper than watching each write.
        if self.array == self._seen:
            return
        before, now = _rows_of(self._seen, self._width), _rows_of(self.array, self._width)
        for i, (old, new) in enumerate(zip(before, now, strict=False)):
            if old != new and type(new) in (list, str, tuple):
                found.update(
                    (line, self.number, i), list(map(boards.code_of, new[:MAX_SIDE])), emit
                )
                if not self._width:
                    self._seen[i] = new[:]
        if self._width or len(self.array) != len(self._seen):
            self._seen = self._copy()

    def _copy(self) -> list[Any]:
        return [row[:] if type(row) is list else row for row in self.array]


class _AttributeWatch(_Watch):
    """One attribute of each object in a grid."""

    def __init__(self, number: int, objects: list[Any], attribute: str) -> None:
        self._objects, self._attribute = objects, attribute
        super().__init__(number, _picked(objects, attribute), 0)

    @property
    def source(self) -> list[Any]:
        return self._objects

    def move_to(self, source: list[Any]) -> bool:
        self._objects = source
        try:
            return super().move_to(_picked(source, self._attribute))
        except TypeError:  # The program has put something else into its grid.
            return True

    def report(self, line: int, found: Boards, emit: Emit) -> None:
        with suppress(TypeError):  # The program has put something else into its grid.
            self.array[:] = _picked(self._objects, self._attribute)
        super().report(line, found, emit)


def _picked(objects: list[Any], attribute: str) -> list[Any]:
    return [[vars(cell).get(attribute) for cell in row] for row in objects]


def _attributes_of(rows: list[Any]) -> list[str]:
    """Of a grid of the program's own objects: those that a cell can show."""
    if not all(type(row) is list and row and len(row) == len(rows[0]) for row in rows):
        return []
    kind = type(rows[0][0])
    if not is_own(kind) or len(rows) * len(rows[0]) > _MAX_OBJECTS:
        return []
    if not kind.__dictoffset__ or any(type(cell) is not kind for row in rows for cell in row):
        return []
    return [
        name
        for name, value in vars(rows[0][0]).items()
        if type(value) in _CELL_TYPES and name not in _POSITIONS
    ]


def _rows_of(array: list[Any], width: int) -> list[Any]:
    if not width:
        return array[:MAX_SIDE]
    return [array[first : first + width] for first in range(0, len(array), width)[:MAX_SIDE]]


def _codes_of(array: list[Any], width: int) -> list[Any]:
    rows = (row for row in _rows_of(array, width) if type(row) in (list, str, tuple))
    return [list(map(boards.code_of, row[:MAX_SIDE])) for row in rows]


class Watched:
    """The lists that have become boards."""

    def __init__(self, found: Boards, emit: Emit, widths: list[str | int]) -> None:
        self.flat_width = 0
        self.names: dict[int, str] = {}
        """Each board's name, by the identity of its list."""
        self._found, self._emit, self._widths = found, emit, widths
        self._watches: dict[int, _Watch] = {}
        self._paths: dict[int, _Path] = {}
        """Where each list was when the program last waited, by its identity."""

    def look_in(self, *scopes: Mapping[str, Any]) -> None:
        named = [pair for scope in scopes for pair in _with_attributes(scope)]
        numbers = {name: value for name, value in named if type(value) is int}
        widths = [numbers.get(each, 0) if isinstance(each, str) else each for each in self._widths]
        for name, value in named:
            if type(value) is list and value and id(value) not in self.names:
                if _is_table(value):
                    self._declare(name, value, 0)
                elif attributes := _attributes_of(value):
                    self._declare_objects(name, value, attributes)
                elif all(type(cell) in _CELL_TYPES for cell in value):
                    fitting = (w for w in widths if w > 1 and boards.is_flat_board(len(value), w))
                    if width := next(fitting, 0):
                        self._declare(name, value, width)

    def report(self, line: int) -> None:
        for watch in self._watches.values():
            watch.report(line, self._found, self._emit)

    def note_paths(self, scopes: Sequence[Mapping[str, Any]]) -> None:
        self._paths = {id(value): path for path, value in reversed(_lists_in(scopes))}

    def follow_paths(self, scopes: Sequence[Mapping[str, Any]]) -> bool:
        """Watches the lists that a replay has in the same places. Returns whether they match.

        A board that was out of reach is dropped, until a recursion meets it again.
        """
        lists, names, watches = dict(_lists_in(scopes)), self.names, self._watches
        self.names, self._watches = {}, {}
        for number, watch in watches.items():
            old = id(watch.source)
            if old in self._paths:
                new = lists.get(self._paths[old])
                if new is None or not watch.move_to(new):
                    return False
                self._watches[number] = watch
                self.names |= {id(new): names[old]} if old in names else {}
        return True

    def _declare(self, name: str, array: list[Any], width: int) -> None:
        number = self._found.declare(name, _codes_of(array, width), self._emit)
        if number is not None:
            if number in self._watches:
                self.names.pop(id(self._watches[number].array), None)
            self._watches[number] = _Watch(number, array, width)
            self.names[id(array)], self.flat_width = name, width or self.flat_width

    def _declare_objects(self, name: str, objects: list[Any], attributes: list[str]) -> None:
        for attribute in attributes:
            cells = [list(map(boards.code_of, row)) for row in _picked(objects, attribute)]
            number = self._found.declare(f"{name}.{attribute}", cells, self._emit)
            if number is not None:
                self._watches[number] = _AttributeWatch(number, objects, attribute)
                self.names[id(objects)] = name


def _lists_in(scopes: Sequence[Mapping[str, Any]]) -> list[tuple[_Path, list[Any]]]:
    """The lists within a few steps of a variable, the nearest first."""
    found: list[tuple[_Path, Any]] = [
        ((number, name), value)
        for number, scope in enumerate(scopes)
        for name, value in list(scope.items())
        if not name.startswith("__")
    ]
    for path, value in found:
        if len(path) < _MAX_PATH and len(found) < _MAX_OBJECTS:
            found += [((*path, key), part) for key, part in _parts_of(value)]
    return [pair for pair in found if type(pair[1]) is list]


def _parts_of(value: Any) -> list[tuple[object, Any]]:
    """Those that may be a board, or hold one."""
    kind = type(value)
    if is_own(value if kind is type else kind):
        parts = list(getattr(value, "__dict__", {}).items())
    elif kind in (dict, list, tuple) and len(value) <= _MAX_PARTS:
        parts = list(value.items() if kind is dict else enumerate(value))
    else:
        return []
    return [
        (key, part)
        for key, part in parts
        if type(key) in (int, str) and type(part) not in _CELL_TYPES
    ]


def _with_attributes(scope: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in list(scope.items()):
        yield name, value
        if is_own(type(value)) and not isinstance(value, type):
            yield from list(getattr(value, "__dict__", {}).items())


def _is_table(rows: list[Any]) -> bool:
    """Tuples are left out: a list of them is a list of cells or of steps."""
    if not all(type(row) in (list, str) and len(row) == len(rows[0]) for row in rows):
        return False
    return all(type(cell) in _CELL_TYPES for row in rows[:MAX_SIDE] for cell in row[:MAX_SIDE])
