"""What every maze solver is given. Each run has values of its own for these names."""

maze: list[list[int]] = []  # 2 wall, 1 path, 0 open
rows = cols = 0
goal = (0, 0)
DI, DJ = (0, 1, 0, -1), (1, 0, -1, 0)  # what each direction adds to a row, and to a column


def record_path(_way_back: object = None) -> None:
    """The tracer reports this call. The path is the stack at that moment, or who added whom."""


def is_open(i: int, j: int) -> bool:  # role: helper
    if 0 <= i < rows and 0 <= j < cols:
        return maze[i][j] == 0
    return False
