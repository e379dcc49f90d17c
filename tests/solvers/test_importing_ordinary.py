"""Files as people make them: words for the ends, colours from Excel's menu, other formats."""

import io
import re
import zipfile

import openpyxl
import pytest
from openpyxl.styles import GradientFill, PatternFill
from openpyxl.styles.colors import Color
from PIL import Image, ImageDraw, ImageOps

from solvers.errors import RefusalError
from solvers.grid_io.finding import find_tables
from solvers.grid_io.vocabulary import EXITS, SPREADSHEET_ERRORS, STARTS
from solvers.mazegen.rules import generate
from tests.support.files import PAINTS, picture_of, read, reading_of, saved, workbook
from tests.support.server import ROOT

MAZE = "#######/#S..#.#/#.#...#/#.#.#E#/#######"
ROWS = MAZE.split("/")
CORNERS = "S.#/#.#/#.E"
BLACK, GREEN, RED = "FF000000", "00B050", "FF0000"


def said(data, kind="maze", **choices):
    return " ".join(note.message.localize() for note in reading_of(data, kind, **choices).notes)


def painted(fills, rows=ROWS):
    """Each symbol's cells get its fill, which may be just a colour. Others stay as values."""
    book = openpyxl.Workbook()
    for i, row in enumerate(rows, 1):
        for j, symbol in enumerate(row, 1):
            fill = fills.get(symbol)
            if isinstance(fill, str | Color):
                fill = PatternFill("solid", fgColor=fill)
            if fill:
                book.active.cell(i, j).fill = fill
            elif symbol != ".":
                book.active.cell(i, j, symbol)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name, data in members.items():
            packed.writestr(name, data)
    return file.getvalue()


def edited(book, member, old, new):
    with zipfile.ZipFile(io.BytesIO(book)) as packed:
        members = {name: packed.read(name) for name in packed.namelist()}
    members[member], count = re.subn(old, new, members[member])
    assert count
    return archive(members)


def corner_rows(start, goal):
    return [[start, 0, 1], [1, 0, 1], [1, 0, goal]]


ENDS = [*((word, "终点") for word in STARTS), *(("入口", word) for word in EXITS), ("start", "End")]


@pytest.mark.parametrize(("start", "goal"), ENDS)
def test_words_for_the_ends_in_each_kind_of_file(start, goal):
    rows = corner_rows(start, goal)
    for between in (",", "，", "\t", " ", "; "):
        for ending in ("\n", "/"):
            assert read(ending.join(between.join(map(str, row)) for row in rows)) == CORNERS
    assert read(f"maze = {rows}") == CORNERS
    assert read(workbook(rows)) == CORNERS


def test_words_for_every_cell_and_a_key_above_the_grid():
    localize = {"#": "墙壁", ".": "通道", "S": "开始", "E": "结束"}
    rows = [[localize[symbol] for symbol in row] for row in ROWS]
    assert read("\n".join(map(",".join, rows))) == MAZE
    assert read(workbook(rows)) == MAZE
    assert read("0 wall\n1 open\n0 1 0\n0 1 0") == "#S#/#E#"


@pytest.mark.parametrize(
    ("start", "goal", "guess"),
    [
        ("0070C0", RED, "The start is blue. The exit is red."),
        (Color(theme=6), Color(theme=5), "The start is green. The exit is red."),
        (Color(theme=4), Color(theme=9), "The start is blue. The exit is orange."),
        (
            Color(theme=6, tint=0.6),
            Color(theme=7, tint=-0.5),
            "light green. The exit is dark purple",
        ),
        (Color(indexed=11), Color(indexed=10), "The start is green. The exit is red."),
        ("FFC000", "A5A5A5", "The start is yellow. The exit is grey."),
    ],
)
def test_ends_in_any_colours(start, goal, guess):
    book = painted({"#": Color(theme=1), "S": start, "E": goal})
    assert read(book) == MAZE
    assert guess in said(book)


def test_red_is_the_exit_wherever_it_is():
    swapped = MAZE.translate(str.maketrans("SE", "ES"))
    assert read(painted({"#": BLACK, "S": RED, "E": "0070C0"})) == swapped


def test_coloured_ends_among_values():
    assert read(painted({"S": GREEN, "E": RED})) == MAZE


def test_a_workbooks_own_theme_and_palette_give_its_colours():
    book = painted({"#": Color(indexed=8), "S": Color(theme=4), "E": Color(theme=5)})
    assert "The start is green" in said(edited(book, "xl/theme/theme1.xml", b"4F81BD", b"00AA00"))
    own = edited(book, "xl/styles.xml", b'rgbColor rgb="00000000"', b'rgbColor rgb="00000060"')
    assert "Walls are dark blue" in said(own)


@pytest.mark.parametrize(
    ("dark", "light"),
    [
        ("808080", "F2F2F2"),
        ("1F3864", "BDD7EE"),
        ("D9D9D9", "F2F2F2"),
        (BLACK, "595959"),
        ("C00000", "FFFF00"),
        ("00B050", None),
        (Color(theme=4, tint=-0.5), Color(theme=4, tint=0.8)),
        (Color(theme=0, tint=-0.5), Color(theme=0, tint=-0.05)),
        (Color(theme=1, tint=0.25), Color(theme=2)),
        (Color(indexed=23), Color(indexed=22)),
        (GradientFill(stop=("000000", "444444")), PatternFill("gray125")),
        (PatternFill("darkGray"), PatternFill("lightUp")),
    ],
)
def test_the_darker_of_two_shades_is_the_wall_or_the_mine(dark, light):
    assert read(painted({"#": dark, ".": light})) == MAZE
    assert read(painted({"*": dark, ".": light}, ["*..", ".**"]), "mines") == "*../.**"


@pytest.mark.parametrize(
    "fill",
    [
        b'<fill><patternFill patternType="solid"/></fill>',
        b'<fill><patternFill patternType="gray125"/></fill>',
        b'<fill><patternFill patternType="none"><fgColor rgb="FF000000"/></patternFill></fill>',
        b"<fill><patternFill/></fill>",
        b"<fill/>",
    ],
)
@pytest.mark.parametrize("per_row", [1, 7], ids=["some", "all"])
def test_a_fill_that_excel_draws_white_or_pale_is_open(fill, per_row):
    rows = [row.replace(".", "o", per_row) for row in ROWS]
    book = painted({"#": BLACK, "o": "123456"}, rows)
    placeholder = rb'<fill><patternFill patternType="solid"><fgColor rgb="00123456".*?</fill>'
    assert read(edited(book, "xl/styles.xml", placeholder, fill)) == MAZE


def test_openpyxls_black_is_a_wall_where_nothing_else_could_be():
    book = painted({"#": "000000"})
    assert read(book) == MAZE
    assert "taken for black" in said(book)


def test_a_third_dark_colour_is_named_and_not_guessed():
    book = painted({"#": BLACK, "p": "0000FF"}, [row.replace("S..", "Spp") for row in ROWS])
    with pytest.raises(
        RefusalError, match="column 2 holds blue, which has no meaning among: black"
    ):
        read(book)


def test_a_colour_is_chosen_by_its_name_or_its_code():
    book = painted({"#": "1F3864", ".": "BDD7EE"})
    inverse = MAZE.translate(str.maketrans("#.", ".#"))
    for name in ("LIGHT BLUE", "LIGHT", "#BDD7EE"):
        assert read(book, roles={name: "solid"}) == inverse
    assert "light grey (#D9D9D9)" in said(painted({"#": "D9D9D9", ".": "F2F2F2"}))
    with pytest.raises(RefusalError, match="It has: dark blue, "):
        read(book, roles={"PINK": "solid"})


def test_full_width_characters_in_a_workbook():
    rows = [["Ｓ", "０", 1], ["１", 0, "１"], [1, "　０", "Ｅ"]]
    assert read(workbook(rows)) == CORNERS


@pytest.mark.parametrize("error", sorted(SPREADSHEET_ERRORS))
def test_a_spreadsheets_error_is_named_with_its_cell(error):
    for i, j, address in ((0, 0, "C3"), (1, 1, "D4"), (2, 1, "D5")):
        rows = corner_rows("S", "E")
        rows[i][j] = error
        with pytest.raises(RefusalError, match=re.escape(f'{address} holds the error "{error}"')):
            read(workbook(rows))
        with pytest.raises(RefusalError, match=f"Row {i}, column {j} holds the error"):
            read("\n".join(",".join(map(str, row)) for row in rows))


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " ", ", "])
@pytest.mark.parametrize("stray", ["#REF!", "#N/A", "#DIV/0!"])
def test_a_stray_in_a_row_without_digits_is_named_with_its_cell(delimiter, stray):
    text = f"1,1,1\nS,{stray},E\n1,0,1\n".replace(",", delimiter)
    with pytest.raises(RefusalError, match=f"Row 1, column 1 holds .*{re.escape(stray)}"):
        read(text)


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " ", ""])
@pytest.mark.parametrize("grid", ["##/SE/#.", "#./#./SE", "SE/#./##", ".#/##/SE/##/#."])
def test_rows_of_digits_beside_a_row_without_any_are_kept(delimiter, grid):
    rows = grid.translate(str.maketrans("#.", "10")).split("/")
    assert read("\n".join(map(delimiter.join, rows)), roles={"1": "wall"}) == grid


@pytest.mark.parametrize("numbers", ["7 9", "1,1", "7,8,9"])
def test_numbers_that_cannot_be_a_row_are_passed_over(numbers):
    text = f"{numbers}\nS,.,#\n#,.,#\n#,.,E"
    assert read(text) == CORNERS
    assert "The first is line 1" in said(text)


def test_an_error_between_rows_of_ones_drops_no_line():
    (table,) = find_tables(b"1,1,1\nS,#REF!,E\n1,1,1\n")
    with pytest.raises(RefusalError, match="Row 1, column 1 holds the error"):
        table.check()
    assert (table.lines, table.notes) == ([1, 2, 3], [])


def test_a_whole_row_of_errors_is_not_dropped_but_a_distant_error_is():
    with pytest.raises(RefusalError, match="Cell C6"):
        read(workbook([*corner_rows("S", "E"), ["#REF!"] * 3]))
    with pytest.raises(RefusalError, match="Row 3, column 0"):
        read("S,0,1\n1,0,1\n1,0,E\n#REF!,#REF!,#REF!")
    assert read(workbook(corner_rows("S", "E"), title="#REF!")) == CORNERS


def test_a_formula_counts_by_its_result_and_is_named_without_one():
    book = workbook([["S", "=1-1", 1], [1, 0, 1], [1, 0, "E"]])
    with pytest.raises(RefusalError, match="Cell D3 holds a formula"):
        read(book)
    assert (
        read(edited(book, "xl/worksheets/sheet1.xml", rb"<v ?/>|<v></v>", b"<v>0</v>")) == CORNERS
    )


def generated(method, seed, ends):
    """A maze with its ends marked, unmarked, or as openings in the border."""
    maze = "/".join(generate(method, 11, 15, seed, seed % 3))
    if ends == "marked":
        return maze, maze
    bare = maze.replace("S", ".").replace("E", ".")
    if ends == "unmarked":
        return bare, maze
    return tuple(f"#{s}{bare[2:-2]}{e}#" for s, e in ("..", "SE"))


@pytest.mark.parametrize("ends", ["marked", "unmarked", "openings"])
@pytest.mark.parametrize("margin", [0, 6, 12, 17])
@pytest.mark.parametrize(("wall", "ground"), [("white", "black"), ("black", "white")])
def test_walls_of_either_colour(monkeypatch, ends, margin, wall, ground):
    monkeypatch.setitem(PAINTS, "#", wall)
    monkeypatch.setitem(PAINTS, ".", ground)
    for method in ("backtracker", "division"):
        for seed in range(2):
            drawn, maze = generated(method, seed, ends)
            file = saved(ImageOps.expand(picture_of(drawn, 6), margin, ground))
            assert read(file) == maze
            assert f"Walls are {wall}, and open cells are {ground}." in said(file)


ROOM = "#######/#S....#/#.....#/#.....#/#....E#/#######"
POCKETS = "#########/#S#.#.#.#/#.#######/#.....#.#/#####.###/#.#.#..E#/#########"


@pytest.mark.parametrize("form", ["PNG", "JPEG"])
@pytest.mark.parametrize("margin", [5, 10, 20, (30, 10), (7, 30, 16, 10)], ids=str)
@pytest.mark.parametrize(
    "grid", [MAZE, ROOM, POCKETS, "#####/#S.E#/#####", generated("division", 1, "marked")[0]]
)
def test_white_walls_within_a_black_margin(monkeypatch, grid, margin, form):
    monkeypatch.setitem(PAINTS, "#", "white")
    monkeypatch.setitem(PAINTS, ".", "black")
    assert read(saved(ImageOps.expand(picture_of(grid, 10), margin, "black"), form)) == grid


@pytest.mark.parametrize(
    "grid",
    [
        "#######/#..S..#/#.###.#/#.###.#/#.###.#/#..E..#/#######",
        "#########/#.......#/#.##.##.#/#S#...#.#/#.#.#.#E#/#.#...#.#/#.#####.#/#.......#/#########",
    ],
)
def test_a_corridor_all_round_within_black_walls_is_no_white_wall(grid):
    assert read(saved(picture_of(grid, 10))) == grid


def test_thin_white_lines_on_black():
    bare, maze = generated("backtracker", 1, "unmarked")
    pen = ImageDraw.Draw(picture := Image.new("L", (7 * 20 + 2, 5 * 20 + 2)))
    for i, row in enumerate(bare.split("/")):
        for j in (j for j, symbol in enumerate(row) if symbol == "#"):
            left, top, right, bottom = (n // 2 * 20 + n % 2 * 2 for n in (j, i, j + 1, i + 1))
            pen.rectangle((left, top, right - 1, bottom - 1), 255)
    assert read(saved(picture)) == read(saved(ImageOps.expand(picture, 9))) == maze


def test_obstacles_in_a_white_field_stay_walls():
    field = "S....../.##.#../.#..##./...#.../.#...#./......E"
    assert read(saved(picture_of(field, 8))) == field


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("#####/#..../....#/#####", "#####/#...E/S...#/#####"),
        ("#####/....#/#..../#####", "#####/S...#/#...E/#####"),
        ("###.#/#...#/#...#/#.###", "###S#/#...#/#...#/#E###"),
    ],
)
def test_a_maze_is_entered_from_the_left_or_the_top(text, grid):
    assert read(text) == grid


def test_swapped_ends_leave_no_false_note():
    text = "#####/#..../....#/#####"
    assert read(text, swap_ends=True) == "#####/#...S/E...#/#####"
    assert said(text, swap_ends=True).endswith("the start is 1,4, and the exit is 2,0.")
    assert "opening" not in said(text, swap_ends=True)
    assert reading_of("A.B\n###", swap_ends=True).roles["A"] == "exit"


PICTURE = picture_of(MAZE, 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (saved(PICTURE, "TIFF"), "TIFF format. Save it as PNG"),
        (b"MM\0*\0\0\0\x08", "TIFF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC format. Save it as PNG"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "AVIF"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0", "video"),
        (saved(PICTURE.resize((32, 32)), "ICO"), "ICO"),
        (saved(PICTURE, "PPM"), "Netpbm"),
        (b"8BPS\0\x01", "Photoshop"),
        (b'<?xml version="1.0"?>\n<!-- A maze -->\n<svg width="9"><rect/></svg>', "SVG"),
        (b"<!DOCTYPE html>\n<table></table>", "HTML"),
        (b"{\\rtf1\\ansi S.E}", "RTF"),
        (archive({"word/document.xml": ""}), "Word format. Copy the grid"),
        (archive({"content.xml": ""}), "OpenDocument"),
        (archive({"maze.txt": "S.E"}), "ZIP archive. Unpack it"),
        ((ROOT / "tests/samples/my-grids-v1.json").read_bytes(), "backup of My grids"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_named_with_what_to_do(data, cause):
    with pytest.raises(RefusalError, match=cause):
        read(data)
