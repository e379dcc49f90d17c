"""Small exercises of every kind of result, and the answers in tests/exercises/answers.toml."""

import tomllib
from pathlib import Path

from solvers.exercises.exercise import Exercise, public_form
from solvers.exercises.solver_exercises import SOLVER_EXERCISES
from solvers.i18n import Message


def made(model, *inputs, result="value", **harness):
    harness |= {"function": inputs[0].partition("(")[0], "result": result}
    answers = {"python": model}
    return public_form(
        Exercise("own", "", "", (), "write", answers, answers, harness, inputs), Message.localize
    )


def language_of(source):
    return "c" if source.rstrip().endswith("}") and ";" in source else "python"


def solver_exercise(name, step=1):
    form = public_form(SOLVER_EXERCISES[name], Message.localize)
    return form | {"cases": form["cases"][::step]}


FACTORIAL = made("from math import factorial", *(f"factorial({n})" for n in (0, 1, 2, 3, 12)))
TOTAL = made("total = lambda a: sum(a)", "total([])", "total([4])", "total([4, -1, 7])")
SUBSETS = made(
    "def subsets(a): return [s + t for s in subsets(a[1:]) for t in ([], a[:1])] if a else [[]]",
    *(f"subsets({items})" for items in ([], [1], [1, 2], [3, 1, 2])),
    result="sets",
    backtracks=True,
)
ORDERS = made(
    "import itertools\ndef orders(a): return list(itertools.permutations(a))",
    *(f"orders({items})" for items in ([1], [1, 2], [1, 2, 3])),
    result="any-order",
    backtracks=True,
)
COUNT_DOWN = made(
    "def down(n):\n for k in range(n, 0, -1): print(k)",
    "down(0)",
    "down(1)",
    "down(3)",
    result="printed",
)
FLIP = made(
    "def flip(a): a.reverse()",
    "flip([])",
    "flip([1, 2])",
    "flip([1, 2, 3, 4, 5])",
    result="argument",
)
IS_MIRROR = made(
    "def same(s): return s == s[::-1]",
    "same('')",
    "same('ab')",
    "same('a\"\\\\\"a')",
    returns="bool",
)
HEIGHT = made(
    "def height(t): return 1 + max(height(t.left), height(t.right)) if t else 0",
    "height([])",
    "height([1])",
    "height([1, None, 2, 3])",
    nodes="TreeNode",
)
MIRROR = made(
    "def mirror(t): return t and TreeNode(t.val, mirror(t.right), mirror(t.left))",
    "mirror([])",
    "mirror([1, 2])",
    "mirror([1, None, 2, 3])",
    nodes="TreeNode",
    returns="nodes",
)
BACKWARDS = made(
    "def back(head): return build_list(list_values(head)[::-1])",
    "back([])",
    "back([1])",
    "back([1, 2, 3])",
    nodes="ListNode",
    returns="nodes",
)
HALVE = made("def halve(x, n): return x / 2**n", "halve(3.0, 0)", "halve(0.3, 3)")
CORNER = made("def corner(g): return g[-1][-1]", "corner([[1, 2]])", "corner([[1, 2], [3, 4]])")

_ANSWERS = tomllib.loads((Path(__file__).parents[1] / "exercises/answers.toml").read_text("utf-8"))
RIGHT = [(globals()[each["exercise"]], each["source"]) for each in _ANSWERS["right"]]
WRONG = [
    (
        globals()[each["exercise"]],
        each["source"],
        each["diagnosis"],
        each.get("input"),
        each["words"],
    )
    for each in _ANSWERS["wrong"]
]
