"""What makes a builder a whole program. It prints the maze."""

from solvers.mazegen import programs
from solvers.puzzle import MainTemplate
from solvers.tracing.listing import c_source
from solvers.tracing.program import Program

_PYTHON = """
dice = Random({seed})


def print_maze() -> None:
    for row in maze:
        print("".join(". #"[cell] for cell in row))
"""
_C = r"""

void print_maze(void) {
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++)
            putchar(maze[i][j] ? '#' : '.');
        putchar('\n');
    }
}
"""


def main_template(_solver: str, program: Program) -> MainTemplate:
    seed, call = program.settings["seed"], f"{program.entry}{program.arguments}"
    if program.listing.language == "c":
        return MainTemplate(
            c_source(programs.__name__, "dice") + _C,
            [f"seed_dice({seed});", f"{call};", "print_maze();"],
        )
    return MainTemplate(_PYTHON.format(seed=seed), [call, "print_maze()"])
