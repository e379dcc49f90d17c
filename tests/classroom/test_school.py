"""Several processes, on real PostgreSQL and Redis."""

import subprocess

import pytest

from tests.support.classroom import Room, values_of
from tests.support.server import COMMAND
from tests.support.services import free_port


def test_a_teacher_on_one_process_leads_students_on_another(school):
    first, second = school
    with Room(first.url) as room:
        students = [room.student(f"学生 {number}", url=second.url) for number in range(40)]
        room.teacher.hears("stats", lambda stats: stats["students"] == 40)
        room.step(11)
        assert all(len(student.hears("step")["events"]) == 11 for student in students)
        room.step(500)
        assert len(students[0].ask("pull", run=room.run)["events"]) == 500

        poll = room.ask()
        for student in students:
            student.hears("state", lambda state: state["poll"])
            student.send("answer", poll=poll["id"], value=values_of(poll)[0])
        assert [student.reply() for student in students] == [{}] * 40
        room.teacher.hears("stats", lambda stats: stats["answered"] == 40)

        room.teacher.ask("remove", student=room.teacher.ask("roster")["students"][0]["id"])
        students[0].hears("dismissed")
        assert room.advance(poll, "shown")["results"]["count"] == 39
        assert "学生 1" in room.visitor.fetch(f"/class/{room.code}/results.csv")[1].decode()
        room.visitor.submit(f"/class/{room.code}/delete")
        students[1].hears("dismissed")
        assert room.student("Late", url=second.url).welcome["error"]["code"] == "no-class"


def test_an_answer_that_races_the_close_is_counted_exactly_if_it_was_acknowledged(school):
    first, second = school
    with Room(first.url) as room:
        students = [room.student(f"Student {number}", url=second.url) for number in range(40)]
        poll = room.ask()
        for student in students:
            student.send("answer", poll=poll["id"], value=values_of(poll)[0])
        acknowledged = [student.reply() for student in students[:5]]
        room.teacher.ask("advance", poll=poll["id"], to="shown")
        payload = room.teacher.hears(
            "state", lambda state: state["poll"] and state["poll"]["results"]
        )
        acknowledged += [student.reply() for student in students[5:]]
        assert payload["poll"]["results"]["count"] == acknowledged.count({})


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--redis redis://127.0.0.1:{port}", "--redis needs one"),
        ("--database postgresql://lab:hunter2@127.0.0.1:{port}/x", "cannot be kept in PostgreSQL"),
        ("--database postgresql:// --redis redis://127.0.0.1:{port}", "Redis cannot be reached"),
    ],
)
def test_a_service_that_is_not_there_stops_the_start_with_its_cause(flags, cause):
    command = [*COMMAND, "--no-browser", "--port=0", *flags.format(port=free_port()).split()]
    ended = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert (ended.returncode, cause in ended.stderr, "hunter2" in ended.stderr) == (2, True, False)
