"""The student's page. It holds no secret and no form: joining is a message on the socket."""

from functools import lru_cache

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solvers.errors import RefusalError
from webapp import pages
from webapp.classroom import rules
from webapp.classroom.site import classroom
from webapp.classroom.tables import Class
from webapp.common import i18n, refusals, turns
from webapp.homework.tables import Assignment

blueprint = Blueprint("pages_student", __name__, url_prefix="/join")
blueprint.before_request(turns.page_loads.wait)
blueprint.after_request(pages.compress)


@blueprint.get("", strict_slashes=False)
def ask_code() -> ResponseReturnValue:
    if code := rules.read_code(request.args.get("code", "")):
        return redirect(url_for(".join", code=code))
    return render_template("class/code.html")


@blueprint.get("/<code>", strict_slashes=False)
def join(code: str) -> ResponseReturnValue:
    school, code = classroom().school, rules.read_code(code)
    try:
        with school.database.session() as session:
            # Students type whichever code they were given into the one box that they know.
            if session.get(Assignment, code) and not session.get(Class, code):
                school.rates.guesses.judge(request.remote_addr or "", code, True)
                return redirect(url_for("pages_homework_student.assignment", code=code))
            school.find(session, code, request.remote_addr or "")
    except RefusalError as refusal:
        page = render_template("class/code.html", error=i18n.localize(refusal.message), code=code)
        return page, refusals.status_of(refusal)
    return _class_page(code, i18n.current(), request.url)


@lru_cache(maxsize=32)
def _class_page(code: str, _language: str, _address: str) -> str:
    """Drawn once for a whole room. The arguments are all that the page depends on."""
    return pages.workbench("class/student.html", {"code": code}, code=code)
