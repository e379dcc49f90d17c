"""A game's arrays become boards, however it holds them."""

import pytest

from tests.support.console import Console
from tests.support.playground import run_own

GAME = """
void open(char mine[6][6], char show[6][6], int rows, int cols, int x, int y) {
    if (x < 1 || x > rows || y < 1 || y > cols || show[x][y] != '*' || mine[x][y]) return;
    show[x][y] = ' ';
    for (int i = -1; i <= 1; i++) open(mine, show, rows, cols, x + i, y + 1);
}
void game(void) {
    char mine[6][6] = {0}, show[6][6]; int x, y;
    memset(show, '*', sizeof show);
    scanf("%d %d", &x, &y);
    open(mine, show, 4, 4, x, y);
}
int main() { int n; while (scanf("%d", &n), n) game(); }"""
FLOOD = """void fill({params}, int x, int y) {{
    if (x > 2 || y > 2 || {cell}) return;
    {cell} = 1; fill(m, x + 1, y); fill(m, x, y + 1);
}}"""


def test_the_boards_are_there_for_the_first_move_of_each_game():
    console = Console(GAME).type("1\n")
    assert [board["name"] for board in console.job.boards.declared] == ["mine", "show"]
    for cell in ((1, 3), (4, 4)):
        first = len(console.events)
        console.type(f"{cell[0]} {cell[1]}\n")
        events = console.events[first:]
        assert next(event[4] for event in events if event[0] == "visit") == cell
        opened = [event[2:5] for event in events if event[0] == "write"]
        first = len(console.events)
        console.type("1\n")
        covered = [event[2:5] for event in console.events[first:] if event[0] == "write"]
        assert (opened[0], sorted(opened)) == ((1, *cell), covered)


@pytest.mark.parametrize(
    ("params", "cell", "making", "name"),
    [
        ("Cell **m", "m[x][y].seen", "Cell **m = ROWS(Cell);", "m.seen"),
        ("Rows *m", "m->at[x][y]", "Rows r = {ROWS(char)}, *m = &r;", "r.at"),
        ("Rows *m", "m->at[x][y]", "Rows *m = malloc(sizeof *m); m->at = ROWS(char);", "m.at"),
        ("Grid *m", "m->at[x][y]", "Grid *m = calloc(1, sizeof *m);", "m.at"),
    ],
)
def test_a_grid_behind_pointers_and_structs_is_a_board(params, cell, making, name):
    ran = run_own(f"""typedef struct {{ int mine, seen; }} Cell;
    typedef struct {{ char **at; }} Rows; typedef struct {{ int at[3][3]; }} Grid;
    #define ROWS(T) (T *[]){{calloc(3, sizeof(T)), calloc(3, sizeof(T)), calloc(3, sizeof(T))}}
    {FLOOD.format(params=params, cell=cell)}
    int main() {{ {making} fill(m, 0, 0); }}""")
    written = [ran.boards[event[2]]["name"] for event in ran.events if event[0] == "write"]
    assert written == [name] * 9


def test_a_second_game_of_another_size_gets_a_board_of_its_own():
    ran = run_own("""void fill(int n, int a[n][n], int x) { if (x < n) { a[x][x] = 1; fill(n, a, x + 1); } }
    int main() { for (int n = 4; n > 2; n--) { int a[n][n]; fill(n, a, 0); } }""")
    assert [board["name"] for board in ran.boards] == ["a", "a 3×3"]
    assert [event[2] for event in ran.events if event[0] == "write"] == [0] * 4 + [1] * 3
