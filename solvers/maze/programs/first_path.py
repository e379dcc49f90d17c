"""Returns True from the exit up through every frame, and unmarks dead ends."""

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
    maze[i][j] = 0  # role: unmark
    return False  # role: return
