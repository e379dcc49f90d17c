"""Works out which of a function's arguments are the cell that it is on, in any language."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

Index = tuple[int, str | None]
"""A parameter's number, and its member if the index is only part of it."""
Placing = tuple[Index, ...]
"""A row and a column, or one flat index."""

_Names = set[str]
"""Variables, and members such as `p.x`."""


@dataclass
class Survey:
    params: list[str]
    pairs: list[tuple[_Names, _Names]] = field(default_factory=list)
    """What each two indexes are made from."""
    singles: list[tuple[str, _Names]] = field(default_factory=list)
    flows: list[tuple[str, _Names]] = field(default_factory=list)
    """Each local, with what it is set from."""
    calls: list[tuple[str, list[_Names]]] = field(default_factory=list)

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


def recursing(surveys: Mapping[str, Survey]) -> set[str]:
    """The functions that can come to call themselves."""
    callees = {
        name: {callee for callee, _ in each.calls if callee in surveys}
        for name, each in surveys.items()
    }
    found = set()
    for name, first in callees.items():
        reached, waiting = set(first), list(first)
        for callee in waiting:
            waiting += callees[callee] - reached
            reached |= callees[callee]
        found |= {name} & reached
    return found


def place(surveys: Mapping[str, Survey], has_flat: bool) -> dict[str, Placing]:
    placings: dict[str, Placing] = {}
    # Again, for those that only pass their cell on to another.
    for _ in range(3):
        for name, survey in surveys.items():
            if name not in placings and (found := _best(name, survey, placings, has_flat)):
                placings[name] = found
    return placings


def _best(
    name: str, survey: Survey, known: Mapping[str, Placing], has_flat: bool
) -> Placing | None:
    uses: list[tuple[_Names, ...]] = [*survey.pairs]
    for callee, given in survey.calls:
        if callee in known and all(number < len(given) for number, _ in known[callee]):
            uses.append(
                tuple(
                    {f"{n}.{m}" if m else n for n in given[number]} for number, m in known[callee]
                )
            )
    uses += [(names,) for _, names in survey.singles if has_flat]
    own_calls = [given for callee, given in survey.calls if callee == name]
    votes: Counter[Placing] = Counter()
    for use in uses:
        indexes = tuple(filter(None, map(survey.source_of, use)))
        if len(set(indexes)) == len(use):
            # A size is passed on unchanged, so all its uses look alike. A cell's own are bare.
            is_bare = all(len(names) == 1 for names in use)
            is_passed_on = all(_is_unchanged(survey, index, own_calls) for index in indexes)
            votes[indexes] += (
                (1 + is_bare) * (100 if len(use) == 2 else 1) * (1 + (not is_passed_on))
            )
    return votes.most_common(1)[0][0] if votes else None


def _is_unchanged(survey: Survey, index: Index, calls: list[list[_Names]]) -> bool:
    return bool(calls) and all(
        given[index[0] : index[0] + 1] == [{survey.params[index[0]]}] for given in calls
    )
