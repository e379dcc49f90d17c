"""Prints runs to ask questions about, with what Python asks about the built-in ones."""

import json
import random

from solvers import catalogue
from solvers.examples.index import EXAMPLES
from solvers.i18n import Message
from solvers.questions.misconceptions import MISCONCEPTIONS
from solvers.questions.selection import telling_kinds
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.listing import describe
from tests.support import cpp_programs
from tests.support.playground import run_own
from tests.support.running import all_events

ASKED_STEPS = 150
SUM_DIGITS = """\
def sum_digits(n):
    if n < 10:
        return n
    return n % 10 + sum_digits(n // 10)
"""
PROGRAMS = {
    "pasted.python": SUM_DIGITS + "print(sum_digits(472))",
    "pasted.c": """\
int sum_digits(int n) {
    if (n == 0) return 0;
    int rest = sum_digits(n / 10);
    return rest + n % 10;
}
int main(void) { return sum_digits(472); }
""",
    "dropped.python": SUM_DIGITS.replace("return n % 10 +", "n % 10 +") + "sum_digits(472)",
    "endless.python": "def f(n):\n    return f(n)\nf(3)",
    "no-base.python": "def f(n):\n    return n * f(n - 1)\nf(3)",
    "too-deep.python": "def f(n):\n    return 0 if n == 0 else f(n - 1)\nf(10**6)",
    "reverse.python": """\
def reverse(s):
    if len(s) < 2:
        return s
    return reverse(s[1:]) + s[0]
print(reverse("stop"))
""",
    "palindrome.python": """\
def is_palindrome(s):
    if len(s) < 2:
        return True
    return s[0] == s[-1] and is_palindrome(s[1:-1])
print(is_palindrome("racecar"))
""",
    "lists.python": """\
def subsets(items):
    if not items:
        return [[]]
    rest = subsets(items[1:])
    return rest + [[items[0]] + each for each in rest]
print(subsets([1, 2, 3]))
""",
    "yields.python": """\
def down(n):
    if n:
        yield n
        yield from down(n - 1)
print(list(down(3)))
""",
    "raises.python": """\
def f(n):
    print(n)
    return 1 // n + f(n - 1)
try:
    f(2)
except ZeroDivisionError:
    print("caught")
""",
    "passes-error.python": """\
def f(n):
    if n == 0:
        raise ValueError
    if n == 1:
        f(0)
    try:
        f(n - 1)
    except ValueError:
        print("caught by", n)
        f(n - 2) if n == 3 else print("end")
f(3)
""",
    "truth.c": """\
#include <stdbool.h>
int odd(int n) { return n < 2 ? n : odd(n - 2); }
bool is_odd(int n) { return odd(n); }
int main(void) { return is_odd(4); }
""",
    "prints-on.c": """\
#include <stdio.h>
void down(int n) {
    printf("%d\\n", n);
    down(n - 1);
}
int main(void) { down(3); }
""",
    "crashes.python": """\
def show(items, i):
    if i > 0:
        print(items[i])
    show(items, i + 1)
show([7, 8, 9], 0)
""",
    "method.python": """\
class Node:
    def __init__(self, value, *kids):
        self.value, self.kids = value, kids
    def total(self):
        return self.value + sum(kid.total() for kid in self.kids)
Node(1, Node(2, Node(3)), Node(3)).total()
""",
    "builds.python": """\
class Node:
    def __init__(self, value, rest):
        self.value, self.rest = value, rest
def chain(n):
    if n == 0:
        return Node(0, None)
    return Node(n, chain(n - 1))
chain(2)
""",
    "cached.python": """\
from functools import cache
@cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
fib(4)
""",
    "same-name.python": """\
left = 3
def go():
    global left
    left -= 1
    if left == 0:
        return
    go()
go()
""",
    "random.python": """\
from random import randint
def roll(n):
    if n == 0:
        return 0
    return randint(1, 6) + roll(n - 1)
print(roll(3))
""",
    "random.c": """\
#include <stdlib.h>
int roll(int n) {
    if (n == 0) return 0;
    int die = rand() % 6 + 1;
    return die + roll(n - 1);
}
int main(void) { return roll(3); }
""",
    "drawn-first.python": "import random\n"
    + SUM_DIGITS
    + "n = random.randint(111, 119)\nsum_digits(n)",
    "input.python": """\
def total(n):
    if n == 0:
        return 0
    return int(input()) + total(n - 1)
print(total(3))
""",
}


def generated(dice):
    """A recursion of one or two calls, with prints and changes to a list around them."""

    def work():
        return dice.choice(["pass", "print(n)", "print('at', n * 2)", "a.append(n)", "a[0] += n"])

    second = dice.choice(["1", "f(n - 2, a)", "f(n // 2, a)"])
    body = [work(), "x = f(n - 1, a)", work(), f"y = {second}", work()]
    result = dice.choice(["x + y", "n * x - y", "max(x, y) + 1", "x"])
    base = (
        f"    if n < {dice.randint(1, 2)}:\n        {work()}\n        return {dice.randint(0, 3)}\n"
    )
    lines = "".join(f"    {line}\n" for line in [*body, f"return {result}"])
    return f"def f(n, a):\n{base}{lines}print(f({dice.randint(2, 4)}, [0]))"


def program_run(name, source):
    language = name.partition(".")[2]
    ran = run_own(source, language, typed="4\n5\n6\n", environment={"echoes": True})
    return {
        "header": {"listing": describe(ran.listing), "boards": ran.boards},
        "events": ran.events,
    }


def solver_run(solver, grid, **options):
    program = catalogue.prepare(solver, grid, options)
    events, kinds = all_events(program, 20_000), catalogue.SOLVERS[solver].questions
    cursor, asked = TraceCursor(program.header(), [events]), []
    while cursor.step <= ASKED_STEPS and cursor.advance():
        for kind in telling_kinds(cursor, kinds):
            if (question := kind.ask(cursor)) and not question.is_idle:
                asked.append(question.describe(Message.localize))
    return {"header": program.header(), "events": events, "asked": asked}


dice = random.Random(1)
sources = PROGRAMS | {f"generated-{number}.python": generated(dice) for number in range(25)}
sources |= {
    f"{name}.{language}": example.source(language)
    for name, example in EXAMPLES.items()
    for language in ("python", "c")
}
sources |= {f"{name}.cpp": source for name, source in cpp_programs.PROGRAMS.items()}
MAZE = "S..#/.#../..#./#..E"
solvers = {
    "all-paths": solver_run("all-paths", MAZE),
    "first-path": solver_run("first-path", MAZE),
    "depth-first": solver_run("depth-first", "S../.##/..E"),
    "no exit": solver_run("first-path", "S.#/..#/##E"),
    "overflow": solver_run("all-paths", "S.#/###/##E", bug="no-mark"),
    "reveal": solver_run("reveal", "...*/..../*...", click="0,0"),
}
print(
    json.dumps(
        {
            "programs": {name: program_run(name, source) for name, source in sources.items()},
            "solvers": solvers,
            "misconceptions": [vars(each) for each in MISCONCEPTIONS],
        }
    )
)
