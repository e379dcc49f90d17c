"""Finds a run's objects again in its replay, by the way to each from a variable."""

import gc
from collections import deque
from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    GeneratorType,
    MethodType,
    SimpleNamespace,
)
from typing import Any

from solvers.playground.python.keyed_shadows import fields_of
from solvers.playground.python.values import SCALARS, is_own
from solvers.tracing.listing import FILENAME

_MAX_STEPS = 500_000
_SEQUENCES: tuple[Any, ...] = (list, tuple, deque, set, frozenset)
_HOLDERS = (CellType, MethodType, BuiltinFunctionType, partial, staticmethod, type(cache(int)))


class Routes:
    def __init__(self, scopes: Sequence[Mapping[str, Any]], strings: Collection[int]) -> None:
        """`strings` has the identity of each string that is to be found too."""
        self._steps: list[tuple[int, int, int, str]] = []
        """Each object's holder, its place there, its identity and its class's name."""
        found, met = [_variables_in(scopes)], set()
        for holder, value in enumerate(found):
            for place, part in enumerate(_parts_of(value) if len(found) < _MAX_STEPS else ()):
                key = id(part)
                if (type(part) not in SCALARS or key in strings) and key not in met:
                    met.add(key)
                    found.append(part)
                    self._steps.append((holder, place, key, type(part).__name__))

    def identities(self) -> set[int]:
        return {key for _, _, key, _ in self._steps}

    def follow(self, scopes: Sequence[Mapping[str, Any]]) -> dict[int, Any]:
        """The replay's objects, by the identities of the run's."""
        found: list[Any] = [_variables_in(scopes)]
        replacements, last_holder = {}, -1
        parts: Sequence[Any] = ()
        for holder, place, key, kind in self._steps:
            if holder != last_holder:
                parts, last_holder = _parts_of(found[holder]), holder
            is_there = place < len(parts) and type(parts[place]).__name__ == kind
            found.append(parts[place] if is_there else None)
            if is_there:
                replacements[key] = parts[place]
        return replacements


def _variables_in(scopes: Sequence[Mapping[str, Any]]) -> list[Any]:
    return [_named(scope) for scope in scopes]


def _named(scope: Mapping[str, Any]) -> list[Any]:
    """Sorted, since a frame that has been traced lists its variables in another order."""
    names = sorted(name for name in scope if type(name) is str and not name.endswith("__"))
    return [scope[name] for name in names]


def _parts_of(value: Any) -> Sequence[Any]:
    kind = type(value)
    own = list(fields_of(value).values()) if is_own(kind) else []
    if issubclass(kind, dict):
        return [*chain.from_iterable(dict.items(value)), *own]
    for base in _SEQUENCES:
        if issubclass(kind, base):
            return [*base.__iter__(value), *own]
    if issubclass(kind, type):
        return list(vars(value).values()) if is_own(value) else ()
    if kind is FunctionType:
        is_program = value.__code__.co_filename == FILENAME
        defaults = [value.__defaults__, value.__kwdefaults__] if is_program else []
        return [value.__closure__, *defaults, *vars(value).values()]
    if kind is GeneratorType:
        return _named(value.gi_frame.f_locals) if value.gi_frame else ()
    if kind is BuiltinFunctionType:
        return [value.__self__]
    if kind in _HOLDERS or kind is SimpleNamespace:
        return gc.get_referents(value)
    return own
