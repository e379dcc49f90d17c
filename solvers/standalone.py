"""A built-in solver and a grid, as a program that runs by itself."""

import re
from dataclasses import replace

from solvers import catalogue
from solvers.c.running import given_lines
from solvers.puzzle import MainTemplate, Options
from solvers.tracing.program import Program

GIVEN = re.compile(
    r"^(#|//) ---- the grid ----\n.*?^(#|//) ---- end of the grid ----$", re.MULTILINE | re.DOTALL
)

_PYTHON_DEPTH = 900


def standalone_program(solver: str, grid: str, options: Options, code: str | None = None) -> str:
    """`code` takes the place of the solver's listing."""
    program = catalogue.prepare(solver, grid, options)
    template = catalogue.puzzle_of(solver).main_template(solver, program)
    code = code or template.source or program.listing.source
    given = given_part(solver, program, program.listing.language)
    if program.listing.language == "c":
        return _in_c(template, given, code)
    return _in_python(template, given, code, program)


def _in_c(template: MainTemplate, given: str, code: str) -> str:
    heads = re.findall(r"^(\w.*\)) \{$", code, re.MULTILINE)
    main = "".join(f"    {line}\n" for line in [*template.main, "return 0;"])
    parts = [
        "#include <stdbool.h>\n#include <stdio.h>",
        given,
        template.functions.strip(),
        "\n".join(f"{head};" for head in heads),
        code,
        f"int main(void) {{\n{main}}}",
    ]
    return "\n\n".join(parts) + "\n"


def _in_python(template: MainTemplate, given: str, code: str, program: Program) -> str:
    imports, main = [], template.main
    if program.max_depth > _PYTHON_DEPTH:
        imports.append("import sys")
        main = [f"sys.setrecursionlimit({program.max_depth + 100})", *main]
    if program.random_sources():
        imports.append("from random import Random")
    parts = [
        "\n".join(imports),
        given,
        template.functions.strip(),
        code.replace("\n\ndef ", "\n\n\ndef "),
        "\n".join(main),
    ]
    return "\n\n\n".join(filter(None, parts)) + "\n"


def given_part(solver: str, program: Program, language: str) -> str:
    """The grid and its numbers, between two lines that `GIVEN` finds."""
    template = catalogue.puzzle_of(solver).main_template(solver, program)
    # The template seeds each source of random numbers itself.
    numbers = {
        name: value
        for name, value in program.constants.items()
        if name not in program.random_sources()
    }
    program = replace(program, constants={**numbers, **template.constants})
    if language == "c":
        mark, lines = "//", given_lines(program)
        for board in program.boards:
            rows = [f"    {{{str(row)[1:-1]}}}," for row in board.cells]
            height = _name_of(len(board.cells), "rows", program)
            width = _name_of(len(board.cells[0]), "cols", program)
            lines += [f"int {board.name}[{height}][{width}] = {{", *rows, "};"]
    else:
        mark = "#"
        lines = [f"{name} = {value}" for name, value in program.constants.items()]
        for board in program.boards:
            lines += [f"{board.name} = [", *(f"    {row}," for row in board.cells), "]"]
    return "\n".join([f"{mark} ---- the grid ----", *lines, f"{mark} ---- end of the grid ----"])


def _name_of(side: int, usual: str, program: Program) -> str:
    """The constant that gives a board's side, or else the number itself."""
    names = [name for name, value in program.constants.items() if value == side]
    return usual if usual in names else next(iter(names), str(side))
