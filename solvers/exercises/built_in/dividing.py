"""Week 3: divide and conquer."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_BINARY_SEARCH = {
    "python": """\
def search(a, key, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == key:
        return mid
    if key < a[mid]:
        return search(a, key, lo, mid - 1)
    return search(a, key, mid + 1, hi)
""",
    "c": """\
int search(int a[], int key, int lo, int hi) {
    if (lo > hi)
        return -1;
    int mid = (lo + hi) / 2;
    if (a[mid] == key)
        return mid;
    if (key < a[mid])
        return search(a, key, lo, mid - 1);
    return search(a, key, mid + 1, hi);
}
""",
}
BINARY_SEARCH = Exercise(
    name="binary-search",
    lesson="w3-divide",
    title=translatable("Binary search"),
    statement=translatable(
        "`a` is sorted, and has no number twice. `search(a, key, lo, hi)` should return the place "
        "of `key` from `lo` to `hi`, both included, or -1 if it is not there. For example, "
        "`search([2, 4, 6], 6, 0, 2)` returns `2`. Sometimes it never finishes. Mend it."
    ),
    hints=(
        translatable("Watch `lo` and `hi` from call to call. Does the range always shrink?"),
        translatable("`a[mid]` has been tried, and it is not the key. Neither half needs it."),
        translatable(
            "The left half ends at `mid - 1`. The right half should begin just after `mid`."
        ),
    ),
    kind="mend",
    skeletons=edited(_BINARY_SEARCH, {"mid + 1": "mid"}),
    model_answers=_BINARY_SEARCH,
    harness={"function": "search", "result": "value"},
    inputs=(
        "search([2], 2, 0, 0)",
        "search([2], 1, 0, 0)",
        "search([2], 3, 0, 0)",
        "search([2, 4], 2, 0, 1)",
        "search([2, 4], 4, 0, 1)",
        "search([2, 4], 3, 0, 1)",
        "search([2, 4, 6], 2, 0, 2)",
        "search([2, 4, 6], 4, 0, 2)",
        "search([2, 4, 6], 6, 0, 2)",
        "search([2, 4, 6], 2, 1, 2)",
        "search([2, 4, 6], 6, 0, 1)",
        "search([2, 4, 6, 8, 10, 12, 14], 6, 0, 6)",
        "search([2, 4, 6, 8, 10, 12, 14], 10, 0, 6)",
        "search([2, 4, 6, 8, 10, 12, 14], 14, 0, 6)",
        "search([2, 4, 6, 8, 10, 12, 14], 9, 0, 6)",
    ),
)

_MIRROR = {
    "python": """\
def mirror(a, lo, hi):
    if lo >= hi:
        return
    first = a[lo]
    a[lo] = a[hi]
    a[hi] = first
    mirror(a, lo + 1, hi - 1)
""",
    "c": """\
void mirror(int a[], int lo, int hi) {
    if (lo >= hi)
        return;
    int first = a[lo];
    a[lo] = a[hi];
    a[hi] = first;
    mirror(a, lo + 1, hi - 1);
}
""",
}
MIRROR = Exercise(
    name="mirror",
    lesson="w3-divide",
    title=translatable("Turn it round"),
    statement=translatable(
        "Write `mirror(a, lo, hi)`, which reverses the numbers of `a` from place `lo` to place "
        "`hi`, both included. It changes `a` itself, and returns nothing. For example, "
        "`mirror([1, 2, 3, 4], 0, 3)` leaves `[4, 3, 2, 1]`."
    ),
    hints=(
        translatable("Where do the two outermost numbers end up? What is left to do then?"),
        translatable(
            "One number, or none, needs no work. `lo` and `hi` may pass each other without ever "
            "being equal."
        ),
        translatable(
            "If `lo >= hi`, return. Otherwise swap `a[lo]` with `a[hi]`, and mirror from `lo + 1` "
            "to `hi - 1`."
        ),
    ),
    kind="write",
    skeletons=emptied(_MIRROR),
    model_answers=_MIRROR,
    harness={"function": "mirror", "result": "argument"},
    inputs=(
        "mirror([1], 0, 0)",
        "mirror([1, 2], 0, 1)",
        "mirror([1, 2, 3], 0, 2)",
        "mirror([1, 2, 3], 1, 2)",
        "mirror([1, 2, 3], 0, 1)",
        "mirror([1, 2, 3, 4], 0, 3)",
        "mirror([5, 1, 4, 2, 3], 0, 4)",
        "mirror([7, 3, 9, 1, 8, 2, 6, 4], 1, 6)",
    ),
)

_MERGE = {
    "python": """\
def merge(a, b):
    if not a or not b:
        return a + b
    if a[0] <= b[0]:
        return [a[0]] + merge(a[1:], b)
    return [b[0]] + merge(a, b[1:])
""",
}
MERGE = Exercise(
    name="merge",
    lesson="w3-divide",
    title=translatable("Merge two sorted lists"),
    statement=translatable(
        "The lists `a` and `b` are each sorted, and either may be empty. Write `merge(a, b)`, "
        "which returns one sorted list of all their numbers. For example, `merge([1, 4], [2, 3])` "
        "returns `[1, 2, 3, 4]`."
    ),
    hints=(
        translatable(
            "If one list is empty, what is the answer? If neither is, which two numbers could "
            "come first?"
        ),
        translatable(
            "Take the smaller of `a[0]` and `b[0]`, and trust a call to merge all that is left."
        ),
        translatable(
            "When `a[0]` is the smaller, the answer is `[a[0]] + merge(a[1:], b)`. The other case "
            "is alike."
        ),
    ),
    kind="write",
    skeletons=emptied(_MERGE),
    model_answers=_MERGE,
    harness={"function": "merge", "result": "value"},
    inputs=(
        "merge([], [])",
        "merge([1], [])",
        "merge([], [1])",
        "merge([1], [2])",
        "merge([2], [1])",
        "merge([1], [1])",
        "merge([1, 2], [])",
        "merge([], [1, 2])",
        "merge([2], [1, 3])",
        "merge([1, 3], [2])",
        "merge([1, 4], [2, 3])",
        "merge([5, 6, 7], [1, 2])",
        "merge([-2, 0, 3, 3], [-1, 3, 8])",
    ),
)
