"""What every puzzle in the catalogue must do. A new puzzle is tested with no change here."""

import html
import json

import pytest
from playwright.sync_api import expect

from solvers import catalogue
from solvers.i18n import Message
from solvers.puzzle import LANGUAGES
from solvers.questions.answers import from_json
from solvers.questions.selection import find_question, first_of_kind, sheet_questions
from solvers.standalone import standalone_program
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.trace_file import read_batches, read_head
from solvers.tracing.worklist import WorklistCursor
from tests.support.app import make_app
from tests.support.playground import run_own
from tests.support.running import all_events
from webapp.cli import main


class Case:
    """A solver on its puzzle's first preset."""

    def __init__(self, solver, language):
        self.solver, self.language = solver, language
        self.puzzle = catalogue.SOLVERS[solver]
        self.grid = self.puzzle.presets[0].grid
        self.program = catalogue.prepare(solver, self.grid, {"language": language})
        self.is_loop = self.program.listing.is_iterative
        self.is_taught = catalogue.is_taught(solver)
        self.fields = {"solver": solver, "grid": self.grid, **self.program.settings}
        self.events = all_events(self.program)
        self.end = self.cursor()
        self.end.go_to_end()

    def cursor(self):
        return (WorklistCursor if self.is_loop else TraceCursor)(
            self.program.header(), [self.events]
        )


@pytest.fixture(
    scope="module",
    params=[(solver, language) for solver in catalogue.SOLVERS for language in LANGUAGES],
    ids="-".join,
)
def case(request):
    return Case(*request.param)


@pytest.fixture(scope="module")
def app():
    return make_app()


def as_sent(value):
    return json.loads(json.dumps(value))


def test_the_socket_sends_its_run(case, app):
    socket = app.extensions["socketio"].test_client(app)
    header = socket.emit("start", {"run": 1, **case.fields}, callback=True)
    while not socket.emit("pull", {"run": 1, "count": 5000}, callback=True)["finished"]:
        pass
    sent = [event for message in socket.get_received() for event in message["args"][0]["events"]]
    socket.disconnect()
    assert header["listing"]["source"] == case.program.listing.source
    assert sent == as_sent(case.events)
    assert (case.end.status, case.end.max_depth > 1) == ("done", not case.is_loop)


def test_the_command_prints_its_result(case, tmp_path, capsys):
    file = tmp_path / "grid.txt"
    file.write_text(case.grid.replace("/", "\n"), encoding="utf-8")
    command = ["solve", str(file), "--solver", case.solver, "--language", case.language]
    assert main(command) == 0
    *result, totals = capsys.readouterr().out.splitlines()
    assert any(result)
    end = case.end
    assert totals == (
        f"Cells entered: {end.cells_entered}. Most waiting at once: {end.max_waiting}."
        if case.is_loop
        else f"Calls: {end.calls}. Greatest depth: {end.max_depth}."
    )
    assert main([*command, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["calls"] == case.end.calls
    assert printed.keys() > {"status", "calls", "max_depth"}
    if solutions := case.puzzle.result.solutions:
        assert len(printed[solutions.field]) == case.end.solutions


def test_a_question_has_one_right_choice_and_is_served_if_the_puzzle_is_taught(case, app):
    reply = app.test_client().post("/teach/question", json={"asked": "", **case.fields}).json
    assert ("error" in reply) != case.is_taught
    if case.is_loop:
        return
    question = find_question(case.cursor(), case.puzzle.questions, 0)
    described = as_sent(question.describe(Message.localize))
    choices = [from_json(choice["value"]) for choice in described["choices"]]
    assert len(choices) > 1
    assert [each for each in choices if each in question.accepted] == [question.answer.value]
    assert reply.get("question") == (described if case.is_taught else None)


def test_a_kind_asks_under_its_own_name(case):
    for kind in case.puzzle.questions:
        question = first_of_kind(case.cursor(), case.puzzle.questions, kind.name)
        assert not question or question.kind == kind.name


def test_a_task_on_each_measure_passes_only_at_the_runs_own_number(case, app):
    for measure in case.puzzle.measures:
        number = measure.count(case.end)
        bodies = ({"task": {measure.name: n}, **case.fields} for n in (number, number + 1))
        passed = [app.test_client().post("/teach/check", json=b).json.get("passed") for b in bodies]
        assert passed == ([True, False] if case.is_taught else [None, None])


def test_a_worksheet_has_its_questions_if_the_puzzle_is_taught(case, app):
    page = app.test_client().get("/worksheet", query_string=case.fields | {"key": 1})
    assert page.status_code == (200 if case.is_taught else 400)
    if case.is_taught:
        questions = sheet_questions(case.cursor(), case.puzzle.questions)
        assert page.text.count("is-right") == len(questions) > 0
        assert all(each.prompt.localize() in html.unescape(page.text) for each in questions)


def test_it_exports_as_a_program_that_runs_by_itself(case):
    source = standalone_program(case.solver, case.grid, case.program.settings)
    ran = run_own(source, case.language)
    assert (ran.status, bool(ran.output)) == ("done", True)


def test_a_link_opens_it_and_the_page_shares_and_saves_it(case, open_lab):
    step = len(case.events) // 2
    cursor = case.cursor()
    cursor.go_to(step)
    lab = open_lab(f"/{case.puzzle.name}", step=step, **case.fields)
    lab.shows(step=step, calls=cursor.calls)
    file = lab.download("Save trace").read_bytes()
    assert read_head(file)["solver"] == case.solver
    saved = [event for batch in read_batches(file) for event in batch]
    assert as_sent(saved[:step]) == as_sent(case.events[:step])
    lab.press("Copy link")
    link = lab.page.locator("#share-link")
    expect(link).not_to_have_value("")
    shared = link.input_value()
    lab.page.goto("about:blank")
    lab.page.goto(shared)
    lab.shows(step=step, calls=cursor.calls)
