"""The functions and methods of the library that change an object which they are given."""

from collections import deque
from types import (
    BuiltinFunctionType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
    WrapperDescriptorType,
)
from typing import Any

from solvers.tracing.listing import FILENAME

_METHODS = """
append extend insert pop remove clear sort reverse appendleft extendleft popleft rotate
add discard update difference_update intersection_update symmetric_difference_update
popitem setdefault move_to_end subtract
__init__ __setitem__ __delitem__ __setattr__ __delattr__ __iadd__ __imul__ __ior__ __iand__
__isub__ __ixor__
"""
_FUNCTIONS = """
heappush heappop heapify heapreplace heappushpop heappush_max heappop_max heapify_max
heapreplace_max heappushpop_max _heapify_max _heappop_max _heapreplace_max _siftup _siftdown
insort insort_left insort_right shuffle setattr delattr setitem delitem iadd iconcat imul ior iand
isub ixor
"""
MUTATORS = frozenset((_METHODS + _FUNCTIONS).split())
_FUNCTION_NAMES = frozenset(_FUNCTIONS.split())
_CONTAINERS = (list, dict, set, deque)
FIRST_ARGUMENT = object()


def changed_by(function: Any) -> object:
    """The object that a call changes, or `FIRST_ARGUMENT`. None if it is no such function."""
    kind = type(function)
    if kind is MethodType or kind is FunctionType:
        inner = function.__func__ if kind is MethodType else function
        if type(inner) is not FunctionType or inner.__code__.co_filename == FILENAME:
            return None
    elif kind in (MethodDescriptorType, WrapperDescriptorType):
        return FIRST_ARGUMENT if function.__name__ in MUTATORS else None
    elif kind is not BuiltinFunctionType and kind is not MethodWrapperType:
        return None
    name = function.__name__
    if name in _FUNCTION_NAMES or (name in MUTATORS and kind is FunctionType):
        return FIRST_ARGUMENT
    if name not in MUTATORS or type(function.__self__) is ModuleType:
        return None
    is_changed = name.startswith("__") or issubclass(type(function.__self__), _CONTAINERS)
    return function.__self__ if is_changed else None
