"""Python's values as short text. None of this calls the student's code."""

import sys
from enum import Enum
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from solvers.playground.python.imports import ProgramModule
from solvers.tracing.listing import MAX_TEXT

MAX_EXACT = 2**53
"""From here up, JavaScript would round an integer."""
SCALARS = frozenset({int, bool, str, float, complex, bytes, type(None)})
_MAX_VALUE_LENGTH = 28
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
_EXCEPTION_ARGS: Any = vars(BaseException)["args"]


def is_own(kind: type) -> bool:
    """Whether one of the program's files defines the class."""
    return type(sys.modules.get(kind.__module__)) is ProgramModule


def is_plain(value: Any) -> bool:
    """Whether it never changes, and is hashed and compared with no code of the student's."""
    kind: Any = type(value)
    if kind in SCALARS:
        return True
    is_tuple = kind.__hash__ is tuple.__hash__ and kind.__eq__ is tuple.__eq__
    if not is_tuple and kind is not frozenset:
        return False
    items = list(tuple.__iter__(value) if is_tuple else value)
    return SCALARS.issuperset(map(type, items)) or all(
        type(item) in SCALARS or _is_flat(item) for item in items
    )


def _is_flat(value: Any) -> bool:
    return type(value) in (tuple, frozenset) and SCALARS.issuperset(map(type, value))


def is_definition(value: object) -> bool:
    """A function, a class or a module, which is no variable to a beginner."""
    return issubclass(type(value), (FunctionType, BuiltinFunctionType, type, ModuleType))


def attributes_of(value: object) -> dict[str, Any]:
    has_dict = type(value).__dictoffset__ and not issubclass(type(value), type)
    return object.__getattribute__(value, "__dict__") if has_dict else {}


def shown(value: object) -> object:
    """A small number, a truth value or None as it is; anything else as short text."""
    if value is None or type(value) is bool or (type(value) is int and abs(value) < MAX_EXACT):
        return value
    return cut(_spelled(value, 2), _MAX_VALUE_LENGTH)


def elided(value: object) -> str:
    """For an object whose changes are not followed, so that what it holds would go out of date."""
    kind = type(value)
    return "…".join(_BRACKETS[kind]) if kind in _BRACKETS else cut(f"{kind.__name__}(…)")


def exception_text(error: BaseException) -> str:
    args = _EXCEPTION_ARGS.__get__(error)[:4]
    parts = (repr(arg[:MAX_TEXT]) if type(arg) is str else _spelled(arg, 1) for arg in args)
    return cut(f"{type(error).__name__}({', '.join(parts)})")


def cut(text: str, length: int = MAX_TEXT) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _spelled(value: Any, depth: int) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 1000 else "…"
    if kind in SCALARS or kind is range:
        return repr(value[:_MAX_VALUE_LENGTH] if kind in (str, bytes) else value)
    if kind in _BRACKETS:
        opening, closing = list(_BRACKETS[kind])
        items = islice(value.items() if kind is dict else zip(value), 9 * bool(depth))
        parts = [": ".join(_spelled(each, depth - 1) for each in item) for item in items]
        return opening + ", ".join(parts + ["…"] * (len(value) > len(parts))) + closing
    if issubclass(kind, tuple):
        return _spelled(tuple(tuple.__iter__(value)), depth)
    if kind in (FunctionType, BuiltinFunctionType, type):
        return str(value.__name__)
    if issubclass(kind, BaseException) and depth > 1:
        return exception_text(value)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{attributes_of(value).get('_name_')}"
    return f"{kind.__name__}({_first_held(value)}…)"


def _first_held(value: object) -> str:
    """What tells one node of a list or a tree from the next."""
    held = islice(attributes_of(value).values(), 9) if is_own(type(value)) else ()
    return next((f"{_spelled(each, 0)}, " for each in held if type(each) in (int, str)), "")
