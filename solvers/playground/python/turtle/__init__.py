"""A `turtle` module that needs no window. What it draws becomes events."""

from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

from solvers.playground.python.turtle.colours import TurtleGraphicsError
from solvers.playground.python.turtle.navigator import Navigator
from solvers.playground.python.turtle.pen import RawTurtle
from solvers.playground.python.turtle.screen import Drawing, TurtleScreen
from solvers.playground.python.turtle.vector import Vec2D

_INTERNAL = {"draw_again", "hex_of", "place", "redraw"}


class Terminator(Exception):  # noqa: N818
    """Programs catch it, for when the window is closed."""


def turtle_module(draw: Callable[[Drawing], None]) -> ModuleType:
    """With a screen of its own."""
    screen = TurtleScreen(draw)

    class Turtle(RawTurtle):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(screen, *args, **options)

    default_turtle = cache(Turtle)

    def function_for(name: str) -> Callable[..., Any]:
        def function(*args: Any, **options: Any) -> Any:
            return getattr(default_turtle(), name)(*args, **options)

        return function

    names: dict[str, object] = {name: getattr(screen, name) for name in _methods(TurtleScreen)}
    names |= {name: function_for(name) for name in _methods(Navigator) | _methods(RawTurtle)}
    names |= {"Turtle": Turtle, "Pen": Turtle, "RawTurtle": RawTurtle, "RawPen": RawTurtle}
    names |= {"Screen": lambda: screen, "TurtleScreen": TurtleScreen, "Vec2D": Vec2D}
    names |= {"Terminator": Terminator, "TurtleGraphicsError": TurtleGraphicsError}
    module = ModuleType("turtle")
    vars(module).update(names, __all__=list(names))
    return module


def _methods(owner: type) -> set[str]:
    return {name for name in vars(owner) if not name.startswith("_")} - _INTERNAL
