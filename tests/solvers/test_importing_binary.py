import io
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageOps

from solvers.errors import RefusalError
from solvers.grid_io.finding import MAX_FILE_BYTES
from solvers.mazegen.rules import generate
from tests.support.files import picture_of, read, saved, workbook

MAZE = "/".join(generate("backtracker", 11, 15, 1, 3))
ROWS = MAZE.split("/")
UNMARKED = MAZE.replace("S", ".").replace("E", ".")


@pytest.mark.parametrize("cell", [1, 2, 3, 7.3, 13, 40])
@pytest.mark.parametrize("form", ["PNG", "GIF", "BMP"])
@pytest.mark.parametrize("margin", [0, 11])
def test_a_picture_at_any_cell_size(cell, form, margin):
    assert read(saved(ImageOps.expand(picture_of(MAZE, cell), margin, "white"), form)) == MAZE


def test_a_picture_that_was_scaled_smoothly():
    blurred = picture_of(UNMARKED, 20).resize((251, 184), Image.Resampling.LANCZOS)
    assert read(saved(blurred)) == MAZE


@pytest.mark.parametrize("ruled", [False, True])
def test_a_picture_of_thin_lines(ruled):
    cells = [(i, j) for i, row in enumerate(ROWS) for j, symbol in enumerate(row) if symbol == "#"]
    size = (15 * 20 + 2, 11 * 20 + 2) if ruled else (7 * 20 + 2, 5 * 20 + 2)
    pen = ImageDraw.Draw(picture := Image.new("L", size, "white"))
    for at in range(0, max(size), 20) if ruled else ():
        pen.rectangle((at, 0, at + 1, size[1]), 0)
        pen.rectangle((0, at, size[0], at + 1), 0)
    for i, j in cells:
        edges = [n * 20 if ruled else n // 2 * 20 + n % 2 * 2 for n in (j, i, j + 1, i + 1)]
        pen.rectangle((*edges[:2], edges[2] - 1, edges[3] - 1), 0)
    assert read(saved(picture)) == MAZE


@settings(max_examples=60)
@given(st.integers(0, 999), st.integers(1, 40), st.sampled_from([13, 13, 5, 8]))
def test_a_poor_jpeg_gives_the_same_grid_or_a_refusal(seed, quality, cell):
    maze = "/".join(generate("division", 15, 15, seed, 4))
    bare = maze.replace("S", ".").replace("E", ".")
    try:
        outcome = read(saved(picture_of(bare, cell), "JPEG", quality=quality))
    except RefusalError:
        assert cell < 13 or quality < 10
    else:
        assert outcome == maze


def test_a_picture_that_is_not_clear_is_named_with_its_place():
    picture = picture_of(UNMARKED, 20)
    picture.paste("grey", (60, 20, 80, 40))
    with pytest.raises(RefusalError, match="row 1, column 3"):
        read(saved(picture))
    with pytest.raises(RefusalError, match="picture"):
        read(saved(Image.radial_gradient("L").resize((700, 700))))


@pytest.mark.parametrize(
    "book",
    [
        workbook(
            [[{"#": 1, ".": 0, "S": 2, "E": 3}[s] for s in row] for row in ROWS], title="My maze"
        ),
        workbook([[{"#": "x", ".": None}.get(s, s) for s in row] for row in ROWS]),
        workbook(ROWS, fills={"#": "000000", ".": None}, title="迷宫作业"),
        workbook(ROWS, fills={"#": "4472C4", ".": "FFFFFF", "S": "00B050", "E": "FF0000"}),
    ],
    ids=["numbers", "letters", "fills", "colours"],
)
def test_a_workbook_of_values_or_fills(book):
    assert read(book) == MAZE


def test_a_key_beside_a_sheets_maze_and_words_within_it_cost_no_row():
    rows = [[{"S": "Start", "E": "Finish"}.get(s, s) for s in row] for row in ROWS]
    rows[0] += [None, None, "#", "wall"]
    rows[4] += [None, "Week 3 homework"]
    assert read(workbook(rows, fills={"#": "404040", ".": None})) == MAZE


def test_dots_mark_the_ends_of_a_picture():
    pen = ImageDraw.Draw(picture := picture_of(UNMARKED, 14))
    for (i, j), colour in (((1, 1), "green"), ((9, 13), "red")):
        pen.ellipse((j * 14 + 3, i * 14 + 3, j * 14 + 11, i * 14 + 11), colour)
    assert read(saved(picture)) == MAZE


def test_each_sheet_is_a_board():
    assert read(workbook(ROWS, ["S#", ".E"]), board=2) == "S#/.E"


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21 << 20))
    return file.getvalue()


def vast_picture(side):
    """Only its header, since nothing more may be read."""
    header = b"IHDR" + side.to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0])
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + zlib.crc32(header).to_bytes(4) + b"\0\0\0\0IDAT"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (zip_bomb, "limit of 20 MiB"),
        (lambda: vast_picture(6000), "25 million pixels"),
        (lambda: vast_picture(60_000), "25 million pixels"),
        (lambda: bytes(MAX_FILE_BYTES + 1), "limit of 20 MiB"),
        (lambda: workbook([[0] * 600, [1] * 600]), "2 by 600"),
    ],
)
def test_input_past_a_limit_is_refused(make, cause):
    with pytest.raises(RefusalError, match=cause):
        read(make())


FILES = [saved(picture_of(MAZE, 3), form) for form in ("PNG", "JPEG", "GIF", "BMP", "WEBP")]


@settings(max_examples=400)
@given(st.sampled_from([*FILES, workbook(ROWS)]), st.integers(0, 10**6), st.integers(0, 255))
def test_a_damaged_file_gives_a_grid_or_a_reason(data, at, byte):
    at %= len(data)
    try:
        outcome = read(data[:at] + bytes([byte]) + data[at + 1 :] if byte else data[:at])
    except RefusalError as refusal:
        assert len(str(refusal).splitlines()) == 1  # noqa: PT017
    else:
        assert set(outcome) <= set("#.SE$/")
