"""Homework on each released revision's database, and on PostgreSQL."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, make_url, select, text

from tests.support import services
from tests.support.app import make_app
from tests.support.homework import Student, Teacher, attempt, refusal
from webapp.classroom import database
from webapp.classroom.database import FILE_NAME
from webapp.classroom.tables import Base

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def postgres():
    with services.postgres() as address:
        yield address


def copy_to_postgres(file, revision, address):
    """Makes that revision's tables, and fills them with the file's rows."""
    source = create_engine(f"sqlite:///{file}")
    target = create_engine(make_url(address).set(drivername="postgresql+psycopg"))
    with source.connect() as reading, target.begin() as writing:
        writing.execute(text("DROP SCHEMA public CASCADE; CREATE SCHEMA public"))
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", str(database._MIGRATIONS))
        command.upgrade(config, str(revision))
        (tables := MetaData()).reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            for row in reading.execute(select(table)).mappings():
                writing.execute(
                    table.insert().values({k: v for k, v in row.items() if v is not None})
                )
    source.dispose()
    target.dispose()


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def open_sample(request, tmp_path):
    def opened(revision):
        shutil.copy(SAMPLES / f"classes-v{revision}.sqlite3", tmp_path / FILE_NAME)
        address = request.getfixturevalue("postgres") if request.param == "PostgreSQL" else None
        if address:
            copy_to_postgres(tmp_path / FILE_NAME, revision, address)
        apps.append(make_app(data_dir=tmp_path, database=address))
        return apps[0]

    apps = []
    yield opened
    apps[0].extensions["classroom"].school.database.close()


@pytest.fixture(autouse=True)
def _no_checker(monkeypatch):
    """A sample's waiting board stays as it is, and no greenlet outlives its test."""
    monkeypatch.setattr("webapp.classroom.checker.Checker.resume", lambda _: None)


@pytest.mark.parametrize("revision", [1, 2])
def test_an_older_database_keeps_its_classes_and_takes_homework(open_sample, revision):
    app = open_sample(revision)
    with app.extensions["classroom"].school.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    teacher = Teacher(app, "t" * 43)
    client = app.test_client(use_cookies=False)
    results = client.get("/class/ACDEFH/results.csv", headers=teacher.headers).data
    frozen = (SAMPLES / f"classes-v{revision}.csv").read_bytes()
    # Version 2's results were saved once Cy's waiting board had been checked, and had passed.
    checked = results.replace(b'"not checked yet"', b"1").replace(b'"Cy",0,0', b'"Cy",0,1')
    assert checked == frozen
    teacher.save()
    teacher.set_roster(("王小明", "00123"))
    teacher.student("123").hand_in(attempt(True, source="\0"))
    assert teacher.rows()["王小明 00123"]["progress"]["factorial"]["status"] == "reported"
    assert teacher.post("delete") == {}


def test_a_version_3_database_opens_whole(open_sample):
    teacher = Teacher(open_sample(3), "t" * 43, "HJKMNP")
    # The headings have the built-in exercise's title, which may be reworded.
    rows = teacher.download("results.csv").split(b"\r\n")[1:]
    assert rows == (SAMPLES / "homework-v3.csv").read_bytes().split(b"\r\n")[1:]
    assert teacher.post("table")["assignment"]["title"] == "第一周 Week 1"
    assert "阶乘" in Student(teacher.site, "HJKMNP", "s" * 32).work()["factorial"]["source"]
    assert teacher.student().resume("XNJARTJ7")["student"]["number"] == "00123"
    assert teacher.import_work("Ann Lee", "device-1", [attempt(id="attempt-4")])["added"] == 0


def test_a_hand_in_that_cannot_be_written_is_not_acknowledged(teacher, monkeypatch):
    monkeypatch.setattr(database, "_MAX_LOCK_WAIT_SECONDS", 0)
    ann, sent = teacher.student("Ann"), attempt()
    with closing(sqlite3.connect(teacher.site.config["DATA_DIR"] / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert refusal(ann.hand_in(sent)) == "no-storage"
    assert ann.work() == {}
    assert ann.hand_in(sent)["stored"] == [sent["id"]]


def test_requests_that_race_on_two_processes_double_nothing(school):
    teacher = Teacher(school[0].url)
    urls = [server.url for server in school] * 4
    with ThreadPoolExecutor(len(urls)) as pool:
        saved = pool.map(lambda url: Teacher(url, teacher.secret).save()["code"], urls)
        (teacher.code,) = set(saved)
        joins = pool.map(lambda url: Student(url, teacher.code).join("Ann"), urls)
        (token,) = (reply["token"] for reply in joins if refusal(reply) != "name-taken")
        sent = [attempt(), attempt(True)]
        receipts = pool.map(lambda url: Student(url, teacher.code, token).hand_in(*sent), urls)
        assert [len(receipt["stored"]) for receipt in receipts] == [2] * len(urls)
        files = [attempt()]
        imports = pool.map(
            lambda url: Teacher(url, teacher.secret, teacher.code).import_work(
                "Bo", "device-1", files
            ),
            urls,
        )
        assert sum(reply["added"] for reply in imports) == 1
    tries = {name: row["progress"]["factorial"]["tries"] for name, row in teacher.rows().items()}
    assert tries == {"Ann": 2, "Bo": 1}
