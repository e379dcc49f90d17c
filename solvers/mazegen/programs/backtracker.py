"""Digs through solid rock at random, and backs up when there is none left nearby."""

from solvers.mazegen.programs.given import cols, dice, maze, rows


def carve(i: int, j: int) -> None:  # role: recursive
    maze[i][j] = 0  # role: dig
    for di, dj in ways():  # role: loop call
        if is_rock(i + 2 * di, j + 2 * dj):  # role: call
            maze[i + di][j + dj] = 0  # role: dig
            carve(i + 2 * di, j + 2 * dj)  # role: recursive-call


def is_rock(i: int, j: int) -> bool:  # role: helper
    if 0 < i < rows - 1 and 0 < j < cols - 1:
        return maze[i][j] == 2
    return False


def ways() -> list[tuple[int, int]]:  # role: helper shuffle
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    steps.sort(key=lambda _: dice.random())
    return steps
