"""The generators that have yielded, each waiting with its frame's variables."""

import gc
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from types import FrameType, GeneratorType, ModuleType
from typing import Any

from solvers.playground.python.recorder import OpenCall
from solvers.playground.python.values import SCALARS, shown


class Generators:
    def __init__(self) -> None:
        self._by_frame: dict[int, OpenCall] = {}
        self._before_replay: list[tuple[object, OpenCall]] = []
        self._numbers = count()

    def suspend(self, call: OpenCall, frame: FrameType) -> int:
        """Returns the generator's number."""
        if call.generator is None:
            call.generator = next(self._numbers)
        self._by_frame[id(frame)] = call
        return call.generator

    def resume(self, frame: FrameType) -> OpenCall | None:
        call = self._by_frame.pop(id(frame), None)
        return call if call and call.function.code is frame.f_code else None

    def before_replay(self, modules: list[ModuleType]) -> list[tuple[OpenCall, FrameType]]:
        """Those that are still alive."""
        frames = _suspended_frames(modules) if self._by_frame else []
        alive = [(call, frame) for frame in frames if (call := self.resume(frame))]
        self._before_replay = [(_likeness(frame), call) for call, frame in alive]
        self._by_frame.clear()
        return alive

    def after_replay(self, modules: list[ModuleType]) -> list[tuple[OpenCall, FrameType | None]]:
        """The same ones, each with the replay's frame that is at its place with its values."""
        alike: dict[object, list[FrameType]] = defaultdict(list)
        for frame in _suspended_frames(modules) if self._before_replay else ():
            alike[_likeness(frame)].append(frame)
        found = [
            (call, alike[key].pop(0) if alike[key] else None) for key, call in self._before_replay
        ]
        self._by_frame = {id(frame): call for call, frame in found if frame}
        return found


def _suspended_frames(modules: Iterable[ModuleType]) -> list[FrameType]:
    """From the collector's lists, since a generator that a loop holds is in no variable."""
    scopes = {id(vars(module)) for module in modules}
    generators: list[Any] = [each for each in gc.get_objects() if type(each) is GeneratorType]
    frames = (each.gi_frame for each in generators if each.gi_suspended)
    return [frame for frame in frames if id(frame.f_globals) in scopes]


def _likeness(frame: FrameType) -> object:
    values = frame.f_locals.items()
    plain = frozenset((name, shown(each)) for name, each in values if type(each) in SCALARS)
    return id(frame.f_code), frame.f_lasti, plain
