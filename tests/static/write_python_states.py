"""Traces Python programs, and runs each again plainly to see what CPython's own frames hold.

It needs only the standard library, so Pyodide can run it too.
"""

import dis
import inspect
import io
import json
import random
import sys
import traceback
from collections import deque
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

from solvers.tracing.listing import describe
from tests.support.generated_python import generated_program
from tests.support.python_programs import Played

PROGRAMS = Path(__file__).parents[1] / "playground" / "programs" / "state"
FILENAME = "<plain>"


def answers():
    return (f"{n * n % 5}\n" for n in range(1, 10_000))


class Snapshot:
    """Variables and all that they refer to. An object is its place in `objects`."""

    def __init__(self, frames):
        self._places, self._met = {}, []
        self.frames = [self._variables(frame) for frame in frames]
        self.globals = self._named(frames[0].f_globals)
        self.objects = [self._object(each) for each in self._met]

    def _variables(self, frame):
        if frame.f_code.co_name == "<module>":
            return {}
        outer = frame.f_code.co_freevars
        return self._named({k: v for k, v in frame.f_locals.items() if k not in outer})

    def _named(self, scope):
        return {
            name: self._value(value)
            for name, value in scope.items()
            if not name.startswith("__") and not callable(value) and not inspect.ismodule(value)
        }

    def _value(self, value):
        if value is None or isinstance(value, int):
            return value
        if isinstance(value, str | float | Exception):
            return {"text": repr(value)}
        if id(value) not in self._places:
            self._places[id(value)] = len(self._met)
            self._met.append(value)
        return {"object": self._places[id(value)]}

    def _object(self, value):
        if isinstance(value, dict):
            return "dict", [self._value(part) for pair in value.items() for part in pair]
        for kind, shape in ((list | deque, "list"), (set, "set")):
            if isinstance(value, kind):
                return shape, list(map(self._value, value))
        if type(value) is tuple:
            return "tuple", list(map(self._value, value))
        names = getattr(value, "_fields", None) or getattr(value, "__slots__", None) or vars(value)
        fields = [name for name in names if hasattr(value, name)]
        return "record", [part for n in fields for part in (n, self._value(getattr(value, n)))]


def is_followed(frame):
    code = frame.f_code
    is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith(
        ("<", "__annot")
    )
    return code.co_filename == FILENAME and (is_function or code.co_name == "<module>")


def comprehension_offsets(code):
    """From Python 3.12 one runs in the frame around it, and each of its turns is a line."""
    offsets, opening = set(), None
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_FAST_AND_CLEAR":
            opening = instruction.offset
        elif instruction.opname == "END_FOR" and opening is not None:
            offsets.update(range(opening, instruction.offset + 1))
            opening = None
    return offsets


def run_plainly(source, seed, share):
    """Returns its output, its lines, and snapshots before that share of them."""
    lines, snapshots, dice, skipped = [], {}, random.Random(seed), {}

    def follow(frame, event, _argument):
        if not is_followed(frame):
            return None
        if id(frame.f_code) not in skipped:
            skipped[id(frame.f_code)] = comprehension_offsets(frame.f_code)
        if event == "line" and frame.f_lasti not in skipped[id(frame.f_code)]:
            if dice.random() < share:
                frames = [each for each, _ in traceback.walk_stack(frame) if is_followed(each)]
                state = Snapshot(frames[::-1])
                snapshots[len(lines)] = [state.frames, state.globals, state.objects]
            lines.append(frame.f_lineno)
        return follow

    typed, module = answers(), ModuleType("plain")
    vars(module)["input"] = lambda: next(typed).strip()
    sys.modules["plain"] = module
    random.seed(seed)
    with redirect_stdout(io.StringIO()) as printed:
        code = compile(source, FILENAME, "exec")
        sys.settrace(follow)
        try:
            exec(code, vars(module))
        finally:
            sys.settrace(None)
    return {"output": printed.getvalue(), "lines": lines, "snapshots": snapshots}


def case(name, source, seed, share):
    """Each read waits, so the run is replayed that often."""
    played, typed = Played(source, seed=seed), answers()
    while played.job.prompt:
        played.send(next(typed))
    header = {"listing": describe(played.listing), "boards": played.job.boards.declared}
    return {"name": name, "header": header, "events": played.events} | run_plainly(
        source, seed, share
    )


def cases(count):
    written = [case(p.name, p.read_text("utf-8"), 1, 1) for p in sorted(PROGRAMS.glob("*.py"))]
    generated = [case(f"seed {n}", generated_program(n), n, 0.15) for n in range(count)]
    return json.dumps(written + generated)


if __name__ == "__main__":
    print(cases(int(sys.argv[1])))
