"""The socket's messages. docs/protocol.md is their contract."""

import logging
from collections.abc import Callable
from functools import partial

import gevent
from flask import Flask
from flask_socketio import ConnectionRefusedError as RefusedConnectionError
from flask_socketio import SocketIO
from gevent.lock import Semaphore

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.tracing.events import Event, localize_ending
from solvers.tracing.listing import describe
from webapp.common import i18n, refusals
from webapp.common.validation import Arguments, unknown_message
from webapp.live import transport
from webapp.live.limits import (
    BATCH_EVENTS,
    BULK_BATCH_EVENTS,
    SKIPPED_PER_PULL,
    Limits,
)
from webapp.live.messages import ListingRequest, Pull, Start, Stop
from webapp.live.redis_queue import RedisQueue
from webapp.live.runs import LiveRun, Runs

PROTOCOL_VERSION = 1

_Reply = dict[str, object]


def install(app: Flask, limits: Limits, queue: RedisQueue | None) -> SocketIO:
    transport.check_libraries()
    socketio = SocketIO(
        app,
        async_mode="gevent",
        async_handlers=False,  # keeps one client's messages in order
        manage_session=False,
        client_manager=queue,
        allow_binary_packets=False,
        max_http_buffer_size=limits.message_bytes,
        engineio_logger=_one_line_logger(),
    )
    transport.bound_websockets(socketio, limits)
    app.extensions["runs"] = runs = Runs(limits)
    _Handlers(socketio, runs, limits).register()
    return socketio


class _Handlers:
    def __init__(self, socketio: SocketIO, runs: Runs, limits: Limits) -> None:
        self._socketio = socketio
        self._runs = runs
        self._limits = limits
        self._connections: set[str] = set()
        # Long pulls queue here, so a short message waits behind one batch and no more.
        self._bulk_turn = Semaphore()
        self._messages: dict[str, Callable[[Arguments], _Reply]] = {
            "start": self._start,
            "pull": self._pull,
            "stop": self._stop,
            "listing": self._listing,
        }

    def register(self) -> None:
        self._socketio.on_event("connect", self._connect)
        self._socketio.on_event("disconnect", self._disconnect)
        self._socketio.on_event("*", self._answer)

    def _connect(self, _auth: object = None) -> None:
        if len(self._connections) >= self._limits.connections:
            raise RefusedConnectionError(transport.full(self._limits.connections))
        self._connections.add(transport.connection())

    def _disconnect(self, _reason: object = None) -> None:
        self._connections.discard(transport.connection())
        self._runs.close(transport.connection())

    def _answer(self, name: str, *arguments: object) -> _Reply:
        gevent.sleep(0)
        transport.wait_for_reader(self._socketio, transport.connection(), self._limits)
        if transport.connection() not in self._connections:
            return {}
        try:
            if name not in self._messages:
                raise unknown_message(name, self._messages)
            return self._messages[name](arguments)
        except RefusalError as refusal:
            return refusals.reply(refusal)

    def _start(self, arguments: Arguments) -> _Reply:
        start = Start.parse(arguments)
        program = catalogue.prepare(start.solver, start.grid, start.options)
        self._runs.start(
            transport.connection(), start.run, program, start.max_steps, start.first_wanted
        )
        return {"version": PROTOCOL_VERSION, **program.header()}

    def _pull(self, arguments: Arguments) -> _Reply:
        pull = Pull.parse(arguments)
        live = self._runs.find(transport.connection(), pull.run)
        run = live.run
        if run.steps < live.first_wanted:
            self._advance(live, min(live.first_wanted - run.steps, SKIPPED_PER_PULL), None)
        if run.steps >= live.first_wanted:
            self._advance(live, pull.count, partial(self._send, live))
        return {"next": run.steps, "finished": run.finished}

    def _stop(self, arguments: Arguments) -> _Reply:
        self._runs.stop(transport.connection(), Stop.parse(arguments).run)
        return {}

    def _listing(self, arguments: Arguments) -> _Reply:
        wanted = ListingRequest.parse(arguments)
        return {"listing": describe(catalogue.listing_of(wanted.solver, wanted.options))}

    def _advance(
        self, live: LiveRun, count: int, deliver: Callable[[list[Event]], None] | None
    ) -> None:
        done = 0
        while done < count:
            if done:
                transport.wait_for_reader(self._socketio, live.connection, self._limits)
                with self._bulk_turn:
                    gevent.sleep(0)
            batch = self._runs.take(
                live, min(BULK_BATCH_EVENTS if done else BATCH_EVENTS, count - done)
            )
            done += len(batch)
            if batch and deliver:
                deliver(batch)
            if live.run.finished:
                return

    def _send(self, live: LiveRun, batch: list[Event]) -> None:
        body = {
            "run": live.id,
            "from": live.run.steps - len(batch),
            "events": tuple(localize_ending(batch, i18n.localize)),
        }
        self._socketio.emit("events", body, to=live.connection, ignore_queue=True)


def _one_line_logger() -> logging.Logger:
    """A client's malformed packet is worth a line in the teacher's terminal, not a traceback."""

    def without_traceback(record: logging.LogRecord) -> bool:
        if record.exc_info:
            record.msg, record.args = f"{record.getMessage()}: {record.exc_info[1]!r}", None
            record.exc_info = None
        return True

    logger = logging.Logger("recursion-lab.socket", logging.ERROR)  # noqa: LOG001
    logger.addFilter(without_traceback)
    return logger
