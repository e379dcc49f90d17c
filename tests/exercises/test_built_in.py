"""Each built-in exercise says what is true, passes right answers and names wrong ones rightly."""

import re
from ast import literal_eval
from functools import cache
from pathlib import Path

import pytest

from solvers.exercises.built_in import EXERCISES
from solvers.exercises.exercise import public_form
from solvers.exercises.judging import check
from solvers.i18n import Message
from solvers.lessons.course import WEEKS
from static import catalogues
from tests.exercises.plain_runs import plain_runner
from tests.exercises.wide_inputs import wide_inputs

ON_VALUES = {name: each for name, each in EXERCISES.items() if each.harness["result"] != "grid"}
SKELETONS = [(name, language) for name, each in EXERCISES.items() for language in each.skeletons]
VERSIONS = [(name, language) for name, each in ON_VALUES.items() for language in each.skeletons]
BUGS = {
    "down-by-three": "no-base-case",
    "digits-in-order": "wrong-answer",
    "power": "result-dropped",
    "backwards": "no-progress",
    "stepping-stones": "result-dropped",
    "jumps": "no-base-case",
    "count-trips": "not-undone",
    "pond": "wrong-answer",
    "binary-search": "no-progress",
    "flatten": "result-dropped",
    "tilings": "error",
    "line-ups": "not-undone",
}


def answers(file, fields):
    """The first fields of each one's heading, and its code."""
    text = (Path(__file__).parent / "answers" / file).read_text(encoding="utf-8")
    parts = (part.split("\n", 1) for part in text.split("\n=== ")[1:])
    return [pytest.param(*head.split()[:fields], code, id=head) for head, code in parts]


@cache
def form_of(name):
    return public_form(EXERCISES[name], Message.localize)


@cache
def chinese():
    return catalogues.read(catalogues.CATALOGUES[0])


def test_the_exercises_follow_the_course_and_each_week_has_every_kind():
    course = [lesson for week in WEEKS for lesson in week.lessons]
    places = [course.index(each.lesson) for each in EXERCISES.values()]
    assert places == sorted(places)
    for week in WEEKS:
        kinds = {each.kind for each in EXERCISES.values() if each.lesson in week.lessons}
        assert kinds == {"blank", "mend", "write"}


@pytest.mark.parametrize("name", ON_VALUES)
def test_a_statements_examples_are_true_and_the_chinese_has_them_too(name):
    exercise = EXERCISES[name]
    run = plain_runner(exercise.model_answers["python"], exercise.harness)
    pattern = r"`([^`]+)` (?:(returns|prints|leaves) `([^`]+)`|is (true|false))"
    examples = re.findall(pattern, exercise.statement.partition("For example")[2])
    assert examples
    for call, verb, result, truth in examples:
        said = result.split() if verb == "prints" else literal_eval(result or truth.title())
        assert run(call) == (sorted(said) if name == "subsets" else said)
        assert f"`{call}`" in chinese()[exercise.statement].string
        assert result in chinese()[exercise.statement].string


@pytest.mark.parametrize(("name", "language"), SKELETONS)
def test_a_skeleton_fails_as_given(name, language):
    exercise = EXERCISES[name]
    verdict = check(form_of(name), exercise.skeletons[language], language)
    assert not verdict.passed
    assert exercise.skeletons[language].count("___") == (exercise.kind == "blank")
    if exercise.kind == "mend":
        assert verdict.diagnosis == BUGS[name]


@pytest.mark.parametrize(("name", "language"), VERSIONS)
def test_the_model_answer_passes_as_a_helper_that_prints(name, language):
    """It prints more only where printing is not the result."""
    exercise = EXERCISES[name]
    function, model = exercise.harness["function"], exercise.model_answers[language]
    head = re.search(rf"(?m)^[\w<>]+ {function}\((.*)\).*", model)
    parameters = ", ".join(re.findall(r"(\w+)(?:\[\])?(?:,|$)", head[1]))
    noise = 'print("at", 1)' if language == "python" else 'printf("at %d", 1);'
    if exercise.harness["result"] != "words":
        model = model.replace(head[0], f"{head[0]}\n    {noise}")
    helper = model.replace(f"{function}(", "helper(")
    call = f"{'' if head[0].startswith('void') else 'return '}helper({parameters})"
    source = f"{helper}\n{head[0]}\n    {call}" + ("\n" if language == "python" else ";\n}\n")
    verdict = check(form_of(name), source, language)
    assert verdict.passed, verdict


@pytest.mark.parametrize(("name", "language", "code"), answers("right.txt", 2))
def test_a_right_answer_of_another_shape_passes(name, language, code):
    verdict = check(form_of(name), code, language)
    assert verdict.passed, verdict
    if language == "python":
        exercise = EXERCISES[name]
        sources = (code.replace("print(factorial(5))", ""), exercise.model_answers["python"])
        other, model = (plain_runner(source, exercise.harness) for source in sources)
        calls = wide_inputs(name, exercise.harness["function"])
        assert [call for call in calls if other(call) != model(call)] == []


@pytest.mark.parametrize(("name", "language", "diagnosis", "code"), answers("wrong.txt", 3))
def test_a_beginners_mistake_gets_its_diagnosis(name, language, diagnosis, code):
    verdict = check(form_of(name), code, language)
    assert (verdict.passed, verdict.diagnosis) == (False, diagnosis), verdict.text


def test_a_count_may_be_a_bool():
    source = "def sevens(n):\n    return n == 7 if n < 10 else (n % 10 == 7) + sevens(n // 10)\n"
    assert check(public_form(EXERCISES["count-sevens"], Message.localize), source, "python").passed


def test_returning_is_told_from_printing():
    source = "def valley(n):\n    return [1] if n == 1 else [n, *valley(n - 1), n]\n"
    verdict = check(public_form(EXERCISES["valley"], Message.localize), source, "python")
    assert verdict.text.startswith("valley(1) returns [1], but prints nothing.")
