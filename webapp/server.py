"""gevent's WSGI server, tuned for many small messages."""

import errno
import socket
from typing import Any

from flask import Flask
from gevent import get_hub, pywsgi
from gevent.pool import Pool

from solvers.messages import RefusalError, quoted, translatable
from webapp.live.transport import WEBSOCKET_MARK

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
        super().handle()

    def run_application(self) -> None:
        super().run_application()
        if self._was_websocket():
            self.close_connection = True

    def process_result(self) -> None:
        # The WebSocket has had the connection, so an HTTP response now would be noise.
        if not self._was_websocket():
            super().process_result()

    def log_error(self, msg: str, *args: Any) -> None:
        """A visitor's malformed request is answered, and is no news to the teacher."""

    def _was_websocket(self) -> bool:
        return WEBSOCKET_MARK in (self.environ or {})


def listen(app: Flask, host: str, port: int) -> pywsgi.WSGIServer:
    """A server that is bound and accepting."""
    # Ctrl+C is how the server is stopped, so gevent need not report it.
    get_hub().NOT_ERROR += (KeyboardInterrupt,)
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
