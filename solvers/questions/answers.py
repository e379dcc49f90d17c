"""What can be given as an answer. static/src/features/practice/answer.ts has the same types."""

from dataclasses import dataclass
from typing import Any, ClassVar

from solvers.errors import RefusalError
from solvers.grid import Cell
from solvers.i18n import translatable

_MAX_CELLS = 4000
"""More than any choice holds: a ring of neighbours round each of several hundred cells."""
_MAX_NUMBER = 10**8
_MAX_LINE = 10**4
_MAX_COORDINATE = 1000


@dataclass(frozen=True)
class CellAnswer:
    type: ClassVar = "cell"
    cell: Cell


@dataclass(frozen=True)
class CellsAnswer:
    type: ClassVar = "cells"
    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        # Equal sets must be equal answers, in whatever order their cells were picked.
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))


@dataclass(frozen=True)
class CallAnswer:
    type: ClassVar = "call"
    index: int
    """Of the event that made the call."""


@dataclass(frozen=True)
class LineAnswer:
    type: ClassVar = "line"
    line: int


@dataclass(frozen=True)
class ValueAnswer:
    type: ClassVar = "value"
    text: str
    """As Python would spell it, which keeps True apart from 1."""


@dataclass(frozen=True)
class NamedAnswer:
    """A choice that is no place and no value, such as how a run ends."""

    type: ClassVar = "named"
    name: str


Answer = CellAnswer | CellsAnswer | CallAnswer | LineAnswer | ValueAnswer | NamedAnswer

NONE = NamedAnswer("none")


def bad_answer() -> RefusalError:
    return RefusalError("bad-answer", translatable("That is not an answer to this question."))


def to_json(answer: Answer) -> dict[str, Any]:
    return {"type": answer.type, **vars(answer)}


def from_json(value: object) -> Answer:
    """The value may be anything that a client sent."""
    match value:
        case {"type": "cell", "cell": cell}:
            return CellAnswer(_cell(cell))
        case {"type": "cells", "cells": [*cells]} if 0 < len(cells) <= _MAX_CELLS:
            return CellsAnswer(tuple(map(_cell, cells)))
        case {"type": "call", "index": index}:
            return CallAnswer(_number(index, range(_MAX_NUMBER)))
        case {"type": "line", "line": line}:
            return LineAnswer(_number(line, range(_MAX_LINE)))
        case {"type": "value", "text": str(text)}:
            return ValueAnswer(text)
        case {"type": "named", "name": str(name)}:
            return NamedAnswer(name)
    raise bad_answer()


def to_text(answer: Answer) -> str:
    """A fixed spelling, which a class's database holds and from which choices take their order."""
    match answer:
        case CellAnswer((row, col)):
            return f"cell:{row},{col}"
        case CellsAnswer(cells):
            return "cells:" + ";".join(f"{row},{col}" for row, col in cells)
        case CallAnswer(number) | LineAnswer(number):
            return f"{answer.type}:{number}"
        case ValueAnswer(text):
            return f"value:{text}"
    return answer.name


def from_text(text: str) -> Answer:
    match text.split(":", 1):
        case ["cell", pair]:
            return CellAnswer(_cell_in(pair))
        case ["cells", pairs]:
            return CellsAnswer(tuple(map(_cell_in, pairs.split(";"))))
        case ["call", index]:
            return CallAnswer(int(index))
        case ["line", line]:
            return LineAnswer(int(line))
        case ["value", value]:
            return ValueAnswer(value)
    return NamedAnswer(text)


def _cell_in(pair: str) -> Cell:
    row, col = pair.split(",")
    return int(row), int(col)


def _cell(value: object) -> Cell:
    # A call may be made on a cell that is off the board.
    allowed = range(1 - _MAX_COORDINATE, _MAX_COORDINATE)
    match value:
        case [row, col]:
            return _number(row, allowed), _number(col, allowed)
    raise bad_answer()


def _number(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise bad_answer()
    return value
