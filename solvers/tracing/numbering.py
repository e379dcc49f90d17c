"""Works out whether a program takes 1 off a number that it has read, in any language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

_MAX_CALLS_FOLLOWED = 3


@dataclass
class NumberUsage:
    """What a function, or the part of it after a read, does with its variables."""

    params: list[str] = field(default_factory=list)
    changes: set[tuple[str, int]] = field(default_factory=set)
    """Each `x -= 1` as `("x", -1)`, and likewise each `x += 1`."""
    offsets: set[tuple[str, int]] = field(default_factory=set)
    """Each `x - 1` and `x + 1`, and with 0 each `x` that is an index as it is."""
    calls: list[tuple[str, list[str]]] = field(default_factory=list)
    """An argument that is more than a variable is empty."""


def counts_from_one(
    names: Iterable[str], after: NumberUsage, functions: Mapping[str, NumberUsage]
) -> bool:
    return _offsets_of(set(names) - {""}, after, functions, _MAX_CALLS_FOLLOWED) == {-1}


def _offsets_of(
    names: set[str], usage: NumberUsage, functions: Mapping[str, NumberUsage], calls_left: int
) -> set[int]:
    """A look at a cell's neighbours has `x - 1` too, but never alone."""
    if changes := {by for name, by in usage.changes if name in names}:
        return changes
    found = {by for name, by in usage.offsets if name in names}
    for callee, given in usage.calls if calls_left else ():
        if function := functions.get(callee):
            pairs = zip(function.params, given, strict=False)
            if params := {param for param, name in pairs if name in names}:
                found |= _offsets_of(params, function, functions, calls_left - 1)
    return found
