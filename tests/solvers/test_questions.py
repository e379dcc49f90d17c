import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import Message
from solvers.lessons import tasks
from solvers.questions.answers import (
    NONE,
    CallAnswer,
    CellAnswer,
    CellsAnswer,
    LineAnswer,
    ValueAnswer,
)
from solvers.questions.misconceptions import MISCONCEPTIONS
from solvers.questions.selection import find_question, sheet_questions
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.tracer import Run
from tests.support.grids import CLASSIC_MAZE, CLASSIC_MINES, open_room

FIRST_LOOK = "#####/#S..#/#.###/#..E#/#####"


def walk_of(solver, grid, step=0, **options):
    program = catalogue.prepare(solver, grid, options)
    cursor = TraceCursor(program.header(), Run(program).batches(50))
    cursor.go_to(step)
    return cursor


def kinds_of(solver):
    return catalogue.SOLVERS[solver].questions


def first_look(kind, step):
    return find_question(walk_of("all-paths", FIRST_LOOK), kinds_of("all-paths"), step, kind=kind)


def quiz(solver, grid, **options):
    asked, step = [], 0
    while question := find_question(
        walk_of(solver, grid, **options), kinds_of(solver), step, asked
    ):
        yield question
        asked.append(question.kind)
        step = question.step + 1


@st.composite
def setups(draw):
    solver = draw(st.sampled_from(["all-paths", "first-path", "depth-first", "reveal", "sweep"]))
    puzzle = catalogue.SOLVERS[solver]
    rows, cols = draw(st.integers(1, 4)), draw(st.integers(2, 4))
    symbols = "...#" if puzzle.name == "maze" else "......*"
    cells = draw(st.text(symbols, min_size=rows * cols, max_size=rows * cols))
    cells = f"S{cells[1:-1]}E" if puzzle.name == "maze" else cells
    bugs = [{"bug": bug.name} for bug in puzzle.bugs if solver in bug.solvers]
    grid = "/".join(cells[row * cols : (row + 1) * cols] for row in range(rows))
    return solver, grid, draw(st.sampled_from([{}, {}, {}, *bugs]))


@given(setups(), st.integers(0, 150), st.sampled_from(catalogue.KIND_NAMES))
def test_at_any_step_the_answer_is_what_the_run_then_does(setup, step, kind):
    solver, grid, options = setup
    cursor = walk_of(solver, grid, step, **options)
    before = [row.copy() for row in cursor.boards[0]]
    if not (question := find_question(cursor, kinds_of(solver), step, kind=kind)):
        return
    values = [choice.value for choice in question.choices]
    assert len(values) == len(set(values))
    assert [value for value in values if value in question.accepted] == [question.answer.value]
    key = question.key(Message.localize)
    assert not any(held["value"] in key["accepted"] for held in key["misconceptions"])
    asked_of = cursor.stack[-1]
    cursor.go_to(question.shown_at)
    answer = question.answer.value
    if kind in {"return-to", "resume-line", "variables", "value", "opens"}:
        assert cursor.returned is asked_of
    if kind == "return-to":
        assert answer == CallAnswer(cursor.stack[-1].index)
    elif kind == "resume-line":
        assert answer == LineAnswer(asked_of.line)
    elif kind in {"next-cell", "variables"}:
        assert answer == CellAnswer(cursor.stack[-1].cell)
    elif kind == "opens" and not options:
        rows = enumerate(cursor.boards[0])
        changed = [(i, j) for i, row in rows for j, new in enumerate(row) if new != before[i][j]]
        assert answer == CellsAnswer(changed)
    elif kind == "value":
        assert answer == (NONE if cursor.last[2] is None else ValueAnswer(repr(cursor.last[2])))
    elif kind == "ending":
        assert cursor.status == {"exit": "done", "no-exit": "done"}.get(answer.name, answer.name)


def test_the_wrong_choices_are_those_that_the_misconceptions_lead_to():
    def wrong(kind, step):
        choices = first_look(kind, step).choices
        return {c.label.localize(): c.misconception.name for c in choices if c.misconception}

    assert wrong("return-to", 18)["visit(1, 1)"] == "unwinds-all"
    assert wrong("variables", 18)["(1, 3)"] == "shared-variables"
    assert wrong("resume-line", 18)["Line 2"] == "loop"
    assert wrong("next-cell", 24) == {
        "(1, 2)": "loop",
        "(2, 2)": "shared-variables",
        "No more calls": "nothing-after",
    }


def test_every_misconception_is_detected_by_some_question():
    asked = [*quiz("first-path", FIRST_LOOK), *quiz("all-paths", FIRST_LOOK, bug="no-mark")]
    detected = {choice.misconception for question in asked for choice in question.choices}
    assert detected >= set(MISCONCEPTIONS)


def test_the_line_after_the_call_is_right_too():
    assert first_look("resume-line", 18).accepted == (LineAnswer(7), LineAnswer(8))


def test_an_open_question_gives_nothing_away():
    asked = list(quiz("all-paths", CLASSIC_MAZE))
    for kind in ("resume-line", "return-to", "variables"):
        assert len({q.choices.index(q.answer) for q in asked if q.kind == kind}) >= 3
    assert set(asked[0].posed(Message.localize)) == {"kind", "step", "picks", "prompt", "choices"}


@pytest.mark.parametrize(
    ("solver", "grid"), [("all-paths", CLASSIC_MAZE), ("reveal", CLASSIC_MINES)]
)
def test_a_worksheet_has_six_questions_of_many_kinds(solver, grid):
    sheet = sheet_questions(walk_of(solver, grid), kinds_of(solver))
    assert len({question.step for question in sheet}) == 6
    assert len({question.kind for question in sheet}) >= 5


def verdict(task, grid, solver="all-paths", most_steps=5000):
    program = catalogue.prepare(solver, grid, {})
    puzzle = catalogue.SOLVERS[solver]
    bounds = tasks.read_task(task, puzzle)
    checked = tasks.check(bounds, puzzle, program, Run(program, most_steps).batches())
    return tuple(checked.describe(bounds, Message.localize).values())


def test_a_task_is_checked_by_running_the_grid():
    assert verdict({"paths": 4}, CLASSIC_MAZE) == (True, "Paths found: 4 (wanted: exactly 4).")
    assert verdict({"paths": 3, "depth": {"min": 20}}, CLASSIC_MAZE)[0] is False
    assert verdict({"opened": {"min": 30, "max": 40}}, CLASSIC_MINES, "reveal")[0] is True


def test_a_run_that_is_cut_off_passes_only_lower_bounds():
    assert verdict({"calls": {"min": 100}}, open_room(7))[0] is True
    assert "does not end" in verdict({"calls": {"max": 10**6}}, open_room(7))[1]


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        (3, "one of paths, depth, calls"),
        ({"opened": 1}, 'not "opened"'),
        ({"paths": True}, "whole number"),
        ({"paths": {}}, "whole number"),
        ({"paths": {"least": 1}}, "one of min, max"),
        ({"paths": {"min": 2, "max": 1}}, "above its max"),
    ],
)
def test_a_task_that_makes_no_sense_is_refused(task, cause):
    with pytest.raises(RefusalError, match=cause):
        verdict(task, "SE")
