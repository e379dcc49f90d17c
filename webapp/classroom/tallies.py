"""Counts a poll's answers. Those of removed students do not count."""

from collections import Counter

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from webapp.classroom.tables import Answer, Class, HandIn, Poll, Student


def votes_on(session: Session, poll_id: int) -> dict[str, int]:
    counted = select(Answer.value, func.count()).join(Student).group_by(Answer.value)
    rows = session.execute(counted.where(Answer.poll_id == poll_id, ~Student.removed))
    return dict(rows.tuples().all())


def results_of(session: Session, poll: Poll) -> dict[str, object]:
    votes = votes_on(session, poll.id)
    heat: Counter[str] = Counter()
    for value, count in votes.items():
        if value.startswith("cells:"):
            heat.update(dict.fromkeys(value.removeprefix("cells:").split(";"), count))
    offered = {choice["value"] for choice in poll.posed["en"]["choices"]}
    before = select(Poll.id).filter_by(code=poll.code, number=poll.number, round=poll.round - 1)
    earlier = session.scalar(before)
    return {
        "count": sum(votes.values()),
        # Sets of cells that nobody offered are many and long, and the heat has them.
        "votes": {v: n for v, n in votes.items() if v in offered or not v.startswith("cells:")},
        "heat": dict(heat),
        "earlier": earlier
        and {v: n for v, n in votes_on(session, earlier).items() if v in offered},
    }


def desk_of(session: Session, taught: Class) -> dict[str, object]:
    """The numbers that the teacher watches."""
    present = select(func.count(Student.id)).where(Student.code == taught.code, ~Student.removed)
    handed_in = present.join(HandIn).where(HandIn.task_id == taught.task_id)
    counts = {
        "students": present,
        "answered": present.join(Answer).where(Answer.poll_id == taught.question_id),
        "handed_in": handed_in,
        "passed": handed_in.where(HandIn.passed),
    }
    numbers = {name: session.scalar(query) for name, query in counts.items()}
    return numbers | {"poll": taught.question_id}
