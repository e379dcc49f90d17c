"""What makes a maze solver a whole program. It prints each path, with `o` on its cells."""

from solvers.puzzle import MainTemplate
from solvers.tracing.listing import Listing
from solvers.tracing.program import Program
from solvers.tracing.roles import RETURN

_PYTHON = """
paths = 0


def record_path() -> None:
    global paths
    paths += 1
    print(f"Path {paths}, length {sum(row.count(1) for row in maze)}:")
    for row in maze:
        print("".join(".o#."[cell] for cell in row))
"""
_C = r"""
int paths = 0;

void record_path(void) {
    int length = 0;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            length += maze[i][j] == 1;
    printf("Path %d, length %d:\n", ++paths, length);
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++)
            putchar(".o#."[maze[i][j]]);
        putchar('\n');
    }
}
"""


def main_template(solver: str, program: Program) -> MainTemplate:
    answers = solver != "all-paths"
    start = {"start": program.arguments}
    source = _with_dead_ends_apart(program.listing) if solver == "depth-first" else None
    if program.listing.language == "c":
        call = "visit(start_i, start_j)"
        first = f'puts({call} ? "Answer: a path." : "Answer: no path.");' if answers else f"{call};"
        return MainTemplate(_C, [first, r'printf("Paths found: %d.\n", paths);'], start, source)
    call = "visit(*start)"
    first = f'print("Answer: a path." if {call} else "Answer: no path.")' if answers else call
    return MainTemplate(_PYTHON, [first, 'print(f"Paths found: {paths}.")'], start, source)


def _with_dead_ends_apart(listing: Listing) -> str:
    """depth-first leaves dead ends marked, which a picture of the marks would show as path."""
    tried = "maze[i][j] = 3;  // tried" if listing.language == "c" else "maze[i][j] = 3  # tried"
    return "\n".join(
        f"    {tried}\n{code}" if roles == (RETURN,) else code
        for code, roles in zip(listing.source.split("\n"), listing.roles, strict=True)
    )
