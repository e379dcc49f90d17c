"""Turns a running C program's arrays into boards."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from solvers.c import kinds
from solvers.c.errors import RunError
from solvers.c.kinds import Array, Kind, Struct
from solvers.c.memory import Address, Block
from solvers.c.showing.objects import Objects
from solvers.grid import MAX_SIDE
from solvers.playground import boards

_Watch = Callable[[int, int, Any], None]


class BoardDetection:
    """Arrays become boards when the recursion begins, by when they have been filled in."""

    def __init__(self, found: boards.Boards, objects: Objects, recurses: bool) -> None:
        self._found, self._objects, self._recurses = found, objects, recurses
        self._emit = objects.emit
        self._candidates: dict[str, tuple[Block, Callable[[], int], bool]] = {}
        self._met: set[Block] = set()
        self._shown: dict[int, Block] = {}
        """Whose writes each board follows: a later array of the same name takes it over."""
        self._sizes: dict[str, tuple[int, int]] = {}
        self._flat_width = 0

    def names(self) -> dict[str, Any]:
        return {
            "_add_candidate": self._add_candidate,
            "_foresee_board": self._foresee_board,
            "_candidates": self._candidates,
            "_publish": self._publish,
            "_publish_one": self._publish_one,
            "_cell_at": self._cell_at,
            "_boards": self,
            "_met": self._met,
            "_meet": self._meet,
        }

    def publish_filled(self) -> None:
        """A game that asks for a move needs its board before the first flood. An array that is
        still blank may be about to be read in, so it waits, unless it matches one that is not."""
        grids = {name: each for name, each in self._candidates.items() if not each[2]}
        lengths = {len(block) for block, _, _ in grids.values() if any(block)}
        for name, (block, _, _) in grids.items():
            if len(block) in lengths:
                with suppress(NameError, RunError, IndexError):
                    self._publish_one(name)

    def _foresee_board(self, block: Block, width: int) -> None:
        """A grid that is going to be a board is not shown as a table in the meantime."""
        slots = int(kinds.slots_of(block.element or kinds.INT))
        height = len(block) // (slots * width or 1)
        block.is_board = min(height, width) > 2

    def _add_candidate(self, block: Block, width: Callable[[], int], is_flat: bool) -> None:
        self._candidates[block.name] = block, width, is_flat
        if not self._recurses and not is_flat:
            self._publish()

    def _meet(self, name: str, block: Block, width: Callable[[], int]) -> None:
        """What a recursive function is given: a flat array, pointers to rows, or a struct."""
        self._met.add(block)
        if isinstance(block.element, kinds.Pointer):
            self._declare_rows(name, block)
        elif isinstance(block.element, Struct):
            if block.heap_bytes:
                self._declare_all(block, 0, name)
        elif not block.watch and isinstance(block.element, kinds.IntType):
            block.name = name if block.heap_bytes else block.name
            self._candidates[block.name] = block, width, True
            self._publish()

    def _cell_at(self, *indexes: int | None) -> tuple[int, ...] | None:
        if self._candidates:
            self._publish()
        return boards.cell_at(indexes, self._flat_width)

    def _publish(self) -> None:
        for block, width_of, is_flat in self._candidates.values():
            with suppress(NameError, RunError, IndexError):
                width = width_of()
                if not is_flat or (width > 0 and boards.is_flat_board(len(block), width)):
                    self._declare_all(block, width)
                    self._flat_width = width if is_flat and block.watch else self._flat_width
        self._candidates.clear()

    def _publish_one(self, name: str) -> None:
        if candidate := self._candidates.pop(name, None):
            block, width_of, _ = candidate
            self._declare_all(block, width_of())

    def _declare_all(self, block: Block, width: int, name: str = "") -> None:
        """A grid of structs gives a board for each member, and a struct one for each grid in it."""
        kind = block.element and kinds.element_of(kinds.unwrapped(block.element))
        name = name or block.name
        if not isinstance(kind, Struct):
            if kind and width > 0:
                self._declare(name, block, range(len(block)), width, kind)
            return
        for member, (part, first) in kind.members.items():
            if width and isinstance(part, kinds.IntType):
                slots = range(first, len(block), len(kinds.leaves_of(kind)))
                self._declare(f"{name}.{member}", block, slots, width, part)
            elif not width and (own_width := _width_of(kinds.unwrapped(part))):
                slots = range(first, first + int(kinds.slots_of(part)))
                cell = kinds.leaves_of(part)[0]
                self._declare(f"{name}.{member}", block, slots, own_width, cell)
            elif not width and _is_table(part) and block[first]:
                self._declare_rows(f"{name}.{member}", block[first][0])

    def _declare(self, name: str, block: Block, slots: range, width: int, kind: Kind) -> None:
        code = partial(self.cell_code, kind == kinds.CHAR)
        firsts = range(0, len(slots) - width + 1, width)[:MAX_SIDE]
        rows = (slots[first : first + min(width, MAX_SIDE)] for first in firsts)
        number = self.number_for(name, [[code(block[slot]) for slot in row] for row in rows])
        if number is None:
            return
        self._shown[number], earlier = block, block.watch
        is_member = (
            isinstance(block.element, Struct) and slots.step == 1 and len(slots) < len(block)
        )
        self._objects.make_board(
            block, name if is_member else name.partition(".")[0], slots if is_member else None
        )

        def watch(line: int, slot: int, value: Any) -> None:
            if earlier:
                earlier(line, slot, value)
            if slot in slots and self._shown[number] is block:
                place = (line, number, *divmod(slots.index(slot), width))
                self._found.write(place, code(value), self._emit)

        block.watch = watch

    def _declare_rows(self, name: str, table: Block) -> None:
        pointers: list[Address] = [each for each in table[:MAX_SIDE] if each and each[0]]
        rows = [block for block, first in pointers if first == 0]
        kind = rows[0].element if rows else None
        if not kind or len(rows) < len(pointers) or any(row.element != kind for row in rows):
            return
        # Strings in quotes make a grid if they are equally long, and their '\0' is no cell.
        are_texts = all(row.is_literal for row in rows)
        if are_texts and len(set(map(len, rows))) > 1:
            return
        members = kind.members if isinstance(kind, Struct) else {"": (kind, 0)}
        step = int(kinds.slots_of(kind))
        for member, (part, first) in members.items():
            slots = range(first, min(map(len, rows)) - are_texts, step)[:MAX_SIDE]
            full_name = f"{name}.{member}" if member else name
            if isinstance(part, kinds.IntType) and self._follow_rows(
                full_name, table, rows, slots, part
            ):
                table.name = name if table.heap_bytes else table.name
                for i, row in enumerate(rows):
                    row.name = f"{name}[{i}]" if row.heap_bytes else row.name
                    self._objects.make_board(row, f"{name}[{i}]")
                self._objects.make_board(table, name)

    def _follow_rows(
        self, name: str, table: Block, rows: list[Block], slots: range, kind: Kind
    ) -> bool:
        """Whether they became a board."""
        code = partial(self.cell_code, kind == kinds.CHAR)
        number = self.number_for(name, [[code(row[slot]) for slot in slots] for row in rows])
        if number is None or self._shown.get(number) is table:
            return number is not None
        self._shown[number] = table

        def watch(earlier: _Watch | None, i: int, line: int, slot: int, value: Any) -> None:
            if earlier:
                earlier(line, slot, value)
            if slot in slots and self._shown[number] is table:
                self._found.write((line, number, i, slots.index(slot)), code(value), self._emit)

        # A row of numbers that is watched is a string in quotes, or is on a board already.
        for i, row in enumerate(rows):
            if not row.watch or isinstance(row.element, Struct):
                row.watch = partial(watch, row.watch, i)
        return True

    def number_for(self, name: str, cells: boards.Cells, line: int = 0) -> int | None:
        """A board keeps its size, so a second game at another level gets a board of its own."""
        size = len(cells), len(cells[0]) if cells else 0
        if self._sizes.get(name, size) != size:
            name = f"{name} {size[0]}×{size[1]}"
        number = self._found.declare(name, cells, self._emit, line=line)
        if number is not None:
            self._sizes[name] = size
        return number

    def write(self, place: tuple[int, int, int, int], value: int) -> None:
        self._found.write(place, value, self._emit)

    @staticmethod
    def cell_code(is_text: bool, value: int | None) -> int:
        if value is None:
            return boards.code_of("?")
        return boards.code_of(chr(value) if is_text and 32 <= value < 127 else value)


def _width_of(member: Kind) -> int:
    """0 unless it is a 2-D array of whole numbers."""
    match member:
        case Array(of=Array(of=kinds.IntType(), length=int(width))):
            return width
    return 0


def _is_table(member: Kind) -> bool:
    return isinstance(member, kinds.Pointer) and isinstance(member.to, kinds.Pointer)
