"""The boards that students send: stored at once, and given a verdict later."""

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom.tables import HandIn, Json, Student, Submission

MAX_UNCHECKED = 6
"""Of one student's boards for one task."""

Board = tuple[int, str]
"""A task's id, and a grid."""


def store(session: Session, task_id: int, student_id: int, grid: str) -> None:
    """Sending the same board again changes nothing."""
    earlier = session.scalars(_newest_first(task_id, student_id)).all()
    if earlier and earlier[0].grid == grid:
        return
    if sum(each.passed is None for each in earlier) >= MAX_UNCHECKED:
        raise RefusalError("busy", translatable("Your earlier boards are still being checked."))
    for each in earlier:
        if each.passed is not None:
            session.delete(each)
    session.add(Submission(task_id=task_id, student_id=student_id, grid=grid))
    session.flush()


def unchecked(session: Session, code: str | None = None) -> list[tuple[str, Board]]:
    """Each with its class's code, oldest first."""
    query = select(Student.code, Submission.task_id, Submission.grid).join(Submission)
    query = query.where(Submission.passed.is_(None)).order_by(Submission.id)
    rows = session.execute(query.where(Student.code == code) if code else query)
    return [(row.code, (row.task_id, row.grid)) for row in rows]


def settle(session: Session, board: Board, passed: bool, verdict: Json) -> int | None:
    """Gives the verdict to one student who waits for it. Returns their id, if there was one."""
    task_id, grid = board
    waiting = select(Submission).filter_by(task_id=task_id, grid=grid, passed=None)
    if not (sent := session.scalar(waiting.order_by(Submission.id).limit(1))):
        return None
    # Another process may be settling, or storing, a board of the same student's.
    session.get(Student, sent.student_id, with_for_update=True)
    if not session.get(Submission, sent.id, populate_existing=True):
        return sent.student_id
    sent.passed, sent.verdict = passed, verdict
    kept = session.get(HandIn, (task_id, sent.student_id))
    # A pass outranks any miss, and otherwise the later board counts, whichever is checked first.
    if not kept or (passed, sent.id) > (kept.passed, kept.number):
        keys = {"task_id": task_id, "student_id": sent.student_id}
        session.merge(HandIn(**keys, number=sent.id, grid=grid, passed=passed, verdict=verdict))
    session.flush()
    return sent.student_id


def work_of(session: Session, task_id: int, student_id: int) -> Json:
    """The board that counts, and the last that was sent, whose `passed` is null until checked."""
    kept = session.get(HandIn, (task_id, student_id))
    latest = session.scalar(_newest_first(task_id, student_id).limit(1)) or kept
    return {"hand_in": kept and _describe(kept), "latest": latest and _describe(latest)}


def _newest_first(task_id: int, student_id: int) -> Select[Submission]:
    own = select(Submission).filter_by(task_id=task_id, student_id=student_id)
    return own.order_by(Submission.id.desc())


def _describe(row: HandIn | Submission) -> Json:
    return {"task": row.task_id, "grid": row.grid, "passed": row.passed, "verdict": row.verdict}
