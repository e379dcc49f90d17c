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
    start = {"start": program.arguments} if program.arguments else {}
    if program.listing.language == "c":
        call = "sweep();" if solver == "sweep" else "reveal(start_i, start_j);"
        return MainTemplate(_C, [call, "print_board();"], start)
    call = "sweep()" if solver == "sweep" else "reveal(*start)"
    return MainTemplate(_PYTHON, [call, "print_board()"], start)
