"""Week 1: each call makes two more."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_STAIRS = {
    "python": """\
def stairs(n):
    if n < 0:
        return 0
    if n == 0:
        return 1
    return stairs(n - 1) + stairs(n - 3)
""",
    "c": """\
int stairs(int n) {
    if (n < 0)
        return 0;
    if (n == 0)
        return 1;
    return stairs(n - 1) + stairs(n - 3);
}
""",
}
STAIRS = Exercise(
    name="stairs",
    lesson="w1-two-calls",
    title=translatable("Up the stairs"),
    statement=translatable(
        "A frog goes up the stairs in hops of 1 step or 3 steps. `stairs(n)` returns in how many "
        "ways it can go up exactly n steps. For example, `stairs(4)` returns `3`: the ways are "
        "1+1+1+1, 1+3 and 3+1. Fill in the blank."
    ),
    hints=(
        translatable(
            "The first hop is short or long. Which of the two does `stairs(n - 1)` count?"
        ),
        translatable(
            "After a long hop, n - 3 steps are left. A second call can count the ways up those."
        ),
    ),
    kind="blank",
    skeletons=edited(_STAIRS, {"stairs(n - 3)": "___"}),
    model_answers=_STAIRS,
    harness={"function": "stairs", "result": "value"},
    inputs=tuple(f"stairs({n})" for n in (0, 1, 2, 3, 4, 5, 6, 9)),
)

_FIBONACCI = {
    "python": """\
def fibonacci(n):
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)
""",
    "c": """\
int fibonacci(int n) {
    if (n < 2)
        return n;
    return fibonacci(n - 1) + fibonacci(n - 2);
}
""",
}
FIBONACCI = Exercise(
    name="fibonacci",
    lesson="w1-two-calls",
    title=translatable("Fibonacci numbers"),
    statement=translatable(
        "The Fibonacci numbers are 0, 1, 1, 2, 3, 5, 8 and so on: after the first two, each is "
        "the sum of the two before it. Write `fibonacci(n)`, which returns the one at place n, "
        "counting from 0. For example, `fibonacci(6)` returns `8`."
    ),
    hints=(
        translatable("Two of the numbers are not a sum. Both need a base case."),
        translatable(
            "Any other needs two calls: one for the place before n, and one for the place before "
            "that."
        ),
        translatable(
            "If n is less than 2, return n. Otherwise add `fibonacci(n - 1)` and `fibonacci(n - "
            "2)`, and return the sum."
        ),
    ),
    kind="write",
    skeletons=emptied(_FIBONACCI),
    model_answers=_FIBONACCI,
    harness={"function": "fibonacci", "result": "value"},
    inputs=tuple(f"fibonacci({n})" for n in (0, 1, 2, 3, 4, 5, 6, 10)),
)

_RULER = {
    "python": """\
def ruler(n):
    if n == 0:
        return
    ruler(n - 1)
    print(n)
    ruler(n - 1)
""",
    "c": """\
void ruler(int n) {
    if (n == 0)
        return;
    ruler(n - 1);
    printf("%d\\n", n);
    ruler(n - 1);
}
""",
}
RULER = Exercise(
    name="ruler",
    lesson="w1-two-calls",
    title=translatable("The marks on a ruler"),
    statement=translatable(
        "A ruler's tallest mark is in the middle, and each half is a smaller ruler. Write "
        "`ruler(n)`, which prints the heights of the marks from left to right, each on its own "
        "line. The tallest is n, which is 1 or more. For example, `ruler(2)` prints `1 2 1`, and "
        "`ruler(3)` prints `1 2 1 3 1 2 1`."
    ),
    hints=(
        translatable(
            "Find the output of `ruler(2)` inside that of `ruler(3)`. How many times is it there?"
        ),
        translatable("Each call prints just one number itself, between two recursive calls."),
        translatable(
            "If n is 0, do nothing. Otherwise call `ruler(n - 1)`, print n, and call `ruler(n - "
            "1)` again."
        ),
    ),
    kind="write",
    skeletons=emptied(_RULER),
    model_answers=_RULER,
    harness={"function": "ruler", "result": "words"},
    inputs=tuple(f"ruler({n})" for n in (1, 2, 3, 4, 5)),
)
