"""Counts a poll's answers. Those of removed students do not count."""

from collections import Counter

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from solvers.grid import Cell
from solvers.questions.answers import Answer, CellAnswer, CellsAnswer, to_json, to_text
from webapp.classroom import labels, rules
from webapp.classroom.tables import Class, HandIn, Json, Poll, Student, Submission, Vote
from webapp.common import i18n

_MAX_EXTRA_BARS = 2


def votes_on(session: Session, poll_id: int) -> Counter[Answer]:
    counted = select(Vote.value, func.count()).join(Student).group_by(Vote.value)
    votes: Counter[Answer] = Counter()
    for answer, count in session.execute(counted.where(Vote.poll_id == poll_id, ~Student.removed)):
        votes[answer] += count
    return votes


def results_of(session: Session, poll: Poll) -> dict[str, object]:
    before = select(Poll.id).filter_by(code=poll.code, number=poll.number, round=poll.round - 1)
    earlier_id = session.scalar(before)
    votes = votes_on(session, poll.id)
    earlier = votes_on(session, earlier_id) if earlier_id else Counter()
    offered, both = set(poll.offered), votes + earlier
    # Sets of cells that nobody offered are many and long, and the heat has them.
    listed = {each for each in both if each in offered or not isinstance(each, CellsAnswer)}

    def tally(counts: Counter[Answer]) -> Json:
        kept = Counter({answer: count for answer, count in counts.items() if answer in listed})
        return {"count": counts.total(), "votes": _as_json(kept)}

    unlettered = sorted(listed - offered, key=lambda answer: (-both[answer], to_text(answer)))
    # Before the run answers, a bar for being right would give the answer away.
    accepted = poll.accepted if poll.phase == rules.REVEALED else []
    extras = [a for rank, a in enumerate(unlettered) if rank < _MAX_EXTRA_BARS or a in accepted]
    return tally(votes) | {
        "heat": _as_json(_heat_of(votes)),
        "earlier": tally(earlier) if earlier_id else None,
        "extras": [_extra_bar(session, [poll.id, earlier_id], answer) for answer in extras],
    }


def _heat_of(votes: Counter[Answer]) -> Counter[Answer]:
    """How many of the sets of cells have each cell."""
    heat: Counter[Cell] = Counter()
    for answer, count in votes.items():
        if isinstance(answer, CellsAnswer):
            heat.update(dict.fromkeys(answer.cells, count))
    return Counter({CellAnswer(cell): count for cell, count in heat.items()})


def _as_json(counts: Counter[Answer]) -> list[Json]:
    return [{"value": to_json(answer), "count": count} for answer, count in counts.items()]


def _extra_bar(session: Session, poll_ids: list[int | None], answer: Answer) -> Json:
    """For an answer that was tapped, and is not among the letters."""
    given = Vote.poll_id.in_(poll_ids), Vote.value == answer
    label = labels.label_of(answer, session.scalar(select(func.max(Vote.label)).where(*given)))
    return {"value": to_json(answer), "label": i18n.in_each(lambda localize: localize(label))}


def teacher_stats_of(session: Session, taught: Class) -> dict[str, object]:
    """The numbers that the teacher watches."""
    present = select(func.count(Student.id)).where(Student.code == taught.code, ~Student.removed)
    checked = select(HandIn.student_id).filter_by(task_id=taught.task_id)
    waiting = select(Submission.student_id).filter_by(task_id=taught.task_id, passed=None)
    counts = {
        "students": present,
        "answered": present.join(Vote).where(Vote.poll_id == taught.question_id),
        "handed_in": present.where(Student.id.in_(checked.union(waiting))),
        "passed": present.where(Student.id.in_(checked.where(HandIn.passed))),
        "unchecked": present.where(Student.id.in_(waiting)),
    }
    numbers = {name: session.scalar(query) for name, query in counts.items()}
    return numbers | {"poll": taught.question_id, "task": taught.task_id}
