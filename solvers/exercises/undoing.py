"""Finds a choice that a backtracking call made in shared data, and did not take back.

Right answers leave changes behind too: results, a memo, a private copy, a slot that the next choice
overwrites. Whatever could be one of those is passed over.
"""

from bisect import bisect_right
from collections import defaultdict
from typing import Any, NamedTuple

from solvers.exercises.history import Call, Change, Held, History, clipped
from solvers.i18n import Message, translatable

_LEFT_IN_BOARD = translatable(
    "{call} sets {name}[{row}][{col}] to {new}, and returns without putting {old} back. "
    "Undo each choice once it has been tried."
)
_LEFT_IN_OBJECT = translatable(
    "{call} changes {old} to {new}, and returns without changing it back. "
    "Undo each choice once it has been tried."
)


class Marks(NamedTuple):
    """For a search that may leave dead ends marked, but not as part of the path it records."""

    board: str
    value: int
    recorder: str


def first_leftover(history: History, marks: Marks | None) -> tuple[Call, Message] | None:
    """The first call to return with its choice still in place."""
    search = _Search(history)
    leftovers = [
        change
        for changes in search.changes.values()
        if changes and search.is_working_data(changes)
        for place, change in enumerate(changes)
        if search.is_leftover(changes, place) and (not marks or search.is_recorded(change, marks))
    ]
    if not leftovers:
        return None
    change = min(leftovers, key=lambda each: each.call.end)
    return change.call, _worded(history, change)


class _Search:
    def __init__(self, history: History) -> None:
        self._history = history
        self._starts = [call.step for call in history.calls if self._recurses(call)]
        ends = (call.end for call in history.calls if self._recurses(call))
        borders = sorted([*self._starts, *ends])
        self.changes: dict[Held, list[Change]] = defaultdict(list)
        """Those with no recursive call or return between them are one, as a swap's halves are."""
        for change in history.changes:
            call, kept = self._recursing_owner(change.call), self.changes[change.held]
            is_same_turn = kept and bisect_right(borders, kept[-1].step) == bisect_right(
                borders, change.step
            )
            old = kept.pop().old if is_same_turn else change.old
            if old != change.new:
                kept.append(change._replace(call=call or change.call, old=old))

    def is_working_data(self, changes: list[Change]) -> bool:
        """It holds plain values, is changed on the way down, and is nobody's result."""
        held = changes[0].held
        if held.shape in ("record", "variable", "dict"):
            return False
        if (
            any(isinstance(item, dict | list | tuple) for item in held.items)
            and held.shape != "set"
        ):
            return False
        returned = (call.result for call in self._history.calls if not call.is_nested)
        if any(self._history.held(each) is held for each in returned):
            return False
        return any(self._calls_after(change) for change in changes if self._recurses(change.call))

    def is_leftover(self, changes: list[Change], place: int) -> bool:
        change = changes[place]
        call, old, new = change.call, change.old, change.new
        if not self._recurses(call) or not call.has_returned:
            return False
        # Some answers leave the undoing to the caller, which then does it before its next call.
        following = bisect_right(self._starts, call.end)
        deadline = self._starts[following] if following < len(self._starts) else float("inf")
        if any(each.new == old for each in changes[place + 1 :] if each.step < deadline):
            return False
        if len(new) < len(old):
            return self._is_first_of_call(changes, place) and self._spoils_next_call(change)
        if len(new) == len(old) and not _is_swap(change) and _mark_in(changes, place) is None:
            return False
        if (len(new) > len(old) or _is_swap(change)) and not self._is_first_of_call(changes, place):
            return False
        is_shared = call.is_nested and call.caller and change.held.born < call.caller.step
        return bool(is_shared) or self._spoils_next_call(change)

    def is_recorded(self, change: Change, marks: Marks) -> bool:
        is_mark = any(
            old != new == marks.value for old, new in zip(change.old, change.new, strict=False)
        )
        recordings = (call for call in self._history.calls if call.name == marks.recorder)
        is_before = any(call.step > change.call.end for call in recordings)
        return change.held.name == marks.board and is_mark and is_before

    def _is_first_of_call(self, changes: list[Change], place: int) -> bool:
        """A call's later change to the same data may be the undoing."""
        call = changes[place].call
        earlier = (changes[at] for at in range(place - 1, -1, -1))
        for each in earlier:
            if each.step < call.step:
                break
            if each.call is call:
                return False
        return True

    def _spoils_next_call(self, change: Change) -> bool:
        """Whether a second call of the same caller gets the data with the choice still in it."""
        call, held = change.call, change.held
        is_outer = held.born < call.step and held not in call.passed
        return sum(is_outer or held in each.passed for each in self._calls_after(change)) > 1

    def _calls_after(self, change: Change) -> list[Call]:
        return [
            each for each in change.call.callees if each.step > change.step and self._recurses(each)
        ]

    def _recurses(self, call: Call) -> bool:
        return call.function in self._history.recursing

    def _recursing_owner(self, call: Call | None) -> Call | None:
        """A helper such as `swap` acts for its caller."""
        while call and not self._recurses(call):
            call = call.caller
        return call


def _is_swap(change: Change) -> bool:
    return sorted(map(repr, change.old)) == sorted(map(repr, change.new))


def _mark_in(changes: list[Change], place: int) -> int | None:
    """A slot that this change takes from its first value, its only other, and sets for good."""
    change = changes[place]
    if any(len(each.new) != len(change.old) for each in changes):
        return None
    for slot, (old, new) in enumerate(zip(change.old, change.new, strict=True)):
        if (
            old != new
            and old is not None
            and changes[0].old[slot] == old
            and all(each.new[slot] == new for each in changes[place:])
            and all(each.new[slot] in (old, new) for each in changes)
        ):
            return slot
    return None


def _worded(history: History, change: Change) -> Message:
    held, facts = change.held, dict[str, Any](call=change.call.title)
    if held.shape == "board":
        pairs = enumerate(zip(change.old, change.new, strict=True))
        slot = next(slot for slot, (old, new) in pairs if old != new == held.items[slot])
        row, col = divmod(slot, held.width)
        facts |= {"name": held.name, "row": row, "col": col}
        return Message(_LEFT_IN_BOARD, facts | {"old": change.old[slot], "new": change.new[slot]})
    old, new = (clipped(history.spelled_as(held, items)) for items in (change.old, change.new))
    return Message(_LEFT_IN_OBJECT, facts | {"old": old, "new": new})
