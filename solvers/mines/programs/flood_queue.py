"""reveal as a loop. A cell is opened as it joins the queue, so none joins twice."""

from collections import deque

from solvers.mines.programs.flood import count
from solvers.mines.programs.given import HIDDEN, MINE, cols, mines, rows, shown


def reveal(i: int, j: int) -> None:  # role: iterative
    queue = deque()  # role: queue
    if shown[i][j] != HIDDEN:  # role: seen-test
        return  # role: return
    if mines[i][j] == 1:  # role: mine-test
        shown[i][j] = MINE  # role: mark
    else:
        shown[i][j] = count(i, j)  # role: call mark
    queue.append((i, j))  # role: push
    while queue:  # role: loop empty-test
        i, j = queue.popleft()  # role: take
        if shown[i][j] != 0:  # role: stop-test
            continue  # role: continue
        for r in (i - 1, i, i + 1):  # role: loop
            for c in (j - 1, j, j + 1):  # role: loop
                if is_hidden(r, c):  # role: call hidden-test
                    shown[r][c] = count(r, c)  # role: call mark
                    queue.append((r, c))  # role: push


def is_hidden(i: int, j: int) -> bool:  # role: helper
    if 0 <= i < rows and 0 <= j < cols:
        return shown[i][j] == HIDDEN
    return False
