import socket

import pytest

from solvers.errors import RefusalError
from tests.support.app import make_app
from tests.support.classroom import Room, Visitor, call, values_of
from tests.support.server import Server
from webapp.classroom import polls, rules, tasks, teacher

# Enough for any of the teacher's messages to get as far as its check.
FIELDS = {
    "run": "r", "step": 1, "switches": "", "settings": {},
    "request": {"solver": "reveal", "grid": "."},
    "name": "locked", "on": 1, "student": 1, "kind": "telling", "poll": 1, "to": "away", "task": 1,
    "bounds": {"calls": 1}, "text": "", "named": 1,
}  # fmt: skip


@pytest.mark.parametrize("name", [*teacher.MESSAGES, *polls.MESSAGES, *tasks.MESSAGES])
def test_no_student_or_other_teacher_can_send_a_teachers_message(name, rooms):
    room, other = rooms
    for wire in (room.student("Ann"), room.wire(cookie=other.visitor.cookie)):
        assert wire.refusal(name, **FIELDS) == "not-teacher"


@pytest.fixture(scope="module")
def rooms(server):
    with Room(server.url) as room, Room(server.url) as other:
        yield room, other


def test_every_route_of_a_class_needs_its_teacher_and_every_form_its_token(rooms):
    room, other = rooms
    routes = [rule for rule in make_app().url_map.iter_rules() if "/class/<code>" in rule.rule]
    assert len(routes) >= 7
    for rule in routes:
        path = rule.build({"code": room.code, "action": "delete"}, append_unknown=False)[1]
        if "POST" in rule.methods:
            assert other.visitor.submit(path)[0] == 403
            assert room.visitor.fetch(path, b"token=wrong")[0] == 403
            assert room.visitor.submit(path, {"Origin": "http://elsewhere.test"})[0] == 403
        else:
            assert (other.visitor.fetch(path)[0], Visitor(room.url).fetch(path)[0]) == (403, 403)
    assert Visitor(room.url).fetch("/class", b"")[0] == 403


def test_the_secret_is_on_no_page_and_its_key_opens_the_class_elsewhere(room):
    key = room.visitor.fetch("/class/key")[1].strip()
    for path in ("/class", f"/class/{room.code}", f"/join/{room.code}"):
        assert key not in room.visitor.fetch(path)[1]
    elsewhere = Visitor(room.url)
    form = (
        b'--x\r\nContent-Disposition: form-data; name="key"; filename="k"\r\n\r\n%s\r\n--x--\r\n'
        % key
    )
    headers = {"X-Form-Token": elsewhere.token(), "Content-Type": "multipart/form-data; boundary=x"}
    assert room.code.encode() in elsewhere.fetch("/class/key", form, headers)[1]


def test_a_teacher_cannot_remove_another_classs_student(rooms):
    room, other = rooms
    room.student("Safe")
    number = room.teacher.ask("roster")["students"][-1]["id"]
    assert other.teacher.refusal("remove", student=number) == "stale"


def test_a_removed_student_is_put_out_and_a_lock_keeps_out_only_strangers(room):
    ann, bo = room.student("Ann"), room.student("Bo")
    poll = room.ask()
    ann.ask("answer", poll=poll["id"], value=values_of(poll)[0])
    room.teacher.ask("remove", student=room.teacher.ask("roster")["students"][0]["id"])
    ann.hears("dismissed")
    room.teacher.ask("set", name="locked", on=1)
    assert room.student("", ann.token).welcome["error"]["code"] == "removed"
    assert room.student("New").welcome["error"]["code"] == "locked"
    assert room.student("", bo.token).welcome["nickname"] == "Bo"
    assert room.advance(poll, "shown")["results"]["count"] == 0
    assert room.wire().refusal("pull", run=room.run) == "stranger"


def test_ending_keeps_the_results_and_deleting_leaves_nothing_on_disk():
    with Server() as server, Room(server.url) as room:
        student = room.student("Unforgettable")
        room.visitor.submit(f"/class/{room.code}/end")
        student.hears("state", lambda state: state["ended"])
        assert room.student("Late").welcome["error"]["code"] == "ended"
        assert b"Unforgettable" in room.visitor.fetch(f"/class/{room.code}/results.csv")[1]
        room.visitor.submit(f"/class/{room.code}/delete")
        student.hears("dismissed")
        assert room.visitor.fetch(f"/join/{room.code}")[0] == 404
        stored = b"".join(path.read_bytes() for path in server.data_dir.iterdir())
        assert b"Unforgettable" not in stored
        assert room.code.encode() not in stored


def test_guessing_and_flooding_are_limited_without_locking_the_class_out():
    with Server() as server, Room(server.url) as room:
        guesser = Visitor(server.url)
        assert 429 in (guesser.fetch(f"/join/X{number}")[0] for number in range(500))
        assert guesser.fetch(f"/join/{room.code.lower()}")[0] == 200
        students = [room.student(f"Student {number}") for number in range(100)]
        assert all("state" in student.welcome for student in students)
        assert "too-fast" in (
            students[0].refusal("answer", poll=1, value=call(0)) for _ in range(500)
        )
        assert students[1].refusal("answer", poll=1, value=call(0)) == "closed"
        assert 429 in (guesser.submit("/class")[0] for _ in range(500))


@pytest.mark.parametrize("token", ["", "x" * 19])
def test_a_token_short_enough_to_guess_takes_no_seat(room, token):
    assert room.wire().refusal("join", token=token, nickname="Ann") == "bad-message"


def test_codes_have_no_look_alikes_and_are_read_however_typed():
    assert not set(rules.CODE_ALPHABET) & set("0OQ1IL2Z5S8BGUV")
    assert rules.read_code(" ａc-d 3４e。") == "ACD34E"


@pytest.mark.parametrize("typed", ["", " \u200b\u202e ", "x" * 25])
def test_a_bad_nickname_is_refused_with_the_rule(typed):
    with pytest.raises(RefusalError, match="1 to 24"):
        rules.read_nickname(typed)


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def test_the_lan_opens_only_from_the_machine_and_outlasts_a_restart_but_not_the_class(
    own_server,
):
    with Room(own_server.url) as room, socket.socket() as trial:
        try:
            trial.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("this system has only one loopback address")
        lan, there = f"/class/{room.code}/lan?open=1", ("127.0.0.2", own_server.port)
        for headers in ({"X-Forwarded-For": "192.0.2.9"}, {"Host": "rebound.example"}):
            sent = headers | {"Cookie": room.visitor.cookie}
            assert "own machine" in room.visitor.post(lan, **sent)["error"]["message"]
        assert not is_listening(*there)
        address = f"http://127.0.0.2:{own_server.port}/join/{room.code}"
        assert room.visitor.post(lan)["addresses"] == [address]
        assert Visitor(address).fetch("")[0] == 200
        own_server.kill()
        own_server.start()
        assert is_listening(*there)
        room.visitor.submit(f"/class/{room.code}/end")
        assert not is_listening(*there)
