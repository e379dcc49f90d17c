"""Counts a poll's answers. Those of removed students do not count."""

from collections import Counter

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from webapp.classroom import labels, rules
from webapp.classroom.tables import Answer, Class, HandIn, Json, Poll, Student, Submission
from webapp.common import i18n

_MAX_EXTRA_BARS = 2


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
    before = select(Poll.id).filter_by(code=poll.code, number=poll.number, round=poll.round - 1)
    earlier_id = session.scalar(before)
    earlier = votes_on(session, earlier_id) if earlier_id else {}
    offered = {choice["value"] for choice in poll.posed["en"]["choices"]}

    def tally(counts: dict[str, int]) -> Json:
        # Sets of cells that nobody offered are many and long, and the heat has them.
        kept = {v: n for v, n in counts.items() if v in offered or not v.startswith("cells:")}
        return {"count": sum(counts.values()), "votes": kept}

    both: Counter[str] = Counter(tally(votes)["votes"]) + Counter(tally(earlier)["votes"])
    unlisted = sorted(both.keys() - offered, key=lambda value: (-both[value], value))
    # Before the run answers, a bar for being right would give the answer away.
    accepted = poll.key["en"]["accepted"] if poll.phase == rules.REVEALED else ()
    extras = [v for rank, v in enumerate(unlisted) if rank < _MAX_EXTRA_BARS or v in accepted]
    return tally(votes) | {
        "heat": dict(heat),
        "earlier": tally(earlier) if earlier_id else None,
        "extras": [_extra_bar(session, [poll.id, earlier_id], value) for value in extras],
    }


def _extra_bar(session: Session, poll_ids: list[int | None], value: str) -> Json:
    """For an answer that was tapped, and is not among the letters."""
    given = Answer.poll_id.in_(poll_ids), Answer.value == value
    label = labels.label_of(value, session.scalar(select(func.max(Answer.label)).where(*given)))
    return {"value": value, "label": i18n.in_each(lambda localize: localize(label))}


def teacher_stats_of(session: Session, taught: Class) -> dict[str, object]:
    """The numbers that the teacher watches."""
    present = select(func.count(Student.id)).where(Student.code == taught.code, ~Student.removed)
    checked = select(HandIn.student_id).filter_by(task_id=taught.task_id)
    waiting = select(Submission.student_id).filter_by(task_id=taught.task_id, passed=None)
    counts = {
        "students": present,
        "answered": present.join(Answer).where(Answer.poll_id == taught.question_id),
        "handed_in": present.where(Student.id.in_(checked.union(waiting))),
        "passed": present.where(Student.id.in_(checked.where(HandIn.passed))),
        "unchecked": present.where(Student.id.in_(waiting)),
    }
    numbers = {name: session.scalar(query) for name, query in counts.items()}
    return numbers | {"poll": taught.question_id, "task": taught.task_id}
