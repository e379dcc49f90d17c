"""What is stored. A change here needs a migration in migrations/versions/."""

from typing import Any, ClassVar

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, LargeBinary, String, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from solvers.questions.answers import Answer, from_json
from webapp.classroom.answer_columns import AnswerColumn, KeyColumn, PosedColumn

Json = dict[str, Any]

NEVER_REUSED = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    type_annotation_map: ClassVar = {Json: JSON, str: Text}


def _part_of(parent: str, **options: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey(parent, ondelete="CASCADE"), **options)


class Class(Base):
    __tablename__ = "classes"

    code: Mapped[str] = mapped_column(String(12), primary_key=True)
    teacher: Mapped[str] = mapped_column(String(64), index=True)
    """The digest of the teacher's secret."""
    started_at: Mapped[int] = mapped_column(BigInteger)
    opened_at: Mapped[int | None] = mapped_column(BigInteger)
    """When its teacher let the room's network in."""
    ended: Mapped[bool] = mapped_column(default=False)
    locked: Mapped[bool] = mapped_column(default=False)
    free: Mapped[bool] = mapped_column(default=False)
    run_id: Mapped[str] = mapped_column(String(64))
    step: Mapped[int] = mapped_column(default=0)
    switches: Mapped[str] = mapped_column(default="")
    question_id: Mapped[int | None]
    task_id: Mapped[int | None]
    task_ended: Mapped[bool] = mapped_column(default=False)
    """The task takes no more boards, but the teacher is still going through them."""
    revision: Mapped[int] = mapped_column(default=0)
    """Counts the changes to anything but the step."""
    tick: Mapped[int] = mapped_column(default=0)
    """Counts every change, so that a page can put messages from several processes in order."""


class ClassRun(Base):
    """The run that a class is on."""

    __tablename__ = "runs"

    code: Mapped[str] = _part_of("classes.code", primary_key=True)
    head: Mapped[Json]
    """What a follower needs to show it."""
    request: Mapped[Json]
    """What makes it again, or for a program's trace what the teacher's page needs to take it up."""
    trace: Mapped[bytes | None] = mapped_column(LargeBinary, deferred=True)


class Student(Base):
    __tablename__ = "students"
    __table_args__ = (
        Index("students_by_token", "code", "token", unique=True),
        Index("students_by_nickname", "code", "nickname"),
        NEVER_REUSED,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = _part_of("classes.code")
    token: Mapped[str] = mapped_column(String(64))
    """The digest of a random number that the student's browser keeps."""
    nickname: Mapped[str]
    removed: Mapped[bool] = mapped_column(default=False)


class Poll(Base):
    """One asking of a question."""

    __tablename__ = "polls"
    __table_args__ = NEVER_REUSED

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = _part_of("classes.code", index=True)
    number: Mapped[int]
    round: Mapped[int]
    phase: Mapped[str]
    posed: Mapped[Json] = mapped_column(PosedColumn)
    key: Mapped[Json] = mapped_column(KeyColumn)
    """Both are by language."""

    @property
    def offered(self) -> list[Answer]:
        """Its choices, in the order of their letters."""
        return [from_json(choice["value"]) for choice in self.posed["en"]["choices"]]

    @property
    def accepted(self) -> list[Answer]:
        return list(map(from_json, self.key["en"]["accepted"]))

    def takes(self, answer: Answer) -> bool:
        """One of its choices, or anything of the type that can be pointed at."""
        return answer.type == self.posed["en"]["picks"] or answer in self.offered


class Vote(Base):
    """A student's answer to a poll."""

    __tablename__ = "answers"

    poll_id: Mapped[int] = _part_of("polls.id", primary_key=True)
    student_id: Mapped[int] = _part_of("students.id", primary_key=True, index=True)
    value: Mapped[Answer] = mapped_column(AnswerColumn)
    label: Mapped[str | None]
    """The title of a call that was not among the choices."""


class Task(Base):
    __tablename__ = "tasks"
    __table_args__ = NEVER_REUSED

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = _part_of("classes.code", index=True)
    brief: Mapped[Json]


class Submission(Base):
    """A board as it was sent. Once checked, it is kept until the student sends another."""

    __tablename__ = "submissions"
    __table_args__ = NEVER_REUSED

    id: Mapped[int] = mapped_column(primary_key=True)
    task_id: Mapped[int] = _part_of("tasks.id", index=True)
    student_id: Mapped[int] = _part_of("students.id", index=True)
    grid: Mapped[str]
    passed: Mapped[bool | None]
    verdict: Mapped[Json | None]
    """Both are null until it is checked."""


class HandIn(Base):
    """The checked board that counts for a student."""

    __tablename__ = "hand_ins"

    task_id: Mapped[int] = _part_of("tasks.id", primary_key=True)
    student_id: Mapped[int] = _part_of("students.id", primary_key=True, index=True)
    number: Mapped[int] = mapped_column(default=0)
    """Its submission's id, which puts a student's boards in order."""
    grid: Mapped[str]
    passed: Mapped[bool]
    verdict: Mapped[Json]
    """By language."""
