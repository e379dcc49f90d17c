"""Week 1: a base case, and work before and after the call."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_KNOCK = {
    "python": """\
def knock(n):
    if n == 0:
        print("open")
        return
    print("knock")
    knock(n - 1)
""",
    "c": """\
void knock(int n) {
    if (n == 0) {
        printf("open\\n");
        return;
    }
    printf("knock\\n");
    knock(n - 1);
}
""",
}
KNOCK = Exercise(
    name="knock",
    lesson="w1-base-case",
    title=translatable("Knock, knock"),
    statement=translatable(
        "`knock(n)` prints `knock` n times, and then `open`, each on its own line. n is 0 or "
        "more. For example, `knock(2)` prints `knock knock open`. Fill in the blank."
    ),
    hints=(
        translatable("This call has knocked once. How many knocks are left for the next call?"),
        translatable(
            "The base case is `n == 0`, so each call must pass on a number that is one nearer to 0."
        ),
    ),
    kind="blank",
    skeletons=edited(_KNOCK, {"n - 1": "___"}),
    model_answers=_KNOCK,
    harness={"function": "knock", "result": "words"},
    inputs=tuple(f"knock({n})" for n in (0, 1, 2, 3, 6)),
)

_DOWN_BY_THREE = {
    "python": """\
def down(n):
    if n <= 0:
        return
    print(n)
    down(n - 3)
""",
    "c": """\
void down(int n) {
    if (n <= 0)
        return;
    printf("%d\\n", n);
    down(n - 3);
}
""",
}
DOWN_BY_THREE = Exercise(
    name="down-by-three",
    lesson="w1-base-case",
    title=translatable("Down by threes"),
    statement=translatable(
        "`down(n)` should print n, then n - 3, and so on, for as long as the number is above 0. "
        "For example, `down(7)` prints `7 4 1`, each number on its own line. It works for 6 but "
        "not for 7. Mend it."
    ),
    hints=(
        translatable("Write down n for each call of `down(7)`. Is it ever 0?"),
        translatable(
            "A step of 3 can jump over 0. The base case must also catch the numbers beyond it."
        ),
        translatable("Stop when n is 0 or less: change the `==`."),
    ),
    kind="mend",
    skeletons=edited(_DOWN_BY_THREE, {"<=": "=="}),
    model_answers=_DOWN_BY_THREE,
    harness={"function": "down", "result": "words"},
    inputs=tuple(f"down({n})" for n in (0, 1, 2, 3, 4, 5, 6, 7, 14)),
)

_DIGITS_IN_ORDER = {
    "python": """\
def digits(n):
    if n >= 10:
        digits(n // 10)
    print(n % 10)
""",
    "c": """\
void digits(int n) {
    if (n >= 10)
        digits(n / 10);
    printf("%d\\n", n % 10);
}
""",
}
DIGITS_IN_ORDER = Exercise(
    name="digits-in-order",
    lesson="w1-after-the-call",
    title=translatable("Digits in order"),
    statement=translatable(
        "`digits(n)` should print the digits of n from left to right, each on its own line. n is "
        "0 or more. For example, `digits(472)` prints `4 7 2`. Now they come out backwards. Mend "
        "it."
    ),
    hints=(
        translatable(
            "`n % 10` is the last digit. Should it be printed before the others, or after them?"
        ),
        translatable(
            "A line after the recursive call runs on the way back, once the other digits are out. "
            "Move one line."
        ),
    ),
    kind="mend",
    skeletons={
        "python": """\
def digits(n):
    print(n % 10)
    if n >= 10:
        digits(n // 10)
""",
        "c": """\
void digits(int n) {
    printf("%d\\n", n % 10);
    if (n >= 10)
        digits(n / 10);
}
""",
    },
    model_answers=_DIGITS_IN_ORDER,
    harness={"function": "digits", "result": "words"},
    inputs=tuple(f"digits({n})" for n in (0, 7, 9, 10, 12, 99, 100, 472, 90210)),
)

_VALLEY = {
    "python": """\
def valley(n):
    print(n)
    if n == 1:
        return
    valley(n - 1)
    print(n)
""",
    "c": """\
void valley(int n) {
    printf("%d\\n", n);
    if (n == 1)
        return;
    valley(n - 1);
    printf("%d\\n", n);
}
""",
}
VALLEY = Exercise(
    name="valley",
    lesson="w1-after-the-call",
    title=translatable("Down and up again"),
    statement=translatable(
        "Write `valley(n)`, which prints the numbers from n down to 1 and back up to n, each on "
        "its own line. n is 1 or more. For example, `valley(3)` prints `3 2 1 2 3`. The 1 comes "
        "only once."
    ),
    hints=(
        translatable(
            "Cover the first and the last number of 3 2 1 2 3. Which call prints what is left?"
        ),
        translatable("The base case is n = 1: print it once, and return."),
        translatable("For any other n: print n, call `valley(n - 1)`, and print n again."),
    ),
    kind="write",
    skeletons=emptied(_VALLEY),
    model_answers=_VALLEY,
    harness={"function": "valley", "result": "words"},
    inputs=tuple(f"valley({n})" for n in (1, 2, 3, 4, 7)),
)
