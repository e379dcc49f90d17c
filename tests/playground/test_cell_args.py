"""A call stands on a cell only if its arguments are a place, and not the board's size."""

import pytest

from tests.support.playground import run_own

PROGRAMS = {
    "c": """int m[4][4];
void go(int x, int y) { m[x][y] = 1; if (x) go(x - 1, y); }
void f(int a[4][4], int row, int col) { BODY }
int main() { go(1, 1); f(m, 3, 2); }""",
    "python": """import random
m = [[0] * 4 for _ in range(4)]
def go(x, y):
    m[x][y] = 1
    if x: go(x - 1, y)
def f(a, row, col):
    BODY
go(1, 1)
f(m, 3, 2)""",
}


@pytest.mark.parametrize(
    ("language", "body", "is_placed"),
    [
        ("c", "int t = rand() % row + 1, u = rand() % col + 1; a[t][u] = 1;", False),
        ("c", "for (int i = 0; i < row; i++) for (int j = 0; j < col; j++) a[row - 1][col - 1]++;", False),
        ("c", "for (int i = row - 1; i <= row; i++) for (int j = col - 1; j <= col; j++) a[i][j]++;", True),
        ("c", "for (int i = 0; i < row; i++) for (int j = 0; j < col; j++) a[row][col]++;", True),
        ("python", "t = random.randrange(row); u = random.randint(0, col - 1); a[t][u] = 1", False),
        ("python", "a[row][col] = len(range(row)) + len(range(col))", True),
    ],
)  # fmt: skip
def test_sizes_are_not_taken_for_a_cell(language, body, is_placed):
    ran = run_own(PROGRAMS[language].replace("BODY", body), language)
    call = [event for event in ran.events if event[0] == "visit"][-1]
    assert (call[4] and tuple(call[4])) == ((3, 2) if is_placed else None)
