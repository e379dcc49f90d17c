import pytest

from solvers.playground.python.analysis import read_python
from solvers.playground.python.entry import suggested_calls, with_call
from solvers.tracing.listing import Listing
from tests.support.python_programs import Played

DEPTH = """\
class Solution:
    def depth(self, root: Optional[TreeNode]) -> int:
        return 1 + max(self.depth(root.left), self.depth(root.right)) if root else 0"""
REVERSE = """\
def reverse(head: Optional[ListNode], done=None) -> Optional[ListNode]:
    if not head: return done
    rest, head.next = head.next, done
    return reverse(rest, head)"""
OWN_NODE = "class ListNode:\n    def __init__(self, x): self.val, self.next = x, None\n"


def calls_for(source):
    return suggested_calls(read_python(Listing(source, ())))


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("def fact(n): return n * fact(n - 1) if n else 1", "120"),
        ("import sys\nsys.setrecursionlimit(99)\nf = lambda n: n and 1 + f(n - 1)", "5"),
        ("def f(n):\n    '''\n    >>> f(0)\n    0\n    >>> k = 7\n    >>> f(k + 2)\n    9\n    '''\n    return n and 1 + f(n - 1)", "9"),
        ("def back(s): return back(s[1:]) + s[0] if s else s", "acba"),
        ("def total(things): return things[0] + total(things[1:]) if things else 0", "11"),
        ("def find(arr, lo, hi, x):\n    m = (lo + hi) // 2\n    if arr[m] == x: return m\n    return find(arr, m + 1, hi, x) if arr[m] < x else find(arr, lo, m - 1, x)", "3"),
        ("def hanoi(n, a, b, c): return hanoi(n - 1, a, c, b) + 1 + hanoi(n - 1, b, a, c) if n else 0", "31"),
        ("def fill(g, r, c):\n    if not (0 <= r < 3 > c >= 0) or g[r][c]: return 0\n    g[r][c] = 2\n    return 1 + fill(g, r + 1, c) + fill(g, r, c + 1)", "5"),
        ("def go(n, acc): return go(n - 1, acc + n) if n else acc\ndef total(n): return go(n, 0)", "15"),
        ("def down(n):\n    if n:\n        yield n\n        yield from down(n - 1)", "[5, 4, 3, 2, 1]"),
        ("class Solution:\n    @cache\n    def ways(self, n: int) -> int: return self.ways(n - 1) + self.ways(n - 2) if n > 1 else 1", "8"),
        ("class Solution(object):\n    def count(self, a):\n        ''':type a: List[str]'''\n        return Counter(''.join(a))['a']", "2"),
        ("def is_mine(board: List[List[str]], click: List[int]):\n    r, c = click\n    return board[r][c + 2] == 'M'", "True"),
        (DEPTH, "3"),
        (REVERSE, "[5, 3, 2, 1]"),
        (OWN_NODE + REVERSE, "[5, 3, 2, 1]"),
    ],
)  # fmt: skip
def test_the_first_suggested_call_works(source, printed):
    played = Played(with_call(source, calls_for(source)[0]))
    assert (played.status, played.output) == ("done", f"{printed}\n")


@pytest.mark.parametrize("start", ["f(1)", "x = f(1)", "print(2)", "n = int(input())"])
def test_a_program_that_starts_itself_gets_no_suggestion(start):
    assert calls_for(f"def f(n): return n\n{start}") == []


@pytest.mark.parametrize(
    "call", ["Solution().depth([1, null, 2, 3])", "print(Solution().depth(root=[1, None, 2, 3]));"]
)
def test_a_list_becomes_a_tree_and_the_result_is_printed_once(call):
    played = Played(with_call(DEPTH, call))
    assert played.output == "3\n"
    [root] = played.of_kind("visit")[0][1]
    _, shape, items, detail = played.of_kind("new")[root["ref"]]
    assert (shape, items[:2], detail) == ("record", ["val", 1], {"type": "TreeNode"})


def test_only_a_judges_solution_may_leave_out_the_librarys_imports():
    assert Played("print(math.pi)").detail["error"].startswith("NameError")


def test_the_suggested_click_on_a_minefield_touches_no_mine():
    source = """def updateBoard(board: List[List[str]], click: List[int]):
    r, c = click
    return any(board[i][j] == 'M' for i in (r, r + 1) for j in (c, c + 1))"""
    assert Played(with_call(source, calls_for(source)[0])).output == "False\n"
