import json
from itertools import count

import pytest

from solvers.playground import counting
from solvers.playground.project import Project
from solvers.playground.worker import Worker
from solvers.tracing.environment import Environment

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
MEMO = """
def fib(n):
    if n not in memo:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]
def fill():
    memo.update({0: 0, 1: 1})
def main():
    fill()
    print(fib(20))
memo = {}
if __name__ == "__main__":
    main()
"""
C_MEMO = """#include <stdio.h>
void clear(int memo[]) { for (int i = 0; i < 50; i++) memo[i] = -1; }
int fib(int n, int memo[]) {
    if (memo[n] < 0) memo[n] = n < 2 ? n : fib(n - 1, memo) + fib(n - 2, memo);
    return memo[n];
}
void show(int memo[]) { printf("%d\\n", fib(20, memo)); }
int main(void) {
    int memo[50]; /* fib(3); { */
    if (1) puts("fib(n) };"); else puts("");
    clear(memo); show(memo);
    return 0;
}
"""
C_SUM = "int sum(int a[], int n) { return n ? a[0] + sum(a + 1, n - 1) : 0; }"
GENERATOR = "def down(n):\n    if n:\n        yield n\n        yield from down(n - 1)\n"


def counted(source, call, n, language="python", **files):
    sent = []
    main = "main.c" if language == "c" else "main.py"
    order = Project(files | {main: source}, language, main).as_draft("", Environment())
    order |= {"do": "count", "call": call, "n": n, "endsInput": False}
    Worker(sent.append, "{}").handle(json.dumps(order))
    return json.loads(sent[-1])


@pytest.mark.parametrize(
    ("source", "call", "language", "calls", "depth"),
    [
        (FIB, "fib(n)", "python", 177, 10),
        (FIB + "for i in range(5):\n    print(fib(i))", "fib(n=n)", "python", 177, 10),
        (MEMO, "fib(n)", "python", 19, 10),
        (f"from functools import cache\n@cache\n{FIB}print(fib(20))", "fib(n)", "python", 19, 10),
        (f"from functools import cache\n{FIB}fib = cache(fib)\nfib(9)", "fib(n)", "python", 19, 10),
        (MEMO.replace("print(fib(20))", "for f in [fib]: f(20)"), "fib(n)", "python", 19, 10),
        (GENERATOR, "list(down(n))", "python", 11, 11),
        (C_MEMO, "fib(n, memo)", "c", 19, 10),
        (C_SUM, "sum(shuffled(n), n);", "c", 11, 11),
        ("int len(char *s) { return *s ? 1 + len(s + 1) : 0; }", "len(letters(n))", "c", 11, 11),
    ],
)
def test_only_the_call_is_counted_with_its_setting_up_and_an_empty_memo(
    source, call, language, calls, depth
):
    found = counted(source, call, 10, language)
    assert (found["status"], found["calls"], found["depth"]) == ("done", calls, depth)


def test_the_function_may_be_in_another_file():
    found = counted("from maths import fib\nprint(fib(3))", "fib(n)", 5, **{"maths.py": FIB})
    assert (found["calls"], found["depth"]) == (15, 5)


def test_both_languages_get_the_same_data_and_a_string_keeps_its_n():
    in_python = counting.call_at("f(shuffled(n), 'n', a.n, n - 1)", 5, "python")
    numbers = in_python[3 : in_python.index("]")]
    assert in_python == f"f([{numbers}], 'n', a.n, 5 - 1)"
    assert sorted(numbers.split(", ")) == list("12345") != numbers.split(", ")
    assert counting.call_at("f(shuffled(n))", 5, "c") == f"f((int[]){{{numbers}}})"


@pytest.mark.parametrize(
    ("source", "call", "reason"),
    [
        ("def f(n):\n    return 1 // (n - 3)", "f(n)", "ZeroDivisionError"),
        ("def f(n):\n    return f(n + 1)", "f(n)", "The stack grew past 1,000 frames"),
        ("def f(n):\n    return input()", "f(n)", "waits for input"),
        (FIB, "fob(n)", "NameError"),
        (FIB, "abs(n)", "did not reach any function"),
    ],
)
def test_a_failure_has_its_reason_and_no_numbers(source, call, reason):
    found = counted(source, call, 3)
    assert (found["status"], found["calls"]) == ("failed", 0)
    assert reason in found["reason"]


def test_a_bad_call_is_refused():
    assert counted(FIB, "fib(n", 3)["text"] == "The call is not valid Python."
    assert "up to 2,000 items" in counted(FIB, "fib(ascending(n))", 10**9)["text"]


def test_a_run_is_cut_off_by_steps(monkeypatch):
    monkeypatch.setattr(counting, "MAX_STEPS", 5000)
    found = counted(FIB, "fib(n)", 40)
    assert (found["status"], found["calls"]) == ("cut-off", 0)
    assert "5,000 steps" in found["reason"]


@pytest.mark.parametrize(
    ("source", "language"), [(FIB, "python"), ("void fib(int n) { while (n) n = 1; }", "c")]
)
def test_a_run_is_cut_off_by_time(source, language):
    program, line = counting.prepare(Project.of_source(source, language), "fib(n)", 40)
    found = counting.count(program, line, Environment(), 1000, count().__next__)
    assert (found.status, found.calls) == ("cut-off", 0)
    assert "5 seconds" in found.reason.localize()
