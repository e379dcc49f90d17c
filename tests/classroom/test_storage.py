import sqlite3
from contextlib import closing
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.support.app import make_app
from tests.support.classroom import ClassWire, Visitor, call
from tests.support.server import Server
from webapp.classroom.database import FILE_NAME
from webapp.classroom.tables import Base

SAMPLE = Path(__file__).parents[1] / "samples" / "classes-v1.sqlite3"
TEACHER = {"Cookie": f"recursion_lab_teacher={'t' * 43}"}


def test_the_migrations_make_the_tables_that_the_code_uses():
    with make_app().extensions["classroom"].school.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_version_1_database_opens_whole():
    with Server(data=SAMPLE) as server:
        results = Visitor(server.url).fetch("/class/ACDEFH/results.csv", headers=TEACHER)[1]
        assert results == SAMPLE.with_suffix(".csv").read_bytes()
        student = ClassWire(server.url, "ACDEFH")
        welcome = student.ask("join", token="s" * 32, nickname="")
        state = welcome["state"]
        assert (welcome["nickname"], welcome["answer"]["value"]) == ("小明", call(0))
        assert (state["step"], state["poll"]["round"], welcome["hand_in"]["passed"]) == (
            62,
            2,
            True,
        )
        assert state["run"]["listing"]["roles"]["record"] == [4]
        assert len(student.ask("pull", run=state["run"]["id"])["events"]) == 62
        assert (
            student.ask("answer", poll=state["poll"]["id"], value={"type": "named", "name": "none"})
            == {}
        )
        student.socket.shutdown()


def test_a_newer_or_damaged_database_is_left_alone_and_the_lab_still_works(tmp_path):
    file = tmp_path / FILE_NAME
    file.write_bytes(SAMPLE.read_bytes())
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    assert "newer version" in make_app(data_dir=tmp_path).test_client().get("/class").text

    file.write_text("notes " * 200)
    client = make_app(data_dir=tmp_path).test_client()
    assert "is damaged" in client.get("/class").text
    assert (client.get("/maze").status_code, file.read_text()) == (200, "notes " * 200)
