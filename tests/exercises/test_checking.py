"""Right answers pass, and a wrong one gets its diagnosis at a step of an ordinary run."""

import pytest

from solvers.exercises.judging import check
from solvers.exercises.observing import MAX_DEPTH, MAX_STEPS, observe
from solvers.exercises.solver_exercises import SOLVER_EXERCISES
from solvers.i18n import Message
from solvers.playground.job import Job
from solvers.playground.programs import read_program
from solvers.standalone import standalone_program
from tests.support.answers import FACTORIAL, HEIGHT, RIGHT, WRONG, language_of, solver_exercise

EVENTS_SHOWN = {
    "no-base-case": {"visit"},
    "no-progress": {"visit"},
    "result-dropped": {"backtrack"},
    "not-undone": {"backtrack"},
    "wrong-answer": {"backtrack", "end"},
    "error": {"end"},
}


def observed(exercise, source, language, inputs=None):
    inputs = inputs or [case["input"] for case in exercise["cases"]]
    return list(observe(source, language, exercise["harness"], inputs, Message.localize))


def assert_shown_by_a_run(seen, language):
    trace = []
    job = Job(trace.extend, max_steps=MAX_STEPS, max_depth=MAX_DEPTH)
    read_program(seen["program"], language).run(job)
    kind, line, *_ = trace[seen["step"] - 1]
    assert kind in EVENTS_SHOWN[seen["diagnosis"]]
    if seen["diagnosis"] == "wrong-answer" and kind == "backtrack":
        kinds = [event[0] for event in trace[: seen["step"]]]
        assert kinds.count("visit") == kinds.count("backtrack")
    return seen["program"].split("\n")[line - 1]


@pytest.mark.parametrize(("exercise", "source"), RIGHT, ids=range(len(RIGHT)))
def test_a_right_answer_passes(exercise, source):
    language = language_of(source)
    verdict = check(exercise, source, language)
    assert verdict.passed, verdict
    assert_shown_by_a_run(observed(exercise, source, language)[-1], language)


@pytest.mark.parametrize(
    ("exercise", "source", "diagnosis", "call", "words"), WRONG, ids=range(len(WRONG))
)
def test_a_wrong_answer_is_diagnosed(exercise, source, diagnosis, call, words):
    language = language_of(source)
    verdict = check(exercise, source, language)
    assert (verdict.passed, verdict.diagnosis, verdict.input) == (False, diagnosis, call), verdict
    assert words in verdict.text
    if diagnosis != "not-recursive" and call and verdict.line:
        [seen] = observed(exercise, source, language, [call])
        shown, blamed = assert_shown_by_a_run(seen, language), source.split("\n")[verdict.line - 1]
        # An unused result is shown as it is returned, and the line to mend is the one that gets it.
        assert "factorial(n - 1)" in blamed if words == "does nothing with" else shown == blamed


def test_a_file_from_notepad_passes():
    source = (
        "\ufeffdef factorial(n):\r\n\treturn n * factorial(n - 1) if n else 1\r\nfactorial(-1)\r\n"
    )
    assert check(FACTORIAL, source, "python").passed


def test_one_input_leaves_no_state_for_the_next():
    source = "def factorial(n, seen=[]):\n    seen.append(n)\n    return len(seen)"
    assert {seen["got"] for seen in observed(FACTORIAL, source, "python")} == {"1"}


def test_an_error_names_the_students_line_under_a_given_struct():
    verdict = check(HEIGHT, "int height(TreeNode *t) {\n    return missing;\n}", "c")
    assert (verdict.diagnosis, verdict.line) == ("error", 2)


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize("name", SOLVER_EXERCISES)
def test_a_built_in_solver_passes_and_its_skeleton_does_not(name, language):
    exercise = solver_exercise(name, step=5)
    assert check(exercise, SOLVER_EXERCISES[name].model_answers[language], language).passed
    verdict = check(exercise, exercise["skeletons"][language], language)
    assert verdict.diagnosis == "not-recursive"


def test_a_whole_program_from_the_code_page_passes():
    source = standalone_program("first-path", "S.E", {"language": "c"})
    assert check(solver_exercise("first-path", step=9), source, "c").passed


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize(
    ("name", "right", "wrong", "diagnosis", "words"),
    [
        ("all-paths", "maze[i][j] = 0", "maze[i][j] = 1", "not-undone", "without putting 0 back"),
        ("first-path", "maze[i][j] = 0", "maze[i][j] = 1", "not-undone", "sets maze["),
        ("all-paths", "visit(i, j + 1)", "visit(i, j)", "no-progress", "visit(0, 0) leads"),
        ("all-paths", "is_open(i, j + 1)", "is_open(i, j + 9)", "wrong-answer", "not the expected"),
        ("all-paths", "maze[i][j] == 0", "maze[i][j] != 2", "no-base-case", "→ visit("),
        ("reveal", "reveal(i, j + 1)", "reveal(i, j + 9)", "wrong-answer", "not the expected"),
    ],
)
def test_a_wrong_solver_is_diagnosed(name, right, wrong, diagnosis, words, language):
    exercise, model = solver_exercise(name, step=3), SOLVER_EXERCISES[name].model_answers[language]
    assert right in model
    source = model.replace(right, wrong)
    verdict = check(exercise, source, language)
    assert verdict.diagnosis == diagnosis, verdict
    assert words in verdict.text
    [seen] = observed(exercise, source, language, [verdict.input])
    assert assert_shown_by_a_run(seen, language) == source.split("\n")[verdict.line - 1]
