"""Works out which of a function's arguments are the cell that it is on, in any language."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

Index = tuple[int, str | None]
"""A parameter's number, and its member if the index is only part of it."""
CellArgs = tuple[Index, ...]
"""A row and a column, or one flat index."""

_Names = set[str]
"""Variables, and members such as `p.x`."""


@dataclass
class IndexUsage:
    params: list[str]
    pairs: list[tuple[_Names, _Names]] = field(default_factory=list)
    """What each two indexes are made from."""
    singles: list[tuple[str, _Names]] = field(default_factory=list)
    flows: list[tuple[str, _Names]] = field(default_factory=list)
    """Each local, with what it is set from."""
    calls: list[tuple[str, list[_Names]]] = field(default_factory=list)
    limits: _Names = field(default_factory=set)
    """What a loop counts up to from elsewhere, or a random number is kept under."""
    bare_indexes: _Names = field(default_factory=set)
    """What is an index as it is, with nothing added or taken off."""

    def source_of(self, names: _Names) -> Index | None:
        """The one parameter that they come from, if there is just one."""
        reached = set(names)
        for _ in range(3):
            reached |= {
                n
                for target, given in self.flows
                if target in reached - set(self.params)
                for n in given
            }
        for candidates in (names, reached):
            parts = {name.partition(".")[::2] for name in candidates}
            found = {
                (self.params.index(p), member or None) for p, member in parts if p in self.params
            }
            if len(found) == 1:
                return found.pop()
        return None


def recursing(usages: Mapping[str, IndexUsage]) -> set[str]:
    """The functions that can come to call themselves."""
    callees = {
        name: {callee for callee, _ in each.calls if callee in usages}
        for name, each in usages.items()
    }
    found = set()
    for name, first in callees.items():
        reached, waiting = set(first), list(first)
        for callee in waiting:
            waiting += callees[callee] - reached
            reached |= callees[callee]
        found |= {name} & reached
    return found


def place(usages: Mapping[str, IndexUsage], has_flat: bool) -> dict[str, CellArgs]:
    cell_args_by_function: dict[str, CellArgs] = {}
    # Again, for those that only pass their cell on to another.
    for _ in range(3):
        for name, usage in usages.items():
            if name not in cell_args_by_function and (
                found := _best(name, usage, cell_args_by_function, has_flat)
            ):
                cell_args_by_function[name] = found
    return cell_args_by_function


def _best(
    name: str, usage: IndexUsage, known: Mapping[str, CellArgs], has_flat: bool
) -> CellArgs | None:
    uses: list[tuple[_Names, ...]] = [*usage.pairs]
    for callee, given in usage.calls:
        if callee in known and all(number < len(given) for number, _ in known[callee]):
            uses.append(
                tuple(
                    {f"{n}.{m}" if m else n for n in given[number]} for number, m in known[callee]
                )
            )
    uses += [(names,) for _, names in usage.singles if has_flat]
    own_calls = [given for callee, given in usage.calls if callee == name]
    votes: Counter[CellArgs] = Counter()
    for use in uses:
        indexes = tuple(filter(None, map(usage.source_of, use)))
        if len(set(indexes)) == len(use) and not all(
            _is_size(usage, i, own_calls) for i in indexes
        ):
            # A size is passed on unchanged, so all its uses look alike. A cell's own are bare.
            is_bare = all(len(names) == 1 for names in use)
            is_passed_on = all(_is_unchanged(usage, index, own_calls) for index in indexes)
            votes[indexes] += (
                (1 + is_bare) * (100 if len(use) == 2 else 1) * (1 + (not is_passed_on))
            )
    return votes.most_common(1)[0][0] if votes else None


def _is_size(usage: IndexUsage, index: Index, calls: list[list[_Names]]) -> bool:
    """A queen's row is a loop's limit too, but it is a bare index, or changes between calls."""
    number, member = index
    name = usage.params[number] + (f".{member}" if member else "")
    is_constant = not calls or _is_unchanged(usage, index, calls)
    return name in usage.limits - usage.bare_indexes and is_constant


def _is_unchanged(usage: IndexUsage, index: Index, calls: list[list[_Names]]) -> bool:
    return bool(calls) and all(
        given[index[0] : index[0] + 1] == [{usage.params[index[0]]}] for given in calls
    )
