"""Questions about queens: each is true of the run, and a worksheet's can be done on paper."""

import random
import re

import pytest

from solvers import catalogue
from solvers.queens import QUEENS, misconceptions
from solvers.questions.answers import CellAnswer
from solvers.questions.misconceptions import Misconception
from solvers.questions.selection import sheet_questions
from solvers.tracing.cursor import TraceCursor
from tests.support.app import make_app
from tests.support.paper import Paper
from tests.support.running import all_events

FOUR, FIVE = "..../..../..../....", "...../.#.../...../#..../....#"
RUNS = [
    (solver, grid, {"bug": bug} if bug else {})
    for solver in QUEENS.solvers
    for bug in ["", *(bug.name for bug in QUEENS.bugs if solver in bug.solvers)]
    for grid in (FOUR, FIVE)
]


def questions_of(solver, grid, options, last_step=250):
    """Each question that can be asked, with a cursor where its answer has happened."""
    program = catalogue.prepare(solver, grid, options)
    events = all_events(program)
    cursor = TraceCursor(program.header(), [events])
    while cursor.advance() and cursor.step <= last_step:
        for question in filter(None, (kind.ask(cursor) for kind in QUEENS.questions)):
            later = cursor.fork([events[cursor.step : question.shown_at]])
            later.go_to_end()
            yield question, later, events


@pytest.fixture(scope="module")
def asked():
    in_c = [(solver, FOUR, {"language": "c"}) for solver in QUEENS.solvers]
    return [each for run in [*RUNS, *in_c] for each in questions_of(*run)]


def test_an_answer_is_what_the_board_and_the_frames_then_hold(asked):
    for question, later, events in asked:
        answer = question.answer.value
        if question.kind == "queen-count":
            assert int(answer.text) == sum(row.count(1) for row in later.boards[0])
        elif question.kind == "next-queen":
            placed = [e[3:5] for e in events[question.step : later.step] if e[5:] == (0, 1)]
            assert placed == [answer.cell]
            assert later.stack[-1].title in question.explanation.localize()
        elif question.kind == "variables":
            call = later.returned.index
            col = next(e[3] for e in reversed(events[:call]) if e[0] == "local")
            assert answer == CellAnswer((later.stack[-1].arguments[0], col))
    assert {question.kind for question, *_ in asked} == {kind.name for kind in QUEENS.questions}


def test_every_wrong_choice_has_a_misconception_and_each_of_them_is_met(asked):
    wrong = [c for question, *_ in asked for c in question.choices if c is not question.answer]
    held = {choice.misconception for choice in wrong}
    assert None not in held
    assert held >= {each for each in vars(misconceptions).values() if type(each) is Misconception}


def test_only_a_bug_parts_the_code_from_the_rules():
    for run in (run for run in RUNS if not run[2]):
        for question, *_ in questions_of(*run):
            assert misconceptions.AS_MEANT not in {each.misconception for each in question.choices}


def placings(item, row, first):
    """Each square that gets a queen from here on, and None for a solution, by the picture alone."""
    size = max(item.cells)[0] + 1
    above = [j for (i, j), drawn in sorted(item.cells.items()) if drawn == "*" and i < row]

    def search(columns, start):
        if (i := len(columns)) == size:
            yield None
        for j in range(start, size * (i < size)):
            if item.cells[i, j] != "#" and all(
                abs(j - c) not in (0, i - r) for r, c in enumerate(columns)
            ):
                yield i, j
                yield from search([*columns, j], 0)

    return search(above, first), above, search


def work_out(item, language):
    row = int(item.frames[0][6:-1])
    coming, above, search = placings(item, row, item.circle[1] + 1 if item.circle else 0)
    if "next queen" in item.prompt:
        earlier = (s for i in reversed(range(row)) for s in search(above[:i], above[i] + 1))
        return str(next(filter(None, [*coming, *earlier])))
    if "What does" in item.prompt:
        return str(None in coming).lower() if language == "c" else str(None in coming)
    if "turn out" in item.prompt:
        return (
            "It reports a solution, and ends" if None in coming else "It ends, without a solution"
        )
    if "which call" in item.prompt:
        return item.frames[1]
    return str((row - 1, above[-1])) if "what is" in item.prompt else None


@pytest.mark.parametrize("solver", QUEENS.solvers)
def test_a_worksheet_can_be_sat_from_the_paper_alone(solver):
    client, dice, checked = make_app().test_client(), random.Random(solver), 0
    for size in (3, 4, 5, 6):
        grid = "/".join("".join(dice.choices("#.", (1, 9), k=size)) for _ in range(size))
        fields = {"solver": solver, "grid": grid, "language": "c" if size == 5 else "python"}
        paper = Paper(client.get("/worksheet", query_string=fields).text)
        key = client.get("/worksheet", query_string=fields | {"key": 1}).text
        for item, letter in zip(paper.items, re.findall(r"\d&nbsp;([A-D])", key), strict=True):
            if answer := work_out(item, fields["language"]):
                assert item.choices[letter] == answer, (fields, item.situation, item.prompt)
                checked += 1
    assert checked > 10


def test_a_sheet_does_not_ask_the_same_question_twice():
    program = catalogue.prepare("all-queens", FOUR, {})
    cursor = TraceCursor(program.header(), [all_events(program)])
    asked = [
        (q.prompt.localize(), q.answer.value) for q in sheet_questions(cursor, QUEENS.questions)
    ]
    assert len(asked) == len(set(asked)) == 6
