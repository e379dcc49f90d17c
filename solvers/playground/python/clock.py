"""A virtual clock, so that a run is the same each time and a sleep takes no time."""

import datetime
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from solvers.playground.python.patching import Patches, patched
from solvers.playground.python.recorder import Recorder
from solvers.tracing.listing import FILENAME

_SECONDS_A_STEP = 1e-6
_SECONDS_A_READING = 1e-3
"""Enough for a busy wait to end within the limit on steps."""


class Clock:
    running: "Clock | None" = None
    """A library that is imported in a run keeps these functions, which must outlive the run."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self.start = recorder.job.environment.seed
        self._waited = 0.0
        self._readings = [0.0]
        """A replay counts no steps, so it is given the same readings again."""
        self.last_reading = 0

    @contextmanager
    def in_use(self) -> Iterator[None]:
        Clock.running, self.last_reading = self, 0
        try:
            with patched(_PATCHES):
                yield
        finally:
            Clock.running = None

    def is_caught_up(self) -> bool:
        return self.last_reading == len(self._readings) - 1

    def elapsed(self) -> float:
        if not _is_library_loading():
            if self._recorder.is_live:
                self._waited += _SECONDS_A_READING
                self._readings.append(self._waited + self._recorder.steps * _SECONDS_A_STEP)
            self.last_reading += 1
        return self._readings[min(self.last_reading, len(self._readings) - 1)]

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        if self._recorder.is_live:
            self._waited += seconds


def _is_library_loading() -> bool:
    """A library loads only once, so a replay would not repeat the readings that it takes then."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILENAME:
        if frame.f_code.co_name == "<module>":
            return True
        frame = frame.f_back
    return False


def _reader(name: str) -> Callable[[], float]:
    real: Callable[[], float] = getattr(time, name)

    def read() -> float:
        if not (clock := Clock.running):
            return real()
        seconds = clock.elapsed() + (clock.start if name in {"time", "time_ns"} else 0)
        return round(seconds * 1e9) if name.endswith("_ns") else seconds

    return read


_now = _reader("time")
_real_sleep, _localtime, _strftime, _asctime = (
    time.sleep,
    time.localtime,
    time.strftime,
    time.asctime,
)


def _sleep(seconds: float) -> None:
    (Clock.running.sleep if Clock.running else _real_sleep)(seconds)


def _of_now(convert: Callable[[float], object]) -> Callable[..., object]:
    return lambda seconds=None: convert(_now() if seconds is None else seconds)


class _StandIn(type):
    """The type of a subclass that takes its base's place, and so owns its base's instances."""

    def __instancecheck__(cls, value: object) -> bool:
        is_stand_in = cls.__module__ == "datetime"
        return type.__instancecheck__(cls.__mro__[1] if is_stand_in else cls, value)


def _stand_in(base: type, **methods: Callable[..., Any]) -> type:
    """The types of `datetime` are written in C, so their methods cannot be replaced."""
    names = {"__module__": "datetime", "__qualname__": base.__name__, "__slots__": ()}
    members = {name: classmethod(method) for name, method in methods.items()}
    return _StandIn(f"datetime.{base.__name__}", (base,), names | members)


_COUNTERS = ("time", "monotonic", "perf_counter", "process_time")
_PATCHES: Patches = [
    (time, {name + unit: _reader(name + unit) for name in _COUNTERS for unit in ("", "_ns")}),
    (time, {name: _of_now(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")}),
    (
        time,
        {
            "sleep": _sleep,
            "strftime": lambda form, when=None: _strftime(form, when or _localtime(_now())),
            "asctime": lambda when=None: _asctime(when or _localtime(_now())),
        },
    ),
    (
        datetime,
        {
            "date": _stand_in(datetime.date, today=lambda cls: cls.fromtimestamp(_now())),
            "datetime": _stand_in(
                datetime.datetime,
                now=lambda cls, tz=None: cls.fromtimestamp(_now(), tz),
                today=lambda cls: cls.now(),
                utcnow=lambda cls: cls.now(datetime.UTC).replace(tzinfo=None),
            ),
        },
    ),
]
