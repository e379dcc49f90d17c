"""What every queens solver is given. Each run has values of its own for these names."""

board: list[list[int]] = []  # 2 blocked, 1 queen, 0 free
n = 0


def record_solution() -> None:
    """The tracer reports this call. The solution is the queen of each open call."""


def is_safe(row: int, col: int) -> bool:  # role: helper
    for i in range(row):
        d = row - i
        for j in (col - d, col, col + d):
            if 0 <= j < n and board[i][j] == 1:
                return False
    return board[row][col] == 0
