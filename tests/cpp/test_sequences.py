"""Containers of elements in a row, their iterators, and the algorithms."""

import random

import pytest

from solvers.c.errors import CodeError
from tests.support.cpp import Judge, run_cpp

SHOW = """
#define SHOW(c) { for (auto e : c) cout << e << ' '; cout << '\\n'; }
unsigned seed = 7;
int draw(int n) { seed = seed * 1103515245u + 12345u; return (seed >> 16) % n; }
"""

PROGRAMS = {
    "vector": """int main() {
        vector<int> a, b(3), c(2, 7), d{2, 7}, e = {1, 2, 3, 4}, f(e.begin() + 1, e.end());
        SHOW(a) SHOW(b) SHOW(c) SHOW(d) SHOW(f)
        for (int i = 0; i < 5; i++) { a.push_back(i * i); cout << a.capacity(); }
        a.pop_back(); a.front() = 9; a.back()++; a.at(1) += 5; SHOW(a)
        a.insert(a.begin() + 1, 42); a.insert(a.end(), 2, 8); a.insert(a.begin(), {5, 6});
        a.insert(a.end(), e.rbegin(), e.rend()); a.emplace(a.begin(), a[3]); SHOW(a)
        cout << *a.erase(a.begin()) << *a.erase(a.begin() + 1, a.begin() + 3); SHOW(a)
        for (auto it = a.begin(); it != a.end();) if (*it % 2) it = a.erase(it); else ++it;
        a.resize(9, -1); SHOW(a) a.resize(2); SHOW(a) a.assign(3, 4); SHOW(a)
        a.assign({1, 2}); a.emplace_back(3) += 1; SHOW(a) a = {}; cout << a.empty(); a = e;
        cout << (a == e) << (a != e) << (c < d) << (c >= d) << (a > b) << (a <= a);
        int raw[] = {3, 1, 2}; vector<double> g(raw, raw + 3); cout << g[0] / 2;
        int &kept = a[0]; a.swap(c); kept = 50; SHOW(a) SHOW(c) vector<int>().swap(c);
        a.clear(); a.reserve(10); cout << a.size() << c.size() << a.capacity() << e.data()[2];
        vector<int> taken = move(e); cout << taken.size() << e.size();
    }""",
    "nested": """
    void mark(vector<vector<int>> copy, vector<vector<int>> &same) { copy[0][0] = same[1][1] = 5; }
    int main() {
        vector<vector<int>> g(2, vector<int>(3, 1)), steps = {{0, 1}, {-1, 0}, {}}, saved = g;
        mark(g, g); g.push_back({7, 8}); g.emplace_back(2, 9); g.push_back(g[0]); g.back().clear();
        for (const auto &row : g) SHOW(row)
        int &cell = g[0][0]; g = saved; cell = 3; swap(g[0], g[1]); for (auto &row : g) SHOW(row)
        sort(steps.begin(), steps.end()); for (auto &row : steps) SHOW(row)
        vector<vector<bool>> seen(2, vector<bool>(2, false)); seen[1][0] = 5;
        seen[0][1] = !seen[0][1]; for (auto &row : seen) SHOW(row)
        auto bit = seen[0][0]; bool was = seen[0][0]; seen[0][0] = true; cout << bit << was;
        const vector<bool> &fixed = seen[1]; for (auto b : fixed) b = !b; SHOW(fixed)
        for (auto b : seen[1]) b = !b; SHOW(fixed)
        vector<int> near[3]; near[1].push_back(4); cout << near[0].size() << near[1][0];
        vector<string> words{"b", "a"}; words.emplace_back(2, 'c'); words.push_back("d");
        words.insert(words.begin(), "z"); reverse(words.begin(), words.end()); SHOW(words)
        cout << find(words.begin(), words.end(), "a") - words.begin();
    }""",
    "a call that moves the elements": """
    struct Node { int left; };
    vector<Node> pool; vector<int> flat;
    int build(int depth) {
        int at = pool.size(); pool.push_back({-1}); flat.push_back(0);
        if (depth) { pool[at].left = build(depth - 1); flat[at] += build(0); }
        return at;
    }
    int main() { build(5); SHOW(flat) for (Node n : pool) cout << n.left; }""",
    "iterators": """int main() {
        vector<int> v = {1, 2, 3, 4}; vector<int>::iterator it; it = v.begin();
        cout << *it++; cout << *++it << it[-1] << *(v.end() - 1) << (it < v.end()) << *(1 + it);
        it -= 2; advance(it, 3); cout << *prev(it) << *next(v.begin(), 2) << distance(begin(v), it);
        for (vector<int>::reverse_iterator r = v.rbegin(); r != v.rend(); ++r) *r *= 2;
        int a[] = {5, 4, 6}; sort(begin(a), end(a)); SHOW(v) SHOW(a) cout << size(a) << *--v.end();
    }""",
    "pairs": """
    int say(int n) { cout << n; return n; }
    pair<int, int> both(int n) { return n ? make_pair(n, n * 2) : pair<int, int>(); }
    struct Held { pair<int, int> at; };
    int main() {
        pair<int, int> p, row[2], listed[] = {{1, 2}, {3, 4}}; Held held;
        cout << p.first << row[1].second << held.at.first << listed[1].first;
        pair<string, long long> q = make_pair("x", 3), r("y", 1); cout << (q < r) << (q == q);
        p = {4, 5}; swap(p.first, p.second); p = max(p, both(5)); cout << p.second;
        make_pair(say(1), say(2)); p = {say(3), say(4)};
        int a, b; tie(a, b) = both(3); tie(a, b) = make_tuple(b, a + b); tie(ignore, b) = p;
        tuple<int, string, double> t{1, "s", 2.5}; get<0>(t)++; auto [x, y, z] = t;
        cout << a << b << x << y << z << (tie(a, b) < tie(b, a)) << (t < make_tuple(2, "t", 0));
        vector<pair<int, char>> v; v.emplace_back(2, 'a'); v.push_back({1, 'b'});
        sort(v.begin(), v.end()); for (auto &[n, c] : v) cout << n << c;
    }""",
    "array": """int total(array<int, 3> a) { a[0] = 0; return a[1] + a.at(2); }
    int main() {
        array<int, 3> a = {3, 1, 2}, b{}; cout << total(a) << a.front() << a.back() << a.size();
        b.fill(4); cout << (a < b) << a.empty(); sort(a.rbegin(), a.rend()); a.swap(b); SHOW(b)
        array<array<int, 2>, 2> g = {{{1, 2}, {3, 4}}}; for (auto &row : g) SHOW(row)
        vector<array<int, 2>> v = {{2, 1}}; v.push_back({1, 5}); sort(v.begin(), v.end());
        for (auto [x, y] : v) cout << x << y;
    }""",
    "stack and queue": """int main() {
        stack<int> s; queue<pair<int, int>> q;
        for (int i = 0; i < 4; i++) { s.push(i); q.push({i, -i}); } q.emplace(9, 9); s.top() += 10;
        stack<int> copy = s; cout << (copy == s); auto &last = q.back(); q.pop(); last.second = 1;
        while (!s.empty()) { cout << s.top(); s.pop(); }
        while (q.size()) { auto [a, b] = q.front(); q.pop(); cout << a << b; }
        cout << copy.size();
    }""",
    "deque": """int main() {
        deque<int> d = {3, 1}; int &kept = d[1]; d.push_front(5); d.push_back(0); kept = 8; SHOW(d)
        sort(d.begin(), d.end()); cout << kept; auto it = d.begin() + 2; d.pop_front(); cout << *it;
        d.insert(d.begin() + 1, 4); d.erase(d.begin()); d.pop_back(); d.emplace_front(2); SHOW(d)
        cout << d.front() << d.back() << d.at(1) << *d.rbegin(); deque<int> e(d); e.clear();
        e.push_front(1); swap(d, e); SHOW(d) SHOW(e)
    }""",
    "priority_queue": """
    struct Job { int cost, id; bool operator<(const Job &o) const { return cost > o.cost; } };
    struct ById { bool operator()(const Job &a, const Job &b) { return a.id % 3 < b.id % 3; } };
    bool dearer(Job a, Job b) { return a.cost < b.cost; }
    #define DRAIN(q) for (int i = 0; i < 40; i++) { q.push({draw(4), i}); \\
        if (!draw(3)) q.pop(); } for (; !q.empty(); q.pop()) cout << q.top().id << ' ';
    int main() {
        int sign = -1;
        auto by = [&](const Job &a, const Job &b) { return sign * a.cost < sign * b.cost; };
        priority_queue<Job> a; priority_queue<Job, vector<Job>, ById> b;
        priority_queue<Job, vector<Job>, decltype(by)> c(by);
        priority_queue<Job, vector<Job>, bool (*)(Job, Job)> d(dearer);
        DRAIN(a) DRAIN(b) DRAIN(c) DRAIN(d)
        vector<Job> jobs; for (int i = 0; i < 12; i++) jobs.push_back({draw(2), i});
        priority_queue<Job> e(jobs.begin(), jobs.end()); auto f = e; DRAIN(f)
        priority_queue<pair<int, string>, vector<pair<int, string>>, greater<>> g;
        g.emplace(2, "a"); g.push({1, "c"}); g.push({1, "b"}); cout << g.top().second;
        priority_queue<int, vector<int>, greater<int>> h; h.push(4); h.push(2); cout << h.top();
    }""",
    "equal keys": """
    struct Item { int key, id; };
    int asked = 0;
    bool before(const Item &a, const Item &b) { asked++; return a.key < b.key; }
    int main() {
        for (int n : {0, 1, 2, 15, 16, 17, 33, 120}) {
            vector<Item> v; for (int i = 0; i < n; i++) v.push_back({draw(5), i});
            auto w = v; asked = 0; sort(v.begin(), v.end(), before); cout << asked << ':';
            stable_sort(w.begin(), w.end(), before);
            for (int i = 0; i < n; i++) cout << v[i].id << ',' << w[i].id << ' ';
        }
    }""",
    "a sort that falls back to a heap": """int main() {
        // Keys are settled only as they are compared, so that every pivot is a poor one.
        vector<int> v(60), key(60, 99); int next = 0, last = 0; iota(v.begin(), v.end(), 0);
        sort(v.begin(), v.end(), [&](int a, int b) {
            if (key[a] == 99 && key[b] == 99) key[a == last ? a : b] = next++;
            if (key[a] == 99) last = a; else if (key[b] == 99) last = b;
            cout << a << '<' << b << ' ';
            return key[a] < key[b];
        });
        SHOW(v)
    }""",
    "algorithms": """bool odd(int n) { return n % 2; }
    int main() {
        int a[6] = {4, 1, 4, 2, 9, 1}, b[6], g[2][3]; vector<int> v(a, a + 6);
        sort(a, a + 6, greater<int>()); sort(v.begin(), v.end()); SHOW(a) SHOW(v)
        cout << lower_bound(v.begin(), v.end(), 4) - v.begin()
             << *upper_bound(v.begin(), v.end(), 4)
             << binary_search(v.begin(), v.end(), 3) << binary_search(a, a + 6, 2, greater<int>())
             << count(a, a + 6, 4) << count_if(a, a + 6, odd) << *find_if(a + 1, a + 6, odd)
             << max_element(v.begin(), v.end()) - v.begin() << min_element(a, a + 6) - a
             << (find(a, a + 6, 7) == a + 6) << all_of(a, a + 6, odd) << any_of(a, a + 6, odd)
             << none_of(a, a, odd) << is_sorted(a, a + 6) << equal(a, a + 6, v.rbegin());
        cout << accumulate(a, a + 6, 0.5) << accumulate(a, a + 6, 1LL, multiplies<long long>());
        v.erase(unique(v.begin(), v.end()), v.end()); SHOW(v)
        v.erase(remove(v.begin(), v.end(), 2), v.end()); rotate(v.begin(), v.begin() + 1, v.end());
        for_each(v.begin(), v.end(), [](int &n) { n++; }); SHOW(v)
        iota(b, b + 6, -2); copy(v.begin(), v.end(), b + 1); reverse(b, b + 5); SHOW(b)
        transform(b, b + 6, a, [](int n) { return n * 1.5; }); fill_n(a, 2, 7); SHOW(a)
        fill(&g[0][0], &g[0][0] + 6, 3); fill(g[1], g[1] + 2, 1); SHOW(g[1])
        copy(a, a + 2, back_inserter(v)); replace(v.begin(), v.end(), 7, 0); SHOW(v)
        int l[] = {1, 4}, r[] = {2, 3, 5}; cout << merge(l, l + 2, r, r + 3, b) - b; SHOW(b)
        string s = "aba"; sort(s.begin(), s.end());
        do cout << s << ' '; while (next_permutation(s.begin(), s.end()));
        int p[] = {3, 2, 1}; do SHOW(p) while (prev_permutation(p, p + 3)); SHOW(p)
        transform(s.begin(), s.end(), s.begin(), ::toupper); cout << s;
    }""",
    "small functions": """
    int best = 0;
    int say(int n) { cout << n; best += 10; return n; }
    void move(int n, char from, char to) { cout << n << from << to; }
    int main() {
        cout << max(say(1), say(2)); cout << max(best, say(3)); cout << max(say(4), best);
        cout << min({3, 1, 2}) << max({1.5, 2.5}) << max<long long>(1, 2LL)
             << min('a', 'b') << max({4}) << max(string("a"), string("b"))
             << min(-3, 2, [](int a, int b) { return a * a < b * b; });
        cout << abs(-2.5) << abs(-3) << abs(-5000000000LL) << __gcd(12, 18) << __gcd(4, -6)
             << gcd(-4, 6L) << lcm(4, 6) << numeric_limits<int>::max()
             << numeric_limits<double>::lowest()
             << numeric_limits<long long>::min() << numeric_limits<double>::infinity();
        int x = 1, y = 2; string s = "s", t = "t"; swap(x, y); swap(s, t); cout << x << s;
        move(1, 'A', 'B');
    }""",
    "a class that tells of its copies": """
    struct Loud {
        int n;
        Loud(int n) : n(n) { cout << '+' << n; }
        Loud(const Loud &o) : n(o.n) { cout << 'c' << n; }
        ~Loud() { cout << '-' << n; }
    };
    int main() {
        vector<Loud> v; v.push_back(Loud(1)); v.emplace_back(2); Loud x(3); v.push_back(x);
        v.erase(v.begin()); swap(v[0], v[1]); v.pop_back(); cout << '.';
    }""",
}

CHANGES = [
    "a.push_back(X);",
    "if (!a.empty()) a.pop_back();",
    "a.insert(a.begin() + draw(a.size() + 1), X);",
    "a.insert(a.end(), b.begin(), b.end());",
    "if (!a.empty()) a.erase(a.begin() + draw(a.size()));",
    "a.erase(a.begin(), a.begin() + a.size() / 3);",
    "if (!a.empty()) a[draw(a.size())] = X;",
    "a.resize(draw(7), X);",
    "b = a;",
    "a.swap(b);",
    "sort(a.rbegin(), a.rend());",
    "reverse(a.begin(), a.end());",
    "next_permutation(a.begin(), a.end());",
    "a.erase(unique(a.begin(), a.end()), a.end());",
    "cout << (a < b) << (a == b);",
]


def changed_at_random(kind, element, seed):
    """`element` is code for a new element, and then code that prints the element `e`."""
    chance, (new, printed) = random.Random(seed), element
    changes = CHANGES + ["a.push_front(X);", "if (!a.empty()) a.pop_front();"] * 2 * ("deq" in kind)
    lines = (
        chance.choice(changes).replace("X", new.replace("#", str(chance.randrange(4)))) + "show(a);"
        for _ in range(50)
    )
    show = f"void show({kind} &c) {{ for (auto &e : c) cout << {printed}; cout << endl; }}"
    return f"{show} int main() {{ {kind} a, b; {' '.join(lines)} }}"


PROGRAMS |= {
    f"random changes to a {kind}": changed_at_random(kind, element, seed)
    for seed, (kind, *element) in enumerate(
        [
            ("vector<int>", "#", "e"),
            ("deque<int>", "#", "e"),
            ("vector<pair<int, string>>", '{#, "x#"}', "e.first << e.second"),
        ]
    )
}
JUDGE = Judge({name: SHOW + source for name, source in PROGRAMS.items()})


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_output_is_that_of_gpp(name):
    JUDGE.check(name)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("vector<int> v(3); v[3] = 1;", "The index 3 is outside v, which goes from 0 to 2."),
        ("vector<int> v; v.reserve(3); v[0] = 1;", "v is empty, so it has no element 0."),
        ("vector<vector<int>> g(2, {1}); g[1].at(-1);", "The index -1 is outside g[1]"),
        ("array<int, 2> a{}; a[2] = 1;", "The index 2 is outside a"),
        ("deque<int> d(1); d[1] = 1;", "The index 1 is outside d"),
        ("int n = -1; vector<int> v(n);", "cannot have -1 elements"),
        ("vector<vector<int>> g(5000, vector<int>(5000));", "out of memory"),
        ("vector<int> v(1); int *p = &v[0]; v.push_back(1); *p = 2;", "has moved"),
        ("vector<int> v; v.back();", "v is empty, so back()"),
        ("vector<int> v; v.pop_back();", "v is empty, so pop_back()"),
        ("stack<int> s; s.top();", "s is empty, so top()"),
        ("queue<int> q; q.front();", "q is empty, so front()"),
        ("priority_queue<int> q; q.pop();", "q is empty, so pop()"),
        ("vector<int> v(1); int &r = v[0]; v.push_back(1); cout << r;", "r refers to something"),
        ("queue<int> q; q.push(1); q.push(2); int &r = q.front(); q.pop(); cout << r;", "r refers"),
        ("vector<int> v(2); for (int x : v) v.push_back(x);", "iterator is no longer valid"),
        ("vector<int> v(2); cout << *v.end();", "points at no element"),
        ("vector<int> v; cout << *max_element(v.begin(), v.end());", "points at no element"),
        ("vector<int> v(2), w(2); v.erase(w.begin());", "belongs to another container"),
        ("vector<int> v(2), w(2); sort(v.begin(), w.end());", "not in the same container"),
        ("vector<int>::iterator it; cout << *it;", "it is read before it is set"),
        ("int a[3] = {}; sort(a, a + 4);", "goes outside"),
        ("int a[3]; a[0] = 1; sort(a, a + 3);", "a[1] is read before it is set"),
        ("int a[20] = {}; sort(a, a + 20, [](int x, int y) { return x <= y; });", "use < or >"),
    ],
)
def test_undefined_behaviour_is_stopped_and_explained(body, words):
    assert words in str(run_cpp(f"int main() {{ {body} }}").error)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("vector<int> v; v.push_front(1);", "vector<int>::push_front"),
        ("queue<int> q; q.top();", "queue<int>::top"),
        ("stack<int> s; for (int x : s) {}", "stack<int>"),
        ("vector<int> v; sort(v);", "No sort that is known here takes (vector<int>)"),
        (
            "vector<int> v; max(1, v.size());",
            "No max that is known here takes (int, unsigned long)",
        ),
        ("struct P { int x; }; vector<P> v; sort(v.begin(), v.end());", "< cannot be used with P"),
        ("vector<int> v; v.push_back(v);", "vector<int>"),
        ("pair p(1, 2);", "pair needs its types written out"),
    ],
)
def test_what_is_unknown_is_refused_by_name_with_its_line(body, words):
    with pytest.raises(CodeError) as caught:
        run_cpp(f"int main() {{\n{body} }}")
    assert caught.value.line == 2
    assert words in str(caught.value)
