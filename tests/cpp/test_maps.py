"""Maps and sets print what they do under g++, and their misuse is stopped."""

import pytest

from solvers.c.errors import CodeError
from tests.support.cpp import Judge, run_cpp

PROGRAMS = {
    "counting": """int main() {
        map<string, int> seen;
        for (string word : {"to", "be", "or", "not", "to", "be", "是"}) seen[word]++;
        for (auto &[word, count] : seen) { count *= 2; cout << word << count << ' '; }
        for (map<string, int>::reverse_iterator it = seen.rbegin(); it != seen.rend(); it++)
            cout << it->first << (*it).second;
        cout << seen.count("to") << seen.count("so") << seen.at("be") << seen.size();
        cout << seen["so"] << seen.size() << seen.erase("or") << seen.erase("or") << seen.empty();
        map<int, int> ids; ids[7] = ids.size(); ids[3] = ids.size(); ids[9] += ids.size();
        for (auto each : ids) cout << each.second;
        seen.clear(); cout << seen.empty();
    }""",
    "inserting": """int main() {
        map<int, string> m = {{2, "b"}, {1, "a"}, {2, "late"}};
        auto [where, is_new] = m.insert({2, "c"});
        cout << where->second << is_new << m.insert(make_pair(3, "c")).second;
        m.insert(pair<int, string>(5, "e")); m.emplace(4, "d"); m.emplace(4, "no");
        m.insert_or_assign(1, "A"); m.try_emplace(1, "no"); m.insert(m.end(), {9, "i"});
        m.insert({{7, "g"}, {8, "h"}}); m.insert(map<int, string>::value_type(0, "o"));
        for (const auto &each : m) cout << each.first << each.second;
        for (auto it = m.begin(); it != m.end();) if (it->first % 2) it = m.erase(it); else ++it;
        m.erase(m.begin()++); m.erase(m.find(4), m.end());
        for (pair<const int, string> &each : m) cout << each.second;
    }""",
    "bounds": """int main() {
        int a[] = {8, 3, 5, 3, 1};
        set<int> s(a, a + 5); multiset<long long> all(a, a + 5);
        set<int, greater<int>> down(s.begin(), s.end());
        cout << *s.lower_bound(3) << *s.upper_bound(3) << (s.upper_bound(8) == s.end());
        cout << *down.lower_bound(4) << *down.begin() << *s.rbegin() << *--s.end() << *prev(s.end(), 2);
        cout << all.count(3) << distance(all.begin(), all.upper_bound(3)) << *next(all.begin());
        all.erase(all.find(3)); all.insert(5); cout << all.erase(5) << all.size();
        auto kept = s.find(5); s.insert({0, 2, 4}); s.erase(3); cout << *--kept;
        vector<int> v(s.begin(), s.end()); for (int x : v) cout << x;
        cout << *max_element(s.begin(), s.end()) << accumulate(s.begin(), s.end(), 0);
        multimap<char, int> m; m.insert({'b', 1}); m.insert({'a', 2}); m.emplace('b', 0);
        for (auto [it, last] = m.equal_range('b'); it != last; ++it) cout << it->second;
    }""",
    "compound_keys": """int main() {
        set<pair<int, int>> cells; cells.insert({1, 2}); cells.insert({0, 5}); cells.emplace(1, -1);
        for (auto [r, c] : cells) cout << r << c << cells.count({r, 2});
        set<vector<int>> rows = {{2}, {1, 5}, {1}}; rows.insert({1, 5}); rows.insert(vector<int>());
        for (auto &row : rows) cout << row.size();
        map<int, map<char, vector<int>>> deep; deep[2]['x'].push_back(4); deep[1]['y'];
        auto copy = deep; copy[2]['x'][0]++;
        cout << deep[2]['x'][0] << copy[2]['x'][0] << (deep < copy) << (deep == copy);
        deep = copy; cout << (deep == copy); copy.clear();
        auto first = deep.begin(); copy.swap(deep); cout << copy.size() << (++first == copy.find(2));
        set<set<int>> groups = {{3, 1}, {1, 3}, {0}}; cout << groups.size() << *groups.begin()->begin();
        int x, y; map<int *, int> marks; marks[&x] = 1; marks[&y] = 2; marks[nullptr] = 3;
        cout << marks[&x] << marks.size();
    }""",
    "own_order": """struct P { int x, y; };
    bool operator<(const P &a, const P &b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
    struct ByLength { bool operator()(const string &a, const string &b) const { return a.size() < b.size(); } };
    bool by_digit(int a, int b) { return a % 10 < b % 10; }
    int main() {
        map<P, int> m; m[{2, 1}] = 1; m[{1, 9}] = 2; m[P{2, 1}]++; m[{2, 0}];
        for (auto &[p, n] : m) cout << p.x << p.y << n;
        set<string, ByLength> words = {"ccc", "a", "bb", "d"}; for (auto &w : words) cout << w;
        multiset<int, bool (*)(int, int)> digits(by_digit); digits.insert({19, 21, 11, 5});
        for (int n : digits) cout << n; cout << digits.count(1);
        int pivot = 5; auto near = [&](int a, int b) { return abs(a - pivot) < abs(b - pivot); };
        set<int, decltype(near)> s(near); for (int n : {1, 6, 9, 3}) s.insert(n);
        for (int n : s) cout << n;
    }""",
    "unordered": """struct P { int x, y; bool operator==(const P &o) const { return x == o.x && y == o.y; } };
    struct Spread { size_t operator()(const P &p) const { return hash<int>()(p.x) ^ hash<int>{}(p.y); } };
    int main() {
        unordered_map<string, int> a = {{"x", 1}, {"y", 2}}, b; b.reserve(9); b["y"] = 2; b["x"] = 1;
        cout << (a == b); b["x"]++; cout << (a != b) << a.erase("x") << (a.find("x") == a.end());
        unordered_set<P, Spread> seen; seen.insert({1, 2}); seen.insert({2, 1}); seen.insert({1, 2});
        cout << seen.size() << seen.erase({1, 2}) << seen.count({2, 1}) << seen.count({1, 2});
        string text = "hello"; unordered_set<char> letters(text.begin(), text.end());
        cout << letters.size();
    }""",
    "lifetimes": """struct Loud {
        int n; Loud(int n = 0) : n(n) { cout << '+' << n; }
        Loud(const Loud &o) : n(o.n) { cout << 'c' << n; } ~Loud() { cout << '-' << n; }
        bool operator<(const Loud &o) const { return n < o.n; }
    };
    int main() {
        map<int, Loud> m; m[1].n = 4; m.emplace(2, 7); m.erase(1);
        Loud one(1); set<Loud> s; s.insert(one); s.insert(one); s.emplace(2); s.count(3);
    }""",
}
JUDGE = Judge(PROGRAMS)


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints_what_it_does_under_gcc(name):
    JUDGE.check(name)


def test_an_unordered_container_keeps_the_order_of_insertion():
    ran = run_cpp("""int main() {
        unordered_set<int> s = {5, 1, 9, 1}; s.erase(5); s.insert(5);
        for (int n : s) cout << n;
        cout << s.contains(9) << s.contains(2); }""")
    assert ran.output == "19510"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("m.at(3);", "m has no key 3"),
        ("cout << m.find(3)->second;", "points at no element"),
        ("cout << m.rend()->first;", "points at no element"),
        ("m.erase(m.end());", "points at no element"),
        ("auto it = m.begin(); --it;", "before begin()"),
        ("for (auto &[k, v] : m) m.erase(k);", "its element was erased"),
        ("auto it = m.end(); { auto other = m; it = other.begin(); } it->first;", "no longer"),
        ("int &v = m[1]; m.clear(); cout << v;", "no longer exists"),
        ("auto other = m; m.erase(other.begin());", "another container"),
        ("m.erase(m.end(), m.begin());", "ends before it begins"),
    ],
)
def test_undefined_behaviour_is_stopped(body, words):
    assert words in run_cpp(f"int main() {{ map<int, int> m = {{{{1, 2}}}}; {body} }}").error


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("unordered_map<pair<int, int>, int> m;", "no hash function for pair<int, int>"),
        ("set<int> s; s.begin() + 1;", "one step at a time"),
        ("map<int, int> m; const map<int, int> &c = m; c[1];", "const map"),
    ],
)
def test_what_gcc_would_not_compile_is_refused(body, words):
    with pytest.raises(CodeError, match=words):
        run_cpp(f"int main() {{ {body} }}")


def of_kind(ran, kind):
    return [event[2:] for event in ran.events if event[0] == kind]


def test_a_map_is_a_dict_in_the_order_of_its_keys_and_a_set_is_a_set():
    ran = run_cpp("""int main() {
        map<string, int> m = {{"b", 1}}; m["a"] = 2; m["b"]++; m.erase("a");
        set<pair<int, int>> s; s.insert({1, 2}); }""")
    assert of_kind(ran, "new") == [
        (0, "dict", ['"b"', 1], {"type": "map"}),
        (1, "set", [], {"type": "set"}),
    ]
    assert of_kind(ran, "splice") == [(0, 0, 0, ['"a"', 0]), (0, 0, 2, []), (1, 0, 0, [[1, 2]])]
    assert of_kind(ran, "set") == [(0, [1, 2]), (0, [3, 2])]


def test_an_iterator_is_shown_by_its_key():
    ran = run_cpp("int main() { set<char> s = {'a'}; auto it = s.begin(); ++it; }")
    assert (of_kind(ran, "new")[1][2], of_kind(ran, "set")) == (["→'a'"], [(1, [0, "end()"])])


RECURSE = "f(n - 1) + f(n - 2)"


@pytest.mark.parametrize(
    ("key", "body", "hits"),
    [
        ("int", f"if (m.count(n)) return m[n]; return m[n] = {RECURSE};", [1, 3]),
        ("int", f"if (m.find(n) == m.end()) m[n] = {RECURSE}; return m.at(n);", [1, 3]),
        ("int", f"auto it = m.find(n); if (it != m.end()) return it->second; int r = {RECURSE}; m.insert({{n, r}}); return r;", [1, 3]),
        ("int", f"if (auto it = m.find(n); it != m.end()) return (*it).second; int r = {RECURSE}; m.emplace(n, r); return r;", [1, 3]),
        ("string", f"string k = to_string(n) + ','; if (m.count(k) > 0) return m[k]; return m[k] = {RECURSE};", [1, 3]),
        ("pair<int, int>", f"if (m.count({{n, 0}})) return m[{{n, 0}}]; return m[{{n, 0}}] = {RECURSE};", [1, 3]),
        ("int", f"m[n] = {RECURSE}; return m[n];", []),
        ("int", f"if (m.count(9)) return m[9]; m[n] = {RECURSE}; return m[n];", []),
    ],
)  # fmt: skip
def test_a_memo_in_a_map_is_hit_when_its_entry_saves_the_work(key, body, hits):
    ran = run_cpp(
        f"map<{key}, int> m; int f(int n) {{ if (n < 2) return n; {body} }} "
        "int main() { cout << f(5); }"
    )
    assert (ran.output, of_kind(ran, "hit")) == ("5", [(0, place) for place in hits])
    assert sum(event[1:] == ("cache",) for event in of_kind(ran, "backtrack")) == len(hits)
    assert (of_kind(ran, "new")[0][3].get("use") == "memo") == bool(hits)


def test_a_memo_may_keep_lists_that_are_built_from_results():
    ran = run_cpp("""vector<string> cuts(string s, map<string, vector<string>> &memo) {
        if (s.empty()) return {""};
        if (memo.count(s)) return memo[s];
        vector<string> found;
        for (int n = 1; n <= 2 && n <= s.size(); n++)
            for (auto rest : cuts(s.substr(n), memo)) found.push_back(s.substr(0, n) + " " + rest);
        memo[s] = found;
        return found; }
    int main() { map<string, vector<string>> memo; cout << cuts("abcd", memo).size(); }""")
    assert (ran.output, len(of_kind(ran, "hit"))) == ("5", 2)
