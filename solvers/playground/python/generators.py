"""The generators that have yielded, each waiting with its frame's variables."""

from itertools import count
from types import FrameType

from solvers.playground.python.recorder import OpenCall
from solvers.playground.python.values import SCALARS, shown


class Generators:
    def __init__(self) -> None:
        self._by_frame: dict[int, OpenCall] = {}
        self._before_replay: list[OpenCall] = []
        self._numbers = count()

    def suspend(self, call: OpenCall, frame: FrameType) -> int:
        """Returns the generator's number."""
        if call.generator is None:
            call.generator = next(self._numbers)
        self._by_frame.pop(id(frame), None)
        self._by_frame[id(frame)] = call
        return call.generator

    def resume(self, frame: FrameType) -> OpenCall | None:
        return self._by_frame.pop(id(frame), None)

    def lose_frames(self) -> None:
        """A replay makes its own, and one that a loop holds cannot be reached from a variable."""
        self._before_replay += self._by_frame.values()
        self._by_frame.clear()

    def recognise(self, frame: FrameType) -> OpenCall | None:
        """The generator from before a replay that is most like this one, and among equals the
        last to yield."""
        values = frame.f_locals
        plain = {name: shown(each) for name, each in values.items() if type(each) in SCALARS}

        def likeness(call: OpenCall) -> int:
            return sum(call.values.get(name) == value for name, value in plain.items())

        calls = [call for call in self._before_replay if call.function.code is frame.f_code]
        call = max(reversed(calls), key=likeness, default=None)
        if call:
            self._before_replay.remove(call)
        return call
