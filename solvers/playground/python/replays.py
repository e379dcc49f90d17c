"""Carries what the tracer knows of a run over to its replay, whose frames and objects are new."""

from collections.abc import Mapping, Sequence
from types import FrameType, ModuleType
from typing import Any

from solvers.playground.python.board_detection import Watched
from solvers.playground.python.generators import Generators
from solvers.playground.python.heap import Heap
from solvers.playground.python.identity import Routes
from solvers.playground.python.recorder import OpenCall
from solvers.playground.python.variables import Variables

_Frames = Sequence[tuple[OpenCall, FrameType | None]]


class Replays:
    def __init__(
        self, heap: Heap, watched: Watched, variables: Variables, generators: Generators
    ) -> None:
        self._heap, self._watched = heap, watched
        self._cells, self._generators = variables.replayed_cells, generators
        self._places: list[object] = []
        self._routes = Routes([], ())

    def suspend(
        self, modules: list[ModuleType], stack: list[OpenCall], frames: list[FrameType]
    ) -> None:
        """Notes where the program is, and the way to each of its objects."""
        self._places = _places_of(frames)
        calls = [*zip(stack, frames, strict=False), *self._generators.before_replay(modules)]
        self._routes = Routes(_scopes_of(modules, calls), self._heap.shadows)
        self._heap.suspend()
        self._cells.clear()

    def resume(
        self, modules: list[ModuleType], stack: list[OpenCall], frames: list[FrameType]
    ) -> bool:
        """Returns whether the replay's stack and boards are as the run's were."""
        if _places_of(frames) != self._places:
            return False
        calls = [*zip(stack, frames, strict=False), *self._generators.after_replay(modules)]
        for call, frame in calls:
            call.cells = self._cells.get(id(frame), {}) if call.cells else {}
        replacements = self._routes.follow(_scopes_of(modules, calls))
        if not self._watched.move(replacements, self._routes.identities()):
            return False
        self._heap.move(replacements)
        return True


def _places_of(frames: list[FrameType]) -> list[object]:
    return [(id(frame.f_code), frame.f_lineno) for frame in frames]


def _scopes_of(modules: list[ModuleType], calls: _Frames) -> list[Mapping[str, Any]]:
    variables = (frame.f_locals if frame else {} for _, frame in calls)
    return [*map(vars, modules), *variables, *(call.cells for call, _ in calls)]
