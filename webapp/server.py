"""gevent's WSGI server, tuned for many small messages."""

import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from gevent import pywsgi, signal_handler
from gevent.event import Event
from gevent.pool import Pool

from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable

_OPEN_SOCKETS = 8000
_IDLE_SECONDS = 120
_WINDOWS_ADDRESS_IN_USE = 10048

# Room for a link that spells out a 256x256 grid, each `#` as %23.
pywsgi.MAX_REQUEST_LINE = 256 * 1024  # type: ignore[attr-defined]


class _Handler(pywsgi.WSGIHandler):
    def handle(self) -> None:
        # With Nagle's algorithm on, a round trip takes 40 ms.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_IDLE_SECONDS)
        with suppress(ConnectionError, TimeoutError):
            super().handle()

    def process_result(self) -> None:
        if self.status:
            super().process_result()
        else:
            # A WebSocket has had the connection, so what is left on it is not HTTP.
            self.close_connection = True

    def log_error(self, msg: str, *args: Any) -> None:
        """A visitor's malformed request is answered, and is no news to the teacher."""


def listen(app: Flask, host: str, port: int) -> pywsgi.WSGIServer:
    """A server that is bound and accepting."""
    allow_many_sockets()
    try:
        server = pywsgi.WSGIServer(
            (host, port),
            app,
            backlog=1024,
            spawn=Pool(_OPEN_SOCKETS),
            log=None,
            handler_class=_Handler,
        )
        server.start()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in {errno.EADDRINUSE, _WINDOWS_ADDRESS_IN_USE}:
            raise RefusalError(
                "port-taken",
                translatable(
                    "Port {port} is already in use, perhaps by another Recursion Lab. "
                    "Close that program, or choose another port with --port."
                ),
                port=port,
            ) from error
        raise RefusalError(
            "cannot-listen",
            translatable("Cannot listen on host {host}, port {port}: {reason}"),
            host=quoted(host),
            port=port,
            reason=str(getattr(error, "strerror", None) or error),
        ) from error
    return server


def serve_until_interrupted(on_ready: Callable[[], None] = lambda: None) -> None:
    """Until Ctrl+C, a service manager's stop, or the closing of the terminal."""
    _shorten_collector_pauses()
    # As an exception, Ctrl+C would be swallowed by whichever handler was running.
    interrupted = Event()
    signal_handler(signal.SIGINT, interrupted.set)
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # `nohup` has asked for SIGHUP to be ignored.
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal_handler(number, interrupted.set)
    on_ready()
    interrupted.wait()


def _shorten_collector_pauses() -> None:
    # What is loaded by now stays for good. Looking it over again would stall a joining room.
    gc.collect()
    gc.freeze()
    # Above what one broadcast holds for a moment, which would else age into a full collection.
    gc.set_threshold(20_000, 2, 2)


def allow_many_sockets() -> None:
    """macOS starts a process with room for 256, and Linux often with 1,024."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_SOCKETS + 200
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (min(wanted, most) if most >= 0 else wanted, most)
                )
