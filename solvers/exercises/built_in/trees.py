"""Week 3: data that is made of smaller copies of itself."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_C_NODE = """\
struct TreeNode {
    int val;
    struct TreeNode *left, *right;
};

"""

_TREE_SUM = {
    "python": """\
def total(node):
    if node is None:
        return 0
    left = total(node.left)
    right = total(node.right)
    return node.val + left + right
""",
    "c": _C_NODE
    + """\
int total(struct TreeNode *node) {
    if (node == NULL)
        return 0;
    int left = total(node->left);
    int right = total(node->right);
    return node->val + left + right;
}
""",
}
TREE_SUM = Exercise(
    name="tree-sum",
    lesson="w3-trees",
    title=translatable("Add up a tree"),
    statement=translatable(
        "A node has a number, `val`, and two smaller trees, `left` and `right`, which may be "
        "empty. `total(node)` returns the sum of all the numbers in a tree. A tree is written "
        "level by level, so `[5, 2, 8]` is 5 with the children 2 and 8. For example, `total([5, "
        "2, 8])` returns `15`. Fill in the blank."
    ),
    hints=(
        translatable(
            "A tree has three parts: its own number, its left tree and its right tree. Which is "
            "missing?"
        ),
        translatable("The right tree is added up just as the left one is, on the line above."),
    ),
    kind="blank",
    skeletons=edited(_TREE_SUM, {"total(node.right)": "___", "total(node->right)": "___"}),
    model_answers=_TREE_SUM,
    harness={"function": "total", "result": "value", "nodes": "TreeNode"},
    inputs=(
        "total([])",
        "total([5])",
        "total([5, 2])",
        "total([5, None, 8])",
        "total([5, 2, 8])",
        "total([1, None, 2, None, 4])",
        "total([1, 2, 4, 8, 16, 32, 64])",
    ),
)

_COUNT_LEAVES = {
    "python": """\
def leaves(node):
    if node is None:
        return 0
    if node.left is None and node.right is None:
        return 1
    return leaves(node.left) + leaves(node.right)
""",
    "c": _C_NODE
    + """\
int leaves(struct TreeNode *node) {
    if (node == NULL)
        return 0;
    if (node->left == NULL && node->right == NULL)
        return 1;
    return leaves(node->left) + leaves(node->right);
}
""",
}
COUNT_LEAVES = Exercise(
    name="count-leaves",
    lesson="w3-trees",
    title=translatable("Count the leaves"),
    statement=translatable(
        "A node has two smaller trees, `left` and `right`. An empty tree is `None`, or `NULL` in "
        "C. A leaf is a node whose two trees are both empty. Write `leaves(node)`, which counts a "
        "tree's leaves. A tree is written level by level, so `[5, 2, 8]` is 5 with the children 2 "
        "and 8. For example, `leaves([5, 2, 8])` returns `2`."
    ),
    hints=(
        translatable("There are two base cases: an empty tree, and a leaf."),
        translatable(
            "Test for the empty tree first, since it has no `left` or `right` to look at."
        ),
        translatable(
            "An empty tree gives 0, and a leaf gives 1. Any other node adds the leaves on its "
            "left to those on its right."
        ),
    ),
    kind="write",
    skeletons=emptied(_COUNT_LEAVES),
    model_answers=_COUNT_LEAVES,
    harness={"function": "leaves", "result": "value", "nodes": "TreeNode"},
    inputs=(
        "leaves([])",
        "leaves([5])",
        "leaves([5, 2])",
        "leaves([5, None, 8])",
        "leaves([5, 2, 8])",
        "leaves([1, 2, None, 3, 4])",
        "leaves([1, None, 2, 3, 4])",
        "leaves([1, 2, 3, 4, 5, None, 6])",
        "leaves([1, 2, 3, 4, 5, 6, 7])",
    ),
)

_FLATTEN = {
    "python": """\
def flatten(items):
    flat = []
    for item in items:
        if isinstance(item, list):
            flat += flatten(item)
        else:
            flat.append(item)
    return flat
""",
}
FLATTEN = Exercise(
    name="flatten",
    lesson="w3-trees",
    title=translatable("Lists inside lists"),
    statement=translatable(
        "A list may hold numbers and other lists, to any depth. `flatten(items)` should return "
        "all the numbers in one plain list, in order. For example, `flatten([1, [2, [3]], 4])` "
        "returns `[1, 2, 3, 4]`. Now some go missing. Mend it."
    ),
    hints=(
        translatable(
            "The missing numbers are found, by an inner call. Which list does that call put them "
            "in?"
        ),
        translatable(
            "Each call has its own `flat`. The caller must use the list that the call returns."
        ),
        translatable("Add the returned list to this call's own, with `flat += …`."),
    ),
    kind="mend",
    skeletons=edited(_FLATTEN, {"flat += flatten": "flatten"}),
    model_answers=_FLATTEN,
    harness={"function": "flatten", "result": "value"},
    inputs=(
        "flatten([])",
        "flatten([1])",
        "flatten([[]])",
        "flatten([[1]])",
        "flatten([1, 2])",
        "flatten([1, [2]])",
        "flatten([[1], 2])",
        "flatten([[2, 1], [2]])",
        "flatten([1, [2, [3]], 4])",
        "flatten([[[[5]], []], 0, [6, 7]])",
    ),
)
