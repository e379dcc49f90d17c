"""The first tables. A released migration is never changed."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _needed(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _part_of(name: str, parent: str, **options: Any) -> sa.Column[Any]:
    kind = sa.String(12) if name == "code" else sa.Integer()
    return sa.Column(
        name, kind, sa.ForeignKey(parent, ondelete="CASCADE"), nullable=False, **options
    )


def _numbered(table: str, *columns: sa.Column[Any]) -> None:
    number = _needed("id", sa.Integer, primary_key=True)
    op.create_table(table, number, *columns, sqlite_autoincrement=True)


def upgrade() -> None:
    op.create_table(
        "classes",
        _needed("code", sa.String(12), primary_key=True),
        _needed("teacher", sa.String(64), index=True),
        _needed("started_at", sa.BigInteger),
        sa.Column("opened_at", sa.BigInteger),
        *(_needed(name, sa.Boolean) for name in ("ended", "locked", "free")),
        _needed("run_id", sa.String(64)),
        _needed("switches", sa.Text),
        *(_needed(name, sa.Integer) for name in ("step", "revision", "tick")),
        *(sa.Column(name, sa.Integer) for name in ("question_id", "task_id")),
    )
    op.create_table(
        "runs",
        _part_of("code", "classes.code", primary_key=True),
        _needed("head", sa.JSON),
        _needed("request", sa.JSON),
        sa.Column("trace", sa.LargeBinary),
    )
    _numbered(
        "students",
        _part_of("code", "classes.code"),
        _needed("token", sa.String(64)),
        _needed("nickname", sa.Text),
        _needed("removed", sa.Boolean),
    )
    op.create_index("students_by_token", "students", ["code", "token"], unique=True)
    op.create_index("students_by_nickname", "students", ["code", "nickname"])
    _numbered(
        "polls",
        _part_of("code", "classes.code", index=True),
        _needed("number", sa.Integer),
        _needed("round", sa.Integer),
        _needed("phase", sa.Text),
        _needed("posed", sa.JSON),
        _needed("key", sa.JSON),
    )
    op.create_table(
        "answers",
        _part_of("poll_id", "polls.id", primary_key=True),
        _part_of("student_id", "students.id", primary_key=True, index=True),
        _needed("value", sa.Text),
    )
    _numbered("tasks", _part_of("code", "classes.code", index=True), _needed("brief", sa.JSON))
    op.create_table(
        "hand_ins",
        _part_of("task_id", "tasks.id", primary_key=True),
        _part_of("student_id", "students.id", primary_key=True, index=True),
        _needed("grid", sa.Text),
        _needed("passed", sa.Boolean),
        _needed("verdict", sa.JSON),
    )
