"""gcc is the judge."""

import itertools
import random
import re
from pathlib import Path

import pytest

from solvers.examples import example
from solvers.examples.index import BOARD_PROGRAMS
from tests.support.playground import run_own, under_gcc

PROGRAMS = [
    *Path(__file__).with_name("programs").glob("*.c"),
    *(example.PROGRAMS / name for name in BOARD_PROGRAMS if name.endswith(".c")),
]
KINDS = [
    "char",
    "unsigned char",
    "short",
    "int",
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "_Bool",
    "double",
    "float",
]
SIGNS = "+ - * / % & | ^ << >> < <= > >= == != && ||".split()
SHARED = "u.whole u.halves[a%2] u.bits.low u.bits.high ((byte*)grid)[g%48]".split()
SANITIZED = (
    "-w",
    "-fsanitize=undefined,float-cast-overflow",
    "-fno-sanitize=shift-base",
    "-fno-sanitize-recover",
)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_program_prints_what_it_does_under_gcc(path, tmp_path):
    source, inputs = path.read_text(encoding="utf-8"), path.with_suffix(".txt")
    typed = inputs.read_text() if inputs.exists() else ""
    ran = run_own(source, typed=typed)
    assert (ran.error, ran.output) == (None, under_gcc(source, tmp_path, typed))


def expression(dice, names, depth):
    if depth == 0:
        edge = dice.choice(
            ["2147483647", "4294967295u", "-128", "255", "3000000000", "1L", "'a'", "0.5"]
        )
        return dice.choice([*dice.sample(names, 3), str(dice.randint(0, 9)), f"({edge})"])
    a, b, c = (expression(dice, names, dice.randrange(depth)) for _ in range(3))
    sign = dice.choice(SIGNS)
    if sign in {"%", "&", "|", "^", "<<", ">>"}:
        a, b = (f"({dice.choice(KINDS[:9])})({each})" for each in (a, b))
    forms = [f"({a} {sign} {b})"] * 6 + [
        f"({a} ? {b} : {c})",
        f"({dice.choice(KINDS)})({a})",
        f"(-{a})",
        f"(!{a})",
    ]
    return dice.choice(forms)


@pytest.mark.parametrize("seed", range(4))
def test_random_expressions_have_gccs_values_and_only_undefined_ones_stop(seed, tmp_path):
    dice, names = random.Random(seed), [f"v{n}" for n in range(12)]
    head = "#include <stdio.h>\n" + "".join(
        f"{dice.choice(KINDS)} {n} = {dice.randint(-9, 99)};" for n in names
    )
    defined, stopped = [], 0
    for _ in range(150):
        text = expression(dice, names, 4)
        statement = f'printf("%.17g %d\\n", (double)({text}) + 0.0, (int)sizeof({text}));\n'
        ran = run_own(f"{head} int main() {{ {statement} }}")
        if ran.error:
            assert "undefined" in ran.error
            stopped += 1
        elif "nan" not in ran.output:
            defined.append((statement, ran.output))
    assert stopped < 40
    whole = f"{head} int main() {{ {''.join(statement for statement, _ in defined)} }}"
    printed = under_gcc(whole, tmp_path, flags=SANITIZED).splitlines(keepends=True)
    assert [
        (statement, line) for (statement, _), line in zip(defined, printed, strict=True)
    ] == defined


def statements(dice, depth, labels, in_loop=False):
    """`labels` gives numbers for labels. Each GOTO is left for the caller to aim."""

    def place():
        return dice.choice("a b g *p s.x grid[a%3][b%4] s.list[g%2] q->x".split() + SHARED)

    def value():
        return f"((unsigned){place()} {dice.choice('+-*^|')} {dice.choice([place(), str(dice.randint(1, 9))])})"

    def one():
        inner = depth and statements(dice, depth - 1, labels, in_loop)
        body, k = depth and statements(dice, depth - 1, labels, True), f"k{depth}"
        forms = [
            f"{place()} {dice.choice(['=', '+=', '^=', '*='])} {value()};",
            f"({place()})++;",
            f'printf("%u ", {value()});',
        ]
        forms += [
            f"p = &{dice.choice(['a', 'g', 'grid[1][2]', 's.x'])};",
            f"if (n) {{ unsigned r = f(n - 1, {value()}); b += r; }}",
        ]
        forms += [
            f"if (jumps > 0 && {value()} % 3) {{ jumps--; GOTO; }}",
            f"{place()} = mixes[{value()} % 2]({value()}, {value()});",
            f"qsort(grid, {dice.choice(['12, 4', '3, 16', '6, 8'])}, by_digit);",
            "b += memcmp(grid[a % 3], &u, sizeof u) > 0;",
        ]
        forms += [f"if ({value()} % 3 == 0) {dice.choice(['break', 'continue'])};"] * in_loop
        if depth:
            forms += [
                f"if ({value()} & 1) {{ {inner} }} else {{ {statements(dice, depth - 1, labels, in_loop)} }}",
                f"for ({k} = 0; {k} < 3; {k}++) {{ {body} }}",
                f"{{ {k} = 2; while ({k}-- > 0) {{ {body} }} }}",
                f"{{ {k} = 0; do {{ {body} }} while (++{k} < 2); }}",
                f"switch ({value()} % 4) {{ case 0: {{ {inner} }} case 2: g++; break; default: a--; }}",
            ]
        return f"label{next(labels)}: " * (dice.random() < 0.3) + dice.choice(forms)

    return "\n".join(one() for _ in range(dice.randint(2, 4)))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_program_prints_what_it_does_under_gcc(seed, tmp_path):
    dice, labels = random.Random(seed), itertools.count()
    source = f"""#include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    typedef unsigned char byte;
    union {{ unsigned whole; unsigned short halves[2]; struct {{ unsigned low : 5, high : 9; }} bits; }} u;
    unsigned sum(unsigned a, unsigned b) {{ return a + b; }}
    unsigned gap(unsigned a, unsigned b) {{ return a - b; }}
    unsigned (*mixes[])(unsigned, unsigned) = {{sum, gap}};
    int by_digit(const void *a, const void *b) {{ return *(byte *)a % 3 - *(byte *)b % 3; }}
    unsigned g = 1, grid[3][4] = {{1, 2, 3, 4, 5}};
    struct pair {{ unsigned x, list[2]; }} far, *q = &far;
    unsigned f(int n, unsigned a) {{
        unsigned b = 7, *p = &b;
        struct pair s = {{a, {{2}}}};
        int jumps = 6, k1 = 0, k2 = 0, k3 = 0;
        {statements(dice, 3, labels)}
        {statements(dice, 2, labels)}
        label_end: return a + b + s.x + *p;
    }}
    int main() {{ unsigned r = f(1, 5); printf("%u %u %u\\n", r, g, far.x); }}"""
    targets = re.findall(r"(label\w+):", source)
    source = re.sub("GOTO", lambda _: f"goto {dice.choice(targets)}", source)
    assert run_own(source).output == under_gcc(source, tmp_path, flags=SANITIZED)


def test_a_sum_of_two_thousand_terms(tmp_path):
    dice = random.Random(0)
    terms = "".join(dice.choice([" + a[n]", " - n * 3", " + 7", " + (n > 0)"]) for _ in range(2000))
    source = (
        f'#include <stdio.h>\nint main() {{ int n = 1, a[] = {{1, 2}}; printf("%d", n{terms}); }}'
    )
    assert run_own(source).output == under_gcc(source, tmp_path)


def test_the_calls_that_qsort_makes_are_traced():
    source = """int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
    int main() { int a[] = {3, 1, 2};
        qsort(a, 3, sizeof(int), order); }"""
    calls = [(call[1], [each["at"] for each in call[3]]) for call in run_own(source).calls]
    assert calls == [(3, [1, 2]), (3, [0, 1]), (3, [0, 2])]
