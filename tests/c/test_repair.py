import re
from pathlib import Path

import pytest

from solvers.c.errors import CodeError
from solvers.playground.mending import repair_for
from tests.support.playground import run_own

PROGRAMS = Path(__file__).with_name("programs")
WIDE = str.maketrans({sign: chr(ord(sign) + 0xFEE0) for sign in "(),;=<>{}[]!"})


def outside_text(source, change):
    parts = re.split(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|//.*|/\*.*?\*/)""", source)
    return "".join(part if index % 2 else change(part) for index, part in enumerate(parts))


DAMAGE = {
    "full-width": lambda source: outside_text(source, lambda code: code.translate(WIDE)),
    "curly quotes": lambda source: re.sub(
        r"'(\\?.)'", r"‘\1’", re.sub(r'"([^"\n]*)"', r"“\1”", source)
    ),
    "non-breaking spaces": lambda source: source.replace(" ", "\xa0"),
    "breaks lost": lambda source: source.replace("\n", ""),
    "breaks and indents lost": lambda source: re.sub(r"\n\s*", "", source),
    "line numbers": lambda source: "\n".join(
        f"{number:3} {line}" for number, line in enumerate(source.splitlines(), 1)
    ),
    "numbers below": lambda source: source + "\n".join(map(str, range(1, 40))),
    "a blog's notice": lambda source: source + "————————\n版权声明：略\n原文链接：略\n",
}
DAMAGE["all of it"] = lambda source: DAMAGE["breaks and indents lost"](
    DAMAGE["curly quotes"](DAMAGE["full-width"](source))
)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["maze.c", "mines.c", "memory.c"])
def test_damaged_code_is_refused_and_its_repair_runs_as_the_original(name, damage):
    source = (PROGRAMS / name).read_text(encoding="utf-8")
    damaged = DAMAGE[damage](source)
    with pytest.raises(CodeError):
        run_own(damaged)
    mended = repair_for(damaged, "c")
    assert run_own(mended).output == run_own(source).output
    assert max(map(len, mended.split("\n"))) < 130
    assert repair_for(source, "c") is None


def test_a_repair_is_laid_out_a_statement_to_a_line():
    damaged = '#include <stdio.h>#define N 2void f(int n){if(n<N)f(n+1);// 递归elseprintf("%d",n);}'
    assert repair_for(damaged, "c").split("\n") == [
        "#include <stdio.h>",
        "#define N 2",
        "void f(int n){",
        "    if(n<N)",
        "        f(n+1);  // 递归",
        "    else",
        '        printf("%d",n);',
        "}",
        "",
    ]


def test_python_is_mended_outside_its_strings_and_comments():
    assert (
        repair_for("if 1：\n\xa0\xa0print（“好，”）  # 注：", "python")
        == 'if 1:\n  print("好，")  # 注：'
    )


def test_numbered_python_keeps_its_indents():
    assert repair_for(" 9 if 1:\n10     f()", "python") == "if 1:\n    f()"


def test_a_long_line_that_is_whole_is_offered_no_repair():
    assert repair_for("int main() { " + "missing(); " * 20 + "}", "c") is None
