"""The built-in lessons' words are true of their solvers' runs, in Python and in C.

tests/static/course.test.ts does the same for the pages that show programs.
"""

import re

import pytest

from solvers.lessons import tasks
from solvers.lessons.course import BUILT_IN, WEEKS
from solvers.lessons.lesson_file import read_lesson
from solvers.lessons.solver_page import SolverPage
from solvers.questions.question import verbatim
from solvers.tracing.tracer import Run

LESSONS = {
    name: read_lesson((BUILT_IN / f"{name}.toml").read_bytes())
    for week in WEEKS
    for name in week.lessons
}
each_lesson = pytest.mark.parametrize("name", LESSONS)


def texts_of(page):
    typed = page.typed
    asked = (typed.prompt, typed.hint, typed.reason) if typed else ()
    return [text for text in (page.text, page.done, *asked) if text or text is not page.done]


def solver_pages(name):
    pairs = zip(*LESSONS[name].versions.values(), strict=True)
    return [pair for pair in pairs if isinstance(pair[0], SolverPage)]


def state_at(page, step):
    cursor = page.cursor()
    cursor.go_to(step)
    return cursor


def test_every_file_is_in_a_week():
    assert sorted(path.stem for path in BUILT_IN.iterdir()) == sorted(LESSONS)


@each_lesson
def test_a_lesson_is_in_both_languages_and_no_task_is_done_already(name):
    lesson = LESSONS[name]
    assert list(lesson.versions) == ["python", "c"]
    for page in (page for pages in lesson.versions.values() for page in pages):
        for text in (lesson.title, lesson.summary, *texts_of(page)):
            assert set(text) == {"en", "zh"}
            assert "{{" not in str(text)
        if getattr(page, "task", None):
            program, task = page.program(), tasks.read_task(page.task, page.puzzle)
            assert page.example
            assert not tasks.check(task, page.puzzle, program, Run(program).batches()).passed


@each_lesson
def test_a_page_stands_at_the_same_call_in_python_and_in_c(name):
    def facts(page):
        cursors = [state_at(page, step) for step in (page.step, page.until or page.step)]
        return [(cursor.calls, len(cursor.stack)) for cursor in cursors]

    for python, c in solver_pages(name):
        assert facts(python) == facts(c), python.text["en"]


@each_lesson
def test_a_line_that_a_text_names_does_the_same_job_in_python_and_in_c(name):
    def named_lines(page, language):
        words = " ".join(text[language] for text in texts_of(page))
        found = re.findall(r"[Ll]ines? (\d+)|第 (\d+)(?: 到 \d+)? 行", words)
        return sorted(int(english or chinese) for english, chinese in found)

    def jobs(page):
        roles = page.cursor().listing["roles"]
        assert named_lines(page, "en") == named_lines(page, "zh")
        return [{r for r in roles if line in roles[r]} for line in named_lines(page, "en")]

    for python, c in solver_pages(name):
        assert jobs(python) == jobs(c), python.text["en"]


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize(
    ("name", "number", "words", "calls", "depth"),
    [
        ("one-call", 8, "Four calls", 4, 0),
        ("all-paths", 2, "five frames", 5, 5),
        ("unmarking", 5, "89 calls", 89, 0),
        ("unmarking", 6, "19 calls", 19, 0),
        ("flood", 1, "took one call", 1, 0),
        ("flood", 7, "15 frames deep", 71, 15),
        ("w3-choose", 4, "row 2", 3, 3),
        ("w3-stack-or-queue", 1, "12 cells", 13, 12),
    ],
)
def test_a_number_in_a_text_is_the_runs(language, name, number, words, calls, depth):
    page = LESSONS[name].versions[language][number - 1]
    cursor = state_at(page, page.until)
    assert words in page.done["en"]
    assert (cursor.calls, len(cursor.stack)) == (calls, depth)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("stack", "调用栈"),
        ("frame", "栈帧"),
        ("caller", "调用者"),
        ("recursion", "递归"),
        ("base case", "终止条件"),
        ("stack overflow", "栈溢出"),
        ("call tree", "调用树"),
        ("backtracking", "回溯"),
        ("node", "结点"),
        ("memoising", "记忆化"),
        ("cache", "缓存"),
        ("queue", "队列"),
    ],
)
def test_a_term_is_in_bold_where_the_course_first_uses_it(english, chinese):
    pages = [page for lesson in LESSONS.values() for page in lesson.pages]
    for language, term in (("en", english), ("zh", chinese)):
        texts = (text[language].lower() for page in pages for text in texts_of(page))
        assert f"**{term}**" in next(text for text in texts if term in text)


@pytest.mark.parametrize(("language", "word"), [("python", "False"), ("c", "false")])
def test_an_answer_is_spelled_as_in_the_readers_code(language, word):
    page = LESSONS["results"].versions[language][1]
    assert page.question.answer.label == verbatim(word)
