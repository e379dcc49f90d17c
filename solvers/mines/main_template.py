"""What makes a mine solver a whole program. It prints the board, with `?` for a hidden cell."""

from solvers.puzzle import MainTemplate
from solvers.tracing.program import Program

_PYTHON = """
def print_board() -> None:
    for row in shown:
        print("Row:", *("F?012345678*"[cell + 2] for cell in row))
"""
_C = r"""
void print_board(void) {
    for (int i = 0; i < rows; i++) {
        printf("Row:");
        for (int j = 0; j < cols; j++)
            printf(" %c", "F?012345678*"[shown[i][j] + 2]);
        putchar('\n');
    }
}
"""


def main_template(solver: str, program: Program) -> MainTemplate:
    if program.listing.language == "c":
        return MainTemplate(
            _C, ["sweep();" if solver == "sweep" else "reveal(start_i, start_j);", "print_board();"]
        )
    return MainTemplate(
        _PYTHON, ["sweep()" if solver == "sweep" else "reveal(*start)", "print_board()"]
    )
