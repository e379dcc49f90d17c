"""The shadows of dicts and sets, of the student's own objects, and of shared variables."""

from bisect import bisect_left
from collections import Counter, OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice
from types import MemberDescriptorType
from typing import Any

from solvers.playground.python.shadows import Shadow
from solvers.playground.python.values import attributes_of, cut, is_own, is_plain
from solvers.tracing import events

_BY_IDENTITY = object()


def _token(key: object) -> object:
    """Stands for a key in a lookup, where the student's own `__hash__` must not be called."""
    return key if is_plain(key) else (_BY_IDENTITY, id(key))


def _plain_members(args: Sequence[Any]) -> list[Any]:
    """Of a method's one argument, if it can be gone through again with no effect."""
    if len(args) != 1 or type(args[0]) not in (list, tuple, set, frozenset, dict, str):
        return []
    return list(dict.fromkeys(args[0])) if all(map(is_plain, args[0])) else []


def is_same(old: Any, new: Any) -> bool:
    """Of two values of a trace, where True is not 1."""
    if type(old) is not type(new) or old != new:
        return False
    return type(old) is not tuple or list(map(type, old)) == list(map(type, new))


class _KeyedShadow(Shadow):
    """Each entry has a serial number, so that removing one renumbers no other."""

    def first_items(self) -> list[Any]:
        items = super().first_items()
        self._index()
        return items

    def refresh(self) -> None:
        self.become(self.read())
        self._index()

    def _index(self) -> None:
        keys = self.seen[:: self.stride]
        self._serials = list(range(len(keys)))
        self._serial_of = dict(zip(map(_token, keys), self._serials, strict=True))

    def _entry_of(self, key: object) -> int | None:
        serial = self._serial_of.get(_token(key))
        return None if serial is None else bisect_left(self._serials, serial)

    def _append(self, items: Sequence[Any]) -> None:
        for key in items[:: self.stride]:
            self._serials.append(self._serials[-1] + 1 if self._serials else 0)
            self._serial_of[_token(key)] = self._serials[-1]
        self.splice(len(self.seen), 0, items)

    def deleted(self, key: Any) -> None:
        entry = self._entry_of(key)
        if entry is None or self.growth() != -1:
            self.refresh()
        else:
            self._remove(entry, key)

    def _remove(self, entry: int, key: object) -> None:
        del self._serials[entry], self._serial_of[_token(key)]
        self.splice(entry * self.stride, self.stride, ())


class DictShadow(_KeyedShadow):
    stride = 2

    def read(self) -> list[Any]:
        return list(chain.from_iterable(self._pairs()))

    def _pairs(self) -> Any:
        # An OrderedDict hashes each key as it goes through them.
        is_ordered = self.base is OrderedDict and all(map(is_plain, dict.keys(self.target)))
        return (OrderedDict if is_ordered else dict).items(self.target)

    def after(self, operation: str, args: Sequence[Any], result: Any) -> None:
        growth = self.growth()
        if operation in {"setdefault", "read"} and growth >= 0:
            newest = list(islice(reversed(dict.items(self.target)), growth))
            self._append(list(chain.from_iterable(reversed(newest))))
        elif operation == "pop" and args:
            if growth:
                self.deleted(args[0])
        elif operation == "popitem" and type(result) is tuple:
            self.deleted(result[0])
        elif operation == "move_to_end" and len(args) == 1 and not growth:
            self._move_to_end(args[0])
        elif operation in {"update", "subtract"} and (keys := self._keys_among(args)):
            known = {key: place for key in keys if (place := self.place_of(key))}
            self.put([*known.values()], [dict.__getitem__(self.target, key) for key in known])
            self.after("setdefault", (), None)
        else:
            self.refresh()

    def stored(self, key: Any, value: object) -> None:
        growth, place = self.growth(), self.place_of(key)
        if growth == 1 and place is None:
            self.after("setdefault", (), None)
        elif not growth and place is not None:
            self.put([place], [value])
        else:
            self.refresh()

    def place_of(self, key: Any) -> int | None:
        entry = self._entry_of(key)
        return None if entry is None else 2 * entry + 1

    def _keys_among(self, args: Sequence[Any]) -> list[Any]:
        """A Counter takes a list of keys, and any other dict a list of pairs."""
        takes_keys = type(self.target) is Counter or (len(args) == 1 and type(args[0]) is dict)
        return _plain_members(args) if takes_keys and self.growth() >= 0 else []

    def _move_to_end(self, key: object) -> None:
        entry = self._entry_of(key) if is_plain(key) else None
        if entry is None:
            self.refresh()
        elif entry < len(self._serials) - 1:
            pair = self.seen[2 * entry : 2 * entry + 2]
            del self._serials[entry]
            self.splice(2 * entry, 2, ())
            self._append(pair)


class SetShadow(_KeyedShadow):
    """Its members stay in the order in which they came."""

    def refresh(self) -> None:
        now = {id(member): member for member in self.read()}
        kept = [now.pop(id(member)) for member in self.seen if id(member) in now]
        self.become([*kept, *now.values()])
        self._index()

    def adopt(self, replacements: dict[int, Any]) -> None:
        now = {_token(member): member for member in self.read()}
        moved = (replacements.get(id(member), member) for member in self.seen)
        self.seen = [now.get(_token(member), member) for member in moved]
        self.refresh()

    def after(self, operation: str, args: Sequence[Any], result: object) -> None:
        growth = self.growth()
        if not growth and operation in {"add", "discard", "update", "difference_update"}:
            return
        if operation == "add" and growth == 1 and args:
            self._append(args[:1])
        elif operation == "update" and len(fresh := self._changed_among(args, False)) == growth:
            self._append(fresh)
        elif (
            operation == "difference_update"
            and len(gone := self._changed_among(args, True)) == -growth
        ):
            for member in gone:
                self._remove(bisect_left(self._serials, self._serial_of[member]), member)
        elif operation in {"remove", "discard", "pop"}:
            self.deleted(args[0] if args else result)
        else:
            self.refresh()

    def _changed_among(self, args: Sequence[Any], was_in: bool) -> list[Any]:
        return [
            member
            for member in _plain_members(args)
            if (member in self._serial_of) == was_in != set.__contains__(self.target, member)
        ]


class RecordShadow(Shadow):
    """`seen` has the trace's values, so that it keeps no field's object alive."""

    stride = 2

    def read(self) -> list[Any]:
        fields = fields_of(self.held()).items()
        return [part for name, each in fields for part in (cut(name), self.heap.field(name, each))]

    def first_items(self) -> list[Any]:
        self.seen = self.read()
        return self.seen

    def adopt(self, _replacements: dict[int, Any]) -> None:
        self.refresh()

    def refresh(self) -> None:
        old, now = self.seen, self.read()
        if not self.heap.admits(self, ()):
            return
        self.seen = now
        if old[::2] != now[: len(old) : 2]:
            self.heap.add(events.SPLICE, self.number, 0, len(old), now)
            return
        if places := [at for at in range(1, len(old), 2) if not is_same(old[at], now[at])]:
            self.heap.add_set(self, places, [now[at] for at in places])
        if len(now) > len(old):
            self.heap.add(events.SPLICE, self.number, len(old), 0, now[len(old) :])


class VariableShadow(RecordShadow):
    """Of a closure's cell."""

    def read(self) -> list[Any]:
        try:
            return [self.heap.field(str(self.detail["name"]), self.target.cell_contents)]
        except ValueError:  # It has been deleted.
            return ["…"]

    def refresh(self) -> None:
        old, self.seen = self.seen, self.read()
        if not is_same(old[0], self.seen[0]):
            self.heap.add_set(self, [0], self.seen)


def fields_of(value: Any) -> dict[str, Any]:
    """Of an object of the student's own class, or a named tuple."""
    kind, fields = type(value), {}
    if issubclass(kind, tuple):
        fields = dict(zip(getattr(kind, "_fields", ()), tuple.__iter__(value), strict=False))
    for base in reversed(kind.__mro__):
        if "__slots__" in vars(base) and is_own(base):
            for name, slot in vars(base).items():
                if type(slot) is MemberDescriptorType:
                    with suppress(AttributeError):
                        fields[name] = slot.__get__(value)
    return fields | {name: each for name, each in attributes_of(value).items() if type(name) is str}
