"""The messages of a teacher's page. Each is checked against the secret anew."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager

from flask_socketio import join_room
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.tracing.trace_file import PLAYGROUND_PUZZLE
from webapp.classroom import messages, rules, runs, tallies
from webapp.classroom.feed import MAX_BATCH_EVENTS
from webapp.classroom.school import School, stale, student_room, teacher_room, turn_to
from webapp.classroom.tables import Class, ClassRun, Json, Poll, Student, Task
from webapp.common.validation import Arguments

_SHARED_SWITCHES = {name for name, switch in catalogue.SWITCHES.items() if switch.is_shared}
_FOLLOWER_BYTES_A_SECOND = 6000
_MAX_REST_MS = 400


class Teacher:
    """Whoever sent a message with these secrets, until the school says otherwise."""

    def __init__(self, school: School, code: str, secrets: list[str]) -> None:
        self.school, self.code, self._secrets = school, code, secrets

    def teaching(self) -> AbstractContextManager[tuple[Session, Class]]:
        return self.school.teaching(self.code, self._secrets)

    def changing(self) -> AbstractContextManager[tuple[Session, Class]]:
        return self.school.changing(self.code, self._secrets)


def teach(teacher: Teacher, _arguments: Arguments) -> Json:
    with teacher.teaching():
        join_room(teacher.code)
        join_room(teacher_room(teacher.code))
    teacher.school.checker.resume(teacher.code)
    with teacher.teaching() as (session, taught):
        state = teacher.school.state_of(session, taught)
        return {"state": state, "stats": tallies.teacher_stats_of(session, taught)}


def show(teacher: Teacher, arguments: Arguments) -> Json:
    message = messages.Show.parse(arguments)
    with teacher.changing() as (session, taught):
        if taught.run_id != message.run_id:
            run = runs.live_run(teacher.code, message.request, message.settings)
            turn_to(session, taught, run, message.run_id)
    return {}


def step(teacher: Teacher, arguments: Arguments) -> Json:
    """The reply says how long to rest, so a fast run goes in few messages, which pack well."""
    message = messages.Step.parse(arguments)
    wanted = message.step
    switches = sorted(set(message.switches.split()) & _SHARED_SWITCHES)
    school = teacher.school
    with teacher.teaching() as (session, taught):
        if taught.ended:
            raise rules.ended()
        feed = school.feed_of(session, taught)
        poll = session.get(Poll, taught.question_id) if taught.question_id else None
        if taught.run_id != message.run_id:
            raise stale()
        if poll and poll.phase != rules.REVEALED:
            wanted = min(wanted, poll.posed["en"]["step"])
        before = taught.step
        taught.step, taught.switches = wanted, " ".join(switches)
        taught.tick += 1
    place = school.place_of(taught)
    if 0 < wanted - before <= MAX_BATCH_EVENTS and before <= feed.length:
        place |= feed.pulled(before, feed.extend_to(wanted), packed=True)
    school.broadcast("step", place, teacher.code)
    size = len(json.dumps(place, separators=(",", ":")))
    return {"rest_ms": min(1000 * size // _FOLLOWER_BYTES_A_SECOND, _MAX_REST_MS)}


def legend(teacher: Teacher, arguments: Arguments) -> Json:
    message = messages.Legend.parse(arguments)
    with teacher.changing() as (session, taught):
        run = session.get_one(ClassRun, teacher.code)
        if taught.run_id != message.run_id or run.head["puzzle"] != PLAYGROUND_PUZZLE:
            raise stale()
        run.head = run.head | {"settings": runs.legend_in(message.settings)}
        run.request = run.request | {"legend": runs.legend_in(message.choices)}
    return {}


def set_flags(teacher: Teacher, arguments: Arguments) -> Json:
    message = messages.SetFlag.parse(arguments)
    with teacher.changing() as (_, taught):
        setattr(taught, message.name, bool(message.on))
    return {}


def roster(teacher: Teacher, _arguments: Arguments) -> Json:
    with teacher.teaching() as (session, _):
        present = select(Student.id, Student.nickname).filter_by(code=teacher.code, removed=False)
        return {
            "students": [row._asdict() for row in session.execute(present.order_by(Student.id))]
        }


def remove(teacher: Teacher, arguments: Arguments) -> Json:
    student_id = messages.Remove.parse(arguments).student
    with teacher.changing() as (session, _):
        student = session.get(Student, student_id)
        if not student or student.code != teacher.code:
            raise stale()
        student.removed = True
    teacher.school.dismiss(student_room(student_id))
    return {}


def check_room_for(table: type[Poll | Task], session: Session, code: str) -> None:
    if (
        session.scalars(select(func.count()).where(table.code == code)).one()
        >= rules.MAX_ACTIVITIES
    ):
        text = translatable("A class may have {limit} questions, and as many tasks. Start another.")
        raise RefusalError("too-large", text, limit=rules.MAX_ACTIVITIES)


MESSAGES: dict[str, Callable[[Teacher, Arguments], Json]] = {
    "teach": teach,
    "show": show,
    "step": step,
    "legend": legend,
    "set": set_flags,
    "roster": roster,
    "remove": remove,
}
