"""What a Python object holds, for comparing a program's state. None of this calls its code."""

import io
import random
import re
from collections import deque
from collections.abc import Collection
from functools import cache, partial
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

from solvers.playground.python.imports import ProgramModule
from solvers.playground.python.values import is_own
from solvers.tracing.listing import FILENAME

_HEAP_TYPE = 1 << 9
"""The flag of a class that a `class` statement may have made."""
_CACHED: Any = type(cache(int))
_CONSTANT = (type, ModuleType, FunctionType, re.Pattern, GetSetDescriptorType, MemberDescriptorType)
_CONSTANT_MODULES = {"typing", "types", "_abc", "abc", "dataclasses", "__future__", "logging"}
_COLLECTIONS: tuple[Any, ...] = (list, tuple, set, frozenset, deque, bytearray)


def parts_of(value: Any) -> Collection[Any] | None:
    """None for a generator, an open file or the like, which may change unseen."""
    kind = type(value)
    if kind in _COLLECTIONS:
        return list(value)
    if kind is ProgramModule or (issubclass(kind, type) and is_own(value)):
        return [part for pair in vars(value).items() if not _is_bookkeeping(*pair) for part in pair]
    if kind is FunctionType and (value.__closure__ or value.__code__.co_filename == FILENAME):
        held = (value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value))
        return [id(value.__code__), *held]
    if issubclass(kind, _CONSTANT) or kind.__module__ in _CONSTANT_MODULES or kind is object:
        return [id(value)]
    return _parts_of_instance(value) if is_own(kind) else _parts_of_library_object(value)


def _is_bookkeeping(name: str, value: object) -> bool:
    return name.startswith("__") and type(value) is not FunctionType


def _parts_of_library_object(value: Any) -> Collection[Any] | None:
    kind = type(value)
    if kind in (MethodType, BuiltinFunctionType):
        return [value.__name__, value.__self__, getattr(value, "__func__", None)]
    if kind is CellType:
        try:
            return [value.cell_contents]
        except ValueError:  # Its variable is not set yet.
            return []
    if kind is _CACHED:
        return [value.cache_info().currsize, value.__wrapped__]
    if kind in (staticmethod, classmethod, property, partial):
        return [getattr(value, name, None) for name in ("__func__", "fget", "func", "args")]
    if kind is range:
        return [value.start, value.stop, value.step]
    if issubclass(kind, random.Random):
        return [random.Random.getstate(value)]
    if issubclass(kind, io.IOBase):
        # The run counts what the console's streams have read.
        return [] if value.closed or str(getattr(value, "name", "")).startswith("<std") else None
    if kind.__module__.startswith("solvers."):  # The run counts what its turtles have drawn.
        return [vars(value)] if hasattr(value, "screen") else []
    return _parts_of_instance(value)


def _parts_of_instance(value: Any) -> Collection[Any] | None:
    kind = type(value)
    parts: list[Any] = [kind]
    base: Any
    for base in kind.__mro__[:-1]:
        if base is dict:
            parts += [part for pair in dict.items(value) for part in pair]
        elif base in _COLLECTIONS:
            parts += base.__iter__(value)
        elif base in (int, float, str):
            parts.append(base.__repr__(value))
        elif not issubclass(base, dict) and not _is_written_in_python(base):
            return None
        slots = (each for each in vars(base).values() if type(each) is MemberDescriptorType)
        parts += [_slot(each, value) for each in slots]
    if kind.__dictoffset__:
        parts.append(object.__getattribute__(value, "__dict__"))
    return parts


def _is_written_in_python(kind: type) -> bool:
    """Such a class keeps all its state in attributes."""
    members = vars(kind)
    is_plain = "__dict__" in members or "__slots__" in members or bool(kind.__dictoffset__)
    return bool(kind.__flags__ & _HEAP_TYPE) and is_plain


def _slot(descriptor: Any, value: object) -> object:
    try:
        return descriptor.__get__(value)
    except AttributeError:
        return None
