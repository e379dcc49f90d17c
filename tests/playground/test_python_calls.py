import json
from random import Random

import pytest

from solvers.tracing.cursor import TraceCursor
from solvers.tracing.listing import describe
from tests.support.python_programs import Played


def waiting(played):
    def worded(site, known):
        parts = played.listing.sites[site].parts
        return "".join(
            "□" if p is None else p if isinstance(p, str) else str(known[p]) for p in parts
        )

    return [worded(*wait) for wait in played.of_kind("wait")]


def totals(played):
    cursor = TraceCursor({"listing": describe(played.listing), "boards": []}, [played.events])
    cursor.go_to_end()
    return cursor.calls, cursor.max_depth


def test_two_calls_on_a_line_each_have_their_hole_and_span():
    played = Played("def 斐(n):\n    return n if n < 2 else 斐(n - 1) + 斐(n - 2)\n斐(3)")
    assert waiting(played) == ["□", "return □ + 斐(1)", "return □ + 斐(0)", *["return 1 + □"] * 2]
    spans = {played.listing.sites[site].span for site, _ in played.of_kind("wait")}
    assert spans == {(3, 0, 3, 4), (2, 27, 2, 35), (2, 38, 2, 46)}


@pytest.mark.parametrize(
    ("statement", "worded"),
    [
        ("return n * f(2)", ["return 3 * □"]),
        ("left = f(2)", ["left = □"]),
        ("x, y = f(2), n", ["x, y = □, 3"]),
        ("if f(2): pass", ["if □"]),
        ("if not n: pass\n    elif n > f(2): pass", ["elif 3 > □"]),
        ("while n < f(2): pass", ["while 3 < □"]),
        ("for x in f(a): pass", ["for x in □"]),
        ("return 1 + max(f(2), f(n))", ["return 1 + max(□, f(3))", "return 1 + max(2, □)"]),
        ("return a[1] + f(2)", ["return 8 + □"]),
        ("return node.val + f(2)", ["return 5 + □"]),
        ("return a.pop() + f(2) + a[n - 3]", ["return 8 + □ + a[0]"]),
        ("return (n - 1) * (f(2) + 1)", ["return 2 * (□ + 1)"]),
        ("return (n +  # first\n        f(2))", ["return 3 + □"]),
        ("return f(2), n // 2, n / 2", ["return □, 1, 3 / 2"]),
        ("return f(2) + level", ["return □ + level"]),
        (
            "return level + f(2) + level * f(2)",
            ["return 10 + □ + level * f(2)", "return 12 + 11 * □"],
        ),
        ("return f(2) + (n := 1) + n", ["return □ + (n := 1) + n"]),
        ("return n > 0 and f(2)", ["return True and □"]),
        ("return str(n) + f('b')", ["return '3' + □"]),
        ("return sum(n * f(n) for n in a)", [f"return sum({n} * □ for n in a)" for n in (7, 8)]),
        ("n -= 1 + f(2)", ["n = 3 - (1 + □)"]),
        ("global level; level += f(2)", ["level = 10 + □"]),
        ("node.val += f(2)", ["node.val = 5 + □"]),
        ("a[n - 2] *= f(2)", ["a[1] = 8 * □"]),
        ("a += f([2])", ["a += □"]),
        ("a.append(f(2))", ["a.append(□)"]),
        ("n, a[n] = f((0, 1))", ["n, a[n] = □"]),
        ("s = 'abcd'\n    return f('x') + s[0] + s[n] + s[-2]", ["return □ + 'a' + 'd' + 'c'"]),
        (
            "t = (4, a)\n    return f(0) and (t[n - 3], t[1], t[n])",
            ["return □ and (4, t[1], t[3])"],
        ),
        ("d = {'k': 1}; k = 'k'\n    return f(1) + d[k]", ["return □ + d[k]"]),
        ("return sorted(a, key=f)", []),
        ("return 1 + len(list(map(f, a)))", []),
        ("node.val = Node()", ["□"]),
    ],
)
def test_a_statement_waits_with_what_it_has_worked_out(statement, worded):
    played = Played(
        "class Node:\n    def __init__(self): self.val = 5\nlevel = 10\n"
        "def f(x):\n    global level\n    level += 1\n    return x\n"
        f"def g(n, a, node):\n    {statement}\ng(3, [7, 8], Node())"
    )
    assert (played.status, waiting(played)[2:]) == ("done", worded)


def expression(random, depth):
    if not depth:
        return random.choice(["n", "k", "2", "a[n]", "bump()", "g", "(n and f(n - 1))"])
    form = random.choice(
        ["({} + {})", "({} - {})", "{} * {}", "max({}, {})", "({} or {})", "[{}, {}][1]"]
    )
    return form.format(expression(random, depth - 1), expression(random, random.randrange(depth)))


@pytest.mark.parametrize("seed", range(20))
def test_the_last_wait_of_a_statement_with_its_hole_filled_gives_its_value(seed):
    played = Played(
        "a, g = [4, -5, 6], 1\ndef bump():\n    global g\n    g += 1\n    return g\n"
        f"def f(n):\n    k = n - 3\n    return ({expression(Random(seed), 3)} - bump()) % 7 * k\nf(2)"
    )
    waits, stack, last = iter(waiting(played)), [], None
    for event in played.events:
        if event[0] == "visit":
            stack.append(next(waits))
        elif event[0] == "backtrack":
            if event[1] == 8:
                assert eval(last.removeprefix("return")) == event[2]
            last = stack.pop().replace("□", f"({event[2]})")
    assert last


FLATTEN = """def flatten(x):
    for y in x:
        if isinstance(y, list):
            yield from flatten(y)
        else:
            yield y
"""


def test_a_generator_yields_and_is_resumed():
    played = Played(FLATTEN + "print(*flatten([1, [2, [3]]]))")
    yields = [exit_[0] for exit_ in played.of_kind("backtrack") if "yield" in exit_]
    assert (played.output, totals(played), yields) == ("1 2 3\n", (3, 3), [1, 2, 2, 3, 3, 3])
    assert {event[1] for event in played.events if event[0] == "visit"} == {4, 7}


def test_a_generator_that_is_dropped_is_not_resumed():
    played = Played(FLATTEN + "print(next(flatten([[1, 2]])))")
    assert played.of_kind("backtrack") == [(1, "yield", 0), (1, "yield", 1)]
    assert not played.of_kind("resume")


@pytest.mark.parametrize(
    "call",
    [
        "seek(n - 1)",
        "try: seek(n - 1)\n    except KeyError: pass",
        "try: seek(n - 1)\n    finally:\n        try: 1 / 0\n        except ZeroDivisionError: pass",
    ],
)
def test_an_exception_leaves_each_frame_up_to_its_handler(call):
    played = Played(
        f"def seek(n):\n    if not n: raise ValueError('no')\n    {call}\ntry: seek(2)\nexcept ValueError: pass"
    )
    assert played.of_kind("backtrack") == [("ValueError('no')", "raise")] * 3


def test_a_frame_that_handles_an_exception_returns():
    played = Played("def f():\n    try: return 1 / 0\n    except ZeroDivisionError: return\nf()")
    assert played.of_kind("backtrack") == [(None,)]


WAYS = "from functools import *\n@{}\ndef ways(n):\n    return 1 if n < 2 else ways(n - 1) + ways(n - 2)\n"


def table_and_hits(played):
    table, hits = [], []
    for kind, _, *fields in played.events:
        if kind == "splice":
            table[fields[1] : fields[1] + fields[2]] = fields[3]
        elif kind == "hit":
            hits.append(tuple(table[fields[1] - 1 : fields[1] + 1]))
    return dict(zip(table[::2], table[1::2], strict=True)), hits


def test_a_cache_shows_the_calls_that_it_answers():
    played = Played(WAYS.format("cache") + "ways(5)\nprint(ways.cache_info())")
    assert played.of_kind("new") == [(0, "dict", [], {"use": "memo", "name": "ways"})]
    assert table_and_hits(played) == (dict(enumerate([1, 1, 2, 3, 5, 8])), [(1, 1), (2, 2), (3, 3)])
    assert [exit_[0] for exit_ in played.of_kind("backtrack") if "cache" in exit_] == [1, 2, 3]
    assert (totals(played), waiting(played)[-1]) == ((9, 5), "return 5 + □")
    assert "hits=3, misses=6" in played.output


@pytest.mark.parametrize(
    ("decorator", "calls", "kept"),
    [
        ("lru_cache(2)", "ways(0); ways(1); ways(0); ways(-1)", [0, -1]),
        ("lru_cache", "ways(3); ways.cache_clear(); ways(n=1)", [1]),
        ("lru_cache(maxsize=0)", "ways(2)", []),
    ],
)
def test_a_caches_table_loses_what_the_cache_does(decorator, calls, kept):
    assert list(table_and_hits(Played(WAYS.format(decorator) + calls))[0]) == kept


@pytest.mark.parametrize(
    ("body", "start", "hits"),
    [
        ("if n in m: return m[n]\n    m[n] = n and f(n - 1) + f(n - 1)\n    return m[n]", "{}", 2),
        ("if n not in m: m[n] = n and f(n - 1) + f(n - 1)\n    return m[n]", "{}", 2),
        (
            "if m[n] != -1: return m[n]\n    r = n and f(n - 1) + f(n - 1)\n    m[n] = r\n    return r",
            "[-1] * 3",
            2,
        ),
        (
            "if (r := m.get(n)) is not None: return r\n    m[n] = n and f(n - 1) + f(n - 1)\n    return 0",
            "{}",
            0,
        ),
        (
            "v = m.get(n)\n    if v is not None: return v\n    m[n] = n and f(n - 1) + f(n - 1)\n    return m[n]",
            "{}",
            2,
        ),
        (
            "if (v := m.get(n)) is not None: return v\n    m[n] = r = n and f(n - 1) + f(n - 1)\n    return r",
            "{}",
            2,
        ),
        (
            "v = m.get(n)\n    if v is None: v = m[n] = n and f(n - 1) + f(n - 1)\n    return v",
            "{}",
            2,
        ),
        ("if m.get(n) is None: m[n] = f(n - 1) + f(n - 1)\n    return m.get(n)", "{0: 1}", 3),
        (
            "v = m.get(n)\n    if v: return v\n    m[n] = v = n and f(n - 1) + f(n - 1) + 1\n    return v",
            "{}",
            1,
        ),
        ("if m[n] != n: m[n] = f(m[n])\n    return m[n]", "[0, 0, 1]", 0),
        ("if m[n] > 5: return m[n]\n    m[n] = f(n - 1)\n    return m[n]", "[9, 0, 1]", 0),
    ],
)
def test_a_hand_made_memo_is_hit_only_where_that_is_certain(body, start, hits):
    played = Played(f"m = {start}\ndef f(n):\n    {body}\nf(2)")
    cached = [exit_ for exit_ in played.of_kind("backtrack") if "cache" in exit_]
    assert (len(played.of_kind("hit")), len(cached)) == (hits, hits)
    assert played.of_kind("new")[0][3] == ({"use": "memo"} if hits else {})


@pytest.mark.parametrize(
    ("source", "repeat"),
    [
        ("def f(a):\n    b = a[:]\n    a.append(1)\n    f(b)\nf([1, 2])", "f([1, 2])"),
        (WAYS.format("cache") + "ways(5)\ndef f(n): f(max(n - 1, 0))\nf(5)", "f(0)"),
        (FLATTEN + "list(flatten([1, [2]]))\ndef f(n): f(max(n - 1, 0))\nf(5)", "f(0)"),
    ],
)
def test_a_repeat_is_named_by_what_its_arguments_held(source, repeat):
    played = Played(source, max_depth=50)
    assert played.job.repeat == repeat
    first, again = (played.events[step - 1] for step in played.detail["cycle"])
    assert first[0] == again[0] == "visit"


SORTS = """
def search(a, x, lo, hi):
    mid = lo + (hi - lo) // 2
    return search(a, x, lo, mid - 1) if a[mid] > x else mid
def partition(items, first, last):
    i = first - 1
    for j in range(first, last):
        items[i], items[j] = items[j], items[last]
def sort(a, lo, hi, depth):
    p = partition(a, lo, hi)
    sort(a, lo, p - 1, depth + 1)
class Heap:
    def sink(self, k):
        n = len(self.items)
        if k < n: return self.items[k]
print()
"""


def test_index_variables_are_found_also_through_helpers():
    functions = json.loads(json.dumps(describe(Played(SORTS).listing)))["functions"]
    assert {each["name"]: each.get("indexes") for each in functions[1:]} == {
        "search": {"a": ["lo", "hi", "mid"]},
        "partition": {"items": ["first", "last", "i", "j"]},
        "sort": {"a": ["lo", "hi", "p"]},
        "sink": {"self.items": ["k"]},
    }
