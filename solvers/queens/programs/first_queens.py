"""Returns True from the first solution up through every frame, which leaves its queens on."""

from solvers.queens.programs.given import board, is_safe, n, record_solution


def place(row: int) -> bool:  # role: recursive
    if row == n:  # role: base-case
        record_solution()  # role: record
        return True  # role: return found
    for col in range(n):  # role: loop
        if is_safe(row, col):  # role: call try
            board[row][col] = 1  # role: mark
            if place(row + 1):  # role: recursive-call
                return True  # role: return found
            board[row][col] = 0  # role: unmark
    return False  # role: return
