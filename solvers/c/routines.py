"""Functions as values at run time, and the library's functions that call them back."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from solvers.c import kinds, memory, undefined, views
from solvers.c.errors import RunError
from solvers.c.kinds import INT, ULONG, VOID, Kind, Pointer, Signature
from solvers.c.memory import NULL, Address, Block
from solvers.i18n import translatable
from solvers.tracing.events import Event

_Steps = Generator[Event, None, Any]
_Site = tuple[int, Callable[[], None] | None]
"""The line of a call, and what reports the work that waits for it."""
_ANY = Pointer(VOID)
_COMPARISON = Signature(INT, (_ANY, _ANY))
_MAX_DIRECT_BYTES = 32
"""glibc sorts larger items through pointers, and moves them only at the end."""

SIGNATURES: dict[str, tuple[Kind, tuple[Kind | None, ...]]] = {
    "qsort": (VOID, (None, ULONG, ULONG, Pointer(_COMPARISON))),
    "bsearch": (_ANY, (_ANY, None, ULONG, ULONG, Pointer(_COMPARISON))),
}
"""As the library's are written."""


class Routine(Block):
    """What a pointer to a function points at."""

    def __init__(self, name: str, signature: Signature, enter: Callable[..., _Steps]) -> None:
        """`enter` takes the two parts of the call's site, and the arguments."""
        self.name, self.signature, self.enter = name, signature, enter


def call_through(
    site: _Site, pointer: Address, called_as: Signature, is_used: bool, arguments: Sequence[Any]
) -> _Steps:
    routine = pointer[0]
    if not isinstance(routine, Routine):
        raise RunError(translatable("This pointer does not point at a function."))
    own, given = routine.signature, called_as.params or ()
    # A void function that is called for an int is one that ends without a return.
    wanted, left = own.params or (), INT if own.result == VOID else own.result
    is_result_fit = not is_used or called_as.result == VOID or _fits(left, called_as.result)
    if len(given) < len(wanted) or not is_result_fit or not all(map(_fits, given, wanted)):
        text = translatable("{name} is {kind}, and is called as {other}.")
        raise RunError(text, name=routine.name, kind=own.name, other=called_as.name)
    result = yield from routine.enter(*site, arguments)
    if result is None and is_used and called_as.result != VOID:
        frame = undefined.running_frame()
        return memory.missing(routine.name, frame and frame.f_globals["_leftover"])
    return result


def _fits(a: Kind, b: Kind) -> bool:
    return a == b or (type(a) is type(b) and isinstance(a, Pointer | kinds.IntType))


def qsort(line: int, base: tuple[Address, Kind], count: int, size: int, by: Address) -> _Steps:
    """glibc's merge sort, so that the comparisons and the order of equal items are gcc's."""
    if count < 2 or not size:
        return
    start, slots = _items(base, count, size)
    places = [memory.moved(start, index * slots) for index in range(count)]
    is_direct = size <= _MAX_DIRECT_BYTES

    def move(sources: list[Address], target: Address) -> None:
        memory.write(line, target, [v for each in sources for v in memory.read(each, slots)])

    def merged(part: list[Address]) -> Generator[Event, None, list[Address]]:
        if len(part) < 2:
            return part
        left = yield from merged(part[: len(part) // 2])
        right = yield from merged(part[len(part) // 2 :])
        ordered, i, j = [], 0, 0
        while i < len(left) and j < len(right):
            if (
                yield from call_through((line, None), by, _COMPARISON, True, (left[i], right[j]))
            ) <= 0:
                ordered.append(left[i])
                i += 1
            else:
                ordered.append(right[j])
                j += 1
        if not is_direct:
            return ordered + left[i:] + right[j:]
        move(ordered + left[i:], part[0])
        return part

    ordered = yield from merged(places)
    if not is_direct:
        move(ordered, start)


def bsearch(  # noqa: PLR0913, PLR0917 - C's own parameters
    line: int, key: Address, base: tuple[Address, Kind], count: int, size: int, by: Address
) -> _Steps:
    start, slots = _items(base, count, size)
    low, high = 0, count
    while low < high:
        middle = (low + high) // 2
        item = memory.moved(start, middle * slots)
        order = yield from call_through((line, None), by, _COMPARISON, True, (key, item))
        if order == 0:
            return item
        low, high = (low, middle) if order < 0 else (middle + 1, high)
    return NULL


def _items(base: tuple[Address, Kind], count: int, size: int) -> tuple[Address, int]:
    """The first, and the slots of each."""
    start, element, length = views.as_elements(base, size)
    slots = length * int(kinds.slots_of(element))
    if count and slots:
        memory.slot_at(start, count - 1, slots)
    return start, slots


NAMES: dict[str, object] = {
    "_Routine": Routine,
    "_call_through": call_through,
    "lib_qsort": qsort,
    "lib_bsearch": bsearch,
}
