"""gcc is the judge."""

import random
from pathlib import Path

import pytest

from solvers import playground
from tests.support.playground import run_own, under_gcc

PROGRAMS = [
    *Path(__file__).with_name("programs").glob("*.c"),
    *Path(playground.__file__).with_name("examples").glob("*.c"),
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


def statements(dice, depth, in_loop=False):
    def place():
        return dice.choice(
            ["a", "b", "g", "*p", "s.x", "grid[a % 3][b % 4]", "s.list[g % 2]", "q->x"]
        )

    def value():
        return (
            f"({place()} {dice.choice('+-*^|')} {dice.choice([place(), str(dice.randint(1, 9))])})"
        )

    def one():
        inner = depth and statements(dice, depth - 1, in_loop)
        body, k = depth and statements(dice, depth - 1, True), f"k{depth}"
        forms = [
            f"{place()} {dice.choice(['=', '+=', '^=', '*='])} {value()};",
            f"({place()})++;",
            f'printf("%u ", {value()});',
        ]
        forms += [
            f"p = &{dice.choice(['a', 'g', 'grid[1][2]', 's.x'])};",
            f"if (n) {{ unsigned r = f(n - 1, {value()}); b += r; }}",
        ]
        forms += [f"if ({value()} % 3 == 0) {dice.choice(['break', 'continue'])};"] * in_loop
        if depth:
            forms += [
                f"if ({value()} & 1) {{ {inner} }} else {{ {statements(dice, depth - 1, in_loop)} }}",
                f"for (int {k} = 0; {k} < 3; {k}++) {{ {body} }}",
                f"{{ int {k} = 2; while ({k}--) {{ {body} }} }}",
                f"{{ int {k} = 0; do {{ {body} }} while (++{k} < 2); }}",
                f"switch ({value()} % 4) {{ case 0: {{ {inner} }} case 2: g++; break; default: a--; }}",
            ]
        return dice.choice(forms)

    return "\n".join(one() for _ in range(dice.randint(2, 4)))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_program_prints_what_it_does_under_gcc(seed, tmp_path):
    dice = random.Random(seed)
    source = f"""#include <stdio.h>
    unsigned g = 1, grid[3][4] = {{1, 2, 3, 4, 5}};
    struct pair {{ unsigned x, list[2]; }} far, *q = &far;
    unsigned f(int n, unsigned a) {{
        unsigned b = 7, *p = &b;
        struct pair s = {{a, {{2}}}};
        {statements(dice, 3)}
        {statements(dice, 2)}
        return a + b + s.x + *p;
    }}
    int main() {{ unsigned r = f(1, 5); printf("%u %u %u\\n", r, g, far.x); }}"""
    assert run_own(source).output == under_gcc(source, tmp_path, flags=SANITIZED)
