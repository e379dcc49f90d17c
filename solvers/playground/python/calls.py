"""Reports a call as it begins: where it was made, what waits for it, and its arguments."""

from collections.abc import Mapping
from types import FrameType
from typing import Any

from solvers.playground import boards
from solvers.playground.python.analysis import SourceAnalysis
from solvers.playground.python.board_detection import Watched
from solvers.playground.python.caches import is_cache
from solvers.playground.python.functions import Function
from solvers.playground.python.heap import Heap
from solvers.playground.python.recorder import OpenCall, Recorder
from solvers.playground.python.values import attributes_of
from solvers.playground.python.waiting import Site
from solvers.tracing.events import WAIT, Event
from solvers.tracing.listing import FILENAME

_SMALL = 2**29
"""Integers below it are quick to compare, and are their own values in a trace."""
_FIRST_TWO = ((0, None), (1, None))


class Calls:
    def __init__(
        self, analysis: SourceAnalysis, recorder: Recorder, heap: Heap, watched: Watched
    ) -> None:
        self._analysis, self._heap, self._watched = analysis, heap, watched
        self._stack, self._pending = recorder.stack, recorder.pending
        self._sites: dict[tuple[int, int, int], Site | None] = {}
        """By the caller's code and its place in it, and the function that is entered."""

    def open(
        self,
        function: Function,
        given: Mapping[str, Any],
        back: FrameType | None,
        opening: str | None = None,
    ) -> OpenCall:
        """`opening` is the kind of its event, if not the function's usual one."""
        values = {}
        for name in function.params:
            value = given.get(name)
            if type(value) is not int or not 0 <= value < _SMALL:
                is_memo = name in self._analysis.memos
                value = self._heap.value(value, name in function.indexed, is_memo)
            values[name] = value
        line = self._wait(function, back) if self._stack else 0
        event: Event = (opening or function.opening, line, function.number, tuple(values.values()))
        if self._watched.is_in_use and function.cell_args != _FIRST_TWO:
            event += (self._cell(function, given),)
        self._pending.append(event)
        # Filled here, since Python enters an `__init__` from C, which is slow.
        call = OpenCall()
        call.function, call.opening, call.values = function, event, values
        call.line, call.is_plain = function.first_line, function.is_plain
        call.operands, call.has_worked = {}, False
        self._stack.append(call)
        return call

    def open_within(self, caller: OpenCall, frame: FrameType) -> None:
        """`open`, for a function that calls itself, with the usual case spelled out for speed."""
        function, given, back = caller.function, frame.f_locals, frame.f_back
        site = back and back.f_code is function.code and function.sites.get(back.f_lasti)
        values = {}
        for name in function.params:
            value = values[name] = given.get(name)
            if type(value) is not int or not 0 <= value < _SMALL:
                site = None
        if not site or site.expanded or site.reads_items or self._watched.is_in_use:
            self.open(function, given, back)
            return
        line, call = caller.line, OpenCall()
        call.opening = event = (function.opening, line, function.number, (*values.values(),))
        self._pending.append((WAIT, line, site.number, site.known(caller.values, caller.operands)))
        self._pending.append(event)
        call.function, call.values, call.operands = function, values, {}
        call.line, call.is_plain, call.has_worked = function.first_line, True, False
        self._stack.append(call)
        caller.has_worked = True

    def reopen(self, call: OpenCall, back: FrameType | None, resume: Event) -> None:
        line = self._wait(call.function, back) if self._stack else 0
        self._pending += [resume, (call.opening[0], line, *call.opening[2:])]
        self._stack.append(call)

    def is_orphan(self, call: OpenCall) -> bool:
        """Whether the function around it has returned, so that no frame shows what they share."""
        for level in range(len(self._stack) - 2, -1, -1):
            other = self._stack[level]
            if other.function is call.function:
                return other.is_orphan
            if other.function.encloses(call.function):
                return False
        return True

    def _wait(self, function: Function, back: FrameType | None) -> int:
        """Returns the line where the caller waits."""
        caller = self._stack[-1]
        caller.has_worked = True
        if back is None:
            return caller.line
        if function is caller.function and back.f_code is function.code:
            site = function.sites.get(back.f_lasti)
            if site is None:
                site = function.sites[back.f_lasti] = self._site_at(back, function)
        else:
            site = self._site_at(back, function)
            # A generator expression may be run far from the statement that made it.
            site = site if site and caller.line in site.lines else None
        if site:
            own = _locals_of(caller, back) if site.reads_items else None
            known = site.known(caller.values, caller.operands, own)
            if site.expanded:
                expanded = site.expanded.known(caller.values, caller.operands, own)
                if _is_number_or_string(expanded[0]):
                    site, known = site.expanded, expanded
            self._pending.append((WAIT, caller.line, site.number, known))
        return caller.line

    def _site_at(self, back: Any, function: Function) -> Site | None:
        if is_cache(back.f_code):
            back = back.f_back
        if back is None or back.f_code.co_filename != FILENAME:
            return None
        code, offset = back.f_code, back.f_lasti
        key = (id(code), offset, function.number)
        if key not in self._sites:
            sites = self._analysis.sites
            self._sites[key] = sites.at(code, offset, function.name, function.is_generator)
        return self._sites[key]

    def _cell(self, function: Function, given: Mapping[str, Any]) -> tuple[int, ...] | None:
        params = function.params
        indexes = [
            _part(given.get(params[n]), member)
            for n, member in function.cell_args or ()
            if n < len(params)
        ]
        return boards.cell_at(indexes, self._watched.flat_width) if indexes else None


def _locals_of(caller: OpenCall, back: Any) -> Mapping[str, Any] | None:
    frame = back.f_back if is_cache(back.f_code) else back
    return frame.f_locals if frame and frame.f_code is caller.function.code else None


def _is_number_or_string(value: object) -> bool:
    """Of a trace's value, where a string has its quotes and a float is text."""
    return type(value) is int or (type(value) is str and value[:1] in "'\"-0123456789")


def _part(value: Any, member: str | None) -> object:
    if member is None:
        return value
    kind = type(value)
    if issubclass(kind, tuple | list):
        items = (tuple if issubclass(kind, tuple) else list).__getitem__(value, slice(16))
        fields = getattr(kind, "_fields", ())
        index = (
            int(member) if member.isdigit() else fields.index(member) if member in fields else -1
        )
        return items[index] if 0 <= index < len(items) else None
    return attributes_of(value).get(member)
