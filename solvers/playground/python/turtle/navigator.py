"""A turtle's geometry: where it is and where it heads."""

import math
from typing import Any

from solvers.playground.python.turtle.vector import Vec2D


class Navigator:
    """Its private names are mangled, as students' subclasses add attributes of their own."""

    def __init__(self, is_logo: bool = False) -> None:
        self.__full_turn = 360.0
        self._restart(is_logo)

    def _restart(self, is_logo: bool) -> None:
        self.__is_logo = is_logo
        """Whether headings go clockwise from north."""
        self._position = Vec2D(0.0, 0.0)
        self._orient = Vec2D(0.0, 1.0) if is_logo else Vec2D(1.0, 0.0)

    def _moved(self, path: list[Vec2D]) -> None:
        """The turtle has gone along that path. A turn has a path of one point."""

    def __go(self, end: Vec2D) -> None:
        start, self._position = self._position, end
        self._moved([start, end])

    def __turn(self, angle: float) -> None:
        self._orient = self._orient.rotate(angle * (360 / self.__full_turn))

    def __heading_of(self, direction: Vec2D) -> float:
        degrees = round(math.degrees(math.atan2(direction[1], direction[0])), 10) % 360
        angle = degrees / (360 / self.__full_turn)
        return (self.__full_turn / 4 - angle if self.__is_logo else angle) % self.__full_turn

    def forward(self, distance: float) -> None:
        self.__go(self._position + self._orient * distance)

    def back(self, distance: float) -> None:
        self.__go(self._position + self._orient * -distance)

    def left(self, angle: float) -> None:
        self.__turn(angle)
        self._moved([self._position])

    def right(self, angle: float) -> None:
        self.__turn(-angle)
        self._moved([self._position])

    def goto(self, x: Any, y: float | None = None) -> None:
        self.__go(_point(x, y))

    def setx(self, x: float) -> None:
        self.__go(Vec2D(x, self._position[1]))

    def sety(self, y: float) -> None:
        self.__go(Vec2D(self._position[0], y))

    def setheading(self, to_angle: float) -> None:
        angle = (to_angle - self.__heading_of(self._orient)) * (-1 if self.__is_logo else 1)
        half = self.__full_turn / 2
        self.__turn((angle + half) % self.__full_turn - half)
        self._moved([self._position])

    def home(self) -> None:
        self.goto(0, 0)
        self.setheading(0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """A polygon, with as many sides as Python's own turtle gives it."""
        extent = self.__full_turn if extent is None else extent
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * abs(extent) / self.__full_turn)
        angle = extent / steps
        side = 2 * radius * math.sin(math.radians(angle / 2) * (360 / self.__full_turn))
        if radius < 0:
            side, angle = -side, -angle
        path = [self._position]
        self.__turn(angle / 2)
        for _ in range(steps):
            path.append(path[-1] + self._orient * side)
            self.__turn(angle)
        self.__turn(-angle / 2)
        self._position = path[-1]
        self._moved(path)
        self._moved(path[-1:])

    def position(self) -> Vec2D:
        return self._position

    def xcor(self) -> float:
        return self._position[0]

    def ycor(self) -> float:
        return self._position[1]

    def heading(self) -> float:
        return self.__heading_of(self._orient)

    def towards(self, x: Any, y: float | None = None) -> float:
        return self.__heading_of(_point(x, y) - self._position)

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(_point(x, y) - self._position)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self.__full_turn = fullcircle

    def radians(self) -> None:
        self.__full_turn = math.tau

    fd, bk, backward, lt, rt = forward, back, back, left, right
    setpos = setposition = goto
    seth, pos = setheading, position


def _point(x: Any, y: float | None) -> Vec2D:
    if y is not None:
        return Vec2D(x, y)
    return x.position() if isinstance(x, Navigator) else Vec2D(*x)
