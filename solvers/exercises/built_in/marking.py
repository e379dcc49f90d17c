"""Week 2: searches that mark where they have been."""

from solvers.exercises.built_in.skeletons import edited
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_JUMPS = {
    "python": """\
def escape(a, n, i):
    if i < 0 or i >= n or a[i] == -1:
        return False
    if a[i] == 0:
        return True
    jump = a[i]
    a[i] = -1
    if escape(a, n, i - jump):
        return True
    return escape(a, n, i + jump)
""",
    "c": """\
bool escape(int a[], int n, int i) {
    if (i < 0 || i >= n || a[i] == -1)
        return false;
    if (a[i] == 0)
        return true;
    int jump = a[i];
    a[i] = -1;
    if (escape(a, n, i - jump))
        return true;
    return escape(a, n, i + jump);
}
""",
}
JUMPS = Exercise(
    name="jumps",
    lesson="unmarking",
    title=translatable("Jumping in circles"),
    statement=translatable(
        "`a` has n cells. From cell i you may jump `a[i]` cells left or right, but not off the "
        "ends. `escape(a, n, i)` should return whether you can reach a cell that holds 0. It may "
        "change `a`. For example, `escape([2, 0, 1], 3, 0)` is true, by way of cells 0, 2 and 1. "
        "On some boards it never finishes. Mend it."
    ),
    hints=(
        translatable("Watch i from call to call. Has the search been on this cell before?"),
        translatable(
            "The code already turns back at a cell that holds -1. But nothing ever leaves that "
            "mark."
        ),
        translatable(
            "Set `a[i]` to -1 after its number is saved in `jump`, and before the recursive calls."
        ),
    ),
    kind="mend",
    skeletons=edited(_JUMPS, {"    a[i] = -1\n": "", "    a[i] = -1;\n": ""}),
    model_answers=_JUMPS,
    harness={"function": "escape", "result": "value", "returns": "bool"},
    inputs=(
        "escape([0], 1, 0)",
        "escape([1], 1, 0)",
        "escape([1, 0], 2, 0)",
        "escape([0, 1], 2, 1)",
        "escape([1, 1], 2, 0)",
        "escape([2, 0], 2, 0)",
        "escape([2, 0, 1], 3, 0)",
        "escape([2, 0, 2], 3, 0)",
        "escape([1, 1, 0], 3, 0)",
        "escape([0, 1, 1], 3, 2)",
        "escape([0, 2, 5], 3, 1)",
        "escape([1, 2, 0], 3, 1)",
        "escape([0, 3, 1, 2], 4, 2)",
        "escape([3, 0, 2, 2, 1], 5, 0)",
        "escape([2, 1, 2, 2, 0], 5, 3)",
        "escape([4, 2, 0, 2, 3, 1], 6, 0)",
    ),
)

_PAINT = {
    "python": """\
def paint(a, n, i):
    if i < 0 or i >= n or a[i] != 0:
        return
    a[i] = 2
    paint(a, n, i - 1)
    paint(a, n, i + 1)
""",
    "c": """\
void paint(int a[], int n, int i) {
    if (i < 0 || i >= n || a[i] != 0)
        return;
    a[i] = 2;
    paint(a, n, i - 1);
    paint(a, n, i + 1);
}
""",
}
PAINT = Exercise(
    name="paint",
    lesson="flood",
    title=translatable("Paint a fence"),
    statement=translatable(
        "A fence `a` has n boards: 0 is bare, 1 is a post and 2 is painted. `paint(a, n, i)` "
        "paints board i if it is bare, and spreads both ways over bare boards. For example, "
        "`paint([0, 1, 0, 0], 4, 3)` leaves `[0, 1, 2, 2]`. Fill in the blank."
    ),
    hints=(
        translatable(
            "The blank is the base case. When must a call do nothing? There are three reasons."
        ),
        translatable(
            "i may be off the left end, or off the right end, or the board may not be bare."
        ),
        translatable(
            "Join `i < 0`, `i >= n` and `a[i] != 0` with `or` (in C, `||`). Test i before you "
            "read `a[i]`."
        ),
    ),
    kind="blank",
    skeletons=edited(
        _PAINT, {"i < 0 or i >= n or a[i] != 0": "___", "i < 0 || i >= n || a[i] != 0": "___"}
    ),
    model_answers=_PAINT,
    harness={"function": "paint", "result": "argument"},
    inputs=(
        "paint([0], 1, 0)",
        "paint([1], 1, 0)",
        "paint([0, 0], 2, 0)",
        "paint([0, 0], 2, 1)",
        "paint([0, 1, 0], 3, 0)",
        "paint([0, 1, 0], 3, 2)",
        "paint([0, 1, 0], 3, 1)",
        "paint([0, 2, 0], 3, 0)",
        "paint([0, 1, 0, 0], 4, 3)",
        "paint([0, 1, 0, 0, 0, 1, 0], 7, 3)",
    ),
)

_POND = {
    "python": """\
def pond(a, rows, cols, i, j):
    k = i * cols + j
    if i < 0 or i >= rows or j < 0 or j >= cols:
        return 0
    if a[k] == 0:
        return 0
    a[k] = 0
    size = 1
    size += pond(a, rows, cols, i, j + 1)
    size += pond(a, rows, cols, i + 1, j)
    size += pond(a, rows, cols, i, j - 1)
    size += pond(a, rows, cols, i - 1, j)
    return size
""",
    "c": """\
int pond(int a[], int rows, int cols, int i, int j) {
    int k = i * cols + j;
    if (i < 0 || i >= rows || j < 0 || j >= cols)
        return 0;
    if (a[k] == 0)
        return 0;
    a[k] = 0;
    int size = 1;
    size += pond(a, rows, cols, i, j + 1);
    size += pond(a, rows, cols, i + 1, j);
    size += pond(a, rows, cols, i, j - 1);
    size += pond(a, rows, cols, i - 1, j);
    return size;
}
""",
}
POND = Exercise(
    name="pond",
    lesson="flat-array",
    title=translatable("The size of a pond"),
    statement=translatable(
        "A map is stored row after row in `a`, so cell (i, j) is `a[i * cols + j]`. 1 is water "
        "and 0 is land. `pond(a, rows, cols, i, j)` should count the water that is joined to (i, "
        "j), up, down, left or right. It may change `a`. For example, `pond([0, 1, 1, 0], 2, 2, "
        "0, 1)` returns `1`: the two wet cells only touch at a corner. Mend it."
    ),
    hints=(
        translatable(
            "With 2 columns, which place in `a` is cell (0, 2)? Which cell really lives there?"
        ),
        translatable(
            "A step off the side of one row lands in another row, and `k` still looks fine."
        ),
        translatable(
            "Test i against `rows` and j against `cols`, each at both ends, in place of the test "
            "of `k`."
        ),
    ),
    kind="mend",
    skeletons=edited(
        _POND,
        {
            "i < 0 or i >= rows or j < 0 or j >= cols": "k < 0 or k >= rows * cols",
            "i < 0 || i >= rows || j < 0 || j >= cols": "k < 0 || k >= rows * cols",
        },
    ),
    model_answers=_POND,
    harness={"function": "pond", "result": "value"},
    inputs=(
        "pond([0], 1, 1, 0, 0)",
        "pond([1], 1, 1, 0, 0)",
        "pond([1, 1], 1, 2, 0, 0)",
        "pond([1, 1], 1, 2, 0, 1)",
        "pond([1, 1], 2, 1, 0, 0)",
        "pond([1, 1], 2, 1, 1, 0)",
        "pond([0, 1, 1, 0], 2, 2, 0, 1)",
        "pond([0, 1, 1, 0], 2, 2, 1, 0)",
        "pond([1, 0, 0, 1], 2, 2, 0, 0)",
        "pond([1, 0, 0, 1], 2, 2, 1, 1)",
        "pond([1, 1, 1, 1], 2, 2, 1, 1)",
        "pond([1, 0, 1, 1, 1, 1], 2, 3, 0, 0)",
        "pond([1, 1, 0, 0, 1, 1], 3, 2, 0, 1)",
        "pond([1, 0, 1, 1, 0, 1, 0, 1, 1], 3, 3, 2, 1)",
        "pond([0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1], 3, 4, 2, 3)",
    ),
)

_COUNT_TRIPS = {
    "python": """\
def trips(a, n, i):
    if i < 0 or i >= n or a[i] == 1:
        return 0
    if i == n - 1:
        return 1
    a[i] = 1
    count = trips(a, n, i + 1)
    count += trips(a, n, i + 2)
    count += trips(a, n, i - 1)
    count += trips(a, n, i - 2)
    a[i] = 0
    return count
""",
    "c": """\
int trips(int a[], int n, int i) {
    if (i < 0 || i >= n || a[i] == 1)
        return 0;
    if (i == n - 1)
        return 1;
    a[i] = 1;
    int count = trips(a, n, i + 1);
    count += trips(a, n, i + 2);
    count += trips(a, n, i - 1);
    count += trips(a, n, i - 2);
    a[i] = 0;
    return count;
}
""",
}
COUNT_TRIPS = Exercise(
    name="count-trips",
    lesson="unmarking",
    title=translatable("Count the trips"),
    statement=translatable(
        "`a` has n cells, and those that hold 1 are blocked. From cell i you may move 1 or 2 "
        "cells, left or right, but never to a cell that this trip has used. `trips(a, n, i)` "
        "should count the trips that end on the last cell. For example, `trips([0, 0, 0], 3, 0)` "
        "returns `2`: 0 → 1 → 2, and 0 → 2. With more cells it finds too few. Mend it."
    ),
    hints=(
        translatable("Look at `a` after a call has returned. Is it as that call found it?"),
        translatable(
            "A mark means that this trip is using the cell. Another trip may need the same cell."
        ),
        translatable("Set `a[i]` back to 0 after the four calls, just before the last `return`."),
    ),
    kind="mend",
    skeletons=edited(_COUNT_TRIPS, {"    a[i] = 0\n": "", "    a[i] = 0;\n": ""}),
    model_answers=_COUNT_TRIPS,
    harness={"function": "trips", "result": "value", "backtracks": True},
    inputs=(
        "trips([0], 1, 0)",
        "trips([0, 0], 2, 0)",
        "trips([0, 1], 2, 0)",
        "trips([0, 0, 0], 3, 0)",
        "trips([0, 1, 0], 3, 0)",
        "trips([0, 0, 0], 3, 1)",
        "trips([0, 0, 0, 0], 4, 0)",
        "trips([0, 1, 1, 0], 4, 0)",
        "trips([0, 0, 0, 0], 4, 2)",
        "trips([0, 0, 0, 0, 0], 5, 0)",
        "trips([0, 0, 0, 1, 0], 5, 2)",
        "trips([0, 0, 0, 1, 0, 0], 6, 1)",
    ),
)
