"""What a C++ run reports of its containers, references, boards and waiting work."""

import random

import pytest

from solvers.tracing.events import CHARACTER
from tests.support.cpp import run_cpp
from tests.support.cpp_programs import PROGRAMS


class Replay:
    """The objects, boards and variables that a trace's events leave."""

    def __init__(self, ran):
        self.objects, self.variables = [], {}
        self.boards = [[row.copy() for row in board["cells"]] for board in ran.boards]

    def take(self, event):
        match event:
            case "new", _, number, shape, items, _:
                assert number == len(self.objects)
                self.objects.append((shape, list(items)))
            case "set", _, number, pairs:
                for place, value in zip(pairs[::2], pairs[1::2], strict=True):
                    self.objects[number][1][place] = value
            case "splice", _, number, start, removed, added:
                assert start + removed <= len(self.objects[number][1])
                self.objects[number][1][start : start + removed] = added
            case "write", _, number, row, col, old, new:
                assert self.boards[number][row][col] == old
                self.boards[number][row][col] = new
            case "local" | "global", _, name, value:
                self.variables[name] = value

    def words(self, value):
        """The numbers and strings in it, in order."""
        if not isinstance(value, dict):
            return [str(value)]
        shape, items = self.objects[value["ref"]]
        if shape == "string":
            return ["".join(items)]
        parts = items[1::2] if shape == "record" else items
        return [word for part in parts for word in self.words(part)]


def replayed(ran):
    """At each line that is printed: the replay so far, and that line."""
    assert ran.status == "done", ran.error
    replay, line = Replay(ran), ""
    for event in ran.events:
        replay.take(event)
        line += event[2] if event[0] == "output" else ""
        if line.endswith("\n"):
            yield replay, line
            line = ""


def of_kind(ran, kind):
    return [event[2:] for event in ran.events if event[0] == kind]


_ELEMENTS = {
    "int": ("N", "cout << x << ' ';"),
    "string": ('to_string(N) + "é"', "cout << x << ' ';"),
    "pair<int, string>": (
        'make_pair(N, string("p"))',
        "cout << x.first << ' ' << x.second << ' ';",
    ),
    "vector<int>": ("vector<int>{N, 1}", "for (int y : x) cout << y << ' ';"),
    "array<int, 2>": ("array<int, 2>{N, 1}", "for (int y : x) cout << y << ' ';"),
}
_CHANGES = [
    "a.push_back(X);",
    "a.push_back(X); a.push_back(X); a.pop_back();",
    "a.insert(a.begin() + 1, X);",
    "a.push_back(X); a.erase(a.begin());",
    "a[1] = X;",
    "a.back() = a[0];",
    "swap(a[0], a[1]);",
    "swap(a, b);",
    "a.swap(b);",
    "b = a;",
    "{ auto c = b; a = move(c); }",
    "{ auto x = X; swap(x, a[0]); x = X; }",
    "sort(a.begin(), a.end());",
    "reverse(a.begin(), a.end());",
    "next_permutation(a.begin(), a.end());",
    "fill(a.begin(), a.begin() + 1, X);",
    "a.resize(3, X);",
    "a.clear(); a.assign(2, X);",
    "a = {X, X, X};",
]


@pytest.mark.parametrize("container", ["vector", "deque"])
@pytest.mark.parametrize("element", _ELEMENTS)
def test_the_trace_holds_what_a_container_holds_after_every_change(container, element):
    dice, (made, printing) = random.Random(container + element), _ELEMENTS[element]
    changes = dice.sample(_CHANGES, len(_CHANGES))
    body = f"C a{{X, X}}, b{{X, X, X}}; {' show(a, b); '.join(changes)} show(a, b);"
    head, *rest = body.replace("X", made).split("N")
    body = head + "".join(f"{dice.randrange(99)}{part}" for part in rest)
    ran = run_cpp(f"""using C = {container}<{element}>;
    void show(C &p, C &q) {{
        for (auto &x : p) {{ {printing} }} for (auto &x : q) {{ {printing} }} cout << endl;
    }}
    int main() {{ {body} }}""")
    lines = 0
    for replay, line in replayed(ran):
        shown = [word for name in "ab" for word in replay.words(replay.variables[name])]
        assert shown == line.split(), changes[lines]
        lines += 1
    assert lines == len(changes)


def test_a_vector_by_reference_is_one_object_and_by_value_a_new_one_in_each_call():
    shared, copied = (run_cpp(PROGRAMS[name]) for name in ("by-reference", "by-value"))
    assert len({call[3][2]["ref"] for call in shared.calls}) == 1
    assert len({call[3][2]["ref"] for call in copied.calls}) == len(copied.calls) == 15
    outlines = [ran.listing.outline[0] for ran in (shared, copied)]
    assert [(each.references, each.copies) for each in outlines] == [
        (("items", "path", "count"), ()),
        (("items", "count"), ("path",)),
    ]


def test_a_reference_is_its_variable_or_its_place_or_a_temporary_value():
    ran = run_cpp("""void f(int &a, int &b, const int &c) {}
    int main() { int n = 1; vector<int> v{5, 6}; f(n, v[1], n + 1); }""")
    assert ran.calls[0][3] == ({"ref": 0}, {"ref": 1, "at": 1}, 2)


def test_the_adaptors_say_what_they_are_for_and_make_no_frames():
    ran = run_cpp("""int main() { stack<int> s; queue<int> q; priority_queue<int> p;
    for (int n : {1, 3, 2}) { s.push(n); q.push(n); p.push(n); }
    s.pop(); q.pop(); p.pop(); cout << endl; }""")
    assert [each[3].get("use") for each in of_kind(ran, "new")] == ["stack", "queue", None]
    [(replay, _)] = replayed(ran)
    assert [items for _, items in replay.objects] == [[1, 3], [3, 2], [2, 1]]
    assert not ran.calls


def test_no_element_is_missing_while_the_library_moves_them():
    ran = run_cpp("""int main() { priority_queue<int> p; for (int n : {1, 2, 3, 4}) p.push(n);
    vector<int> v{4, 2, 3, 1}; sort(v.begin(), v.end()); reverse(v.begin(), v.end());
    next_permutation(v.begin(), v.end()); swap(v[0], v[3]); p.pop(); }""")
    replay = Replay(ran)
    for event in ran.events:
        replay.take(event)
        assert all(len(set(items)) == len(items) for _, items in replay.objects), event


def test_a_vector_memo_gives_hits_and_its_indexes_are_known():
    ran = run_cpp(PROGRAMS["memo"])
    assert of_kind(ran, "hit") == [(0, 2), (0, 3), (0, 4)]
    assert ran.listing.outline[0].indexes == (("memo", ("n",)),)


def test_a_huge_vector_is_shown_as_its_type():
    ran = run_cpp("int main() { vector<int> v(1000000); v[1] = 2; v.push_back(1); }")
    assert (of_kind(ran, "local"), of_kind(ran, "new")) == ([("v", "vector<int>")], [])


_FILL = "if (r > 2) return; g[r][c] = 'x'; SHOW go(ARGS r + 1, c); SHOW"
_SHOW = "for (auto &row : g) for (int x : row) cout << x << ' '; cout << endl;"
_ROWS = "vector<vector<int>>"
_MADE = f"{_ROWS}(3, vector<int>(3))"
_GO = "void go(int r, int c) { BODY }"
_GRIDS = {
    "global": (f"{_ROWS} g; {_GO}", f"g = {_MADE}; go(0, 1);"),
    "reference": (_GO.replace("(", f"({_ROWS} &g, "), f"auto g = {_MADE}; go(g, 0, 1);"),
    "copies": (_GO.replace("(", f"({_ROWS} g, "), f"go({_MADE}, 0, 1);"),
    "strings": (f'string g[3] = {{"abc", "def", "ghi"}}; {_GO}', "go(0, 1);"),
    "array": (f"array<array<int, 3>, 3> g; {_GO}", "go(0, 1);"),
    "member": (f"struct S {{ {_ROWS} g = {_MADE}; {_GO} }};", "(new S)->go(0, 1);"),
    "captured": (
        "",
        f"auto g = {_MADE}; function<void(int, int)> go = [&](int r, int c) {{ BODY }}; go(0, 1);",
    ),
    "rows change": (
        f"auto g = {_MADE}; "
        + _GO.replace("BODY", "BODY swap(g[0], g[2]); g[1] = {1, 2, r}; SHOW g[0][0]++; SHOW"),
        "go(0, 1);",
    ),
}


@pytest.mark.parametrize("name", _GRIDS)
def test_a_grid_is_a_board_that_shows_what_the_present_call_sees(name):
    before, main = _GRIDS[name]
    body = _FILL.replace("ARGS", "g," * ("g, int r" in before))
    source = f"{before} int main() {{ {main} }}".replace("BODY", body)
    ran = run_cpp(source.replace("SHOW", _SHOW))
    assert [board["name"] for board in ran.boards] == ["g"]
    assert [(call[4:] or [call[3]])[0] for call in ran.calls] == [(r, 1) for r in range(4)]
    for replay, line in replayed(ran):
        assert [cell % CHARACTER for row in replay.boards[0] for cell in row] == [
            int(word) for word in line.split()
        ]


@pytest.mark.parametrize(
    ("rows", "body"),
    [
        ("steps{{0, 1, 5}, {1, 0, 5}, {2, 2, 5}}", "cout << steps[n][0];"),
        ("found(3, {1, 2, 3})", "found.push_back({n, n, n}); cout << found[n][n];"),
        (
            "near{{1, 2, 3}, {0, 2, 3}, {0, 1, 3}}",
            "for (int i = 0; i < 3; i++) cout << near[n][i];",
        ),
        ("ragged{{1}, {1, 1}, {1, 2, 1}}", "ragged[n][n]++;"),
        ("t(3, {0, 0, 0})", "if (t[n][n]) return t[n][n]; if (n) return t[n][n] = go(n - 1);"),
    ],
)
def test_steps_results_neighbours_and_memos_are_no_boards(rows, body):
    source = f"{_ROWS} {rows}; int go(int n) {{ {body} return n ? go(n - 1) : 1; }}"
    ran = run_cpp(f"{source} int main() {{ go(2); }}")
    assert (ran.status, ran.boards) == ("done", [])


@pytest.mark.parametrize(("first", "rows"), [(0, ["..#", "#.."]), (1, ["   ", "..#", "#.."])])
def test_an_array_of_strings_is_a_board_as_far_as_it_has_been_read_in(first, rows):
    source = f"""string g[50]; void go(int r, int c) {{ if (g[r][c] == '.') go(r, c + 1); }}
    int main() {{ for (int i = 0; i < 2; i++) cin >> g[{first} + i]; go({first}, 0); }}"""
    [board] = run_cpp(source, "..#\n#..\n").boards
    assert ["".join(chr(cell - CHARACTER) for cell in row) for row in board["cells"]] == rows


def test_a_row_of_a_board_still_gives_its_present_text():
    assert run_cpp(PROGRAMS["maze"]).output == "1\n***#\n*#*#\n*###\n***E\n"


def test_waiting_work_has_only_what_has_been_worked_out():
    ran = run_cpp("""string f(int n) { return n < 1 ? string("a") : f(n - 1) + f(n - 2); }
    int main() { cout << 1 << f(1) << endl; }""")
    [(replay, _)], texts = replayed(ran), []
    for site, known in of_kind(ran, "wait"):
        words = {None: "□"} | {n: replay.words(value)[0] for n, value in enumerate(known)}
        texts.append("".join(words.get(part, part) for part in ran.listing.sites[site].parts))
    assert texts == ["cout << □ << endl", "return f(0) + □", "return □ + a"]


def test_a_walk_of_an_unordered_container_hangs_on_chance():
    ran = run_cpp("""int main() { unordered_set<int> u{1, 2}; set<int> s{1, 2};
    for (int x : s) cout << x << u.count(x);
    for (int x : u) cout << x; }""")
    assert ran.listing.chance == (3,)


def test_an_endless_recursion_is_named_with_its_containers():
    ran = run_cpp("""void f(vector<int> v, int &n, const string &s) { cout << 1; f(v, n, s + ""); }
    int main() { int k = 2; f({1, 2}, k, "hi"); }""")
    assert 'endless: f({1, 2}, 2, "hi") is called again' in ran.error


@pytest.mark.parametrize(
    ("declared", "count"),
    [
        ("vector<int> v(1)", "++v[0]"),
        ("map<int, int> m", "++m[1]"),
        ("string s", "(s += 'x').size()"),
        ("auto tick = [n = 0]() mutable { return ++n; }", "tick()"),
    ],
)
def test_a_change_inside_a_container_is_no_repeat(declared, count):
    source = f"{declared}; void f() {{ if ({count} < 3000) f(); }} int main() {{ f(); }}"
    assert run_cpp(source).status == "done"
