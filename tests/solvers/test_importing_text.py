import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.catalogue import GRID_CODECS
from solvers.errors import RefusalError
from solvers.grid_io.importing import export_grid
from solvers.grid_io.writing import FORMS
from tests.support.files import read, reading_of

MAZE = "#S###/#...#/#.#.#/###E#"
ROWS = MAZE.split("/")
DIGITS = ["10111", "10001", "10101", "11101"]
NESTED = ",\n".join(f"  {{{', '.join(row)}}}" for row in DIGITS)


def drawn(symbols, between=""):
    table = dict(zip("#.SE", symbols, strict=True))
    return "\n".join(between.join(table[symbol] for symbol in row) for row in ROWS)


SAME_MAZE = {
    "spaces": drawn("# AB"),
    "lower case": drawn("xosg"),
    "blocks": drawn("█ SF"),
    "double blocks": drawn(["██", "  ", "S ", "E "]),
    "emoji": drawn(["⬛\ufe0f", "⬜", "R", "C"]),
    "chinese": drawn("墙路起终"),
    "pac-man": drawn("% P."),
    "spaced": drawn("#.PG", " "),
    "spaced blanks": drawn("# SE", " "),
    "codes": drawn("1023", ","),
    "semicolons": drawn("1023", "; "),
    "full-width": drawn("１０２３", "，"),
    "tabs with blanks": drawn(["X", "", "S", "E"], "\t"),
    "quoted": drawn(['"#"', '"."', '"S"', '"E"'], ","),
    "decimals": drawn(["1.0", "0.0", "0.0", "0.0"], ","),
    "savetxt": drawn(["1.000e+00", *["0.000e+00"] * 3], " "),
    "appended": "m = []\n" + "\n".join(f"m.append({list(r)})" for r in ROWS),
    "console": drawn(["■", "  ", "Ｓ", "Ｅ"]),
    "o and x": drawn("# OX"),
    "stated ends": "// 0 open, 1 wall, 9 = goal\n" + drawn("1009", " "),
    "stated in chinese": "//0表示不能走\n{" + NESTED.translate({48: 49, 49: 48}) + "}",
    "stated after": "/* 通路 0 墙 1 */ {" + NESTED + "}",
    "pandas": ",0,1,2,3,4\n" + "\n".join(f"{n},{','.join(r)}" for n, r in enumerate(DIGITS)),
    "words": drawn(["wall", "open", "start", "exit"], ","),
    "digits": "\n".join(DIGITS),
    "size": "4 5\n" + drawn("1000", " "),
    "width first": "5 4\n" + drawn("1000", " "),
    "size by lines": "4\n5\n" + "\n".join(DIGITS),
    "cases": "1\n4 5\n" + drawn("#.SE"),
    "title": "Maze 3: week two\n=====\n\n" + drawn("#.SE"),
    "chinese title": "迷宫一\n" + drawn("1000", " "),
    "sheet title": "My maze,,,,\n,,,,\n" + drawn("1000", ","),
    "markdown": "Solve this:\n```text\n" + drawn("# SE") + "\n```\nGood luck!",
    "markdown table": "|A|B|C|D|E|\n|-|-|-|-|-|\n"
    + "\n".join(f"| {' | '.join(r)} |" for r in DIGITS),
    "double spaced": drawn("#.SE").replace("\n", "\n\n"),
    "blank row": "\n".join([*ROWS[:2], "", *ROWS[2:]]),
    "indented": "\n".join("\t" + row for row in drawn("# SE").split("\n")),
    "c": f"""#include <stdio.h>
#define N 4 /* {{ rows */
int dx[4] = {{0, 1, 0, -1}}, dirs[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};
int visited[N][5] = {{{{0}}}};
int maze[N][5] = {{\n{NESTED} // it's the last }}
}};
int main() {{ printf("%d {{", maze[0][1]); return 0; }}""",
    "flat": f"int m[4][5] = {{{','.join(''.join(DIGITS))}}};",
    "flat by width": f"width = 5\ncells = {[int(d) for d in ''.join(DIGITS)]}",
    "rows alone": NESTED,
    "java": "char[][] m = new char[][] {"
    + ",".join("{'" + "','".join(r) + "'}" for r in ROWS)
    + "};",
    "java printed": "[" + ", ".join(f"[{', '.join(r)}]" for r in ROWS) + "]",
    "java booleans": "boolean[][] m = {" + NESTED.replace("1", "true").replace("0", "false") + "};",
    "names": "int m[4][5] = {" + NESTED.replace("1", "WALL").replace("0", "PATH") + "};",
    "strings": f"maze = {ROWS}",
    "c strings": "char m[4][6] = {\n" + ",\n".join(f'"{r}"' for r in ROWS) + "\n};",
    "list()": "m = [" + ", ".join(f"list({r!r})" for r in ROWS) + "]",
    "passage": '"""A solver."""\nMAZE = """\n' + drawn("# SE") + '\n"""\nprint(len(MAZE))',
    "tuples": f"m = {tuple(tuple(map(int, r)) for r in DIGITS)}",
    "json": f'{{"start": [0, 1], "grid": {[[int(d) for d in r] for r in DIGITS]}}}',
    "numpy": "[" + "\n ".join(f"[{'. '.join(r)}.]" for r in DIGITS) + "]",
    "numpy repr": f"array({[[int(d) for d in r] for r in DIGITS]}, dtype=int8)",
    "matlab": "A = [" + "; ".join(" ".join(r) for r in DIGITS) + "];",
    "stated": "// 0 表示墙\nint m[4][5] = {" + NESTED.translate({48: 49, 49: 48}) + "};",
}


@pytest.mark.parametrize("name", SAME_MAZE)
@pytest.mark.parametrize(
    "save",
    [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-16"), lambda t: t.encode("gb18030")],
    ids=["utf-8", "utf-16", "gbk"],
)
def test_one_maze_in_many_forms(name, save):
    assert read(save(SAME_MAZE[name])) == MAZE


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("+--+--+\n|S    |\n+  +--+\n|    E|\n+--+--+", "#####/#S..#/#.###/#..E#/#####"),
        ("o---o---o\n        |\no   o   o\n|   |\no---o---o", "#####/S...#/#.#.#/#.#.E/#####"),
        ("┌───┐\n│S  │\n│ ╶─┤\n│  G│\n└───┘", "#####/#S..#/#.###/#..E#/#####"),
        (" _ _ \n|  _|\n|_ _|", "#####/#S..#/#.###/#..E#/#####"),
        ("#####\n#S\n# # #\n#####", "#####/#S..E/#.#.#/#####"),
        ("m = [[0,0,0],[0,1,0]]\nstartI = 1, startJ = 2; endI = 0; endJ = 0", "E../.#S"),
        ("3 2\n2 0\n0 1\n0 0 0\n0 1 0", "..S/E#."),
        ("[[1,1,0],[0,1,0],[0,1,1]]", "S.#/#.#/#.E"),
        ("E#S.E", ".#S.E"),
        ("m = [[0,0,0],[0,1,0]]\nstart, end = (1, 2), (0, 0)", "E../.#S"),
        ("m = {{0,0,0},{0,1,0}}; Point start = new Point(2, 1), end = new Point(0, 0);", "E../.#S"),
        ("2 4\n2 4 1 1\n0 0 0 0\n0 1 0 0", "E.../.#.S"),
        ("00000/01110/01010/01110/00000", "#####/#S..#/#.#.#/#..E#/#####"),
        (
            ",0,1,2,3,4\n" + "\n".join(f"{n},0,0,1,0,0" for n in range(5)),
            "S.#../..#../..#../..#../..#.E",
        ),
    ],
)
def test_drawings_and_unmarked_ends(text, grid):
    assert read(text) == grid


@pytest.mark.parametrize(
    "text",
    [
        "2 3\n.*.\n...\n1 1\n*\n0 0",
        "010\n000",
        "1*1\n111",
        '[["E","M","E"],["E","E","E"]]',
        '[["1","M","1"],["1","1","1"]], click = [0,0]',
        "1,-1,1\n1,1,1",
        "int m[6] = {\n0,1,0,\n0,0,0};\nint res[6] = {0};",
        "oxo\nooo",
        "0,B,1\n1,1,1",
        "+---+\n| * |\n|   |\n+---+",
    ],
)
def test_one_minefield_in_many_forms(text):
    assert read(text, "mines") == ".*./..."


def test_every_guess_names_its_flag_and_a_choice_overrules_it():
    text = "111\n001\n111\n\n0000\n0110"
    assert [note.flag for note in reading_of(text).notes] == [
        "--board",
        "--wall",
        "--start",
        "--exit",
    ]
    choices = {"board": 2, "roles": {"0": "solid"}, "ends": {"start": "1,2", "exit": "1,1"}}
    assert read(text, **choices) == "####/#ES#"
    assert reading_of(text, **choices).notes[1:] == []
    assert reading_of(MAZE).notes == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#####\n#S.?#\n#..E#", 'Row 1, column 3 holds "\\?"'),
        ("1 1 1 1\n0 0 7 0\n1 1 1 1", 'Row 1, column 2 holds "7"'),
        ("S,about 3,1,1\n1,0,0,1\n1,1,0,E", 'Row 0, column 1 holds "ABOUT 3"'),
        ("1,1,1,1\n0,,0,0\n1,1,1,1", "Row 1, column 1 is blank"),
        ("title\n####\n#SE\n####", r"Row 1 \(line 3\) is 3 wide, but the grid is 4"),
        ("1 1 1\n1 0 0 1\n1 1 1 1", r"Row 0 \(line 1\) is 3 wide"),
        ("#####\n#S  E#\n#####", r"Row 1 \(line 2\) is 6 wide"),
        ("m = [\n[1,1,1],\n[0,0],\n[1,1,1]]", r"Row 1 \(line 3\) is 2 wide"),
        ("m = [[1,1,1,1],[0,0,0,0],[1,1,1,1+1]]", "Row 2, column 3"),
        ("[[0 0 ... 0 1]\n ...\n [1 0 ... 0 0]]", r'"\.\.\."'),
        ("int m[] = {0,1,0,0,1,0,0};", "no width"),
        ("S.S\n..E", "S at both 0,0 and 0,2"),
        ("Dear class, there is no maze today.", "No grid"),
        ("[" * 101, "limit of 100"),
        ("." * 300 + "\n" + "#" * 300, "2 by 300"),
        ("%PDF-1.7", "PDF"),
        ("[" * 99 + ")" * 150_000, "words and signs than the limit of 150000"),
        ("[1]" * 20_001, "pairs of brackets than the limit of 20000"),
        ("No maze here.\n" * 2001, "lines of words than the limit of 2000"),
        (str([[0, 1] * 300] * 300), "300 by 600"),
        (("0,1," * 300 + "0\n") * 300, "300 by 601"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_read_is_named_with_its_place(text, cause):
    with pytest.raises(RefusalError, match=cause):
        read(text)


@pytest.mark.parametrize("cells", [("1", "0"), ("'#'", "'.'"), ("true", "false"), ("1.0", "0.0")])
def test_long_rows_are_read_as_short_ones_are(cells):
    rows = [", ".join(cells[s == "."] for s in row) for row in ("." * 20, "#" * 19 + ".")]
    maze = f"S{'.' * 19}/{'#' * 19}E"
    assert read(f"m = {{{{{rows[0]},}},\n{{{rows[1]} /* last */}}}};") == maze
    assert read(f"m = [\n  {rows[0]},\n  {rows[1]},\n]") == maze


def test_several_of_the_largest_arrays_fit_in_one_file():
    blank, field = [[0] * 256] * 256, [[0] * 255 + [1]] * 256
    grid = read(f"seen = {blank}\nshown = {blank}\nmines = {field}", "mines")
    assert grid == "/".join(["." * 255 + "*"] * 256)


def test_source_is_never_run(tmp_path):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')\nm = [[0, 1], [0, 0]]"
    assert (read(source), list(tmp_path.iterdir())) == ("S#/.E", [])


@st.composite
def grids(draw):
    kind = draw(st.sampled_from(sorted(GRID_CODECS)))
    height, width = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    width = height if kind == "queens" else width
    symbols = ".*" if kind == "mines" else ".#"
    cells = draw(
        st.lists(st.sampled_from(symbols), min_size=height * width, max_size=height * width)
    )
    if kind == "maze":
        start, goal = (draw(st.integers(0, len(cells) - 1)) for _ in range(2))
        cells[start], cells[goal] = "S", "$" if start == goal else "E"
    return kind, "/".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))


@settings(max_examples=600)
@given(grids(), st.sampled_from(FORMS))
def test_every_export_reads_back_as_the_same_grid(drawn, form):
    kind, grid = drawn
    assert read(export_grid(grid, GRID_CODECS[kind], form), kind) == grid


PIECES = [*"[]{}(),;\"'#.SE01 \t\n\n\n+-|_=/*`", "+--+", "maze", "2 3\n", "```", '"""', "\0", "²"]


@settings(max_examples=1500)
@given(
    st.sampled_from(["", *SAME_MAZE.values()]),
    st.lists(
        st.tuples(st.integers(0, 300), st.integers(0, 3), st.sampled_from(PIECES)), max_size=12
    ),
    st.sampled_from(sorted(GRID_CODECS)),
)
def test_any_text_gives_a_grid_or_one_line_of_reason(text, edits, kind):
    for at, removed, piece in edits:
        place = at % (len(text) + 1)
        text = text[:place] + piece + text[place + removed :]
    try:
        rows = reading_of(text, kind).grid
    except RefusalError as refusal:
        rows = str(refusal).splitlines()
        assert len(rows) == 1
    else:
        assert export_grid("/".join(rows), GRID_CODECS[kind], "c")
    assert len(set(map(len, rows))) == 1
