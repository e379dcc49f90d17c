"""What a map or a set is at run time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from solvers.c import memory
from solvers.c.memory import Address, Block
from solvers.cpp.kinds import Steps

if TYPE_CHECKING:
    from solvers.cpp.showing.tables import TableMirror

MAX_ENTRIES = 1_000_000


class Table:
    """Each entry has a block of its own, so its address lasts until it is erased. Entries come
    and go only through `splice`, so that whatever shows the table has one place to listen."""

    shown: object = None
    """Once the trace has met it, the reference to it, or the text that stands for it."""
    mirror: "TableMirror | None" = None

    def __init__(self) -> None:
        self.entries: list[Block] = []
        self.ranks: list[Any] = []
        """For each entry, a Python value that sorts as it does, or None if only the student's
        code can compare the keys."""
        self.arrivals: dict[Any, int] = {}
        """Of an unordered table, a number for each key that rises as keys are inserted."""
        self.functor: Address | None = None
        """Of the comparator or the hash function."""
        self.callback: Callable[..., Steps] | None = None
        """The thunk that calls it."""
        self.is_gone = False

    def calling(self, callback: Callable[..., Steps]) -> "Table":
        self.callback = callback
        return self

    def splice(
        self, line: int, index: int, count: int, entries: list[Block], ranks: list[Any]
    ) -> None:
        """Puts those entries in the place of `count` others, which the caller has destroyed."""
        if len(self.entries) + len(entries) > MAX_ENTRIES:
            raise MemoryError
        memory.expire(*self.entries[index : index + count])
        self.entries[index : index + count] = entries
        self.ranks[index : index + count] = ranks
        if self.mirror:
            self.mirror.spliced(line, index, count, len(entries))

    def end(self, line: int) -> None:
        memory.expire(*self.entries)
        self.is_gone = True
        if self.mirror:
            self.mirror.ended(line)
