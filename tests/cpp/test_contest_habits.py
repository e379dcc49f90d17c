"""What contest templates lead students to write."""

import pytest

from solvers.c.errors import CodeError
from tests.support.cpp import Judge, run_cpp

JUDGE = Judge({
"a macro brackets its variable": """
#define upto(i, n) for (int (i) = 0; (i) < (n); ++(i))
#define each(x, v) for (auto &(x) : (v))
typedef long long ll;
int main() { int i = 7; vector<int> v(2); upto(i, 2) v[i] = i + 1; each(x, v) cout << x; ll (big) = 5; cout << i << big << (i ? int(i) : 0); }""",
"a vector's type is deduced": """
int rows(vector<vector<bool>> &g) { return g.size(); }
int main() { int n = 2, a[] = {4, 5, 6}; vector seen(n, vector(3, false)), twin = seen; vector memo(n, vector<long long>(n, -1));
  std::vector listed{2, 9}; vector halves = {0.5}; vector part(a + 1, a + 3); vector again(part.begin(), part.end()); vector same{listed}; auto marks = vector(n, 'x');
  seen[1][2] = true; same[0]++; cout << rows(seen) << seen[1][2] << twin[1][2] << memo[1][1] << listed[0] << halves[0] << again[1] << same[0] << same.size() << marks[1] << vector(4, 1).size(); }""",
"a pointer walks a string to its end": """
int length(char *p) { return *p ? 1 + length(p + 1) : 0; }
int main() { string s = "walk", none; char *p = &s[0], all[5]; memcpy(all, p, 5); p[4] = 0;
  cout << length(p) << length(&none[0]) << strlen(p + 4) << all << s.size(); }""",
})  # fmt: skip


@pytest.mark.parametrize("name", JUDGE.programs)
def test_a_program_prints_what_it_does_under_gpp(name):
    JUDGE.check(name)


@pytest.mark.parametrize("use", ["p[2] = 'c'", "cout << p[3]", 'strcpy(p, "abc")'])
def test_a_strings_terminator_is_neither_overwritten_nor_passed(use):
    ran = run_cpp(f'int main() {{ string s = "ab"; char *p = &s[0]; {use}; }}')
    assert "is outside" in str(ran.error)


@pytest.mark.parametrize(
    "line", ["vector v(3);", "vector v{1, 2.5};", "vector v(2, {});", "struct A { vector v{1}; };"]
)
def test_a_vector_whose_type_does_not_follow_is_refused(line):
    with pytest.raises(CodeError, match="vector needs its types written out"):
        run_cpp(f"int main() {{ {line} }}")
