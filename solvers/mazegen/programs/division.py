"""Cuts a room in two with a wall that has one door, then does the same to each half."""

from solvers.mazegen.programs.given import dice, maze


def divide(i: int, j: int, h: int, w: int) -> None:  # role: recursive
    if h < 3 or w < 3:  # role: size-test base-case
        return  # role: return
    if h > w:  # role: shape-test
        r = pick(i + 1, i + h - 2)  # role: call
        for c in range(j, j + w):  # role: loop
            maze[r][c] = 2  # role: wall
        maze[r][pick(j, j + w - 1)] = 0  # role: call door
        divide(i, j, r - i, w)  # role: recursive-call
        divide(r + 1, j, i + h - r - 1, w)  # role: recursive-call
    else:
        c = pick(j + 1, j + w - 2)  # role: call
        for r in range(i, i + h):  # role: loop
            maze[r][c] = 2  # role: wall
        maze[pick(i, i + h - 1)][c] = 0  # role: call door
        divide(i, j, h, c - j)  # role: recursive-call
        divide(i, c + 1, h, j + w - c - 1)  # role: recursive-call


def pick(first: int, last: int) -> int:  # role: helper choose
    choices = (last - first) // 2 + 1
    return first + 2 * int(dice.random() * choices)
