"""Cells leave a queue nearest first, so the path that it finds is a shortest one."""

from collections import deque

from solvers.maze.programs.given import DI, DJ, goal, is_open, maze, record_path


def explore(i: int, j: int) -> bool:  # role: iterative
    added_by = {}  # role: links
    queue = deque()  # role: queue
    maze[i][j] = 1  # role: mark
    queue.append((i, j))  # role: push
    while queue:  # role: loop empty-test
        i, j = queue.popleft()  # role: take
        if (i, j) == goal:  # role: goal-test
            record_path(added_by)  # role: record
            return True  # role: return found
        for d in range(4):  # role: loop direction-test
            r, c = i + DI[d], j + DJ[d]
            if is_open(r, c):  # role: call
                maze[r][c] = 1  # role: mark
                added_by[r, c] = (i, j)  # role: link
                queue.append((r, c))  # role: push
    return False  # role: return
