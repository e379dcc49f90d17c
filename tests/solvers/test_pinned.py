"""The events and questions of each built-in run. To accept a change, set UPDATE_SNAPSHOTS=1."""

import hashlib
import json
import os

from solvers import catalogue
from solvers.i18n import Message
from solvers.questions.selection import sheet_questions, telling_kinds
from solvers.tracing.cursor import TraceCursor
from tests.support.pinned import MAX_PINNED_STEPS, pinned_runs
from tests.support.renaming import renamed_program, with_old_names
from tests.support.running import all_events
from tests.support.server import ROOT

SNAPSHOT = ROOT / "tests" / "snapshots" / "runs.txt"
ASKED_STEPS = 120
PINNED_KINDS = ("opens", "ending", "return-to", "resume-line", "next-cell", "value", "variables")
# The snapshot notes the moment for `opens` in every run, though only a minefield can be asked it.
EVERY_KIND = {kind.name: kind for puzzle in catalogue.PUZZLES for kind in puzzle.questions}


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:10]


def as_read(question):
    """What a student sees of it, which leaves out how an answer is spelled inside."""
    choices = [
        (
            Message.localize(choice.label),
            choice.value in question.accepted,
            choice.misconception and choice.misconception.name,
        )
        for choice in question.choices
    ]
    texts = [Message.localize(text) for text in (question.prompt, question.explanation)]
    return [question.kind, question.step, question.shown_at, question.picks, *texts, choices]


def questions_of(puzzle, program, events):
    """Each kind at each early step, the telling moments among them, and the worksheet's choice."""
    own = {kind.name: kind for kind in puzzle.questions}
    kinds = [own.get(name, EVERY_KIND[name]) for name in dict.fromkeys([*PINNED_KINDS, *own])]
    cursor, asked = TraceCursor(program.header(), [events]), []
    while cursor.step <= ASKED_STEPS:
        questions = filter(None, (kind.ask(cursor) for kind in kinds if kind.name in own))
        asked.append(
            [[kind.name for kind in telling_kinds(cursor, kinds)], *map(as_read, questions)]
        )
        if not cursor.advance():
            break
    return [
        asked,
        [
            as_read(each)
            for each in sheet_questions(TraceCursor(program.header(), [events]), puzzle.questions)
        ],
    ]


def line_for(name, solver, grid, options):
    program = catalogue.prepare(solver, grid, options)
    puzzle = catalogue.SOLVERS[solver]
    events = all_events(program, MAX_PINNED_STEPS)
    is_taught = catalogue.is_taught(solver)
    questions = digest(questions_of(puzzle, program, events)) if is_taught else "-"
    return f"{name}: {len(events)} events {digest(events)}, questions {questions}"


def test_renaming_changes_nothing_in_a_question_but_the_names_that_it_quotes():
    for name, solver, grid, options in pinned_runs():
        puzzle = catalogue.SOLVERS[solver]
        if catalogue.is_taught(solver) and name.endswith(" 0"):
            programs = [
                make(solver, grid, options) for make in (catalogue.prepare, renamed_program)
            ]
            usual, renamed = (
                repr(questions_of(puzzle, each, all_events(each, MAX_PINNED_STEPS)))
                for each in programs
            )
            is_alike = with_old_names(renamed) == usual
            assert is_alike, name


def test_events_and_questions_are_as_pinned():
    lines = [line_for(*run) for run in pinned_runs()]
    if os.environ.get("UPDATE_SNAPSHOTS"):
        SNAPSHOT.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == SNAPSHOT.read_text(encoding="utf-8").splitlines()
