"""What an edited program calls as it changes an object, so that no change need be searched for.

A hook hands back a stand-in, which does the operation and then reports it. The stand-in lives on
Python's own stack of operands, so an exception or a replay leaves nothing half noted.
"""

import sys
from collections.abc import Callable, Sequence
from types import CellType, FunctionType, ModuleType
from typing import Any

from solvers.playground.job import BATCH_EVENTS
from solvers.playground.python.board_detection import Watched
from solvers.playground.python.heap import Heap
from solvers.playground.python.instrumenting import (
    CALLEE,
    FIELDS,
    HOOKS,
    ITEMS,
    KEEP,
    MEMO,
    OPERAND,
    RECALL,
    SHARE,
)
from solvers.playground.python.mutators import FIRST_ARGUMENT, changed_by
from solvers.playground.python.recorder import Recorder
from solvers.playground.python.shadows import Shadow
from solvers.playground.python.values import MAX_EXACT, SCALARS, is_own
from solvers.playground.python.variables import Variables
from solvers.tracing import events

_USUAL = frozenset({list, dict})


def hide_frame(error: BaseException) -> None:
    """Takes a hook out of the traceback. A bare `raise` does not put it back."""
    traceback = sys.exc_info()[2]
    BaseException.with_traceback(error, traceback and traceback.tb_next)


class Items(tuple[Any, ...]):
    """Stands in for `a` in `a[i]`. It holds the hooks, `a` and a purpose, and as a tuple is made
    with no call to trace. The purpose of `+=` is its method and the slot for the old value."""

    __slots__ = ()

    def __getitem__(self, key: Any) -> Any:
        hooks, target, purpose = self
        try:
            value = target[key]
        except BaseException as error:
            hide_frame(error)
            raise
        if (purpose or type(key) is slice or type(target) not in _USUAL) and hooks.recorder.is_live:
            hooks.read(target, key, value, purpose)
        return value

    def get(self, *args: Any) -> Any:
        """Of a memo."""
        hooks, target, _ = self
        try:
            value = target.get(*args)
        except BaseException as error:
            hide_frame(error)
            raise
        if hooks.recorder.is_live:
            hooks.looked_up(target, args[0], value)
        return value

    def __setitem__(self, key: Any, value: object) -> None:
        hooks, target, purpose = self
        try:
            target[key] = value
        except BaseException as error:
            hide_frame(error)
            raise
        if hooks.recorder.is_live:
            hooks.stored(target, key, value, purpose)

    def __delitem__(self, key: Any) -> None:
        hooks, target, _ = self
        try:
            del target[key]
        except BaseException as error:
            hide_frame(error)
            raise
        if hooks.recorder.is_live:
            hooks.deleted(target, key)


class Fields(tuple[Any, ...]):
    """Likewise for `a` in `a.name`."""

    __slots__ = ()

    def __getattribute__(self, name: str) -> Any:
        hooks, target, (_, slot) = self
        try:
            value = getattr(target, name)
        except BaseException as error:
            hide_frame(error)
            raise
        return value if slot is None else hooks.keep(slot, value)

    def __setattr__(self, name: str, value: object) -> None:
        hooks, target, purpose = self
        try:
            setattr(target, name, value)
        except BaseException as error:
            hide_frame(error)
            raise
        if purpose and type(value) not in SCALARS:
            hooks.updated(value, purpose[0])
        hooks.changed(target, "setattr", [name])

    def __delattr__(self, name: str) -> None:
        hooks, target, _ = self
        try:
            delattr(target, name)
        except BaseException as error:
            hide_frame(error)
            raise
        hooks.changed(target, "delattr", [name])


class Hooks:
    def __init__(self, recorder: Recorder, heap: Heap, watched: Watched, variables: Variables):
        self.recorder = recorder
        self.growing: list[object] = []
        """The lists that are being extended, perhaps from a generator of the student's."""
        self._heap, self._watched, self._variables = heap, watched, variables
        self._stack = recorder.stack
        self._operand: tuple[object, ...] = ()

    def builtins(self) -> dict[str, object]:
        hooks = {KEEP: self.keep, CALLEE: self.callee, SHARE: self.share, OPERAND: self.operand}
        return {HOOKS: self, ITEMS: Items, FIELDS: Fields, RECALL: self.recall, **hooks}

    def keep(self, slot: int, value: Any) -> Any:
        """Notes an operand for the `wait` of a call that comes later in its statement."""
        if self.recorder.is_live and self._stack:
            is_small = type(value) is int and abs(value) < MAX_EXACT
            self._stack[-1].operands[slot] = value if is_small else self._heap.value(value)
        return value

    def operand(self, value: object) -> object:
        """Notes the right side of `|=` or `-=`, which says what a set may gain or lose."""
        is_useful = type(value) in (set, frozenset, dict) and not self._heap.is_wary
        self._operand = (value,) if is_useful else ()
        return value

    def updated(self, target: object, method: str) -> None:
        operand, self._operand = self._operand, ()
        self.changed(target, method, operand)

    def share(self, closure: FunctionType) -> None:
        names, cells = closure.__code__.co_freevars, closure.__closure__ or ()
        shared: dict[str, CellType] = dict(zip(names, cells, strict=True))
        self._variables.share(sys._getframe(1), shared)

    def callee(self, function: Any) -> Any:
        changed = changed_by(function)
        return function if changed is None else self._reporting(function, changed)

    def _reporting(self, function: Any, changed: object) -> Callable[..., Any]:
        def report(*args: Any, **named: Any) -> Any:
            operation, target, rest = function.__name__, changed, args
            if changed is FIRST_ARGUMENT:
                target, rest = (args or [*named.values(), None])[0], args[1:]
            self.growing.append(target if operation == "extend" else None)
            try:
                result = function(*args, **named)
            except BaseException as error:
                hide_frame(error)
                if operation not in {"pop", "popleft", "remove"}:
                    self.changed(target, "")
                raise
            finally:
                self.growing.pop()
            self.changed(
                target, "" if named and operation != "popitem" else operation, rest, result
            )
            return result

        return report

    def changed(
        self, target: Any, operation: str, args: Sequence[Any] = (), result: object = None
    ) -> None:
        if not self.recorder.is_live:
            return
        key = id(target)
        if shadow := self._heap.shadows.get(key):
            if not operation.endswith(("attr", "attr__")) or shadow.shape == "record":
                shadow.after(operation, args, result)
        elif issubclass(type(target), ModuleType) and args and type(args[0]) is str:
            self._variables.report_global(vars(target), args[0])
        self._settle(target, args[0] if args else result, operation)

    def read(self, target: Any, key: Any, value: Any, purpose: Any) -> None:
        shadow = self._heap.shadows.get(id(target))
        if shadow and type(key) is slice:
            if (key.start is None or type(key.start) is int) and key.step is None:
                start = slice(key.start, None).indices(len(shadow.seen))[0]
                self._heap.note_slice(value, target, start)
        elif shadow and shadow.shape == "dict" and shadow.growth():
            shadow.after("read", (), None)
            return self._keep_old(value, purpose)
        if purpose == MEMO and self._stack:
            self._note_hit(shadow, shadow.place_of(key) if shadow else None)
        return self._keep_old(value, purpose)

    def looked_up(self, target: Any, key: object, value: object) -> None:
        shadow = self._heap.shadows.get(id(target))
        if shadow and self._stack and (place := shadow.place_of(key)) is not None:
            self._stack[-1].found = shadow, place, id(value)

    def recall(self, value: object) -> object:
        """What `memo.get` has found is a hit only once the call returns it."""
        found = self.recorder.is_live and self._stack and self._stack[-1].found
        if found and found[2] == id(value):
            self._note_hit(*found[:2])
        return value

    def stored(self, target: Any, key: Any, value: object, purpose: Any) -> None:
        if purpose == MEMO and self._stack:
            self._stack[-1].has_worked = True
        elif purpose and type(value) not in SCALARS:
            self.updated(value, purpose[0])
        if shadow := self._heap.shadows.get(id(target)):
            if type(target) in _USUAL or not _has_own(target, "__setitem__"):
                shadow.stored(key, value)
            else:
                shadow.refresh()
        self._settle(target, key, "store")

    def deleted(self, target: Any, key: Any) -> None:
        if shadow := self._heap.shadows.get(id(target)):
            if _has_own(target, "__delitem__"):
                shadow.refresh()
            else:
                shadow.deleted(key)
        self._settle(target, key, "pop")

    def _keep_old(self, value: object, purpose: Any) -> None:
        if type(purpose) is tuple and purpose[1] is not None:
            self.keep(purpose[1], value)

    def _note_hit(self, shadow: Shadow | None, place: int | None) -> None:
        """A call that has stored nothing and called nothing can only be answered from the memo."""
        call = self._stack[-1]
        if not call.has_worked:
            call.is_cached, call.is_plain = True, False
            if shadow and place is not None:
                self._heap.add(events.HIT, shadow.number, place)

    def _settle(self, target: object, key: object, operation: str) -> None:
        if owner := self._heap.owners.get(id(target)):
            owner.refresh()
        if self._watched.is_in_use:
            self._watched.touched(target, key, operation)
        # A comprehension can make any number of changes within one line.
        if len(self.recorder.pending) >= 2 * BATCH_EVENTS:
            self.recorder.flush()


def _has_own(target: object, method: str) -> bool:
    return any(method in vars(kind) and is_own(kind) for kind in type(target).__mro__)
