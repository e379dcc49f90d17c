"""`functools.cache` and `lru_cache`, which answer a call without Python tracing it.

These stand in for them, in Python. The library's are in C, and would both hide their tables and,
in the browser, overflow its stack at a few hundred calls.
"""

import functools
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Callable
from inspect import CO_VARARGS
from itertools import count
from types import CodeType, FunctionType
from typing import Any

from solvers.playground.python.heap import MAX_OBJECT_ITEMS, MAX_OBJECTS, Heap
from solvers.playground.python.hooks import hide_frame
from solvers.playground.python.patching import Patches
from solvers.playground.python.recorder import Recorder
from solvers.playground.python.shadows import Shadow
from solvers.playground.python.values import cut
from solvers.tracing import events

_real_lru_cache: Any = functools.lru_cache
_real_property: Any = functools.cached_property
_CacheInfo: Any = type(_real_lru_cache(int).cache_info())

OnHit = Callable[[FunctionType, dict[str, Any], tuple[int, int] | None, object], None]
"""Takes the function, its arguments by name, the table and the place in it, and the result."""


class _Table:
    def __init__(self, caches: "Caches", name: str) -> None:
        self._caches, self._name, self._run = caches, name, caches.run
        self._ordinal = next(caches.ordinals)
        self._serials: list[int] = []
        self._counter = count()
        self.hits = self.misses = 0

    def show(self) -> Shadow | None:
        """Announces the table if it is new. None in a replay, and for a table that is too large."""
        caches, heap = self._caches, self._caches.heap
        if not caches.recorder.is_live or caches.run != self._run:
            return None
        if self._ordinal not in caches.shadows and heap.count < MAX_OBJECTS:
            shadow = caches.shadows[self._ordinal] = Shadow(heap, {}, dict, "dict")
            shadow.detail = {"use": "memo", "name": cut(self._name)}
            heap.announce(shadow)
        found = caches.shadows.get(self._ordinal)
        return found if found and found.is_followed else None

    def add(self, key: object, value: object) -> int:
        """Returns the row's serial number, which stays the same as others go."""
        self._serials.append(next(self._counter))
        heap, length = self._caches.heap, 2 * len(self._serials)
        shadow = self.show()
        if shadow and length > MAX_OBJECT_ITEMS:
            shadow.is_followed = False
            heap.add(events.UNFOLLOW, shadow.number, "{…}")
        elif shadow:
            heap.add(events.SPLICE, shadow.number, length - 2, 0, heap.values([key, value]))
        return self._serials[-1]

    def remove(self, serial: int) -> None:
        row = bisect_left(self._serials, serial)
        del self._serials[row]
        if shadow := self.show():
            self._caches.heap.add(events.SPLICE, shadow.number, 2 * row, 2, [])

    def clear(self) -> None:
        if self._serials and (shadow := self.show()):
            self._caches.heap.add(events.SPLICE, shadow.number, 0, 2 * len(self._serials), [])
        self._serials.clear()
        self.hits = self.misses = 0

    def place_of(self, serial: int) -> tuple[int, int] | None:
        shadow, row = self.show(), bisect_left(self._serials, serial)
        return (shadow.number, 2 * row + 1) if shadow else None


class Caches:
    def __init__(
        self, recorder: Recorder, heap: Heap, is_traced: Callable[[Any], bool], on_hit: OnHit
    ) -> None:
        self.recorder, self.heap, self.on_hit = recorder, heap, on_hit
        self.shadows: dict[int, Shadow] = {}
        """Each table's, by the order in which a run or its replay makes them."""
        self.ordinals, self.run = count(), 0
        self.hits = 0
        """Since the run or its replay began. Each is a call that Python did not trace."""
        self._is_traced = is_traced

    def patches(self) -> Patches:
        """For one run from the start. `functools.cache` calls `lru_cache`."""
        self.ordinals, self.run, self.hits = count(), self.run + 1, 0
        names = {"lru_cache": self._lru_cache, "cached_property": _noticed_property(self)}
        return [(functools, names)]

    def _lru_cache(self, maxsize: Any = 128, typed: bool = False) -> Any:
        if callable(maxsize):
            return self._cached(128, typed, maxsize)
        _real_lru_cache(maxsize, typed)  # It refuses a size that is no number.
        return functools.partial(self._cached, maxsize and max(maxsize, 0), typed)

    def _cached(self, maxsize: int | None, typed: bool, function: Any) -> Any:
        if type(function) is not FunctionType or not self._is_traced(function.__code__):
            return _real_lru_cache(maxsize, typed)(function)
        table = _Table(self, function.__name__)
        rows: OrderedDict[object, tuple[int, object]] = OrderedDict()

        def cached_call(*args: Any, **named: Any) -> Any:
            key = _key_of(args, named, typed) if maxsize != 0 else None
            try:
                if row := rows.get(key):
                    table.hits, self.hits = table.hits + 1, self.hits + 1
                    rows.move_to_end(key)
                    if self.recorder.is_live:
                        given = _by_name(function, args, named)
                        self.on_hit(function, given, table.place_of(row[0]), row[1])
                    return row[1]
                table.misses += 1
                table.show()
                value = function(*args, **named)
            except BaseException as error:
                hide_frame(error)
                raise
            if maxsize != 0 and key not in rows:
                if len(rows) == maxsize:
                    table.remove(rows.popitem(last=False)[1][0])
                parts = (*args, *named.values())
                rows[key] = (table.add(parts[0] if len(parts) == 1 else parts, value), value)
            return value

        def cache_clear() -> None:
            table.clear()
            rows.clear()

        functools.update_wrapper(cached_call, function)
        vars(cached_call).update(
            cache_clear=cache_clear,
            cache_info=lambda: _CacheInfo(table.hits, table.misses, maxsize, len(rows)),
            cache_parameters=lambda: {"maxsize": maxsize, "typed": typed},
        )
        return cached_call


def _key_of(args: tuple[Any, ...], named: dict[str, Any], typed: bool) -> object:
    """Calls are alike as they are for the library, to which `f(1)` is not `f(1.0)` or `f(n=1)`."""
    if len(args) == 1 and not named and type(args[0]) in (int, str):
        return args[0]
    kinds = tuple(map(type, (*args, *named.values()))) if typed else ()
    return args, tuple(named.items()), kinds


def _noticed_property(caches: Caches) -> type:
    class CachedProperty(_real_property):  # type: ignore[misc]
        """The library sets the field, where no hook sees it."""

        def __get__(self, instance: object, owner: type | None = None) -> Any:
            try:
                value = super().__get__(instance, owner)
            except BaseException as error:
                hide_frame(error)
                raise
            if caches.recorder.is_live and (shadow := caches.heap.shadows.get(id(instance))):
                shadow.refresh()
            return value

    return CachedProperty


def is_cache(code: CodeType) -> bool:
    """Whether it is the code that stands between a student's call and the cached function."""
    return code.co_name == "cached_call" and code.co_filename == is_cache.__code__.co_filename


def _by_name(function: Any, args: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    defaults = zip(reversed(names), reversed(function.__defaults__ or ()), strict=False)
    given = {**dict(defaults), **(function.__kwdefaults__ or {}), **named}
    given |= zip(names, args, strict=False)
    if code.co_flags & CO_VARARGS:
        given[code.co_varnames[len(names) + code.co_kwonlyargcount]] = args[len(names) :]
    return given
