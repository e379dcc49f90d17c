"""Small exercises, and answers to them, for the tests of checking."""

from textwrap import dedent

from solvers.exercises.exercise import Exercise, public_form
from solvers.exercises.solver_exercises import SOLVER_EXERCISES
from solvers.i18n import Message


def made(model, *inputs, result="value", **harness):
    harness |= {"function": inputs[0].partition("(")[0], "result": result}
    answers = {"python": dedent(model)}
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

_FACTORIAL = "def factorial(n):\n    return 1 if n < 2 else n * factorial(n - 1)\n"
_C_FACTORIAL = " factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }"
_CHOOSING = """def subsets(a):
    out, cur = [], []
    def go(i):
        if i == len(a):
            out.append({record})
            return
        {body}
    go(0)
    return out"""
_MARKING = """def orders(a):
    out, cur, used = [], [], [False] * len(a)
    def go():
        if len(cur) == len(a):
            out.append({record})
        for i in range(len(a)):
            if not used[i]:
                used[i] = True
                cur.append(a[i])
                go()
                {undo}
    go()
    return out"""
_SWAPPING = """def orders(a, k=0, out=[]):
    if k == len(a):
        out.append(a[:])
    for i in range(k, len(a)):
        a[k], a[i] = a[i], a[k]
        orders(a, k + 1)
        {undo}
    return out"""

RIGHT = [
    (FACTORIAL, _FACTORIAL),
    (FACTORIAL, "def factorial(n, acc=1):\n    return factorial(n - 1, acc * n) if n else acc"),
    (FACTORIAL, "def factorial(n):\n    def go(k):\n        return 1 if k > n else k * go(k + 1)\n    return go(1)"),
    (FACTORIAL, "def factorial(n):\n    return times(n) if n else 1\ndef times(n):\n    return n * factorial(n - 1)"),
    (FACTORIAL, f"import functools\n@functools.lru_cache(None)\n{_FACTORIAL}print(factorial(20))"),
    (FACTORIAL, "def factorial(n, memo={0: 1}):\n    if n not in memo:\n        memo[n] = n * factorial(n - 1)\n    return memo[n]\nassert factorial(12)"),
    (FACTORIAL, f"def loud(f):\n    def wrapper(*a):\n        print(*a, end='')\n        return f(*a)\n    return wrapper\n{_FACTORIAL}factorial = loud(factorial)"),
    (FACTORIAL, "factorial = lambda n: n * factorial(n - 1) if n else 1.0"),
    (FACTORIAL, "import math\ndef down(n):\n    if n:\n        yield n\n        yield from down(n - 1)\ndef factorial(n):\n    return math.prod(down(n))"),
    (FACTORIAL, f"{_FACTORIAL}n = int(input('数：'))\nif n < 0:\n    print('no')\nelse:\n    r = factorial(\n        n)\nm = n + 1; print(m); k = 1"),
    (FACTORIAL, f"{_FACTORIAL}def main():\n    print(factorial(int(input())))\nif __name__ == '__main__':\n    main()"),
    (FACTORIAL, "\ufeff" + _FACTORIAL.replace("\n", "\r\n").replace("    ", "\t")),
    *((FACTORIAL, kind + _C_FACTORIAL) for kind in ("int", "unsigned long long", "uint32_t", "static size_t", "double")),
    (FACTORIAL, f'#include <stdio.h>\nlong{_C_FACTORIAL}\nvoid main() {{ int n; scanf("%d", &n); printf("main() %ld", factorial(n)); getchar(); }}'),
    (FACTORIAL, 'long go(int n, long a) { printf("%d", n); return n ? go(n - 1, a * n) : a; }\nlong factorial(int n) { return go(n, 1); }'),
    (TOTAL, "def total(a):\n    return a.pop() + total(a) if a else 0"),
    (TOTAL, "int total(const int a[], int n) { return n ? a[0] + total(a + 1, n - 1) : 0; }"),
    (SUBSETS, _CHOOSING.format(record="tuple(cur)", body="go(i + 1); cur.append(a[i]); go(i + 1); cur.pop()")),
    (ORDERS, _MARKING.format(record="cur[:]", undo="used[i] = False; cur.pop()")),
    (ORDERS, _SWAPPING.format(undo="a[k], a[i] = a[i], a[k]")),
    (COUNT_DOWN, "def down(n):\n    if n:\n        print(n, '')\n        down(n - 1)\nprint('test')\ndown(2)"),
    (COUNT_DOWN, 'void down(int n) { if (n) { printf("%d\\n", n); down(n - 1); } }'),
    (FLIP, "def flip(a, i=0):\n    if i < len(a) // 2:\n        a[i], a[~i] = a[~i], a[i]\n        flip(a, i + 1)"),
    (FLIP, "void flip(int *a, int n) { if (n > 1) { int t = *a; *a = a[n - 1]; a[n - 1] = t; flip(a + 1, n - 2); } }"),
    (IS_MIRROR, "def same(s):\n    return len(s) < 2 or s[0] == s[-1] and same(s[1:-1])"),
    (IS_MIRROR, "int same(char *s, int n) { return n < 2 ? 7 : s[0] == s[n - 1] && same(s + 1, n - 2); }"),
    (HEIGHT, "class TreeNode:\n    def __init__(self, v):\n        self.val, self.left, self.right = v, None, None\ndef height(t):\n    return 1 + max(map(height, (t.left, t.right))) if t else 0"),
    (HEIGHT, "int height(TreeNode *t) { if (!t) return 0; int a = height(t->left), b = height(t->right); return 1 + (a > b ? a : b); }"),
    (MIRROR, "def mirror(t):\n    if t:\n        t.left, t.right = mirror(t.right), mirror(t.left)\n    return t"),
    (MIRROR, "struct TreeNode *mirror(struct TreeNode *t) { if (t) { struct TreeNode *l = mirror(t->left); t->left = mirror(t->right); t->right = l; } return t; }"),
    (BACKWARDS, "def back(h, done=None):\n    return back(h.next, ListNode(h.val, done)) if h else done"),
    (BACKWARDS, "typedef struct n { int data; struct n *link; } N;\nN *back(N *h) { if (!h || !h->link) return h; N *r = back(h->link); h->link->link = h; h->link = NULL; return r; }"),
    (HALVE, "double halve(double x, int n) { return n ? halve(x, n - 1) / 2 : x; }"),
    (CORNER, "int corner(int g[][2], int rows, int cols) { return rows > 1 ? corner(g + 1, rows - 1, cols) : g[0][cols - 1]; }"),
]  # fmt: skip

_BASE = "def factorial(n):\n    if n == 0:\n        return 1\n    "
_C_BASE = "long factorial(int n) {\n    if (n == 0) return 1;\n    "

# Each with its diagnosis, its smallest failing input, and a part of its sentence.
WRONG = [
    (FACTORIAL, "def factorial(n):\n    return n * factorial(n - 1)", "no-base-case", "factorial(0)", "factorial(0) → factorial(-1) →"),
    (FACTORIAL, _C_BASE + "return n * factorial(n + 1);\n}", "no-base-case", "factorial(1)", "factorial(1) → factorial(2) →"),
    (FACTORIAL, _BASE + "return n * factorial(n)\nprint(factorial(5))", "no-progress", "factorial(1)", "factorial(1) leads to factorial(1) again"),
    (FACTORIAL, "from functools import cache\n@cache\n" + _BASE + "return n * factorial(n)", "no-progress", "factorial(1)", "again"),
    (FACTORIAL, _C_BASE + "return n * factorial(n);\n}", "no-progress", "factorial(1)", "again"),
    (TOTAL, "def total(a):\n    return a[0] + total(a[:]) if a else 0", "no-progress", "total([4])", "total([4]) leads"),
    (TOTAL, "def total(a):\n    a.append(0)\n    return total(a)", "no-base-case", "total([])", "total([]) → total([0]) →"),
    (IS_MIRROR, "def same(s):\n    return same(s + 'a')", "no-base-case", "same('')", "same('a')"),
    (FACTORIAL, _BASE + "n * factorial(n - 1)", "result-dropped", "factorial(1)", "factorial(0) returns 1 to factorial(1), but"),
    (FACTORIAL, _BASE + "r = factorial(n - 1)\n    r *= n", "result-dropped", "factorial(1)", "returns nothing"),
    (FACTORIAL, _BASE + "factorial(n - 1)\n    return n", "result-dropped", "factorial(3)", "does nothing with"),
    (FACTORIAL, _C_BASE + "n * factorial(n - 1);\n}", "result-dropped", "factorial(1)", "returns nothing"),
    (FACTORIAL, _C_BASE + "factorial(n - 1);\n    return n;\n}", "result-dropped", "factorial(3)", "does nothing with"),
    (FACTORIAL, "def go(n, a):\n    return go(n - 1, a * n) if n else a\ndef factorial(n):\n    go(n, 1)", "result-dropped", "factorial(0)", "go(0, 1) returns 1"),
    (TOTAL, "def total(a):\n    if not a:\n        return 0\n    rest = total(a[1:])\n    rest += a[0]", "result-dropped", "total([4])", "total([]) returns 0"),
    (IS_MIRROR, "def same(s):\n    if len(s) < 2:\n        return True\n    if s[0] != s[-1]:\n        return False\n    same(s[1:-1])", "result-dropped", "same('a\"\\\\\"a')", "returns True"),
    (IS_MIRROR, "def same(s):\n    if len(s) < 2:\n        return True\n    if same(s[1:-1]) and s[0] == s[-1]:\n        return True", "wrong-answer", "same('ab')", "not the expected"),
    (SUBSETS, _CHOOSING.format(record="cur[:]", body="cur.append(a[i]); go(i + 1); go(i + 1)"), "not-undone", "subsets([1])", "go(0) changes [] to [1]"),
    (SUBSETS, _CHOOSING.format(record="cur[:]", body="go(i + 1); cur.append(a[i]); go(i + 1)"), "not-undone", "subsets([1, 2])", "go(1) changes [] to [2]"),
    (SUBSETS, _CHOOSING.format(record="cur", body="cur.append(a[i]); go(i + 1); cur.pop(); go(i + 1)"), "wrong-answer", "subsets([1])", "not the expected"),
    (SUBSETS, "def subsets(a):\n    if not a:\n        return [[]]\n    x = a.pop()\n    return [s + [x] for s in subsets(a)]", "wrong-answer", "subsets([1])", "not the expected"),
    (ORDERS, _MARKING.format(record="cur[:]", undo="cur.pop()"), "not-undone", "orders([1, 2])", "[True, False] to [True, True]"),
    (ORDERS, _MARKING.format(record="cur[:]", undo="used[i] = False"), "not-undone", "orders([1, 2])", "[1] to [1, 2]"),
    (ORDERS, _MARKING.format(record="cur[1:]", undo="used[i] = False; cur.pop()"), "wrong-answer", "orders([1])", "not the expected"),
    (ORDERS, _SWAPPING.format(undo="pass"), "not-undone", "orders([1, 2, 3])", "[1, 2, 3] to [1, 3, 2]"),
    (FACTORIAL, "from math import factorial", "not-recursive", None, "No function calls itself"),
    (FACTORIAL, "int factorial(int n) { return 1; }", "not-recursive", "factorial(2)", "No function calls itself"),
    (FACTORIAL, _BASE + "return n + factorial(n - 1)", "wrong-answer", "factorial(1)", "not the expected"),
    (FACTORIAL, _BASE + "return str(n * int(factorial(n - 1)))", "wrong-answer", "factorial(1)", "not the expected"),
    (FACTORIAL, "short" + _C_FACTORIAL, "wrong-answer", "factorial(12)", "not the expected"),
    (FACTORIAL, "def factorial(n):\n    if n:\n        return n * factorial(n - 1)\n    print(1)", "wrong-answer", "factorial(0)", "not the expected"),
    (FACTORIAL, _BASE + "return n * factorial(n - 1) // 0", "error", "factorial(1)", "ZeroDivisionError"),
    (FACTORIAL, _BASE + "while True:\n        pass", "error", "factorial(1)", "200,000 steps"),
    (FACTORIAL, _BASE + "exit()", "error", "factorial(1)", "ended before factorial returned"),
    (FACTORIAL, "def fact(n):\n    return 1", "error", "factorial(0)", "no function called factorial"),
    (FACTORIAL, "int factorial(int n, int a) { return a; }", "error", "factorial(0)", "do not suit"),
    (FACTORIAL, _BASE + "return (", "error", None, "never closed"),
    (TOTAL, "int total(int a[], int n) { return n < 0 ? 0 : a[n] + total(a, n - 1); }", "error", "total([4])", "argument1"),
]  # fmt: skip
