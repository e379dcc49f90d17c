"""One-line mutants of a solver, and ways to run them that owe nothing to the tracer."""

import ctypes
import re
import subprocess
from contextlib import suppress

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
ALIKE = (
    _COMPARISONS,
    ("+", "-"),
    ("+=", "-=", "="),
    ("i", "j"),
    ("r", "c"),
    ("rows", "cols"),
    ("goal_i", "goal_j"),
    ("HIDDEN", "MINE"),
    ("mines", "shown"),
    ("and", "or"),
    ("&&", "||"),
    ("True", "False"),
    ("true", "false"),
)
_TOKEN = re.compile(r"\w+|[<>=!+-]=|&&|\|\||\+\+|->|//|\S")
_DROPPED = re.compile(
    r" [+-] 1|not |(?<=if ).*? and | and .*(?=:)|(?<=\()0 <=.*? and | and .*(?=\):)"
    r"|(?<=if \().*? (&&|\|\|) | (&&|\|\|) [^&|]*\w(?=\)$)"
)
_MAX_TICKS = 20_000


def mutants(code, language, alike=ALIKE):
    """Each by its changed line, as `number: text`. Tokens of one group of `alike` are exchanged."""
    lines, found = code.split("\n"), {}
    for number, line in enumerate(lines):
        if line.startswith(" "):
            for changed in set(_changes(line, language, alike)) - {line}:
                if changed.count("(") - changed.count(")") != line.count("(") - line.count(")"):
                    continue
                mutant = "\n".join([*lines[:number], changed, *lines[number + 1 :]])
                found[f"{number + 1}: {changed.strip()}"] = mutant
    return dict(sorted(found.items()))


def _changes(line, language, alike):
    is_c = language == "c"
    for token in _TOKEN.finditer(line):
        text, before = token[0], line[: token.start()]
        others = [other for group in alike if text in group for other in group]
        if text.isdigit():
            others = [str(int(text) - 1), str(int(text) + 1)]
        elif text in "ijrc" and not before.endswith(("for ", "int ")):
            is_counter = line[token.end() :].startswith("++")
            others += [] if is_counter else [f"{text} + 1", f"{text} - 1"]
        elif text == "=":
            others = [] if "int " in before else ["==", "+="]
        elif before.endswith(("for ", "int ")):
            others = []
        # The outer loop's head cannot name the inner loop's variable.
        others = [other for other in others if not (other == "c" and "int r" in line)]
        yield from (before + other + line[token.end() :] for other in others)
    for start in range(len(line)):
        if part := _DROPPED.match(line, start):
            yield line[:start] + line[part.end() :]
    indent, statement = re.match(r"( *)(.*)", line).groups()
    if test := re.fullmatch(r"if \((.*)\)( \{)?" if is_c else r"if (.*):", statement):
        negated = f"!({test[1]})" if is_c else f"not ({test[1]})"
        yield from (line.replace(test[1], other) for other in ("0", "1", negated))
    elif re.fullmatch(r"(?!int ).*;" if is_c else r".*[^:]", statement):
        yield indent + (";" if is_c else "pass")
        yield f"{indent}{{ {statement} {statement} }}" if is_c else f"{line}; {statement}"


def python_runners(codes, solver, _folder):
    """For each code, a function from a Program to (board, recorded paths, answer), or None."""
    return [_python_runner(code, solver) for code in codes]


def _python_runner(code, solver):
    compiled = compile(re.sub(r"(?m)^(def .*)$", r"\1\n    tick()", code), "mutant", "exec")

    def run(program):
        names, paths, ticks = program.fresh_globals(), [], iter(range(_MAX_TICKS))
        board = names[program.boards[0].name]
        names |= {"tick": ticks.__next__, "record_path": lambda: paths.append(marked(board))}
        exec(compiled, names)
        with suppress(IndexError, RecursionError, StopIteration, NameError, TypeError):
            answer = names["reveal" if solver == "reveal" else "visit"](*program.arguments)
            return board, paths, bool(answer)
        return None

    return run


def marked(board):
    return [(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == 1]


_C_HEAD = """
#include <setjmp.h>
#include <stdbool.h>
enum { HIDDEN = -1, MINE = 9 };
static int rows, cols, goal_i, goal_j, ticks, *maze, *shown, *mines;
static void (*record_path)(void);
static jmp_buf failed;
static int tick(void) { if (++ticks > MAX_TICKS) longjmp(failed, 1); return 1; }
static int *at(int *board, int i, int j) {
    if (i < 0 || i >= rows || j < 0 || j >= cols) longjmp(failed, 1);
    return board + i * cols + j;
}
/* -1 for a run that fails, and otherwise its answer. */
int run(int (*start)(int, int), int *given, int *first, int *second, void (*record)(void)) {
    rows = given[0], cols = given[1], goal_i = given[2], goal_j = given[3], ticks = 0;
    maze = shown = first, mines = second, record_path = record;
    if (setjmp(failed)) return -1;
    return start(given[4], given[5]);
}
"""


def c_runners(codes, solver, folder):
    """As `python_runners`, by gcc. Every index is checked, and every loop is bounded."""
    parts = [f"#define MAX_TICKS {_MAX_TICKS}", _C_HEAD]
    call = {"first-path": "return visit", "all-paths": "visit", "reveal": "reveal"}[solver]
    for number, code in enumerate(codes):
        text = re.sub(r"(\w+)\[(.*?)\]\[(.*?)\]", r"(*at(\1, \2, \3))", code)
        text = re.sub(r"(for \(.*?;)", r"\1 tick() &&", text)
        # A function that should give a value may not fall off its end.
        text = re.sub(r"(?ms)^((bool|int) .*?)^}", r"\1longjmp(failed, 1);\n}", text)
        heads = "".join(f"{head};" for head in re.findall(r"(?m)^(\w.*\)) \{$", text))
        text = heads + re.sub(r"(?m)^(\w.*\) \{)$", r"\1 tick();", text)
        text += f"\nint start(int i, int j) {{ {call}(i, j); return 0; }}"
        parts.append(re.sub(r"\b(visit|is_open|reveal|count|start)\(", rf"\1_{number}(", text))
    (folder / "mutants.c").write_text("\n".join(parts), encoding="utf-8")
    command = ["gcc", "-w", "-shared", "-fPIC", "mutants.c", "-o", "mutants.so"]
    subprocess.run(command, cwd=folder, check=True)
    library = ctypes.CDLL(str(folder / "mutants.so"))
    return [_c_runner(library, library[f"start_{number}"]) for number in range(len(codes))]


def _c_runner(library, start):
    def run(program):
        rows, cols, paths = program.constants["rows"], program.constants["cols"], []
        given = _array([[rows, cols], program.constants.get("goal", (0, 0)), program.arguments])
        first, second = (_array(program.boards[n].cells) for n in (0, -1))

        def board():
            return [first[i * cols : (i + 1) * cols] for i in range(rows)]

        record = ctypes.CFUNCTYPE(None)(lambda: paths.append(marked(board())))
        answer = library.run(start, given, first, second, record)
        return None if answer < 0 else (board(), paths, bool(answer))

    return run


def _array(rows):
    cells = [cell for row in rows for cell in row]
    return (ctypes.c_int * len(cells))(*cells)
