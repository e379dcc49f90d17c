"""The class's own namespace on the socket. Its messages are private."""

import gevent
from flask import request
from flask_socketio import ConnectionRefusedError as RefusedConnectionError
from flask_socketio import SocketIO

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom import access, messages, polls, student, tasks, teacher
from webapp.classroom.school import NAMESPACE, School
from webapp.classroom.tables import Json
from webapp.common import refusals
from webapp.common.validation import Arguments, unknown_message
from webapp.live import transport
from webapp.live.limits import Limits

_TEACHERS = teacher.MESSAGES | polls.MESSAGES | tasks.MESSAGES


class ClassSockets:
    def __init__(self, socketio: SocketIO, school: School, limits: Limits) -> None:
        self._socketio, self._school, self._limits = socketio, school, limits
        self._seats: dict[str, student.Seat | None] = {}
        socketio.on_event("connect", self._connect, NAMESPACE)
        socketio.on_event("disconnect", self._disconnect, NAMESPACE)
        socketio.on_event("*", self._answer, NAMESPACE)
        transport.drop_stalled_readers(socketio, limits)
        transport.disconnect_closed_rooms(socketio)

    def _connect(self, _auth: object = None) -> None:
        if len(self._seats) >= self._limits.class_connections:
            raise RefusedConnectionError(transport.full(self._limits.class_connections))
        self._seats[transport.connection()] = None

    def _disconnect(self, _reason: object = None) -> None:
        self._seats.pop(transport.connection(), None)

    def _answer(self, name: str, *arguments: object) -> Json:
        gevent.sleep(0)
        transport.wait_for_reader(self._socketio, transport.connection(), self._limits, NAMESPACE)
        if transport.connection() not in self._seats:
            return {}
        try:
            return self._handle(name, arguments)
        except RefusalError as refusal:
            return refusals.reply(refusal)

    def _handle(self, name: str, arguments: Arguments) -> Json:
        school, connection = self._school, transport.connection()
        rates, seat = school.rates, self._seats[connection]
        if name == "ping":
            return {}
        if name in _TEACHERS:
            rates.teacher_messages.spend(connection)
            code = messages.ToClass.parse(arguments).code
            return _TEACHERS[name](
                teacher.Teacher(school, code, access.teacher_secrets()), arguments
            )
        # By student, so that a new connection brings no new allowance.
        (rates.pulls if name == "pull" else rates.student_messages).spend(
            seat.id if seat else connection
        )
        if name == "join":
            seat, reply = student.join(school, request.remote_addr or "", arguments)
            if connection in self._seats:
                self._seats[connection] = seat
            return reply
        if name not in student.MESSAGES:
            raise unknown_message(name, ["join", *student.MESSAGES])
        if not seat:
            raise RefusalError("stranger", translatable("Choose a nickname."))
        return student.MESSAGES[name](seat, arguments)
