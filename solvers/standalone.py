"""A built-in solver and a grid, as a program that runs by itself."""

import re
from dataclasses import replace

from solvers import catalogue
from solvers.c.running import given_lines
from solvers.puzzle import Options
from solvers.tracing.program import Program

GIVEN = re.compile(
    r"^(#|//) ---- the grid ----\n.*?^(#|//) ---- end of the grid ----$", re.MULTILINE | re.DOTALL
)

_PYTHON_DEPTH = 900


def standalone_program(solver: str, grid: str, options: Options, code: str | None = None) -> str:
    """`code` takes the place of the solver's listing."""
    program = catalogue.prepare(solver, grid, options)
    main_template = catalogue.puzzle_of(solver).main_template(solver, program)
    code = code or _with_dead_ends_apart(solver, program.listing.source)
    if program.listing.language == "c":
        prototypes = "\n".join(
            f"{head};" for head in re.findall(r"^(\w.*\)) \{$", code, re.MULTILINE)
        )
        main = "".join(f"    {line}\n" for line in [*main_template.main, "return 0;"])
        head = "#include <stdbool.h>\n#include <stdio.h>"
        parts = [
            head,
            given_part(program, "c"),
            main_template.functions.strip(),
            prototypes,
            code,
            f"int main(void) {{\n{main}}}",
        ]
        return "\n\n".join(parts) + "\n"
    is_deep = program.max_depth > _PYTHON_DEPTH
    imports = ["import sys"] * is_deep + ["from random import Random"] * (
        "dice" in program.constants
    )
    main = "\n".join(
        [f"sys.setrecursionlimit({program.max_depth + 100})"] * is_deep + main_template.main
    )
    parts = [
        "\n".join(imports),
        given_part(program, "python"),
        main_template.functions.strip(),
        code.replace("\n\ndef ", "\n\n\ndef "),
        main,
    ]
    return "\n\n\n".join(filter(None, parts)) + "\n"


def given_part(program: Program, language: str) -> str:
    """The grid and its numbers, between two lines that `GIVEN` finds."""
    start = (
        {"start": program.arguments}
        if len(program.arguments) == 2 and "dice" not in program.constants
        else {}
    )
    program = replace(program, constants=program.constants | start)
    if language == "c":
        mark, lines = "//", given_lines(program)
        for board in program.boards:
            rows = [f"    {{{str(row)[1:-1]}}}," for row in board.cells]
            lines += [f"int {board.name}[rows][cols] = {{", *rows, "};"]
    else:
        mark = "#"
        lines = [f"{name} = {value}" for name, value in program.constants.items() if name != "dice"]
        for board in program.boards:
            lines += [f"{board.name} = [", *(f"    {row}," for row in board.cells), "]"]
    return "\n".join([f"{mark} ---- the grid ----", *lines, f"{mark} ---- end of the grid ----"])


def _with_dead_ends_apart(solver: str, source: str) -> str:
    """depth-first leaves dead ends marked, which a picture of the marks would show as path."""
    if solver != "depth-first":
        return source
    source = source.replace(
        "    return False\n\ndef", "    maze[i][j] = 3  # tried\n    return False\n\ndef"
    )
    return source.replace(
        "    return false;\n}\n\n", "    maze[i][j] = 3;  // tried\n    return false;\n}\n\n"
    )
