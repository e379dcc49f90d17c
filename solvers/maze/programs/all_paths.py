"""Unmarks each cell on the way back, so it finds every simple path."""

from solvers.maze.programs.given import goal, is_open, maze, record_path


def visit(i: int, j: int) -> None:
    maze[i][j] = 1
    if (i, j) == goal:
        record_path()
    else:
        if is_open(i, j + 1):
            visit(i, j + 1)
        if is_open(i + 1, j):
            visit(i + 1, j)
        if is_open(i, j - 1):
            visit(i, j - 1)
        if is_open(i - 1, j):
            visit(i - 1, j)
    maze[i][j] = 0
