"""Short programs that are each awkward for a worksheet in one way, by file name."""

from solvers.tracing.trace_file import playground_head
from tests.support.playground import run_own

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n\n"

PROGRAMS = {
    "fib.py": FIB + "print(fib(5))\n",
    "fib.c": "int fib(int n) {\n    return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\n"
    "int main(void) { return fib(3); }\n",
    "silent.py": FIB + "fib(3)\n",
    "levels.py": FIB + "print(fib(8))\n",
    "large.py": FIB + "print('start')\nprint(fib(11))\n",
    "cached.py": f"from functools import cache\n\n@cache\n{FIB}print(fib(4))\n",
    "chance.py": f"import random\n{FIB}print(fib(random.randint(2, 4)))\n",
    "two.py": FIB + "def down(n):\n    return n and down(n - 1)\n\nprint(fib(2))\nprint(down(2))\n",
    "no_calls.py": "for i in range(30):\n    print(i)\n",
    "found.py": """\
def find(n):
    return "found" if n == 0 else find(n - 1)

print(find(6))
""",
    "mutual.py": """\
def is_even(n):
    return n == 0 or is_odd(less(n))

def is_odd(n):
    return n != 0 and is_even(less(n))

def less(n):
    return n - 1

print(is_even(2))
""",
    "raises.py": """\
def down(n):
    if n == 0:
        raise ValueError("zero")
    try:
        return down(n - 1)
    except ValueError:
        if n == 1:
            raise
        return n

print(down(2))
""",
    "yields.py": """\
def count(n):
    if n > 0:
        yield from count(n - 1)
        yield n

for each in count(2):
    print(each)
""",
    "error.py": """\
def share(n):
    print(n)
    return 6 // n + share(n - 1)

share(1)
""",
    "error.c": """\
int share(int n) { return n ? share(n - 1) : 6 / n; }
int main(void) { return share(1); }
""",
    "endless.py": """\
def down(n):
    print(n)
    return down(n - 2) if n else 0

down(3)
""",
    "method.py": """\
class Node:
    def __init__(self, value, rest=None):
        self.value, self.rest = value, rest

    def total(self):
        return self.value + (self.rest.total() if self.rest else 0)

print(Node(1, Node(2)).total())
""",
    "path.py": """\
def choose(n, path):
    if n > 0:
        path.append(n)
        choose(n - 1, path)
        path.pop()
        choose(n - 1, path)

choose(1, [])
""",
    "in_place.c": """\
void reverse(int a[], int lo, int hi) {
    if (lo >= hi) return;
    reverse(a, lo + 1, hi - 1);
    int first = a[lo];
    a[lo] = a[hi];
    a[hi] = first;
}
int main(void) { int data[] = {1, 2, 3, 4}; reverse(data, 0, 3); }
""",
}


def sheet_run(name):
    """However it ends."""
    run = run_own(PROGRAMS[name], "c" if name.endswith(".c") else "python", max_depth=50)
    head = playground_head(run.listing, run.boards)
    return {"header": {"listing": head["listing"], "boards": head["boards"]}, "events": run.events}
