"""Assignments, their students, the students' devices, and their attempts."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "assignments",
        sa.Column("code", sa.String(12), primary_key=True),
        sa.Column("teacher", sa.String(64), nullable=False),
        sa.Column("uid", sa.String(64), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("exercises", sa.JSON(), nullable=False),
        sa.Column("has_roster", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("opened_at", sa.BigInteger()),
    )
    op.create_index("assignments_by_teacher", "assignments", ["teacher", "uid"], unique=True)
    op.create_table(
        "homework_students",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("code", sa.String(12), _part_of("assignments.code"), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("number", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer()),
        sa.Column("personal_code", sa.String(12), nullable=False),
        sa.Column("seen_at", sa.BigInteger()),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "homework_students_by_personal_code",
        "homework_students",
        ["code", "personal_code"],
        unique=True,
    )
    op.create_table(
        "homework_devices",
        sa.Column("code", sa.String(12), primary_key=True),
        sa.Column("token", sa.String(64), primary_key=True),
        sa.Column("student_id", sa.Integer(), _part_of("homework_students.id"), nullable=False),
        sa.Column("added_at", sa.BigInteger(), nullable=False),
    )
    op.create_index("ix_homework_devices_student_id", "homework_devices", ["student_id"])
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("student_id", sa.Integer(), _part_of("homework_students.id"), nullable=False),
        sa.Column("uid", sa.String(64), nullable=False),
        sa.Column("exercise", sa.String(64), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("passed", sa.Boolean(), nullable=False),
        sa.Column("diagnosis", sa.Text()),
        sa.Column("confirmed_passed", sa.Boolean()),
        sa.Column("confirmed_diagnosis", sa.Text()),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("attempts_by_uid", "attempts", ["student_id", "uid"], unique=True)
