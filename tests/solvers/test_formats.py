import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.catalogue import prepare
from solvers.errors import RefusalError
from solvers.grid_io.decoding import MAX_TEXT_BYTES, decode
from solvers.grid_io.text import read_grid

ROWS = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text("#.SE", min_size=width, max_size=width), min_size=1, max_size=6)
)


@given(
    ROWS,
    st.sampled_from(["\n", "\r\n", "\r", "/", "\n\n", " \t\n  "]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]),
    st.sampled_from([str, str.lower]),
)
def test_a_grid_reads_the_same_however_it_was_saved(rows, ending, encoding, case):
    data = case(ending.join(rows) + ending).encode(encoding)
    assert read_grid(decode(data), "#.SE$") == rows


@given(st.binary(max_size=40) | st.text("#.SE$/\n x", max_size=30).map(str.encode))
def test_any_bytes_give_a_maze_or_a_one_line_message(data):
    try:
        outcome = prepare("all-paths", decode(data), {}).boards[0].cells
    except RefusalError as refusal:
        outcome = str(refusal).splitlines()
        assert len(outcome) == 1
    assert len({len(row) for row in outcome}) == 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("■■■■\n■S□■\n■□E■\n■■■■", "gbk"),
        ("迷宫\nS.E", "gbk"),
        ("S.E", "utf-16-le"),
        ("█████\n█S E█\n█████", "cp437"),
        ("Un carré\nS.E", "cp1252"),
    ],
)
def test_a_short_file_with_no_byte_order_mark_is_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        (" \n", "empty"),
        ("S../.x./..E", 'Row 1, column 1 holds "x"'),
        ("S\u200bE", r"column 1 holds \"U\+200B\""),
        ("S./.../..E", "Row 0 is 2 wide, but the grid is 3 wide"),
        ("S" + "." * 255 + "E", "1 by 257, and the limit is 256"),
        ("..E", "no start"),
        ("S..", "no exit"),
        ("S.E/..E", "E at both 0,2 and 1,2"),
    ],
)
def test_a_bad_grid_is_refused_with_its_cause(grid, cause):
    with pytest.raises(RefusalError, match=cause):
        prepare("all-paths", grid, {})


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"." * (MAX_TEXT_BYTES + 1), "limit"), (codecs.BOM_UTF16_LE + b"\0", "not text")],
    ids=["large", "binary"],
)
def test_a_bad_file_is_refused(data, cause):
    with pytest.raises(RefusalError, match=cause):
        decode(data)
