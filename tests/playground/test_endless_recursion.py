import pytest

from tests.support.playground import run_own

FLOOD = {
    "python": """\
shown = [[0, 0], [0, 0]]
def reveal(i, j):
    if not 0 <= j < 2: return
    shown[i][j] = MARK
    print(i, j)
    reveal(i, j - 1)
    reveal(i, j + 1)
reveal(0, 0)""",
    "c": """\
int shown[2][2];
void reveal(int i, int j) {
    if (j < 0 || j > 1) return;
    shown[i][j] = MARK;
    printf("%d %d", i, j);
    reveal(i, j - 1);
    reveal(i, j + 1);
}
int main() { reveal(0, 0); }""",
}


@pytest.mark.parametrize("language", FLOOD)
@pytest.mark.parametrize(("mark", "visits"), [("0", (0, 3)), ("1", (3, 6))])
def test_the_first_call_made_again_with_nothing_changed_is_named(language, mark, visits):
    ran = run_own(FLOOD[language].replace("MARK", mark), language)
    steps = [step for step, event in enumerate(ran.events, 1) if event[0] == "visit"]
    assert ran.status == "depth-limit"
    assert "reveal(0, 0) is called again" in ran.error
    assert ran.events[-1][3]["cycle"] == [steps[n] for n in visits]
    assert len(ran.calls) < 5000


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "def f(a): f(a[:])\nf([1, [2]])"),
        ("python", "from functools import *\n@cache\ndef f(n): f(n)\nf(1)"),
        ("python", "from collections import *\nclass A:\n def __init__(s): s.seen = defaultdict(set)\n def f(s): s.seen[0].add(1); s.f()\nA().f()"),
        ("python", "import random, time\nn = int(input())\ndef f(): time.sleep(1); f()\nf()"),
        ("python", "def main(): main()\nmain()"),
        ("c", "void f(int *p) { int a[9000]; *p = 1; f(p); } main() { int n; scanf(\"%d\", &n); f(&n); }"),
    ],
)  # fmt: skip
def test_a_repeat_is_found_through_copies_objects_and_pointers(language, source):
    assert "is called again" in run_own(source, language, "1\n").error


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "n = 0\ndef f():\n global n\n n -= 1\n f()\nf()"),
        ("python", "def g():\n n = 0\n def f():\n  nonlocal n\n  n += 1\n  f()\n f()\ng()"),
        ("python", "def f(seen=[]): seen.append(0); f(seen)\nf([0] * 50)"),
        ("python", "class A:\n n = 0\n def f(self): A.n += 1; self.f()\nA().f()"),
        ("python", "def f(): f.n += 1; f()\nf.n = 0\nf()"),
        ("python", "items = iter(range(999))\ndef f(): next(items); f()\nf()"),
        ("python", "items = (n for n in range(999))\ndef f(): next(items); f()\nf()"),
        ("python", "def f(): input(); f()\nf()"),
        ("python", "import random\ndef f(): random.random(); f()\nf()"),
        ("python", "import random\ndef f(): random.Random().random(); f()\nf()"),
        ("python", "import time\ndef f(): time.time(); f()\nf()"),
        ("python", "import turtle\ndef f(): turtle.fd(1); f()\nf()"),
        ("c", "int n; void f() { n++; f(); } main() { f(); }"),
        ("c", "void f() { static int n; n++; f(); } main() { f(); }"),
        ("c", "void f(int *p) { ++*p; f(p); } main() { int n = 0; f(&n); }"),
        ("c", "int **p; void f() { ++**p; f(); } main() { int *n = calloc(1, 4); p = &n; f(); }"),
        ("c", "void f() { rand(); f(); } main() { f(); }"),
        ("c", "void f() { clock(); f(); } main() { f(); }"),
        ("c", "void f() { getchar(); f(); } main() { f(); }"),
    ],
)
def test_no_repeat_is_claimed_where_something_changed(language, source):
    ran = run_own(source, language, "1\n" * 200, max_depth=60)
    assert (ran.status, "cycle" in ran.events[-1][3]) == ("depth-limit", False)


def test_a_deep_recursion_whose_calls_look_alike_runs_to_its_end():
    source = 'int n = 3000; void f() { if (n--) f(); } main() { f(); puts("ok"); }'
    assert run_own(source).output == "ok\n"


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("f(500, -1)", "n fell from 500 to 441. The recursion may only be deep"),
        ("f(5, -2)", "n fell from 5 to -113. It may have passed its base case"),
        ("f(5, 1)", "n rose from 5 to 64. Unless a base case lies further on"),
        ("f(0.5, 1)", "no two of those calls are alike"),
    ],
)
def test_the_limit_on_depth_tells_a_deep_recursion_from_an_endless_one(call, advice):
    source = f"def f(n, by): return n and f(n + by, by)\n{call}"
    assert advice in run_own(source, "python", max_depth=60).error
