import pytest

from solvers.playground.programs import NoEntryError, read_program, with_entry
from tests.support.playground import run_own


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("long fact(int n) { return n ? n * fact(n - 1) : 1; }", "120"),
        ("double power(double x, int n) { return n ? x * power(x, n - 1) : 1; }", "32"),
        ("int sum(const int a[], int n) { return n ? a[n - 1] + sum(a, n - 1) : 0; }", "11"),
        ("int wipe(char *s) { return *s ? (*s = 0) + 1 + wipe(s + 1) : 0; }", "4"),
        ("int hanoi(int n, char a, char b, char c) { return n ? 1 + hanoi(n - 1, a, c, b) : b; }", "72"),
        ("int go(int g[][3], int r, int c) { return r < 3 ? g[r][c] + go(g, r + 1, c) : 0; }", "2"),
    ],
)  # fmt: skip
def test_the_suggested_call_works(source, printed):
    with pytest.raises(NoEntryError) as caught:
        read_program(source, "c")
    assert run_own(with_entry(source, "c", caught.value.calls[0])).output == f"{printed}\n"
