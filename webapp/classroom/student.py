"""The messages of a student's page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask_socketio import join_room
from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.questions.answers import CallAnswer, bad_answer, to_json
from webapp.classroom import labels, messages, rules, submissions
from webapp.classroom.feed import MAX_BATCH_EVENTS, Feed
from webapp.classroom.school import School, stale, student_room
from webapp.classroom.tables import Class, Json, Poll, Student, Task, Vote
from webapp.common import running
from webapp.common.validation import Arguments

_MIN_TOKEN_LENGTH = 20
_MAX_FREE_PULL_EVENTS = 20_000

# Built once: a whole room joins at the same moment.
_IN_CLASS = Student.code == bindparam("code")
_BY_TOKEN = select(Student).where(_IN_CLASS, Student.token == bindparam("token"))
_COUNTS = select(
    func.count(), func.count().filter(Student.nickname == bindparam("nickname"))
).where(_IN_CLASS)


@dataclass(frozen=True)
class Seat:
    """A student who has joined on this connection."""

    school: School
    code: str
    id: int

    @contextmanager
    def attending(self, durable: bool = False) -> Iterator[tuple[Session, Class]]:
        """A durable session also holds the class as it is, so a poll cannot close under it."""
        with self.school.database.session(durable) as session:
            taught = session.get(
                Class, self.code, with_for_update={"read": True} if durable else None
            )
            student = session.get(Student, self.id, with_for_update=durable or None)
            if not taught or not student:
                raise rules.no_class(self.code)
            if student.removed:
                raise _removed()
            if durable and taught.ended:
                raise rules.ended()
            yield session, taught


def join(school: School, address: str, arguments: Arguments) -> tuple[Seat, Json]:
    """Without a nickname, it only takes up a seat that the token already has."""
    message = messages.Join.parse(arguments)
    code, token = message.code, message.token
    if len(token) < _MIN_TOKEN_LENGTH:
        raise RefusalError("bad-message", translatable("The server could not answer this request."))
    with school.database.session() as session:
        taught = school.find(session, code, address)
        known = session.scalar(_BY_TOKEN, {"code": code, "token": rules.digest(token)})
        if known and known.removed:
            raise _removed()
        student = known or _enrol(session, taught, rules.digest(token), message.nickname)
        join_room(code)
        join_room(student_room(student.id))
        if not school.database.is_sqlite:
            # The teacher may have moved on while this waited for the database.
            session.refresh(taught)
        own = _own_work(session, taught, student.id) if known else {}
        reply = {"state": school.state_of(session, taught), "nickname": student.nickname} | own
    if not known:
        school.update_teacher_stats(code)
    return Seat(school, code, student.id), reply


def pull(seat: Seat, arguments: Arguments) -> Json:
    message = messages.Pull.parse(arguments)
    first, packed = message.first, bool(message.packed)
    feed, limit = _present_feed(seat, message.run_id)
    last = first + _MAX_FREE_PULL_EVENTS if limit is None else min(limit, first + MAX_BATCH_EVENTS)
    return feed.pulled(first, feed.extend_to(last), packed)


def boards(seat: Seat, arguments: Arguments) -> Json:
    """A program's cannot be made from a grid, and may be too large to send with every change."""
    feed, _ = _present_feed(seat, messages.AboutRun.parse(arguments).run_id)
    return {"boards": feed.header["boards"]}


def answer(seat: Seat, arguments: Arguments) -> Json:
    """A student has one row for a poll, so sending an answer again changes nothing."""
    message = messages.Vote.parse(arguments)
    poll_id, value = message.poll, message.value
    label = _title_of_call(seat, poll_id, value) if isinstance(value, CallAnswer) else None
    with seat.attending(durable=True) as (session, taught):
        poll = session.get(Poll, poll_id) if taught.question_id == poll_id else None
        if not poll or poll.phase != rules.OPEN:
            kept = session.get(Vote, (poll_id, seat.id))
            if kept and kept.value == value:
                return {}
            raise RefusalError("closed", translatable("The question has closed."))
        if not poll.takes(value):
            raise bad_answer()
        session.merge(Vote(poll_id=poll_id, student_id=seat.id, value=value, label=label))
    seat.school.update_teacher_stats(seat.code)
    return {}


def hand_in(seat: Seat, arguments: Arguments) -> Json:
    """Acknowledged once it is stored. Its verdict follows, as a `work` message."""
    message = messages.HandInBoard.parse(arguments)
    task_id, grid = message.task, message.grid
    seat.school.rates.hand_ins.spend(seat.id)
    with seat.attending() as (session, taught):
        brief = _present_task(session, taught, task_id).brief
    rows = running.program_of({"solver": brief["solver"], "grid": grid}).grid
    if list(map(len, rows)) != list(map(len, brief["grid"].split("/"))):
        raise RefusalError("bad-grid", translatable("The board must keep the size that was set."))
    grid = "/".join(rows)
    with seat.attending(durable=True) as (session, taught):
        _present_task(session, taught, task_id)
        submissions.store(session, task_id, seat.id, grid)
        stored = submissions.work_of(session, task_id, seat.id)
    seat.school.checker.add(seat.code, (task_id, grid))
    seat.school.update_teacher_stats(seat.code)
    return stored


def work(seat: Seat, arguments: Arguments) -> Json:
    """For a page that still waits: the verdict may be lost, or its process may have stopped."""
    task_id = messages.AboutTask.parse(arguments).task
    with seat.attending() as (session, _):
        found = submissions.work_of(session, task_id, seat.id)
    if found["latest"] and found["latest"]["passed"] is None:
        seat.school.checker.add(seat.code, (task_id, found["latest"]["grid"]))
    return found


def _title_of_call(seat: Seat, poll_id: int, call: CallAnswer) -> str | None:
    """None for a call that is among the choices, and for a question that has closed."""
    with seat.attending() as (session, taught):
        if taught.question_id != poll_id:
            return None
        poll = session.get_one(Poll, poll_id)
        if call in poll.offered:
            return None
        if not poll.takes(call) or call.index >= poll.posed["en"]["step"]:
            raise bad_answer()
        feed = seat.school.feed_of(session, taught)
    return labels.call_title(feed, call.index)


def _present_feed(seat: Seat, run_id: str) -> tuple[Feed, int | None]:
    """With the step that a student may read up to. A program cannot be run on a phone, so those
    who are on their own may read all of it, but not while the class has a question."""
    with seat.attending() as (session, taught):
        if taught.run_id != run_id:
            raise stale()
        feed = seat.school.feed_of(session, taught)
        is_free = taught.ended or (taught.free and taught.question_id is None)
        return feed, None if feed.is_of_program and is_free else taught.step


def _enrol(session: Session, taught: Class, token: str, typed: str) -> Student:
    if taught.ended:
        raise rules.ended()
    if not typed:
        raise RefusalError("stranger", translatable("Choose a nickname."))
    if taught.locked:
        raise RefusalError(
            "locked", translatable("The class is locked. Ask the teacher to unlock it.")
        )
    nickname = rules.read_nickname(typed)
    count, namesakes = session.execute(_COUNTS, {"code": taught.code, "nickname": nickname}).one()
    if count >= rules.MAX_STUDENTS:
        full = translatable("The class is full: it takes {limit} students.")
        raise RefusalError("full", full, limit=rules.MAX_STUDENTS)
    if namesakes:
        taken = set(session.scalars(select(Student.nickname).filter_by(code=taught.code)))
        numbered = (f"{nickname} ({number})" for number in range(2, count + 3))
        nickname = next(name for name in numbered if name not in taken)
    session.add(student := Student(code=taught.code, token=token, nickname=nickname))
    session.flush()
    return student


def _own_work(session: Session, taught: Class, student_id: int) -> Json:
    given = session.get(Vote, (taught.question_id, student_id)) if taught.question_id else None
    handed = submissions.work_of(session, taught.task_id, student_id) if taught.task_id else {}
    return {"answer": given and {"poll": given.poll_id, "value": to_json(given.value)}} | handed


def _present_task(session: Session, taught: Class, task_id: int) -> Task:
    if taught.task_id != task_id or taught.task_ended:
        raise RefusalError("closed", translatable("The task has ended."))
    return session.get_one(Task, task_id)


def _removed() -> RefusalError:
    return RefusalError("removed", translatable("The teacher has removed you from this class."))


MESSAGES: dict[str, Callable[[Seat, Arguments], Json]] = {
    "pull": pull,
    "boards": boards,
    "answer": answer,
    "hand-in": hand_in,
    "work": work,
}
