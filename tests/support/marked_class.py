"""A class that has handed in its homework, and the teacher's table of it."""

from playwright.sync_api import expect

from solvers.exercises.built_in import EXERCISES
from tests.support.browser import HOST
from tests.support.homework import attempt

DROPS = "def factorial(n):\n    if n == 0:\n        return 1\n    n * factorial(n - 1)\n"


def right(exercise):
    return attempt(True, exercise, source=EXERCISES[exercise].model_answers["python"])


def sign_in(teacher, context):
    cookie = {"name": "recursion_lab_teacher", "value": teacher.secret}
    context.add_cookies([cookie | {"domain": HOST, "path": "/"}])


def open_table(open_lab, teacher, **options):
    path = f"/homework/{teacher.code}/table"
    return open_lab(path, before=lambda page: sign_in(teacher, page.context), **options)


def row(lab, name):
    """The cells of a student's row."""
    heading = lab.page.get_by_role("rowheader").get_by_text(name, exact=True)
    return lab.page.get_by_role("row").filter(has=heading).get_by_role("gridcell")


def has_marks(lab, name, *marks):
    expect(row(lab, name)).to_contain_text(list(marks))
