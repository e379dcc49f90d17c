"""What makes a queens solver a whole program. It prints each solution, with `Q` for a queen."""

from solvers.puzzle import MainTemplate
from solvers.tracing.program import Program

_PYTHON = """
solutions = 0


def record_solution() -> None:
    global solutions
    solutions += 1
    print(f"Solution {solutions}:")
    for row in board:
        print(*(".Q#"[cell] for cell in row))
"""
_C = r"""
int solutions = 0;

void record_solution(void) {
    printf("Solution %d:\n", ++solutions);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf("%c%c", ".Q#"[board[i][j]], j < n - 1 ? ' ' : '\n');
}
"""


def main_template(_solver: str, program: Program) -> MainTemplate:
    call = f"{program.entry}(0)"
    if program.listing.language == "c":
        return MainTemplate(_C, [f"{call};", r'printf("Solutions found: %d.\n", solutions);'])
    return MainTemplate(_PYTHON, [call, 'print(f"Solutions found: {solutions}.")'])
