"""Cuts a room in two with a wall that has one door, then does the same to each half."""

from solvers.mazegen.programs.given import dice, maze


def divide(i: int, j: int, h: int, w: int) -> None:
    if h < 3 or w < 3:
        return
    if h > w:
        r = pick(i + 1, i + h - 2)
        for c in range(j, j + w):
            maze[r][c] = 2
        maze[r][pick(j, j + w - 1)] = 0
        divide(i, j, r - i, w)
        divide(r + 1, j, i + h - r - 1, w)
    else:
        c = pick(j + 1, j + w - 2)
        for r in range(i, i + h):
            maze[r][c] = 2
        maze[pick(i, i + h - 1)][c] = 0
        divide(i, j, h, c - j)
        divide(i, c + 1, h, j + w - c - 1)


def pick(first: int, last: int) -> int:
    choices = (last - first) // 2 + 1
    return first + 2 * int(dice.random() * choices)
