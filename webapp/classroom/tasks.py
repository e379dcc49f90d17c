"""The teacher's messages that set a task, and look at what is handed in."""

from collections.abc import Callable

from sqlalchemy import select

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.i18n import Message, translatable
from solvers.lessons.tasks import read_task
from solvers.questions.question import Localize
from webapp.classroom import messages, rules
from webapp.classroom.school import stale
from webapp.classroom.tables import HandIn, Json, Student, Task
from webapp.classroom.teacher import Teacher, check_room_for
from webapp.common import i18n
from webapp.common.running import program_of
from webapp.common.validation import Arguments


def set_task(teacher: Teacher, arguments: Arguments) -> Json:
    message = messages.SetTask.parse(arguments)
    bounds, request = message.bounds, message.request
    with teacher.teaching():
        program = program_of(request)
    puzzle = catalogue.puzzle_of(request["solver"])
    task = read_task(bounds, puzzle)

    def goal(localize: Localize) -> str:
        payload = translatable("{measure}: {wanted}.")
        parts = ({"measure": Message(b.measure.title), "wanted": b.wanted()} for b in task)
        return " ".join(localize(Message(payload, part)) for part in parts)

    with teacher.changing() as (session, taught):
        if max(len(program.grid), len(program.grid[0])) > rules.MAX_TASK_SIDE:
            too_large = translatable("A task's board may be up to {limit} by {limit}.")
            raise RefusalError("too-large", too_large, limit=rules.MAX_TASK_SIDE)
        check_room_for(Task, session, teacher.code)
        brief = {
            "puzzle": puzzle.name,
            "solver": request["solver"],
            "grid": "/".join(program.grid),
            "settings": program.settings,
            "bounds": bounds,
            "goal": i18n.in_each(goal),
            "text": message.text[: rules.MAX_TASK_TEXT_LENGTH],
        }
        session.add(row := Task(code=teacher.code, brief=brief))
        session.flush()
        taught.task_id, taught.question_id, taught.free = row.id, None, True
        taught.task_ended = False
    return {}


def advance_task(teacher: Teacher, arguments: Arguments) -> Json:
    """An ended task stays on the teacher's page, to be discussed or reopened, until put away."""
    message = messages.AdvanceTask.parse(arguments)
    task_id, move = message.task, message.to
    with teacher.changing() as (_, taught):
        if taught.task_id != task_id or (move == "away" and not taught.task_ended):
            raise stale()
        if move == "away":
            taught.task_id = None
        else:
            taught.task_ended, taught.free = move == "ended", move == "open"
    return {}


def hand_ins(teacher: Teacher, arguments: Arguments) -> Json:
    """The boards of any of the class's tasks, by its number, or else of the last.

    Names are sent only when they are asked for, and the order does not give them away.
    """
    message = messages.ListHandIns.parse(arguments)
    is_named, number = message.named, message.number
    language = i18n.current()
    with teacher.teaching() as (session, _):
        tasks = session.scalars(select(Task).filter_by(code=teacher.code).order_by(Task.id)).all()
        if len(tasks) < max(number, 1):
            raise stale()
        task = tasks[number - 1]
        handed = select(HandIn, Student.nickname).join(Student).where(~Student.removed)
        rows = session.execute(handed.where(HandIn.task_id == task.id)).tuples().all()
    payload = [
        {
            "grid": hand_in.grid,
            "passed": hand_in.passed,
            "verdict": hand_in.verdict[language],
            "nickname": nickname if is_named else None,
        }
        for hand_in, nickname in sorted(rows, key=lambda row: (not row[0].passed, row[0].grid))
    ]
    goals = [each.brief["goal"][language] for each in tasks]
    return {"hand_ins": payload, "task": task.brief, "goals": goals}


MESSAGES: dict[str, Callable[[Teacher, Arguments], Json]] = {
    "set-task": set_task,
    "advance-task": advance_task,
    "hand-ins": hand_ins,
}
