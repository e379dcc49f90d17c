"""What a map or a set is at run time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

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
        self.holder = [self]
        """How iterators find the table that now has their entries, which a swap changes."""
        self.is_gone = False

    def calling(self, callback: Callable[..., Steps]) -> "Table":
        self.callback = callback
        return self

    def splice(
        self, line: int, index: int, count: int, entries: list[Block], ranks: list[Any]
    ) -> None:
        """Puts those entries in the place of `count` others."""
        if len(self.entries) + len(entries) > MAX_ENTRIES:
            raise MemoryError
        self.entries[index : index + count] = entries
        self.ranks[index : index + count] = ranks
        if self.mirror:
            self.mirror.spliced(line, index, count, len(entries))

    def exchange(self, line: int, other: "Table") -> None:
        """Each keeps its identity, and addresses and iterators go with the entries."""
        mine, theirs = self._take_all(line), other._take_all(line)
        for name in ("arrivals", "functor", "callback", "holder"):
            vars(self)[name], vars(other)[name] = getattr(other, name), getattr(self, name)
        for table, taken in ((self, theirs), (other, mine)):
            table.holder[0] = table
            table.splice(line, 0, 0, *taken)

    def _take_all(self, line: int) -> tuple[list[Block], list[Any]]:
        taken = self.entries[:], self.ranks[:]
        for entry in self.entries:
            entry.mirror = None
        self.splice(line, 0, len(self.entries), [], [])
        return taken

    def end(self, line: int) -> None:
        self.is_gone = True
        if self.mirror:
            self.mirror.ended(line)
