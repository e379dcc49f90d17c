import pytest

from solvers.c.errors import CodeError
from solvers.playground.programs import NoEntryError, with_entry
from tests.support.playground import run_own


def program(statements, before=""):
    """The statements are on line 3."""
    return f"{before}\nint main() {{\n{statements}\n}}"


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        ("int a[3] = {0}; a[3] = 1;", "index 3 is outside a, which goes from 0 to 2"),
        ("int m[2][2] = {0}; int j = -1; return m[1][j];", "index -1 is outside m[1]"),
        ("int a[2] = {0}, *p = a + 1; return p[1];", "index 2 is outside a"),
        ('char s[3]; strcpy(s, "abc");', "outside s"),
        ("int total; total += 1;", "total is read before it is set"),
        ("int a[2]; a[0] = 1; return a[1];", "a[1] is read before it is set"),
        ("for (int i = 0; i < 2; i++) { int x; if (i) return x; x = 1; }", "x is read before"),
        ('int n; scanf("%d", &n); return n;', "The input ran out"),
        ("int i = 0; i = i++;", "i is changed and used again"),
        ('int i = 0; printf("%d %d", i++, i);', "i is changed and used again"),
        ("int a[1] = {1, 2};", "more values"),
        ("char c = '墙';", "does not fit in one char"),
        ("struct { int n; char *s; } v = {0}; return (&v.n)[1] & 1;", "a type that it does not"),
        ("int n = 1; goto on; int a[n]; on: a[0] = 1;", "A jump has passed"),
        ("int m[2][2]; int **p = m;", "int[2] * is used as int * *"),
        ("int zero = 0; return 1 % zero;", "Division by zero"),
        ("return half(1) + 1;", "half ended without a return"),
        ("int big = 2147483647; big++;", "2147483648, does not fit in int"),
        ("int n = 32; return 1 << n;", "shift by 32"),
        ("int *p = NULL; *p = 1;", "NULL"),
        ("int *p = malloc(4); free(p); *p = 1;", "no longer exists"),
        ("return *dangling();", "no longer exists"),
        ("char *s = \"abc\"; s[0] = 'x';", "cannot be changed"),
        ('printf("%d", 1.5);', "%d does not go with double"),
        ('printf("%d %d", 1);', "%d has no argument"),
        (
            "struct n { int d; struct n *to; } *p = malloc(sizeof(p));",
            "8 bytes, and one struct n needs 16",
        ),
        ("int *p = malloc(4), *q = realloc(p, 8); *p = 1;", "malloc #1 no longer exists"),
        ("int *p = calloc(1, 4); p = realloc(p, 8); return p[1];", "p[1] is read before"),
        ('char s[3] = "abc"; puts(s);', "The text in s has no"),
        ('char s[3]; strncpy(s, "a", 4);', "outside s"),
        ('printf("100%\\n");', "write %%"),
        ("while (1) getchar();", "keeps asking for input"),
        ("while (1) malloc(1000000);", "out of memory"),
    ],
)
def test_what_c_leaves_undefined_is_stopped_at_its_line(statements, cause):
    before = (
        "int half(int n) { if (n > 1) return n / 2; } int *dangling() { int x = 1; return &x; }"
    )
    ran = run_own(program(statements, before))
    assert (ran.status, ran.line) == ("error", 3)
    assert cause in ran.error


@pytest.mark.parametrize(
    ("typed", "printed"), [("abc x 7", "3 abc x 7"), ("abcd x 7", "0 - - 0"), ("a", "1 a - 0")]
)
def test_scanf_s_takes_the_room_after_text_and_reads_nothing_that_does_not_fit(typed, printed):
    statements = """char s[4] = "-", c = '-'; int n = 0;
        int got = scanf_s("%s %c %d", s, (unsigned)sizeof(s), &c, 1, &n);
        printf("%d %s %c %d", got, s, c, n);"""
    assert run_own(program(statements), typed=typed).output == printed


def test_input_that_does_not_fit_is_named_as_the_cause():
    ran = run_own(program('int a, b; scanf("%d,%d", &a, &b); return b;'), typed="3 4")
    assert ran.error == "b is read before it is set. The input does not fit scanf's format."


@pytest.mark.parametrize("own", ["", "typedef enum { FALSE, TRUE } BOOL;"])
def test_what_windows_courses_write_runs(own):
    before = f"""#include "stdafx.h"
    #include <Windows.h>
    {own} const int N = 2; __int64 big[N][N]; BOOL yes() {{ return TRUE; }}"""
    statements = """char a[9], b[9]; SetConsoleOutputCP(65001); big[1][1] = 5000000000;
    printf_s("%I64d %d %s %s", big[1][1], yes(), itoa(-12, a, 10), itoa(5, b, 2));"""
    source = program(f"{statements} puts(gets_s(a, 9));", before)
    source = source.replace("main()", "_tmain(int argc, _TCHAR *argv[])")
    assert run_own(source, typed="in\n").output == "5000000000 1 -12 101in\n"


def test_a_frame_tells_the_nodes_of_a_list_apart():
    before = """struct n { struct n *to; char d; };
    void walk(struct n *p) { if (p) walk(p->to); }"""
    statements = """struct n *a = malloc(sizeof *a); a->d = 'A'; a->to = malloc(sizeof *a);
    a->to->to = NULL; walk(a);"""
    calls = run_own(program(statements, before)).calls
    assert [call[3] for call in calls] == [({"ref": 0},), ({"ref": 1},), ("NULL",)]


def test_a_missing_result_that_is_not_used_is_no_fault():
    assert run_own(program('f(); system("pause");', "int f() {}")).status == "done"


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        ("goto end;", "has no label end"),
        ("a: a: goto a;", "a is declared twice"),
        ("case 1: ;", "not inside a switch"),
        ("int n = 1; n(2);", "int is not a function"),
        ("main = 0;", "main is not a variable"),
        ("struct s { struct s inner; };", "size of struct s is not known"),
        ("struct { char c : 9; } s;", "cannot be a field of 9 bits"),
        ("int n = 2; static int a[n];", "must be a constant"),
        ("int n = 2; static int *p = &n;", "must start as a constant"),
        pytest.param("for (;;) " * 25 + ";", "nested too deeply", id="loops"),
        pytest.param("(" * 1000 + "1" + ")" * 1000 + ";", "nested too deeply", id="brackets"),
        ("int a[-1];", "cannot have -1 elements"),
        ("COORD c;", "COORD is not a type"),
        ("retrun main;", "retrun is not a type or a keyword"),
        ("struct n { int v; n *next; };", "C needs struct n here"),
        ("void swap(int &a);", "is C++. Pass a pointer"),
        ('int n; sscanf("1", "%d", n);', "Put & before"),
        ("long double x;", "long double is not supported"),
        ("struct s { int a; } v = 1;", "Treating int as struct s"),
        ("x = 1;", "x has not been declared"),
        ("int x; int x;", "x is declared twice"),
        ("int x = 1\nreturn x;", "; seems to be missing"),
        ("if (1 {}", "( is never closed"),
        ('puts("abc);', '" is never closed'),
        ("abs(1, 2);", "abs takes 1 arguments, and is given 2"),
        ("break;", "not inside a loop"),
        ("#include <iostream>", "<iostream> is C++, and this program is read as C"),
        ("#include <graphics.h>", '"graphics.h" is not supported'),
        ('int n; scanf("%d", n);', "Put & before"),
        ('int n, m; scanf_s("%d %d", &n, m);', "Put & before"),
        ('char s[9]; scanf("%s", s, 9);', "Put & before"),
        ("int x = 1；", '"；" cannot stand outside'),
    ],
)
def test_what_cannot_be_run_is_named_with_its_line(statements, cause):
    with pytest.raises(CodeError) as refusal:
        run_own(program(statements))
    assert (refusal.value.line, cause in str(refusal.value)) == (3, True), refusal.value


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("c", "long f(int n) { return n ? n * f(n - 1) : 1; }"),
        ("python", "def f(n):\n return n * f(n - 1) if n else 1"),
    ],
)
def test_with_nothing_to_start_it_a_program_asks_what_to_call(language, source):
    with pytest.raises(NoEntryError, match=r"f\([n5]\)"):
        run_own(source, language)
    assert run_own(with_entry(source, language, "f(15)"), language).output == "1307674368000\n"
