"""For each object that a trace follows, what the trace last said that it holds."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import TYPE_CHECKING, Any
from weakref import ref

from solvers.playground.python.values import is_plain
from solvers.tracing import events

if TYPE_CHECKING:
    from solvers.playground.python.heap import Heap


def is_alike(old: object, new: object) -> bool:
    """Whether a replay's item is the run's, as far as a trace shows."""
    return type(old) is type(new) and is_plain(old) and is_plain(new) and old == new


class Shadow:
    """As it stands, this serves an object that never changes."""

    stride = 1
    """How many items make one entry."""

    def __init__(self, heap: "Heap", target: Any, base: Any, shape: str) -> None:
        self.heap, self.target, self.shape = heap, target, shape
        self.base = base
        """The built-in class whose methods read the object, since a subclass may have its own."""
        self.number = heap.count
        self.ref = {"ref": self.number}
        self.detail: dict[str, object] = {}
        self.seen: list[Any] = []
        self.is_followed = True

    def held(self) -> Any:
        """The object, which `target` may refer to weakly."""
        return self.target() if type(self.target) is ref else self.target

    def read(self) -> list[Any]:
        return list(self.base.__iter__(self.target))

    def first_items(self) -> list[Any]:
        self.seen = self.read()
        return self.seen if self.shape == "string" else self.heap.values(self.seen)

    def growth(self) -> int:
        """How many entries the object has gained since it was last reported."""
        return int(self.base.__len__(self.target)) - len(self.seen) // self.stride

    def refresh(self) -> None:
        """Compares every item, so is kept for operations that themselves touch most of them."""

    def adopt(self, replacements: dict[int, Any]) -> None:
        """After a replay, whose items are equal to the old ones without being the same objects."""
        now = self.read()
        self.seen = [replacements.get(id(item), item) for item in self.seen]
        if len(now) == len(self.seen):
            self.seen = [
                new if is_alike(old, new) else old for old, new in zip(self.seen, now, strict=True)
            ]
        self.refresh()

    def after(self, _operation: str, _args: Sequence[Any], _result: object) -> None:
        """Reports what a method or a library function has just done to the object."""
        self.refresh()

    def stored(self, _key: Any, _value: object) -> None:
        self.refresh()

    def deleted(self, _key: Any) -> None:
        self.refresh()

    def place_of(self, _key: Any) -> int | None:
        """Where the value under that key is among the items."""
        return None

    def put(self, places: Sequence[int], values: Sequence[Any]) -> None:
        for place, value in zip(places, values, strict=True):
            self.seen[place] = value
        if places and self.heap.admits(self, values):
            self.heap.add_set(self, places, self.heap.values(values))

    def splice(self, start: int, removed: int, added: Sequence[Any]) -> None:
        self.seen[start : start + removed] = added
        if (removed or added) and self.heap.admits(self, added):
            values = self.heap.values(added)
            self.heap.add(events.SPLICE, self.number, start, removed, values)

    def become(self, now: list[Any]) -> None:
        old, stride = self.seen, self.stride
        differing = compress(count(), map(is_not, old, now))
        if len(old) == len(now):
            places = list(differing)
            self.put(places, [now[place] for place in places])
            return
        shorter = min(len(old), len(now))
        start = next(differing, shorter) // stride * stride
        tail = next(compress(count(), map(is_not, reversed(old), reversed(now))), shorter)
        tail = min(tail, shorter - start) // stride * stride
        self.splice(start, len(old) - tail - start, now[start : len(now) - tail])


class ListShadow(Shadow):
    """Of a list or a deque."""

    def refresh(self) -> None:
        self.become(self.read())

    def after(self, operation: str, args: Sequence[Any], _result: object) -> None:
        growth, length = self.growth(), len(self.seen)
        index = args[0] if args else -1
        if operation in {"append", "extend", "heappush"} and growth > 0 and not self._is_bounded():
            self.splice(length, 0, self._items(range(length, length + growth)))
            if operation == "heappush":
                self._compare([(length + 1 >> up) - 1 for up in range((length + 1).bit_length())])
        elif operation == "appendleft" and growth == 1:
            self.splice(0, 0, self._items([0]))
        elif operation in {"pop", "popleft"} and growth == -1 and type(index) is int:
            self.splice(index % length if operation == "pop" else 0, 1, ())
        elif operation == "insert" and growth == 1 and type(index) is int:
            place = min(index, length) if index >= 0 else max(length + index, 0)
            self.splice(place, 0, self._items([place]))
        elif (operation, growth) in {("heappop", -1), ("heapreplace", 0), ("heappushpop", 0)}:
            self._compare(self._sifted(length + growth))
            self.splice(length + growth, -growth, ())
        elif growth or operation != "extend" or self._is_bounded():
            self.refresh()

    def stored(self, key: Any, value: object) -> None:
        place = self.place_of(key)
        if place is not None and not self.growth():
            self.put([place], [value])
        elif type(key) is slice and not self.growth() and (places := self._sliced(key)):
            self._compare(places)
        else:
            self.refresh()

    def deleted(self, key: Any) -> None:
        self.after("pop", [key], None)

    def place_of(self, key: Any) -> int | None:
        length = len(self.seen)
        return key % length if type(key) is int and -length <= key < length else None

    def _sliced(self, key: slice) -> range | None:
        parts = (key.start, key.stop, key.step)
        is_plain = all(part is None or type(part) is int for part in parts)
        return range(len(self.seen))[key] if is_plain else None

    def _is_bounded(self) -> bool:
        return self.base is not list and self.base.maxlen.__get__(self.target) is not None

    def _items(self, places: Sequence[int]) -> list[Any]:
        return [self.base.__getitem__(self.target, place) for place in places]

    def _compare(self, places: Sequence[int]) -> None:
        now = dict(zip(places, self._items(places), strict=True))
        changed = [place for place in places if now[place] is not self.seen[place]]
        self.put(changed, [now[place] for place in changed])

    def _sifted(self, length: int) -> list[int]:
        """The places of a binary heap that may have changed: each takes an item from its child."""
        places = [0] * bool(length)
        for place in places:
            [item] = self._items([place])
            children = range(2 * place + 1, min(2 * place + 3, length))
            places += [child for child in children if self.seen[child] is item]
        return places
