"""The type of a map or a set, and how its entries are found, added and erased."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from solvers.c import kinds, memory
from solvers.c.errors import CodeError, RunError, unsupported
from solvers.c.kinds import IntType, Kind, Pointer, Real
from solvers.c.memory import Address, Block
from solvers.cpp import lifetime, registry
from solvers.cpp.kinds import Object, Reference, Steps, needs_destroying
from solvers.cpp.library.functors import Ordering
from solvers.cpp.library.maps.ranks import Descending, Ranker, ranker
from solvers.cpp.library.pair import pair_of
from solvers.cpp.library.text import STRING
from solvers.cpp.lifetime import Site
from solvers.cpp.showing import tables
from solvers.cpp.tables import Table
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.showing.objects import Objects


@dataclass(frozen=True)
class Keyed(Object):
    title: str
    key: Kind
    mapped: Kind | None
    """None for a set."""
    functor: Kind | None
    """The comparator or the hash function, if one is named."""
    owns = True

    @property
    def name(self) -> str:  # type: ignore[override]
        arguments = (each.name for each in (self.key, self.mapped, self.functor) if each)
        return f"{self.title}<{', '.join(arguments)}>"

    @cached_property
    def of(self) -> Kind:
        return pair_of(self.key, self.mapped) if self.mapped else self.key

    @cached_property
    def key_slots(self) -> int:
        return int(kinds.slots_of(self.key))

    @cached_property
    def is_ordered(self) -> bool:
        return not self.title.startswith("unordered")

    @cached_property
    def is_multi(self) -> bool:
        return "multi" in self.title

    @cached_property
    def rank(self) -> Ranker | None:
        """None if finding a key takes the student's code."""
        rank = ranker(self.key)
        if not (rank and self.functor and self.is_ordered):
            return rank
        if not isinstance(self.functor, Ordering) or self.functor.of not in {self.key, None}:
            return None
        return rank if self.functor.sign == "<" else lambda key: Descending(rank(key))

    def key_at(self, entry: Address) -> Any:
        return lifetime.load(self.key, entry)

    def seen(self, objects: "Objects", value: Table, use: str) -> object:
        value.shown = value.shown or tables.follow(objects, value, self, use)
        return value.shown

    def default(self, at: Site) -> Steps:
        table = Table()
        if self.functor and not self.rank:
            made = yield from lifetime.default(at, self.functor)
            table.functor = lifetime.boxed(self.functor, made)
        return table

    def copy(self, at: Site, value: Table) -> Steps:
        return (yield from self.assign(at, Table(), value))

    def assign(self, at: Site, old: Table, value: Table) -> Steps:
        entries = []
        for entry in value.entries:
            entries.append(self._entry((yield from lifetime.copy(at, self.of, (entry, 0)))))
        yield from self.clear(at, old)
        old.splice(at.line, 0, 0, entries, value.ranks)
        old.arrivals, old.functor, old.callback = {**value.arrivals}, value.functor, value.callback
        return old

    def destroy(self, at: Site, value: Table) -> Steps:
        yield from self._destroy_entries(at, value.entries[::-1])
        value.end(at.line)

    def equal(self, at: Site, a: Table, b: Table) -> Steps:
        if len(a.entries) != len(b.entries):
            return False
        if self.is_ordered:
            return (yield from lifetime.compare_in_turn(at, "==", self._paired(a, b), True))
        for entry in a.entries:
            first, last, _ = yield from self.search(at, b, self.key_at((entry, 0)))
            others = [(self.of, (entry, 0), (other, 0)) for other in b.entries[first:last]]
            if not (others and (yield from lifetime.compare_in_turn(at, "==", others, True))):
                return False
        return True

    def less(self, at: Site, a: Table, b: Table) -> Steps:
        is_shorter = len(a.entries) < len(b.entries)
        return (yield from lifetime.compare_in_turn(at, "<", self._paired(a, b), is_shorter))

    def search(self, at: Site, table: Table, key: Any) -> Steps:
        """The index of the first entry with that key and the one after the last, which are equal
        if there is none, and the rank for a new entry."""
        if not self.is_ordered:
            return (yield from self._search_unordered(at, table, key))
        if self.rank:
            first = bisect_left(table.ranks, rank := self.rank(key))
            end = len(table.ranks) if self.is_multi else min(first + 1, len(table.ranks))
            return first, bisect_right(table.ranks, rank, first, end), rank
        sought = lifetime.boxed(self.key, key)
        first = yield from self._bisect(at, table, sought, range(len(table.entries)), False)
        rest = range(first, len(table.entries))[: None if self.is_multi else 1]
        return first, (yield from self._bisect(at, table, sought, rest, True)), None

    def add(self, at: Site, table: Table, index: int, rank: Any, value: Any) -> None:
        """The table now owns the value."""
        if not self.is_ordered:
            table.arrivals[rank[1]] = rank[0]
        table.splice(at.line, index, 0, [self._entry(value)], [rank])

    def erase(self, at: Site, table: Table, first: int, last: int) -> Steps:
        yield from self._destroy_entries(at, table.entries[first:last])
        ranks = table.ranks[first:last]
        table.splice(at.line, first, last - first, [], [])
        if not self.is_ordered:
            # Keys with equal hashes lie together, and share a number.
            for _, hashed in set(ranks).difference(table.ranks[max(first - 1, 0) : first + 1]):
                del table.arrivals[hashed]

    def clear(self, at: Site, table: Table) -> Steps:
        yield from self._destroy_entries(at, table.entries[::-1])
        table.splice(at.line, 0, len(table.entries), [], [])
        table.arrivals.clear()

    def _search_unordered(self, at: Site, table: Table, key: Any) -> Steps:
        sought = None if self.rank else lifetime.boxed(self.key, key)
        hashed = self.rank(key) if self.rank else (yield from _call_back(at, table, sought))
        if (arrival := table.arrivals.get(hashed)) is None:
            end = len(table.ranks)
            return end, end, (table.ranks[-1][0] + 1 if end else 0, hashed)
        first = bisect_left(table.ranks, rank := (arrival, hashed))
        if not sought:
            return first, first + 1, rank
        last = bisect_right(table.ranks, rank, first)
        for index in range(first, last):
            if (yield from lifetime.compare(at, "==", self.key, sought, (table.entries[index], 0))):
                return index, index + 1, rank
        return last, last, rank

    def _bisect(
        self, at: Site, table: Table, sought: Address, within: range, is_upper: bool
    ) -> Steps:
        low, high = within.start, within.stop
        while low < high:
            entry = table.entries[middle := (low + high) // 2], 0
            a, b = (sought, entry) if is_upper else (entry, sought)
            is_before = yield from (
                _call_back(at, table, a, b)
                if self.functor
                else lifetime.compare(at, "<", self.key, a, b)
            )
            low, high = (middle + 1, high) if bool(is_before) != is_upper else (low, middle)
        return low

    def _entry(self, value: Any) -> Block:
        block, _ = lifetime.boxed(self.of, value, f"{self.title} entry")
        # A pointer must not make it an object apart from its table.
        block.watch, block.shown = self._guard_key, "…"
        return block

    def _guard_key(self, _line: int, slot: int, _value: object) -> None:
        if slot < self.key_slots:
            text = translatable(
                "A key in a {kind} cannot be changed. Erase it, and insert another."
            )
            raise RunError(text, kind=self.title)

    def _destroy_entries(self, at: Site, entries: list[Block]) -> Steps:
        for entry in entries if needs_destroying(self.of) else ():
            entry.watch = None
            yield from lifetime.destroy(at, self.of, (entry, 0))
        memory.expire(*entries)

    def _paired(self, a: Table, b: Table) -> list[tuple[Kind, Address, Address]]:
        return [(self.of, (x, 0), (y, 0)) for x, y in zip(a.entries, b.entries, strict=False)]


def _call_back(at: Site, table: Table, *keys: Address | None) -> Steps:
    assert table.callback  # noqa: S101 - whatever searches has set it
    return table.callback(at.line, table.functor, *keys)


def _offer_type(title: str) -> None:
    count = 2 if title.endswith("map") else 1

    @registry.template(title)
    def make(arguments: list[Any], line: int) -> Kind:
        are_types = not any(isinstance(each, int | Reference) for each in arguments)
        if not (are_types and count <= len(arguments) <= count + 1):
            raise unsupported(line, f"{title}<…>")
        key, mapped = arguments[0], arguments[1] if count == 2 else None
        kind = Keyed(title, key, mapped, arguments[count] if arguments[count:] else None)
        if not (kind.is_ordered or kind.functor or is_hashable(key)):
            text = translatable(
                "C++ has no hash function for {key}, so it cannot be a key of an {kind}. "
                "Use a {other}, or give a hash function of your own."
            )
            other = title.removeprefix("unordered_")
            raise CodeError(line, text, key=key.name, kind=title, other=other)
        return kind


def _inner_type(part: str, outer: Kind) -> Kind | None:
    return getattr(outer, part) if isinstance(outer, Keyed) else None


def is_hashable(kind: Kind) -> bool:
    return isinstance(kind, IntType | Real | Pointer) or kind == STRING


for _title in ("map", "set", "multimap", "multiset", "unordered_map", "unordered_set"):
    _offer_type(_title)
for _name, _part in {"value_type": "of", "key_type": "key", "mapped_type": "mapped"}.items():
    registry.INNER_TYPES[_name].append(partial(_inner_type, _part))
