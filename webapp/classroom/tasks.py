"""The teacher's messages that set a task, and look at what is handed in."""

from collections.abc import Callable

from sqlalchemy import select

from solvers import catalogue
from solvers.messages import Message, RefusalError, translatable
from solvers.teaching.question import Words
from solvers.teaching.tasks import MEASURES, read_task
from webapp import languages
from webapp.classroom import rules
from webapp.classroom.tables import HandIn, Json, Student, Task
from webapp.classroom.teacher import Teacher, check_room_for
from webapp.live.requests import Request
from webapp.teaching.running import program_of


def set_task(teacher: Teacher, message: Request) -> Json:
    bounds, request = message.anything("bounds"), message.texts("request")
    text = rules.read_text(message.text("text"))[: rules.LONGEST_TASK_TEXT]
    with teacher.teaching():
        program = program_of(request)
    task = read_task(bounds, program)

    def goal(words: Words) -> str:
        told = translatable("{measure}: {wanted}.")
        parts = ({"measure": Message(MEASURES[b.measure]), "wanted": b.wanted()} for b in task)
        return " ".join(words(Message(told, part)) for part in parts)

    with teacher.changing() as (session, taught):
        if max(len(program.grid), len(program.grid[0])) > rules.LARGEST_TASK_SIDE:
            too_large = translatable("A task's board may be up to {limit} by {limit}.")
            raise RefusalError("too-large", too_large, limit=rules.LARGEST_TASK_SIDE)
        check_room_for(Task, session, teacher.code)
        brief = {
            "puzzle": catalogue.puzzle_of(request["solver"]).name,
            "solver": request["solver"],
            "grid": "/".join(program.grid),
            "settings": program.settings,
            "bounds": bounds,
            "goal": languages.in_each(goal),
            "text": text,
        }
        session.add(row := Task(code=teacher.code, brief=brief))
        session.flush()
        taught.task_id, taught.question_id, taught.free = row.id, None, True
    return {}


def end_task(teacher: Teacher, _message: Request) -> Json:
    with teacher.changing() as (_, taught):
        taught.task_id, taught.free = None, False
    return {}


def hand_ins(teacher: Teacher, message: Request) -> Json:
    """Names are sent only when they are asked for, and the order does not give them away."""
    is_named = message.number("named", 0, 0, 1)
    with teacher.teaching() as (session, taught):
        handed = select(HandIn, Student.nickname).join(Student).where(~Student.removed)
        rows = session.execute(handed.where(HandIn.task_id == taught.task_id)).tuples().all()
    told = [
        {
            "grid": hand_in.grid,
            "passed": hand_in.passed,
            "verdict": hand_in.verdict[languages.current()],
            "nickname": nickname if is_named else None,
        }
        for hand_in, nickname in sorted(rows, key=lambda row: (not row[0].passed, row[0].grid))
    ]
    return {"hand_ins": told}


MESSAGES: dict[str, Callable[[Teacher, Request], Json]] = {
    "set-task": set_task,
    "end-task": end_task,
    "hand-ins": hand_ins,
}
