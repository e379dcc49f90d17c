"""Programs of several files, and the preprocessor."""

import random
import shutil
import subprocess

import pytest

from solvers.c.errors import CodeError
from solvers.c.unit import mains_in, translate
from solvers.playground.c_program import run_c
from solvers.playground.job import Job
from solvers.tracing.listing import joined
from tests.support.playground import run_own, under_gcc

SHARED = """#ifndef SHARED_H
#define SHARED_H
#include <stdio.h>
#define N 3
typedef struct { int x, y; } Point;
typedef struct Node Node;
struct Node { int count; Node *next; };
enum Side { LEFT, RIGHT };
extern int total, table[];
extern Point origin;
int tentative;
static int calls;
static int twice(int n) { return 2 * n; }
static int ticket(void) { static int last; calls++; return ++last; }
Point moved(Point p, enum Side side);
int length(Node *n), report(void);
#endif"""
FIRST = """#include "shared.h"
#include "shared.h"
#define WHO "first"
struct Item { char c; }; typedef struct Item Item; enum { A = 5 };
static int count = 1; int *far = &total;
static int helper(int count) { return count + A + sizeof(Item); }
int main(void) {
    Node b = {.count = 2}, a = {1, &b};
    tentative = 4; ticket(); ticket();
    printf("%s %d %d %d\\n", WHO, helper(count), moved(origin, RIGHT).x, length(&a));
    report();
    printf("%d %d %d %d %s:%d\\n", *far, table[2], calls, twice(count), __FILE__, __LINE__);
}"""
SECOND = """#include "shared.h"
#ifndef WHO
#define WHO "second"
#endif
typedef struct Item Item; struct Item { double d[2]; }; enum { B, A };
static int count = 10; static int helper(void);
int total = 7, table[N] = {1, 2, 3}; Point origin = {8, 9};
Point moved(Point p, enum Side side) { p.x += side == RIGHT; return p; }
int length(Node *n) { return n ? n->count + length(n->next) : 0; }
int report(void) { total++; return printf("%s %d %d %d\\n", WHO, helper(), tentative, ticket()); }
int helper(void) { Node n = {.count = count}; return n.count + A + sizeof(Item); }"""


def output_of(texts, main=None):
    seen = []
    run_c(translate(joined(texts, "c"), main=main), Job(seen.extend))
    assert seen[-1][2] == "done", seen[-1]
    return "".join(event[2] for event in seen if event[0] == "output")


def refusal_of(texts):
    listing = joined(texts, "c")
    with pytest.raises(CodeError) as refusal:
        translate(listing)
    return (*listing.position(refusal.value.line), str(refusal.value))


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
def test_units_share_and_hide_names_as_under_gcc_in_either_order(tmp_path):
    texts = {"first.c": FIRST, "shared.h": SHARED, "second.c": SECOND}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    subprocess.run(["gcc", "-w", "-fcommon", "first.c", "second.c"], cwd=tmp_path, check=True)
    printed = subprocess.check_output([tmp_path / "a.out"], text=True)
    assert output_of(texts) == output_of(dict(reversed(texts.items()))) == printed


@pytest.mark.parametrize(
    "header", ['"GAME.h"', r'"..\inc\game.h"', r'"D:\\work\\game.h"', "<game.h>", '"inc/game.h";']
)
def test_a_header_is_found_as_windows_and_its_ides_find_it(header):
    texts = {
        "src/test.c": f'#include {header}\n#include "Game.c"\nint main() {{ show(); }}',
        "src/game.c": '#include "game.h"\nvoid show() { printf("%d", size); }',
        "inc/game.h": "#pragma once\nint size = 9;",
    }
    assert output_of(texts) == "9"


def test_of_two_headers_of_one_name_the_nearer_is_taken():
    texts = {"a/n.h": "#define N 1", "b/n.h": "#define N 2"}
    assert output_of(texts | {"b/m.c": '#include "n.h"\nint main() { printf("%d", N); }'}) == "2"


def test_a_global_and_a_function_defined_in_a_header_are_made_once():
    texts = {
        "a.h": "int n = 1; void more() { n++; }",
        "a.c": '#include "a.h"\nvoid most() { n *= 10; }',
        "b.c": '#include "a.h"\nint main() { more(); most(); printf("%d", n); }',
    }
    assert output_of(texts) == "20"


def test_empty_files_repeated_constants_and_a_prototype_of_a_static_function_do_no_harm():
    texts = {
        "a.c": "const int N = 2; int *p = (int[]){4};\nstatic int count() {\nreturn N; }",
        "empty.c": "// int main() {}",
        "b.c": "const int N = 2; int count();\nint main() {\n}",
    }
    outline = translate(joined(texts, "c")).listing.outline
    assert [(each.name, each.last_line) for each in outline] == [("count", 3), ("main", 7)]


def test_with_several_mains_the_caller_chooses():
    texts = {
        "a.c": "int main() { say(1); }",
        "b.c": "void main(void) { say(2); }",
        "broken.c": '#include "gone.h"\nint main() {}',
        "say.c": 'void say(int n) { printf("%d", n); }\n#if 0\nint main() {}\n#endif',
    }
    assert mains_in(joined(texts, "c")) == ["a.c", "b.c", "broken.c"]
    assert [output_of(texts, main) for main in ("a.c", "b.c")] == ["1", "2"]
    assert "a.c, b.c, broken.c" in refusal_of(texts)[2]


def test_in_a_folder_of_programs_a_main_takes_only_the_files_that_it_needs():
    texts = {"notes/broken.c": "void unused() { this is not C }"}
    for name in ("old", "new"):
        texts[f"{name}/test.c"] = "extern int size; int main() { play(size); }"
        texts[f"{name}/game.cpp"] = f'void play(int n) {{ printf("{name} %d", n); }}'
    texts["sizes.c"] = "int size = 9;"
    assert output_of(texts, "new/test.c") == "new 9"


@pytest.mark.parametrize(
    ("other", "line", "cause"),
    [
        ('\n#include "gone.h"', 2, '"gone.h" is missing'),
        ('#include "b.c"', 1, "included over and over"),
        ("\nint f() { return 2; }", 2, "f is declared twice"),
        ("int shared = 2;", 1, "shared is declared twice"),
        ("int g() {\nreturn hidden(); }", 2, "hidden is not defined"),
        ("extern int secret;\nint g() { return secret; }", 2, "secret has not been declared"),
        ("int g() { return LOCAL; }", 1, "LOCAL has not been declared"),
        ("\n/* open", 2, "never closed"),
        ("#error no size", 1, "no size"),
        ("#define J(a, b) a##b\nint x = J(+, 1);", 2, '"+1", which is not one'),
        ("#define J(a) a##", 1, "on each side"),
        ("#define D(a) a##a\n#define E(a) D(a)\nint " + "E(" * 40 + "x" + ")" * 40, 3, "too large"),
    ],
)
def test_what_cannot_be_linked_is_named_with_its_file_and_line(other, line, cause):
    first = """#define LOCAL 1
    int shared = 1; static int secret; static int hidden() { return 0; }
    int f() { return 1; } int main() {}"""
    file, number, message = refusal_of({"a.c": first, "b.c": other, "z.h": "/* closed */"})
    assert (file, number, cause in message) == ("b.c", line, True), message


@pytest.mark.parametrize("seed", range(3))
def test_random_macros_expand_as_under_gcc(seed, tmp_path):
    dice = random.Random(seed)

    def text(words, depth):
        def part():
            if not depth or dice.random() < 0.5:
                return dice.choice(words)
            return f"F{dice.randrange(4)}({text(words, depth - 1)}, {text(words, depth - 1)})"

        return " + ".join(part() for _ in range(dice.randint(1, 2)))

    inner = ["a", "__VA_ARGS__", "#a", "x ## a", "a ## 1", "K", "K1", "7"]
    lines = ["#define K K1 + K", "#define K1 2", "#define S(...) #__VA_ARGS__"]
    lines += ["#define SHOW(...) puts(S(__VA_ARGS__));"]
    lines += [f"#define F{n}(a, ...) 0 + {text(inner, n % 2)} + z" for n in range(4)]
    shown = " ".join(f"SHOW({text(['K', 'y', '3'], 1)})" for _ in range(30))
    source = "\n".join([*lines, f"int main() {{ {shown} }}"])
    assert run_own(source).output == under_gcc(source, tmp_path)
