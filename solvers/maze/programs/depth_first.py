"""As first-path, but dead ends stay marked, so no cell is visited twice."""

from solvers.maze.programs.given import goal, is_open, maze, record_path


def visit(i: int, j: int) -> bool:
    maze[i][j] = 1
    if (i, j) == goal:
        record_path()
        return True
    if is_open(i, j + 1) and visit(i, j + 1):
        return True
    if is_open(i + 1, j) and visit(i + 1, j):
        return True
    if is_open(i, j - 1) and visit(i, j - 1):
        return True
    if is_open(i - 1, j) and visit(i - 1, j):
        return True
    return False
