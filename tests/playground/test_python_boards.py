import pytest

from solvers.tracing.events import CHARACTER
from tests.support.python_programs import Played

PERMS = "def perms(a):\n    return [[x] + p for i, x in enumerate(a) for p in perms(a[:i] + a[i + 1:])] or [[]]\n"


def names(played):
    return [board["name"] for board in played.job.boards.declared]


def test_a_result_is_no_board_and_appears_when_it_is_made():
    played = Played(PERMS + "result = perms([1, 2, 3])")
    assert names(played) == []
    assert [event[0] for event in played.events[-4:]] == ["backtrack", "global", "return", "end"]


@pytest.mark.parametrize(
    "source",
    [
        "pegs = [[2, 1], [4, 3], [6, 5]]\ndef move(n, a, b):\n    if n and pegs[a][-1]:\n        pegs[b].append(pegs[a].pop())\n        move(n - 1, b, a)\nmove(2, 0, 1)",
        "graph = [[1, 2], [0, 2], [0, 1]]\ndef go(v, n):\n    for w in graph[v]:\n        if n: go(w, n - 1)\ngo(0, 2)",
        "def f(words, n):\n    return n and f(words, n - 1) + len(words[n])\nf(['cat', 'dog', 'cow'], 2)",
        PERMS + "first = perms([1, 2, 3])\nsecond = perms(first[0])",
    ],
)
def test_pegs_adjacency_lists_and_words_are_no_boards(source):
    played = Played(source)
    assert (played.status, names(played)) == ("done", [])


WALK = "def go(r, c):\n    if r < 3 and maze[r][c] == '.' and {}:\n        {}\n        go(r + 1, c + 1)\n        {}\ngo(0, 0)"


@pytest.mark.parametrize(
    ("start", "steps", "blank", "marks"),
    [
        ("set()", ("(r, c) not in seen", "seen.add((r, c))", "seen.remove((r, c))"), 0, [1, 1, 1]),
        ("{}", ("True", "seen[r, c] = r + 1", "del seen[r, c]"), CHARACTER + ord("·"), [1, 2, 3]),
    ],
)
def test_a_set_or_dict_of_cells_is_a_board_beside_a_list_of_strings(start, steps, blank, marks):
    played = Played(f"maze = ['.##', '#.#', '##.']\nseen = {start}\n" + WALK.format(*steps))
    assert names(played) == ["maze", "seen"]
    assert played.job.boards.declared[1]["cells"] == [[blank] * 3] * 3
    marked = [(1, n, n, blank, mark) for n, mark in enumerate(marks)]
    assert played.of_kind("write") == marked + [(*w[:3], w[4], w[3]) for w in reversed(marked)]
    assert played.of_kind("unfollow") == [(0, "maze"), (1, "seen")]


@pytest.mark.parametrize(
    "source",
    [
        "def mark(g, at): g[at[0]][at[1]] = 1\ndef go(b, n):\n    mark(b, (n, n))\n    if n: go(b, n - 1)\ngrid = [[0] * 3 for _ in 'abc']\ngo(grid, 2)",
        "grid = [[0] * 3 for _ in 'abc']\ndef go(n):\n    row = grid[n]\n    row[n] = 1\n    if n: go(n - 1)\ngo(2)",
        "class M:\n    def __init__(self, cells): self.grid = cells\n    def go(self, n):\n        self.grid[n][n] += 1\n        if n: self.go(n - 1)\nM([[0] * 3 for _ in 'abc']).go(2)",
        "grid = [[0] * 3 for _ in 'abc']\ndef go(n):\n    grid[n] = grid[n][:n] + [1] + grid[n][n + 1:]\n    if grid[n][n] and n: go(n - 1)\ngo(2)",
    ],
)
def test_a_board_is_found_however_it_is_reached(source):
    played = Played(source)
    assert names(played) == ["grid"]
    assert played.of_kind("write") == [(0, n, n, 0, 1) for n in (2, 1, 0)]
    assert not played.of_kind("set")


@pytest.mark.parametrize(
    ("start", "mark", "kind"),
    [
        ("set()", "seen.add((r, c))", "set"),
        ("{(0, 2)}", "seen.add((r, c))", "set"),
        ("{}", "seen[r, c] = 1", "dict"),
    ],
)
def test_a_board_of_cells_has_its_kind_and_one_event_for_each_new_cell(start, mark, kind):
    played = Played(f"maze = ['.#.', '#.#', '##.']\nseen = {start}\n" + WALK.format(True, mark, ""))
    assert [board.get("kind") for board in played.job.boards.declared] == [None, kind]
    assert [write[1:3] for write in played.of_kind("write")] == [(0, 0), (1, 1), (2, 2)]
    assert not played.of_kind("splice")


@pytest.mark.parametrize(
    ("body", "boards"),
    [
        ("if g[v][i] and i > v: go(g, i)", []),
        ("if v < 2: g[v][i] = 1; go(g, v + 1); g[v][i] = 0", ["grid"]),
        ("if v < 2 and g[v][i] != g[v + 1][i]: go(g, v + 1)", ["grid"]),
    ],
)
def test_an_adjacency_matrix_is_no_board_but_the_rows_of_queens_are(body, boards):
    played = Played(
        f"def go(g, v):\n    for i in range(3):\n        {body}\n"
        "grid = [[0, 1, 1], [1, 0, 0], [1, 0, 0]]\ngo(grid, 0)"
    )
    assert (played.status, names(played)) == ("done", boards)
