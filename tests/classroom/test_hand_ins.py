import sqlite3
from contextlib import closing

import gevent
import pytest

from solvers.lessons import tasks
from tests.support.app import make_app
from tests.support.classroom import Room
from tests.support.grids import open_room
from tests.support.server import Server
from webapp.classroom import checker, submissions
from webapp.classroom.database import FILE_NAME
from webapp.classroom.tables import Class, HandIn, Student, Task

ONE_PATH, TWO_PATHS, NO_PATH = "S../##./##E", "S../.#./..E", "S../###/##E"
COSTLY = open_room(6)
CORRIDOR = "S...../#####./#####./#####./#####./#####E"


def test_a_pass_stands_after_a_miss_and_a_student_who_comes_back_is_told_both(room):
    task, ann = room.set_task(ONE_PATH, paths=2), room.student("Ann")
    assert ann.hand_in(task, TWO_PATHS)["passed"]
    assert not ann.hand_in(task, NO_PATH)["passed"]
    welcome = room.student("", ann.token).welcome
    assert (welcome["hand_in"]["grid"], welcome["latest"]["grid"]) == (TWO_PATHS, NO_PATH)


@pytest.mark.parametrize("language", [{}, {"language": "c"}])
def test_a_click_on_a_mine_passes_no_task(room, language):
    request = {"solver": "reveal", "grid": ".../...", "click": "0,0"} | language
    room.teacher.ask("set-task", bounds={"opened": {"max": 5}}, text="", request=request)
    ann = room.student("Ann")
    task = ann.welcome["state"]["task"]["id"]
    lost = ann.hand_in(task, "*../...")
    assert not lost["passed"]
    assert lost["verdict"]["en"] == "The click lands on a mine, which loses the game. Clear (0, 0)."
    assert ann.hand_in(task, ".*./...")["passed"]


def test_the_boards_of_an_ended_or_earlier_task_can_still_be_seen(room):
    task, ann = room.set_task(ONE_PATH, paths=2), room.student("Ann")
    ann.hand_in(task, TWO_PATHS)
    assert room.teacher.refusal("advance-task", task=task, to="away") == "stale"
    room.teacher.ask("advance-task", task=task, to="ended")
    assert len(room.teacher.ask("hand-ins")["hand_ins"]) == 1
    room.set_task("..", "reveal", opened=1)
    assert room.teacher.ask("hand-ins")["hand_ins"] == []
    first = room.teacher.ask("hand-ins", number=1)
    assert (first["task"]["puzzle"], first["hand_ins"][0]["grid"]) == ("maze", TWO_PATHS)


def test_a_restart_between_storing_and_checking_loses_nothing():
    with Server() as server, Room(server.url) as room:
        task, ann = room.set_task(CORRIDOR, calls={"min": 1000}), room.student("Ann")
        assert ann.ask("hand-in", task=task, grid=COSTLY)["latest"]["passed"] is None
        server.kill()
        with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as stored:
            assert stored.execute("SELECT passed FROM submissions").fetchall() == [(None,)]
        server.start()
        back = room.student("", ann.token)
        assert room.connect_teacher()["stats"]["handed_in"] == 1
        assert back.welcome["latest"]["passed"] or back.verdict()["hand_in"]["passed"]
        assert room.table()[1] == ["Ann", "0", "1", "1", COSTLY]


class Hall:
    """Two classes in a database, and a checker that notes the order of its verdicts."""

    def __init__(self, folder):
        self.app = make_app(data_dir=folder)
        self.database = self.app.extensions["classroom"].school.database
        self.order, self._verdict_came = [], gevent.event.Event()
        self._checker = checker.Checker(self.database, self._note)
        brief = {"solver": "all-paths", "settings": {}, "bounds": {"paths": 1}}
        for number, code in enumerate("AB", 1):
            with self.database.session() as session:
                session.add(Class(code=code, teacher="", started_at=0, run_id=""))
                session.flush()
                session.add(Task(id=number, code=code, brief=brief))
                for seat in range(10 * number, 10 * number + 10):
                    session.add(Student(id=seat, code=code, token=str(seat), nickname=""))

    def store(self, *boards):
        with self.database.session() as session:
            for student, grid in boards:
                submissions.store(session, student // 10, student, grid)

    def check(self, count):
        """Waits until there have been this many verdicts in all."""
        with self.app.app_context():
            self._checker.resume()
        while len(self.order) < count:
            self._verdict_came.clear()
            assert self._verdict_came.wait(60)

    def _note(self, _code, student, _work):
        self.order.append(student)
        self._verdict_came.set()


@pytest.fixture
def hall(tmp_path, monkeypatch):
    monkeypatch.setattr(tasks, "MAX_TASK_STEPS", 100_000)
    return Hall(tmp_path)


def walled(count):
    """Costly boards that differ."""
    return [COSTLY[:place] + "#" + COSTLY[place + 1 :] for place in range(2, 2 + count)]


def test_costly_boards_hold_up_neither_a_quick_one_nor_another_class(hall):
    hall.store(*enumerate(walled(4), 10), (19, CORRIDOR), (20, COSTLY))
    hall.check(6)
    assert hall.order[0] == 19
    assert hall.order.index(20) < hall.order.index(12)


def test_equal_boards_are_run_once(hall, monkeypatch):
    runs, check = [], tasks.check
    monkeypatch.setattr(tasks, "check", lambda *given: runs.append(1) or check(*given))
    hall.store(
        *((student, CORRIDOR) for student in range(10, 18)), (18, CORRIDOR.replace(".", "#", 1))
    )
    hall.check(9)
    # Another board has been checked since, so only a cached verdict can serve this one.
    hall.store((19, CORRIDOR))
    hall.check(10)
    assert len(runs) == 2


def test_the_later_miss_counts_though_it_is_checked_first(hall):
    closed = CORRIDOR.replace("#####./", "######/", 1)
    hall.store((10, COSTLY), (10, closed))
    hall.check(2)
    with hall.database.session() as session:
        assert session.get(HandIn, (1, 10)).grid == closed
