"""Undefined behaviour stops a run, which may then go on as a compiled program usually would."""

import pytest

from tests.support.playground import run_own, under_gcc

BEFORE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int find(int n) { if (n > 5) return n; find(n + 2); } int corner(int g[][3]) { return g[-1][1]; }
void say() { printf("%d ", 12); } int play() { say(); } struct pair { int list[2], after; };"""
LINE = 7


def program(statements):
    return f"{BEFORE}\nint main() {{\n{statements}\n}}"


def warned_lines(ran):
    return [event[1] for event in ran.events if event[0] == "warning"]


def goes_on(source):
    stopped = run_own(source)
    assert stopped.events[-1][3].get("can_go_on"), stopped.error
    ran = run_own(source, environment={"keep_going": True})
    assert (ran.status, warned_lines(ran)) == ("done", [stopped.line])
    return ran.output


def test_where_gcc_is_sure_a_run_that_goes_on_prints_what_gcc_does(tmp_path):
    statements = [
        'int g[2][3] = {1, 2, 3, 4, 5, 6}, j = 3; printf("%d %d", g[0][j], g[1][-j]);',
        'int g[2][3] = {0}, j = 4; g[0][j] = 7; printf("%d", g[1][1]);',
        'struct { int g[2][2]; } s = {1, 2, 3, 4}; int j = 2; printf("%d", s.g[0][j]);',
        'int n = 2147483647; long m = 1L << 62; n += 2; m *= 2; printf("%d %ld", n, m);',
        'int n = 33; double d = 1e30; printf("%d %d %ld", 1 << n, (int)d, (long)d);',
        'printf("%d", find(1));',
        'printf("%d", play());',
        'char *s = malloc(2); strcpy(s, "abcd"); printf("%s", s);',
        'int *a = malloc(3); a[0] = 4; a[2] = 5; printf("%d", a[0] + a[2]);',
        'int a = 1, b = 2; a ^= b ^= a ^= b; printf("%d %d", a, b);',
        'int a[2][1] = {{1, 2}, {3}}; char s[2] = "abc"; printf("%d %c", a[1][0], s[1]);',
        "printf(\"%d\", '墙');",
        'char c = 120; printf("%d", c == "x");',
    ]
    whole = program("".join(f'{{ {each} puts(""); }}' for each in statements))
    printed = [goes_on(program(each)) for each in statements]
    assert printed == under_gcc(whole, tmp_path).splitlines()


@pytest.mark.parametrize(
    ("statements", "printed"),
    [
        ('int n; double d[1]; char *p; printf("%d %g %d", n, d[0], !p);', "0 0 1"),
        ('int a[2] = {1, 2}; for (int i = -2; i < 4; i++) printf("%d", a[i]);', "001200"),
        ('int x = 1, a[1], y = 2; a[-1] = a[1] = 9; printf("%d %d %d", x, y, a[1]);', "1 2 9"),
        ('struct pair s = {1, 2, 3}; s.list[2] = 9; printf("%d %d", s.after, s.list[2]);', "3 9"),
        ('struct pair s[1] = {1, 2, 3}, t = s[-1]; printf("%d", t.after);', "0"),
        ('int *p = malloc(4); *p = 5; free(p); printf("%d", *p);', "0"),
        ('char s[2] = "ab"; printf("%s", s);', "ab"),
        ('goto on; int n = 5; on: printf("%d", n);', "0"),
    ],
)
def test_what_is_unset_or_outside_is_zero_and_no_write_reaches_another_variable(
    statements, printed
):
    assert goes_on(program(statements)) == printed


def test_a_warning_is_at_the_line_that_earned_it():
    source = program("int g[1][3] = {0}, n;\ncorner(g); corner(g);\nreturn n;")
    assert warned_lines(run_own(source, environment={"keep_going": True})) == [4, LINE + 2]


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        ("int *p = NULL; return *p;", "NULL"),
        ("int zero = 0; return 1 / zero;", "Division by zero"),
        ("int n = -2147483647 - 1, m = -1; return n / m;", "does not fit"),
        ("int a[1] = {0}; return a[50000000];", "outside a"),
        ("return *(int *)1234;", "not the address of anything"),
        ("char *s = \"a\"; *s = 'b';", "cannot be changed"),
        ("void (*f)(void) = NULL; f();", "does not point at a function"),
        ("((int (*)(double))find)(1);", "find is int (int), and is called as int (double)"),
    ],
)
def test_what_a_compiled_program_would_not_survive_always_stops(statements, cause):
    for keep_going in (False, True):
        ran = run_own(program(statements), environment={"keep_going": keep_going})
        assert (ran.line, "can_go_on" in ran.events[-1][3]) == (LINE, False)
        assert cause in ran.error


@pytest.mark.parametrize("array", ["int a[100000]", "int a[n]", "struct { int a[100000]; } s"])
def test_a_frames_arrays_count_toward_the_stacks_limit(array):
    ran = run_own(f"void f(int n) {{ {array}; f(n + 1); }} int main() {{ f(100000); }}")
    assert (ran.status, len(ran.calls)) == ("depth-limit", 21)


def test_the_stack_has_its_room_back_after_a_call_or_a_turn_of_a_loop():
    source = """void f(int n) { for (int i = 0; i < 9; i++) { int a[500000]; } if (n) f(n - 1); }
    int main() { for (int i = 0; i < 3; i++) f(1); }"""
    assert run_own(source).status == "done"
