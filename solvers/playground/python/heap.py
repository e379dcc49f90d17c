"""Turns Python's values into a trace's, and gives each object that it meets an identity."""

import sys
from abc import ABC
from collections import OrderedDict, deque
from collections.abc import Collection, Iterable, Sequence
from types import CellType, SimpleNamespace
from typing import Any, Generic, Protocol
from weakref import ref

from solvers.playground.python.keyed_shadows import (
    DictShadow,
    RecordShadow,
    SetShadow,
    VariableShadow,
)
from solvers.playground.python.recorder import Recorder
from solvers.playground.python.shadows import ListShadow, Shadow
from solvers.playground.python.values import (
    MAX_EXACT,
    SCALARS,
    attributes_of,
    cut,
    elided,
    is_own,
    is_plain,
    shown,
)
from solvers.tracing import events

MAX_OBJECTS = 300_000
MAX_OBJECT_ITEMS = 20_000
"""Fewer than a trace allows, so that one event fits a line of its file even if all are text."""
MAX_NEW_ITEMS = 4_000_000
"""Past this no further object is followed, which leaves room for the changes of those that are."""
_MAX_ITEMS = events.MAX_HEAP_ITEMS - 1_000_000
_MAX_FLAT_TUPLE = 8
_MAX_MERGED_SET = 16
_MAX_ORIGINS = 16

_Recipe = tuple[type[Shadow], Any, str]
"""The class of a shadow, the built-in class that reads the object, and its shape."""
_RECIPES: tuple[_Recipe, ...] = (
    (ListShadow, list, "list"),
    (ListShadow, deque, "list"),
    (DictShadow, OrderedDict, "dict"),
    (DictShadow, dict, "dict"),
    (SetShadow, set, "set"),
    (Shadow, frozenset, "set"),
    (Shadow, tuple, "tuple"),
)
_RECORD: _Recipe = (RecordShadow, None, "record")
_INERT: tuple[object, ...] = (object, SimpleNamespace, ABC, Generic, Protocol)


class Heap:
    def __init__(
        self, recorder: Recorder, indexed: Collection[str], memos: Collection[str], is_wary: bool
    ) -> None:
        """`indexed` and `memos` are names of fields and variables."""
        self.shadows: dict[int, Shadow] = {}
        """By the identity of the object."""
        self.owners: dict[int, Shadow] = {}
        """Each record, by the identity of its `__dict__`."""
        self.names: dict[int, object] = {}
        """What stands for each board and each row of one, by its identity."""
        self.count = 0
        self.is_wary = is_wary
        """Whether the program can see when an object dies, so that none may be kept alive."""
        self._recorder, self._indexed, self._memos = recorder, indexed, memos
        self._suspended: dict[int, Shadow] = {}
        self._unannounced: deque[Shadow] = deque()
        self._origins: dict[int, tuple[object, list[int]]] = {}
        self._recipes: dict[type, _Recipe | None] = {}
        self._items = self._new_items = 0
        self._next_sweep = 1000

    def value(self, value: Any, is_indexed: bool = False, is_memo: bool = False) -> Any:
        """Any object in it that is new to the trace gets its `new` first."""
        kind = type(value)
        if kind in SCALARS and not (is_indexed and kind is str):
            return value if kind is int and -MAX_EXACT < value < MAX_EXACT else shown(value)
        key = id(value)
        if shadow := self.shadows.get(key):
            return shadow.ref
        if key in self.names:
            return self.names[key]
        is_short = kind is tuple and len(value) <= _MAX_FLAT_TUPLE
        if is_short and SCALARS.issuperset(map(type, value)):
            return tuple(map(shown, value))
        return self._first_seen(value, is_memo)

    def values(self, values: Iterable[Any]) -> list[Any]:
        return [
            each if type(each) is int and -MAX_EXACT < each < MAX_EXACT else self.value(each)
            for each in values
        ]

    def field(self, name: str, value: object) -> Any:
        return self.value(value, name in self._indexed, name in self._memos)

    def variable(self, name: str, cell: CellType) -> Any:
        """The reference to a shared variable, which is brought up to date."""
        if shadow := self.shadows.get(id(cell)):
            shadow.refresh()
            return shadow.ref
        if self.count >= MAX_OBJECTS:
            return "…"
        shadow = self.shadows[id(cell)] = VariableShadow(self, cell, None, "variable")
        shadow.detail["name"] = cut(name)
        return self.announce(shadow)

    def note_slice(self, result: object, source: object, start: int) -> None:
        """Only the last few are kept, since a slice is soon given a name if it ever is."""
        shadow = self.shadows.get(id(source))
        if not shadow or result is source or self.is_wary:
            return
        if type(result) is str:  # Python shares its shortest strings, wherever they came from.
            self.shadows.pop(id(result), None)
        self._origins[id(result)] = (result, [shadow.number, start])
        if len(self._origins) > _MAX_ORIGINS:
            del self._origins[next(iter(self._origins))]

    def announce(self, shadow: Shadow) -> dict[str, int]:
        """From a queue, as a linked list is too deep to recurse through."""
        self.count += 1
        queue = self._unannounced
        queue.append(shadow)
        if len(queue) == 1:
            while queue:
                first = queue[0]
                self.add(
                    events.NEW, first.number, first.shape, [*first.first_items()], first.detail
                )
                self._items += len(first.seen)
                queue.popleft()
            if len(self.shadows) > self._next_sweep:
                self._sweep()
        return shadow.ref

    def add(self, kind: str, *fields: object) -> None:
        self._recorder.pending.append((kind, self._recorder.line, *fields))

    def add_set(self, shadow: Shadow, places: Sequence[int], values: Sequence[Any]) -> None:
        """Stores that follow each other on a line are one event, as the two of a swap are."""
        pairs: list[Any] = [None] * (2 * len(places))
        pairs[::2], pairs[1::2] = places, values
        pending = self._recorder.pending
        head = (events.SET, self._recorder.line, shadow.number)
        if pending and pending[-1][:3] == head and len(pending[-1][3]) < _MAX_MERGED_SET:
            pairs = pending.pop()[3] + pairs
        pending.append((*head, pairs))

    def admits(self, shadow: Shadow, added: Sequence[Any]) -> bool:
        """Whether a change is to be reported. If it passes a limit, the object is let go."""
        self._items += 2 * len(added) + 2
        is_past = len(shadow.seen) > MAX_OBJECT_ITEMS or self._items > _MAX_ITEMS
        if is_past or (self.is_wary and not all(map(is_plain, added))):
            self.unfollow(shadow.held(), elided(shadow.held()))
        return shadow.is_followed

    def unfollow(self, target: object, text: str) -> None:
        if shadow := self.forget(id(target)):
            self.add(events.UNFOLLOW, shadow.number, text)

    def name(self, target: object, text: str) -> None:
        """Shows it as that text from now on. What refers to it already goes on doing so."""
        shadow = self.shadows.get(id(target))
        self.names.setdefault(id(target), shadow.ref if shadow else text)
        self.unfollow(target, text)

    def forget(self, key: int) -> Shadow | None:
        shadow = self.shadows.pop(key, None)
        if shadow:
            shadow.is_followed = False
            if shadow.shape == "record" and not self.is_wary:
                self.owners.pop(id(attributes_of(shadow.target)), None)
        return shadow

    def refresh_all(self) -> None:
        for shadow in list(self.shadows.values()):
            shadow.refresh()

    def spell(self) -> dict[int, str]:
        """The text of each object that is followed, by its number."""
        return {each.number: str(shown(each.held())) for each in self.shadows.values()}

    def suspend(self) -> None:
        """Before the run's objects die, for a replay to make them again."""
        self._suspended, self.shadows, self.owners = self.shadows, {}, {}

    def move(self, replacements: dict[int, Any]) -> None:
        """Follows a replay's objects, each in place of the one that had the given identity."""
        old, self._suspended = self._suspended, {}
        self._origins.clear()
        self._recipes.clear()
        for key, shadow in old.items():
            if key in replacements and id(replacements[key]) not in self.shadows:
                self._hold(shadow, replacements[key])
        for shadow in list(self.shadows.values()):
            shadow.adopt(replacements)

    def _first_seen(self, value: Any, is_memo: bool) -> Any:
        kind = type(value)
        if kind not in self._recipes:
            self._recipes[kind] = _recipe_for(kind)
        if not (recipe := self._recipes[kind]):
            return shown(value)
        make, base, shape = recipe
        size = base.__len__(value) if base else len(attributes_of(value)) + 1
        size *= make.stride
        is_past = self.count >= MAX_OBJECTS or self._new_items + size > MAX_NEW_ITEMS
        if is_past or size > MAX_OBJECT_ITEMS or not self._can_hold(value, base):
            return shown(value) if kind is str else elided(value)
        self._new_items += size
        shadow = make(self, value, base, shape)
        if kind not in (list, tuple, dict, set, str):
            shadow.detail["type"] = cut(kind.__name__)
        if is_memo and shape in {"list", "dict"}:
            shadow.detail["use"] = "memo"
        if origin := self._origins.pop(id(value), None):
            shadow.detail["from"] = origin[1]
        self._hold(shadow, value)
        return self.announce(shadow)

    def _can_hold(self, value: Any, base: Any) -> bool:
        kind = type(value)
        if not self.is_wary:
            return True
        if not base:
            return bool(kind.__weakrefoffset__)
        items = [*dict.keys(value), *dict.values(value)] if issubclass(kind, dict) else value
        return not is_own(kind) and all(map(is_plain, items))

    def _hold(self, shadow: Shadow, value: Any) -> None:
        key = id(value)
        self.shadows[key], shadow.target = shadow, value
        if shadow.shape == "record" and self.is_wary:
            shadow.target = ref(value, lambda _: self.forget(key))
        elif shadow.shape == "record" and type(value).__dictoffset__:
            self.owners[id(attributes_of(value))] = shadow

    def _sweep(self) -> None:
        """Lets go of what only its shadow still holds. The call's argument is the other count."""
        for key, shadow in list(self.shadows.items()):
            if not self.is_wary and sys.getrefcount(shadow.target) <= 2:
                self.forget(key)
        self._next_sweep = 2 * len(self.shadows) + 1000


def _recipe_for(kind: type) -> _Recipe | None:
    if kind is str:
        return Shadow, str, "string"
    if issubclass(kind, tuple) and type(getattr(kind, "_fields", None)) is tuple:
        return _RECORD
    # A class of the library's would set fields where no hook sees it.
    is_record = kind is not object and all(is_own(each) or each in _INERT for each in kind.__mro__)
    fitting = (recipe for recipe in _RECIPES if issubclass(kind, recipe[1]))
    return next(fitting, _RECORD if is_record else None)
