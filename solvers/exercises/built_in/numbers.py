"""Exercises on whole numbers."""

from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

FACTORIAL = Exercise(
    name="factorial",
    title=translatable("Factorial"),
    statement=translatable(
        "Write `factorial(n)`, which returns the product of the numbers from 1 to `n`. "
        "`factorial(0)` is 1."
    ),
    hints=(
        translatable("For which `n` do you know the answer without multiplying?"),
        translatable("If you had `factorial(n - 1)`, how would you get `factorial(n)` from it?"),
    ),
    kind="write",
    skeletons={
        "python": "def factorial(n):\n    pass\n",
        "c": "long factorial(int n) {\n    return 0;\n}\n",
    },
    model_answers={
        "python": "def factorial(n):\n    return 1 if n == 0 else n * factorial(n - 1)\n",
        "c": "long factorial(int n) {\n    return n == 0 ? 1 : n * factorial(n - 1);\n}\n",
    },
    harness={"function": "factorial", "result": "value"},
    # 12! is the last that fits C's int.
    inputs=tuple(f"factorial({n})" for n in (0, 1, 2, 3, 4, 5, 12)),
)
