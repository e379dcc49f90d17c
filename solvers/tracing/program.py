"""A listing with everything that it needs to run."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from types import CodeType
from typing import Any

from solvers.i18n import Message
from solvers.tracing.events import WRITE, Event
from solvers.tracing.listing import Listing, describe

Call = tuple[str, tuple[object, ...]]
Write = Callable[[int, int, list[int], int], None]
"""Takes a line, a value, a board's row and a column."""
Opening = Callable[[dict[str, Any], Write], Iterator[Call]]
"""Given a run's globals, makes the calls and writes that come before its entry."""


class ProgramExitError(Exception):
    """The program has chosen to end."""

    def __init__(self, exit_code: int = 0) -> None:
        self.exit_code = exit_code


class StackFullError(Exception):
    """The arrays of the open calls have filled the stack, before their number has."""


@dataclass(frozen=True)
class Translation:
    """A listing in another language, as generator functions named `f_` and their own name."""

    code: CodeType
    lines: Sequence[int]
    """For each line of that code, the listing's."""
    install: Callable[[dict[str, Any], list[Event]], None]
    """Puts what the code needs into a run's globals, given the run's list of events."""
    explain: Callable[[Exception, dict[str, Any]], Message | None]
    function_keys: tuple[str, ...] = ()
    """What the code calls each of the outline's functions, if not by its name."""


@dataclass(frozen=True)
class Board:
    """A 2-D array that the listing knows by `name`, as it is before the run."""

    name: str
    cells: list[list[int]]
    write_kind: str = WRITE
    seen: list[list[int]] | None = None
    """What the user sees at first, where a bug leaves the array unable to say."""

    def copy_cells(self) -> list[list[int]]:
        return [row.copy() for row in self.cells]


@dataclass(frozen=True)
class Program:
    listing: Listing
    entry: str | None
    arguments: tuple[object, ...]
    max_depth: int
    boards: tuple[Board, ...] = ()
    constants: dict[str, object] = field(default_factory=dict)
    opening: Opening | None = None
    translation: Translation | None = None
    grid: Sequence[str] = ()
    settings: dict[str, str] = field(default_factory=dict)
    """With the grid, what a link would need to make this program again."""

    def header(self) -> dict[str, object]:
        """What a viewer knows of the run before its first event."""
        # Tuples, since Socket.IO searches every list for binary data.
        boards = [{"name": board.name, "cells": tuple(board.cells)} for board in self.boards]
        return {"listing": describe(self.listing), "boards": boards}

    def random_sources(self) -> list[str]:
        """The constants that give random numbers. To C, each is a function."""
        return [name for name, value in self.constants.items() if isinstance(value, Random)]

    def fresh_globals(self) -> dict[str, Any]:
        # Copied, since one may have state, as a source of random numbers does.
        return deepcopy(self.constants) | {board.name: board.copy_cells() for board in self.boards}
