"""The private routes of the teacher's pages."""

import json

from flask import Response
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from webapp.classroom import access, lan, rules
from webapp.classroom.site import classroom
from webapp.classroom.tables import Json
from webapp.common import file_workers
from webapp.common.downloads import download
from webapp.homework import (
    assignments,
    attempts,
    exports,
    limits,
    messages,
    students,
    table,
    work_files,
)
from webapp.homework.roster import entries
from webapp.homework.site import (
    address,
    now,
    open_session,
    rates,
    student_addresses,
    teacher_blueprint,
    teachers,
    teaching,
)
from webapp.homework.tables import Assignment

blueprint = teacher_blueprint("homework_teacher_routes", __name__)

_STUDENT = "/api/<code>/students/<int(max=2147483647):student_id>"


@blueprint.post("/api/list")
def list_assignments() -> Json:
    # From here on the browser has a secret, so a first save whose reply is lost is still its own.
    access.keep_secrets()
    with open_session() as session:
        owned = assignments.owned_by(session, teachers())
        return {"assignments": [assignments.summary_of(session, each) for each in owned]}


@blueprint.post("/api/save")
def save() -> Json:
    body = messages.SaveAssignment.read(limits.MAX_ASSIGNMENT_BYTES)
    owners = list(map(rules.digest, access.keep_secrets()))

    def saved() -> Json:
        with open_session(durable=True) as session:
            return assignments.summary_of(session, assignments.save(session, owners, body))

    try:
        return saved()
    except IntegrityError:
        # On PostgreSQL, the same request sent twice can find no assignment both times.
        return saved()


@blueprint.post("/api/<code>/delete")
def delete(code: str) -> Json:
    with teaching(code, changing=True) as (session, assignment):
        session.delete(assignment)
    classroom().school.database.forget_deleted()
    classroom().settle_lan()
    return {}


@blueprint.post("/api/<code>/addresses")
def addresses(code: str) -> Json:
    wanted, listeners = messages.OpenToRoom.read().open, classroom().lan
    with teaching(code, changing=wanted is not None) as (session, assignment):
        if wanted is not None:
            listeners.check_may_be_opened()
        if wanted:
            assignment.opened_at = now()
        elif wanted is not None:
            session.execute(update(Assignment).values(opened_at=None))
    if wanted is not None:
        classroom().settle_lan()
    if wanted and not listeners.opened:
        raise lan.no_network()
    return {"addresses": student_addresses(assignment), "canOpen": listeners.may_be_opened()}


@blueprint.post("/api/read-roster")
def read_roster() -> Json:
    rates().rosters.spend(address())
    data = messages.read_body(limits.MAX_ROSTER_BYTES)
    return file_workers.run("webapp.homework.roster.worker", {}, len(data), lambda: data)


@blueprint.post("/api/<code>/roster")
def set_roster(code: str) -> Json:
    rates().rosters.spend(address())
    sent = messages.SetRoster.read().students
    limits.check_student_count(len(sent))
    roster = entries.checked_roster(sent)
    with teaching(code, changing=True) as (session, assignment):
        students.set_roster(session, assignment, roster)
        return assignments.summary_of(session, assignment)


@blueprint.post("/api/<code>/table")
def whole_table(code: str) -> Response:
    with teaching(code) as (session, assignment):
        everyone = students.listed(session, assignment.code)
    # Each row is encoded as it is read, since encoding them all at once would hold up the server.
    rows = ",".join(json.dumps(table.payload(assignment, *row)) for row in table.rows_of(everyone))
    body = f'{{"assignment":{json.dumps(assignment.payload)},"students":[{rows}]}}'
    return Response(body, mimetype="application/json")


@blueprint.post(f"{_STUDENT}/attempts")
def student_attempts(code: str, student_id: int) -> Json:
    with teaching(code) as (session, assignment):
        student = students.by_id(session, assignment.code, student_id)
        return {"attempts": attempts.history_of(session, student)}


@blueprint.post(f"{_STUDENT}/confirm")
def confirm(code: str, student_id: int) -> Json:
    body = messages.Confirm.read()
    with teaching(code, changing=True) as (session, assignment):
        student = students.by_id(session, assignment.code, student_id)
        attempts.confirm(session, student, body.verdicts)
        progress = attempts.progress_of(session, [student_id])[student_id]
        return table.payload(assignment, student, progress)


@blueprint.post(f"{_STUDENT}/personal-code")
def personal_code(code: str, student_id: int) -> Json:
    with teaching(code) as (session, assignment):
        return {"personalCode": students.by_id(session, assignment.code, student_id).personal_code}


@blueprint.post(f"{_STUDENT}/remove")
def remove_student(code: str, student_id: int) -> Json:
    with teaching(code, changing=True) as (session, assignment):
        students.remove(session, students.by_id(session, assignment.code, student_id))
    classroom().school.database.forget_deleted()
    return {}


@blueprint.post("/api/<code>/import")
def import_work(code: str) -> Json:
    body = messages.ImportWork.read(limits.MAX_WORK_BYTES)
    with teaching(code, changing=True) as (session, assignment):
        return work_files.import_work(session, assignment, body)


@blueprint.get("/api/<code>/results.csv")
def results(code: str) -> Response:
    with teaching(code) as (session, assignment):
        everyone = students.listed(session, assignment.code)
    content = exports.results_csv(assignment, table.rows_of(everyone))
    return download(content, f"homework-{assignment.code}.csv", "text/csv")


@blueprint.get("/api/<code>/code.zip")
def code_zip(code: str) -> Response:
    with teaching(code) as (session, assignment):
        everyone = students.listed(session, assignment.code)
    content = exports.code_zip(assignment, table.rows_of(everyone))
    return download(content, f"homework-{assignment.code}.zip", "application/zip")
