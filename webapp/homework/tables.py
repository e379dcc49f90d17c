"""What homework stores, in the class database. A change here needs a migration there."""

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from webapp.classroom.tables import NEVER_REUSED, Base, Json


class Assignment(Base):
    __tablename__ = "assignments"
    __table_args__ = (Index("assignments_by_teacher", "teacher", "uid", unique=True),)

    code: Mapped[str] = mapped_column(String(12), primary_key=True)
    teacher: Mapped[str] = mapped_column(String(64))
    """The digest of the teacher's secret."""
    uid: Mapped[str] = mapped_column(String(64))
    """The id that the teacher's page made, which links and work files carry."""
    title: Mapped[str]
    exercises: Mapped[list[str | Json]] = mapped_column(JSON)
    """A built-in exercise's name, or the whole of a teacher's but for its model answer."""
    has_roster: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[int] = mapped_column(BigInteger)
    """In milliseconds since 1970, as all of homework's times are."""
    opened_at: Mapped[int | None] = mapped_column(BigInteger)
    """When its teacher let the room's network in."""

    @property
    def by_name(self) -> dict[str, str | Json]:
        return {each if isinstance(each, str) else each["name"]: each for each in self.exercises}

    @property
    def payload(self) -> Json:
        return {"id": self.uid, "title": self.title, "exercises": self.exercises}


class Student(Base):
    __tablename__ = "homework_students"
    __table_args__ = (
        Index("homework_students_by_personal_code", "code", "personal_code", unique=True),
        NEVER_REUSED,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("assignments.code", ondelete="CASCADE"))
    name: Mapped[str]
    number: Mapped[str]
    """Either may be empty. A student number is text, so it keeps its leading zeros."""
    position: Mapped[int | None]
    """The place on the roster, or null for a student who is not on it."""
    personal_code: Mapped[str] = mapped_column(String(12))
    """Kept as it is, since the teacher reads it out to a student who has lost it."""
    seen_at: Mapped[int | None] = mapped_column(BigInteger)
    """Null until the student has joined, or a work file has been imported."""


class Device(Base):
    """A browser that a student works in, or that wrote the student's work file."""

    __tablename__ = "homework_devices"

    code: Mapped[str] = mapped_column(String(12), primary_key=True)
    token: Mapped[str] = mapped_column(String(64), primary_key=True)
    """The digest of a random number that the browser keeps."""
    student_id: Mapped[int] = mapped_column(
        ForeignKey("homework_students.id", ondelete="CASCADE"), index=True
    )
    added_at: Mapped[int] = mapped_column(BigInteger)


class Attempt(Base):
    __tablename__ = "attempts"
    __table_args__ = (Index("attempts_by_uid", "student_id", "uid", unique=True), NEVER_REUSED)

    id: Mapped[int] = mapped_column(primary_key=True)
    student_id: Mapped[int] = mapped_column(ForeignKey("homework_students.id", ondelete="CASCADE"))
    uid: Mapped[str] = mapped_column(String(64))
    """The id that the student's page made."""
    exercise: Mapped[str] = mapped_column(String(64))
    at: Mapped[int] = mapped_column(BigInteger)
    passed: Mapped[bool]
    diagnosis: Mapped[str | None]
    """Both are as the student's page reported them."""
    confirmed_passed: Mapped[bool | None]
    confirmed_diagnosis: Mapped[str | None]
    """Both are null until the teacher's browser has run it."""
    language: Mapped[str]
    length: Mapped[int]
    source: Mapped[str]
    """Last, so that SQLite reads the other columns without it."""
