"""Week 3: trying every choice, with a memo or by backtracking."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_TILINGS = {
    "python": """\
memo = [0] * 31

def tilings(n):
    if n < 2:
        return 1
    if memo[n] != 0:
        return memo[n]
    ways = tilings(n - 1) + 2 * tilings(n - 2)
    memo[n] = ways
    return ways
""",
    "c": """\
int memo[31];

int tilings(int n) {
    if (n < 2)
        return 1;
    if (memo[n] != 0)
        return memo[n];
    int ways = tilings(n - 1) + 2 * tilings(n - 2);
    memo[n] = ways;
    return ways;
}
""",
}
TILINGS = Exercise(
    name="tilings",
    lesson="w3-memo",
    title=translatable("Tiles, with a memo"),
    statement=translatable(
        "A path n cells long is paved with tiles: one kind is 1 cell long, and two kinds are 2 "
        "cells long. `tilings(n)` counts the ways, for n up to 30. For example, `tilings(2)` "
        "returns `3`. Its answers are right, but `tilings(30)` takes over two million calls, in "
        "spite of the memo. Mend it."
    ),
    hints=(
        translatable("Watch `memo` during a run. What is ever in it?"),
        translatable("The function looks in the memo, but never writes there."),
        translatable("Store `ways` in `memo[n]` before you return it."),
    ),
    kind="mend",
    skeletons=edited(_TILINGS, {"    memo[n] = ways\n": "", "    memo[n] = ways;\n": ""}),
    model_answers=_TILINGS,
    harness={"function": "tilings", "result": "value"},
    inputs=tuple(f"tilings({n})" for n in (0, 1, 2, 3, 4, 5, 8, 30)),
)

_EXACT_CHANGE = {
    "python": """\
def pay(coins, n, price):
    if price == 0:
        return True
    if n == 0:
        return False
    if pay(coins, n - 1, price - coins[n - 1]):
        return True
    return pay(coins, n - 1, price)
""",
    "c": """\
bool pay(int coins[], int n, int price) {
    if (price == 0)
        return true;
    if (n == 0)
        return false;
    if (pay(coins, n - 1, price - coins[n - 1]))
        return true;
    return pay(coins, n - 1, price);
}
""",
}
EXACT_CHANGE = Exercise(
    name="exact-change",
    lesson="w3-choose",
    title=translatable("The exact price"),
    statement=translatable(
        "You have the first n coins of `coins`, and may use each once. `pay(coins, n, price)` "
        "returns whether some of them add up to exactly `price`. For example, `pay([5, 2, 4], 3, "
        "9)` is true, and `pay([5, 2, 4], 3, 8)` is false. Fill in the blank."
    ),
    hints=(
        translatable(
            "Each call decides on one coin. The call above the blank spends it. What is the other "
            "choice?"
        ),
        translatable(
            "Keep the coin in your pocket: there is one coin fewer to decide on, and the price is "
            "the same."
        ),
        translatable("Call `pay` as the line above does, but take nothing off `price`."),
    ),
    kind="blank",
    skeletons=edited(_EXACT_CHANGE, {"pay(coins, n - 1, price)": "___"}),
    model_answers=_EXACT_CHANGE,
    harness={"function": "pay", "result": "value", "returns": "bool"},
    inputs=(
        "pay([5], 1, 0)",
        "pay([5], 1, 5)",
        "pay([5], 1, 3)",
        "pay([5], 1, 10)",
        "pay([1], 1, 2)",
        "pay([1], 1, 1)",
        "pay([5, 2], 2, 5)",
        "pay([5, 2], 2, 2)",
        "pay([5, 2], 2, 7)",
        "pay([5, 2], 2, 4)",
        "pay([5, 2], 1, 2)",
        "pay([5, 2, 4], 3, 9)",
        "pay([5, 2, 4], 3, 8)",
        "pay([5, 2, 4], 3, 5)",
        "pay([3, 9, 1, 7, 7], 5, 11)",
        "pay([3, 9, 1, 7, 7], 5, 6)",
    ),
)

_LINE_UPS = {
    "python": """\
def line_ups(items):
    found = []
    extend([], items, found)
    return found

def extend(line, items, found):
    if len(line) == len(items):
        found.append(line.copy())
        return
    for item in items:
        if item not in line:
            line.append(item)
            extend(line, items, found)
            line.pop()
""",
    "cpp": """\
void extend(vector<int> &line, const vector<int> &items, vector<vector<int>> &found) {
    if (line.size() == items.size()) {
        found.push_back(line);
        return;
    }
    for (int item : items) {
        if (count(line.begin(), line.end(), item) == 0) {
            line.push_back(item);
            extend(line, items, found);
            line.pop_back();
        }
    }
}

vector<vector<int>> line_ups(const vector<int> &items) {
    vector<vector<int>> found;
    vector<int> line;
    extend(line, items, found);
    return found;
}
""",
}
LINE_UPS = Exercise(
    name="line-ups",
    lesson="w3-choose",
    title=translatable("Every line-up"),
    statement=translatable(
        "`line_ups(items)` should return every order of the items, which are all different, as a "
        "list of lists. For example, `line_ups([1, 2])` returns `[[1, 2], [2, 1]]`, or those two "
        "the other way round. Now it finds only one. Mend it."
    ),
    hints=(
        translatable("Backtracking has three moves: choose, explore, undo. Find each in `extend`."),
        translatable(
            "After the recursive call, `item` is still in `line`, so no other item can have its "
            "place."
        ),
        translatable(
            "Take it off again with `line.pop()` (in C++, `line.pop_back()`), straight after the "
            "recursive call."
        ),
    ),
    kind="mend",
    skeletons=edited(
        _LINE_UPS, {"\n            line.pop()": "", "\n            line.pop_back();": ""}
    ),
    model_answers=_LINE_UPS,
    harness={"function": "line_ups", "result": "any-order", "backtracks": True},
    inputs=(
        "line_ups([])",
        "line_ups([1])",
        "line_ups([1, 2])",
        "line_ups([1, 2, 3])",
        "line_ups([7, 3, 9, 5])",
    ),
)

_SUBSETS = {
    "python": """\
def subsets(items):
    if not items:
        return [[]]
    found = []
    for rest in subsets(items[1:]):
        found.append(rest)
        found.append([items[0]] + rest)
    return found
""",
    "cpp": """\
vector<vector<int>> subsets(vector<int> items) {
    if (items.empty())
        return {{}};
    vector<vector<int>> found;
    for (vector<int> rest : subsets(vector<int>(items.begin() + 1, items.end()))) {
        found.push_back(rest);
        rest.push_back(items[0]);
        found.push_back(rest);
    }
    return found;
}
""",
}
SUBSETS = Exercise(
    name="subsets",
    lesson="w3-choose",
    title=translatable("Every subset"),
    statement=translatable(
        "A subset takes some of the items, all or none. Write `subsets(items)`, which returns "
        "every subset as a list of lists, in any order. The items are all different. For example, "
        "`subsets([1, 2])` returns `[[], [1], [2], [1, 2]]`."
    ),
    hints=(
        translatable("An empty list has one subset, not none. So what does the base case return?"),
        translatable(
            "Trust `subsets(items[1:])`. It gives every subset that leaves out the first item. In "
            "C++, those items are `vector<int>(items.begin() + 1, items.end())`."
        ),
        translatable(
            "For an empty list, return `[[]]` (in C++, `{{}}`). Otherwise return each subset of "
            "the rest twice: as it is, and as a new list with `items[0]` added."
        ),
    ),
    kind="write",
    skeletons=emptied(_SUBSETS),
    model_answers=_SUBSETS,
    harness={"function": "subsets", "result": "sets", "backtracks": True},
    inputs=(
        "subsets([])",
        "subsets([1])",
        "subsets([1, 2])",
        "subsets([1, 2, 3])",
        "subsets([7, 3, 9, 5])",
    ),
)
