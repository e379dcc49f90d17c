"""Every question of a worksheet can be answered from the paper alone, and its legend is true."""

import random
import re

import pytest

from solvers import catalogue
from tests.support.app import make_app
from tests.support.paper import Paper, answer

SETUPS = [
    (solver, bug)
    for solver, puzzle in catalogue.SOLVERS.items()
    # The queens' sheets are sat in tests/solvers/test_queens_questions.py.
    if catalogue.is_taught(solver) and puzzle.name != "queens"
    for bug in ["", *(bug.name for bug in puzzle.bugs if solver in bug.solvers)]
]
SIZES = [(3, 3), (4, 5), (1, 15), (2, 19), (18, 2), (17, 17), (3, 30), (26, 26)]
MEANINGS = {
    "#": "Wall",
    "×": "Marked",
    "S": "The start",
    "E": "The exit",
    "$": "Both",
    "*": "A mine",
    "F": "A flag",
    "M": "An opened mine",
} | dict.fromkeys("012345678", "A digit")


@pytest.fixture(scope="module")
def client():
    return make_app().test_client()


def seeded_fields(solver, bug):
    generator = random.Random(f"{solver} {bug}")
    is_maze = catalogue.puzzle_of(solver).name == "maze"
    for number, (rows, cols) in enumerate(SIZES):
        share = (0.45 if min(rows, cols) > 4 else 0.12) if is_maze else 0.1
        cells = [
            ["*#"[is_maze] if generator.random() < share else "." for _ in range(cols)]
            for _ in range(rows)
        ]
        fields = {"language": "c"} if generator.random() < 0.3 else {}
        for name in ("start", "exit") if is_maze else ("click",):
            i, j = generator.randrange(rows), generator.randrange(cols)
            fields[name], cells[i][j] = f"{i},{j}", "."
        if is_maze:
            fields["order"] = "".join(generator.sample("RDLU", 4))
        elif number % 3 == 1:
            kinds = ("f", "f", "", "")
            moves = (f"{f}{generator.randrange(rows)},{generator.randrange(cols)}" for f in kinds)
            fields["moves"] = "_".join(moves)
        yield {"solver": solver, "bug": bug, "grid": "/".join(map("".join, cells)), **fields}


def sat(client, fields):
    """Sits the sheet, marks it by the key, and returns the paper."""
    paper = Paper(client.get("/worksheet", query_string=fields).text)
    key = re.findall(
        r"\d&nbsp;([A-D])", client.get("/worksheet", query_string=fields | {"key": 1}).text
    )
    options = {name: fields[name] for name in ("order", "bug") if fields.get(name)}
    in_python = catalogue.listing_of(fields["solver"], options).source
    is_c = fields.get("language") == "c"
    if is_c and fields["bug"] == "wrong-function":
        in_python = in_python.replace("\n\ndef is_open", "\n    return False\n\ndef is_open")
    for item, letter in zip(paper.items, key, strict=True):
        # C does not wrap, so its twin differs there, in what happens at the edge.
        if not (is_c and fields["bug"] == "no-bounds-check"):
            worked_out = answer(paper, item, in_python if is_c else paper.code)
            if is_c and worked_out in ("True", "False"):
                worked_out = worked_out.lower()
            right = [each for each, label in item.choices.items() if label == worked_out]
            assert right == [letter], (fields, item.situation, item.prompt, worked_out)
        i, j = map(int, re.findall(r"-?\d+", item.frames[0]))
        assert item.circle == (i % paper.givens["rows"], j % paper.givens["cols"])
    drawn = {MEANINGS[each] for item in paper.items for each in "".join(item.cells.values())}
    named = {
        start for start in MEANINGS.values() for each in paper.legend if each.startswith(start)
    }
    assert named == drawn, fields
    return paper


@pytest.mark.parametrize(("solver", "bug"), SETUPS)
def test_every_question_can_be_answered_from_the_paper_alone(client, solver, bug):
    papers = [sat(client, fields) for fields in seeded_fields(solver, bug)]
    assert sum(len(paper.items) for paper in papers) >= 4


def test_a_picture_has_the_wall_and_the_exit_that_the_ending_depends_on(client):
    paper = sat(client, {"solver": "first-path", "grid": "S............#E"})
    assert paper.items[0].prompt == "How will this run turn out?"
    assert [paper.items[0].cells[0, j] for j in (13, 14)] == ["#", "E"]


def test_an_exit_that_stays_marked_is_drawn_so(client):
    paper = sat(client, {"solver": "all-paths", "bug": "no-unmark", "grid": "S.E/.../..."})
    assert paper.items[-1].cells[0, 2] == "E×"


def test_no_cell_is_called_hidden_where_shown_starts_as_zeros(client):
    fields = {"solver": "reveal", "bug": "zero-means-hidden", "grid": "..../..../...*"}
    assert not any("HIDDEN" in each for each in sat(client, fields).legend)


def test_a_sheet_with_no_question_that_fits_says_so(client):
    fields = {"solver": "all-paths", "bug": "no-bounds-check", "grid": f"S{'.' * 30}/E{'#' * 30}"}
    assert "Try a smaller board" in client.get("/worksheet", query_string=fields).text
