"""A damaged file, a full disk, another program's lock, a second server, and stopping."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import gevent
import pytest
from sqlalchemy import event, text

from solvers.errors import RefusalError
from tests.support.app import make_app
from tests.support.classroom import ClassWire, Room, Visitor
from tests.support.server import Server
from webapp.classroom import database as storage
from webapp.classroom.database import FILE_NAME, Database

SAMPLE = Path(__file__).parents[1] / "samples" / "classes-v1.sqlite3"
PAGE_BYTES = 4096
LOCK_CLASSES = text("UPDATE classes SET locked = NOT locked")


def with_zeroed_page(number):
    data = bytearray(SAMPLE.read_bytes())
    data[number * PAGE_BYTES : (number + 1) * PAGE_BYTES] = bytes(PAGE_BYTES)
    return bytes(data)


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    return tmp_path


@contextmanager
def write_lock(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("BEGIN IMMEDIATE")
        yield other


def database_of(app):
    return app.extensions["classroom"].school.database


def test_any_zeroed_page_is_named_as_damage_and_the_file_is_kept(tmp_path):
    for number in range(SAMPLE.stat().st_size // PAGE_BYTES):
        (tmp_path / FILE_NAME).write_bytes(damaged := with_zeroed_page(number))
        with closing(Database(tmp_path, None)) as database:
            assert f"{tmp_path / FILE_NAME}, is damaged" in database.error.localize()
        assert (tmp_path / FILE_NAME).read_bytes() == damaged


def test_a_server_on_a_damaged_file_says_so_everywhere_and_serves_the_lab(tmp_path):
    (tmp_path / "damaged").write_bytes(with_zeroed_page(3))
    with Server(data=tmp_path / "damaged") as server:
        visitor, student = Visitor(server.url), ClassWire(server.url, "ACDEFH")
        assert "is damaged" in student.ask("join", token="s" * 32, nickname="")["error"]["message"]
        student.socket.shutdown()
        for path in ("/healthz", "/class", "/join/ACDEFH"):
            status, page = visitor.fetch(path)
            assert (status, b"is damaged" in page) == (503, True)
        assert visitor.fetch("/maze")[0] == 200
        assert "is damaged" in server.errors()
        assert "Traceback" not in server.errors()


@pytest.mark.parametrize("damage", ["pages", "a stored value"])
def test_damage_that_is_met_after_the_start_is_named_too(folder, damage, caplog):
    app = make_app(data_dir=folder)
    client, file = app.test_client(), folder / FILE_NAME
    assert client.get("/healthz").status_code == 200
    if damage == "a stored value":
        with database_of(app).session() as session:
            session.execute(text("UPDATE runs SET head = substr(head, 1, 50)"))
    else:
        database_of(app).close()
        file.write_bytes(file.read_bytes()[:PAGE_BYTES].ljust(file.stat().st_size, b"\0"))
    client.set_cookie("recursion_lab_teacher", "t" * 43)
    assert "is damaged" in client.get("/class/ACDEFH").text
    assert client.get("/healthz").status_code == 503
    assert caplog.text.count("is damaged") == 1


def test_a_full_disk_is_named_and_logged_once_and_passes(folder, caplog):
    with closing(Database(folder, None)) as database:
        database.engine.dispose()

        def forbid_growth(driver, _record):
            driver.execute("PRAGMA max_page_count = 1")

        def store():
            with database.session(durable=True) as session:
                session.execute(text("UPDATE runs SET trace = zeroblob(1000000)"))

        event.listen(database.engine, "connect", forbid_growth)
        for _ in range(3):
            with pytest.raises(RefusalError, match=r"The disk that holds .* is full"):
                store()
        assert caplog.text.count("is full") == 1
        event.remove(database.engine, "connect", forbid_growth)
        database.engine.dispose()
        store()


def test_a_brief_lock_is_waited_for_while_other_pages_are_served(folder, monkeypatch):
    monkeypatch.setattr(storage, "_MAX_LOCK_WAIT_SECONDS", 60)
    app = make_app(data_dir=folder)

    def write():
        with database_of(app).session() as session:
            return session.execute(LOCK_CLASSES).rowcount

    with write_lock(folder):
        # More than there are connections in the pool.
        writers = [gevent.spawn(write) for _ in range(30)]
        assert gevent.spawn(app.test_client().get, "/maze").get().status_code == 200
        assert not any(writer.ready() for writer in writers)
    assert all(writer.get() for writer in writers)


def test_a_lasting_lock_is_named_and_lets_classes_be_read(folder, monkeypatch):
    monkeypatch.setattr(storage, "_MAX_LOCK_WAIT_SECONDS", 0)
    client = make_app(data_dir=folder).test_client()
    with write_lock(folder):
        assert "Another program has locked" in client.get("/healthz").json["reason"]
        assert client.get("/join/ACDEFH").status_code == 200
    assert client.get("/healthz").json == {"status": "ok"}


def test_a_lock_at_the_start_needs_no_restart(tmp_path):
    with write_lock(tmp_path):
        client = make_app(data_dir=tmp_path).test_client()
        assert "Another program has locked" in client.get("/class").text
    assert client.get("/class").status_code == 200


def test_only_a_server_that_finds_another_running_on_its_folder_warns():
    with Server() as first:
        with Server(data_dir=first.data_dir) as second:
            assert f"already using {first.data_dir}" in second.errors()
        first.kill()
        first.start()
        assert first.errors() == ""


@pytest.mark.skipif(os.name == "nt", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_after_a_stop_the_one_file_holds_everything(name, tmp_path):
    with Server() as server, Room(server.url) as room:
        room.student("小明")
        # A viewer that is left open keeps SQLite from tidying up by itself.
        with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as viewer:
            viewer.execute("SELECT * FROM classes").fetchall()
            server.process.send_signal(getattr(signal, name))
            assert server.process.wait(timeout=60) == 0
            shutil.copy(server.data_dir / FILE_NAME, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as copy:
        assert copy.execute("SELECT nickname FROM students").fetchall() == [("小明",)]


def test_a_sync_reaches_the_disk_on_macos(folder):
    with closing(Database(folder, None)) as database, database.session() as session:
        assert session.scalar(text("PRAGMA fullfsync")) == 1
