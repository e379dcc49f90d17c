"""The teacher's pages and forms. They carry a token, so they are never compressed."""

import secrets
import time
from datetime import UTC, datetime

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select, update

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp import pages
from webapp.classroom import access, rules, runs, tallies, uploads
from webapp.classroom.lan import no_network
from webapp.classroom.qr_codes import qr_code
from webapp.classroom.results import results_csv
from webapp.classroom.site import classroom
from webapp.classroom.tables import Class, ClassRun, Json, Poll, Student
from webapp.common import refusals
from webapp.common.downloads import download
from webapp.playground.pages import playground_page

blueprint = Blueprint("pages_teacher", __name__, url_prefix="/class")
blueprint.before_request(access.forbid_framing)
blueprint.after_request(access.set_cookies)
blueprint.context_processor(lambda: {"form_token": access.form_token})


@blueprint.before_request
def _guard_forms() -> None:
    if request.method == "POST":
        request.max_content_length = access.MAX_FORM_BYTES
        access.check_form()


@blueprint.errorhandler(RefusalError)
def _refuse(refusal: RefusalError) -> ResponseReturnValue:
    if "X-Form-Token" in request.headers:
        return refusals.reply(refusal)
    return refusals.page(refusal)


@blueprint.get("", strict_slashes=False)
def classes() -> str:
    database, owned = classroom().school.database, list(map(rules.digest, access.teacher_secrets()))
    present = (Student.code == Class.code) & ~Student.removed
    counted = select(Class, func.count(Student.id)).outerjoin(Student, present).group_by(Class.code)
    with database.session() as session:
        rows = session.execute(
            counted.where(Class.teacher.in_(owned)).order_by(Class.started_at.desc())
        )
        listed = [(row, count, datetime.fromtimestamp(row.started_at, UTC)) for row, count in rows]
    return render_template("class/classes.html", classes=listed)


@blueprint.post("", strict_slashes=False)
def start() -> ResponseReturnValue:
    show = "code" if request.form.get("show") == "code" else None
    return redirect(url_for(".teach", code=_new_class(), show=show), 303)


@blueprint.get("/present")
def present() -> Json:
    """For Show to a class, whose page is compressed and so holds no token."""
    owned = Class.teacher.in_(list(map(rules.digest, access.teacher_secrets())))
    latest = select(Class).where(owned, ~Class.ended).order_by(Class.started_at.desc())
    with classroom().school.database.session() as session:
        taught = session.scalar(latest.limit(1))
        poll = session.get(Poll, taught.question_id) if taught and taught.question_id else None
    asking = poll.number if poll and poll.phase != rules.REVEALED else None
    return {"token": access.form_token(), "code": taught and taught.code, "asking": asking}


@blueprint.post("/present")
def start_present() -> Json:
    return {"code": _new_class()}


@blueprint.get("/key")
def key() -> Response:
    text = "\n".join(access.keep_secrets()) + "\n"
    return download(text.encode(), "recursion-lab-teacher-key.txt", "text/plain")


@blueprint.post("/key")
def take_key() -> ResponseReturnValue:
    file = request.files.get("key")
    given = access.read_secrets(file.read().decode("utf-8-sig", errors="replace")) if file else []
    if not given:
        raise RefusalError("bad-key", translatable("That file is not a teacher's key."))
    access.keep_secrets(*given)
    is_from_homework = request.form.get("back") == "homework"
    return redirect(
        url_for("homework_setting.assignments" if is_from_homework else ".classes"), 303
    )


@blueprint.get("/<code>")
def teach(code: str) -> ResponseReturnValue:
    school = classroom().school
    with school.teaching(rules.read_code(code), access.teacher_secrets()) as (session, taught):
        state, stats = school.state_of(session, taught), tallies.teacher_stats_of(session, taught)
        kept = session.get_one(ClassRun, taught.code).request
    if taught.ended:
        return redirect(url_for(".classes"))
    access.keep_secrets()
    school.rates.guesses.remember(request.remote_addr or "", taught.code)
    showing = "trace" if state["run"]["recorded"] else state["run"]["puzzle"]
    wanted = request.args.get("show", "code" if kept.get("editable") else showing)
    puzzle = next(
        (each for each in catalogue.PUZZLES if each.name == wanted and each.is_taught), None
    )
    payload = {
        "code": taught.code,
        "state": state,
        "students": stats["students"],
        "token": access.form_token(),
        "lan": _addresses(taught),
        "program": {name: kept.get(name) for name in ("editable", "unfinished", "legend")},
    }
    if wanted == "code":
        return playground_page("class/playground.html", {"class": payload}, code=taught.code)
    config = (pages.lab_config(puzzle) if puzzle else {}) | {"class": payload}
    template = "class/lab.html" if puzzle else "class/replay.html"
    return pages.workbench(template, config, puzzle=puzzle, code=taught.code)


@blueprint.post("/<code>/lan")
def lan(code: str) -> Json:
    is_open = request.args.get("open") == "1"
    with classroom().school.teaching(code, access.teacher_secrets()) as (session, taught):
        classroom().lan.check_may_be_opened()
        if is_open and taught.ended:
            raise rules.ended()
        if is_open:
            taught.opened_at = int(time.time())
        else:
            session.execute(update(Class).values(opened_at=None))
    classroom().settle_lan()
    if is_open and not classroom().lan.opened:
        raise no_network()
    return _addresses(taught)


@blueprint.get("/<code>/qr.svg")
def qr(code: str) -> Response:
    with classroom().school.teaching(code, access.teacher_secrets()) as (_, taught):
        addresses = _addresses(taught)["addresses"]
    return qr_code(request.args.get("address", ""), among=addresses)


@blueprint.get("/<code>/results.csv")
def results(code: str) -> Response:
    with classroom().school.teaching(code, access.teacher_secrets()) as (session, _):
        return download(results_csv(session, code), f"class-{code}.csv", "text/csv")


@blueprint.get("/<code>/trace")
def trace(code: str) -> Response:
    with classroom().school.teaching(code, access.teacher_secrets()) as (session, _):
        file = session.get_one(ClassRun, code).trace or b""
    return download(file, f"class-{code}.rltrace", "application/octet-stream")


@blueprint.post("/<code>/trace")
def take_trace(code: str) -> Json:
    school, teachers = classroom().school, access.teacher_secrets()
    with school.teaching(code, teachers):
        school.rates.uploads.spend(code)
    return {"run": uploads.show_upload(school, teachers, uploads.read_upload(school, code))}


@blueprint.post("/<code>/<any(end, reopen, delete):action>")
def manage(code: str, action: str) -> ResponseReturnValue:
    school, teachers = classroom().school, access.teacher_secrets()
    if action == "delete":
        with school.teaching(code, teachers) as (session, taught):
            session.delete(taught)
        school.forget(code)
    else:
        with school.changing(code, teachers, even_if_ended=True) as (_, taught):
            taught.ended, taught.opened_at = action == "end", None
    classroom().settle_lan()
    if "X-Form-Token" in request.headers:
        return {}
    return redirect(
        url_for(".teach", code=code) if action == "reopen" else url_for(".classes"), 303
    )


def _new_class() -> str:
    school, address = classroom().school, request.remote_addr or ""
    school.rates.new_classes.spend(address)
    teacher = rules.digest(access.keep_secrets()[0])
    with school.database.session(durable=True) as session:
        if session.scalars(select(func.count(Class.code))).one() >= rules.MAX_CLASSES:
            text = translatable("This site holds {limit:,} classes already. Delete old ones.")
            raise RefusalError("too-large", text, limit=rules.MAX_CLASSES)
        code = next(code for code in iter(rules.new_code, "") if not session.get(Class, code))
        session.add(
            Class(
                code=code, teacher=teacher, started_at=int(time.time()), run_id=secrets.token_hex(8)
            )
        )
        session.flush()
        session.add(runs.first_run(code))
    school.rates.guesses.remember(address, code)
    return code


def _addresses(taught: Class) -> Json:
    own = classroom().lan
    addresses = [f"{root}join/{taught.code}" for root in own.roots()]
    return {"addresses": addresses, "can_open": own.may_be_opened()}
