"""depth-first as a loop. An entry holds what a frame would: a cell, and the next direction."""

from solvers.maze.programs.given import DI, DJ, goal, is_open, maze, record_path


def explore(i: int, j: int) -> bool:  # role: iterative
    stack = []  # role: stack
    maze[i][j] = 1  # role: mark
    stack.append((i, j, 0))  # role: push
    while stack:  # role: loop empty-test
        i, j, d = stack[-1]
        if (i, j) == goal:  # role: goal-test
            record_path(stack)  # role: record
            return True  # role: return found
        while d < 4:  # role: loop direction-test
            r, c = i + DI[d], j + DJ[d]
            if is_open(r, c):  # role: call
                break  # role: break
            d += 1
        if d == 4:  # role: exhausted-test
            stack.pop()  # role: pop
        else:
            stack[-1] = (i, j, d + 1)  # role: update
            maze[r][c] = 1  # role: mark
            stack.append((r, c, 0))  # role: push
    return False  # role: return
