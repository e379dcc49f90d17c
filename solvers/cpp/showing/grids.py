"""Turns a running program's vectors of vectors, or of strings, into boards."""

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from solvers.c import kinds
from solvers.c.kinds import Array, Kind, Struct
from solvers.c.memory import Address, Block
from solvers.c.showing.objects import ARGUMENT
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Object
from solvers.grid import MAX_SIDE

if TYPE_CHECKING:
    from solvers.cpp.showing.objects import Objects


class Boards(Protocol):
    """The run's boards, which C's arrays share."""

    def number_for(self, name: str, cells: list[list[int]], line: int = 0) -> int | None: ...
    def write(self, place: tuple[int, int, int, int], value: int) -> None: ...
    def cell_code(self, is_text: bool, value: int | None) -> int: ...


class Grids:
    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self.waiting: dict[Grid, None] = {}
        """Those that are to be looked at when the recursion next makes a call."""
        self.owners: dict[int, list[Grid]] = defaultdict(list)
        """For each board, the grids that have had it. It shows the last, such as a call's copy."""

    def names(self) -> dict[str, Any]:
        return {"_grids": self, "_waiting_grids": self.waiting, "_grid_reference": self.reference}

    @property
    def boards(self) -> Boards:
        return self._names["_boards"]  # type: ignore[no-any-return]

    @property
    def objects(self) -> "Objects":
        return self._names["_objects"]  # type: ignore[no-any-return]

    def add(self, name: str, block: Block, slot: int, kind: Kind) -> None:
        """What is there is a container of rows, or an array of them."""
        if not 0 <= slot < len(block) or not (first := block[slot]) or first.on_reshape:
            return
        rows = range(slot, slot + int(kinds.slots_of(kind))) if isinstance(kind, Array) else None
        self.waiting[Grid(self, name, first if rows is None else block, rows)] = None

    def meet(self, line: int, name: str, table: Sequence) -> Sequence:
        """As it is passed to a recursive function."""
        if not table.on_reshape:
            self.waiting[Grid(self, name, table, None)] = None
        if self.waiting:
            self.publish(line)
        return table

    def reference(self, line: int, name: str, address: Address, kind: Object) -> object:
        """Likewise by reference. Returns it as the call shows it."""
        block, slot = address
        if slot < len(block):
            table = block[slot]
            if table.on_reshape and table.shown and not self.waiting:
                return table.shown
            self.meet(line, name, table)
        return self.objects.reference(line, address, kind, ARGUMENT, "")

    def publish(self, line: int) -> None:
        for grid in list(self.waiting):
            grid.show(line)
        self.waiting.clear()


class Grid:
    """One container of rows. It is a board while its rows are equally long."""

    def __init__(self, grids: Grids, name: str, table: Sequence | Block, slots: range | None):
        self._grids, self._name, self._table, self._slots = grids, name, table, slots
        self._rows: list[Sequence] = []
        self._size: tuple[int, int] | None = None
        """Of its board, once it has one."""
        self._numbers: dict[int, int] = {}
        """For each slot of a cell its board: a grid of structs has one for each member."""
        self._listen()

    @property
    def _block(self) -> Block:
        return self._table.items if isinstance(self._table, Sequence) else self._table

    def show(self, line: int) -> None:
        self._listen()
        if not (size := self._present_size()):
            return
        boards, rows, numbers = self._grids.boards, self._rows[: min(size[0], MAX_SIDE)], {}
        step = rows[0].step
        for suffix, first, kind in _numbers_in(rows[0].element):
            code = partial(boards.cell_code, kind == kinds.CHAR)
            cells = [list(map(code, row.items[first : MAX_SIDE * step : step])) for row in rows]
            cells[0] = cells[0] or [boards.cell_code(True, ord(" "))] * len(cells[-1])
            if (number := boards.number_for(self._name + suffix, cells, line)) is not None:
                numbers[first] = number
        self._leave()
        self._numbers, self._size = numbers, size if numbers else None
        for number in numbers.values():
            self._grids.owners[number].append(self)
        if numbers:
            self._take_over(line)

    def _listen(self) -> None:
        block = self._block
        held = block if self._slots is None else block[self._slots.start : self._slots.stop]
        self._rows = [row for row in held if row]
        if isinstance(self._table, Sequence):
            self._table.on_reshape = self._reshaped
        for row in self._rows:
            row.on_reshape = self._reshaped

    def _present_size(self) -> tuple[int, int] | None:
        """Rows that were never read in, at the end and at 0, do not make it ragged."""
        sizes = [row.size for row in self._rows]
        while sizes and not sizes[-1]:
            sizes.pop()
        widths = set(sizes[1:] if sizes[:1] == [0] else sizes)
        if any(row.items.is_gone for row in self._rows):
            return None
        return (len(sizes), widths.pop()) if len(widths) == 1 and 0 not in widths else None

    def _take_over(self, line: int) -> None:
        objects, table = self._grids.objects, self._table
        if isinstance(table, Sequence):
            objects.give_way(line, table, self._name)
            table.items.watch = self._row_replaced
        elif self._slots and len(self._slots) == len(table):
            objects.make_board(table, self._name)
            table.watch = self._row_replaced
        for i, row in enumerate(self._rows):
            row.items.name, row.items.watch = f"{self._name}[{i}]", partial(self._written, i, row)
            objects.give_way(line, row, row.items.name, needs_id=False)

    def _written(self, i: int, row: Sequence, line: int, slot: int, value: Any) -> None:
        row.written(line, slot, value)
        j, first = divmod(slot, row.step)
        number, grids = self._numbers.get(first), self._grids
        if number is None or grids.owners[number][-1] is not self or self in grids.waiting:
            return
        if self._rows[i : i + 1] == [row] and j < row.size:
            leaf = row.element if row.step == 1 else kinds.leaves_of(row.element)[first]
            boards = grids.boards
            boards.write((line, number, i, j), boards.cell_code(leaf == kinds.CHAR, value))

    def _row_replaced(self, line: int, slot: int, row: Sequence) -> None:
        self._block[slot] = row
        self._reshaped(line)

    def _reshaped(self, line: int) -> None:
        grids = self._grids
        if self._block.is_gone or (self._slots and self._rows[0].items.is_gone):
            grids.waiting.pop(self, None)
            for earlier in self._leave():
                earlier.show(0)
            return
        if self._size:
            self._listen()
        if self._size and self._size == self._present_size():
            grids.waiting.pop(self, None)
            self.show(line)
        else:
            grids.waiting[self] = None

    def _leave(self) -> "set[Grid]":
        """Gives up its boards. Returns the grids that had them before it."""
        earlier = set()
        for number in self._numbers.values():
            owners = self._grids.owners[number]
            if owners[-1] is self:
                earlier.update(owners[-2:-1])
                owners.pop()
            else:
                owners.remove(self)
        self._numbers = {}
        return earlier


def _numbers_in(cell: Kind) -> list[tuple[str, int, Kind]]:
    """The whole numbers of a cell, each with the end of its board's name and its slot."""
    members = cell.members.items() if isinstance(cell, Struct) else ()
    found = [(f".{name}", slot, kind) for name, (kind, slot) in members] or [("", 0, cell)]
    return [each for each in found if isinstance(each[2], kinds.IntType)]
