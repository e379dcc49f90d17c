"""Call sites, and the work that waits at them."""

import ast
import random
import re

import pytest

from solvers.playground.programs import read_project
from solvers.playground.project import Project
from tests.support.playground import run_own

PRELUDE = """\
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define TEN 10
#define HIDDEN f(1)
int g = 7, a[] = {4, 5, 6};
struct P { int val; } node = {9}, *p = &node;
int f(int n) { g++; a[1]++; return n; }
int two(int x, int y) { return x + y; }
int *at(int n) { return a + n; }
"""


def waits_in(ran):
    """Each call's statement, as the page fills it in."""
    texts = []
    for event, following in zip(ran.events, ran.events[1:], strict=False):
        if event[0] == "wait":
            assert following[0] == "visit"
            parts = ran.listing.sites[event[2]].parts
            filled = (event[3][p] if isinstance(p, int) else p or "□" for p in parts)
            texts.append("".join(map(str, filled)))
    return texts


def spanned(listing):
    texts = []
    for first, column, last, end in (site.span for site in listing.sites):
        lines = listing.source.split("\n")[first - 1 : last]
        lines[-1] = lines[-1][:end]
        texts.append("\n".join(lines)[column:])
    return texts


def test_the_two_calls_of_fibonacci_wait_differently():
    source = """int fib(int n) { if (n < 2) return n; return fib(n - 1) + fib(n - 2); }
    int main() { printf("%d\\n", fib(3)); }"""
    assert waits_in(run_own(source)) == [
        'printf("%d\\n", □)',
        "return □ + fib(1)",
        "return □ + fib(0)",
        "return 1 + □",
        "return 1 + □",
    ]


@pytest.mark.parametrize(
    ("statement", "waits"),
    [
        ("f(n);", ["□"]),
        ("return n < 1 ? 1 : n * f(n - 1);", ["return 3 * □"]),
        ("const int left = f(1), *right = at(n - 1);", ["const int left = □", "*right = □"]),
        ("if (f(0) || f(0) || f(n));", ["if (□ || f(0) || f(3))", "if (0 || □ || f(3))", "if (0 || 0 || □)"]),
        ("while (!f(n)); for (; f(0);); switch (f(1));", ["while (!□)", "for (…; □; …)", "switch (□)"]),
        ("return a[1] + p->val + f(1);", ["return 14 + □"]),
        ("return f(1) + a[n - 2] + g;", ["return □ + a[1] + g"]),
        ("return g + f(1);", ["return g + □"]),
        ("return g - f(1);", ["return 7 - □"]),
        ("int m = 1, *q = &m; return f(1) + m;", ["return □ + m"]),
        ("return n++ + f(1);", ["return 3 + □"]),
        ("return f(1) && n-- && n;", ["return □ && n-- && n"]),
        ("n = (n + 1) * f(1);", ["n = 4 * □"]),
        ("a[n - 1] += f(1);", ["a[2] += □"]),
        ("two(f(n), f(2));", ["two(f(3), □)", "two(□, 2)", "□"]),
        ("return *(a[0] - 4 + at(1));", ["return *(a[0] - 4 + □)"]),
        ("int z = 0, u; return f(0) ? n / z + u : n;", ["return □ ? n / z + u : 3"]),
        ("return f(0) + sizeof n + TEN * n;", ["return □ + sizeof n + 30"]),
        ("return 1 + MAX(f(n), 5);", ["return 1 + MAX(□, 5)"]),
        ("return 1 + MAX(f(n), f(2));", ["return 1 + MAX(□, f(2))", "□", "□"]),
        ("return MAX(f(n), 1) + f(2);", ["return MAX(□, 1) + f(2)", "□", "return 3 + □"]),
        ("return HIDDEN + 1;", ["return □ + 1"]),
        ("return n /* why */ *\n\t\tf(1); // so\n", ["return 3 * □"]),
        ("double x = 0.5; return x * f(1);", ["return 0.5 * □"]),
        ("int m = -2; return f(1)-m;", ["return □- -2"]),
        ("return n +\n#if 1\nf(1)\n#endif\n;", ["□"]),
        ("int b[] = {f(1), 2};", ["□"]),
        ("int (*h)(int) = f; return n * h(1) + (*h)(2);", ["return 3 * □ + (*h)(2)", "return 3 + □"]),
        ("int (*h[])(int) = {f, f}; return a[1] - h[n - 2](n);", ["return 5 - □"]),
        ("int abs(int), (*h)(int) = abs; return h(-n) + f(1);", ["return 3 + □"]),
    ],
)  # fmt: skip
def test_a_statement_waits_with_only_the_values_that_are_certain(statement, waits):
    ran = run_own(f"{PRELUDE}int main() {{ int n = 3; {statement} }}")
    assert (ran.error, waits_in(ran)) == (None, waits)


def test_a_span_is_the_calls_own_text_in_any_file():
    files = {
        "f.h": "\ufeffint f(int n) { return n ? f(n - 1) : 0; }\r\n#define TWICE(x) (f(x) + f(x))\r\n",
        "g.c": "int f(int);\nint g(void) {\treturn /* 递归 😀 */ (f) (1) + f(\n2); }",
        "main.c": '#include "f.h"\n#define ID(x) x\n#define CALL(a, b) a b + 1\nint g(void);\n'
        'int main() { puts("é" "😀"); return ID(1 + g( )) + TWICE(1) + CALL(f, (3)); }',
    }
    listing = read_project(Project(files, "c")).listing
    assert sorted(spanned(listing)) == ["(f) (1)", "f(\n2)", "f(n - 1)", "g( )"]


def expression(dice, depth):
    if not depth:
        return dice.choice(["n", "m", "2", "a[0]", "a[1]", "p->val", "f(n)", "f(m - n)"])
    a, b = (expression(dice, dice.randrange(depth)) for _ in range(2))
    forms = [f"{a} + {b}", f"({a}) * ({b})", f"{a} - ({b})", f"two({a}, {b})", f"f({a})", f"-({a})"]
    return dice.choice(forms)


@pytest.mark.parametrize("seed", range(25))
def test_a_filled_hole_comes_to_what_the_statement_does(seed):
    """`f` changes `a[1]`, so a value of it that is filled in too soon, or too late, shows."""
    text = f"{expression(random.Random(seed), 4)} + f(0)"
    ran = run_own(f"{PRELUDE}int h(int n, int m) {{ return {text}; }} int main() {{ h(3, 5); }}")
    *results, final = [event[2] for event in ran.events if event[0] == "backtrack"]
    called = [event[2] for event in ran.calls[1:]]
    for number, (wait, result) in enumerate(zip(waits_in(ran)[1:], results, strict=True), 1):
        array = [4, 5 + called[:number].count(0), 6]
        rest = wait.removeprefix("return ").replace("□", f"({result})").replace("p->val", "9")
        assert not re.search(r"\b[nm]\b", rest)
        assert value_of(rest, array) == final, (text, wait)


def value_of(text, array):
    """With arguments from right to left, as in C."""

    def f(n):
        array[1] += 1
        return n

    def visit(node):
        match node:
            case ast.Call(func=ast.Name(id=name)):
                given = [visit(each) for each in reversed(node.args)]
                return f(*given) if name == "f" else sum(given)
            case ast.BinOp():
                left, right = visit(node.left), visit(node.right)
                return {ast.Add: left + right, ast.Sub: left - right}.get(
                    type(node.op), left * right
                )
            case ast.UnaryOp():
                return -visit(node.operand)
            case ast.Subscript():
                return array[visit(node.slice)]
        return node.value

    return visit(ast.parse(text, mode="eval").body)
