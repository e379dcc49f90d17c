"""The bounds that the socket libraries leave open: message size, and both queues.

This module and redis_queue.py alone reach into their private parts. pyproject.toml pins the
libraries, and `check_libraries` keeps a server from starting with a bound silently gone.
"""

from collections.abc import Callable, Iterable
from importlib.metadata import version
from typing import Any

import engineio.socket
import gevent
import simple_websocket
import socketio as python_socketio
from engineio.async_drivers._websocket_wsgi import SimpleWebSocketWSGI
from engineio.async_drivers.gevent import Thread
from flask import request
from flask_socketio import SocketIO
from gevent.event import Event
from gevent.selectors import DefaultSelector

from solvers.errors import RefusalError
from solvers.i18n import Message, translatable
from webapp.common import i18n
from webapp.live.limits import Limits

_UNREAD_MESSAGES = 8
_STALLED_SECONDS = 60
_RETRY_SECONDS = 0.01

# Each private name that is replaced or read, with a function of the library's that must use it.
# A name that merely still exists could be one that nothing calls any more.
_PRIVATE_PARTS: dict[str, list[tuple[type, str, str]]] = {
    "python-engineio": [
        (engineio.socket.Socket, "_upgrade_websocket", "_async"),
        (engineio.socket.Socket, "_upgrade_websocket", "_websocket_handler"),
        (engineio.socket.Socket, "send", "queue"),
        (engineio.socket.Socket, "close", "closed"),
        (engineio.Server, "_handle_connect", "sockets"),
        (SimpleWebSocketWSGI, "__init__", "app"),
        (SimpleWebSocketWSGI, "wait", "ws"),
    ],
    "python-socketio": [
        (python_socketio.Manager, "emit", "_send_eio_packet"),
        (python_socketio.Manager, "close_room", "basic_close_room"),
        (python_socketio.Manager, "get_participants", "rooms"),
        (python_socketio.PubSubManager, "emit", "_publish"),
        (python_socketio.PubSubManager, "emit", "_handle_emit"),
        (python_socketio.PubSubManager, "_thread", "_handle_emit"),
    ],
    "simple-websocket": [
        (simple_websocket.Server, "_thread", "_handle_events"),
        (simple_websocket.Server, "_handle_events", "input_buffer"),
        (simple_websocket.Server, "_thread", "connected"),
        (simple_websocket.Server, "_thread", "sock"),
    ],
}


def check_libraries() -> None:
    for package, parts in _PRIVATE_PARTS.items():
        for owner, function, name in parts:
            code = getattr(getattr(owner, function, None), "__code__", None)
            if not code or name not in code.co_names:
                text = translatable(
                    "Recursion Lab does not work with {package} {version}, which has changed "
                    "{name}. Install Recursion Lab again to get the version that it needs."
                )
                raise RefusalError(
                    "bad-library", text, package=package, version=version(package), name=name
                )


def bound_websockets(socketio: SocketIO, limits: Limits) -> None:
    def websocket(handler: Callable[..., Any], _server: object) -> "_BoundedWebSocket":
        return _BoundedWebSocket(handler, limits)

    engine = socketio.server.eio
    engine._async = engine._async | {"websocket": websocket}


def connection() -> str:
    return str(request.sid)  # type: ignore[attr-defined]


def full(limit: int) -> str:
    text = translatable("The server is full: it takes {limit} connections at once.")
    return i18n.localize(Message(text, {"limit": limit}))


def drop_stalled_readers(socketio: SocketIO, limits: Limits) -> None:
    """A broadcast cannot wait for one reader, so one that is far behind is cut off instead."""
    server = socketio.server

    def send(eio_sid: str, packet: object) -> None:
        socket = server.eio.sockets.get(eio_sid)
        if socket and socket.queue.qsize() > limits.unread_broadcasts:
            del server.eio.sockets[eio_sid]
            gevent.spawn(socket.close, wait=False, abort=True)
        elif socket:
            server.eio.send_packet(eio_sid, packet)

    server._send_eio_packet = send


def disconnect_closed_rooms(socketio: SocketIO) -> None:
    """Closing a room is the one order that reaches its members on every process."""
    server = socketio.server

    def close(room: str, namespace: str) -> None:
        for sid, _ in list(server.manager.get_participants(namespace, room)):
            server.disconnect(sid, namespace, ignore_queue=True)

    server.manager.basic_close_room = close


def wait_for_reader(socketio: SocketIO, sid: str, limits: Limits, namespace: str = "/") -> None:
    """Hold a handler back until its client has read most of what it was sent."""
    server = socketio.server
    if socket := server.eio.sockets.get(server.manager.eio_sid_from_sid(sid, namespace)):
        _wait_until_drained(socket, limits)


def _wait_until_drained(socket: Any, limits: Limits) -> None:
    # A client that never reads again misses its heartbeat, which closes the socket.
    while socket.queue.qsize() > limits.unsent_messages and not socket.closed:
        gevent.sleep(_RETRY_SECONDS)


class _PatientServer(simple_websocket.Server):  # type: ignore[misc]
    """Stops reading while earlier messages wait, which leaves a flood in the sender's buffers."""

    def _handle_events(self) -> bool:
        going_on = bool(super()._handle_events())
        while going_on and self.connected and len(self.input_buffer) > _UNREAD_MESSAGES:
            gevent.sleep(_RETRY_SECONDS)
        return going_on and (self.connected or not self.input_buffer)


class _BoundedWebSocket(SimpleWebSocketWSGI):  # type: ignore[misc]
    def __init__(self, handler: Any, limits: Limits) -> None:
        super().__init__(handler, None)
        self._socket = handler.__self__
        self._limits = limits

    def __call__(self, environ: dict[str, Any], _start_response: object) -> Iterable[bytes]:
        # Deflating costs as much as tracing, and lets a small frame unpack into a huge message.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self.ws = _PatientServer(
            environ,
            max_message_size=self._limits.message_bytes,
            thread_class=Thread,
            event_class=Event,
            selector_class=DefaultSelector,
        )
        self.ws.sock.settimeout(_STALLED_SECONDS)
        try:
            self.app(self)
        finally:
            self.ws.connected = False
        return []

    def wait(self) -> str | bytes | None:
        if self.ws.connected:
            _wait_until_drained(self._socket, self._limits)
        message: str | bytes | None = super().wait()
        return message

    def send(self, message: str | bytes) -> None:
        try:
            super().send(message)
        except OSError:
            # Nothing more can be sent, so free the runs now, not at the next heartbeat.
            self._socket.close(wait=False, abort=True)
            raise

    def close(self) -> None:
        try:
            super().close()
        except (OSError, simple_websocket.ConnectionClosed):
            self.ws.connected = False
