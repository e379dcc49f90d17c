"""What a C program reports of its data. tests/static/c-state.test.ts holds the values against gcc."""

from pathlib import Path

import pytest

from solvers.playground.programs import read_program
from solvers.tracing import events
from tests.support.playground import run_own

PROBED = Path(__file__).with_name("probed")


def of_kind(ran, kind):
    return [event[2:] for event in ran.events if event[0] == kind]


def names_of(ran, kind):
    details = {event[0]: event[3] for event in of_kind(ran, "new")}
    return [details[event[0]].get("name") for event in of_kind(ran, kind)]


def test_a_struct_passed_by_value_is_a_copy_and_one_passed_by_address_is_not():
    ran = run_own("""typedef struct { int x; char *s; } P;
    void f(P copy, P *same, int *x) {} int main() { P p = {1}; f(p, &p, &p.x); }""")
    assert of_kind(ran, "new") == [
        (0, "record", ["x", 1, "s", "NULL"], {"name": "p", "type": "P"}),
        (1, "record", ["x", 1, "s", "NULL"], {"name": "copy", "type": "P"}),
    ]
    assert ran.calls[0][3] == ({"ref": 1}, {"ref": 0}, {"ref": 0, "at": "x"})


def test_a_string_in_quotes_is_an_object_only_where_it_is_indexed():
    ran = run_own("""void say(char *s) { printf("%s\\n", s); } int at(char *s) { return s[1]; }
    int main() { say("hi\\n"); at("a墙"); }""")
    assert ran.calls[0][3] == ('"hi\\n"',)
    assert of_kind(ran, "new") == [(0, "string", ["a", "墙", "", "", 0], {})]


def test_a_library_call_is_one_step_with_only_what_it_changed():
    ran = run_own('int main() { char s[6]; strcpy(s, "abc"); strcpy(s, "axc"); }')
    assert of_kind(ran, "new")[0][2] == [None] * 6
    assert of_kind(ran, "set") == [(0, [0, "a", 1, "b", 2, "c", 3, 0]), (0, [1, "x"])]


@pytest.mark.parametrize(
    ("body", "freed"),
    [
        ("int x = 1; return &x;", ["x"]),
        ("kept = &n; return 0;", ["n"]),
        ("int *p; { int x; p = &x; } return 0;", ["x"]),
        ("int x, a[3]; use(&x); use(a); return 0;", []),
        ("int *p = malloc(8); free(p); return 0;", [None]),
    ],
)
def test_an_end_of_life_is_reported_where_a_pointer_may_be_left(body, freed):
    source = f"int *kept; void use(int *p) {{}} int *f(int n) {{ {body} }} int main() {{ f(1); }}"
    assert names_of(run_own(source), "free") == freed


def test_statics_of_one_name_are_told_apart():
    ran = run_own("int n; void f() { static int n = 4; n++; } int main() { f(); }")
    assert of_kind(ran, "global") == [("n", 0), ("n in f", 4), ("n in f", 5)]


def test_a_huge_array_is_shown_as_its_type():
    ran = run_own("int big[1000000]; void f(int *p) { p[1] = 1; } int main() { f(big); }")
    assert (of_kind(ran, "global"), of_kind(ran, "new")) == ([("big", "int[1000000]")], [])
    assert ran.calls[0][3] == ("big",)


def test_only_the_nodes_that_are_used_of_a_huge_pool_are_followed():
    ran = run_own("""struct N { int v; struct N *to; } pool[100000];
    int main() { pool[1].v = 5; struct N *p = pool; p->to = p + 1; p->to->v++; pool[2].v = 1; }""")
    assert [event[2:] for event in of_kind(ran, "new")] == [
        (["v", 0, "to", "NULL"], {"name": "pool[0]", "type": "N"}),
        (["v", 5, "to", "NULL"], {"name": "pool[1]", "type": "N"}),
    ]
    assert of_kind(ran, "set") == [(0, [3, {"ref": 1}]), (1, [1, 6])]


def test_large_arrays_in_every_call_do_not_swell_the_trace():
    ran = run_own("void f() { int t[50000]; } int main() { for (int i = 0; i < 100; i++) f(); }")
    assert 0 < sum(len(event[2]) for event in of_kind(ran, "new")) < 600_000


def test_an_array_is_unfollowed_before_the_trace_would_hold_too_many_items(monkeypatch):
    monkeypatch.setattr(events, "MAX_HEAP_ITEMS", 41)
    ran = run_own("int a[3]; int main() { for (int i = 0; i < 99; i++) a[i % 3] = i; }")
    assert 3 + sum(len(event[1]) for event in of_kind(ran, "set")) <= 41
    assert of_kind(ran, "unfollow") == [(0, "int[3]")]


@pytest.mark.parametrize(
    ("body", "hits"),
    [
        ("if (m[n]) return m[n]; return m[n] = f(n - 1) + f(n - 2);", [2, 3]),
        ("if (m[n] == 0) m[n] = f(n - 1) + f(n - 2); return m[n];", [2, 3]),
        ("if (has[n]) return m[n]; int r = f(n - 1) + f(n - 2); has[n] = 1; m[n] = r; return r;", [2, 3]),
        ("m[n] = f(n - 1) + f(n - 2); return m[n];", []),
        ("if (m[n]) return m[n]; for (int i = 3; i < n; i++) m[n] += f(i); return m[n];", []),
        ("if (!m[n]) for (int i = 3; i < n; i++) m[n] += f(i); return m[n];", []),
        ("if (has[n] == 0) return m[n]; return f(n - 1);", []),
        ("if (m[n] > 0) m[n] = f(m[n]); return m[n];", []),
    ],
)  # fmt: skip
def test_a_memo_is_hit_only_when_its_entry_saves_the_work(body, hits):
    ran = run_own(
        f"int m[9], has[9]; int f(int n) {{ if (n < 2) return n; {body} }} main() {{ f(5); }}"
    )
    assert of_kind(ran, "hit") == [(0, place) for place in hits]
    assert sum(event[1:] == ("cache",) for event in of_kind(ran, "backtrack")) == len(hits)
    assert not hits or of_kind(ran, "new")[0][3]["use"] == "memo"


def arrays_in(source):
    outline = read_program(source, "c").listing.outline
    return {each.name: (dict(each.indexes), dict(each.lengths)) for each in outline}


def test_the_ends_of_a_range_are_known_through_helpers():
    found = arrays_in((PROBED / "probes.h").read_text() + (PROBED / "sorts.c").read_text())
    assert found["merge_sort"] == ({"a": ("lo", "hi", "mid")}, {})
    assert set(found["merge"][0]["a"]) >= {"lo", "mid", "hi", "j", "to"}
    assert "i" in found["merge"][0]["left"]
    assert "i" not in found["merge"][0]["a"]
    assert set(found["quicksort"][0]["a"]) >= {"low", "high", "p"}


@pytest.mark.parametrize(
    ("body", "lengths"),
    [
        ("return n ? a[0] + f(a + 1, n - 1) : 0;", {"a": "n"}),
        ("return n ? a[n - 1] + f(a, n - 1) : 0;", {"a": "n"}),
        ("for (int i = 0; i < n; i++) a[i] = 0;", {"a": "n"}),
        ("for (int i = 0; i <= n; i++) a[i] = 0;", {}),
        ("return n < 0 ? 0 : a[n] + f(a, n - 1);", {}),
    ],
)
def test_a_length_is_told_from_a_last_place(body, lengths):
    assert arrays_in(f"int f(int *a, int n) {{ {body} }} main() {{}}")["f"][1] == lengths


def test_a_stack_and_a_queue_have_their_ends_as_indexes():
    source = """int s[9], top = -1, q[9], front, rear;
    void push(int x) { s[++top] = x; q[rear++] = x; } int pop() { return q[front++]; } main() {}"""
    assert arrays_in(source)["main"][0] == {"q": ("front", "rear"), "s": ("top",)}
    source = """struct S { int items[9], top; }; void push(struct S *s) { s->items[s->top++] = 1; }
    main() { struct S pile = {0}; push(&pile); }"""
    assert arrays_in(source)["main"][0] == {"pile.items": ("pile.top",)}


@pytest.mark.parametrize(
    ("source", "boards"),
    [
        ("struct G { int n, at[3][3]; } g; void go(struct G *s, int r, int c) { if (r > 2) return; s->at[r][c] = s->n++; go(s, r + 1, c); } main() { go(&g, 0, 1); }", ["g.at"]),
        ('char *m[] = {"..#", "#..", "..."}; void go(int r, int c) { if (r < 3 && m[r][c] == 46) go(r + 1, c); } main() { go(0, 1); }', ["m"]),
        ('void go(char **m, int r, int c) { if (r < 3 && m[r][c] == 46) go(m, r + 1, c); } main() { char *m[] = {"..#", "#..", "..."}; go(m, 0, 1); }', ["m"]),
        ("typedef struct { int r, c; } P; int m[3][3]; void go(P *p) { if (p->r > 2) return; m[p->r][p->c] = 1; p->r++; go(p); } main() { P p = {0, 1}; go(&p); }", ["m"]),
        ("typedef struct { int r, c; } P; int m[3][3]; void go(P p) { if (p.r > 2) return; m[p.r][p.c] = 1; go((P){p.r + 1, p.c}); } main() { go((P){0, 1}); }", ["m"]),
    ],
)  # fmt: skip
def test_a_grid_is_a_board_that_its_calls_stand_on(source, boards):
    ran = run_own(source)
    assert [board["name"] for board in ran.boards] == boards
    assert [len(row) for row in ran.boards[0]["cells"]] == [3, 3, 3]
    cells = [tuple(call[4] if call[4:] else call[3][:2]) for call in ran.calls]
    assert cells == [(0, 1), (1, 1), (2, 1), (3, 1)]
    assert boards[0] in [text for _, text in of_kind(ran, "unfollow")] or not of_kind(ran, "set")


@pytest.mark.parametrize(
    "source",
    [
        "int all[8][3], count, now[3]; void go(int n) { if (n == 3) { for (int i = 0; i < 3; i++) all[count][i] = now[i]; count++; return; } now[n] = 0; go(n + 1); now[n] = 1; go(n + 1); } main() { go(0); }",
        'void go(char out[][4], int *n, int left) { if (left) { strcpy(out[(*n)++], "abc"); go(out, n, left - 1); } } main() { char found[4][4]; int n = 0; go(found, &n, 3); }',
        "int t[4][4]; int go(int r, int c) { if (!r || !c) return 1; if (t[r][c]) return t[r][c]; return t[r][c] = go(r - 1, c) + go(r, c - 1); } main() { go(3, 3); }",
        'char words[3][5]; void go(int n) { if (n < 3) { strcpy(words[n], "ab"); puts(words[n]); go(n + 1); } } main() { go(0); }',
        "int adj[3][3]; void go(int v) { for (int i = 0; i < 3; i++) if (adj[v][i]) go(i); } main() { adj[0][1] = adj[1][2] = 1; go(0); }",
        "typedef struct { int n, adj[3][3]; } G; void go(G *g, int v) { for (int i = 0; i < 3; i++) if (g->adj[v][i]) go(g, i); } main() { G net = {3}; net.adj[0][1] = 1; go(&net, 0); }",
        "int dp[4][4]; main() { for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) dp[i][j] = i && j ? dp[i - 1][j] + dp[i][j - 1] : 1; }",
    ],
)
def test_results_and_memos_are_tables_and_not_boards(source):
    ran = run_own(source)
    assert (ran.error, ran.boards) == (None, [])
    assert of_kind(ran, "set")


def test_a_grid_that_each_call_fills_a_row_of_is_a_board():
    ran = run_own("""int b[3][3]; main() { go(0); }
    int go(int r) { for (int c = 0; r < 3 && c < 3; c++) if (!b[r][c]) b[r][c] = 1, go(r + 1); return 0; }""")
    assert (ran.error, [board["name"] for board in ran.boards]) == (None, ["b"])


def test_a_grid_that_is_filled_before_it_becomes_a_board_is_never_a_table():
    ran = run_own("""int m[3][3]; void go(int r, int c) { m[r][c] = 2; if (r) go(r - 1, c); }
    main() { m[0][0] = 1; go(2, 2); }""")
    assert (of_kind(ran, "unfollow"), of_kind(ran, "set")) == ([(0, "m")], [])


@pytest.mark.parametrize(
    ("source", "call"),
    [
        ("typedef struct { int x, y; } P; void f(P p) { f(p); } main() { P p = {1, 2}; f(p); }", "f({1, 2})"),
        ("void f(int *a, int *n) { f(a, n); } main() { int a[3] = {0}, n = 0; f(a + 1, &n); }", "f(a+1, &n)"),
        ("struct Node { int v; struct Node *to; }; void f(struct Node *p) { f(p->to); } main() { struct Node *p = malloc(sizeof *p); p->v = 4; p->to = p; f(p); }", "f(Node(4))"),
    ],
)  # fmt: skip
def test_an_endless_call_is_named_with_what_its_references_mean(source, call):
    assert f"{call} is called again" in run_own(source).error
