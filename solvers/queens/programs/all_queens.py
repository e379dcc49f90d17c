"""Takes each queen off again, so it finds every solution."""

from solvers.queens.programs.given import board, is_safe, n, record_solution


def place(row: int) -> None:  # role: recursive
    if row == n:  # role: base-case
        record_solution()  # role: record
        return  # role: return
    for col in range(n):  # role: loop
        if is_safe(row, col):  # role: call try
            board[row][col] = 1  # role: mark
            place(row + 1)  # role: recursive-call
            board[row][col] = 0  # role: unmark
