"""What makes a maze solver a whole program. It prints each path, with `o` on its cells."""

from dataclasses import replace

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
# A loop leaves every cell marked. These make each mark a 3, and put back those of the path.
_PYTHON_LOOP = """
def record_path({parameter}) -> None:
    for row in maze:
        row[:] = [3 if cell == 1 else cell for cell in row]
{marking}
    print_path()
"""
_C_LOOP = """
void record_path(void) {{
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            if (maze[i][j] == 1)
                maze[i][j] = 3;
{marking}
    print_path();
}}"""
_PARAMETERS = {"explicit-stack": "stack: list", "breadth-first": "added_by: dict"}
_MARKINGS = {
    ("explicit-stack", "python"): """\
    for i, j, _ in stack:
        maze[i][j] = 1""",
    ("explicit-stack", "c"): """\
    for (int n = 0; n < size; n++)
        maze[stack[n].i][stack[n].j] = 1;""",
    ("breadth-first", "python"): """\
    cell = goal
    while cell:
        maze[cell[0]][cell[1]] = 1
        cell = added_by.get(cell)""",
    ("breadth-first", "c"): """\
    Cell at = {goal_i, goal_j};
    while (at.i != start_i || at.j != start_j) {
        maze[at.i][at.j] = 1;
        at = added_by[at.i][at.j];
    }
    maze[start_i][start_j] = 1;""",
}


def main_template(solver: str, program: Program) -> MainTemplate:
    template = _printing_marks(solver, program)
    listing = program.listing
    if not listing.is_iterative:
        return template
    recorder = (_C_LOOP if listing.language == "c" else _PYTHON_LOOP).format(
        parameter=_PARAMETERS[solver], marking=_MARKINGS[solver, listing.language]
    )
    printer = template.functions.replace("record_path", "print_path")
    return replace(template, functions=printer, source=f"{listing.source}\n{recorder.rstrip()}")


def _printing_marks(solver: str, program: Program) -> MainTemplate:
    answers = solver != "all-paths"
    start = {"start": program.arguments}
    source = _with_dead_ends_apart(program.listing) if solver == "depth-first" else None
    if program.listing.language == "c":
        call = f"{program.entry}(start_i, start_j)"
        first = f'puts({call} ? "Answer: a path." : "Answer: no path.");' if answers else f"{call};"
        return MainTemplate(_C, [first, r'printf("Paths found: %d.\n", paths);'], start, source)
    call = f"{program.entry}(*start)"
    first = f'print("Answer: a path." if {call} else "Answer: no path.")' if answers else call
    return MainTemplate(_PYTHON, [first, 'print(f"Paths found: {paths}.")'], start, source)


def _with_dead_ends_apart(listing: Listing) -> str:
    """depth-first leaves dead ends marked, which a picture of the marks would show as path."""
    tried = "maze[i][j] = 3;  // tried" if listing.language == "c" else "maze[i][j] = 3  # tried"
    return "\n".join(
        f"    {tried}\n{code}" if roles == (RETURN,) else code
        for code, roles in zip(listing.source.split("\n"), listing.roles, strict=True)
    )
