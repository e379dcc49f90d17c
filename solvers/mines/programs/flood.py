"""Minesweeper's reveal: call first, then check."""

from solvers.mines.programs.given import HIDDEN, MINE, cols, mines, rows, shown


def reveal(i: int, j: int) -> None:
    if not (0 <= i < rows and 0 <= j < cols):
        return
    if shown[i][j] != HIDDEN:
        return
    if mines[i][j] == 1:
        shown[i][j] = MINE
        return
    shown[i][j] = count(i, j)
    if shown[i][j] == 0:
        reveal(i - 1, j - 1)
        reveal(i - 1, j)
        reveal(i - 1, j + 1)
        reveal(i, j - 1)
        reveal(i, j + 1)
        reveal(i + 1, j - 1)
        reveal(i + 1, j)
        reveal(i + 1, j + 1)


def count(i: int, j: int) -> int:
    total = 0
    for r in (i - 1, i, i + 1):
        for c in (j - 1, j, j + 1):
            if 0 <= r < rows and 0 <= c < cols:
                total += mines[r][c]
    return total


def sweep() -> None:
    for i in range(rows):
        for j in range(cols):
            if shown[i][j] == HIDDEN:
                reveal(i, j)
