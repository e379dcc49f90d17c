"""`functools.cache` and `lru_cache`, which answer a call without Python tracing it.

The library's own cache still does the work. It is given each result in a box, which says on a hit
which row of the table was used, and by its death that the row was evicted.
"""

import functools
from bisect import bisect_left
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

OnHit = Callable[[FunctionType, dict[str, Any], tuple[int, int] | None, object], None]
"""Takes the function, its arguments by name, the table and the place in it, and the result."""


class CachedResult:
    __slots__ = ("serial", "table", "value")

    def __init__(self, value: object) -> None:
        self.value, self.serial = value, -1
        self.table: _Table | None = None

    def __del__(self) -> None:
        if self.table:
            self.table.remove(self.serial)


class _Table:
    def __init__(self, caches: "Caches", name: str) -> None:
        self._caches, self._name, self._run = caches, name, caches.run
        self._ordinal = next(caches.ordinals)
        self._serials: list[int] = []
        self._counter = count()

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

    def add(self, key: object, result: CachedResult) -> None:
        result.table, result.serial = self, next(self._counter)
        self._serials.append(result.serial)
        heap, length = self._caches.heap, 2 * len(self._serials)
        if not (shadow := self.show()):
            return
        if length > MAX_OBJECT_ITEMS:
            shadow.is_followed = False
            heap.add(events.UNFOLLOW, shadow.number, "{…}")
        else:
            heap.add(events.SPLICE, shadow.number, length - 2, 0, heap.values([key, result.value]))

    def remove(self, serial: int) -> None:
        row = bisect_left(self._serials, serial)
        if row == len(self._serials) or self._serials[row] != serial:
            return
        del self._serials[row]
        if shadow := self.show():
            self._caches.heap.add(events.SPLICE, shadow.number, 2 * row, 2, [])

    def clear(self) -> None:
        if self._serials and (shadow := self.show()):
            self._caches.heap.add(events.SPLICE, shadow.number, 0, 2 * len(self._serials), [])
        self._serials.clear()

    def place_of(self, result: CachedResult) -> tuple[int, int] | None:
        shadow, row = self.show(), bisect_left(self._serials, result.serial)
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
            return self._cached(_real_lru_cache(128, typed), maxsize)
        return functools.partial(self._cached, _real_lru_cache(maxsize, typed))

    def _cached(self, decorate: Any, function: Any) -> Any:
        if type(function) is not FunctionType or not self._is_traced(function.__code__):
            return decorate(function)
        table = _Table(self, function.__name__)

        def compute(*args: Any, **named: Any) -> CachedResult:
            table.show()
            try:
                return CachedResult(function(*args, **named))
            except BaseException as error:
                hide_frame(error)
                raise

        cached = decorate(compute)

        def call(*args: Any, **named: Any) -> Any:
            try:
                result = cached(*args, **named)
            except BaseException as error:
                hide_frame(error)
                raise
            if result.table:
                self.hits += 1
                if self.recorder.is_live:
                    arguments = _by_name(function, args, named)
                    self.on_hit(function, arguments, table.place_of(result), result.value)
            else:
                key = (*args, *named.values())
                table.add(key[0] if len(key) == 1 else key, result)
            return result.value

        def cache_clear() -> None:
            table.clear()
            cached.cache_clear()

        functools.update_wrapper(call, function)
        methods = {"cache_info": cached.cache_info, "cache_parameters": cached.cache_parameters}
        vars(call).update(methods, cache_clear=cache_clear)
        return call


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


def is_computing(code: CodeType) -> bool:
    """Whether it is the code that a cache runs on a miss, two frames from the student's call."""
    return code.co_name == "compute" and code.co_filename == is_computing.__code__.co_filename


def _by_name(function: Any, args: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    defaults = zip(reversed(names), reversed(function.__defaults__ or ()), strict=False)
    given = {**dict(defaults), **(function.__kwdefaults__ or {}), **named}
    given |= zip(names, args, strict=False)
    if code.co_flags & CO_VARARGS:
        given[code.co_varnames[len(names) + code.co_kwonlyargcount]] = args[len(names) :]
    return given
