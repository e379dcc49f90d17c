"""As first-path, but dead ends stay marked, so no cell is visited twice."""

from solvers.maze.programs.given import goal, is_open, maze, record_path


def visit(i: int, j: int) -> bool:  # role: recursive
    maze[i][j] = 1  # role: mark
    if (i, j) == goal:  # role: goal-test base-case
        record_path()  # role: record
        return True  # role: return found
    if is_open(i, j + 1) and visit(i, j + 1):  # role: call recursive-call
        return True  # role: return found
    if is_open(i + 1, j) and visit(i + 1, j):  # role: call recursive-call
        return True  # role: return found
    if is_open(i, j - 1) and visit(i, j - 1):  # role: call recursive-call
        return True  # role: return found
    if is_open(i - 1, j) and visit(i - 1, j):  # role: call recursive-call
        return True  # role: return found
    return False  # role: return
