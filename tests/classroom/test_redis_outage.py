"""A class on two processes, while real Redis is stopped and started again."""

from contextlib import ExitStack

from tests.support import services
from tests.support.classroom import Room, values_of
from tests.support.server import COMMAND, Server


def test_a_class_goes_on_while_redis_is_down_and_after():
    port = services.free_port()
    with services.postgres() as database, ExitStack() as redis:
        address = redis.enter_context(services.redis(port))
        command = (*COMMAND, "--database", database, "--redis", address)
        with Server(command) as first, Server(command) as second, Room(first.url) as room:
            student, removed = (room.student(name, url=second.url) for name in ("Ann", "Bo"))
            room.step(5)
            student.hears("step")
            redis.close()

            room.teacher.ask("remove", student=room.teacher.ask("roster")["students"][1]["id"])
            poll = room.ask()
            student.hears("state", lambda state: state["poll"])
            removed.hears("dismissed")
            assert student.ask("answer", poll=poll["id"], value=values_of(poll)[0]) == {}
            room.teacher.hears("stats", lambda stats: stats["answered"] == 1)
            room.advance(poll, "away")
            student.hears("state", lambda state: not state["poll"])
            room.step(300)
            student.hears("state", lambda state: state["step"] == 300)

            redis.enter_context(services.redis(port))
            room.visitor.submit(f"/class/{room.code}/delete")
            student.hears("dismissed")
            assert "Traceback" not in first.errors() + second.errors()
