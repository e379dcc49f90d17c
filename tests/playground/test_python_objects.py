import gzip
import json
from pathlib import Path

import pytest

from solvers.playground.python import heap
from tests.support.python_programs import Played, printed_plainly
from webapp.classroom.packing import PackedEvents

SAMPLE = Path(__file__).parents[1] / "samples" / "objects-v3.rltrace"


def changes(played):
    return [(e[0], *e[2:]) for e in played.events if e[0] in {"set", "splice", "unfollow"}]


def test_a_shared_argument_is_one_list():
    played = Played(
        "def collect(n, seen=[]):\n    seen.append(n)\n    return collect(n - 1) if n else seen\ncollect(2)"
    )
    assert played.of_kind("new") == [(0, "list", [], {})]
    assert [args for _, args in played.of_kind("visit")] == [(n, {"ref": 0}) for n in (2, 1, 0)]
    assert changes(played) == [("splice", 0, at, 0, [2 - at]) for at in range(3)]


def test_a_closures_variable_changes_in_the_frame_that_owns_it():
    played = Played(
        "def count():\n    total = 0\n    def walk(n):\n        nonlocal total\n        total += 1\n        if n: walk(n - 1)\n    walk(2)\n    return total\ncount()"
    )
    assert played.of_kind("new") == [(0, "variable", [0], {"name": "total"})]
    assert [e[1:] for e in played.events if e[0] == "local"] == [(2, "total", {"ref": 0})]
    assert changes(played) == [("set", 0, [0, total]) for total in (1, 2, 3)]


def test_a_closure_shows_what_it_holds_once_its_maker_has_returned():
    played = Played(
        "def make():\n    seen = []\n    def add(x): seen.append(x)\n    add(1)\n    return add\nmake()(2)"
    )
    assert [e[1:] for e in played.events if e[0] == "local"] == [
        (line, "seen", {"ref": 0}) for line in (2, 3)
    ]


def test_a_swap_is_one_event_and_a_slice_says_where_it_came_from():
    played = Played("a = [1, 2, 3]\na[0], a[-1] = a[-1], a[0]\nb = a[-2:]\nc = a[::2]")
    assert changes(played) == [("set", 0, [0, 3, 2, 1])]
    assert [new[2:] for new in played.of_kind("new")[1:]] == [
        ([2, 1], {"from": [0, 1]}),
        ([3, 1], {}),
    ]


def test_a_string_is_an_object_only_where_it_is_indexed():
    played = Played("def f(s, word):\n    return s and f(s[1:], word)\nf('ab', 'cd')")
    assert played.of_kind("visit")[0][1] == ({"ref": 0}, "'cd'")
    assert played.of_kind("new") == [
        (0, "string", ["a", "b"], {}),
        (1, "string", ["b"], {"from": [0, 1]}),
        (2, "string", [], {"from": [1, 1]}),
    ]


def test_a_change_comes_before_the_call_or_return_on_its_line():
    played = Played("a = [1, 2]\ndef f(x): return a.pop()\nx = 5; f(a.pop())")
    kinds = [e[0] for e in played.events if e[0] != "line"][3:-2]
    assert kinds == ["splice", "global", "wait", "visit", "splice", "backtrack"]


def test_a_list_grows_as_a_generator_feeds_it():
    played = Played("def g():\n    yield 1\n    yield 2\na = []\na.extend(g())")
    kinds = [e[0] for e in played.events if e[0] in {"splice", "visit"}]
    assert kinds == ["visit", "splice", "visit", "splice", "visit"]


def test_fields_appear_as_they_are_set():
    played = Played(
        "class N:\n    def __init__(self):\n        self.v = 1\n        self.to = None\nN()"
    )
    assert played.of_kind("new") == [(0, "record", [], {"type": "N"})]
    assert changes(played) == [("splice", 0, 0, 0, ["v", 1]), ("splice", 0, 2, 0, ["to", None])]


def test_globals_are_variables_and_not_definitions():
    played = Played(
        {
            "main.py": "import math, other\nclass A: pass\nf = lambda: 1\nn = 1\nother.size = 3\nn = f",
            "other.py": "size = 2",
        }
    )
    assert played.of_kind("global") == [("other.size", 2), ("n", 1), ("other.size", 3)]
    assert played.of_kind("unset") == [("n", "global")]


def test_an_object_past_a_limit_is_text_that_cannot_go_out_of_date(monkeypatch):
    monkeypatch.setattr(heap, "MAX_OBJECT_ITEMS", 3)
    monkeypatch.setattr(heap, "MAX_OBJECTS", 2)
    played = Played("big = [0] * 4\na = [0] * 3\na.append(1)\na[0] = 2\nb = []\nc = {}")
    assert [value for _, value in played.of_kind("global")] == [
        "[…]",
        {"ref": 0},
        {"ref": 1},
        "{…}",
    ]
    assert changes(played) == [("unfollow", 0, "[…]")]


def test_a_long_linked_list_is_followed_without_recursion():
    played = Played(
        "from functools import reduce\nhead = reduce(lambda a, n: [n, a], range(9000), None)",
        max_depth=10,
    )
    assert (played.status, len(played.of_kind("new"))) == ("done", 9000)


@pytest.mark.parametrize(
    "change",
    [
        "a[500] = 1",
        "a[500] += 1",
        "a.append(1)",
        "a.pop()",
        "a += [1]",
        "a[5:7] = 1, 2",
        "heapq.heappush(a, -1)",
        "heapq.heappop(a)",
        "d[5] = 1",
        "d[-5] = 1",
        "del d[5]",
        "s.add(-1)",
        "s.remove(5)",
        "s |= {-1}",
        "s -= {5}",
        "q.popleft()",
        "c[5] += 1",
        "c.update([5, -1])",
        "d.update({5: 1, -1: 2})",
    ],
)
def test_a_small_change_reads_no_whole_object(change, monkeypatch):
    reads = []
    for kind in (heap.Shadow, heap.DictShadow):
        monkeypatch.setattr(
            kind, "read", lambda self, read=kind.read: reads.append(1) or read(self)
        )
    played = Played(
        "import collections as co, heapq\nr = range(999)\n"
        f"a, d, s, q, c = [*r], dict.fromkeys(r), {{*r}}, co.deque(r), co.Counter(r)\n{change}"
    )
    assert (played.status, len(reads)) == ("done", 5)
    assert changes(played)


LOUD = """
class Loud:
    def __init__(self, n): object.__setattr__(self, "n", n)
    def __hash__(self): print("hash"); return 1
    def __eq__(self, other): print("eq"); return self is other
    def __lt__(self, other): print("lt"); return True
    def __repr__(self): print("repr"); return "Loud"
    def __len__(self): print("len"); return 1
    def __iter__(self): print("iter"); return iter(())
    def __getattribute__(self, name): print("get", name); return object.__getattribute__(self, name)
    def __setattr__(self, name, value): print("set", name); object.__setattr__(self, name, value)
def f(x): print("f"); return x
"""
MORTAL = "class M:\n    def __del__(self): print('gone')\ndef f(x): return 1\n"


@pytest.mark.parametrize(
    "source",
    [
        LOUD
        + "a = Loud(1); d = {a: 1, 1: 2}; d[a] += 1; d[Loud(2)] = a; del d[a]; s = {a}; s.add(Loud(3)); s.discard(a)",
        LOUD
        + "a = Loud(1); a.n += f(1); b = [a, Loud(2)]; b.sort(); b.remove(a); print((a and a) and f(a) or f(2))",
        LOUD
        + "g = [[0] * 3 for _ in 'abc']\ndef go(r):\n    g[r][r] = Loud(r)\n    if r: go(r - 1)\ngo(2)",
        LOUD
        + "class L(list):\n    def __iter__(s): print('i'); return iter(())\n    def __setitem__(s, k, v): print('s')\na = L([1]); a[0] = 2; a.append(3); a += [4]; print(f(a)[:1])",
        LOUD
        + "a = [[1, 2], [3]]\nf(a)[f(0)][f(1)] += f(5) * f(2)\nprint(a, {f(1): f(2), **f({})}, f(1) < f(0) < f(3), f'{f(1)}{f(2)}')",
        MORTAL + "a = M()\nf(a)\na = None\nprint('after')",
        MORTAL + "a = [1]\na.append(M())\nb = [a]\ndel a, b\nprint('after')",
        MORTAL + "import gc\na = M()\na.all = {'me': a}\ndel a\ngc.collect()\nprint('after')",
        MORTAL
        + "def g():\n    m = M()\n    def h():\n        nonlocal m\n        m = M()\n    h()\n    print('set')\ng()\nprint('after')",
        "import weakref\nclass A: pass\na = A()\nr = weakref.ref(a)\nb = [a]\ndel a, b\nprint(r())",
        "def g():\n    try: yield 1\n    finally: print('closed')\na = [g()]\nnext(a[0])\na = None\nprint('after')",
        "import traceback\nfor do in ('[].pop()', 'a', 'b'):\n    try:\n        a = []\n        if do == 'a': a[1] = 2\n        if do == 'b': a.x += 1\n        a.pop()\n    except Exception as e: print(e, [(f.name, f.lineno) for f in traceback.extract_tb(e.__traceback__)])",
        "def f(n):\n    'Doc.'\n    k = n + 1\n    def g():\n        nonlocal k\n    return sorted(locals())\nprint([1] + f(1), f.__doc__, [n for n in globals() if n[0] != '_'])",
        "from functools import cache\n@cache\ndef f(n: int = 2):\n    'Doc.'\n    return n\nprint(f(), f(), f.__name__, f.__doc__, f.__wrapped__(3), f.cache_info(), f.cache_parameters())",
        "from functools import lru_cache\nfor size in (None, -1, 2):\n  for typed in (False, True):\n    @lru_cache(size, typed)\n    def f(a, b=0): return [a / 1]\n    for n in (1, 1.0, True, 2, 1, 3, 1, 2, 'a', []):\n        try: print(f(n) is f(n), f(n, b=n), f(n, n))\n        except TypeError: print('no')\n        print(f.cache_info())",
        "def a():\n    try: yield 1\n    except ValueError: return 2\ndef b():\n    print((yield from a()))\n    yield 3\ng = b()\nnext(g)\nprint(g.throw(ValueError))",
    ],
)
def test_tracing_changes_no_output(source):
    played = Played(source)
    assert (played.status, played.output) == ("done", printed_plainly(source))


@pytest.mark.parametrize(
    "source",
    [
        "def f(a):\n    a.append(int(input()))\n    return len(a) < 3 and f(a)\nf([])",
        "def f(n, seen=[]):\n    seen += [input()]\n    return n and f(n - 1)\nf(1)\nf(0)",
        "def f():\n    n = 0\n    def g():\n        nonlocal n\n        n += int(input()) + h()\n    g(); g(); g()\ndef h(): return 1\nf()",
        "from functools import cache\n@cache\ndef f(n): return [n]\nfor _ in 'abc': a = f(input())",
        "def g(n):\n    a = [n]\n    yield n\n    if n: yield from g(n - 1)\nfor x in g(2): input()",
    ],
)
def test_a_run_that_waits_is_the_run_typed_in_advance(source):
    lines = ["1\n"] * 3
    played, typed = Played(source).send(*lines), Played(source, lines)
    assert played.status == "done"
    assert played.events == typed.events


def test_a_class_is_sent_objects_and_exits_unchanged():
    _, *batches, _ = gzip.decompress(SAMPLE.read_bytes()).splitlines()
    events = [event for batch in batches for event in json.loads(batch)]
    packed = PackedEvents.inflated(PackedEvents.of(events, (0, 0)).deflated(1))
    assert json.dumps(packed.unpacked()) == json.dumps(events)
