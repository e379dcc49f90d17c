"""Minesweeper's reveal: call first, then check."""

from solvers.mines.programs.given import HIDDEN, MINE, cols, mines, rows, shown


def reveal(i: int, j: int) -> None:  # role: recursive
    if not (0 <= i < rows and 0 <= j < cols):  # role: bounds-test base-case
        return  # role: return
    if shown[i][j] != HIDDEN:  # role: seen-test base-case
        return  # role: return
    if mines[i][j] == 1:  # role: mine-test base-case
        shown[i][j] = MINE  # role: mark
        return  # role: return
    shown[i][j] = count(i, j)  # role: call mark
    if shown[i][j] == 0:  # role: spread-test
        reveal(i - 1, j - 1)  # role: recursive-call
        reveal(i - 1, j)  # role: recursive-call
        reveal(i - 1, j + 1)  # role: recursive-call
        reveal(i, j - 1)  # role: recursive-call
        reveal(i, j + 1)  # role: recursive-call
        reveal(i + 1, j - 1)  # role: recursive-call
        reveal(i + 1, j)  # role: recursive-call
        reveal(i + 1, j + 1)  # role: recursive-call


def count(i: int, j: int) -> int:  # role: helper
    total = 0
    for r in (i - 1, i, i + 1):
        for c in (j - 1, j, j + 1):
            if 0 <= r < rows and 0 <= c < cols:
                total += mines[r][c]
    return total


def sweep() -> None:  # role: driver
    for i in range(rows):  # role: loop
        for j in range(cols):  # role: loop
            if shown[i][j] == HIDDEN:  # role: hidden-test
                reveal(i, j)  # role: call
