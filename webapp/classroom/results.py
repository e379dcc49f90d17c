"""A class's results as CSV: a row for each student."""

from string import ascii_uppercase

from flask_babel import gettext
from sqlalchemy import select
from sqlalchemy.orm import Session

from solvers.questions.answers import from_json
from webapp.classroom.labels import label_of
from webapp.classroom.tables import HandIn, Poll, Student, Submission, Task, Vote
from webapp.common import i18n
from webapp.common.downloads import spreadsheet_csv


def results_csv(session: Session, code: str) -> bytes:
    language = i18n.current()
    polls = session.scalars(select(Poll).filter_by(code=code).order_by(Poll.id)).all()
    tasks = session.scalars(select(Task).filter_by(code=code).order_by(Task.id)).all()
    in_class = Student.code == code
    given = session.scalars(select(Vote).join(Student).where(in_class))
    votes = {(vote.poll_id, vote.student_id): vote for vote in given}
    handed = session.scalars(select(HandIn).join(Student).where(in_class))
    hand_ins = {(hand_in.task_id, hand_in.student_id): hand_in for hand_in in handed}
    waiting = select(Submission).join(Student).where(in_class, Submission.passed.is_(None))
    unchecked = {
        (sent.task_id, sent.student_id): sent.grid
        for sent in session.scalars(waiting.order_by(Submission.id))
    }

    heads = [gettext("Nickname"), gettext("Right answers"), gettext("Tasks passed")]
    for poll in polls:
        name = gettext("Q{number}.{round}").format(number=poll.number, round=poll.round)
        parts = (poll.posed[language]["prompt"], gettext("right?"), gettext("misconception"))
        heads += [f"{name} {part}" for part in parts]
    for number, task in enumerate(tasks, 1):
        name = gettext("Task {number}").format(number=number)
        heads += [f"{name} {part}" for part in (task.brief["goal"][language], gettext("Board"))]

    rows: list[list[str | int]] = [list(heads)]
    for student in session.scalars(
        select(Student).where(in_class, ~Student.removed).order_by(Student.id)
    ):
        marked = [_marked(poll, votes.get((poll.id, student.id)), language) for poll in polls]
        work = [hand_ins.get((task.id, student.id)) for task in tasks]
        # A question counts once, however often it was asked.
        right = len({p.number for p, cells in zip(polls, marked, strict=True) if cells[1] == 1})
        rows.append([student.nickname, right, sum(bool(each and each.passed) for each in work)])
        rows[-1] += [cell for cells in marked for cell in cells]
        for task, each in zip(tasks, work, strict=True):
            if (grid := unchecked.get((task.id, student.id))) and not (each and each.passed):
                rows[-1] += [gettext("not checked yet"), grid]
            else:
                rows[-1] += [int(each.passed), each.grid] if each else ["", ""]
    return spreadsheet_csv(rows)


def _marked(poll: Poll, vote: Vote | None, language: str) -> tuple[str, str | int, str]:
    if vote is None:
        return "", "", ""
    choices = zip(ascii_uppercase, poll.posed[language]["choices"], strict=False)
    labels = {from_json(each["value"]): f"{letter}: {each['label']}" for letter, each in choices}
    held = poll.key[language]["misconceptions"]
    beliefs = {from_json(each["value"]): each["belief"] for each in held}
    label = labels.get(vote.value) or i18n.localize(label_of(vote.value, vote.label))
    is_right = int(vote.value in poll.accepted) if poll.accepted else ""
    return label, is_right, beliefs.get(vote.value, "")
