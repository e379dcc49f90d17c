"""Reports the variables that a line has set: locals, globals and those that a closure shares."""

from collections.abc import Collection, Iterable, Mapping
from types import CellType, FrameType
from typing import Any

from solvers.playground.python.analysis import SourceAnalysis
from solvers.playground.python.heap import Heap
from solvers.playground.python.keyed_shadows import is_same
from solvers.playground.python.recorder import OpenCall, Recorder
from solvers.playground.python.values import MAX_EXACT, cut, is_definition
from solvers.tracing import events

_UNSET = object()


class Variables:
    def __init__(self, analysis: SourceAnalysis, recorder: Recorder, heap: Heap) -> None:
        self.replayed_cells: dict[int, dict[str, CellType]] = {}
        """What `share` was given in a replay, by the identity of the frame."""
        self._analysis, self._recorder, self._heap = analysis, recorder, heap
        self._emit = recorder.pending.append
        self._globals: dict[str, Any] = {}

    def report(self, call: OpenCall, frame: FrameType, names: Iterable[str]) -> None:
        function = call.function
        values = frame.f_locals
        for name in names:
            if name in call.cells:
                self._report_shared(call, name)
            elif name in function.locals:
                self._report_local(call, name, values.get(name, _UNSET))
            else:
                self.report_global(frame.f_globals, name)

    def report_outer(self, call: OpenCall, frame: FrameType) -> None:
        """A closure's variables, once the frame that owned them is gone."""
        values = frame.f_locals
        for name in call.function.outer:
            if name in values and name not in call.cells and not is_definition(values[name]):
                self._report_local(call, name, values[name])

    def report_globals(self, scope: Mapping[str, Any]) -> None:
        for name in [name for name in scope if type(name) is str]:
            if name not in self._analysis.imported:
                self.report_global(scope, name)

    def report_global(self, scope: Mapping[str, Any], name: str) -> None:
        module, value = scope.get("__name__"), scope.get(name, _UNSET)
        if name.startswith("__") and name.endswith("__"):
            return
        label = cut(name if module == "__main__" else f"{module}.{name}")
        line, old = self._recorder.line, self._globals.get(label, _UNSET)
        if value is _UNSET or is_definition(value):
            if self._globals.pop(label, _UNSET) is not _UNSET:
                self._emit((events.UNSET, line, label, events.GLOBAL))
        elif not is_same(old, new := self._heap.field(name, value)):
            self._globals[label] = new
            self._emit((events.GLOBAL, line, label, new))

    def share(self, frame: FrameType, cells: dict[str, CellType]) -> None:
        recorder = self._recorder
        if not recorder.is_live:
            if not self._heap.is_wary:
                self.replayed_cells[id(frame)] = cells
        elif recorder.stack and recorder.stack[-1].function.code is frame.f_code:
            call = recorder.stack[-1]
            call.cells, call.is_plain = cells, False
            for name in cells:
                self._report_shared(call, name)

    def release(self, call: OpenCall) -> None:
        """A cell that is kept would keep its value alive."""
        for name, cell in call.cells.items():
            if name in call.function.locals or call.is_orphan:
                self._heap.forget(id(cell))

    def _report_shared(self, call: OpenCall, name: str) -> None:
        cell = call.cells[name]
        is_set = _is_set(cell)
        is_known = is_set or id(cell) in self._heap.shadows
        home = self._heap.variable(name, cell) if is_known else _UNSET
        if name in call.function.locals or call.is_orphan:
            self._set_local(call, name, home if is_set else _UNSET)

    def _report_local(self, call: OpenCall, name: str, value: Any) -> None:
        if value is not _UNSET and not (type(value) is int and -MAX_EXACT < value < MAX_EXACT):
            memos: Collection[str] = self._analysis.memos
            value = self._heap.value(value, name in call.function.indexed, name in memos)
        self._set_local(call, name, value)

    def _set_local(self, call: OpenCall, name: str, value: object) -> None:
        if value is _UNSET:
            if call.values.pop(name, _UNSET) is not _UNSET:
                self._emit((events.UNSET, call.line, cut(name)))
        elif not is_same(call.values.get(name, _UNSET), value):
            call.values[name] = value
            self._emit((events.LOCAL, call.line, cut(name), value))


def _is_set(cell: CellType) -> bool:
    try:
        _ = cell.cell_contents
    except ValueError:
        return False
    return True
