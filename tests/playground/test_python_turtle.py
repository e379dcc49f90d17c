import ast
import math
import random
import sysconfig
from pathlib import Path

import pytest

from solvers.playground.python.turtle.navigator import Navigator
from tests.support.python_programs import Played


def drawn(source):
    played = Played(f"from turtle import *\n{source}\ndone()")
    assert played.status == "done", played.detail
    return [drawing for (drawing,) in played.of_kind("draw")]


@pytest.fixture(scope="module")
def cpython_navigator():
    """Taken from the library's source, since importing it needs tkinter."""
    path = Path(sysconfig.get_path("stdlib"), "turtle.py")
    if not path.is_file():
        pytest.skip("This Python has no turtle.py")
    tree, names = ast.parse(path.read_text(encoding="utf-8")), {"math": math}
    tree.body = [each for each in tree.body if getattr(each, "name", "") in {"Vec2D", "TNavigator"}]
    exec(compile(tree, path, "exec"), names)

    class Headless(names["TNavigator"]):
        def speed(self, _speed=0):
            return 0

    return Headless


@pytest.mark.parametrize("mode", ["standard", "logo"])
def test_the_geometry_is_cpythons(cpython_navigator, mode):
    dice, ours, theirs = random.Random(1), Navigator(mode == "logo"), cpython_navigator(mode)
    counts = {"home": [0], "radians": [0], "degrees": [0], "goto": [2], "circle": [1, 2]}
    for _ in range(2000):
        name = dice.choice([*counts, "fd", "bk", "lt", "rt", "seth", "setx", "sety"])
        given = [dice.randint(-200, 200) for _ in range(dice.choice(counts.get(name, [1])))]
        for turtle in (ours, theirs):
            getattr(turtle, name)(*given)
        seen = [(*each.pos(), each.heading(), each.towards(3, 4)) for each in (ours, theirs)]
        assert seen[0] == pytest.approx(seen[1], abs=1e-7), (name, given)


def test_strokes_turns_and_moves_with_the_pen_up_are_events():
    assert drawn("color('Sky Blue'); width(2); fd(10); lt(90); up(); fd(1 / 3); ht()") == [
        ["turtle", 0, 0, 0, 0, 1],
        ["line", 0, 0, 10, 0, "#87ceeb", 2],
        ["turtle", 0, 10, 0, 90, 1],
        ["turtle", 0, 10, 0.33, 90, 1],
        ["turtle", 0, 10, 0.33, 90, 0],
    ]


def test_a_fill_a_dot_a_text_and_a_background_take_colours_in_each_form():
    drawings = drawn(
        "Screen().bgcolor(1, 0.5, 0); colormode(255); color('#f00', (0, 0, 255))\n"
        "begin_fill(); circle(10, steps=4); end_fill(); dot(5, 'gray100')\n"
        "write(12, align='center', font=('Arial', 20))"
    )
    square = [0, 0, 10, 10, 0, 20, -10, 10, 0, 0]
    assert [each for each in drawings if each[0] != "turtle"] == [
        ["background", "#ff8000"],
        ["path", square, "#ff0000", 1],
        ["fill", square, "#0000ff", "#ff0000"],
        ["dot", 0, 0, 5, "#ffffff"],
        ["text", 0, 0, "12", "#ff0000", 20, "center"],
    ]


def test_a_stroke_follows_its_turtle_and_a_clear_keeps_the_others_strokes():
    drawings = drawn("a = Turtle(); b = a.clone(); a.fd(1); b.fd(2); b.clear()")
    assert drawings[2:4] == [["turtle", 0, 0, 0, 0, 1], ["line", 0, 0, 1, 0, "#000000", 1]]
    after = drawings[drawings.index(["clear"]) :]
    assert [each for each in after if each[0] == "line"] == [drawings[3]]


def test_a_turtles_own_methods_are_not_calls_and_a_replay_draws_nothing_twice():
    source = """\
import turtle
class Tree(turtle.Turtle):
    def grow(self, n):
        if n: self.fd(n); self.grow(n - 1)
tree = Tree()
tree.grow(2)
tree.grow(int(turtle.numinput("Tree", "Depth?")))"""
    played = Played(source).send("1\n")
    assert [each[3] for (each,) in played.of_kind("draw") if each[0] == "line"] == [2, 3, 4]
    assert len(played.of_kind("visit")) == 5


def test_a_bad_colour_is_named():
    assert Played("import turtle\nturtle.color('bleu')").detail["error"].endswith("string: bleu")


def test_a_stamp_can_be_cleared_and_a_polygon_recorded():
    drawings = drawn("begin_poly(); stamp(); fd(5); end_poly(); clearstamps(); write(get_poly())")
    after = [each for each in drawings[drawings.index(["clear"]) :] if each[0] != "turtle"]
    assert [each[0] for each in after] == ["clear", "line", "text"]
    assert after[-1][3] == "((0.00,0.00), (5.00,0.00))"
