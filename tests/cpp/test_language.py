"""The language itself, against g++."""

import pytest

from tests.cpp.styles import STYLES
from tests.support.cpp import Judge, run_cpp

JUDGE = Judge({
"overloads": """
int f(int a, int b = 7); int f(double d) { return 2; } int f(char c) { return 3; }
int f(int a, int b) { return a + b; }
auto twice(int n) { return 2.5 * n; }
int main() { bool b = 1 < 2; cout << f(1) << f(1.5) << f('a') << f(1, 2) << b << 'x' << twice(3) << endl; }""",
"references": """
int total;
void swap2(int &a, int &b) { int t = a; a = b; b = t; }
int &larger(int &a, int &b) { if (a > b) return a; return b; }
int main() { int x = 1, y = 2; swap2(x, y); larger(x, y) = 9; int &r = total; r += 4; const int &c = 5;
  std::cout << x << " " << y << " " << total << c << "\\n"; }""",
"vectors": """
vector<int> seen(3, 1);
struct Bag { int id; vector<int> items; };
void byValue(vector<int> v) { v.push_back(1); v[0] = 50; }
int walk(vector<vector<int>> &g, int i) { if (i == g.size()) return 0; g[i][1]++; return g[i][1] + walk(g, i + 1); }
vector<int> made(int n) { vector<int> v; for (int i = 0; i < n; i++) v.push_back(i); return v; }
int main() { vector<vector<int>> g(3, vector<int>(2, 4)); byValue(seen); vector<int> rows[2]; rows[1] = {4, 5};
  Bag a{1, {2, 3}}, b = a; b.items[0] = 8; vector<Bag> bags = {a, b}; bags.push_back({5, made(2)});
  cout << walk(g, 0) << seen[0] << seen.size() << made(4)[3] << a.items[0] << bags[1].items[0] << bags[2].items[1] << rows[1][1] << endl; }""",
"heap, casts and loops": """
using ll = long long; enum class Color { Red, Green }; constexpr int N = 3;
struct Node { int value; Node *next; };
bool operator<(const Node &a, const Node &b) { return a.value < b.value; }
int main() { Node *n = new Node{1, nullptr}; n->next = new Node(); int *a = new int[N]{1, 2};
  int xs[N] = {4, 5, 6}; for (auto &x : xs) x *= 2; for (int x : xs) cout << x; for (int d : {-1, 1}) cout << d;
  auto [v, next] = *n; Color c = Color::Green; if (int k = a[1]) cout << k;
  cout << v << (*next < *n) << static_cast<int>(c) << double(1) / 2 << ll(a[2]) << (char)('a' + 1) << (16 >> 2) << endl;
  delete n->next; delete n; delete[] a; }""",
} | STYLES)  # fmt: skip


@pytest.mark.parametrize("name", JUDGE.programs)
def test_a_program_prints_what_it_does_under_gpp(name):
    JUDGE.check(name)


def test_overloads_are_shown_under_their_own_name():
    outline = run_cpp(JUDGE.programs["overloads"]).listing.outline
    assert [each.name for each in outline] == ["f", "f", "f", "twice", "main"]


def test_a_reference_into_a_vector_that_has_grown_dangles():
    ran = run_cpp("int main() { vector<int> v(1); int &r = v[0]; v.push_back(2); return r; }")
    assert "r refers to something that no longer exists" in str(ran.error)


def test_a_students_pow_loses_to_that_of_cmath_unless_it_fits_exactly():
    """Judge's namespaces would hide the library's. The outputs are those of g++."""
    own = """using namespace std; long long pow(long long a, long long b) { return 7; }
int main() { cout << pow(2, 3) << pow(2LL, 3LL); }"""
    assert run_cpp(f"#include <iostream>\n{own}").output == "77"
    assert run_cpp(f"#include <iostream>\n#include <cmath>\n{own}").output == "87"
