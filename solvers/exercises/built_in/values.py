"""Week 1: a value comes back from one recursive call."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_ORANGES = {
    "python": """\
def oranges(n):
    if n == 0:
        return 0
    return n * n + oranges(n - 1)
""",
    "c": """\
int oranges(int n) {
    if (n == 0)
        return 0;
    return n * n + oranges(n - 1);
}
""",
}
ORANGES = Exercise(
    name="oranges",
    lesson="w1-values",
    title=translatable("A pile of oranges"),
    statement=translatable(
        "Oranges are piled in square layers: 1 on top, 4 under it, then 9, and n × n in layer n. "
        "`oranges(n)` returns how many are in a pile of n layers, where n is 0 or more. For "
        "example, `oranges(3)` returns `14`. Fill in the blank."
    ),
    hints=(
        translatable("`n * n` is the bottom layer. Take it away: what is left?"),
        translatable(
            "What is left is a pile of n - 1 layers. You already have a function that counts a "
            "pile: call it."
        ),
    ),
    kind="blank",
    skeletons=edited(_ORANGES, {"oranges(n - 1)": "___"}),
    model_answers=_ORANGES,
    harness={"function": "oranges", "result": "value"},
    inputs=tuple(f"oranges({n})" for n in (0, 1, 2, 3, 4, 10)),
)

_POWER = {
    "python": """\
def power(base, n):
    rest = 1
    if n == 0:
        return rest
    rest = power(base, n - 1)
    return base * rest
""",
    "c": """\
int power(int base, int n) {
    int rest = 1;
    if (n == 0)
        return rest;
    rest = power(base, n - 1);
    return base * rest;
}
""",
}
POWER = Exercise(
    name="power",
    lesson="w1-values",
    title=translatable("Powers"),
    statement=translatable(
        "`power(base, n)` should return n copies of `base` multiplied together, or 1 when n is 0. "
        "For example, `power(2, 3)` returns `8`. It makes all the right calls, but its answer is "
        "wrong. Mend it."
    ),
    hints=(
        translatable("`power(2, 1)` returns 2. What does `power(2, 2)` do with that 2?"),
        translatable(
            "A call does not change its caller's variables. Its value is lost unless the caller "
            "keeps it."
        ),
        translatable("Store the call's value: `rest = power(base, n - 1)`."),
    ),
    kind="mend",
    skeletons=edited(_POWER, {"rest = power": "power"}),
    model_answers=_POWER,
    harness={"function": "power", "result": "value"},
    inputs=(
        "power(2, 0)",
        "power(2, 1)",
        "power(3, 1)",
        "power(2, 2)",
        "power(0, 2)",
        "power(1, 3)",
        "power(2, 3)",
        "power(-2, 3)",
        "power(3, 4)",
        "power(2, 10)",
    ),
)

_FACTORIAL = {
    "python": """\
def factorial(n):
    if n == 0:
        return 1
    return n * factorial(n - 1)
""",
    "c": """\
int factorial(int n) {
    if (n == 0)
        return 1;
    return n * factorial(n - 1);
}
""",
}
FACTORIAL = Exercise(
    name="factorial",
    lesson="w1-values",
    title=translatable("Factorial"),
    statement=translatable(
        "Write `factorial(n)`, which returns n × (n - 1) × … × 1. n is from 0 to 12, and the "
        "factorial of 0 is 1. For example, `factorial(4)` returns `24`."
    ),
    hints=(
        translatable("Which n can you answer at once, with no call?"),
        translatable(
            "Suppose that `factorial(3)` gives you 6. How do you make the factorial of 4 from that?"
        ),
        translatable("If n is 0, return 1. Otherwise return n times `factorial(n - 1)`."),
    ),
    kind="write",
    skeletons=emptied(_FACTORIAL),
    model_answers=_FACTORIAL,
    harness={"function": "factorial", "result": "value"},
    inputs=tuple(f"factorial({n})" for n in (0, 1, 2, 3, 4, 5, 12)),
)

_COUNT_SEVENS = {
    "python": """\
def sevens(n):
    if n == 0:
        return 0
    if n % 10 == 7:
        return 1 + sevens(n // 10)
    return sevens(n // 10)
""",
    "c": """\
int sevens(int n) {
    if (n == 0)
        return 0;
    if (n % 10 == 7)
        return 1 + sevens(n / 10);
    return sevens(n / 10);
}
""",
}
COUNT_SEVENS = Exercise(
    name="count-sevens",
    lesson="w1-values",
    title=translatable("Count the sevens"),
    statement=translatable(
        "Write `sevens(n)`, which returns how many of the digits of n are 7. n is 0 or more. For "
        "example, `sevens(7172)` returns `2`."
    ),
    hints=(
        translatable("Look at one digit yourself, and leave the others to a smaller call."),
        translatable(
            "`n % 10` is the last digit. The number without it is `n // 10` in Python, and `n / "
            "10` in C."
        ),
        translatable(
            "If n is 0, return 0. Otherwise count the sevens in the rest, and add 1 if the last "
            "digit is 7."
        ),
    ),
    kind="write",
    skeletons=emptied(_COUNT_SEVENS),
    model_answers=_COUNT_SEVENS,
    harness={"function": "sevens", "result": "value"},
    inputs=tuple(
        f"sevens({n})" for n in (0, 1, 6, 7, 8, 17, 70, 77, 107, 707, 7172, 9876543, 777777)
    ),
)

_BACKWARDS = {
    "python": """\
def backwards(word):
    if word == "":
        return ""
    return backwards(word[1:]) + word[0]
""",
}
BACKWARDS = Exercise(
    name="backwards",
    lesson="w1-values",
    title=translatable("A word backwards"),
    statement=translatable(
        "`backwards(word)` should return the word with its letters in reverse order. For example, "
        '`backwards("star")` returns `"rats"`. Now it never finishes, unless the word is empty. '
        "Mend it."
    ),
    hints=(
        translatable("Compare each call's word with its caller's. Is it getting shorter?"),
        translatable(
            "This call puts the first letter at the end. The next call should get only the other "
            "letters."
        ),
        translatable(
            "`word[0:]` is the whole word. `word[1:]` is the word without its first letter."
        ),
    ),
    kind="mend",
    skeletons=edited(_BACKWARDS, {"[1:]": "[0:]"}),
    model_answers=_BACKWARDS,
    harness={"function": "backwards", "result": "value"},
    inputs=(
        'backwards("")',
        'backwards("a")',
        'backwards("on")',
        'backwards("top")',
        'backwards("star")',
        'backwards("level")',
        'backwards("drawers")',
    ),
)

_LARGEST = {
    "python": """\
def largest(a, n):
    if n == 1:
        return a[0]
    best = largest(a, n - 1)
    if a[n - 1] > best:
        return a[n - 1]
    return best
""",
    "c": """\
int largest(int a[], int n) {
    if (n == 1)
        return a[0];
    int best = largest(a, n - 1);
    if (a[n - 1] > best)
        return a[n - 1];
    return best;
}
""",
}
LARGEST = Exercise(
    name="largest",
    lesson="w1-values",
    title=translatable("The largest number"),
    statement=translatable(
        "Write `largest(a, n)`, which returns the largest of the first n numbers in `a`. n is 1 "
        "or more, and the numbers may be negative. For example, `largest([3, 9, 4], 3)` returns "
        "`9`."
    ),
    hints=(
        translatable("When n is 1, there is nothing to compare. What is the answer then?"),
        translatable(
            "Trust `largest(a, n - 1)`. It has looked at every number but one: `a[n - 1]`."
        ),
        translatable(
            "If n is 1, return `a[0]`. Otherwise keep `largest(a, n - 1)` in a variable, and "
            "return the larger of that and `a[n - 1]`."
        ),
    ),
    kind="write",
    skeletons=emptied(_LARGEST),
    model_answers=_LARGEST,
    harness={"function": "largest", "result": "value"},
    inputs=(
        "largest([5], 1)",
        "largest([-4], 1)",
        "largest([1, 2], 2)",
        "largest([2, 1], 2)",
        "largest([-3, -8], 2)",
        "largest([2, 6], 1)",
        "largest([3, 9, 4], 3)",
        "largest([9, 3, 4], 3)",
        "largest([4, 3, 9], 3)",
        "largest([2, 5, 8], 2)",
        "largest([-7, -2, -2, -5], 4)",
        "largest([4, 1, 8, 0, 6, 7], 6)",
    ),
)
