import json

import pytest

from tests.support.homework import SUM_TO, Teacher, attempt, refusal
from webapp.classroom.database import FILE_NAME


def test_saving_again_changes_the_one_assignment(teacher):
    code = teacher.code
    teacher.student("Ann")
    assert teacher.save(title=" Week\n2 ")["code"] == code
    (listed,) = teacher.send("list", {})["assignments"]
    assert (listed["assignment"]["title"], listed["joined"]) == ("Week 2", 1)
    assert listed["assignment"]["exercises"] == ["factorial", SUM_TO]


def test_a_model_answer_that_came_along_is_not_stored(teacher):
    saved = teacher.save([SUM_TO | {"model": {"source": "the answer"}}], model="the answer")
    assert "the answer" not in json.dumps([saved, teacher.post("table")])


@pytest.mark.parametrize(
    "wrong",
    [
        {"title": " "},
        {"exercises": []},
        {"exercises": ["no-such"]},
        {"exercises": ["factorial", SUM_TO | {"name": "factorial"}]},
        {"exercises": [SUM_TO | {"name": "table"}]},
        {"exercises": [SUM_TO | {"name": "../x"}]},
        {"exercises": [SUM_TO | {"harness": {"function": float("nan")}}]},
        {"exercises": [7]},
    ],
)
def test_a_bad_assignment_is_refused_and_changes_nothing(teacher, wrong):
    before = teacher.post("table")
    assert refusal(teacher.save(**wrong)) == "bad-message"
    assert teacher.post("table") == before


def test_nobody_but_its_teacher_reads_or_changes_an_assignment(teacher):
    teacher.student("Ann").hand_in(attempt())
    ann, before = teacher.rows()["Ann"]["id"], teacher.post("table")
    about = [
        f"students/{ann}/{each}" for each in ("attempts", "confirm", "personal-code", "remove")
    ]
    work = {"assignment": "assignment-1", "student": {"id": "device-1", "name": "Bo"}}
    fields = work | {"attempts": [], "verdicts": [], "students": []}
    other = Teacher(teacher.site, code=teacher.code)
    for action in ("table", "delete", "roster", "import", "addresses", *about):
        assert refusal(other.post(action, **fields)) == "not-teacher"
    for name in ("results.csv", "code.zip"):
        assert b"Only the browser that set" in other.download(name)
    # The same id, as when a colleague is given the assignment's file.
    assert other.save()["code"] != teacher.code
    for action in about:
        assert refusal(other.post(action, **fields)) == "no-student"
    forged = Teacher(teacher.site, teacher.secret, teacher.code)
    forged.headers["X-Form-Token"] = "wrong"
    assert refusal(forged.post("delete")) == "forged"
    assert teacher.post("table") == before


def test_deleting_leaves_no_name_or_code_on_the_disk(teacher):
    student = teacher.student("Zebedee")
    student.hand_in(attempt(source="# quagga"))
    assert teacher.post("delete") == {}
    assert refusal(student.hand_in(attempt())) == "not-joined"
    assert refusal(student.join("Zebedee")) == "no-assignment"
    files = teacher.site.config["DATA_DIR"].glob(f"{FILE_NAME}*")
    stored = b"".join(file.read_bytes() for file in files)
    assert b"SQLite format" in stored
    assert b"Zebedee" not in stored
    assert b"quagga" not in stored


def test_the_room_s_network_stays_open_while_an_assignment_wants_it(teacher, monkeypatch):
    lan = teacher.site.extensions["classroom"].lan
    monkeypatch.setattr(lan, "_host", "127.0.0.1")
    monkeypatch.setattr(lan, "open", lambda: lan._listeners.update({"192.0.2.1": None}))
    monkeypatch.setattr(lan, "close", lan._listeners.clear)
    (address,) = teacher.post("addresses", open=True)["addresses"]
    assert address == f"http://192.0.2.1:0/homework/{teacher.code}"
    teacher.site.extensions["classroom"].settle_lan()
    assert lan.opened
    assert teacher.post("addresses", open=False) == {"addresses": [], "canOpen": True}
