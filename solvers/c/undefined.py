"""Undefined behaviour that a compiled program usually survives: a stop, or else a warning."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import FrameType

from solvers.c.errors import RunError
from solvers.i18n import LocalizedStr
from solvers.tracing import events
from solvers.tracing.listing import FILENAME


@dataclass
class _Warnings:
    lines: Sequence[int]
    """For each line of the translation, its line of C."""
    warned: set[int] = field(default_factory=set)


def names(lines: Sequence[int], keep_going: bool) -> dict[str, object]:
    """For a run's globals."""
    return {
        "_warnings": _Warnings(lines) if keep_going else None,
        "_undefined": lambda text, params: tolerate(RunError(text, **params)),
    }


def code_for(text: str, **params: str) -> str:
    """Code that tolerates an error that is known before the run. It gives None."""
    return f"_undefined({text!r}, {params!r})"


def running_frame() -> FrameType | None:
    """Of the translated code that led to this call. Finding the run and the line this way costs
    nothing until they are needed, where passing them would slow every operation."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame


def tolerate(error: RunError) -> None:
    """Raises the error, unless the run keeps going. Then it warns, once for each line."""
    frame = running_frame()
    # A lambda is board detection's, and no part of the program.
    if not frame or frame.f_code.co_name == "<lambda>" or not frame.f_globals.get("_warnings"):
        error.can_go_on = True
        raise error
    warnings: _Warnings = frame.f_globals["_warnings"]
    line = warnings.lines[frame.f_lineno - 1]
    if line not in warnings.warned:
        warnings.warned.add(line)
        frame.f_globals["_emit"]((events.WARNING, line, LocalizedStr(error.message)))
