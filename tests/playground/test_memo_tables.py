"""A list of lists is a table where it keeps a recursion's results, and otherwise a board."""

import pytest

from tests.support.data_programs import PROGRAMS, traced

OBSTACLES = """\
def filled(value):
    return [[value] * 3 for _ in range(3)]

def paths(r, c):
    if r > 2 or c > 2 or grid[r][c]:
        return 0
    if memo[r][c] < 0:
        memo[r][c] = 1 if r == c == 2 else paths(r + 1, c) + paths(r, c + 1)
    return memo[r][c]

grid, memo = filled(0), filled(-1)
paths(0, 0)
"""

VISITED = """\
visited = [[False] * 3 for _ in range(3)]

def explore(r, c):
    if r > 2 or c > 2:
        return False
    if visited[r][c]:
        return visited[r][c]
    visited[r][c] = True
    explore(r + 1, c)
    explore(r, c + 1)
    return True

explore(0, 0)
"""


@pytest.mark.parametrize(
    ("source", "boards", "hits"),
    [(PROGRAMS["paths.py"], [], 4), (OBSTACLES, ["grid"], 4), (VISITED, ["visited"], 0)],
    ids=["passed under another name", "beside a board", "marked before the calls"],
)
def test_only_a_memo_is_a_table_with_hits(source, boards, hits):
    head, events = traced("program.py", source)
    assert [board["name"] for board in head["boards"]] == boards
    assert sum(event[0] == "hit" for event in events) == hits
