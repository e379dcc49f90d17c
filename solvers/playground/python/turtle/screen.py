"""The screen that turtles draw on, which turns what they do into `draw` events."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from solvers.playground.python.turtle.colours import TurtleGraphicsError, hex_of

Drawing = list[Any]

_WIDTH, _HEIGHT = 800, 600
_MAX_COORDINATE = 1e9
_MAX_TIMERS = 1000
"""An animation sets its timer again for ever."""


def ignore(*_args: object, **_options: object) -> None:
    """For a call that concerns only the window, the animation, the mouse or the keys."""


class TurtleScreen:
    def __init__(self, draw: Callable[[Drawing], None]) -> None:
        self.draw = draw
        self.members: list[Any] = []
        self.last_named: object = None
        """The turtle that a viewer moves along the next stroke."""
        self._background: Any = "white"
        self._colour_mode: float = 1.0
        self._mode = "standard"
        self._size = (_WIDTH, _HEIGHT)
        self._scale, self._middle = (1.0, 1.0), (0.0, 0.0)
        self._timers: deque[Callable[[], object]] = deque()

    def place(self, points: Iterable[Any]) -> list[float]:
        """The points' coordinates on the screen, one after another."""
        flat = [
            (value - middle) * scale
            for point in points
            for value, middle, scale in zip(point, self._middle, self._scale, strict=True)
        ]
        return list(map(rounded, flat))

    def hex_of(self, colour: Any) -> str | None:
        return hex_of(colour, self._colour_mode)

    def bgcolor(self, *colour: Any) -> Any:
        if not colour:
            return self._background
        given = colour[0] if len(colour) == 1 else colour
        self.draw(["background", self.hex_of(given) or "#ffffff"])
        self._background = given
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return self._colour_mode
        self._colour_mode = cmode if cmode in {1, 255} else self._colour_mode
        return None

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._mode
        if mode.lower() not in {"standard", "logo", "world"}:
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        self._mode = mode.lower()
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        self._scale = (self._size[0] / (urx - llx), self._size[1] / (ury - lly))
        self._middle = ((llx + urx) / 2, (lly + ury) / 2)
        if self._mode != "world":
            self.mode("world")

    def setup(
        self, width: float = 0.5, height: float = 0.75, *_at: object, **_also: object
    ) -> None:
        """A fraction is a share of the monitor, whose size is not known."""
        self._size = (
            int(width) if width > 1 else _WIDTH,
            int(height) if height > 1 else _HEIGHT,
        )

    def screensize(self, *size: object, bg: Any = None, **sizes: object) -> tuple[int, int] | None:
        if background := size[2] if len(size) > 2 else bg:
            self.bgcolor(background)
        return None if size or sizes or bg else (400, 300)

    def window_width(self) -> int:
        return self._size[0]

    def window_height(self) -> int:
        return self._size[1]

    def turtles(self) -> list[Any]:
        return self.members

    def redraw(self) -> None:
        """With only what each turtle has not cleared."""
        self.draw(["clear"])
        self.last_named = None
        for turtle in self.members:
            turtle.draw_again()

    def reset(self) -> None:
        for turtle in self.members:
            turtle.reset()

    def clear(self) -> None:
        for turtle in self.members:
            turtle.clear()
        self.bgcolor("white")

    def ontimer(self, fun: Callable[[], object], t: int = 0) -> None:  # noqa: ARG002
        self._timers.append(fun)

    def mainloop(self) -> None:
        """Runs the timers that are set, and returns without waiting for a click."""
        for _ in range(_MAX_TIMERS):
            if self._timers:
                self._timers.popleft()()

    def textinput(self, _title: str, prompt: str) -> str:
        return input(f"{prompt} ")

    def numinput(
        self, title: str, prompt: str, default: Any = None, *_: Any, **_limits: Any
    ) -> Any:
        answer = self.textinput(title, prompt).strip()
        return float(answer) if answer else default

    def getshapes(self) -> list[str]:
        return ["arrow", "blank", "circle", "classic", "square", "triangle", "turtle"]

    done = exitonclick = mainloop
    clearscreen, resetscreen = clear, reset
    title = tracer = update = delay = bye = bgpic = register_shape = addshape = ignore
    listen = onkey = onkeypress = onkeyrelease = onclick = onscreenclick = ignore


def rounded(value: float) -> float:
    """JSON has no infinity, and spells a whole number shorter as an int."""
    if math.isnan(value):
        return 0
    near = round(max(-_MAX_COORDINATE, min(_MAX_COORDINATE, value)), 2)
    return int(near) if near == int(near) else near
