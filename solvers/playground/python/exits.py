"""Tells a return from a yield and from an exception, which Python reports alike."""

from types import FrameType

from solvers.playground.python.bytecode import is_returning, is_yielding
from solvers.playground.python.generators import Generators
from solvers.playground.python.recorder import OpenCall, Recorder
from solvers.playground.python.values import exception_text
from solvers.tracing import events
from solvers.tracing.events import Event

_CLOSED = "GeneratorExit()"


class Exits:
    def __init__(self, recorder: Recorder, generators: Generators) -> None:
        self.unwound: list[Event] = []
        """Exits that an exception has caused. If nothing catches it, the frames stay on show."""
        self._recorder, self._generators = recorder, generators
        self._is_last_unsure = False

    def note_exception(self, call: OpenCall, error: BaseException) -> None:
        call.is_plain = False
        call.error = call.last_error = exception_text(error)
        # The end of an iterator is reported too, and the frame goes on.
        call.is_thrown = type(error) is not StopIteration
        if self.unwound and self._is_last_unsure:
            self.unwound[-1] = (*self.unwound[-1][:2], call.error, events.RAISE)

    def note_handled(self, call: OpenCall) -> None:
        call.error, call.is_thrown = "", False
        self.settle()

    def settle(self) -> None:
        self._recorder.pending += self.unwound
        self.unwound.clear()

    def is_raising(self, call: OpenCall, frame: FrameType) -> bool:
        if not call.last_error or is_returning(frame):
            return False
        return call.is_thrown or not is_yielding(frame)

    def unwind(self, call: OpenCall) -> None:
        stack = self._recorder.stack
        stack.pop()
        if call.last_error == _CLOSED and self._take_back_resume(call):
            return
        # After a `finally` that has handled another exception, only the caller can say which it is.
        self._is_last_unsure = not call.error
        self.unwound.append((call.closing, call.line, call.last_error, events.RAISE))
        if call.last_error == _CLOSED:
            self.settle()
        elif stack:
            stack[-1].is_plain = False
            stack[-1].error = stack[-1].error or call.last_error

    def _take_back_resume(self, call: OpenCall) -> bool:
        """A generator that is dropped is resumed only to be closed, which is no step of its own."""
        pending = self._recorder.pending
        kinds = [event[:2] if event[0] == events.LINE else event[0] for event in pending[-4:]]
        end = len(kinds) - (kinds[-1:] == [(events.LINE, call.line)])
        if kinds[:end][-2:] != [events.RESUME, call.opening[0]]:
            return False
        start = end - 2 - (kinds[: end - 2][-1:] == [events.WAIT])
        del pending[start - len(kinds) :]
        return True

    def way(self, call: OpenCall, frame: FrameType) -> tuple[object, ...]:
        """The last fields of an exit that is no raise."""
        if call.function.is_generator and not is_returning(frame):
            return events.YIELD, self._generators.suspend(call, frame)
        return (events.CACHE,) if call.is_cached else ()
