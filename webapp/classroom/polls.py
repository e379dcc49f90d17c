"""The teacher's messages that ask a question, and take it through its phases."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import func, select

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import Message, translatable
from solvers.questions import selection
from solvers.questions.question import Kind
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.roles import ITERATIVE
from webapp.classroom import messages, rules
from webapp.classroom.school import stale
from webapp.classroom.sent_questions import Pose
from webapp.classroom.tables import ClassRun, Json, Poll
from webapp.classroom.teacher import Teacher, check_room_for
from webapp.common import i18n
from webapp.common.running import politely
from webapp.common.validation import Arguments


def available_kinds(teacher: Teacher, _arguments: Arguments) -> Json:
    """The kinds of question that can be asked at the class's step."""
    with _walking(teacher) as (cursor, kinds, _):
        available = [kind for kind in kinds if kind.ask(cursor)]
    titles = {kind.name: i18n.localize(Message(kind.title)) for kind in available}
    return {"available_kinds": titles}


def ask(teacher: Teacher, arguments: Arguments) -> Json:
    kind = messages.Ask.parse(arguments).kind
    with teacher.teaching() as (session, _):
        earlier = select(Poll.posed).filter_by(code=teacher.code).order_by(Poll.id.desc()).limit(10)
        asked = [posed["en"]["kind"] for posed in session.scalars(earlier)][::-1]
    with _walking(teacher) as (cursor, kinds, run_id):
        named = None if kind == messages.TELLING else kind
        question = selection.find_question(cursor, kinds, cursor.step, asked, named)
    if not question:
        text = translatable("From here on, this run has nothing to ask. Go back some steps.")
        raise RefusalError("no-question", text)
    return _open(teacher, run_id, i18n.in_each(question.posed), i18n.in_each(question.key))


def pose(teacher: Teacher, arguments: Arguments) -> Json:
    """Asks a question that the teacher's page has made. Its key stays here until it is revealed."""
    with teacher.teaching() as (session, taught):
        feed, reached = teacher.school.feed_of(session, taught), taught.step
    message = Pose.parse(arguments)
    question = message.question
    # A puzzle's run may be endless, so its question is about a step that the class has reached.
    last = feed.extend_to(question.step) if feed.is_of_program else reached
    if question.step > last:
        raise stale()
    posed = i18n.in_each(lambda _: question.worded_posed())
    return _open(teacher, message.run_id, posed, i18n.in_each(lambda _: question.worded_key()))


def _open(teacher: Teacher, run_id: str, posed: Json, key: Json) -> Json:
    with teacher.changing() as (session, taught):
        if taught.run_id != run_id:
            raise stale()
        check_room_for(Poll, session, teacher.code)
        last = session.scalar(select(func.max(Poll.number)).filter_by(code=teacher.code)) or 0
        poll = Poll(
            code=teacher.code, number=last + 1, round=1, phase=rules.OPEN, posed=posed, key=key
        )
        session.add(poll)
        session.flush()
        taught.question_id, taught.step = poll.id, posed["en"]["step"]
        # Students go back to a task afterwards.
        taught.free = taught.free and taught.task_id is not None and not taught.task_ended
    return {}


def advance(teacher: Teacher, arguments: Arguments) -> Json:
    message = messages.AdvancePoll.parse(arguments)
    poll_id, move = message.poll, message.to
    with teacher.changing() as (session, taught):
        if taught.question_id != poll_id:
            raise stale()
        poll = session.get_one(Poll, poll_id)
        if move == "away":
            taught.question_id = None
        elif poll.phase == rules.REVEALED:
            raise stale()
        elif move == "again":
            check_room_for(Poll, session, teacher.code)
            same = {name: getattr(poll, name) for name in ("code", "number", "posed", "key")}
            session.add(again := Poll(**same, round=poll.round + 1, phase=rules.OPEN))
            session.flush()
            taught.question_id, taught.step = again.id, poll.posed["en"]["step"]
        else:
            poll.phase = move
    return {}


@contextmanager
def _walking(teacher: Teacher) -> Iterator[tuple[TraceCursor, tuple[Kind, ...], str]]:
    """A cursor at the class's step, its puzzle's kinds of question, and the run's id."""
    with teacher.teaching() as (session, taught):
        if taught.ended:
            raise rules.ended()
        feed = teacher.school.feed_of(session, taught)
        puzzle = catalogue.BY_NAME.get(session.get_one(ClassRun, taught.code).head["puzzle"])
    unfit = RefusalError("bad-trace", translatable("No question can be read from this trace."))
    if not puzzle:
        raise unfit
    if ITERATIVE in feed.header["listing"].get("roles", ()):
        text = translatable("Questions are about recursion, and this solver has none.")
        raise RefusalError("no-question", text)
    selection.check_step(taught.step)
    with politely(feed.batches()) as batches:
        try:
            cursor = TraceCursor(feed.header, batches)
            # Before the first call there is nothing to ask about.
            cursor.go_to(max(taught.step, 1))
            yield cursor, puzzle.questions, taught.run_id
        except (LookupError, TypeError, ValueError) as error:
            raise unfit from error


MESSAGES: dict[str, Callable[[Teacher, Arguments], Json]] = {
    "available_kinds": available_kinds,
    "ask": ask,
    "pose": pose,
    "advance": advance,
}
