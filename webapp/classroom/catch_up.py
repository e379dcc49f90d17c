"""Tells this process's pages what another process stored, when Redis did not bring the news."""

from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from sqlalchemy import select

from solvers.errors import RefusalError
from webapp.classroom import rules, tallies
from webapp.classroom.school import NAMESPACE, School, student_room, teacher_room
from webapp.classroom.tables import Class, Json, Student
from webapp.live.redis_queue import RedisQueue

_LOOK_SECONDS = 1


class CatchUp:
    """Compares what was broadcast here with the database, which is a class's only truth.

    So it matters neither which process lost Redis, nor whether it noticed.
    """

    def __init__(self, app: Flask, school: School, queue: RedisQueue) -> None:
        self._app, self._school, self._queue = app, school, queue
        # By room, the latest that its pages here were sent.
        self._revisions: dict[str, int] = {}
        self._ticks: dict[str, int] = {}
        self._desks: dict[str, Json] = {}
        # By class, its revision and tick at the last look. Newer news may still be on its way.
        self._due: dict[str, tuple[int, int]] = {}
        queue.on_broadcast = self._note
        gevent.spawn_later(_LOOK_SECONDS, self._look)

    def _note(self, name: str, body: Any, room: str) -> None:
        if name == "stats":
            self._desks[room] = body
        if name == "state":
            self._revisions[room] = max(body["revision"], self._revisions.get(room, -1))
        if name in {"state", "step"}:
            self._ticks[room] = max(body["tick"], self._ticks.get(room, -1))

    def _look(self) -> None:
        try:
            with suppress(RefusalError), self._app.test_request_context():
                self._compare(self._queue.rooms_in(NAMESPACE))
        finally:
            gevent.spawn_later(_LOOK_SECONDS, self._look)

    def _compare(self, rooms: set[str]) -> None:
        for sent in (self._revisions, self._ticks, self._desks):
            for room in sent.keys() - rooms:
                del sent[room]
        # A class's room is named by its code, and every other name is longer.
        codes = {room for room in rooms if len(room) == rules.CODE_LENGTH}
        due, self._due = self._due, {}
        if not codes:
            return
        with self._school.database.session() as session:
            classes = session.scalars(select(Class).where(Class.code.in_(codes))).all()
        self._due = {taught.code: (taught.revision, taught.tick) for taught in classes}
        for deleted in codes - self._due.keys():
            self._queue.basic_close_room(deleted, NAMESPACE)
        for code in self._due.keys() & due.keys():
            revision, tick = due[code]
            if self._revisions.get(code, -1) < revision or self._ticks.get(code, -1) < tick:
                self._send_state(code)
            if teacher_room(code) in rooms:
                self._send_teacher_stats(code)

    def _send_state(self, code: str) -> None:
        with self._school.database.session() as session:
            if not (taught := session.get(Class, code, with_for_update={"read": True})):
                return
            state = self._school.state_of(session, taught)
            removed = session.scalars(select(Student.id).filter_by(code=code, removed=True)).all()
        for student_id in removed:
            self._queue.basic_close_room(student_room(student_id), NAMESPACE)
        self._send("state", state, code)

    def _send_teacher_stats(self, code: str) -> None:
        with self._school.database.session() as session:
            taught = session.get(Class, code)
            stats = tallies.teacher_stats_of(session, taught) if taught else None
        if stats and stats != self._desks.get(teacher_room(code)):
            self._send("stats", stats, teacher_room(code))

    def _send(self, name: str, body: Json, room: str) -> None:
        self._queue.emit(name, body, namespace=NAMESPACE, room=room, ignore_queue=True)
        self._note(name, body, room)
