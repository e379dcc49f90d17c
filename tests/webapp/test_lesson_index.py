"""No file in the teacher's folder takes the other lessons with it."""

import os
import sys

import gevent
import pytest
from gevent.event import Event

from tests.support.app import make_app
from tests.support.grids import open_room
from webapp.lessons import lesson_index

HEAD = 'version = 1\ntitle = "Mine"\n'
PAGE = '[[page]]\ntext = "Hi"\ngrid = "S.E"\nsolver = "all-paths"\n'
KEY = ".".join(["a"] * 2000)
BAD = {
    "a long number": (f"{PAGE}task = {{ paths = {'9' * 5000} }}", "too many digits"),
    "a long hex number": (f"{PAGE}show = 0x{'f' * 5000}", "too many digits"),
    "a long key": (f"{PAGE}show.{KEY} = 1", "too many parts"),
    "a long header": (f"{PAGE}[page.task.{KEY}]", "too many parts"),
    "a long inline key": (f"{PAGE}task = {{ {KEY} = 1 }}", "too many parts"),
    "a huge quoted key": (PAGE + "'a' . \"b\"." * 100_000 + "c = 1", "too many parts"),
    "deep arrays": (f"{PAGE}show = {'[' * 5000}{']' * 5000}", "more than 20 deep"),
    "deep tables": (f"{PAGE}show = {('{' + 'a.' * 15 + 'a=') * 99}1{'}' * 99}", "more than 20"),
}


@pytest.fixture
def lessons(tmp_path):
    (tmp_path / "lessons").mkdir()
    return tmp_path / "lessons"


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(lesson_index, "_MAX_LIST_WAIT_SECONDS", 60)
    return make_app(data_dir=tmp_path).test_client()


@pytest.mark.parametrize("name", BAD)
def test_a_file_past_a_limit_is_listed_with_its_cause(lessons, client, name):
    text, cause = BAD[name]
    (lessons / "bad.toml").write_text(HEAD + text)
    page = client.get("/lessons").text
    assert "bad.toml was left out" in page
    assert cause in page
    assert client.get("/lessons/flood").status_code == 200


def test_a_file_is_read_again_when_it_changes(lessons, client):
    (lessons / "mine.toml").write_text(HEAD)
    assert client.get("/lessons/mine").status_code == 404
    (lessons / "mine.toml").write_text(HEAD + PAGE)
    assert client.get("/lessons/mine").status_code == 200


def test_dots_in_a_text_are_not_taken_for_a_key(lessons, client):
    (lessons / "dots.toml").write_text(f'{HEAD}summary = """\n{KEY}\n"""\n{PAGE}')
    assert client.get("/lessons/dots").status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow neither")
def test_a_pipe_and_a_name_that_is_not_utf_8_do_no_harm(lessons, client):
    os.mkfifo(lessons / "pipe.toml")
    (lessons / os.fsdecode("递归.toml".encode("gbk"))).write_text(HEAD + PAGE)
    page = client.get("/lessons").text
    assert "pipe.toml was left out" in page
    assert "Mine" in page


def test_a_slow_file_holds_up_neither_the_list_nor_another_lesson(lessons, client, monkeypatch):
    task = f'task = {{ calls = {{ min = 1 }} }}\nexample = "{open_room(3)}"\n'
    (lessons / "slow.toml").write_text(HEAD + (PAGE + task) * 49)
    allowed = Event()
    monkeypatch.setattr(lesson_index, "let_others_run", allowed.wait)
    monkeypatch.setattr(lesson_index, "_MAX_LIST_WAIT_SECONDS", 0.01)
    assert "slow.toml is still being checked" in client.get("/lessons").text
    assert client.get("/lessons/flood").status_code == 200
    own_page = gevent.spawn(client.get, "/lessons/slow")
    allowed.set()
    assert own_page.get().status_code == 200
    assert "Mine" in client.get("/lessons").text
