"""Turns a key into a Python value that sorts and hashes as the key does, so that a search need
not call back into the program."""

from collections.abc import Callable
from functools import cache
from typing import Any

from solvers.c import kinds, memory, views
from solvers.c.kinds import Array, IntType, Kind, Pointer, Real, Struct
from solvers.cpp import lifetime
from solvers.cpp.kinds import Class
from solvers.cpp.library.text import STRING
from solvers.cpp.library.vector import Vector

Ranker = Callable[[Any], Any]


class Descending:
    __slots__ = ("rank",)

    def __init__(self, rank: Any) -> None:
        self.rank = rank

    def __lt__(self, other: "Descending") -> bool:
        return bool(other.rank < self.rank)


@cache
def ranker(kind: Kind) -> Ranker | None:
    """It takes a value of that type. None if only `lifetime.compare` can compare them."""
    if isinstance(kind, IntType | Real):
        return _number
    if isinstance(kind, Pointer):
        return lambda value: views.address_of(_number(value))
    if kind == STRING:
        return lambda text: bytes([code & 0xFF for code in text.items])
    if isinstance(kind, Vector):
        row = _row_ranker(kind.of)
        return row and (lambda vector: row(vector.items))
    if isinstance(kind, Array):
        return _row_ranker(kind.of)
    if isinstance(kind, Struct) and not isinstance(kind, Class):
        return _struct_ranker(kind)
    return None


def _number(value: Any) -> Any:
    return memory.unset("…") if value is None else value


def _slot_ranker(kind: Kind) -> Callable[[list[Any], int], Any] | None:
    """It takes some slots, and the first that belongs to the value."""
    rank, count = ranker(kind), int(kinds.slots_of(kind))
    if rank and lifetime.is_spread(kind):
        return lambda slots, first: rank(slots[first : first + count])
    return (lambda slots, first: rank(slots[first])) if rank else None


def _row_ranker(element: Kind) -> Ranker | None:
    rank, step = _slot_ranker(element), int(kinds.slots_of(element))
    if not rank:
        return None
    return lambda slots: tuple([rank(slots, n) for n in range(0, len(slots), step)])


def _struct_ranker(kind: Struct) -> Ranker | None:
    parts = [(rank, first) for part, first in kind.members.values() if (rank := _slot_ranker(part))]
    if len(parts) < len(kind.members):
        return None
    return lambda slots: tuple([rank(slots, first) for rank, first in parts])
