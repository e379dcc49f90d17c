"""Boards wait to be checked, an answer keeps its words, and an ended task stays on show."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "submissions",
        sa.Column("id", sa.Integer(), primary_key=True),
        *(
            sa.Column(name, sa.Integer(), sa.ForeignKey(parent, ondelete="CASCADE"), nullable=False)
            for name, parent in (("task_id", "tasks.id"), ("student_id", "students.id"))
        ),
        sa.Column("grid", sa.Text(), nullable=False),
        sa.Column("passed", sa.Boolean()),
        sa.Column("verdict", sa.JSON()),
        sqlite_autoincrement=True,
    )
    for column in ("task_id", "student_id"):
        op.create_index(f"ix_submissions_{column}", "submissions", [column])
    # Not in a batch: SQLite would drop and remake the table, and the drop would cascade.
    op.add_column("hand_ins", sa.Column("number", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("answers", sa.Column("label", sa.Text()))
    op.add_column(
        "classes", sa.Column("task_ended", sa.Boolean(), nullable=False, server_default=sa.false())
    )
