"""Each frozen database opens whole, and takes what the newest revision adds."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select
from sqlalchemy.orm.attributes import flag_modified

from tests.support.classroom import ClassWire, Visitor, call
from tests.support.server import Server
from webapp.classroom.database import FILE_NAME, Database
from webapp.classroom.tables import Poll, Vote

SAMPLES = Path(__file__).parents[1] / "samples"
COOKIE = f"recursion_lab_teacher={'t' * 43}"


def revision_of(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def results(server):
    return Visitor(server.url).fetch("/class/ACDEFH/results.csv", headers={"Cookie": COOKIE})[1]


def test_the_newest_revision_has_a_frozen_sample(tmp_path):
    Database(tmp_path, None).close()
    newest = revision_of(tmp_path / FILE_NAME)
    assert revision_of(SAMPLES / f"classes-v{newest}.sqlite3") == newest


def test_a_pass_and_a_tapped_call_of_version_1_are_kept(tmp_path):
    old = tmp_path / "old.sqlite3"
    old.write_bytes((SAMPLES / "classes-v1.sqlite3").read_bytes())
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE answers SET value = 'call:5' WHERE value = 'none'")
    with Server(data=old) as server:
        student = ClassWire(server.url, "ACDEFH")
        task = student.ask("join", token="s" * 32, nickname="")["state"]["task"]["id"]
        assert not student.hand_in(task, "S../###/##E")["passed"]
        assert student.ask("work", task=task)["hand_in"]["grid"] == "S../.#./..E"
        assert b'"The call at step 6",0' in results(server)
        student.socket.shutdown()


def test_a_version_2_database_opens_whole_and_its_waiting_board_is_checked():
    with Server(data=SAMPLES / "classes-v2.sqlite3") as server:
        student = ClassWire(server.url, "ACDEFH")
        welcome = student.ask("join", token="c" * 32, nickname="")
        task = welcome["state"]["task"]
        assert (task["ended"], welcome["answer"]["value"]) == (True, call(5))
        assert student.ask("work", task=task["id"])["hand_in"] or student.verdict()["hand_in"]
        assert results(server) == (SAMPLES / "classes-v2.csv").read_bytes()
        student.socket.shutdown()


@pytest.mark.parametrize("revision", [1, 2])
def test_a_stored_poll_is_read_typed_and_written_back_as_it_was(revision, tmp_path):
    def stored():
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
            polls = connection.execute("SELECT posed, key FROM polls").fetchall()
            values = connection.execute("SELECT value FROM answers").fetchall()
        return [list(map(json.loads, poll)) for poll in polls], values

    (tmp_path / FILE_NAME).write_bytes((SAMPLES / f"classes-v{revision}.sqlite3").read_bytes())
    before = stored()
    with closing(Database(tmp_path, None)) as database, database.session() as session:
        polls, votes = (session.scalars(select(table)).all() for table in (Poll, Vote))
        assert {vote.value.type for vote in votes} >= {"call"}
        for poll in polls:
            assert poll.accepted[0] in poll.offered
            flag_modified(poll, "posed")
            flag_modified(poll, "key")
        for vote in votes:
            flag_modified(vote, "value")
    assert stored() == before
