"""The boards of a student's program, which are found while it runs."""

from collections.abc import Sequence
from typing import Any

from solvers.grid import MAX_SIDE
from solvers.tracing import events
from solvers.tracing.events import CHARACTER, Emit

MAX_BOARDS = 4
SURELY_BOARDS = ("maze", "mines", "shown")
"""The names that the exercises give theirs, spelled out so that a plain run loads no puzzle.
Other arrays as small as theirs can be are seldom boards."""

Cells = list[list[int]]


def code_of(value: object) -> int:
    if isinstance(value, int):
        return int(value) if abs(value) < CHARACTER else CHARACTER + ord("∞")
    if isinstance(value, float) and value.is_integer():
        return code_of(int(value))
    text = "·" if value is None else value.strip() or " " if isinstance(value, str) else "∞"
    return (
        int(text)
        if text[1:] and text[:8].isdecimal() and len(text) < 9
        else CHARACTER + ord(text[0])
    )


def is_flat_board(length: int, width: int) -> bool:
    return length % width == 0 and width > 1 and length // width > 2


def cell_at(indexes: Sequence[Any], flat_width: int) -> tuple[int, ...] | None:
    """From a row and a column, or from one flat index."""
    if not all(type(index) is int and abs(index) < 10**5 for index in indexes):
        return None
    if len(indexes) == 2:
        return tuple(indexes)
    return divmod(indexes[0], flat_width) if flat_width else None


class Boards:
    def __init__(self) -> None:
        self.declared: list[dict[str, Any]] = []
        """Each as it was first seen. A viewer shows it so from the first step."""
        self._now: list[Cells] = []

    def declare(
        self, name: str, cells: Cells, emit: Emit, kind: str | None = None, line: int = 0
    ) -> int | None:
        """Returns its number. A new array under an old name takes that board over.

        `kind` is "set" or "dict" for a board that is no array.
        """
        if not cells or not cells[0]:
            return None
        is_slight = len(cells) < 2 or len(cells[0]) < 2 or _is_list_of_steps(cells)
        if is_slight and name not in SURELY_BOARDS:
            return None
        for number, board in enumerate(self.declared):
            if board["name"] == name:
                is_alike = board.get("kind") == kind and (len(cells), len(cells[0])) == (
                    len(board["cells"]),
                    len(board["cells"][0]),
                )
                for i, row in enumerate(cells if is_alike else ()):
                    self.update((line, number, i), row, emit)
                return number if is_alike else None
        if len(self.declared) == MAX_BOARDS:
            return None
        self.declared.append(
            {"name": name[:100], "cells": cells} | ({"kind": kind} if kind else {})
        )
        self._now.append([row.copy() for row in cells])
        return len(self.declared) - 1

    def update(self, place: tuple[int, int, int], row: list[int], emit: Emit) -> None:
        """`place` is a line, a board and a row."""
        _, number, i = place
        for j, (old, new) in enumerate(zip(self._now[number][i], row, strict=False)):
            if old != new:
                self.write((*place, j), new, emit)

    def differs(self, number: int, i: int, j: int, value: int) -> bool:
        """Whether the board has that cell, and something else in it."""
        rows = self._now[number]
        return 0 <= i < len(rows) and 0 <= j < len(rows[i]) and rows[i][j] != value

    def write(self, place: tuple[int, int, int, int], value: int, emit: Emit) -> None:
        _, number, i, j = place
        if i < MAX_SIDE and j < MAX_SIDE and i < len(self._now[number]):
            row = self._now[number][i]
            emit((events.WRITE, *place, row[j], value))
            row[j] = value


def _is_list_of_steps(cells: Cells) -> bool:
    """Such as the four directions, or the cells of a path."""
    flat = [cell for row in cells for cell in row]
    are_shifts = min(flat) < 0 and max(map(abs, flat)) <= 2 and sum(flat) == 0
    return (len(cells[0]) == 2 and len(cells) > 3) or (
        min(len(cells), len(cells[0])) == 2 and are_shifts
    )
