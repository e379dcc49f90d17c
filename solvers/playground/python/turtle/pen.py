"""A turtle with its pen."""

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from solvers.playground.python.turtle.navigator import Navigator
from solvers.playground.python.turtle.screen import Drawing, TurtleScreen, ignore, rounded
from solvers.playground.python.turtle.vector import Vec2D
from solvers.tracing.listing import MAX_TEXT

_MAX_POINTS = 20_000
"""Of one path or fill, so that its event fits a line of a trace file."""
_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
_STAMPS: dict[str, Sequence[tuple[float, float]]] = {
    "classic": [(0, 0), (-9, 5), (-7, 0), (-9, -5)],
    "square": [(10, 10), (-10, 10), (-10, -10), (10, -10)],
    "triangle": [(11.55, 0), (-5.77, 10), (-5.77, -10)],
    "arrow": [(10, 0), (0, 10), (0, -10)],
    "circle": [Vec2D(10, 0).rotate(angle) for angle in range(0, 360, 18)],
    "blank": [],
}
"""Outlines for a turtle that heads east."""


@dataclass
class _Pen:
    is_down: bool = True
    is_visible: bool = True
    width: float = 1
    colours: list[Any] = field(default_factory=lambda: ["black", "black"])
    """The line's and the fill's, as they were given."""
    hexes: list[str | None] = field(default_factory=lambda: ["#000000", "#000000"])
    speed: int = 3
    shape: str = "classic"
    stretch: tuple[float, float] = (1, 1)
    outline: list[Vec2D] | None = None
    """The corners so far, while a fill is open."""
    is_outlined: bool = True
    """Whether the pen has been down all along that outline."""
    polygon: list[Vec2D] | None = None
    records_polygon: bool = False
    stamps: dict[int, Drawing] = field(default_factory=dict)
    drawings: list[Drawing] = field(default_factory=list)


class RawTurtle(Navigator):
    def __init__(
        self,
        canvas: TurtleScreen,
        shape: str = "classic",
        undobuffersize: int = 0,  # noqa: ARG002
        visible: bool = True,
    ) -> None:
        super().__init__(canvas.mode() == "logo")
        self.screen, self.__pen = canvas, _Pen(is_visible=visible, shape=shape)
        self.__join()

    def __join(self) -> None:
        self.__number = len(self.screen.members)
        self.screen.members.append(self)
        self.__show()

    def __show(self, at: Vec2D | None = None) -> None:
        heading = rounded(math.degrees(math.atan2(self._orient[1], self._orient[0]))) % 360
        x, y = self.screen.place([at or self._position])
        self.screen.draw(
            ["turtle", self.__number, x, y, rounded(heading), int(self.__pen.is_visible)]
        )
        self.screen.last_named = self

    def __draw(self, *drawing: Any) -> None:
        self.__pen.drawings.append(list(drawing))
        self.screen.draw(list(drawing))

    def __place(self, points: list[Vec2D]) -> list[float]:
        return self.screen.place([*points[: -1 : 1 + len(points) // _MAX_POINTS], points[-1]])

    def _moved(self, path: list[Vec2D]) -> None:
        pen = self.__pen
        if pen.outline is not None and len(path) > 1:
            pen.outline += path[1:]
            pen.is_outlined &= pen.is_down
        if pen.polygon and pen.records_polygon:
            pen.polygon += path[1:]
        if len(path) == 1 or not pen.is_down or not pen.hexes[0]:
            self.__show()
            return
        if self.screen.last_named is not self:
            self.__show(path[0])
        flat, style = self.__place(path), (pen.hexes[0], rounded(pen.width))
        self.__draw(*(("line", *flat) if len(path) == 2 else ("path", flat)), *style)

    def draw_again(self) -> None:
        self.__show()
        for drawing in self.__pen.drawings:
            self.screen.draw(drawing)
        if self.__pen.drawings:
            self.__show()

    def penup(self) -> None:
        self.__pen.is_down = False

    def pendown(self) -> None:
        self.__pen.is_down = True

    def isdown(self) -> bool:
        return self.__pen.is_down

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self.__pen.width
        self.__pen.width = abs(float(width)) if isinstance(width, str) else abs(width)
        return None

    def __colour(self, index: int, given: tuple[Any, ...]) -> Any:
        if not given:
            return self.__pen.colours[index]
        colour = given[0] if len(given) == 1 else given
        self.__pen.hexes[index], self.__pen.colours[index] = self.screen.hex_of(colour), colour
        return None

    def pencolor(self, *colour: Any) -> Any:
        return self.__colour(0, colour)

    def fillcolor(self, *colour: Any) -> Any:
        return self.__colour(1, colour)

    def color(self, *colours: Any) -> Any:
        if not colours:
            return tuple(self.__pen.colours)
        for index in (0, 1):
            self.__colour(index, colours[index : index + 1] if len(colours) == 2 else colours)
        return None

    def pen(self, pen: dict[str, Any] | None = None, **settings: Any) -> dict[str, Any] | None:
        settings = (pen or {}) | settings
        plain: dict[str, Any] = {"pencolor": self.pencolor, "fillcolor": self.fillcolor}
        plain |= {"pensize": self.pensize, "speed": self.speed}
        if not settings:
            now = {"shown": self.isvisible(), "pendown": self.isdown()}
            return now | {name: get() for name, get in plain.items()}
        for name in plain.keys() & settings.keys():
            plain[name](settings[name])
        self.__pen.is_down = settings.get("pendown", self.isdown())
        self.__set_visible(settings.get("shown", self.isvisible()))
        return None

    def begin_fill(self) -> None:
        self.__pen.outline, self.__pen.is_outlined = [self._position], True

    def end_fill(self) -> None:
        pen = self.__pen
        if pen.outline and len(pen.outline) > 2 and pen.hexes[1]:
            edge = pen.hexes[0] if pen.is_outlined else None
            self.__draw("fill", self.__place(pen.outline), pen.hexes[1], edge)
        pen.outline = None

    def filling(self) -> bool:
        return self.__pen.outline is not None

    def dot(self, size: Any = None, *colour: Any) -> None:
        if isinstance(size, str | tuple):
            size, colour = None, (size,)
        pen = self.__pen
        shade = (
            self.screen.hex_of(colour[0] if len(colour) == 1 else colour)
            if colour
            else pen.hexes[0]
        )
        if shade:
            diameter = rounded(abs(size or pen.width + max(pen.width, 4)))
            self.__draw("dot", *self.__place([self._position]), diameter, shade)

    def stamp(self) -> int:
        pen, cos, sin = self.__pen, self._orient[0], self._orient[1]
        x, y = self.__place([self._position])
        corners = _STAMPS.get(pen.shape, _STAMPS["circle"])
        stretched = [(along * pen.stretch[1], across * pen.stretch[0]) for along, across in corners]
        flat = [v for a, b in stretched for v in (x + a * cos - b * sin, y + a * sin + b * cos)]
        if flat and pen.hexes[1]:
            self.__draw("fill", list(map(rounded, flat)), pen.hexes[1], pen.hexes[0])
        number = next(reversed(pen.stamps), 0) + 1
        pen.stamps[number] = pen.drawings[-1] if flat and pen.hexes[1] else []
        return number

    def clearstamp(self, stampid: int) -> None:
        self.__erase_stamps([stampid])

    def clearstamps(self, n: int | None = None) -> None:
        numbers = list(self.__pen.stamps)
        self.__erase_stamps(numbers[n:] if n and n < 0 else numbers[:n])

    def __erase_stamps(self, numbers: list[int]) -> None:
        pen = self.__pen
        if erased := {id(pen.stamps.pop(number)) for number in numbers if number in pen.stamps}:
            pen.drawings = [each for each in pen.drawings if id(each) not in erased]
            self.screen.redraw()

    def begin_poly(self) -> None:
        self.__pen.polygon, self.__pen.records_polygon = [self._position], True

    def end_poly(self) -> None:
        self.__pen.records_polygon = False

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        return tuple(self.__pen.polygon) if self.__pen.polygon else None

    def write(self, arg: object, move: bool = False, align: str = "left", font: Any = ()) -> None:
        text, align = str(arg)[:MAX_TEXT], align.lower()
        size = abs(float(font[1])) if isinstance(font, tuple | list) and len(font) > 1 else 8
        align = align if align in {"center", "right"} else "left"
        if colour := self.__pen.hexes[0]:
            self.__draw("text", *self.__place([self._position]), text, colour, rounded(size), align)
        if move:
            # A letter is about 0.6 of its height wide.
            share = {"left": 1, "center": 0.5, "right": 0}[align]
            self.setx(self.xcor() + 0.6 * size * len(text) * share)

    def teleport(self, x: float | None = None, y: float | None = None, **_options: object) -> None:
        was_down, self.__pen.is_down = self.isdown(), False
        self.goto(self.xcor() if x is None else x, self.ycor() if y is None else y)
        self.__pen.is_down = was_down

    def clear(self) -> None:
        had_drawn, self.__pen.drawings, self.__pen.outline = bool(self.__pen.drawings), [], None
        if had_drawn:
            self.screen.redraw()

    def reset(self) -> None:
        RawTurtle.clear(self)
        self._restart(self.screen.mode() == "logo")
        self.__pen = _Pen(shape=self.__pen.shape)
        self.__show()

    def clone(self) -> Self:
        twin, drawings = copy.copy(self), self.__pen.drawings
        twin.__pen = copy.deepcopy(self.__pen, {id(drawings): []})
        twin.__join()
        return twin

    def __set_visible(self, is_visible: bool) -> None:
        if is_visible != self.__pen.is_visible:
            self.__pen.is_visible = is_visible
            self.__show()

    def hideturtle(self) -> None:
        self.__set_visible(False)

    def showturtle(self) -> None:
        self.__set_visible(True)

    def isvisible(self) -> bool:
        return self.__pen.is_visible

    def speed(self, speed: Any = None) -> int | None:
        if speed is None:
            return self.__pen.speed
        number = _SPEEDS.get(speed, speed)
        self.__pen.speed = round(number) if 0.5 < number < 10.5 else 0
        return None

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self.__pen.shape
        self.__pen.shape = name
        return None

    def shapesize(
        self, stretch_wid: Any = None, stretch_len: Any = None, outline: Any = None
    ) -> Any:
        if stretch_wid is stretch_len is outline is None:
            return (*self.__pen.stretch, 1)
        across, along = self.__pen.stretch
        self.__pen.stretch = (stretch_wid or across, stretch_len or stretch_wid or along)
        return None

    def getscreen(self) -> TurtleScreen:
        return self.screen

    def getturtle(self) -> Self:
        return self

    pu = up = penup
    pd = down = pendown
    width, ht, st, turtlesize, getpen = pensize, hideturtle, showturtle, shapesize, getturtle
    onclick = onrelease = ondrag = setundobuffer = resizemode = tilt = tiltangle = _tracer = ignore
