"""Unmarks each cell on the way back, so it finds every simple path."""

from solvers.maze.programs.given import goal, is_open, maze, record_path


def visit(i: int, j: int) -> None:  # role: recursive
    maze[i][j] = 1  # role: mark
    if (i, j) == goal:  # role: goal-test base-case
        record_path()  # role: record
    else:
        if is_open(i, j + 1):  # role: call
            visit(i, j + 1)  # role: recursive-call
        if is_open(i + 1, j):  # role: call
            visit(i + 1, j)  # role: recursive-call
        if is_open(i, j - 1):  # role: call
            visit(i, j - 1)  # role: recursive-call
        if is_open(i - 1, j):  # role: call
            visit(i - 1, j)  # role: recursive-call
    maze[i][j] = 0  # role: unmark
